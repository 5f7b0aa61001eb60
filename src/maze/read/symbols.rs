//! Characters to symbols.
//!
//! A symbol is a byte from space to `_`, or a tab or `|`. Every spelling of a cell, separator or
//! quote mark folds to one of them.

use super::notes::Repairs;

/// Stands for any quote mark.
pub(super) const QUOTE: u8 = b'"';
/// Stands for a letter of another script.
const OTHER_LETTER: u8 = b'Z';
/// Stands for anything else that no format uses.
const OTHER: u8 = b'?';

pub(super) const DIGITS: Set = Set::of("0123456789");
pub(super) const LETTERS: Set = Set::of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

/// A set of the symbols from space to `_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Set(u64);

impl Set {
    pub(super) const fn of(symbols: &str) -> Self {
        let (mut set, mut rest) = (Self(0), symbols.as_bytes());
        while let [symbol, tail @ ..] = rest {
            (set, rest) = (set.with(Self::only(*symbol)), tail);
        }
        set
    }

    #[inline]
    pub(super) const fn only(symbol: u8) -> Self {
        Self(1 << Self::index(symbol))
    }

    /// A number below 64. A tab and `|` share theirs with `)` and `\`, which no format uses.
    #[inline]
    pub(super) const fn index(symbol: u8) -> usize {
        match symbol {
            b'|' => (b'\\' - b' ') as usize,
            b'\t' => (b')' - b' ') as usize,
            _ => symbol.wrapping_sub(b' ') as usize % 64,
        }
    }

    pub(super) const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) const fn others(self) -> Self {
        Self(!self.0)
    }

    #[inline]
    pub(super) fn has(self, symbol: u8) -> bool {
        self.meets(Self::only(symbol))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn is_within(self, other: Self) -> bool {
        !self.meets(other.others())
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// How many of some counted symbols are in the set.
    pub(super) fn total(self, counts: &[u32; 64]) -> u32 {
        let (mut rest, mut total) = (self.0, 0);
        while rest != 0 {
            total += counts[rest.trailing_zeros() as usize];
            rest &= rest - 1;
        }
        total
    }
}

/// The symbol that a character spells, if any, and the repair that this takes.
#[inline]
pub(super) fn fold(character: char) -> (Option<u8>, Repairs) {
    // A table, because branching on each cell of a maze is mispredicted half of the time.
    static ASCII: [(Option<u8>, Repairs); 128] = {
        let (mut table, mut byte) = ([(None, Repairs::NONE); 128], 0);
        while byte < 128 {
            table[byte as usize] = fold_ascii(byte);
            byte += 1;
        }
        table
    };
    match ASCII.get(character as usize) {
        Some(&folded) => folded,
        None => fold_beyond_ascii(character),
    }
}

const fn fold_ascii(byte: u8) -> (Option<u8>, Repairs) {
    let symbol = match byte {
        b'$' => return (None, Repairs::DOLLARS),
        b'\'' | b'`' => QUOTE,
        b' '..=b'_' | b'\t' | b'|' => byte,
        b'a'..=b'z' => return (Some(byte.to_ascii_uppercase()), Repairs::LOWER_CASE),
        b'\n' => b' ',
        b'~' => b'=',
        _ => OTHER,
    };
    (Some(symbol), Repairs::NONE)
}

fn fold_beyond_ascii(character: char) -> (Option<u8>, Repairs) {
    let code = u32::from(character);
    let look_alike = match character {
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' => return (None, Repairs::INVISIBLE),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
            return (Some(b' '), Repairs::INVISIBLE);
        }
        '‘'..='‟' | '«' | '»' => return (Some(QUOTE), Repairs::NONE),
        'Х' | 'х' | 'Χ' | 'χ' | '×' | '✕' | '✖' | '✗' | '⨯' | 'Ⅹ' | 'ⅹ' => b'X',
        'Ѕ' | 'ѕ' => b'S',
        'Ԍ' | 'ԍ' | 'ɡ' | 'ɢ' => b'G',
        'А' | 'а' | 'Α' => b'A',
        'В' | 'Β' => b'B',
        'Е' | 'е' | 'Ε' => b'E',
        'Н' | 'Η' => b'H',
        'О' | 'о' | 'Ο' | 'ο' => b'O',
        'Р' | 'р' | 'Ρ' => b'P',
        'Т' | 'Τ' => b'T',
        '█' | '■' => b'#',
        '‐'..='―' | '−' | '─' | '━' | '═' => b'-',
        '│' | '┃' | '║' => b'|',
        '┌'..='╋' | '╒'..='╬' => b'+',
        // Full-width forms, then the mathematical letters and digits that typeset formulas leave.
        '！'..='～' => fold(char::from((code - 0xfee0) as u8)).0.unwrap_or(OTHER),
        '\u{1d400}'..='\u{1d6a3}' => b'A' + ((code - 0x1d400) % 26) as u8,
        '\u{1d7ce}'..='\u{1d7ff}' => b'0' + ((code - 0x1d7ce) % 10) as u8,
        'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => return (Some(OTHER_LETTER), Repairs::NONE),
        _ => return (Some(OTHER), Repairs::NONE),
    };
    (Some(look_alike), Repairs::LOOK_ALIKES)
}

/// The symbols of some text, each with the offset of its character.
#[derive(Clone)]
pub(super) struct Symbols<'a> {
    characters: std::str::CharIndices<'a>,
    pub(super) repairs: Repairs,
}

impl<'a> Symbols<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            characters: text.char_indices(),
            repairs: Repairs::NONE,
        }
    }

    /// Where the next character begins.
    pub(super) fn offset(&self) -> usize {
        self.characters.offset()
    }
}

impl Iterator for Symbols<'_> {
    type Item = (usize, u8);

    #[inline]
    fn next(&mut self) -> Option<(usize, u8)> {
        loop {
            let (at, character) = self.characters.next()?;
            let (symbol, repair) = fold(character);
            self.repairs |= repair;
            if let Some(symbol) = symbol {
                return Some((at, symbol));
            }
        }
    }
}

/// The columns, from 0, where what is drawn on a line begins and ends.
pub(super) fn margins(text: &str) -> Option<(u32, u32)> {
    let columns = (0..).zip(Symbols::new(text));
    let mut inked = columns.filter(|(_, (_, symbol))| !matches!(symbol, b' ' | b'\t'));
    let (first, _) = inked.next()?;
    Some((first, inked.last().map_or(first, |(last, _)| last) + 1))
}
