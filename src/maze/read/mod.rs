//! Bytes to mazes.

mod clean;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Layout, Maze, Rules, WALL};
use crate::grid::{Grid, Pos};
use crate::words::Choice;

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: u64 = 256 * 1024 * 1024;

/// A way of writing a maze down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Format {
    /// `X` walls, digits, `S` and `G`.
    Coin,
}

impl Format {
    /// The rules that mazes in this format are usually solved under.
    pub fn rules(self) -> Rules {
        Rules::default()
    }
}

impl Choice for Format {
    const ALL: &'static [Self] = &[Self::Coin];

    fn name(self) -> &'static str {
        "coin"
    }

    fn label(self) -> &'static str {
        "Coin maze"
    }
}

/// A maze found in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The maze. It may lack a start or a goal.
    pub maze: Maze,
    /// The format that it was read as.
    pub format: Format,
    /// A sentence for each repair or assumption.
    pub notes: Vec<String>,
}

/// Why a file, or one maze in it, cannot be read. It displays as a sentence naming the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct ReadError {
    message: String,
    /// Line and column, from 1, in characters of the decoded text.
    place: Option<(u32, u32)>,
    excerpt: Option<String>,
}

impl ReadError {
    fn new(message: String, place: Option<(u32, u32)>) -> Self {
        Self {
            message,
            place,
            excerpt: None,
        }
    }

    /// The line and column of the fault, counted from 1, if it has a place.
    pub fn place(&self) -> Option<(u32, u32)> {
        self.place
    }

    /// A few lines around the fault with the place marked, for a fixed-width font.
    pub fn excerpt(&self) -> Option<&str> {
        self.excerpt.as_deref()
    }
}

/// Refuses a file of `bytes` bytes that is too large, so that it need not be loaded.
pub(crate) fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES {
        return Err(ReadError::new("The file is over 256 MB.".into(), None));
    }
    Ok(())
}

/// The text of a file, with `\n` line ends.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    Ok(String::from_utf8_lossy(bytes))
}

/// Reads every maze in a file, as `format` or else as what its content shows.
/// The result is never empty.
pub fn read(bytes: &[u8], format: Option<Format>) -> Vec<Result<Reading, ReadError>> {
    vec![read_coin_maze(bytes).map(|maze| Reading {
        maze,
        format: format.unwrap_or(Format::Coin),
        notes: Vec::new(),
    })]
}

fn read_coin_maze(bytes: &[u8]) -> Result<Maze, ReadError> {
    check_size(bytes.len() as u64)?;
    if let Some(maze) = clean::read(bytes) {
        return Ok(maze);
    }
    let text = decode_text(bytes)?;
    let width = text.lines().next().map_or(0, str::len) as u32;
    let (mut blocks, mut start, mut goals, mut height) = (Vec::new(), None, Vec::new(), 0);
    for (y, line) in (0..).zip(text.lines()) {
        let fault = |x: u32, cause: &str| {
            let message = format!("Line {}, column {}: {cause}.", y + 1, x + 1);
            ReadError::new(message, Some((y + 1, x + 1)))
        };
        for (x, symbol) in (0..).zip(line.bytes()) {
            match symbol {
                b'S' if start.is_some() => return Err(fault(x, "a second start")),
                b'S' => start = Some(Pos::new(x, y)),
                b'G' => goals.push(Pos::new(x, y)),
                b'X' | b'0'..=b'9' => {}
                _ => return Err(fault(x, "not a maze symbol")),
            }
            blocks.push(match symbol {
                b'X' => WALL,
                b'S' | b'G' => 0,
                digit => digit - b'0',
            });
        }
        if line.len() as u32 != width {
            return Err(fault(0, "the row's length differs from the first row's"));
        }
        height += 1;
    }
    let build = || {
        let mut maze = Maze::new(Grid::from_values(width, height, blocks), Layout::Blocks)?;
        start.map(|start| maze.set_start(start)).transpose()?;
        maze.set_goals(goals).map(|()| maze)
    };
    build().map_err(|error| ReadError::new(error.to_string(), None))
}
