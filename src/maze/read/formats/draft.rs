//! A grid being filled in symbol by symbol. It goes on after a fault, to count the whole legend.

use super::spec::{Parsed, Spec};
use crate::grid::{Grid, Pos};
use crate::maze::model::{Layout, Maze, WALL};
use crate::maze::read::error::{ReadError, Source, printable};
use crate::maze::read::legend::{Legend, Role};
use crate::maze::read::lines::alphabet::Alphabet;
use crate::maze::read::lines::repairs::Repairs;
use crate::maze::read::lines::sheet::Sheet;
use crate::maze::read::lines::symbols::{Set, fold};

pub(super) struct Draft<'a> {
    sheet: &'a Sheet<'a>,
    spec: &'a Spec,
    alphabet: Alphabet,
    width: u32,
    /// The block of each wall and floor symbol, by [`Set::index`].
    plain: [Option<u8>; 64],
    blocks: Vec<u8>,
    /// With the offset of its symbol.
    start: Option<(Pos, usize)>,
    goals: Vec<Pos>,
    /// How often each ASCII wall or floor was written. The legend counts the rest.
    ascii: [u32; 128],
    legend: Legend,
    fault: Option<Fault>,
}

enum Fault {
    /// At this offset. Its message waits for the legend.
    Stray(usize),
    Other(ReadError),
}

impl<'a> Draft<'a> {
    pub(super) fn new(sheet: &'a Sheet, spec: &'a Spec, alphabet: Alphabet, width: u32) -> Self {
        let has_coins = alphabet.floors.has(b'9');
        let block = |symbol: u8| match role(&alphabet, symbol)? {
            Role::Wall => Some(WALL),
            Role::Floor if has_coins && symbol.is_ascii_digit() => Some(symbol - b'0'),
            Role::Floor => Some(0),
            _ => None,
        };
        Self {
            sheet,
            spec,
            alphabet,
            width: width.max(1),
            plain: std::array::from_fn(|index| block(b' ' + index as u8)),
            blocks: Vec::new(),
            start: None,
            goals: Vec::new(),
            ascii: [0; 128],
            legend: Legend::default(),
            fault: None,
        }
    }

    /// Adds the block that the symbol at the byte `at` stands for.
    #[inline]
    pub(super) fn push(&mut self, symbol: u8, at: usize) {
        let block = self.plain[Set::index(symbol)];
        match self
            .ascii
            .get_mut(usize::from(self.sheet.text.as_bytes()[at]))
        {
            Some(count) if block.is_some() => *count += 1,
            _ => {
                let index = self.blocks.len() as u32;
                self.mark(
                    role(&self.alphabet, symbol),
                    Pos::new(index % self.width, index / self.width),
                    at,
                );
            }
        }
        self.blocks.push(block.unwrap_or(0));
    }

    pub(super) fn push_blocks(&mut self, block: u8, count: u32) {
        self.blocks.extend((0..count).map(|_| block));
    }

    /// Counts the symbol at the byte `at`, and puts the end that it may stand for at `pos`.
    pub(super) fn mark(&mut self, role: Option<Role>, pos: Pos, at: usize) {
        self.legend.count(self.character(at), role, 1);
        let first = self.start.map_or(at, |(_, first)| first);
        match role {
            None => self.stray(at),
            Some(Role::Goal) => self.goals.push(pos),
            Some(Role::Start) if first != at => self.fail(|source| {
                let ((line, column), second) = (source.place(first), source.place(at));
                let message = format!(
                    "There are two starts: at line {line}, column {column} and at line {}, column {}. \
                     Keep one, or put a title between the mazes if these are several.",
                    second.0, second.1
                );
                source.error(at, message)
            }),
            Some(Role::Start) => self.start = Some((pos, at)),
            Some(_) => {}
        }
    }

    /// Only the first fault is reported.
    pub(super) fn fail(&mut self, error: impl FnOnce(&Source) -> ReadError) {
        self.fault
            .get_or_insert_with(|| Fault::Other(error(&self.sheet.source)));
    }

    pub(super) fn stray(&mut self, at: usize) {
        self.fault.get_or_insert(Fault::Stray(at));
    }

    fn character(&self, at: usize) -> char {
        self.sheet.text[at..].chars().next().unwrap_or(' ')
    }

    pub(super) fn finish(mut self, layout: Layout, repairs: Repairs) -> Parsed {
        for (character, count) in ('\0'..).zip(self.ascii) {
            let symbol = self.sheet.key.fold(character).0;
            self.legend.count(
                character,
                symbol.and_then(|it| role(&self.alphabet, it)),
                count,
            );
        }
        let maze = match self.fault {
            Some(Fault::Other(error)) => Err(error),
            Some(Fault::Stray(at)) => Err(self.stray_error(at)),
            None => {
                let blocks = Grid::from_values(
                    self.width,
                    self.blocks.len() as u32 / self.width,
                    self.blocks,
                );
                // A room that is several columns wide may be marked more than once.
                self.goals.sort_unstable_by_key(|goal| (goal.y, goal.x));
                self.goals.dedup();
                let maze = Maze::new(blocks, layout).map_err(|it| ReadError::new(it.to_string()));
                maze.map(|mut maze| {
                    (maze.start, maze.goals) = (self.start.map(|(pos, _)| pos), self.goals);
                    maze
                })
            }
        };
        Parsed {
            maze,
            legend: self.legend,
            repairs,
        }
    }

    fn stray_error(&self, at: usize) -> ReadError {
        let character = self.character(at);
        let (code, symbol) = (u32::from(character), fold(character));
        let name = match symbol {
            Some(b' ') => "a space".to_owned(),
            Some(b'\t') => "a tab".to_owned(),
            _ if printable(character) != character => format!("the character U+{code:04X}"),
            _ if character.is_ascii() => format!("\"{character}\""),
            _ => format!("\"{character}\" (U+{code:04X})"),
        };
        let cells = self.alphabet.cells();
        let lines = &self.sheet.lines;
        let line = &lines[lines
            .partition_point(|it| it.offset <= at)
            .saturating_sub(1)];
        let advice = match symbol {
            _ if line.is_prose => " If the line is not a row, exclude it.",
            Some(b'O') if cells.has(b'0') => " Did you mean the digit 0?",
            Some(b'I' | b'L' | b'|') if cells.has(b'0') => " Did you mean the digit 1?",
            Some(b'0') if self.alphabet.starts.has(b'O') => " Did you mean the letter O?",
            _ if self.spec.meaning.is_empty() => " Correct it, or give it a role under Symbols.",
            _ => "",
        };
        let meaning = match self.spec.meaning {
            "" => self.legend.to_string(),
            meaning => meaning.to_owned(),
        };
        let cause = format!(
            "{name} is not a cell of {}, where {meaning}.{advice}",
            self.spec.noun
        );
        self.sheet.source.error_at(at, &cause)
    }
}

pub(super) fn role(alphabet: &Alphabet, symbol: u8) -> Option<Role> {
    let Alphabet {
        walls,
        floors,
        starts,
        goals,
        guests,
        ..
    } = *alphabet;
    let roles = [
        (walls, Role::Wall),
        (starts, Role::Start),
        (goals, Role::Goal),
        (floors.with(guests), Role::Floor),
    ];
    roles.into_iter().find(|it| it.0.has(symbol)).map(|it| it.1)
}
