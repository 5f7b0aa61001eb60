//! Mazes: what they are, and how they are read, written and generated.

pub(crate) mod generate;
mod model;
mod overrides;
pub(crate) mod read;
mod rules;
mod write;

pub use model::{Cell, Maze, MazeError};
pub(crate) use model::{Layout, MAX_CELLS, WALL};
pub(crate) use overrides::Overrides;
pub use rules::{Corners, Moves, Rules};
