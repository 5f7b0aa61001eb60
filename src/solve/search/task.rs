//! What every textbook search starts from.

use std::cell::RefCell;

use super::heuristic::{Estimator, Heuristic};
use super::objective::Objective;
use super::trace::Trace;
use crate::grid::Pos;
use crate::maze::{Layout, Maze, MazeError, Moves, Rules};

/// What an algorithm is asked to do.
pub(super) struct Task<'a> {
    pub(super) maze: &'a Maze,
    pub(super) rules: Rules,
    pub(super) start: Pos,
    pub(super) objective: Objective,
    pub(super) estimator: Estimator,
    /// Shared, because a bidirectional search grows two trees.
    pub(super) trace: RefCell<Trace>,
}

impl<'a> Task<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        rules: Rules,
        objective: Objective,
        heuristic: Heuristic,
        trace: Trace,
    ) -> Result<Self, MazeError> {
        let (start, goals) = maze.ends()?;
        let heuristic = heuristic.resolve(has_diagonals(maze, rules), objective);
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
