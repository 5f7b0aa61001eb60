//! Limits on the mazes that the slower searches take.

use crate::maze::Maze;
use crate::refusal::Refusal;
use crate::words::grouped;

/// Refuses a maze of more than `limit` cells, in a sentence that begins with `opening`.
pub(crate) fn refuse_past(limit: u64, maze: &Maze, opening: &str) -> Result<(), Refusal> {
    let cells = u64::from(maze.width()) * u64::from(maze.height());
    if cells <= limit {
        return Ok(());
    }
    let [side, limit, cells] = [limit.isqrt(), limit, cells].map(grouped);
    Err(Refusal::new(format!(
        "{opening} mazes of up to {limit} cells ({side} x {side}); this one has {cells}."
    )))
}
