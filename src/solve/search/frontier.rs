//! The priority queue of the best-first searches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::objective::Cost;
use super::tree::Tree;
use crate::grid::Pos;

/// Gives the lowest cost first; among equals, the cell that seems nearest to a goal.
pub(super) struct Frontier(BinaryHeap<Reverse<(Cost, u64, u32, u32)>>);

impl Frontier {
    pub(super) fn with(start: Pos) -> Self {
        let mut frontier = Self(BinaryHeap::new());
        frontier.push(start, Cost::default(), 0);
        frontier
    }

    pub(super) fn push(&mut self, pos: Pos, cost: Cost, ahead: u64) {
        self.0.push(Reverse((cost, ahead, pos.y, pos.x)));
    }

    /// A cell is pushed again when a better way to it is found, so visited ones are skipped here.
    pub(super) fn pop(&mut self, tree: &Tree) -> Option<Pos> {
        std::iter::from_fn(|| self.0.pop())
            .map(|Reverse((_, _, y, x))| Pos::new(x, y))
            .find(|&pos| !tree.is_visited(pos))
    }
}
