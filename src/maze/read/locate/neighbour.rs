//! A line beside a maze, measured in the way that the maze's rows are.

use super::block::Block;
use crate::maze::read::lines::line::Line;
use crate::maze::read::lines::numbers::Size;
use crate::maze::read::lines::symbols::{DIGITS, Key, LETTERS};
use crate::maze::read::lines::words::Words;

pub(super) struct Neighbour<'a> {
    pub(super) maze: &'a Block<'a>,
    /// The next maze, if the line is below this one and directly above that.
    pub(super) rival: Option<&'a Block<'a>>,
    pub(super) at: usize,
    pub(super) line: &'a Line<'a>,
    pub(super) size: Option<Size>,
    pub(super) is_above: bool,
    pub(super) is_separated: bool,
    /// The blank lines between it and the maze, and whether the rows are no closer to each other.
    pub(super) gap: u32,
    pub(super) is_near: bool,
    /// Its length in cells, and how many of them the maze could have.
    pub(super) len: u32,
    pub(super) good: u32,
    /// How much longer or shorter it is than a row.
    pub(super) off: u32,
    /// The most good cells in a row, and whether any such run looks like one of the maze's rows.
    pub(super) longest: u32,
    pub(super) holds_a_row: bool,
}

/// Good cells that follow each other.
#[derive(Clone, Copy, Default)]
struct Run {
    len: u32,
    /// It begins its line or has a wall or an end, unlike a year or a student number.
    is_telling: bool,
    touches_a_letter: bool,
}

impl Run {
    fn is_row(self, width: u32) -> bool {
        match width {
            ..3 => false,
            // So short a run turns up in any title, as in "Maze 3x3" or "Exes".
            3 | 4 => self.len == width && self.is_telling && !self.touches_a_letter,
            _ => {
                self.len == width
                    || (self.is_telling && self.len >= width.div_ceil(2).max(8).min(width))
            }
        }
    }
}

impl<'a> Neighbour<'a> {
    pub(super) fn new(
        maze: &'a Block<'a>,
        rival: Option<&'a Block<'a>>,
        at: usize,
        key: &Key,
    ) -> Self {
        let (line, alphabet, width) = (&maze.lines[at], maze.alphabet.cells(), maze.width());
        let is_separated = maze.model.cells.are_separated && !maze.is_drawn();
        let (mut len, mut good, mut longest, mut holds_a_row) = (0, 0, 0, false);
        let mut run = Run::default();
        let mut count = |symbol: u8| {
            if alphabet.has(symbol) {
                run.len += 1;
                run.is_telling |= len == 0 || !(DIGITS.has(symbol) || symbol == b' ');
                (good, longest) = (good + 1, longest.max(run.len));
            } else {
                let touches_a_letter = LETTERS.has(symbol);
                run.touches_a_letter |= touches_a_letter;
                holds_a_row |= run.is_row(width);
                run = Run {
                    touches_a_letter,
                    ..Run::default()
                };
            }
            len += 1;
        };
        let mut words = Words::new(line.text, key);
        if is_separated {
            words.for_each(|word| count(if word.len == 1 { word.first } else { b'?' }));
        } else if let Some(first) = words.next() {
            let end = words.last().unwrap_or(first).end;
            key.symbols(&line.text[first.start..end])
                .for_each(|(_, symbol)| count(symbol));
        }
        let is_above = at < maze.span.start;
        let gap = maze.lines[at + usize::from(is_above)].gap;
        Self {
            maze,
            rival,
            at,
            line,
            size: Size::given_by(line.text),
            is_above,
            is_separated,
            gap,
            // One row says nothing of how far apart the rows are.
            is_near: gap <= maze.spacing()
                || maze.has_blank_rows_above(at + usize::from(is_above))
                || (maze.count() == 1 && maze.has_an_end()),
            len,
            good: if line.symbols.meets(alphabet) {
                good
            } else {
                0
            },
            off: width.abs_diff(if maze.is_drawn() { line.right } else { len }),
            longest,
            holds_a_row: holds_a_row || run.is_row(width),
        }
    }

    /// Whether `next` is surely another maze.
    pub(super) fn is_apart_from(&self, next: &Block) -> bool {
        (self.maze.has_start() && next.has_start()) || !next.lines_up(self.maze.model)
    }

    pub(super) fn is_words(&self) -> bool {
        self.line.is_code || self.line.is_prose
    }

    /// Whether its length is all that could be wrong with it.
    pub(super) fn is_fragment(&self) -> bool {
        self.good == self.len && self.len > 0
    }

    pub(super) fn is_mostly_good(&self) -> bool {
        2 * self.good > self.len
    }

    /// Whether it has no wall or end, or could be a size.
    pub(super) fn is_numbers(&self) -> bool {
        let is_side = self.is_above
            && self.size.is_some()
            && self
                .line
                .text
                .trim_ascii()
                .parse::<u16>()
                .is_ok_and(|it| it < 1000);
        let marks = self.maze.alphabet.cells().without(DIGITS);
        self.line.is_product
            || self.line.is_two_numbers()
            || is_side
            || !self.line.symbols.meets(marks)
    }
}

/// Whether `size` is that of `maze`, or was before the maze lost rows.
pub(super) fn announces(size: Size, maze: &Block) -> bool {
    let (width, height) = (maze.width(), maze.count());
    // What is left of the first row of a square maze could match its height by chance.
    let is_height = size == Size::Side(height) && height + 1 != width;
    let is_exact = (size.is(width, height) || is_height) && (height > 1 || maze.has_both_ends());
    is_exact || size.is(width, width) || (maze.is_square() && size.is(height, height))
}
