//! The default solver: fewest moves, then fewest coins.
//!
//! Coins only break ties, so most cells never need theirs counted. There are two passes.
//!
//! 1. [`flood`] searches breadth-first from all the goals at once, by moves alone, until it meets
//!    the start. A cell's *depth* is its number of moves to the nearest goal. The maze is held as
//!    bits ([`strips`]), so one operation moves up to 32 cells and hardly any branch depends on
//!    where the walls are.
//! 2. [`coins`] walks downhill from the start, one depth at a time. It meets exactly the cells
//!    that lie on a shortest route, and finds the cheapest way to each.
//!
//! Three invariants carry the argument.
//!
//! - Moves are reversible, so neighbours differ in depth by at most 1. Depth modulo 3 therefore
//!   tells downhill from level and uphill, and is all that the flood keeps.
//! - The flood labels cells in order of depth. Once the start has a label, so has every cell that
//!   is nearer to a goal; it does no harm if some farther ones have too.
//! - The coin pass takes the cells of one depth in order of coins, so the first to claim a cell of
//!   the next depth is its cheapest predecessor.
//!
//! Each pass does a bounded amount of work for each cell, whatever the maze.

mod coins;
mod flood;
mod shape;
mod strips;
#[cfg(test)]
mod tests;

use super::{Method, Route};
use crate::grid::{Grid, Pos};
use crate::maze::{Maze, MazeError, Rules};
use flood::Flood;
use shape::Shape;

pub(crate) const METHOD: Method = Method {
    name: "Breadth-first search, then dynamic programming on the shortest routes",
    idea: "A breadth-first search from the goal finds how many moves away each cell is. A second \
           pass follows every shortest route from the start, one move at a time, and keeps the \
           way to each cell that has the fewest coins.",
    time: "O(n)",
    space: "O(n)",
};

/// The route with the fewest moves and, among those, the fewest coins, or `None` if no goal can
/// be reached. Time and space are linear in the cells.
///
/// # Errors
/// If the maze lacks a start or a goal.
pub fn solve(maze: &Maze, rules: Rules) -> Result<Option<Route>, MazeError> {
    solve_with_progress(maze, rules, &mut |_| {})
}

/// As [`solve`], calling `progress` with a rough count of the cells reached, each time that it
/// has grown by about a million.
pub(crate) fn solve_with_progress(
    maze: &Maze,
    rules: Rules,
    progress: &mut dyn FnMut(u32),
) -> Result<Option<Route>, MazeError> {
    let (start, goals) = maze.ends()?;
    let shape = Shape::of(maze, rules);
    let from = shape.block_of(start);
    let mut flood = Flood::new(shape.blocks(), shape.rules());
    let goals = goals.iter().map(|&goal| shape.block_of(goal));
    flood.run(goals, Some(from), progress);
    let best = coins::cheapest(flood, shape.blocks(), from);
    Ok(best.map(|(steps, coins)| Route::new(start, shape.steps_in_maze(steps), coins)))
}

/// For each block of the maze, 1 if it can be reached from `start` and otherwise 0.
pub(crate) fn reachable(maze: &Maze, rules: Rules, start: Pos) -> Grid<u8> {
    let shape = Shape::of(maze, rules);
    let mut flood = Flood::new(shape.blocks(), shape.rules());
    let source = maze.is_open(start).then(|| shape.block_of(start));
    flood.run(source.into_iter(), None, &mut |_| {});
    shape.grid_in_maze(flood.into_reached())
}
