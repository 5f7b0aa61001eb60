//! Decides whether what lies beside a maze is a damaged part of it or something else.
//!
//! A wrong "part" costs the user an error that points to the line. A wrong "something else" gives
//! a wrong answer. So a line is a part unless it is recognisably a title, size, rule or prose.

use super::format::Format;
use super::notes::Repairs;
use super::rows::Rows;
use super::shape::{Shape, Size, numbers_columns};
use super::symbols::{DIGITS, LETTERS, Set, Symbols, Words, is_separator, margins};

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
        return !are_whole
            && maze.width() == other.width()
            && is_part(text, maze, other, side, gap);
    }
    if (maze.have_start() && other.have_start()) || maze.line_up_with(other) {
        return false;
    }
    let has_an_end = |it: &Rows| it.have_start() || it.have_goal();
    let is_close = maze.width().abs_diff(other.width()) <= 2;
    maze.count.min(other.count) <= 2
        || (complete_each_other(maze, other)
            && (is_close || (has_an_end(maze) && has_an_end(other))))
}

/// Whether the line of `other` that is nearest to `maze` is one of its rows.
pub(super) fn is_part(text: &str, maze: &Rows, other: &Rows, side: Side, gap: u32) -> bool {
    if other.is_text() && other.count > 1 {
        return false;
    }
    let line = match side {
        Side::Above => &other.last,
        Side::Below => &other.first,
    };
    let written = &text[line.span.clone()];
    let it = Neighbour::new(maze, written, side, gap);
    if maze.format() == Format::Lines {
        return it.is_near && !it.shape.is_prose && (it.shape.has_bars || it.has_posts());
    }
    if line.is_code || it.shape.is_prose {
        return it.is_near && (it.holds_a_row() || (!line.is_code && it.is_row_with_a_word()));
    }
    if (it.good == 0 && it.shape.is_rule()) || it.is_column_header() {
        return false;
    }
    if it.is_fragment && it.off == 0 {
        // It fits, but was set apart as the title of the next maze.
        return !(other.count == 1
            && other.ends_with_product
            && gap > 0
            && maze.line_up_with(other)
            && side == Side::Below);
    }
    let is_numbers =
        !it.shape.symbols.meets(it.alphabet.without(DIGITS)) || other.ends_with_product;
    if is_numbers && let Some(verdict) = it.judge_numbers() {
        return verdict;
    }
    if it.is_near {
        it.is_fragment || it.is_about_a_row() || it.is_much_of_a_row()
    } else {
        let is_second_start = maze.have_start() && other.have_start() && it.off > 1;
        !is_second_start && it.is_mostly_good() && (it.off <= 1 || 2 * it.good >= it.width)
    }
}

/// A line, measured in the way that the rows of the maze beside it are.
struct Neighbour<'a> {
    maze: &'a Rows,
    text: &'a str,
    shape: Shape,
    side: Side,
    alphabet: Set,
    is_separated: bool,
    /// No further from the maze than its rows are from each other.
    is_near: bool,
    width: u32,
    /// Its length in cells, how many of them the maze could have, and the most of those in a row.
    len: u32,
    good: u32,
    run: u32,
    /// How much longer or shorter it is than a row.
    off: u32,
    /// Its length is all that could be wrong with it.
    is_fragment: bool,
}

impl<'a> Neighbour<'a> {
    fn new(maze: &'a Rows, text: &'a str, side: Side, gap: u32) -> Self {
        let alphabet = maze.format().legend().alphabet;
        let is_separated = maze.cells().are_separated && !maze.are_drawn();
        let (mut len, mut good, mut run, mut current) = (0, 0, 0, 0);
        let mut count = |is_good: bool| {
            len += 1;
            good += u32::from(is_good);
            current = if is_good { current + 1 } else { 0 };
            run = run.max(current);
        };
        let mut words = Words::new(text);
        if is_separated {
            words.for_each(|word| count(word.len == 1 && alphabet.has(word.first)));
        } else if let Some(first) = words.next() {
            let end = words.last().unwrap_or(first).end;
            Symbols::new(&text[first.start..end]).for_each(|(_, it)| count(alphabet.has(it)));
        }
        let right_edge = || margins(text).map_or(0, |(_, right)| right);
        let reach = if maze.are_drawn() { right_edge() } else { len };
        let shape = Shape::of(text);
        let has_cells = shape.symbols.meets(alphabet);
        Self {
            maze,
            text,
            shape,
            side,
            alphabet,
            is_separated,
            is_near: gap <= maze.spacing(),
            width: maze.width(),
            len,
            good: if has_cells { good } else { 0 },
            run,
            off: reach.abs_diff(maze.width()),
            is_fragment: good == len && len > 0,
        }
    }

