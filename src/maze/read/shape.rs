//! What one line looks like, without regard to the lines around it.

use super::format::Formats;
use super::notes::Repairs;
use super::symbols::{DIGITS, LETTERS, Set, Symbols};
use super::words::{Word, Words};

/// How many cells a row has, and whether separators stand between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells {
    pub(super) count: u32,
    pub(super) are_separated: bool,
}

/// A number in front of a row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub(super) number: u32,
    /// Whether it cannot be a cell, like `12`, `3:` or the `3` in `3 S1XG`.
    pub(super) is_certain: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    pub(super) words: u32,
    pub(super) cells: Cells,
    pub(super) symbols: Set,
    pub(super) symbols_after_label: Set,
    pub(super) label: Option<Label>,
    /// The formats that have all of its symbols or, failing that, half of them.
    pub(super) formats: Formats,
    /// No one format has all of its symbols.
    pub(super) has_strays: bool,
    /// Its words are neither one compact row nor single cells.
    pub(super) is_uneven: bool,
    pub(super) is_prose: bool,
    pub(super) is_delimited: bool,
    pub(super) has_bars: bool,
    pub(super) repairs: Repairs,
}

impl Shape {
    pub(super) fn of(text: &str) -> Self {
        let mut words = Words::new(text);
        let mut shape = Self::default();
        let first = words.next().unwrap_or_default();
        let mut rest_len = 0;
        shape.words = first.len.min(1);
        for word in &mut words {
            shape.words += 1;
            rest_len += word.len;
            shape.symbols_after_label = shape.symbols_after_label.with(word.symbols);
            shape.is_delimited |= word.is_delimited;
        }
        shape.has_bars = words.has_bars;
        shape.repairs = words.repairs();
        if shape.is_blank() {
            return shape;
        }

        let number = (shape.words > 1).then(|| label(text, &first)).flatten();
        let labels_compact_row = number.is_some() && shape.words == 2 && rest_len >= 3;
        shape.label = number.map(|number| Label {
            number,
            is_certain: labels_compact_row || first.end - first.start > 1 && first.len > 1,
        });
        let (first_len, first_symbols) = match number {
            _ if labels_compact_row => (0, Set::default()),
            Some(_) if first.len > 1 => (1, Set::default()),
            _ => (first.len, first.symbols),
        };
        let len = first_len + rest_len;
        let is_even = shape.words <= 1 || labels_compact_row || len == shape.words;
        let symbols = first_symbols.with(shape.symbols_after_label);
        // Short words are cells with too many digits; long ones are a row with a stray separator.
        let are_short = len / 3 < shape.words && (shape.words >= 3 || symbols.is_within(DIGITS));
        let are_separated = shape.words > 1 && !labels_compact_row && (is_even || are_short);
        shape.cells = Cells {
            count: if are_separated { shape.words } else { len },
            are_separated,
        };
        shape.is_uneven = !is_even;
        shape.symbols = symbols;

        shape.formats = Formats::such_that(|alphabet| shape.symbols.is_within(alphabet));
        if shape.formats.is_empty() {
            shape.has_strays = true;
            shape.is_prose = has_prose(text);
            if !shape.is_prose {
                let counts = count_symbols(text, 0, [0; 64]);
                let all: u32 = counts.iter().sum();
                shape.formats = Formats::such_that(|alphabet| 2 * alphabet.total(&counts) >= all);
            }
        }
        shape
    }

    pub(super) fn is_blank(&self) -> bool {
        self.words == 0 && !self.has_bars
    }

    /// Whether it is a line across the page or a table, such as `=====` or `|:--|:--|`.
    pub(super) fn is_rule(&self) -> bool {
        self.symbols.is_within(const { Set::of("-=_*#+.%/\\<>:^") })
    }

    /// Whether it could lie between the rows of a table, such as `+---+---+`.
    pub(super) fn is_table_rule(&self) -> bool {
        let is_unbroken = self.has_bars || self.words == 1;
        self.is_rule() && is_unbroken && self.symbols.meets(const { Set::of("-=") })
    }
}

fn label(text: &str, word: &Word) -> Option<u32> {
    let written = &text[word.start..word.end];
    let digits = written.strip_suffix([':', '.', ')']).unwrap_or(written);
    word.first.is_ascii_digit().then(|| digits.parse().ok())?
}

