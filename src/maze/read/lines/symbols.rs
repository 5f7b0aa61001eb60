//! Characters to symbols.
//!
//! A symbol is a byte from space to `_`, or a tab or `|`. Every spelling of a cell, separator or
//! quote mark folds to one of them.

use std::collections::BTreeMap;
use std::str::CharIndices;

use super::repairs::Repairs;

/// Stands for any quote mark.
pub(crate) const QUOTE: u8 = b'"';
/// Stands for a letter of another script.
const OTHER_LETTER: u8 = b'Z';
/// Stands for anything else that no format uses.
const OTHER: u8 = b'?';

/// Stand for characters that a [`Key`] gives a role. Nothing else folds to them.
pub(crate) const ANY_WALL: u8 = b'&';
pub(crate) const ANY_FLOOR: u8 = b'!';
pub(crate) const ANY_START: u8 = b'\'';
pub(crate) const ANY_GOAL: u8 = b'$';
/// Stands where markup was blanked out. Decoded text has none of its own.
pub(crate) const BLANKED: u8 = 0;

/// The letters that are common in rows, and so are no sign of a word.
pub(crate) const CELL_LETTERS: Set = Set::of("XSGFHO");
pub(crate) const DIGITS: Set = Set::of("0123456789");
pub(crate) const LETTERS: Set = Set::of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

/// A set of the symbols from space to `_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Set(u64);

impl Set {
    pub(crate) const fn of(symbols: &str) -> Self {
        let (mut set, mut rest) = (Self(0), symbols.as_bytes());
        while let [symbol, tail @ ..] = rest {
            (set, rest) = (set.with(Self::only(*symbol)), tail);
        }
        set
    }

    #[inline]
    pub(crate) const fn only(symbol: u8) -> Self {
        Self(1 << Self::index(symbol))
    }

    /// A number below 64. A tab and `|` share theirs with `)` and `\`, which no format uses.
    #[inline]
    pub(crate) const fn index(symbol: u8) -> usize {
        match symbol {
            b'|' => (b'\\' - b' ') as usize,
            b'\t' => (b')' - b' ') as usize,
            _ => symbol.wrapping_sub(b' ') as usize % 64,
        }
    }

    pub(crate) const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(crate) fn has(self, symbol: u8) -> bool {
        self.meets(Self::only(symbol))
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The symbols that were counted at least once.
    pub(crate) fn counted(counts: &[u32; 64]) -> Self {
        let bit = |index: usize| u64::from(counts[index] > 0) << index;
        Self((0..64).map(bit).sum())
    }

    /// How many of some counted symbols are in the set.
    pub(crate) fn total(self, counts: &[u32; 64]) -> u32 {
        let members = (0..64).filter(|index| self.0 >> index & 1 == 1);
        members.map(|index| counts[index]).sum()
    }
}

/// The symbol that a character spells, if any, and the repair that this takes.
type Folded = (Option<u8>, Repairs);

/// How characters fold: as usual, but for those that were given a symbol of their own.
#[derive(Clone)]
pub(crate) struct Key {
    /// A table, because branching on each cell of a maze is mispredicted half of the time.
    ascii: [Folded; 128],
    others: BTreeMap<char, u8>,
}

pub(crate) static PLAIN: Key = {
    let (mut ascii, mut byte) = ([(None, Repairs::NONE); 128], 0);
    while byte < 128 {
        ascii[byte as usize] = fold_ascii(byte);
        byte += 1;
    }
    let others = BTreeMap::new();
    Key { ascii, others }
};

impl Key {
    pub(crate) fn set(&mut self, character: char, symbol: u8) {
        match self.ascii.get_mut(character as usize) {
            Some(folded) => *folded = (Some(symbol), Repairs::NONE),
            None => drop(self.others.insert(character, symbol)),
        }
    }

    #[inline]
    pub(crate) fn fold(&self, character: char) -> Folded {
        if let Some(&folded) = self.ascii.get(character as usize) {
            return folded;
        }
        let own = self.others.get(&character);
        own.map_or_else(
            || fold_beyond_ascii(character),
            |&it| (Some(it), Repairs::NONE),
        )
    }

