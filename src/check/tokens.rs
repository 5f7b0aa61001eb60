//! The text of a route as pairs of numbers or as words of direction.

use crate::grid::{Direction, Pos};
use crate::refusal::{Place, Refusal};

/// The most bytes of a route. It keeps the readings of one within a few hundred megabytes.
const MAX_ROUTE_BYTES: usize = 16 << 20;

const PUNCTUATION: &str = ",;:.|/()[]{}<>-_='\"`，–—⇒⟶\u{feff}";
/// Words that may stand among coordinates.
const LABELS: [&str; 13] = [
    "s", "g", "start", "goal", "end", "x", "y", "r", "c", "row", "col", "column", "step",
];
const ARROWS: [char; 8] = ['←', '→', '↑', '↓', '↖', '↘', '↗', '↙'];
/// Each set of names is in the order of [`Direction::STRAIGHT`].
const NAMES: [[&str; 4]; 4] = [
    ["left", "right", "up", "down"],
    ["west", "east", "north", "south"],
    ["l", "r", "u", "d"],
    ["w", "e", "n", "s"],
];

/// A route before it is known which way round its numbers are, or whether `UL` is one move.
#[derive(PartialEq)]
pub(super) enum Written {
    Pairs(Vec<Pair>),
    Directions(Vec<Stride>),
    /// The cells marked in a grid, with both ends. They can be read in only one way.
    Marked(Vec<Pos>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pair {
    pub(super) first: u32,
    pub(super) second: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stride {
    pub(super) way: Direction,
    /// Whether it forms a diagonal with the one before, as in `UL`.
    pub(super) pairs_up: bool,
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    /// The byte to read next.
    at: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn read(text: &'a str) -> Result<Written, Refusal> {
        if text.len() > MAX_ROUTE_BYTES {
            let limit = MAX_ROUTE_BYTES >> 20;
            return Err(Refusal::new(format!(
                "A route can be at most {limit} MB of text."
            )));
        }
        let at = heading_length(text);
        let scanner = Self { text, at };
        let written = match scanner.rest().contains(|it: char| it.is_ascii_digit()) {
            true => scanner.pairs().map(Written::Pairs)?,
            false => scanner.directions().map(Written::Directions)?,
        };
        match &written {
            Written::Directions(ways) if ways.is_empty() => {}
            Written::Pairs(pairs) if pairs.is_empty() => {}
            _ => return Ok(written),
        }
        Err(Refusal::new(
            "The route has no positions and no directions.",
        ))
    }

    fn pairs(mut self) -> Result<Vec<Pair>, Refusal> {
        let mut pairs = Vec::new();
        // The first number of a pair, and where it stands.
        let mut half = None;
        while let Some(next) = self.rest().chars().next() {
            let at = self.at;
            if next.is_ascii_digit() {
                let Some(number) = self.number()? else {
                    continue;
                };
                match half.take() {
                    Some((first, _)) => pairs.push(Pair {
                        first,
                        second: number,
                    }),
                    None => half = Some((number, at)),
                }
            } else if next.is_alphabetic() {
                let word = self.take(char::is_alphabetic);
                if !LABELS.iter().any(|label| word.eq_ignore_ascii_case(label)) {
                    return Err(self.refuse(at, word, "is not a number"));
                }
            } else if half.is_some() && "()[]{}".contains(next) {
                break;
            } else {
                self.skip(next)?;
            }
        }
        match half {
            Some((number, at)) => {
                let fault = "has no partner; a position is two numbers, such as (3,12)";
                Err(self.refuse(at, &number.to_string(), fault))
            }
            None => Ok(pairs),
        }
    }

    /// `None` for the number of a line in a list, as in `3. (4,5)` or `Step 3: (4,5)`.
    fn number(&mut self) -> Result<Option<u32>, Refusal> {
        let (at, before) = (self.at, &self.text[..self.at]);
        let digits = self.take(|it| it.is_ascii_digit());
        // A dash after a position joins it to the next one.
        let is_negative = before.strip_suffix('-').is_some_and(|before| {
            !before.ends_with(|it: char| it.is_ascii_alphanumeric() || ")]}-".contains(it))
        });
        let fraction = self.rest().strip_prefix('.');
        if is_negative {
            return Err(self.refuse(at - 1, &format!("-{digits}"), "is negative"));
        }
        if fraction.is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit())) {
            self.at = at;
            let decimal = self.take(|it| it.is_ascii_digit() || it == '.');
            return Err(self.refuse(at, decimal, "is not a whole number"));
        }
        let lead = before.trim_end_matches([' ', '\t']);
        let lead = ["step", "Step"]
            .iter()
            .fold(lead, |lead, it| lead.trim_end_matches(it));
        if self.rest().starts_with([':', '.']) && (lead.is_empty() || lead.ends_with('\n')) {
            return Ok(None);
        }
        let number = digits
            .parse()
            .map_err(|_| self.refuse(at, digits, "is too large"))?;
        Ok(Some(number))
    }

    fn directions(mut self) -> Result<Vec<Stride>, Refusal> {
        // Between words, an arrow only separates them.
        let has_words = self.rest().contains(char::is_alphabetic);
        let mut ways = Vec::new();
        while let Some(next) = self.rest().chars().next() {
            let at = self.at;
            if next.is_alphabetic() {
                let word = self.take(|it| it.is_alphabetic() || "-_".contains(it));
                let fault = "is neither a number nor a direction such as U, DL, NE or down-left";
                let parts = spell(word).ok_or_else(|| self.refuse(at, word, fault))?;
                let is_diagonal =
                    matches!(parts[..], [one, other] if diagonal(one, other).is_some());
                let joined = |(index, way)| Stride {
                    way,
                    pairs_up: is_diagonal && index == 1,
                };
                ways.extend(parts.into_iter().enumerate().map(joined));
            } else {
                let arrow = ARROWS.iter().position(|&it| it == next && !has_words);
                ways.extend(arrow.map(|index| Stride {
                    way: Direction::ALL[index],
                    pairs_up: false,
                }));
                self.skip(next)?;
            }
        }
        Ok(ways)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|it| !wanted(it)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn skip(&mut self, next: char) -> Result<(), Refusal> {
        if !(next.is_whitespace() || PUNCTUATION.contains(next) || ARROWS.contains(&next)) {
            return Err(self.refuse(self.at, &next.to_string(), "is not part of an answer"));
        }
        self.at += next.len_utf8();
        Ok(())
    }

    fn refuse(&self, at: usize, token: &str, fault: &str) -> Refusal {
        let before = &self.text[..at];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
        let visible = |it: char| if it.is_control() { '\u{fffd}' } else { it };
        let mut shown: String = token.chars().take(20).map(visible).collect();
        if token.chars().nth(20).is_some() {
            shown.push('…');
        }
        Refusal {
            place: Some(Place {
                line: line as u32,
                column: column as u32,
            }),
            ..Refusal::new(format!(
                "Line {line}, column {column}: \"{shown}\" {fault}."
            ))
        }
    }
}

/// The bytes of a heading such as `Path:` or `Route (x,y from 0):`.
fn heading_length(text: &str) -> usize {
    let Some((heading, _)) = text.split_once([':', '=']) else {
        return 0;
    };
    let words = heading.trim().to_ascii_lowercase();
    let names_a_route = ["route", "path", "moves"]
        .iter()
        .any(|it| words.contains(it));
    match names_a_route && !words.contains('\n') {
        true => heading.len() + 1,
        false => 0,
    }
}

/// The straight directions in a word such as `RRD`, `NE` or `down-left`, all from one set of names.
fn spell(word: &str) -> Option<Vec<Direction>> {
    let word = word.to_ascii_lowercase().replace(['-', '_'], "");
    NAMES.iter().find_map(|names| {
        let (mut rest, mut ways) = (word.as_str(), Vec::new());
        while !rest.is_empty() {
            let index = names.iter().position(|name| rest.starts_with(name))?;
            ways.push(Direction::STRAIGHT[index]);
            rest = &rest[names[index].len()..];
        }
        Some(ways)
    })
}

/// The move that goes both ways at once, if they are at right angles.
pub(super) fn diagonal(one: Direction, other: Direction) -> Option<Direction> {
    let (one, other) = (one.offset(), other.offset());
    Direction::with_offset((one.0 + other.0, one.1 + other.1))
}
