//! What the Solve view's board shows.

use std::rc::Rc;

use super::shelf::Shown;
use crate::check::{Finding, Verdict};
use crate::grid::Grid;
use crate::grid::Pos;
use crate::maze::read::Format;
use crate::maze::{Layout, Maze};
use crate::web::board::{Drag, Ground, Mark, Point, Scene, Tint, centre};
use crate::web::browser::theme::Ink;
use crate::web::worker::solve::{Solution, Solved};
use crate::words::counted;

/// One board. There are two while searches are watched side by side.
pub(crate) struct Pane {
    pub(crate) scene: Scene,
    pub(crate) label: String,
    pub(crate) caption: Option<yew::Html>,
    pub(crate) follow: Option<Point>,
    pub(crate) drag: Drag,
    /// Whether single cells matter, so that the arrows move a cursor.
    pub(crate) picking: bool,
}

impl Pane {
    pub(super) fn new(scene: Scene, label: String) -> Self {
        Self {
            scene,
            label,
            caption: None,
            follow: None,
            drag: Drag::Pan,
            picking: false,
        }
    }

    /// The maze with its route.
    pub(super) fn solved(shown: &Shown) -> Self {
        Self::new(
            solution(&shown.solved),
            describe(&shown.name, &shown.solved),
        )
    }

    /// The maze alone, while the answer is hidden.
    pub(super) fn withheld(Shown { name, solved, .. }: &Shown) -> Self {
        Self::new(unsolved(solved), format!("{name}. The route is hidden."))
    }

    /// The last maze that could be read, without the route that would pass for the answer.
    pub(super) fn earlier(shown: &Shown) -> Self {
        let name = &shown.name;
        Self {
            caption: Some(yew::html! {
                <p class="muted"><span data-testid="shown">{name}</span>{", as it was before"}</p>
            }),
            ..Self::new(
                unsolved(&shown.solved),
                format!("{name}, as it was before."),
            )
        }
    }
}

/// What stands in for a maze until there is one.
pub(super) fn blank() -> Ground {
    let maze = Maze::new(Grid::filled(11, 11, 0), Layout::Blocks);
    Ground::new(Rc::new(maze.expect("the size is within the limits")))
}

/// The maze with its coins and ends.
pub(super) fn unsolved(solved: &Solved) -> Scene {
    let mut scene = Scene::new(Ground {
        maze: solved.maze.clone(),
        walls: solved.walls.clone(),
    });
    // Other formats have no coins, and a field of zeros would only be noise.
    scene.digits = solved.format == Format::Coin && solved.maze.layout() == Layout::Blocks;
    scene.ends = true;
    scene
}

fn solution(solved: &Solved) -> Scene {
    let mut scene = unsolved(solved);
    match &solved.solution {
        Solution::Found { trail, .. } => scene.trail = Some(trail.clone()),
        Solution::NoRoute { reachable, .. } => scene.tints.push(Tint {
            mask: reachable.clone(),
            ink: Ink::SKY,
            opacity: 0.4,
        }),
        _ => {}
    }
    scene
}

/// A line through positions, which may lie outside the maze.
pub(crate) fn line_through(maze: &Maze, positions: &[Pos], width: f64, ink: Ink) -> Mark {
    // Just outside is enough to show a route leaving. A step off the top or left has wrapped.
    let near = |coordinate: u32, size: u32| f64::from((coordinate as i32).clamp(-1, size as i32));
    let (origin, next) = (
        centre(maze.block_of(Pos::new(0, 0))),
        centre(maze.block_of(Pos::new(1, 0))),
    );
    let stride = next.0 - origin.0;
    let point = |pos: &Pos| {
        (
            origin.0 + near(pos.x, maze.width()) * stride,
            origin.1 + near(pos.y, maze.height()) * stride,
        )
    };
    Mark::line(positions.iter().map(point).collect(), width, ink)
}

/// Draws the route of `finding`, or else the one that was submitted. Returns the legend, and the
/// point where it goes wrong.
pub(crate) fn draw_finding(
    scene: &mut Scene,
    verdict: &Verdict,
    finding: Option<&Finding>,
) -> (yew::Html, Option<Point>) {
    let maze = scene.ground.maze.clone();
    let route = finding.map(|it| &it.route).filter(|it| !it.is_empty());
    let (ink, swatch) = match verdict.correct {
        true => (Ink("--accepted"), "swatch accepted"),
        false => (Ink("--mistaken"), "swatch mistaken"),
    };
    // Wider than the right route and beneath it, so that both show where they run together.
    scene.under.push(line_through(
        &maze,
        route.unwrap_or(&verdict.route),
        0.62,
        ink,
    ));
    let at = finding.and_then(|it| it.at).filter(|&at| maze.contains(at));
    let at = at.map(|at| centre(maze.block_of(at)));
    // Around one cell, or large enough to find where cells are tiny.
    let radius = (f64::from(maze.blocks().width().max(maze.blocks().height())) / 35.0).max(0.5);
    scene
        .over
        .extend(at.map(|at| Mark::ring(at, radius, Ink::VERMILION)));
    let whose = match verdict.route.is_empty() {
        true => "The mistake's route",
        false => "Your route",
    };
    let legend = yew::html! {
        <p class="legend">
            <span><span class="swatch route" />{"Best route"}</span>
            <span><span class={swatch} />{whose}</span>
            if at.is_some() { <span><span class="swatch ring" />{"Where it goes wrong"}</span> }
        </p>
    };
    (legend, at)
}

fn describe(name: &str, solved: &Solved) -> String {
    let maze = &solved.maze;
    let result = match (solved.route(), maze.start()) {
        (Some(route), Some(start)) => format!(
            "A route of {} leads from {start} to the goal.",
            counted(route.moves(), "move")
        ),
        _ => "No route is drawn.".to_owned(),
    };
    format!("{name}, {} by {}. {result}", maze.width(), maze.height())
}
