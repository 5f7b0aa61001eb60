//! The evidence for a verdict, as boards and a chart.

use std::rc::Rc;

use yew::prelude::*;

use crate::check::program::{
    Assignment, Evidence, FailingMaze, PrizeEvidence, Report, RobotEvidence,
};
use crate::game;
use crate::grid::{Direction, Grid, Pos};
use crate::learn::Setup;
use crate::maze::{Layout, Maze, Rules, WALL};
use crate::report::chart::Chart;
use crate::solve::{Route, solve};
use crate::web::board::{Badge, Board, Ground, Mark, Scene, Shape, centre};
use crate::web::browser::theme::Ink;
use crate::web::picture::Trail;
use crate::web::views::learn::{Plot, table_scene};
use crate::web::views::solve::line_through;
use crate::words::counted;

const COURSE_MAZE: &str = include_str!("../../../../static/samples/maze_11x11.txt");

/// Boards with a longer side than this can be zoomed.
const ALWAYS_READABLE_SIDE: u32 = 16;

#[derive(Default)]
pub(super) struct Exhibit {
    title: Option<String>,
    figures: Vec<Figure>,
    chart: Option<Chart>,
}

struct Figure {
    scene: Scene,
    /// The picture in words.
    label: String,
    /// Each part of the caption, after its swatch's class if it has one.
    caption: Vec<(Option<&'static str>, String)>,
}

impl Figure {
    fn new(scene: Scene, words: String) -> Self {
        Self {
            scene,
            label: words.clone(),
            caption: vec![(None, words)],
        }
    }
}

impl Exhibit {
    /// The assignment's own board, while there is no evidence.
    pub(super) fn waiting(assignment: Assignment) -> Self {
        Self::of_figures(match assignment {
            Assignment::Coins => course_maze(),
            Assignment::Prize => {
                let game = game::Game::new(game::Board::built_in().into(), 1);
                game_board("The prize game", &game.text(game.player()), &[])
            }
            Assignment::Robot => {
                let scene = table_scene(&Setup::default().world, None, &[]);
                Some(Figure::new(scene, "The robot's world".to_owned()))
            }
        })
    }

    pub(super) fn of(report: &Report, assignment: Assignment) -> Self {
        let exhibit = match &report.evidence {
            Evidence::None => Self::default(),
            Evidence::Coins(coins) => Self::of_figures(coins.failing.as_ref().and_then(failing)),
            Evidence::Prize(prize) => Self {
                title: prize.wrong.as_ref().map(|it| it.title.clone()),
                ..Self::of_figures(turn(prize))
            },
            Evidence::Robot(robot) => Self::of_robot(robot),
        };
        match exhibit.figures.is_empty() {
            true => Self::waiting(assignment),
            false => exhibit,
        }
    }

    fn of_figures(figures: impl IntoIterator<Item = Figure>) -> Self {
        let figures = figures.into_iter().collect();
        Self {
            figures,
            ..Self::default()
        }
    }

    fn of_robot(robot: &RobotEvidence) -> Self {
        let cells: Vec<String> = robot.path.iter().map(|it| (it + 1).to_string()).collect();
        let words = match cells.is_empty() {
            true => "No path".to_owned(),
            false => format!("Its path: {}", cells.join("-")),
        };
        let table = robot.table.as_ref();
        let table = table.map(|it| (&it.table[..], &robot.exact, &it.verdict));
        let figure = Figure::new(table_scene(&robot.world, table, &robot.path), words);
        let has_curves = robot.curves.iter().any(|it| !it.is_empty());
        Self {
            chart: has_curves.then(|| Chart::of_program(robot)),
            ..Self::of_figures([figure])
        }
    }

