//! One maze of a file without the rest of its text, for links.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::maze::read::{Choices, Reading, Workings, decode_text, read_with};

/// A file that holds only this maze, and how to read it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bare {
    pub(crate) text: Rc<str>,
    pub(crate) choices: Choices,
}

/// The lines of a file that was read with `choices`.
pub(super) struct Lines<'a> {
    text: Cow<'a, str>,
    /// Where each line begins and ends.
    lines: Vec<Range<usize>>,
    /// How many are not blank.
    filled: usize,
    choices: &'a Choices,
}

impl<'a> Lines<'a> {
    pub(super) fn of(bytes: &'a [u8], choices: &'a Choices) -> Self {
        let text = decode_text(bytes).unwrap_or_default();
        let mut start = 0;
        let span = |line: &str| {
            let span = start..start + line.len();
            start = span.end + 1;
            span
        };
        let is_filled = |line: &&str| !line.trim().is_empty();
        Self {
            lines: text.split('\n').map(span).collect(),
            filled: text.split('\n').filter(is_filled).count(),
            text,
            choices,
        }
    }

    /// `None` if the file holds nothing but this maze. Its own rows keep its symbols, so they are
    /// used if they read the same by themselves.
    pub(super) fn bare(
        &self,
        reading: &Reading,
        workings: &Workings,
        is_alone: bool,
    ) -> Option<Bare> {
        let numbers = workings.rows.iter().cloned().flatten();
        let line = |number: u32| self.text.get(self.lines.get(number as usize - 1)?.clone());
        let rows: Vec<&str> = numbers.filter_map(line).collect();
        if is_alone && rows.iter().filter(|it| !it.trim().is_empty()).count() == self.filled {
            return None;
        }
        // Rows that share a line with much else are not worth reading again.
        let most_bytes = 64 * reading.maze.blocks().values().len();
        let is_short = rows.iter().map(|it| it.len()).sum::<usize>() <= most_bytes;
        let mut choices = self.choices.clone();
        choices.lines.clear();
        let is_same = |text: &String| match &read_with(text.as_bytes(), &choices)[..] {
            [Ok(it)] => (&it.maze, it.rules) == (&reading.maze, reading.rules),
            _ => false,
        };
        Some(match is_short.then(|| rows.join("\n")).filter(is_same) {
            Some(text) => Bare {
                text: text.into(),
                choices,
            },
            None => Bare {
                text: reading.maze.to_saved_text(reading.rules, false).into(),
                choices: Choices::default(),
            },
        })
    }
}
