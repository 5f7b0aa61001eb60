//! The default solver: fewest moves, then fewest coins.

use std::collections::VecDeque;

use super::{Method, Route};
use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Maze, MazeError, Rules};

pub(crate) const METHOD: Method = Method {
    name: "Breadth-first search with a coin tie-break",
    idea: "Cells are reached in order of moves, and each keeps the fewest coins at that depth.",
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

/// As [`solve`], calling `progress` now and then with the number of cells reached.
pub(crate) fn solve_with_progress(
    maze: &Maze,
    rules: Rules,
    progress: &mut dyn FnMut(u32),
) -> Result<Option<Route>, MazeError> {
    let (start, goals) = maze.ends()?;
    let best = flood(maze, rules, start);
    progress(best.values().iter().flatten().count() as u32);
    let reached = goals.iter().filter_map(|&goal| Some((best[goal]?.0, goal)));
    Ok(reached.min_by_key(|&(cost, _)| cost).map(|(_, mut pos)| {
        let mut ways = Vec::new();
        while let Some((_, way)) = best[pos].filter(|_| pos != start) {
            ways.push(way);
            pos = pos.toward(way.opposite());
        }
        Route::walk(maze, start, ways.into_iter().rev())
    }))
}

/// For each block of the maze, 1 if it can be reached from `start` and otherwise 0.
pub(crate) fn reachable(maze: &Maze, rules: Rules, start: Pos) -> Grid<u8> {
    let best = flood(maze, rules, start);
    let mut blocks = Grid::filled(maze.blocks().width(), maze.blocks().height(), 0);
    for pos in best.positions().filter(|&pos| best[pos].is_some()) {
        blocks[maze.block_of(pos)] = 1;
    }
    blocks
}

fn flood(maze: &Maze, rules: Rules, start: Pos) -> Grid<Option<((u32, u32), Direction)>> {
    let mut best = Grid::filled(maze.width(), maze.height(), None);
    best[start] = Some(((0, 0), Direction::Left));
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        let (moves, coins) = best[from].map_or((0, 0), |(cost, _)| cost);
        for (way, to) in maze.neighbours(from, rules) {
            let cost = (moves + 1, coins + maze.coins(to));
            if best[to].is_none() {
                queue.push_back(to);
            }
            if best[to].is_none_or(|(known, _)| cost < known) {
                best[to] = Some((cost, way));
            }
        }
    }
    best
}
