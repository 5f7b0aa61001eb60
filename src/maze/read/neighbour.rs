//! Decides whether what lies beside a maze is a damaged part of it or something else.
//!
//! A wrong "part" costs the user an error that points to the line. A wrong "something else" gives
//! a wrong answer. So a line is a part unless it is recognisably a title, size, rule or prose.

use super::format::Format;
use super::notes::Repairs;
use super::rows::Rows;
use super::shape::{Shape, Size, numbers_columns};
use super::symbols::{DIGITS, LETTERS, Set, Symbols, margins};
use super::words::Words;

/// Where something lies, seen from a maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Above,
    Below,
}

/// Whether the two have ends, and neither has one that the other has.
pub(super) fn complete_each_other(one: &Rows, other: &Rows) -> bool {
    let starts = u8::from(one.have_start()) + u8::from(other.have_start());
    let goals = u8::from(one.have_goal()) + u8::from(other.have_goal());
    starts.max(goals) == 1
}

/// Whether `size` is that of `maze`, or was before the maze lost rows.
pub(super) fn announces(size: Size, maze: &Rows) -> bool {
    let (width, height) = (maze.width(), maze.count);
    // What is left of the first row of a square maze could match its height by chance.
    let is_height = size == Size::Side(height) && height + 1 != width;
    size.is(width, height) || size.is(width, width) || is_height
}

/// Whether two blocks that each pass for a maze, `gap` blank lines apart, are one.
pub(super) fn is_same_maze(text: &str, maze: &Rows, other: &Rows, side: Side, gap: u32) -> bool {
    if gap == 0 {
        return true;
    }
    if !maze.share_a_format(other) {
        // One stray symbol can make a few rows look like another format.
        let are_whole = maze.have_both_ends() && other.have_both_ends();
        let is_as_wide = maze.width() == other.width() || maze.cells() == other.cells();
        return !are_whole && is_as_wide && is_part(text, maze, other, side, gap);
    }
    if maze.have_start() && other.have_start() {
        return false;
    }
    let is_close = maze.width().abs_diff(other.width()) <= 2;
    let both_have_ends = maze.have_an_end() && other.have_an_end();
    maze.line_up_with(other)
        || maze.count.min(other.count) <= 2
        || (complete_each_other(maze, other) && (is_close || both_have_ends))
}

/// Whether the line of `other` that is nearest to `maze` is one of its rows.
pub(super) fn is_part(text: &str, maze: &Rows, other: &Rows, side: Side, gap: u32) -> bool {
    if other.count > 1 && other.is_text() {
        return false;
    }
    let line = match side {
        Side::Above => &other.last,
        Side::Below => &other.first,
    };
    let it = Neighbour::new(maze, &text[line.span.clone()], side, gap);
    if maze.format() == Format::Lines {
        return it.is_near && (it.shape.has_bars || it.has_posts());
    }
    if line.is_code || it.shape.is_prose {
        let is_row = it.holds_a_row || (!line.is_code && it.is_row_with_a_word());
        return it.is_near && is_row && !it.names_a_size();
    }
    if (it.good == 0 && it.shape.is_rule()) || it.is_column_header() {
        return false;
    }
    // A stray symbol can make a lone row look like a maze of another format.
    let is_alike = maze.count <= 2 && !other.is_text() && it.shape.cells == maze.cells();
    if (it.is_fragment() && it.off == 0) || (it.is_near && is_alike) {
        return true;
    }
    // Programming contests put the size first, and then the ends as pairs of numbers.
    let size = || Size::given_by(&text[other.first.span.clone()]);
    let are_pairs = side == Side::Above && other.count > 1 && other.width() == 2 && it.off > 1;
    if are_pairs && size().is_some_and(|size| announces(size, maze)) {
        return false;
    }
    let marks = it.alphabet.without(DIGITS);
    if (other.ends_with_product || !it.shape.symbols.meets(marks))
        && let Some(verdict) = it.judge_numbers()
    {
        return verdict;
    }
    if it.is_near {
        return it.is_fragment() || it.is_about_a_row() || it.is_much_of_a_row();
    }
    let is_another_start = maze.have_start() && other.have_start();
    it.is_mostly_good() && (it.off <= 1 || (2 * it.good >= maze.width() && !is_another_start))
}

/// A line, measured in the way that the rows of the maze beside it are.
struct Neighbour<'a> {
    maze: &'a Rows,
    text: &'a str,
    shape: Shape,
    side: Side,
    alphabet: Set,
    is_separated: bool,
    /// It is no further from the maze than the rows are from each other.
    is_near: bool,
    /// Its length in cells, and how many of them the maze could have.
    len: u32,
    good: u32,
    /// How much longer or shorter it is than a row.
    off: u32,
    /// It has a row in it, with a remark before or after.
    holds_a_row: bool,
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
        let is_most = self.len >= 8 && 2 * self.len >= width;
        match width {
            ..3 => false,
            3 | 4 => self.len == width && self.is_telling && !self.touches_a_letter,
            _ => self.len == width || (self.is_telling && (self.len > width || is_most)),
        }
    }
}