/// Adds the symbols of a line to `counts`, leaving out its first `skipped` words.
pub(super) fn count_symbols(text: &str, skipped: usize, mut counts: [u32; 64]) -> [u32; 64] {
    for word in Words::new(text).skip(skipped) {
        let symbols = Symbols::new(&text[word.start..word.end]).take(word.len as usize);
        symbols.for_each(|(_, symbol)| counts[Set::index(symbol)] += 1);
    }
    counts
}

/// Whether three letters in a row include two that are rare in mazes.
fn has_prose(text: &str) -> bool {
    let (mut letters, mut rare) = (0, 0);
    Symbols::new(text).any(|(_, symbol)| {
        if !LETTERS.has(symbol) {
            (letters, rare) = (0, 0);
            return false;
        }
        letters += 1;
        rare += u32::from(!b"XSGFHO".contains(&symbol));
        letters >= 3 && rare >= 2
    })
}

/// The size that a line may be giving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    /// `11`
    Side(u32),
    /// `11 11`, `Rows: 11, columns: 11`
    Pair(u32, u32),
    /// `11x11`, `Maze 2 (11 x 11)`
    Product(u32, u32),
}

impl Size {
    /// The longest line that is searched for a size.
    const MAX_LINE: usize = 80;

    pub(super) fn given_by(text: &str) -> Option<Self> {
        if text.len() > Self::MAX_LINE {
            return None;
        }
        let symbols: Vec<u8> = Symbols::new(text).map(|(_, symbol)| symbol).collect();
        let parts: Vec<&[u8]> = symbols
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
            .collect();
        let number = |part: &[u8]| {
            str::from_utf8(part)
                .ok()?
                .parse()
                .ok()
                .filter(|_| part[0] != b'0')
        };
        let numbers = || parts.iter().filter(|part| part[0].is_ascii_digit());
        let product = parts.windows(3).find_map(|three| {
            let is_sign = matches!(three[1], b"X" | b" X " | b"*" | b" * ");
            Some(Self::Product(number(three[0])?, number(three[2])?)).filter(|_| is_sign)
        });
        // Among nothing but cells, a third number or a spare X makes it a row.
        let crosses = symbols.iter().filter(|&&it| it == b'X').count();
        let has_other_symbols = symbols.iter().any(|it| !b"0123456789X ,;\t".contains(it));
        if crosses > usize::from(product.is_some()) && !has_prose(text) {
            return None;
        }
        let mut sides = numbers().map(|part| number(part));
        match numbers().count() {
            1 => Some(Self::Side(sides.next()??)),
            2 if product.is_none() => Some(Self::Pair(sides.next()??, sides.next()??)),
            count => product.filter(|_| count == 2 || (count == 3 && has_other_symbols)),
        }
    }

    /// Whether it gives both sides of this size, in either order.
    pub(super) fn is(self, width: u32, height: u32) -> bool {
        match self {
            Self::Side(side) => (side, side) == (width, height),
            Self::Pair(a, b) | Self::Product(a, b) => {
                (a, b) == (width, height) || (b, a) == (width, height)
            }
        }
    }
}

/// Whether a line's words count up from 0, 1, A or c1, as over the columns of a spreadsheet.
/// One word may come first, over the row numbers.
pub(super) fn numbers_columns(text: &str) -> bool {
    let counts_after = |skipped: usize| {
        let values = Words::new(text).skip(skipped).take(26).map(|word| {
            let letter = word.len == 1 && word.first.is_ascii_uppercase();
            let place = letter.then(|| u32::from(word.first - b'A') + 1);
            let name = &text[word.start..word.end];
            place.or_else(|| {
                name.trim_start_matches(|it: char| it.is_ascii_alphabetic())
                    .parse()
                    .ok()
            })
        });
        let mut expected = None;
        let mut count = 0;
        for value in values {
            match (value, expected) {
                (Some(value @ (0 | 1)), None) => expected = Some(value + 1),
                (Some(value), Some(next)) if value == next => expected = Some(value + 1),
                _ => return false,
            }
            count += 1;
        }
        count >= 3
    };
    let corner = Words::new(text).next().unwrap_or_default().symbols;
    counts_after(0) || (!corner.is_within(const { Set::of("0123456789SG") }) && counts_after(1))
}
