//! Bytes to mazes.
//!
//! A file that is one tidy coin maze takes the path in `fast`. Any other goes through layers, each
//! of which imports only those above it:
//!
//! | Layer | Job |
//! |---|---|
//! | `error`, `legend` | What to tell the user |
//! | `lines` | Cuts the text into lines, takes the markup off each, and measures what is left |
//! | `locate` | Finds which lines are a maze, by two ordered tables of rules |
//! | `infer` | Works out an unknown alphabet, which symbol is the wall, and unmarked ends |
//! | `formats` | Reads those lines' cells. A format with a signature finds its own lines, first |
//! | `pieces`, `doubts`, `pass` | Run a text through those layers once, with one `spelling` |
//! | `decide`, `contest` | Choose among the known alphabets, an inferred one and the user's [`Choices`] |

mod choices;
mod contest;
mod decide;
mod doubts;
mod error;
mod fast;
mod formats;
mod infer;
mod legend;
mod lines;
mod locate;
mod notes;
mod pass;
mod pieces;
mod reading;
mod spelling;
mod stated;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::io::Read;

use super::model::{Maze, WALL};
use crate::text;
pub(crate) use choices::Choices;
pub use error::ReadError;
pub use formats::Format;
pub(crate) use infer::ends::place_at_openings;
pub(crate) use infer::shape::{spare_rows, undoubled};
use infer::{ends, shape, walls};
pub(crate) use legend::{Legend, Role, Usage, Workings};
pub(crate) use lines::numbers::begins_like_a_ruler;
pub use reading::Reading;
pub(crate) use stated::Stated;

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: u64 = 256 * 1024 * 1024;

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
    Ok(text::decode(bytes)?.text)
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
    let choices = Choices {
        format,
        ..Choices::default()
    };
    let mut readings = read_with_doubts(bytes, &choices);
    for reading in readings.iter_mut().flatten() {
        reading.notes.extend(reading.doubt.take());
    }
    readings
}

/// Like [`read`], with all that the user can say about a file. As there is a user to ask, a maze
/// that may have lost its line breaks is an error here, and not a note.
pub(crate) fn read_with(bytes: &[u8], choices: &Choices) -> Vec<Result<Reading, ReadError>> {
    let readings = read_with_doubts(bytes, choices).into_iter();
    readings.map(|it| it?.refuse_doubt()).collect()
}

fn read_with_doubts(bytes: &[u8], choices: &Choices) -> reading::Readings {
    let readings = check_size(bytes.len() as u64).and_then(|()| {
        match read_tidy(|| fast::read(bytes), choices) {
            Some(reading) => Ok(vec![reading]),
            None => read_in_layers(bytes, choices),
        }
    });
    readings.unwrap_or_else(|error| vec![Err(error)])
}

/// Reads a large, tidy coin maze of `length` bytes without holding its text, which would cost as
/// much in page faults as solving it. For anything else it gives `None`: use [`read_with`].
pub(crate) fn read_stream(source: impl Read, length: u64, choices: &Choices) -> Option<Reading> {
    const PIECE: usize = 1 << 15;
    let length = (PIECE as u64..=MAX_FILE_BYTES)
        .contains(&length)
        .then_some(length as usize)?;
    let fast = || fast::read_in_pieces(source, length, PIECE).map(Ok);
    read_tidy(fast, choices)?.ok()
}

/// What the layers would make of a tidy coin maze that leaves nothing to decide.
fn read_tidy(
    fast: impl FnOnce() -> Option<Result<Maze, ReadError>>,
    choices: &Choices,
) -> Option<Result<Reading, ReadError>> {
    let is_other_format = choices.format.is_some_and(|it| it != Format::Coin);
    if is_other_format || choices.changes_legend() || !choices.lines.is_empty() {
        return None;
    }
    let mut reading = match fast()? {
        Ok(maze) if needs_the_layers(&maze) => return None,
        Ok(maze) => Reading::new(maze, Format::Coin),
        Err(error) => return Some(Err(error)),
    };
    if choices.format.is_none() {
        let note = notes::assumed_format(Format::Coin, &reading.maze, false);
        reading.notes.extend(note);
    }
    reading.finish();
    Some(Ok(reading))
}

/// Whether a tidy coin maze may be something else: flattened, beside a number, or another format.
fn needs_the_layers(maze: &Maze) -> bool {
    if shape::is_flattened(maze) || !spare_rows(maze).is_empty() {
        return true;
    }
    let blocks = maze.blocks().values();
    let is_binary = blocks.iter().all(|&it| it <= 1);
    if maze.ends().is_ok() {
        return is_binary && walls::is_ringed_by(maze, 0);
    }
    // An alphabet has at most four symbols.
    let kinds = (0..=WALL).filter(|it| blocks.contains(it)).count();
    let has_openings = matches!(ends::openings(maze).len(), 1 | 2);
    is_binary || has_openings || (maze.has_coins() && kinds <= 4)
}

fn read_in_layers(bytes: &[u8], choices: &Choices) -> Result<reading::Readings, ReadError> {
    let decoded = text::decode(bytes)?;
    let mut readings = decide::read(&decoded.text, choices);
    for reading in readings.iter_mut().flatten() {
        reading.notes.extend(decoded.note.map(str::to_owned));
    }
    Ok(readings)
}
