//! Lines that are taken to belong together, summed up.

use std::ops::Range;

use crate::maze::read::lines::alphabet::Alphabet;
use crate::maze::read::lines::line::Line;
use crate::maze::read::lines::symbols::{LETTERS, Set};

#[derive(Clone)]
pub(super) struct Block<'a> {
    /// Every line of the text, which `rows` and `span` index.
    pub(super) lines: &'a [Line<'a>],
    alphabets: &'a [Alphabet],
    /// In no order. The rest of `span` is text that interrupts them.
    pub(super) rows: Vec<usize>,
    pub(super) span: Range<usize>,
    /// A first guess, which is good enough to tell where a maze ends.
    pub(super) alphabet: &'a Alphabet,
    /// The symbols of the rows that agree on an alphabet, and those of all.
    known: Set,
    symbols: Set,
    /// A row of the size that most have, and its lead (Boyer and Moore's majority vote).
    pub(super) model: &'a Line<'a>,
    lead: u32,
    /// How many rows follow blank lines, and the fewest blank lines that any of them follows.
    spaced: u32,
    least_gap: u32,
    pub(super) marked: u32,
    /// Marked rows without a fault.
    pub(super) sound: u32,
    binary: u32,
    has_spaces: bool,
    /// Whether two cells stand side by side anywhere, with no space between.
    pub(super) is_compact: bool,
    /// The text that interrupts it, if that may not be skipped.
    pub(super) doubt: Option<Range<usize>>,
}

