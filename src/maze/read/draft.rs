//! A maze being filled in symbol by symbol, and the faults that stop that.

use super::error::{Source, printable};
use super::symbols::{Set, fold};
use super::{Format, ReadError};
use crate::grid::{Grid, Pos};
use crate::maze::{Layout, Maze, WALL};
use crate::words::{counted, grouped};

pub(super) struct Draft<'a> {
    source: &'a Source<'a>,
    format: Format,
    width: u32,
    /// The most blocks that the maze may have.
    room: u64,
    /// The block of each wall and floor symbol, by [`Set::index`].
    plain: [Option<u8>; 64],
    blocks: Vec<u8>,
    /// With the offset of its symbol.
    start: Option<(Pos, usize)>,
    goals: Vec<Pos>,
}

impl<'a> Draft<'a> {
    /// A draft with rows of `width` blocks, which will have `blocks` in all unless it is damaged.
    pub(super) fn new(
        source: &'a Source<'a>,
        format: Format,
        width: u32,
        blocks: u64,
        room: u64,
    ) -> Result<Self, ReadError> {
        if blocks > room {
            return Err(ReadError::too_many_cells());
        }
        let legend = format.legend();
        let plain_symbols = legend.alphabet.without(legend.starts.with(legend.goals));
        let block = |symbol: u8| match symbol {
            _ if legend.walls.has(symbol) => WALL,
            b'0'..=b'9' if format == Format::Coin => symbol - b'0',
            _ => 0,
        };
        let mut plain = [None; 64];
        for symbol in (b' '..=b'_').filter(|&it| plain_symbols.has(it)) {
            plain[Set::index(symbol)] = Some(block(symbol));
        }
        Ok(Self {
            source,
            plain,
            format,
            width,
            room,
            blocks: Vec::with_capacity(blocks as usize),
            start: None,
            goals: Vec::new(),
        })
    }

    /// Adds the block that the symbol at the byte `at` stands for.
    #[inline]
    pub(super) fn push(&mut self, symbol: u8, at: usize) -> Result<(), ReadError> {
        let block = self.plain[Set::index(symbol)];
        if block.is_none() {
            let (index, width) = (self.blocks.len() as u32, self.width.max(1));
            self.mark(symbol, Pos::new(index % width, index / width), at)?;
        }
        self.push_block(block.unwrap_or(0))
    }

    #[inline]
    pub(super) fn push_block(&mut self, block: u8) -> Result<(), ReadError> {
        if self.blocks.len() as u64 >= self.room {
            return Err(ReadError::too_many_cells());
        }
        self.blocks.push(block);
        Ok(())
    }

    /// Puts the start or goal that the symbol at the byte `at` stands for at `pos`.
    pub(super) fn mark(&mut self, symbol: u8, pos: Pos, at: usize) -> Result<(), ReadError> {
        let legend = self.format.legend();
        if legend.goals.has(symbol) {
            self.goals.push(pos);
        } else if !legend.starts.has(symbol) {
            return Err(self.stray(at));
        } else if let Some((_, first)) = self.start.replace((pos, at)) {
            let ((line, column), second) = (self.source.place(first), self.source.place(at));
            let message = format!(
                "There are two starts: at line {line}, column {column} and at line {}, column {}. \
                 Keep one, or put a title between the mazes if these are several.",
                second.0, second.1
            );
            return Err(self.source.error(at, message));
        }
        Ok(())
    }

    pub(super) fn finish(mut self, layout: Layout) -> Result<Maze, ReadError> {
        let height = (self.blocks.len() as u32).checked_div(self.width);
        let blocks = Grid::from_values(self.width, height.unwrap_or(0), self.blocks);
        let mut maze = Maze::new(blocks, layout).map_err(|it| ReadError::new(it.to_string()))?;
        // A room that is several columns wide may be marked more than once.
        self.goals.dedup();
        (maze.start, maze.goals) = (self.start.map(|(pos, _)| pos), self.goals);
        Ok(maze)
    }

    /// The error for a character that means nothing in this format.
    #[cold]
    pub(super) fn stray(&self, at: usize) -> ReadError {
        let character = self.source.text[at..].chars().next().unwrap_or(' ');
        let code = u32::from(character);
        let symbol = fold(character).0;
        let name = match symbol {
            Some(b' ') => "a space".to_owned(),
            Some(b'\t') => "a tab".to_owned(),
            _ if printable(character) != character => format!("the character U+{code:04X}"),
            _ if character.is_ascii() => format!("\"{character}\""),
            _ => format!("\"{character}\" (U+{code:04X})"),
        };
        let legend = self.format.legend();
        let likely = match symbol {
            Some(b'O') if legend.alphabet.has(b'0') => " Did you mean the digit 0?",
            Some(b'I' | b'L' | b'|') if legend.alphabet.has(b'0') => " Did you mean the digit 1?",
            Some(b'0') if self.format == Format::Prize => " Did you mean the letter O?",
            _ => "",
        };
        let (noun, meaning) = (legend.noun, legend.meaning);
        let cause = format!("{name} is not a cell of {noun}, where {meaning}.{likely}");
        self.source.error_at(at, &cause)
    }
}

/// A row that is too long or too short.
pub(super) struct Misfit {
    /// Where the row begins, and where it should have ended or gone on.
    pub(super) row: usize,
    pub(super) at: usize,
    pub(super) length: u32,
    pub(super) expected: u32,
    pub(super) unit: &'static str,
    /// Whether the rest of the rows have the expected length.
    pub(super) is_alone: bool,
    pub(super) advice: &'static str,
}

impl Misfit {
    pub(super) fn error(&self, source: &Source) -> ReadError {
        let (line, column) = source.place(self.row);
        let is_in_list = source.text[..self.row].ends_with(['[', '{', '(', '"', '\'']);
        let row = match is_in_list {
            true => format!("The row at line {line}, column {column}"),
            false => format!("Line {line}"),
        };
        let others = if self.is_alone {
            "the other rows"
        } else {
            "other rows"
        };
        let (length, expected) = (counted(self.length, self.unit), grouped(self.expected));
        let message = format!(
            "{row} has {length}; {others} have {expected}.{}",
            self.advice
        );
        source.error(self.at, message)
    }
}
