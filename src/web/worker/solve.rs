//! The job that turns a file into solved mazes.

use std::cell::LazyCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::bare::{Bare, Lines};
use super::job::{Host, Job};
use super::open::Input;
use crate::grid::Pos;
use crate::maze::generate::{Style, generate_with_progress};
use crate::maze::read::{Choices, Format, ReadError, Reading, Workings, read_with};
use crate::maze::{Corners, Maze, MazeError, Moves, Overrides, Rules, WALL};
use crate::open::{Kind, kind};
use crate::refusal::Refusal;
use crate::solve::{Objective, Route, Search, reachable, solve_with_progress};
use crate::web::picture::{Mask, Overview, Trail};

/// Counting the symbols of a coin maze that is larger would delay its answer.
const MAX_COUNTED_CELLS: usize = 1 << 21;

/// Reads or generates the mazes of some files, solves them and prepares them for drawing. At most
/// one of the files has an attachment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Open(pub(crate) Vec<Order>);

/// One file, with all that decides its answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Order {
    pub(crate) supply: Supply,
    pub(crate) choices: Choices,
    pub(crate) moves: Option<Moves>,
    pub(crate) corners: Option<Corners>,
    pub(crate) objective: Objective,
    pub(crate) ends: Vec<PlacedEnds>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Supply {
    Read(Input),
    Generated(Recipe),
}

/// All that is needed to generate a maze again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) style: Style,
    pub(crate) seed: u64,
}

/// Ends that the user placed in one of a file's mazes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlacedEnds {
    /// The maze's place in its file, from 0.
    pub(crate) index: usize,
    pub(crate) start: Option<Pos>,
    pub(crate) goal: Option<Pos>,
}

/// What became of one maze of a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) result: Result<Rc<Solved>, Refusal>,
    /// How its text was read, as far as that went.
    pub(crate) workings: Option<Workings>,
    /// Set if the file holds more than this maze.
    pub(crate) bare: Option<Bare>,
}