    fn is_mostly_good(&self) -> bool {
        2 * self.good > self.len
    }

    fn has_posts(&self) -> bool {
        self.shape.symbols.meets(const { Set::of("+O") }) && self.is_mostly_good() && self.len >= 3
    }

    fn size(&self) -> Option<Size> {
        Size::given_by(self.text)
    }

    fn gives_the_size(&self) -> bool {
        let is_both_sides = |size: &Size| !matches!(size, Size::Side(_));
        self.size()
            .filter(is_both_sides)
            .is_some_and(|size| announces(size, self.maze))
    }

    /// A row with a remark before or after it.
    fn holds_a_row(&self) -> bool {
        let is_most = self.run >= 8 && 2 * self.run >= self.width;
        if is_most || self.run < self.width {
            return is_most;
        }
        if self.is_separated || self.maze.are_drawn() {
            return self.width >= 3 && !self.gives_the_size();
        }
        // Years and short words can be spelled with a maze's symbols.
        let parts = self
            .text
            .split(|it: char| it.is_ascii_punctuation() && it != '.' && it != '#');
        let is_row = |part: &str| {
            Words::new(part).any(|word| {
                let is_telling = self.width >= 5
                    || word.symbols.meets(LETTERS)
                    || part.as_ptr() == self.text.as_ptr() && word.start == 0;
                word.len == self.width && word.symbols.is_within(self.alphabet) && is_telling
            })
        };
        let starts_with_row = Symbols::new(self.text)
            .skip_while(|&(_, it)| is_separator(it))
            .take_while(|&(_, it)| self.alphabet.has(it))
            .count()
            >= self.width.max(5) as usize;
        self.width >= 3
            && !self.gives_the_size()
            && (starts_with_row || parts.into_iter().any(is_row))
    }

    /// A row in which a few letters in a row replace cells.
    fn is_row_with_a_word(&self) -> bool {
        let starts_with_cell = Words::new(self.text).next().is_some_and(|it| it.len == 1);
        let is_one_piece = match self.is_separated {
            true => starts_with_cell || self.good + 1 == self.len,
            false => {
                self.shape.words == 1
                    || self.maze.are_drawn()
                        && self.off == 0
                        && self.good >= 2 * (self.len - self.good)
            }
        };
        self.off <= 1 && is_one_piece && self.is_mostly_good() && !self.gives_the_size()
    }

    fn is_column_header(&self) -> bool {
        let has_row_numbers = self.maze.label.is_some_and(|it| it.number <= 1);
        self.side == Side::Above
            && self.shape.words >= 3
            && numbers_columns(self.text)
            && (!self.is_fragment || (has_row_numbers && self.len + 1 == self.width))
    }

    /// The verdict on a line of numbers, if it is a size, an answer or far from the maze.
    fn judge_numbers(&self) -> Option<bool> {
        let has_own_sign = self
            .shape
            .repairs
            .has(Repairs::LOWER_CASE | Repairs::LOOK_ALIKES)
            && !self
                .maze
                .repairs
                .has(Repairs::LOWER_CASE | Repairs::LOOK_ALIKES);
        let is_written_as_row = self.is_fragment && !has_own_sign;
        if let (Side::Above, Some(size)) = (self.side, self.size()) {
            if announces(size, self.maze) {
                let is_one_short = self.len + 1 == self.width && !self.is_separated;
                return Some(
                    is_written_as_row
                        && is_one_short
                        && self.is_near
                        && !self.maze.repairs.has(Repairs::LOWER_CASE),
                );
            }
            if !is_written_as_row
                && self.off > 1
                && !matches!(size, Size::Side(_))
                && (self.len < self.width || self.shape.words > 1)
            {
                return Some(false);
            }
        }
        let is_list = self.shape.words > 1 && self.shape.is_uneven;
        if !self.is_near {
            let is_one_piece = self.is_separated
                || self.shape.words == 1
                || (self.off == 0 && !self.shape.is_delimited);
            let is_long = self.is_fragment && self.len > 4 && 2 * self.len >= self.width;
            let is_product =
                matches!(self.size(), Some(Size::Product(a, b)) if a == b || has_own_sign);
            return Some(
                !is_product
                    && (is_long || (self.off <= 1 && is_one_piece && self.is_mostly_good())),
            );
        }
        if is_list && self.is_separated {
            return Some(
                self.off == 0
                    || (self.off == 1 && self.is_mostly_good())
                    || self.is_much_of_a_row(),
            );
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
        let is_spaced_out = self.shape.cells.count == self.width && !self.shape.has_strays;
        is_spaced_out || (self.good >= 4 && self.is_mostly_good()) || self.holds_a_row()
    }
}