impl<'a> Neighbour<'a> {
    fn new(maze: &'a Rows, text: &'a str, side: Side, gap: u32) -> Self {
        let (alphabet, width) = (maze.format().legend().alphabet, maze.width());
        let is_separated = maze.cells().are_separated && !maze.are_drawn();
        let (mut len, mut good, mut holds_a_row) = (0, 0, false);
        let mut run = Run::default();
        let mut count = |symbol: u8| {
            if alphabet.has(symbol) {
                run.len += 1;
                run.is_telling |= len == 0 || !(DIGITS.has(symbol) || symbol == b' ');
                good += 1;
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
        let mut words = Words::new(text);
        if is_separated {
            words.for_each(|word| count(if word.len == 1 { word.first } else { b'?' }));
        } else if let Some(first) = words.next() {
            let end = words.last().unwrap_or(first).end;
            Symbols::new(&text[first.start..end]).for_each(|(_, symbol)| count(symbol));
        }
        let right_edge = || margins(text).map_or(0, |(_, right)| right);
        let reach = if maze.are_drawn() { right_edge() } else { len };
        let shape = Shape::of(text);
        // One row says nothing of how far apart the rows are.
        let is_lone_row = maze.count == 1 && maze.have_an_end();
        Self {
            maze,
            text,
            side,
            alphabet,
            is_separated,
            is_near: gap <= maze.spacing() || is_lone_row,
            len,
            good: if shape.symbols.meets(alphabet) {
                good
            } else {
                0
            },
            off: reach.abs_diff(width),
            holds_a_row: holds_a_row || run.is_row(width),
            shape,
        }
    }

    /// Whether its length is all that could be wrong with it.
    fn is_fragment(&self) -> bool {
        self.good == self.len && self.len > 0
    }

    fn is_mostly_good(&self) -> bool {
        2 * self.good > self.len
    }

    fn has_posts(&self) -> bool {
        self.shape.symbols.meets(const { Set::of("+O") }) && self.is_mostly_good() && self.len >= 3
    }

    /// Whether it gives this maze's size, or that of any square one.
    fn names_a_size(&self) -> bool {
        Size::given_by(self.text).is_some_and(|size| match size {
            Size::Side(_) => false,
            Size::Product(a, b) if a == b => true,
            _ => announces(size, self.maze),
        })
    }

    /// Whether it is a row in which some letters have replaced cells.
    fn is_row_with_a_word(&self) -> bool {
        let starts_with_cell = || Words::new(self.text).next().is_some_and(|it| it.len == 1);
        let is_unlike_prose = if self.is_separated {
            starts_with_cell() || self.good + 1 == self.len
        } else if self.maze.are_drawn() {
            self.off == 0 && 3 * self.good >= 2 * self.len
        } else {
            self.shape.words == 1
        };
        self.off <= 1 && is_unlike_prose && self.is_mostly_good()
    }

    fn is_column_header(&self) -> bool {
        let has_row_numbers = self.maze.label.is_some_and(|it| it.number <= 1);
        let spans_the_rest = has_row_numbers && self.len + 1 == self.maze.width();
        self.side == Side::Above
            && (spans_the_rest || !self.is_fragment())
            && numbers_columns(self.text)
    }

    /// The verdict on a line of numbers, if it is a size, a list of answers or far from the maze.
    fn judge_numbers(&self) -> Option<bool> {
        // The x of "7x7" sets it apart from rows written with X.
        let spellings = Repairs::LOWER_CASE | Repairs::LOOK_ALIKES;
        let has_own_sign = self.shape.repairs.has(spellings) && !self.maze.repairs.has(spellings);
        let is_written_as_row = self.is_fragment() && !has_own_sign;
        let size = Size::given_by(self.text);
        if let (Side::Above, Some(size)) = (self.side, size) {
            if announces(size, self.maze) {
                let is_usual = self.is_separated && !matches!(size, Size::Product(..));
                let is_one_short = self.len + 1 == self.maze.width() && !is_usual;
                return Some(is_written_as_row && is_one_short && self.is_near);
            }
            let is_two_numbers = match size {
                Size::Side(_) => false,
                Size::Pair(..) => {
                    self.shape.words == 2 && self.shape.cells.count != self.maze.width()
                }
                Size::Product(a, b) => a == b || has_own_sign,
            };
            if is_two_numbers && !is_written_as_row && self.off > 1 {
                return Some(false);
            }
        }
        if !self.is_near {
            let is_one_piece = self.is_separated
                || self.shape.words == 1
                || (self.off == 0 && !self.shape.is_delimited);
            let is_close = self.off <= 1 && is_one_piece && self.is_mostly_good();
            let is_long = self.is_fragment() && self.len > 4 && 2 * self.len >= self.maze.width();
            let is_size = matches!(size, Some(Size::Product(a, b)) if a == b || has_own_sign);
            return Some(!is_size && (is_close || is_long));
        }
        // A sum or a date is far from a row both in its symbols and in its length.
        if self.len - self.good >= 2 && self.off > 1 && !self.holds_a_row && self.shape.has_strays {
            return Some(false);
        }
        let is_list = self.shape.words > 1 && self.shape.is_uneven;
        if is_list && self.is_separated {
            return Some(self.off == 0 || self.is_about_a_row() || self.is_much_of_a_row());
        }
        (is_list && self.shape.words >= 3 && self.shape.is_delimited).then_some(self.off == 0)
    }

    fn is_about_a_row(&self) -> bool {
        let is_title = self.text.trim_ascii_end().ends_with(':') && !self.is_mostly_good();
        let is_one_piece = if self.is_separated {
            self.good > 0
        } else {
            self.shape.words == 1
        };
        (self.off <= 1 && self.good >= 2 && 2 * self.good >= self.len)
            || (self.off == 0 && is_one_piece && !is_title)
    }

    fn is_much_of_a_row(&self) -> bool {
        let cells = self.shape.cells.count;
        let is_spaced_otherwise = self.shape.symbols.is_within(self.alphabet)
            && cells >= 3
            && cells.abs_diff(self.maze.width()) <= 1;
        is_spaced_otherwise || self.holds_a_row || (self.good >= 4 && self.is_mostly_good())
    }
}