    pub(super) fn render(&self) -> Html {
        let last = self.figures.len().saturating_sub(1);
        let figure = |(index, figure): (usize, &Figure)| {
            let maze = &figure.scene.ground.maze;
            let part = |(swatch, words): &(Option<&'static str>, String)| {
                html! { <span>{swatch.map(|it| html! { <span class={classes!("swatch", it)} /> })}{words}</span> }
            };
            html! {
                <figure style={format!("--columns: {}", maze.width())}>
                    <Board scene={figure.scene.clone()} label={figure.label.clone()}
                        zoomable={maze.width().max(maze.height()) > ALWAYS_READABLE_SIDE}
                        test_id={if index == last { "board" } else { "other-board" }} />
                    <figcaption class="legend">{for figure.caption.iter().map(part)}</figcaption>
                </figure>
            }
        };
        html! { <>
            if let Some(title) = &self.title { <h2>{title}</h2> }
            <div class={classes!("boards", self.chart.is_some().then_some("with-chart"))} data-testid="evidence">
                {for self.figures.iter().enumerate().map(figure)}
                if let Some(chart) = &self.chart { <figure><Plot chart={chart.clone()} /></figure> }
            </div>
        </> }
    }
}

fn coin_maze(rows: &str) -> Option<Maze> {
    let reading = crate::read(rows.as_bytes(), Some(crate::Format::Coin)).pop()?;
    Some(reading.ok()?.maze)
}

fn with_route(maze: Maze, route: &Route, title: &str) -> Figure {
    let (coins, moves) = (
        counted(route.coins(), "coin"),
        counted(route.moves(), "move"),
    );
    let words = format!("{title}: {coins} in {moves}");
    Figure {
        label: format!("A maze of {} by {}. {words}.", maze.width(), maze.height()),
        caption: vec![(Some("route"), words)],
        scene: Scene {
            trail: Some(Rc::new(Trail::new(&maze, route))),
            digits: true,
            ends: true,
            ..Scene::new(Ground::new(Rc::new(maze)))
        },
    }
}

fn course_maze() -> Option<Figure> {
    let maze = coin_maze(COURSE_MAZE)?;
    let route = solve(&maze, Rules::default()).ok()??;
    Some(with_route(maze, &route, "The best route in maze_11x11.txt"))
}

fn failing(failing: &FailingMaze) -> Option<Figure> {
    let (maze, cells) = (coin_maze(&failing.maze)?, &failing.right_route);
    let ways = cells
        .windows(2)
        .filter_map(|it| Direction::between(it[0], it[1]));
    let route = Route::walk(&maze, *cells.first()?, ways);
    let mut figure = with_route(maze, &route, "The right route");
    if !failing.own_route.is_empty() {
        // Wider than the right route and beneath it, so that both show where they run together.
        let maze = &figure.scene.ground.maze;
        let line = line_through(maze, &failing.own_route, 0.62, Ink("--mistaken"));
        figure.scene.under.push(line);
        let words = "The program's route".to_owned();
        figure.caption.push((Some("mistaken"), words));
    }
    Some(figure)
}

fn turn(prize: &PrizeEvidence) -> Vec<Figure> {
    let Some(wrong) = &prize.wrong else {
        return Vec::from_iter(game_board("Its first board", &prize.opening, &[]));
    };
    let figure = |(caption, rows): (&str, &str)| {
        let is_before = std::ptr::eq(rows, &*wrong.before);
        game_board(
            caption,
            rows,
            if is_before { &[] } else { &wrong.differences },
        )
    };
    wrong.boards().into_iter().filter_map(figure).collect()
}

/// A board as a program printed it, which may have any number of players and other symbols.
fn game_board(caption: &str, rows: &str, marked: &[Pos]) -> Option<Figure> {
    let lines: Vec<&[u8]> = rows.lines().map(str::as_bytes).collect();
    let width = lines.iter().map(|it| it.len()).max().filter(|&it| it > 0)?;
    let mut blocks = Grid::filled(width as u32, lines.len() as u32, 0);
    let (mut badges, mut over) = (Vec::new(), Vec::new());
    for pos in blocks.positions() {
        let (at, symbol) = (centre(pos), lines[pos.y as usize].get(pos.x as usize));
        let badge = |shape, letter, ink| Badge {
            at,
            shape,
            letter,
            ink,
        };
        match symbol.map_or('.', |&it| char::from(it)) {
            '.' => {}
            'X' => blocks[pos] = WALL,
            'O' => badges.push(badge(Shape::Round, 'O', Ink::ACCENT)),
            'P' => badges.push(badge(Shape::Diamond, 'P', Ink::ORANGE)),
            other => badges.push(badge(Shape::Square, other, Ink::SKY)),
        }
        over.extend(
            marked
                .contains(&pos)
                .then(|| Mark::frame(pos, Ink::VERMILION)),
        );
    }
    let maze = Maze::new(blocks, Layout::Blocks).ok()?;
    Some(Figure {
        scene: Scene {
            badges,
            over,
            ..Scene::new(Ground::new(Rc::new(maze)))
        },
        label: format!("{caption}, row by row: {}", rows.replace('\n', ", ")),
        caption: vec![(None, caption.to_owned())],
    })
}
