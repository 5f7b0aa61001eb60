//! Refusals, and places in the text.

use std::cell::Cell;
use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::legend::Workings;
use crate::refusal::{Place, Refusal};
use crate::text::NotText;

/// How many characters an excerpt shows on each side of the fault.
const EXCERPT_REACH: usize = 32;

/// Why a file, or one maze in it, cannot be read. It displays as a sentence naming the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct ReadError {
    message: String,
    /// Line and column, from 1, in characters of the decoded text.
    place: Option<(u32, u32)>,
    excerpt: Option<String>,
    /// How the maze was being read, if one was found.
    pub(crate) workings: Option<Box<Workings>>,
}

impl ReadError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            place: None,
            excerpt: None,
            workings: None,
        }
    }

    pub(super) fn too_many_cells() -> Self {
        Self::new("The file has more than 8,192 x 8,192 cells, the most that can be read.")
    }

    pub(super) fn with(self, workings: Workings) -> Self {
        let workings = Some(Box::new(workings));
        Self { workings, ..self }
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

impl From<NotText> for ReadError {
    fn from(kind: NotText) -> Self {
        let advice = match kind.is_image() {
            true => "The page and the command read a maze from a PNG, JPEG, GIF, BMP or WebP file.",
            false => "Paste the maze's rows, or save them as .txt or .csv.",
        };
        Self::new(format!("{kind} {advice}"))
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self {
            message: error.message,
            excerpt: error.excerpt,
            place: error.place.map(|(line, column)| Place { line, column }),
        }
    }
}

/// The decoded text. It counts lines from a bookmark, so that many mazes cost no more than one.
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    bookmark: Cell<(usize, Place)>,
}

const TOP: (usize, Place) = (0, Place { line: 1, column: 1 });

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let bookmark = Cell::new(TOP);
        Self { text, bookmark }
    }

    /// The line and column of the byte `at`.
    pub(super) fn place(&self, at: usize) -> (u32, u32) {
        let (at, bookmark) = (self.text.floor_char_boundary(at), self.bookmark.get());
        let (from, Place { line, column }) = if bookmark.0 <= at { bookmark } else { TOP };
        let passed = &self.text[from..at];
        let line = line + passed.bytes().filter(|&it| it == b'\n').count() as u32;
        let column = match passed.rsplit_once('\n') {
            Some((_, last)) => 1 + last.chars().count() as u32,
            None => column + passed.chars().count() as u32,
        };
        self.bookmark.set((at, Place { line, column }));
        (line, column)
    }

    /// An error that reads "Line 7, column 6: `cause`".
    pub(super) fn error_at(&self, at: usize, cause: &str) -> ReadError {
        let (line, column) = self.place(at);
        self.error(at, format!("Line {line}, column {column}: {cause}"))
    }

    /// An error that points to the byte `at`, with a message that names the place itself.
    pub(super) fn error(&self, at: usize, message: String) -> ReadError {
        let at = self.text.floor_char_boundary(at);
        let place = self.place(at);
        ReadError {
            message,
            place: Some(place),
            excerpt: Some(self.excerpt(at, place)),
            workings: None,
        }
    }

    /// The faulty line, under the line before it where that helps to compare them.
    fn excerpt(&self, at: usize, (line, column): (u32, u32)) -> String {
        let hidden = (column as usize - 1).saturating_sub(EXCERPT_REACH);
        let lead = column as usize - 1 - hidden;
        let (before, _) = self.text.split_at(at);
        let back = before.chars().rev().take(lead).map(char::len_utf8);
        let from = at - back.sum::<usize>();
        let digits = line.to_string().len();
        let mut excerpt = String::new();
        let mut show = |number: u32, text: &str| {
            let _ = write!(excerpt, "{number:>digits$} | ");
            excerpt.extend((hidden > 0).then_some('…'));
            let mut characters = text.chars().take_while(|&it| it != '\n');
            let shown = characters.by_ref().take(lead + EXCERPT_REACH);
            excerpt.extend(shown.map(printable));
            excerpt.extend(characters.next().map(|_| '…'));
            excerpt.push('\n');
        };
        if hidden == 0 && line > 1 {
            let nearby = self.text.floor_char_boundary(from.saturating_sub(1024));
            let previous = match self.text[nearby..from - 1].rsplit_once('\n') {
                Some((_, previous)) => previous,
                None if nearby == 0 => &self.text[..from - 1],
                None => "",
            };
            if !previous.is_empty() {
                show(line - 1, previous);
            }
        }
        show(line, &self.text[from..]);
        let indent = lead + usize::from(hidden > 0);
        let _ = write!(excerpt, "{:digits$} | {:indent$}^", "", "");
        excerpt
    }
}

/// Keeps a file's control characters away from the terminal, and the mark in its column.
pub(super) fn printable(character: char) -> char {
    match character {
        '\t' => ' ',
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => '·',
        '\u{ad}' | '\u{feff}' => '·',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}
