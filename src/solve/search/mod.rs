//! The textbook searches, which can be chosen, compared and watched.

mod algorithm;
mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod dijkstra;
mod frontier;
mod greedy;
mod guarantee;
mod heuristic;
mod jps;
mod objective;
mod recording;
#[cfg(test)]
mod tests;
mod trace;
mod tree;

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::{Method, Route, solve};
use crate::grid::Pos;
use crate::maze::{Layout, MAX_CELLS, Maze, Moves, Rules};
use crate::refusal::Refusal;
use crate::solve::limit::refuse_past;
pub(crate) use algorithm::Algorithm;
use heuristic::Estimator;
pub(crate) use heuristic::Heuristic;
pub(crate) use objective::Objective;
pub(crate) use objective::{DIAGONAL, STRAIGHT};
pub(crate) use recording::{Frame, Mark, Recording, record};
use trace::Trace;

/// The most cells for any search but the tuned one. These keep 17 bytes a cell for each direction
/// that they search in, which a 32-bit address space cannot spare for the largest mazes.
pub(crate) const MAX_SEARCHED_CELLS: u64 = match usize::BITS {
    32 => 4096 * 4096,
    _ => MAX_CELLS,
};

/// A way to look for a route. The default gives the assignment's answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Search {
    pub(crate) algorithm: Algorithm,
    pub(crate) objective: Objective,
    /// It has no effect unless [`Algorithm::uses_heuristic`].
    pub(crate) heuristic: Heuristic,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) route: Option<Route>,
    /// The cells taken from the frontier. Jump point search takes only jump points. `None` for
    /// the tuned search, which does not work cell by cell.
    pub(crate) visited: Option<u32>,
}

impl Search {
    /// The search that always finds a best route under `objective`.
    pub(crate) fn best_for(objective: Objective) -> Self {
        Self {
            objective,
            ..Self::default()
        }
    }

    /// The algorithm that really runs, in the words that a student hands in.
    pub(crate) fn method(self) -> Method {
        match self.is_tuned() {
            true => Algorithm::Auto.method(),
            false => self.textbook().method(),
        }
    }

    /// Looks for a route. Every algorithm runs under every objective and rule set, and finds a
    /// legal route if there is one; [`Search::guarantee`] says whether it must be the best.
    ///
    /// # Errors
    /// If an end is missing, or past [`MAX_SEARCHED_CELLS`] for any search but the default.
    pub(crate) fn run(self, maze: &Maze, rules: Rules) -> Result<Outcome, Refusal> {
        if self.is_tuned() {
            let (route, visited) = (solve(maze, rules)?, None);
            return Ok(Outcome { route, visited });
        }
        refuse_past(MAX_SEARCHED_CELLS, maze, "This search runs on")?;
        let (route, trace) = self.explore(maze, rules, Trace::counting())?;
        let visited = Some(trace.visited);
        Ok(Outcome { route, visited })
    }

    fn is_tuned(self) -> bool {
        self.algorithm == Algorithm::Auto && self.objective == Objective::FewestCoins
    }

    /// The algorithm, with `Auto` replaced by the simplest one that suits the objective.
    fn textbook(self) -> Algorithm {
        match (self.algorithm, self.objective) {
            (Algorithm::Auto, Objective::FewestCoins | Objective::MostCoins) => Algorithm::Bfs,
            (Algorithm::Auto, Objective::Cheapest | Objective::Distance) => Algorithm::Dijkstra,
            (chosen, _) => chosen,
        }
    }

    /// What the algorithm minimises, whatever was asked for.
    fn pursued(self) -> Objective {
        match self.algorithm {
            Algorithm::Jps => Objective::Distance,
            _ => self.objective,
        }
    }

    fn explore(
        self,
        maze: &Maze,
        rules: Rules,
        trace: Trace,
    ) -> Result<(Option<Route>, Trace), Refusal> {
        let task = Task::new(self, maze, rules, trace)?;
        let route = match self.textbook() {
            Algorithm::Auto | Algorithm::Bfs => bfs::search(&task),
            Algorithm::Bidirectional => bidirectional::search(&task),
            Algorithm::Dijkstra => dijkstra::search(&task),
            Algorithm::Astar => astar::search(&task),
            Algorithm::Jps => jps::search(&task),
            Algorithm::Greedy => greedy::search(&task),
            Algorithm::Dfs => dfs::search(&task),
        };
        Ok((route, task.trace.into_inner()))
    }
}

/// What an algorithm is asked to do.
struct Task<'a> {
    maze: &'a Maze,
    rules: Rules,
    start: Pos,
    objective: Objective,
    estimator: Estimator,
    /// Shared, because a bidirectional search grows two trees.
    trace: RefCell<Trace>,
}

impl<'a> Task<'a> {
    fn new(search: Search, maze: &'a Maze, rules: Rules, trace: Trace) -> Result<Self, Refusal> {
        let (start, goals) = maze.ends()?;
        let objective = search.pursued();
        let heuristic = search
            .heuristic
            .resolve(has_diagonals(maze, rules), objective);
        Ok(Self {
            maze,
            rules,
            start,
            objective,
            estimator: Estimator::new(heuristic, goals),
            trace: RefCell::new(trace),
        })
    }
}

/// Whether any move can be diagonal.
pub(crate) fn has_diagonals(maze: &Maze, rules: Rules) -> bool {
    rules.moves == Moves::Eight && maze.layout() == Layout::Blocks
}