    pub(crate) fn symbols<'a>(&'a self, text: &'a str) -> Symbols<'a> {
        Symbols {
            key: self,
            glyphs: Glyphs::new(text),
            repairs: Repairs::NONE,
        }
    }
}

/// The usual symbol of a character, if any.
pub(crate) fn fold(character: char) -> Option<u8> {
    PLAIN.fold(character).0
}

const fn fold_ascii(byte: u8) -> Folded {
    let symbol = match byte {
        BLANKED => return (None, Repairs::NONE),
        b'$' => return (None, Repairs::DOLLARS),
        b'!' | b'&' => OTHER,
        b'\'' | b'`' => QUOTE,
        b' '..=b'_' | b'\t' | b'|' => byte,
        b'a'..=b'z' => return (Some(byte.to_ascii_uppercase()), Repairs::LOWER_CASE),
        b'\n' => b' ',
        b'~' => b'=',
        _ => OTHER,
    };
    (Some(symbol), Repairs::NONE)
}

fn fold_beyond_ascii(character: char) -> Folded {
    let code = u32::from(character);
    let look_alike = match character {
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{20e3}'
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
        '┌'..='╋' | '╒'..='╰' | '╴'..='╿' => b'+',
        // Full-width forms, then the mathematical letters and digits that typeset formulas leave.
        '！'..='～' => fold(char::from((code - 0xfee0) as u8)).unwrap_or(OTHER),
        '\u{1d400}'..='\u{1d6a3}' => b'A' + ((code - 0x1d400) % 26) as u8,
        '\u{1d7ce}'..='\u{1d7ff}' => b'0' + ((code - 0x1d7ce) % 10) as u8,
        'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => return (Some(OTHER_LETTER), Repairs::NONE),
        _ => return (Some(OTHER), Repairs::NONE),
    };
    (Some(look_alike), Repairs::LOOK_ALIKES)
}

/// The characters of `text` that could be cells.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> {
    let characters = Glyphs::new(text).map(|(_, character)| character);
    characters.filter(|&it| it == '$' || fold(it).is_some())
}

/// The characters of some text with their offsets. An emoji of several counts as its first.
#[derive(Clone)]
struct Glyphs<'a>(CharIndices<'a>);

impl<'a> Glyphs<'a> {
    fn new(text: &'a str) -> Self {
        Self(text.char_indices())
    }

    /// Passes what belongs to `first`: a flag's second half, a skin tone, whatever is joined on.
    #[cold]
    fn finish_emoji(&mut self, first: char) {
        let is_flag = |it| matches!(it, '\u{1f1e6}'..='\u{1f1ff}');
        let mut is_open = is_flag(first);
        while let Some(next) = self.0.as_str().chars().next() {
            let modifies = matches!(next, '\u{fe0f}' | '\u{200d}' | '\u{1f3fb}'..='\u{1f3ff}');
            if !(modifies || (is_open && next >= FIRST_PICTURE)) {
                return;
            }
            is_open = next == '\u{200d}';
            self.0.next();
        }
    }
}

/// The arrows, which are the first characters that emoji are made of.
const FIRST_PICTURE: char = '\u{2190}';

impl Iterator for Glyphs<'_> {
    type Item = (usize, char);

    #[inline]
    fn next(&mut self) -> Option<(usize, char)> {
        let (at, character) = self.0.next()?;
        if character >= FIRST_PICTURE {
            self.finish_emoji(character);
        }
        Some((at, character))
    }
}

/// The symbols of some text, each with the offset of its character.
#[derive(Clone)]
pub(crate) struct Symbols<'a> {
    key: &'a Key,
    glyphs: Glyphs<'a>,
    pub(crate) repairs: Repairs,
}

impl Symbols<'_> {
    /// Where the next character begins.
    pub(crate) fn offset(&self) -> usize {
        self.glyphs.0.offset()
    }
}

impl Iterator for Symbols<'_> {
    type Item = (usize, u8);

    #[inline]
    fn next(&mut self) -> Option<(usize, u8)> {
        loop {
            let (at, character) = self.glyphs.next()?;
            let (symbol, repair) = self.key.fold(character);
            self.repairs |= repair;
            if let Some(symbol) = symbol {
                return Some((at, symbol));
            }
        }
    }
}
