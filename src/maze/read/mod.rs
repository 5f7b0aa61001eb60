//! Bytes to mazes.
//!
//! A file that is one tidy coin maze takes the fast path in `clean`. Any other goes through these
//! stages, none of which keeps a record for each line or cell:
//!
//! | Stage | Modules |
//! |---|---|
//! | Bytes to text | `decode` |
//! | Text to lines, with lists unpacked | `lines`, `syntax` |
//! | A line to symbols and cells | `symbols`, `words`, `shape` |
//! | Lines to mazes | `rows`, `runs` and `find`, which asks `neighbour` about the lines at a maze's edges |
//! | Rows to a [`Maze`], or the first fault | `format`, `build`, `cells`, `drawn`, `draft` |
//! | What to tell the user | `notes`, `error` |

mod build;
mod cells;
mod clean;
mod decode;
mod draft;
mod drawn;
mod error;
mod find;
mod format;
mod lines;
mod neighbour;
mod notes;
mod rows;
mod runs;
mod shape;
mod symbols;
mod syntax;
#[cfg(test)]
mod tests;
mod words;

use std::borrow::Cow;

use super::{MAX_CELLS, Maze};
pub use error::ReadError;
use error::Source;
pub use format::Format;
use lines::Lines;

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: u64 = 256 * 1024 * 1024;

/// The most mazes that are read from one file.
const MAX_MAZES: usize = 1000;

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

/// Refuses a file of `bytes` bytes that is too large, so that it need not be loaded.
pub(crate) fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES {
        return Err(ReadError::new(
            "The file is larger than 256 MB, the most that can be read.",
        ));
    }
    Ok(())
}

/// The text of a file, with `\n` line ends. The places of errors count its lines and characters.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_size(bytes.len() as u64)?;
    Ok(decode::decode(bytes)?.text)
}

/// Reads every maze in a file, as `format` or else as what its content shows.
///
/// There is one entry for each maze, so a damaged maze does not stop the others. A file without
/// any gives one error: the result is never empty.
///
/// ```
/// let text = "Maze 1\ns,1,x\n2,x,g\n\nMaze 2\nS12\n3?4\n56G\n";
/// let [first, second] = &maze_lab::read(text.as_bytes(), None)[..] else { panic!() };
/// assert_eq!(first.as_ref().unwrap().maze.to_text(), "S1X\n2XG\n");
/// assert_eq!(second.as_ref().unwrap_err().place(), Some((7, 2)));
/// ```
pub fn read(bytes: &[u8], format: Option<Format>) -> Vec<Result<Reading, ReadError>> {
    if let Err(error) = check_size(bytes.len() as u64) {
        return vec![Err(error)];
    }
    if let Some(reading) = clean::read(bytes, format) {
        return vec![reading];
    }
    read_in_stages(bytes, format).unwrap_or_else(|error| vec![Err(error)])
}

fn read_in_stages(
    bytes: &[u8],
    format: Option<Format>,
) -> Result<Vec<Result<Reading, ReadError>>, ReadError> {
    let decoded = decode::decode(bytes)?;
    let pieces = find::mazes(&decoded.text)?;
    let mut source = Source::new(&decoded.text);
    let mut lines = Lines::new(&decoded.text);
    let mut room = MAX_CELLS;
    let mut readings = Vec::new();
    for piece in pieces.iter().take(MAX_MAZES) {
        source.advance(piece.above.start);
        lines.skip_to(piece.rows.span.start);
        let mut reading = build::maze(&source, &lines, piece, format, room);
        if let Ok(reading) = &mut reading {
            room -= reading.maze.blocks().values().len() as u64;
            reading.notes.extend(decoded.note.map(str::to_owned));
        }
        readings.push(reading);
    }
    if let Some(piece) = pieces.get(MAX_MAZES) {
        let cause = "only the first 1,000 mazes of a file are read, and more begin here.";
        readings.push(Err(source.error_at(piece.rows.span.start, cause)));
    }
    Ok(readings)
}
