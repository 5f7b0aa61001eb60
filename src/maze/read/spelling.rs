//! The alphabets of the formats, and which of them some rows are written in.

use std::collections::BTreeMap;

use super::formats::Format;
use super::formats::rows::Rows;
use super::formats::spec::most;
use super::legend::Role;
use super::lines::alphabet::Alphabet;
use super::lines::sheet::Spelling;
use super::lines::symbols::{ANY_FLOOR, ANY_GOAL, ANY_START, ANY_WALL, DIGITS, PLAIN, Set};
use crate::words::Choice;

/// The formats that have an alphabet, the likeliest first.
fn formats() -> Vec<Format> {
    let mut formats = Format::ALL.to_vec();
    formats.retain(|it| it.spec().alphabet.is_some());
    formats.sort_by_key(|it| it.spec().alphabet.map(|it| it.rank));
    formats
}

pub(super) fn alphabets() -> Vec<Alphabet> {
    let alphabet = |format: Format| format.spec().alphabet;
    formats().into_iter().filter_map(alphabet).collect()
}

/// The alphabets with that of `format` first, and a key that gives `roles` to their characters.
pub(super) fn spelling(format: Option<Format>, roles: &BTreeMap<char, Role>) -> Spelling {
    let mut alphabets = match format {
        Some(Format::Custom) => vec![Alphabet::new(0, [""; 4])],
        _ => alphabets(),
    };
    alphabets.splice(..0, format.and_then(|it| it.spec().alphabet));
    let (first, mut key) = (&mut alphabets[0], PLAIN.clone());
    for (&character, &role) in roles {
        let (symbol, set) = match role {
            Role::Wall => (ANY_WALL, &mut first.walls),
            Role::Floor => (ANY_FLOOR, &mut first.floors),
            Role::Start => (ANY_START, &mut first.starts),
            Role::Goal => (ANY_GOAL, &mut first.goals),
        };
        match character {
            // A space stays one, as it may also indent or separate.
            ' ' => *set = set.with(Set::only(b' ')),
            // A coin that is said to be floor keeps its value.
            '0'..='9' if role == Role::Floor && set.has(b'9') => {}
            _ => key.set(character, symbol),
        }
    }
    Spelling {
        key,
        alphabets,
        is_verbatim: false,
    }
}

/// The format that explains all the symbols of `rows`, or else the most.
pub(super) fn recognise(rows: &Rows, is_swapped: bool) -> Format {
    let mut counts = [0; 64];
    let mut symbols = Set::default();
    let alphabets = alphabets();
    for line in rows.lines {
        symbols = symbols.with(line.symbols);
    }
    // Counting is slow, and only needed to leave out row numbers or to weigh strays.
    if rows.is_numbered || !alphabets.iter().any(|it| it.fits(symbols)) {
        for line in rows.lines {
            counts = line.count_symbols(rows.sheet.key, rows.is_numbered.into(), counts);
        }
        symbols = Set::counted(&counts);
    }
    let fitting = alphabets.iter().position(|it| it.fits(symbols));
    let at = fitting.unwrap_or_else(|| Alphabet::explaining_most(&alphabets, symbols, &counts));
    // A coin maze has all the symbols of a matrix.
    let is_binary = symbols.meets(DIGITS) && !symbols.meets(Set::of("X23456789"));
    let is_separated = most(rows.lines, |it| it.cells).are_separated;
    let is_matrix = is_separated || is_swapped || !symbols.meets(Set::of("SG"));
    match formats()[at] {
        Format::Coin if is_binary && is_matrix => Format::Matrix,
        format => format,
    }
}
