//! A summary of consecutive lines, which takes the same memory for any number of them.

use std::ops::Range;

use super::format::{Format, Formats};
use super::lines::Line;
use super::notes::Repairs;
use super::shape::{Cells, Label, Shape, Size, numbers_columns};
use super::symbols::{DIGITS, LETTERS, Set, margins};

/// Finds the value that most rows have, if there is one (Boyer and Moore's majority vote).
#[derive(Clone, Copy, Debug)]
struct Vote<T> {
    leader: T,
    lead: u32,
}

impl<T: Copy + PartialEq> Vote<T> {
    fn one(leader: T) -> Self {
        Self { leader, lead: 1 }
    }

    fn add(&mut self, other: Self) {
        if self.leader == other.leader {
            self.lead += other.lead;
            return;
        }
        if other.lead > self.lead {
            self.leader = other.leader;
        }
        self.lead = self.lead.abs_diff(other.lead);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Rows {
    pub(super) span: Range<usize>,
    pub(super) first: Line,
    pub(super) last: Line,
    /// The number of lines that are not blank.
    pub(super) count: u32,
    /// The number of blank lines above the first.
    pub(super) gap: u32,
    /// How many of the lines follow a gap, and the smallest of those gaps.
    gaps: (u32, u32),
    cells: Vote<Cells>,
    right_edge: Vote<u32>,
    /// None, for text.
    pub(super) formats: Formats,
    pub(super) symbols: Set,
    pub(super) symbols_after_labels: Set,
    /// The first row's number, while the rows count up from it.
    pub(super) label: Option<Label>,
    /// Lines with a wall or an end, which unlike digits do not turn up in other text.
    marked: u32,
    /// Marked lines that are faultless in some format.
    plain: u32,
    with_strays: u32,
    binary: u32,
    pub(super) with_spaces: u32,
    delimited: u32,
    pub(super) has_bars: bool,
    /// Whether the last line could be a size like `7x7`.
    pub(super) ends_with_product: bool,
    pub(super) repairs: Repairs,
}

impl Rows {
    pub(super) fn one(text: &str, line: Line, shape: &Shape, gap: u32) -> Self {
        let symbols = shape.symbols;
        let is_long_header = shape.cells.are_separated
            && (shape.is_uneven || symbols.has(b'A') || shape.has_strays)
            && numbers_columns(text);
        let is_dashes = !shape.has_bars && symbols.is_within(const { Set::of("-") });
        let is_pluses = shape.words == 1 && symbols == const { Set::of("+") };
        let is_text = line.is_code || is_long_header || is_dashes || is_pluses;
        let formats = if is_text {
            Formats::default()
        } else {
            shape.formats
        };

        let marks = formats
            .likeliest()
            .map_or(Set::default(), |it| it.legend().alphabet);
        let is_product = symbols.has(b'X')
            && !symbols.meets(const { Set::of("SG") })
            && matches!(Size::given_by(text), Some(Size::Product(..)));
        let is_marked = !is_product
            && (symbols.meets(marks.without(const { DIGITS.with(Set::of(".")) }))
                || (shape.has_bars && formats.has(Format::Lines)));
        let may_be_drawn = [Format::Hash, Format::Pacman, Format::Lines]
            .into_iter()
            .any(|it| formats.has(it));
        let right_edge = may_be_drawn.then(|| margins(text)).flatten();
        let is_padded = text.starts_with([' ', '\t']) || text.ends_with([' ', '\t']);
        Self {
            span: line.span.clone(),
            count: 1,
            gap,
            gaps: (0, u32::MAX),
            cells: Vote::one(shape.cells),
            right_edge: Vote::one(right_edge.map_or(0, |(_, right)| right)),
            formats,
            symbols,
            symbols_after_labels: shape.symbols_after_label,
            label: shape.label,
            marked: is_marked.into(),
            plain: (is_marked && !shape.has_strays && (may_be_drawn || !shape.is_uneven)).into(),
            with_strays: shape.has_strays.into(),
            binary: (!shape.is_uneven && symbols.is_within(const { Set::of("01") })).into(),
            with_spaces: (shape.words > 1).into(),
            delimited: shape.is_delimited.into(),
            has_bars: shape.has_bars,
            ends_with_product: is_product,
            repairs: line.repairs | shape.repairs | Repairs::PADDING.only_if(is_padded),
            first: line.clone(),
            last: line,
        }
    }

    /// Takes in the rows that come next.
    pub(super) fn extend(&mut self, next: &Self) {
        let shared = self.formats.shared_with(next.formats);
        if !shared.is_empty() {
            self.formats = shared;
        } else if self.is_text() || (next.count > self.count && !next.is_text()) {
            self.formats = next.formats;
        }
        self.label = self.label.zip(next.label).and_then(|(top, next)| {
            (next.number.checked_sub(self.count) == Some(top.number)).then_some(Label {
                number: top.number,
                is_certain: top.is_certain || next.is_certain,
            })
        });
        self.gaps = (self.gaps.0 + next.gaps.0, self.gaps.1.min(next.gaps.1));
        if next.gap > 0 {
            self.gaps = (self.gaps.0 + 1, self.gaps.1.min(next.gap));
        }
        self.span.end = next.span.end;
        self.last = next.last.clone();
        self.count += next.count;
        self.cells.add(next.cells);
        self.right_edge.add(next.right_edge);
        self.symbols = self.symbols.with(next.symbols);
        self.symbols_after_labels = self.symbols_after_labels.with(next.symbols_after_labels);
        self.marked += next.marked;
        self.plain += next.plain;
        self.with_strays += next.with_strays;
        self.binary += next.binary;
        self.with_spaces += next.with_spaces;
        self.delimited += next.delimited;
        self.has_bars |= next.has_bars;
        self.ends_with_product = next.ends_with_product;
        self.repairs |= next.repairs;
    }

    pub(super) fn is_text(&self) -> bool {
        self.formats.is_empty()
    }

    /// A first guess, which is good enough to tell where a maze ends.
    pub(super) fn format(&self) -> Format {
        if self.has_bars && self.formats.has(Format::Lines) && self.symbols.len() <= 2 {
            return Format::Lines;
        }
        self.formats.likeliest().unwrap_or(Format::Coin)
    }

    /// The cells of most rows.
    pub(super) fn cells(&self) -> Cells {
        self.cells.leader
    }

    /// The column where most rows end.
    pub(super) fn right_edge(&self) -> u32 {
        self.right_edge.leader
    }

    /// Whether most rows have commas, tabs or quote marks between their cells.
    pub(super) fn are_delimited(&self) -> bool {
        2 * self.delimited > self.count
    }

    /// Whether spaces may be cells, so that a row is measured in columns.
    pub(super) fn are_drawn(&self) -> bool {
        match self.format() {
            Format::Hash | Format::Pacman => !self.are_delimited(),
            format => format == Format::Lines,
        }
    }

    pub(super) fn width(&self) -> u32 {
        if self.are_drawn() {
            self.right_edge()
        } else {
            self.cells().count
        }
    }

    /// The blank lines between most rows.
    pub(super) fn spacing(&self) -> u32 {
        let (gaps, smallest) = self.gaps;
        if 2 * gaps >= self.count { smallest } else { 0 }
    }

    pub(super) fn has_gaps(&self) -> bool {
        self.gaps.0 > 0
    }

    pub(super) fn share_a_format(&self, other: &Self) -> bool {
        !self.formats.shared_with(other.formats).is_empty()
    }

    /// Whether both could be rows of one rectangle.
    pub(super) fn line_up_with(&self, other: &Self) -> bool {
        self.share_a_format(other)
            && if self.are_drawn() || other.are_drawn() {
                self.right_edge() == other.right_edge()
            } else {
                self.cells() == other.cells()
            }
    }

    pub(super) fn have_start(&self) -> bool {
        !self.is_text() && self.symbols.meets(self.format().legend().starts)
    }

    pub(super) fn have_goal(&self) -> bool {
        !self.is_text() && self.symbols.meets(self.format().legend().goals)
    }

    pub(super) fn have_an_end(&self) -> bool {
        self.have_start() || self.have_goal()
    }

    pub(super) fn have_both_ends(&self) -> bool {
        self.have_start() && self.have_goal()
    }

    pub(super) fn are_square(&self) -> bool {
        self.count >= 3 && self.count == self.width()
    }

    /// Whether some row is beyond doubt a row.
    pub(super) fn are_plain(&self) -> bool {
        self.plain > 0
    }

    /// Whether they have a wall or an end, and are not a word like `off` or `two`.
    pub(super) fn are_marked(&self) -> bool {
        let spells_words = match self.format() {
            Format::Coin | Format::Prize => false,
            Format::FrozenLake => self.count == 1 && !self.have_both_ends(),
            _ => self.symbols.is_within(LETTERS),
        };
        self.marked > 0 && !spells_words
    }

    /// Whether they are a maze, perhaps a damaged one, even in the midst of other text.
    pub(super) fn are_a_maze(&self) -> bool {
        let (width, height) = (self.width(), self.count);
        if self.is_text() {
            return false;
        }
        if self.format() == Format::Lines {
            return height >= 3 && self.has_bars && self.symbols.meets(const { Set::of("+O") });
        }
        if !self.are_marked() {
            return width >= 3 && height >= 3 && 2 * self.binary > height;
        }
        if width == 1 || height == 1 {
            // A legend may list X, S and G like this.
            let is_legend = self.symbols.is_within(LETTERS)
                && self.cells().count.max(height) <= 3
                && (width == 1 || self.cells().are_separated);
            let length = width.max(height);
            let is_sound = self.are_plain() && self.with_strays == 0 && length >= 3;
            return self.have_both_ends() && !is_legend && (is_sound || length >= 12);
        }
        let is_banner = self.symbols.len() == 1 && self.with_spaces == 0;
        !is_banner && (self.are_plain() || self.have_both_ends() || height >= 3)
    }
}
