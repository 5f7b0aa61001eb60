//! What one line looks like, without regard to the lines around it.

use super::alphabet::Alphabet;
use super::numbers::{Size, has_prose, numbers_columns};
use super::repairs::Repairs;
use super::symbols::{CELL_LETTERS, DIGITS, Key, LETTERS, Set};
use super::words::{Word, Words};

/// More lines than the foot of one page and the head of the next have.
pub(crate) const MAX_PAGE_BREAK: usize = 12;

/// How many cells a row has, and whether separators stand between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells {
    pub(crate) count: u32,
    pub(crate) are_separated: bool,
}

/// A line that is not blank. A list from a program gives one for each of its rows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Line<'a> {
    pub(crate) text: &'a str,
    pub(crate) offset: usize,
    /// The lines of the file, from 1, on which it begins and ends.
    pub(crate) number: u32,
    pub(crate) last_number: u32,
    /// The blank lines above it, and the columns of the narrowest.
    pub(crate) gap: u32,
    pub(crate) gap_width: u32,
    /// Code around a maze, such as `maze =`.
    pub(crate) is_code: bool,
    /// The user says that it is a row.
    pub(crate) is_included: bool,

    pub(crate) words: u32,
    pub(crate) cells: Cells,
    /// The columns, from 0, where its ink begins and ends.
    pub(crate) left: u32,
    pub(crate) right: u32,
    /// In columns, with its trailing spaces.
    pub(crate) length: u32,
    pub(crate) symbols: Set,
    /// The number in front of it, and whether that cannot be a cell, like `12` or `3:`.
    pub(crate) label: Option<u32>,
    pub(crate) is_label_certain: bool,
    /// Its symbols in the alphabet that explains most, and at least half, of it. Text has none.
    pub(crate) known: Set,
    /// It has a wall or an end, which unlike digits do not turn up in other text.
    pub(crate) is_marked: bool,
    /// It could be a size like `7x7`.
    pub(crate) is_product: bool,
    /// No alphabet has all of its symbols.
    pub(crate) has_strays: bool,
    /// Its words are neither one compact row nor single cells.
    pub(crate) is_uneven: bool,
    pub(crate) is_prose: bool,
    pub(crate) is_delimited: bool,
    pub(crate) has_bars: bool,
    pub(crate) repairs: Repairs,
}

impl<'a> Line<'a> {
    /// Measures `text`, unless it is blank.
    pub(super) fn of(text: &'a str, key: &Key, alphabets: &[Alphabet]) -> Option<Self> {
        let mut words = Words::new(text, key);
        let first = words.next().unwrap_or_default();
        let mut line = Self {
            text,
            words: first.len.min(1),
            ..Self::default()
        };
        let mut len = 0;
        for word in &mut words {
            line.words += 1;
            len += word.len;
            line.symbols = line.symbols.with(word.symbols);
            line.is_delimited |= word.is_delimited;
        }
        if line.words == 0 && !words.has_bars {
            return None;
        }
        let is_padded = text.starts_with([' ', '\t']) || text.ends_with([' ', '\t']);
        line.has_bars = words.has_bars;
        line.repairs = words.repairs() | Repairs::PADDING.only_if(is_padded);
        line.measure_columns(key);

        line.label = (line.words > 1).then(|| label(text, &first)).flatten();
        let labels_compact_row = line.label.is_some() && line.words == 2 && len >= 3;
        line.is_label_certain = labels_compact_row || (line.label.is_some() && first.len > 1);
        if !line.is_label_certain {
            len += first.len;
            line.symbols = line.symbols.with(first.symbols);
        } else if !labels_compact_row {
            len += 1;
        }
        line.is_uneven = line.words > 1 && !labels_compact_row && len != line.words;
        // Short words are cells with too many digits; long ones are a row with a stray separator.
        let are_short = len / 3 < line.words && (line.words >= 3 || line.symbols.is_within(DIGITS));
        let are_separated = line.words > 1 && !labels_compact_row && (!line.is_uneven || are_short);
        let count = if are_separated { line.words } else { len };
        line.cells = Cells {
            count,
            are_separated,
        };
        line.compare(key, alphabets);
        Some(line)
    }

    fn measure_columns(&mut self, key: &Key) {
        for (_, symbol) in key.symbols(self.text) {
            self.length += 1;
            if !symbol.is_ascii_whitespace() {
                self.right = self.length;
            } else if self.right == 0 {
                self.left = self.length;
            }
        }
    }

    /// Finds how much of it the alphabets explain.
    fn compare(&mut self, key: &Key, alphabets: &[Alphabet]) {
        let (text, symbols) = (self.text, self.symbols);
        let mut alphabet = alphabets.iter().find(|it| it.fits(symbols));
        self.has_strays = alphabet.is_none();
        let has_rare_letters = !symbols
            .without(CELL_LETTERS)
            .is_within(symbols.without(LETTERS));
        self.is_prose = self.has_strays && has_rare_letters && has_prose(text, key);
        if self.has_strays && !self.is_prose {
            let counts = self.count_symbols(key, 0, [0; 64]);
            let best = &alphabets[Alphabet::explaining_most(alphabets, symbols, &counts)];
            let is_half = 2 * best.explains(symbols).total(&counts) >= symbols.total(&counts);
            alphabet = is_half.then_some(best);
        }
        self.is_product = text.len() <= "8192 × 8192:".len()
            && !symbols.meets(const { Set::of("SG") })
            && matches!(Size::given_by(text), Some(Size::Product(..=8192, ..=8192)));
        let is_header = self.cells.are_separated
            && (self.is_uneven || symbols.has(b'A') || self.has_strays)
            && numbers_columns(text);
        let Some(alphabet) = alphabet.filter(|_| !is_header) else {
            return;
        };
        self.known = alphabet.explains(symbols);
        self.is_marked = !self.is_product
            && !self.is_two_numbers()
            && !self.known.is_within(DIGITS.with(Set::of(".")));
    }

    /// Adds its symbols to `counts`, leaving out its first `skipped` words.
    pub(crate) fn count_symbols(
        &self,
        key: &Key,
        skipped: usize,
        mut counts: [u32; 64],
    ) -> [u32; 64] {
        for word in Words::new(self.text, key).skip(skipped) {
            let symbols = key.symbols(&self.text[word.start..word.end]);
            symbols
                .take(word.len as usize)
                .for_each(|(_, it)| counts[Set::index(it)] += 1);
        }
        counts
    }

    /// Such as `11 11`, even where a key makes walls of its digits.
    pub(crate) fn is_two_numbers(&self) -> bool {
        self.words == 2
            && self.text.len() <= "8192, 8192".len()
            && self
                .text
                .bytes()
                .all(|it| it.is_ascii_digit() || b" ,;\t".contains(&it))
    }

    /// From its first ink to its last.
    pub(crate) fn columns(&self) -> u32 {
        self.right - self.left
    }

    pub(crate) fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    pub(crate) fn is_text(&self) -> bool {
        self.is_code || self.known.len() == 0
    }

    /// Whether it is a line across the page or a table, such as `=====` or `|:--|:--|`.
    pub(crate) fn is_rule(&self) -> bool {
        self.symbols.is_within(const { Set::of("-=_*#+.%/\\<>:^") })
    }
}

fn label(text: &str, word: &Word) -> Option<u32> {
    let written = &text[word.start..word.end];
    let digits = written.strip_suffix([':', '.', ')']).unwrap_or(written);
    digits
        .starts_with(|it: char| it.is_ascii_digit())
        .then(|| digits.parse().ok())?
}
