//! Lines that are about a maze: words, sizes and column numbers.

use super::symbols::{CELL_LETTERS, Key, LETTERS, PLAIN, Set};
use super::words::Words;

/// Whether three letters in a row include two that are rare in mazes.
pub(crate) fn has_prose(text: &str, key: &Key) -> bool {
    let (mut letters, mut rare) = (0, 0);
    key.symbols(text).any(|(_, symbol)| {
        if !LETTERS.has(symbol) {
            (letters, rare) = (0, 0);
            return false;
        }
        letters += 1;
        rare += u32::from(!CELL_LETTERS.has(symbol));
        letters >= 3 && rare >= 2
    })
}

/// The size that a line may be giving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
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

    pub(crate) fn given_by(text: &str) -> Option<Self> {
        if text.len() > Self::MAX_LINE {
            return None;
        }
        let symbols: Vec<u8> = PLAIN.symbols(text).map(|(_, symbol)| symbol).collect();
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
        if crosses > usize::from(product.is_some()) && !has_prose(text, &PLAIN) {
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
    pub(crate) fn is(self, width: u32, height: u32) -> bool {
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
pub(crate) fn numbers_columns(text: &str) -> bool {
    let counts_after = |skipped: usize| {
        let mut values = Words::new(text, &PLAIN).skip(skipped).take(26).map(|word| {
            let letter = word.len == 1 && word.first.is_ascii_uppercase();
            let digits = text[word.start..word.end].trim_start_matches(char::is_alphabetic);
            let place = letter.then(|| u32::from(word.first - b'A') + 1);
            place.or(digits.parse().ok())
        });
        let first = values.next().flatten().filter(|&it| it <= 1);
        let counts_on = |last: u32, value: Option<u32>| value.filter(|&it| it == last + 1);
        first.is_some_and(|first| values.try_fold(first, counts_on) >= Some(first + 2))
    };
    let corner = Words::new(text, &PLAIN).next().unwrap_or_default().symbols;
    counts_after(0) || (!corner.is_within(const { Set::of("0123456789SG") }) && counts_after(1))
}

/// Whether a row begins as the column numbers that people type over a maze do.
pub(crate) fn begins_like_a_ruler(row: &[u8]) -> bool {
    let mut cells = row.iter().take_while(|it| it.is_ascii_alphanumeric());
    (row.starts_with(b"01234") || row.starts_with(b"12345")) && cells.all(u8::is_ascii_digit)
}

/// Whether a line that would fit as a row may number the columns.
pub(crate) fn is_ruler(text: &str) -> bool {
    numbers_columns(text) || begins_like_a_ruler(text.trim_ascii().as_bytes())
}
