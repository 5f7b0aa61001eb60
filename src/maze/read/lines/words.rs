//! Splits a line at its separators.

use super::repairs::Repairs;
use super::symbols::{Key, QUOTE, Set, Symbols};

#[inline]
fn is_separator(symbol: u8) -> bool {
    matches!(symbol, b' ' | b'\t' | b',' | b';' | b'|')
}

/// Symbols between separators, without the quote marks around them. It is one cell of a separated
/// row, or the whole of a compact one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Word {
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) len: u32,
    pub(crate) first: u8,
    pub(crate) symbols: Set,
    /// Whether two commas or tabs in a row lie between this word and the one before.
    pub(crate) follows_empty_cell: bool,
    /// Whether more than spaces part it from the word before.
    pub(crate) is_delimited: bool,
}

/// The words of a line.
#[derive(Clone)]
pub(crate) struct Words<'a> {
    text: &'a str,
    symbols: Symbols<'a>,
    /// The separator that ended the last word.
    pending: Option<u8>,
    is_first: bool,
    pub(crate) has_bars: bool,
}

impl<'a> Words<'a> {
    pub(crate) fn new(text: &'a str, key: &'a Key) -> Self {
        Self {
            text,
            symbols: key.symbols(text),
            pending: None,
            is_first: true,
            has_bars: false,
        }
    }

    pub(crate) fn repairs(&self) -> Repairs {
        self.symbols.repairs
    }

    #[inline]
    fn next_as_written(&mut self) -> Option<Word> {
        let (mut delimiters, mut tabs, mut is_quoted) = (0_u32, 0_u32, false);
        let mut pending = self.pending.take().map(|separator| (0, separator));
        let (start, first) = loop {
            let (at, symbol) = pending.take().or_else(|| self.symbols.next())?;
            match symbol {
                b' ' if is_quoted
                    && self.symbols.clone().next().is_some_and(|it| it.1 == QUOTE) =>
                {
                    break (at, symbol);
                }
                b' ' | QUOTE => {}
                b'\t' => tabs += 1,
                b',' | b';' | b'|' => delimiters += 1,
                _ => break (at, symbol),
            }
            self.has_bars |= symbol == b'|';
            is_quoted = symbol == QUOTE && !is_quoted;
        };
        let delimiters = if delimiters > 0 { delimiters } else { tabs };
        let mut word = Word {
            start,
            end: self.symbols.offset(),
            len: 1,
            first,
            symbols: Set::only(first),
            follows_empty_cell: delimiters > 1 && !self.is_first,
            is_delimited: (delimiters > 0 || is_quoted) && !self.is_first,
        };
        let mut quotes = 0;
        while let Some((_, symbol)) = self.symbols.next() {
            if is_separator(symbol) {
                self.pending = Some(symbol);
                break;
            } else if symbol == QUOTE {
                quotes += 1;
                continue;
            } else if quotes > 0 {
                word.symbols = word.symbols.with(Set::only(QUOTE));
                word.len += std::mem::take(&mut quotes);
            }
            word.symbols = word.symbols.with(Set::only(symbol));
            word.len += 1;
            word.end = self.symbols.offset();
        }
        if is_quoted || quotes > 0 {
            self.symbols.repairs |= Repairs::QUOTES;
        }
        Some(word)
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    #[inline]
    fn next(&mut self) -> Option<Word> {
        let mut word = self.next_as_written()?;
        // Alone on its line, `1.0` is a row with a stray dot.
        if word.symbols.meets(const { Set::of(".+") })
            && is_whole_decimal(&self.text[word.start..word.end])
            && (!self.is_first || self.clone().next_as_written().is_some())
        {
            (word.len, word.symbols) = (1, Set::only(word.first));
            self.symbols.repairs |= Repairs::DECIMALS;
        }
        self.is_first = false;
        Some(word)
    }
}

/// Whether `word` is one digit as NumPy or a spreadsheet prints it: `1.`, `1.0`, `1E+00`.
fn is_whole_decimal(word: &str) -> bool {
    let word = word
        .strip_suffix("+00")
        .map_or(word, |it| it.trim_end_matches(['e', 'E']));
    match word.as_bytes() {
        [b'0'..=b'9'] => true,
        [b'0'..=b'9', b'.', zeros @ ..] => zeros.iter().all(|&it| it == b'0'),
        _ => false,
    }
}
