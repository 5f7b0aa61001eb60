//! The default solver: fewest moves, then fewest coins.
//!
//! The plain algorithm has two passes, because coins only break ties:
//!
//! ```text
//! depth[each goal] = 0                               # the flood
//! for cell in breadth-first order, until the start has a depth:
//!     for next in neighbours(cell) without a depth:
//!         depth[next] = depth[cell] + 1
//!
//! layer = [start]                                    # the coin pass
//! while the cells of layer are not goals:
//!     for cell in layer, fewest coins first:
//!         for next in neighbours(cell), unclaimed, with depth[next] = depth[cell] - 1:
//!             claim next: parent[next] = cell, coins[next] = coins[cell] + held[next]
//!     layer = the cells just claimed
//! follow the parents back from the cell of layer with the fewest coins
//! ```
//!
//! The code here differs from it by these tricks.
//!
//! 1. Sets of cells are bits ([`strips`]), so one operation moves up to 32 cells and hardly any
//!    branch depends on where the walls are.
//! 2. The [`flood`] keeps only a *label*: the depth modulo 3.
//! 3. It has one engine for corridors and one for open ground. Among corridors it first closes
//!    the dead ends and corners that no shortest route uses. On open ground a [`scout`] first
//!    finds some route, and the flood leaves out what is too far aside to beat it.
//! 4. The pass over the [`coins`] claims a cell by clearing its label, sorts a layer in linear
//!    time, and follows a layer of one cell without any list.
//!
//! Three invariants carry the argument. Debug builds assert them.
//!
//! - A cell gets one label, once.
//! - Moves are reversible, so neighbours differ in depth by at most 1, and the label tells downhill
//!   from level and uphill. Cells are labelled in order of depth, so once the start has a label,
//!   going downhill from it can stop only at a goal.
//! - A layer is taken in order of coins, so the first to claim a cell is its cheapest predecessor.
//!
//! Each pass does a bounded amount of work for each cell, whatever the maze.

mod coins;
mod flood;
mod scout;
mod strips;
mod terrain;
#[cfg(test)]
mod tests;

use super::{Method, Route};
use crate::grid::{Grid, Pos};
use crate::maze::{Maze, MazeError, Rules};
use flood::{Flood, Ground};
use terrain::Terrain;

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
    let terrain = Terrain::of(maze, rules);
    let flood = Flood::new(terrain.blocks(), terrain.rules());
    let ground = flood.ground(|| scout::some_length(maze, rules));
    search(maze, &terrain, ground, flood, progress)
}

fn search(
    maze: &Maze,
    terrain: &Terrain,
    ground: Ground,
    mut flood: Flood,
    progress: &mut dyn FnMut(u32),
) -> Result<Option<Route>, MazeError> {
    let (start, goals) = maze.ends()?;
    let from = terrain.block_of(start);
    let goals = goals.iter().map(|&goal| terrain.block_of(goal));
    flood.run(ground, goals, Some(from), progress);
    let best = coins::cheapest(flood, terrain.blocks(), from);
    let route = best.map(|it| Route::new(start, terrain.steps_in_maze(it.steps), it.coins));
    let end = || route.as_ref()?.positions().last();
    debug_assert!(end().is_none_or(|end| maze.is_goal(end)));
    Ok(route)
}

/// For each block of the maze, 1 if it can be reached from `start` and otherwise 0.
pub(crate) fn reachable(maze: &Maze, rules: Rules, start: Pos) -> Grid<u8> {
    let terrain = Terrain::of(maze, rules);
    let mut flood = Flood::new(terrain.blocks(), terrain.rules());
    let source = maze.is_open(start).then(|| terrain.block_of(start));
    flood.run(flood.ground(|| None), source.into_iter(), None, &mut |_| {});
    terrain.grid_in_maze(flood.into_reached())
}
