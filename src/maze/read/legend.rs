//! How a maze was read: what each symbol meant, and which lines were its rows.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// A legend lists no more symbols than this, whatever a damaged file holds.
const MAX_ENTRIES: usize = 40;

pub(crate) const SWAP_ADVICE: &str = "The border is made of 0, so 0 may be the wall and 1 the \
    floor. If so, swap wall and floor (in the legend, or with --swap).";

/// What a symbol stands for.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Role {
    #[strum(message = "Wall")]
    Wall,
    /// In a coin maze, a digit keeps its coins.
    #[strum(message = "Floor")]
    Floor,
    #[strum(message = "Start")]
    Start,
    #[strum(message = "Goal")]
    Goal,
}

impl Role {
    /// Wall for floor, and floor for wall.
    pub(crate) fn swapped(self) -> Self {
        match self {
            Self::Wall => Self::Floor,
            Self::Floor => Self::Wall,
            end => end,
        }
    }
}

/// How one symbol was used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Usage {
    /// `None` for a symbol that stopped the reading.
    pub(crate) role: Option<Role>,
    pub(crate) count: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Legend {
    /// As they are written in the file. A format whose walls are not symbols lists none.
    pub(crate) symbols: BTreeMap<char, Usage>,
    /// No known format fitted, so the roles were worked out from the grid.
    pub(crate) is_inferred: bool,
    /// It is a 0/1 grid whose border suggests that 0 is the wall.
    pub(crate) suggests_swap: bool,
}

impl Legend {
    pub(super) fn count(&mut self, symbol: char, role: Option<Role>, count: u32) {
        if count > 0 && (self.symbols.len() < MAX_ENTRIES || self.symbols.contains_key(&symbol)) {
            self.symbols
                .entry(symbol)
                .or_insert(Usage { role, count: 0 })
                .count += count;
        }
    }

    /// Such as `* is a wall, a space is floor, 1 is the start, 2 is the goal`.
    pub(super) fn sentence(&self) -> String {
        let meanings = ["a wall", "floor", "the start", "the goal"];
        let clauses = Role::VARIANTS
            .iter()
            .zip(meanings)
            .filter_map(|(&role, meaning)| {
                let symbols = self.symbols.iter().filter(|it| it.1.role == Some(role));
                let name = |&it: &char| {
                    if it == ' ' {
                        "a space".to_owned()
                    } else {
                        format!("\"{it}\"")
                    }
                };
                let names: Vec<String> = symbols.map(|it| name(it.0)).collect();
                (!names.is_empty()).then(|| format!("{} is {meaning}", names.join(" or ")))
            });
        clauses.collect::<Vec<_>>().join(", ")
    }
}

/// What the reader took a maze's text to be, so that the user can see it and correct it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Workings {
    pub(crate) legend: Legend,
    /// The lines of the decoded text, from 1, that were taken as rows.
    pub(crate) rows: Vec<RangeInclusive<u32>>,
    /// A signature showed the format, so it was not guessed from the symbols.
    pub(super) is_signed: bool,
}

/// Ascending spans of lines, with those that touch made one.
pub(super) fn merged(spans: impl Iterator<Item = RangeInclusive<u32>>) -> Vec<RangeInclusive<u32>> {
    let mut merged: Vec<RangeInclusive<u32>> = Vec::new();
    for span in spans {
        match merged.last_mut() {
            Some(last) if *span.start() - 1 <= *last.end() => *last = *last.start()..=*span.end(),
            _ => merged.push(span),
        }
    }
    merged
}

/// Symbols that are usual for a start and for a goal, the surest first.
pub(super) const STARTS: &str = "SsAa@IiMmRrOo1<🐭🐁🤖🚶🙂🟢";
pub(super) const GOALS: &str = "GgEeFfBbTtDdZzXx$*9>🏁🎯🧀🚩🏆🚪🔴";

/// Two ends in reading order, as the start and the goal.
pub(super) fn ends_of(first: char, second: char) -> [char; 2] {
    let lateness = |symbol: char| {
        let place = |list: &str| {
            list.chars()
                .position(|it| it == symbol)
                .map(|it| 100 - it as i32)
        };
        let digit = symbol.to_digit(10).map_or(0, |it| it as i32 - 5);
        place(GOALS)
            .or(place(STARTS).map(|it| -it))
            .unwrap_or(digit)
    };
    if lateness(first) <= lateness(second) {
        [first, second]
    } else {
        [second, first]
    }
}
