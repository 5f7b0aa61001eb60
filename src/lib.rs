//! Coin mazes, the prize game and Q-learning on gridworlds.
//!
//! ```
//! use maze_lab::{read, solve};
//!
//! let reading = read(b"S9G\nX1X\n", None).remove(0)?;
//! let route = solve(&reading.maze, reading.format.rules())?.expect("the goal is reachable");
//! assert_eq!((route.moves(), route.coins()), (2, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A **maze** is a grid of walls and passages that hold **coins**. Its **ends** are a start and
//! one or more goals. **Rules** say which moves are legal, and a **route** is a list of moves. A
//! **world** is a gridworld with rewards and slips, in which a robot learns.
//!
//! Imports run one way: `grid`, `random`, `refusal`, `text`, `words` ← `archive`, `maze` ←
//! `image`, `solve`, `game`, `learn` ← `check` ← `class`, `open` ← `report` ← `cli`, `web`.
//! Everything left of `cli` and `web` is pure: no clock, file, DOM or printing.

// Each front end uses its own part of the core, so only a build with both can tell what is dead.
#![cfg_attr(
    not(all(feature = "cli", feature = "web")),
    allow(dead_code, unused_imports)
)]

mod grid;
mod random;
mod refusal;
mod text;
mod words;

mod archive;
mod maze;

mod game;
mod image;
mod solve;

mod learn;

mod check;

mod class;
mod open;

mod report;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "worker")]
pub mod web;

pub use grid::Pos;
pub use maze::generate::{GenerateError, Style, generate};
pub use maze::read::{Format, ReadError, Reading, read};
pub use maze::{Cell, Corners, Maze, MazeError, Moves, Rules};
pub use solve::{Route, solve};