impl<'a> Block<'a> {
    pub(super) fn of(lines: &'a [Line<'a>], alphabets: &'a [Alphabet], at: usize) -> Self {
        let mut block = Self {
            lines,
            alphabets,
            rows: Vec::new(),
            span: at..at,
            alphabet: &alphabets[0],
            known: Set::default(),
            symbols: Set::default(),
            model: &lines[at],
            lead: 0,
            spaced: 0,
            least_gap: u32::MAX,
            marked: 0,
            sound: 0,
            binary: 0,
            has_spaces: false,
            is_compact: false,
            doubt: None,
        };
        block.add(at);
        block
    }

    pub(super) fn add(&mut self, at: usize) {
        let line = &self.lines[at];
        let gap = self.lines[at.max(self.span.start)].gap;
        if gap > 0 && !self.rows.is_empty() {
            (self.spaced, self.least_gap) = (self.spaced + 1, self.least_gap.min(gap));
        }
        self.rows.push(at);
        self.span = self.span.start.min(at)..self.span.end.max(at + 1);
        if let Some(alphabet) = self.alphabet_with(line) {
            (self.alphabet, self.known) = (alphabet, self.known.with(line.known));
        }
        self.symbols = self.symbols.with(line.known);
        if self.lead == 0 {
            self.model = line;
        }
        self.lead = if self.is_as_wide(line, self.alphabet) {
            self.lead + 1
        } else {
            self.lead - 1
        };
        self.is_compact |= line.is_uneven || !line.cells.are_separated;
        self.has_spaces |= line.words > 1;
        self.marked += u32::from(line.is_marked);
        self.sound += u32::from(self.is_sound(line));
        self.binary += u32::from(!line.is_uneven && line.symbols.is_within(Set::of("01")));
    }

    /// Takes in the rows of `other`, the fewer into the more.
    pub(super) fn join(&mut self, mut other: Self) {
        if other.count() > self.count() {
            std::mem::swap(self, &mut other);
        }
        other.rows.iter().for_each(|&at| self.add(at));
        self.doubt = self.doubt.take().or(other.doubt);
    }

    fn alphabet_with(&self, line: &Line) -> Option<&'a Alphabet> {
        let symbols = self.known.with(line.known);
        self.alphabets.iter().find(|it| it.fits(symbols))
    }

    pub(super) fn shares_an_alphabet(&self, line: &Line) -> bool {
        !line.is_text() && self.alphabet_with(line).is_some()
    }

    fn is_as_wide(&self, line: &Line, alphabet: &Alphabet) -> bool {
        match alphabet.is_drawn() && !(self.model.is_delimited && line.is_delimited) {
            true => {
                line.right == self.model.right
                    || (line.length == self.model.length && line.is_marked)
            }
            false => line.cells == self.model.cells,
        }
    }

    /// Whether `line` could be another row of the same rectangle.
    pub(super) fn lines_up(&self, line: &Line) -> bool {
        !line.is_text()
            && self
                .alphabet_with(line)
                .is_some_and(|it| self.is_as_wide(line, it))
    }

    pub(super) fn is_sound(&self, line: &Line) -> bool {
        line.is_marked && !line.has_strays && (!line.is_uneven || self.alphabet.is_drawn())
    }

    /// Whether spaces may be cells, so that a row is measured in columns.
    pub(super) fn is_drawn(&self) -> bool {
        self.alphabet.is_drawn() && !self.model.is_delimited
    }

    pub(super) fn width(&self) -> u32 {
        if self.is_drawn() {
            self.model.right
        } else {
            self.model.cells.count
        }
    }

    pub(super) fn count(&self) -> u32 {
        self.rows.len() as u32
    }

    /// The blank lines between most rows.
    pub(super) fn spacing(&self) -> u32 {
        if 2 * self.spaced >= self.count() {
            self.least_gap
        } else {
            0
        }
    }

    /// Whether the blank lines above a line are rows of nothing but floor.
    pub(super) fn has_blank_rows_above(&self, at: usize) -> bool {
        self.is_drawn() && self.lines[at].gap_width >= self.width().max(3)
    }

    pub(super) fn has_start(&self) -> bool {
        self.symbols.meets(self.alphabet.starts)
    }

    pub(super) fn has_goal(&self) -> bool {
        self.symbols.meets(self.alphabet.goals)
    }

    pub(super) fn has_an_end(&self) -> bool {
        self.has_start() || self.has_goal()
    }

    pub(super) fn has_both_ends(&self) -> bool {
        self.has_start() && self.has_goal()
    }

    pub(super) fn is_square(&self) -> bool {
        self.is_square_with(0)
    }

    pub(super) fn is_square_with(&self, more_rows: u32) -> bool {
        let side = self.count() + more_rows;
        side >= 3 && side == self.cells_in(self.model, self.is_compact)
    }

    /// The cells of `line` as a row of this maze, with spaces between them unless `is_compact`.
    pub(super) fn cells_in(&self, line: &Line, is_compact: bool) -> u32 {
        match self.is_drawn() {
            true => line.columns().div_ceil(if is_compact { 1 } else { 2 }),
            false => line.cells.count,
        }
    }

    /// Whether it has a wall or an end, and is not a word like `off` or `two`.
    pub(super) fn is_marked(&self) -> bool {
        let has_other_cells = !self
            .alphabet
            .cells()
            .is_within(LETTERS.with(Set::of("&!'$")));
        let spells_words = match has_other_cells {
            _ if self.alphabet.walls.has(b'X') => false,
            true => self.symbols.is_within(LETTERS),
            false => self.count() == 1 && !self.has_both_ends(),
        };
        self.marked > 0 && !spells_words
    }

    /// Whether it is enough of a maze to claim the lines beside it.
    pub(super) fn can_claim(&self) -> bool {
        self.width() >= 3
            && if self.is_marked() {
                self.sound > 0
            } else {
                self.count() > 1
            }
    }

    /// Whether it is a maze, perhaps a damaged one, even in the midst of other text.
    pub(super) fn is_maze(&self) -> bool {
        let (width, height) = (self.width(), self.count());
        if !self.is_marked() {
            return width >= 3 && height >= 3 && 2 * self.binary > height;
        }
        if width == 1 || height == 1 {
            let length = width.max(height);
            // A legend may list X, S and G like this.
            let is_legend = self.symbols.is_within(LETTERS)
                && length <= 3
                && (width == 1 || self.model.cells.are_separated);
            let is_sound = self.sound == self.marked && length >= 3;
            return self.has_both_ends() && !is_legend && (is_sound || length >= 12);
        }
        let is_banner = self.symbols.len() == 1 && !self.has_spaces;
        !is_banner && (self.sound > 0 || self.has_both_ends() || height >= 3)
    }
}
