//! Why a question about a maze gets no answer.

use serde::{Deserialize, Serialize};

use crate::maze::{Maze, MazeError};
use crate::words::grouped;

/// A sentence for the user: an end is missing, the maze is too large, or the input is unreadable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{0}")]
pub(crate) struct Declined(pub(super) String);

impl Declined {
    /// Declines a maze of more than `limit` cells, in a sentence that begins with `opening`.
    pub(super) fn past(limit: u64, maze: &Maze, opening: &str) -> Result<(), Self> {
        let cells = u64::from(maze.width()) * u64::from(maze.height());
        if cells <= limit {
            return Ok(());
        }
        let [side, limit, cells] = [limit.isqrt(), limit, cells].map(grouped);
        Err(Self(format!(
            "{opening} mazes of up to {limit} cells ({side} x {side}); this one has {cells}."
        )))
    }
}

impl From<MazeError> for Declined {
    fn from(error: MazeError) -> Self {
        Self(error.to_string())
    }
}
