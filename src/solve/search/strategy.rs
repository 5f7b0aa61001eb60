//! A choice of algorithm, objective and heuristic, and running it.

use serde::{Deserialize, Serialize};

use super::algorithm::Algorithm;
use super::heuristic::Heuristic;
use super::objective::Objective;
use super::task::Task;
use super::trace::Trace;
use super::{astar, bfs, bidirectional, dfs, dijkstra, greedy, jps};
use crate::maze::{MAX_CELLS, Maze, Rules};
use crate::refusal::Refusal;
use crate::solve::{Method, Route, refuse_past, solve};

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
pub(crate) struct Found {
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

    /// [`Self::best_for`], and then the other algorithms that are as sure.
    pub(crate) fn all_best_for(objective: Objective) -> Vec<Self> {
        use Algorithm::{Astar, Auto, Bfs, Bidirectional, Dijkstra};
        let algorithms: &[_] = match objective {
            Objective::FewestCoins => &[Auto, Bfs, Bidirectional, Dijkstra, Astar],
            Objective::MostCoins => &[Auto, Bidirectional, Dijkstra, Astar],
            Objective::Cheapest | Objective::Distance => &[Auto, Dijkstra, Astar],
        };
        let best = Self::best_for(objective);
        let with = |&algorithm| Self { algorithm, ..best };
        let is_other = |it: &Self| *it == best || it.method().name != best.method().name;
        algorithms.iter().map(with).filter(is_other).collect()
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
    pub(crate) fn run(self, maze: &Maze, rules: Rules) -> Result<Found, Refusal> {
        if self.is_tuned() {
            let (route, visited) = (solve(maze, rules)?, None);
            return Ok(Found { route, visited });
        }
        refuse_past(MAX_SEARCHED_CELLS, maze, "This search runs on")?;
        let (route, trace) = self.explore(maze, rules, Trace::counting())?;
        let visited = Some(trace.visited);
        Ok(Found { route, visited })
    }

    fn is_tuned(self) -> bool {
        self.algorithm == Algorithm::Auto && self.objective == Objective::FewestCoins
    }

    /// The algorithm, with `Auto` replaced by the simplest one that suits the objective.
    pub(super) fn textbook(self) -> Algorithm {
        match (self.algorithm, self.objective) {
            (Algorithm::Auto, Objective::FewestCoins | Objective::MostCoins) => Algorithm::Bfs,
            (Algorithm::Auto, Objective::Cheapest | Objective::Distance) => Algorithm::Dijkstra,
            (chosen, _) => chosen,
        }
    }

    /// What the algorithm minimises, whatever was asked for.
    pub(super) fn pursued(self) -> Objective {
        match self.algorithm {
            Algorithm::Jps => Objective::Distance,
            _ => self.objective,
        }
    }

    pub(super) fn explore(
        self,
        maze: &Maze,
        rules: Rules,
        trace: Trace,
    ) -> Result<(Option<Route>, Trace), Refusal> {
        let task = Task::new(maze, rules, self.pursued(), self.heuristic, trace)?;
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
