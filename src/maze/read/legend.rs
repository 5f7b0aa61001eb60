//! How a maze was read: what each symbol meant, and which lines were its rows.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// A legend lists no more symbols than this, whatever a damaged file holds.
const MAX_ENTRIES: usize = 40;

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

    pub(super) fn swap(&mut self) {
        for usage in self.symbols.values_mut() {
            usage.role = usage.role.map(Role::swapped);
        }
    }

    /// Whether 1 occurs, and no other coin than 0 and no `X`.
    pub(super) fn is_binary(&self) -> bool {
        let has = |symbol| self.symbols.contains_key(&symbol);
        has('1') && !"Xx23456789".chars().any(has)
    }
}

/// Such as `"*" is a wall, a space is floor, "1" is the start, "2" is the goal`.
impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |(&symbol, _): (&char, &Usage)| match symbol {
            ' ' => "a space".to_owned(),
            _ if symbol.is_control() => format!("U+{:04X}", u32::from(symbol)),
            _ => format!("\"{symbol}\""),
        };
        let mut clauses = Vec::new();
        for (&role, meaning) in
            Role::VARIANTS
                .iter()
                .zip(["a wall", "floor", "the start", "the goal"])
        {
            let symbols = self.symbols.iter().filter(|it| it.1.role == Some(role));
            let names: Vec<String> = symbols.map(name).collect();
            if !names.is_empty() {
                clauses.push(format!("{} is {meaning}", names.join(" or ")));
            }
        }
        f.write_str(&clauses.join(", "))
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
