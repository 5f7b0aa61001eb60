//! Mazes in which every cell is written out: as one word a row, or as one word a cell.

use super::ReadError;
use super::build::Job;
use super::draft::{Draft, Misfit};
use super::error::printable;
use super::notes::Repairs;
use super::shape::Shape;
use super::symbols::Symbols;
use super::words::{Word, Words};
use crate::maze::{Layout, Maze};

/// The most characters of a faulty cell that a message quotes.
const MAX_QUOTED: usize = 12;

pub(super) fn blocks(job: &Job) -> Result<(Maze, Repairs), ReadError> {
    let rows = &job.piece.rows;
    let cells = rows.cells();
    let width = cells.count - u32::from(job.is_numbered && cells.are_separated);
    let mut draft = job.draft(width, rows.count)?;
    for (offset, text) in job.rows() {
        let mut row = Row {
            job,
            draft: &mut draft,
            offset,
            text,
            width,
            length: 0,
            end: 0,
        };
        let words = Words::new(text).skip(job.is_numbered.into());
        let outcome = if cells.are_separated {
            row.read_separated(words)
        } else {
            row.read_compact(words)
        };
        outcome.map_err(|error| job.interruption(offset, text).unwrap_or(error))?;
        if row.length != width {
            let misfits = job
                .rows()
                .filter(|(_, text)| Shape::of(text).cells != cells);
            let misfit = Misfit {
                row: offset,
                at: offset + row.end,
                length: row.length,
                expected: width,
                unit: "cell",
                is_alone: misfits.take(2).count() < 2,
                advice: "",
            };
            return Err(misfit.error(job.source));
        }
    }
    let repairs = rows.repairs
        | Repairs::SEPARATORS.only_if(cells.are_separated)
        | Repairs::GAPS.only_if(rows.has_gaps());
    Ok((draft.finish(Layout::Blocks)?, repairs))
}

/// A row that is being added to a draft.
struct Row<'a, 'b> {
    job: &'b Job<'a>,
    draft: &'b mut Draft<'a>,
    offset: usize,
    text: &'b str,
    width: u32,
    length: u32,
    /// Where in `text` a short row stops, or a long one should have.
    end: usize,
}

impl Row<'_, '_> {
    #[inline]
    fn push(&mut self, symbol: u8, start: usize, word: &Word) -> Result<(), ReadError> {
        if self.length <= self.width {
            self.end = if self.length == self.width {
                start
            } else {
                word.end
            };
        }
        self.length += 1;
        self.draft.push(symbol, self.offset + start)
    }

    fn read_compact(&mut self, mut words: impl Iterator<Item = Word>) -> Result<(), ReadError> {
        let Some(word) = words.next() else {
            return Ok(());
        };
        for (at, symbol) in Symbols::new(&self.text[word.start..word.end]) {
            self.push(symbol, word.start + at, &word)?;
        }
        if words.next().is_some() {
            let separator = Symbols::new(&self.text[word.end..])
                .next()
                .map_or(0, |(at, _)| at);
            return Err(self.draft.stray(self.offset + word.end + separator));
        }
        Ok(())
    }

    fn read_separated(&mut self, words: impl Iterator<Item = Word>) -> Result<(), ReadError> {
        let mut previous = 0;
        for word in words {
            if word.follows_empty_cell {
                let cause = "the cell after this one is empty.";
                return Err(self.job.source.error_at(self.offset + previous, cause));
            }
            if word.len > 1 {
                return Err(self.crowded(&word));
            }
            self.push(word.first, word.start, &word)?;
            previous = word.start;
        }
        Ok(())
    }

    fn crowded(&self, word: &Word) -> ReadError {
        let mut characters = self.text[word.start..word.end].chars();
        let mut cell: String = characters
            .by_ref()
            .take(MAX_QUOTED)
            .map(printable)
            .collect();
        cell.extend(characters.next().map(|_| '…'));
        let cause = format!(
            "the cell \"{cell}\" is more than one symbol. A cell is one letter or one digit from 0 to 9."
        );
        self.job.source.error_at(self.offset + word.start, &cause)
    }
}
