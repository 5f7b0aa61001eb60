//! The job that turns a file into solved mazes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Host, Job};
use crate::grid::Pos;
use crate::maze::generate::{Style, generate_with_progress};
use crate::maze::read::{Format, Reading, read};
use crate::maze::{Corners, Maze, MazeError, Moves, Overrides, Rules, WALL};
use crate::refusal::Refusal;
use crate::solve::{Objective, Route, Search, reachable, solve_with_progress};
use crate::web::picture::{Mask, Overview, Trail};

use super::open::UNREADABLE;

/// Reads or generates mazes, solves them and prepares them for drawing.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Open {
    pub(crate) input: Input,
    pub(crate) format: Option<Format>,
    pub(crate) moves: Option<Moves>,
    pub(crate) corners: Option<Corners>,
    pub(crate) objective: Objective,
    pub(crate) ends: Vec<PlacedEnds>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Input {
    Bytes(#[serde(with = "serde_bytes")] Vec<u8>),
    Attachment,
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
pub(crate) type Outcome = Result<Rc<Solved>, Refusal>;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Solved {
    pub(crate) maze: Rc<Maze>,
    pub(crate) walls: Rc<Overview>,
    pub(crate) format: Format,
    pub(crate) notes: Vec<String>,
    pub(crate) rules: Rules,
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
    type Reply = Vec<Outcome>;

    fn run(mut self, host: &mut dyn Host) -> Vec<Outcome> {
        let input = std::mem::replace(&mut self.input, Input::Attachment);
        let bytes = match input {
            Input::Bytes(bytes) => Some(bytes),
            Input::Attachment => {
                host.progress("Reading", None);
                host.attachment()
            }
            Input::Generated(recipe) => {
                return vec![
                    generate(recipe, host).and_then(|it| self.solve(0, it, host.now(), host)),
                ];
            }
        };
        let started = host.now();
        let Some(readings) = bytes.map(|bytes| read(&bytes, self.format)) else {
            return vec![Err(UNREADABLE.to_owned().into())];
        };
        let solve =
            |(index, reading): (_, Result<_, _>)| self.solve(index, reading?, started, host);
        readings.into_iter().enumerate().map(solve).collect()
    }
}

impl Open {
    /// With the file's own format, rules and ends.
    pub(crate) fn new(input: Input) -> Self {
        Self {
            input,
            format: None,
            moves: None,
            corners: None,
            objective: Objective::default(),
            ends: Vec::new(),
        }
    }

    fn solve(
        &self,
        index: usize,
        mut reading: Reading,
        started: f64,
        host: &mut dyn Host,
    ) -> Outcome {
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
            maze: Rc::new(maze),
            format: reading.format,
            notes: reading.notes,
            rules,
            objective: self.objective,
            solution,
        }))
    }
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
    Ok(Reading {
        maze: maze.map_err(|it| it.to_string())?,
        format: Format::Coin,
        notes: Vec::new(),
    })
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
    use super::super::{TestHost, answer, job::Listed};
    use super::*;

    /// Through the same encoding as in the browser.
    fn open(job: &Open) -> Vec<Outcome> {
        let reply = answer(
            Open::KIND,
            postcard::to_allocvec(job).unwrap(),
            &mut TestHost,
        );
        postcard::from_bytes(&reply.unwrap()).unwrap()
    }

    fn job(rows: &str) -> Open {
        Open::new(Input::Bytes(rows.replace('/', "\n").into_bytes()))
    }

    #[test]
    fn no_route_comes_with_the_reachable_area() {
        let solved = open(&job("SXG/1X1")).remove(0).unwrap();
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
        let solved = open(&job).remove(0).unwrap();
        assert!(matches!(
            solved.solution,
            Solution::MissingEnd(MazeError::NoGoal)
        ));
        job.ends.push(PlacedEnds {
            goal: Some(Pos::new(2, 2)),
            ..PlacedEnds::default()
        });
        assert_eq!(
            open(&job)[0].as_ref().unwrap().route().map(Route::coins),
            Some(5)
        );
    }
}
