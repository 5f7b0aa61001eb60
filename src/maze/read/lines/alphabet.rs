//! What the symbols of a grid mean.

use super::symbols::{ANY_FLOOR, ANY_GOAL, ANY_START, ANY_WALL, Set};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alphabet {
    pub(crate) walls: Set,
    pub(crate) floors: Set,
    pub(crate) starts: Set,
    pub(crate) goals: Set,
    /// Floor that counts only beside a wall, as it is common in other text.
    pub(crate) guests: Set,
    /// Where symbols suit several alphabets, the lowest rank is meant.
    pub(crate) rank: u8,
}

impl Alphabet {
    /// It also has whatever a key makes a wall, floor, start or goal.
    pub(crate) const fn new(rank: u8, [walls, floors, starts, goals]: [&str; 4]) -> Self {
        Self {
            walls: Set::of(walls).with(Set::only(ANY_WALL)),
            floors: Set::of(floors).with(Set::only(ANY_FLOOR)),
            starts: Set::of(starts).with(Set::only(ANY_START)),
            goals: Set::of(goals).with(Set::only(ANY_GOAL)),
            guests: Set::of(""),
            rank,
        }
    }

    pub(crate) fn ends(&self) -> Set {
        self.starts.with(self.goals)
    }

    /// Without the guests.
    pub(crate) fn cells(&self) -> Set {
        self.walls.with(self.floors).with(self.ends())
    }

    /// Those of `symbols` that have a meaning.
    pub(crate) fn explains(&self, symbols: Set) -> Set {
        let strays = symbols.without(self.cells());
        let has_wall = symbols.meets(self.walls);
        symbols.without(if has_wall {
            strays.without(self.guests)
        } else {
            strays
        })
    }

    pub(crate) fn fits(&self, symbols: Set) -> bool {
        self.explains(symbols) == symbols
    }

    /// Whether a space is a cell, so that cells are known by their columns.
    pub(crate) fn is_drawn(&self) -> bool {
        self.cells().has(b' ')
    }

    /// The first of `alphabets` that has a meaning for the most of some counted symbols.
    pub(crate) fn explaining_most(alphabets: &[Self], all: Set, counts: &[u32; 64]) -> usize {
        let unexplained = |&at: &usize| all.without(alphabets[at].explains(all)).total(counts);
        (0..alphabets.len()).min_by_key(unexplained).unwrap_or(0)
    }
}