impl From<Refusal> for Attempt {
    fn from(refusal: Refusal) -> Self {
        Self {
            result: Err(refusal),
            workings: None,
            bare: None,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Solved {
    pub(crate) maze: Rc<Maze>,
    pub(crate) walls: Rc<Overview>,
    pub(crate) format: Format,
    pub(crate) notes: Vec<String>,
    pub(crate) has_coins: bool,
    pub(crate) rules: Rules,
    /// Those that the file states, or else its format's.
    pub(crate) usual_rules: Rules,
    pub(crate) objective: Objective,
    pub(crate) solution: Solution,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Solution {
    Found {
        route: Route,
        trail: Rc<Trail>,
    },
    NoRoute {
        reachable: Rc<Mask>,
        cells: u32,
    },
    MissingEnd(MazeError),
    /// Why the objective cannot be pursued in this maze.
    Declined(String),
}

impl Solved {
    pub(crate) fn route(&self) -> Option<&Route> {
        match &self.solution {
            Solution::Found { route, .. } => Some(route),
            _ => None,
        }
    }
}

impl Job for Open {
    type Reply = Vec<Vec<Attempt>>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        self.0.iter().map(|order| order.fill(host)).collect()
    }

    fn attachment(&self) -> Option<&Blob> {
        self.0.iter().find_map(|order| match &order.supply {
            Supply::Read(input) => input.attachment(),
            Supply::Generated(_) => None,
        })
    }
}

impl Order {
    fn fill(&self, host: &mut dyn Host) -> Vec<Attempt> {
        let mut started = 0.0;
        let readings = match &self.supply {
            Supply::Read(input) => input
                .read(host, |bytes, host| {
                    started = host.now();
                    read_mazes(bytes, &self.choices)
                })
                .flatten(),
            Supply::Generated(recipe) => generate(*recipe, host).map(|reading| {
                started = host.now();
                vec![Ok(reading)]
            }),
        };
        let readings = match readings {
            Ok(readings) => readings,
            Err(refusal) => return vec![refusal.into()],
        };
        // Only the files that the page holds can go into a link.
        let lines = LazyCell::new(|| match &self.supply {
            Supply::Read(Input::Bytes(bytes)) => Some(Lines::of(bytes, &self.choices)),
            _ => None,
        });
        let is_alone = readings.len() == 1;
        let attempt = |(index, reading): (_, Result<Reading, ReadError>)| match reading {
            Ok(reading) if let Some(workings) = reading.plain_workings() => Attempt {
                workings: Some(workings),
                bare: None,
                result: self.solve(index, reading, started, host),
            },
            Ok(reading) => {
                let is_small = reading.maze.blocks().values().len() <= MAX_COUNTED_CELLS;
                let is_counted = is_small || reading.format != Format::Coin;
                let workings = is_counted.then(|| reading.workings().into_owned());
                let known = lines.as_ref().zip(workings.as_ref());
                Attempt {
                    bare: known.and_then(|(lines, it)| lines.bare(&reading, it, is_alone)),
                    workings,
                    result: self.solve(index, reading, started, host),
                }
            }
            Err(error) => Attempt {
                workings: error.workings.as_deref().cloned(),
                bare: None,
                result: Err(error.into()),
            },
        };
        readings.into_iter().enumerate().map(attempt).collect()
    }

    fn solve(
        &self,
        index: usize,
        mut reading: Reading,
        started: f64,
        host: &mut dyn Host,
    ) -> Result<Rc<Solved>, Refusal> {
        let ends = self
            .ends
            .iter()
            .find(|it| it.index == index)
            .copied()
            .unwrap_or_default();
        let overrides = Overrides {
            moves: self.moves,
            corners: self.corners,
            start: ends.start,
            goal: ends.goal,
        };
        let rules = overrides.apply(&mut reading).map_err(|it| it.to_string())?;
        let maze = reading.maze;
        let solution = match maze.ends() {
            Err(missing) => Solution::MissingEnd(missing),
            Ok((start, _)) => {
                let route = search(&maze, rules, self.objective, host);
                host.measure("bytes to route", started);
                host.progress("Drawing", None);
                route.map_or_else(Solution::Declined, |it| picture(&maze, rules, start, it))
            }
        };
        Ok(Rc::new(Solved {
            walls: Rc::new(Overview::of(maze.blocks(), WALL)),
            has_coins: maze.has_coins(),
            usual_rules: reading.rules,
            maze: Rc::new(maze),
            format: reading.format,
            notes: reading.notes,
            rules,
            objective: self.objective,
            solution,
        }))
    }
}

fn read_mazes(bytes: &[u8], choices: &Choices) -> Result<Vec<Result<Reading, ReadError>>, Refusal> {
    let other = match kind(bytes) {
        Kind::World => "a world",
        Kind::Table => "a Q table",
        Kind::Number | Kind::Maze => return Ok(read_with(bytes, choices)),
    };
    Err(format!("This is {other}, not a maze. Open it by itself, and Learn takes it.").into())
}

fn generate(recipe: Recipe, host: &mut dyn Host) -> Result<Reading, Refusal> {
    let Recipe {
        width,
        height,
        style,
        seed,
    } = recipe;
    let cells = width as f32 * height as f32;
    let mut progress = |done| host.progress("Generating", Some(done as f32 / cells));
    let maze = generate_with_progress(width, height, style, seed, &mut progress);
    Ok(Reading::new(maze.map_err(Refusal::new)?, Format::Coin))
}

fn search(
    maze: &Maze,
    rules: Rules,
    objective: Objective,
    host: &mut dyn Host,
) -> Result<Option<Route>, String> {
    if objective == Objective::default() {
        let cells = maze.blocks().values().len() as f32;
        let mut progress = |reached| host.progress("Solving", Some(reached as f32 / cells));
        return solve_with_progress(maze, rules, &mut progress).map_err(|it| it.to_string());
    }
    host.progress("Solving", None);
    let search = Search::best_for(objective);
    search
        .run(maze, rules)
        .map(|it| it.route)
        .map_err(|it| it.to_string())
}

fn picture(maze: &Maze, rules: Rules, start: Pos, route: Option<Route>) -> Solution {
    if let Some(route) = route {
        let trail = Rc::new(Trail::new(maze, &route));
        return Solution::Found { route, trail };
    }
    let blocks = reachable(maze, rules, start);
    let row = |y| (0..maze.width()).map(move |x| maze.block_of(Pos::new(x, y)));
    let cells = (0..maze.height())
        .flat_map(row)
        .map(|block| u32::from(blocks[block]))
        .sum();
    let reachable = Rc::new(Mask::new(blocks));
    Solution::NoRoute { reachable, cells }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::worker::TestHost;

    fn open(order: &Order) -> Vec<Attempt> {
        order.fill(&mut TestHost)
    }

    fn job(rows: &str) -> Order {
        Order {
            supply: Supply::Read(Input::Bytes(rows.replace('/', "\n").as_bytes().into())),
            choices: Choices::default(),
            moves: None,
            corners: None,
            objective: Objective::default(),
            ends: Vec::new(),
        }
    }

    #[test]
    fn no_route_comes_with_the_reachable_area() {
        let solved = open(&job("SXG/1X1")).remove(0).result.unwrap();
        let Solution::NoRoute { reachable, cells } = &solved.solution else {
            panic!("{solved:?}");
        };
        assert_eq!(
            (reachable.blocks.values(), *cells),
            (&[1, 0, 0, 1, 0, 0][..], 2)
        );
    }

    #[test]
    fn a_placed_goal_completes_a_maze() {
        let mut job = job("S12/3X4/567");
        let solved = open(&job).remove(0).result.unwrap();
        assert!(matches!(
            solved.solution,
            Solution::MissingEnd(MazeError::NoGoal)
        ));
        job.ends.push(PlacedEnds {
            goal: Some(Pos::new(2, 2)),
            ..PlacedEnds::default()
        });
        assert_eq!(
            open(&job)[0]
                .result
                .as_ref()
                .unwrap()
                .route()
                .map(Route::coins),
            Some(5)
        );
    }
}
