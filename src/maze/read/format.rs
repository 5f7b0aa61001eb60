//! The formats, and what each symbol means in them.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::symbols::{DIGITS, Set};
use crate::maze::{Corners, Moves, Rules};

/// A way of writing a maze down.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// `X` walls, digits, `S` and `G`.
    #[strum(message = "Coin maze")]
    Coin,
    /// The prize game's board: `X` walls, `.` floor, the player `O` and the prize `P`.
    #[strum(message = "Prize board")]
    Prize,
    /// `#` walls, spaces or dots, the start `S` or `A` and the goal `G`, `E`, `B` or `F`.
    #[strum(message = "# maze")]
    Hash,
    /// A Berkeley Pacman layout: `%` walls, from `P` to a dot.
    #[strum(message = "Pacman layout")]
    Pacman,
    /// `1` walls and `0` floor, the start `S` and the goal `G`, `E` or `F`.
    #[strum(message = "0/1 matrix")]
    Matrix,
    /// Rooms drawn with `+---+` or `o---o` and `|`.
    #[strum(message = "Line-drawn maze")]
    Lines,
    /// A Moving AI benchmark map, which marks no ends.
    #[strum(message = "Moving AI map")]
    MovingAi,
    /// A FrozenLake map: `F` ice, `H` holes, `S` and `G`.
    #[strum(message = "FrozenLake map")]
    FrozenLake,
}

/// What the symbols of a format mean.
pub(super) struct Legend {
    pub(super) walls: Set,
    pub(super) starts: Set,
    pub(super) goals: Set,
    /// All of its symbols. The rest of them are floor.
    pub(super) alphabet: Set,
    /// The format's name inside a sentence.
    pub(super) noun: &'static str,
    pub(super) meaning: &'static str,
}

const fn legend(sets: [&str; 4], noun: &'static str, meaning: &'static str) -> Legend {
    let [walls, floors, starts, goals] = sets;
    let (walls, starts, goals) = (Set::of(walls), Set::of(starts), Set::of(goals));
    Legend {
        walls,
        starts,
        goals,
        alphabet: Set::of(floors).with(walls).with(starts).with(goals),
        noun,
        meaning,
    }
}

/// In the order of [`Format`]'s variants.
static LEGENDS: [Legend; 8] = [
    legend(
        ["X", "0123456789", "S", "G"],
        "a coin maze",
        "X is a wall, 0 to 9 are coins, S is the start and G the goal",
    ),
    legend(
        ["X", ".", "O", "P"],
        "a prize board",
        "X is a wall, a dot is floor, O is the start and P the goal",
    ),
    legend(
        ["#", " .", "SA", "GEBF"],
        "a # maze",
        "# is a wall, a space or dot is floor, S or A is the start and G, E, B or F the goal",
    ),
    legend(
        ["%", " OG", "P", "."],
        "a Pacman layout",
        "% is a wall, spaces, capsules and ghosts are floor, P is the start and a dot the goal",
    ),
    legend(
        ["1", "0", "S", "GEF"],
        "a 0/1 matrix",
        "1 is a wall, 0 is floor, S is the start and G, E or F the goal",
    ),
    legend(
        ["+O-", " .", "SA", "GEBF"],
        "a line-drawn maze",
        "moves and positions count rooms, S or A is the start and G, E, B or F the goal",
    ),
    legend(
        ["@OTW", ".GS", "", ""],
        "a Moving AI map",
        "@, O, T and W are walls, and a dot, G and S are floor",
    ),
    legend(
        ["H", "F", "S", "G"],
        "a FrozenLake map",
        "H is a hole to avoid, F is floor, S is the start and G the goal",
    ),
];

impl Format {
    /// Where symbols suit several formats, the earliest here is meant.
    const BY_LIKELIHOOD: [Self; 8] = [
        Self::Coin,
        Self::FrozenLake,
        Self::Matrix,
        Self::Prize,
        Self::Hash,
        Self::Pacman,
        Self::MovingAi,
        Self::Lines,
    ];

    /// The rules that mazes in this format are usually solved under.
    pub fn rules(self) -> Rules {
        match self {
            Self::Coin => Rules::default(),
            Self::MovingAi => Rules::new(Moves::Eight, Corners::Never),
            _ => Rules::FOUR,
        }
    }

    pub(super) fn legend(self) -> &'static Legend {
        &LEGENDS[self as usize]
    }

    /// The format that has a meaning for the most symbols, given how often each occurs.
    pub(super) fn explaining_most(counts: &[u32; 64]) -> Self {
        let unexplained = |format: &Self| format.legend().alphabet.others().total(counts);
        let best = Self::BY_LIKELIHOOD.into_iter().min_by_key(unexplained);
        best.unwrap_or(Self::Coin)
    }

    /// Tells a 0/1 matrix from a coin maze, whose symbols include a matrix's.
    pub(super) fn or_matrix(self, symbols: Set, separated: bool) -> Self {
        let is_binary = self == Self::Coin && is_binary(symbols);
        let marks_ends = symbols.meets(Set::of("SG"));
        if is_binary && (separated || !marks_ends) {
            Self::Matrix
        } else {
            self
        }
    }
}

/// Whether a grid has 0 or 1, and no other coins and no `X`.
pub(super) fn is_binary(symbols: Set) -> bool {
    symbols.meets(DIGITS) && !symbols.meets(const { Set::of("X23456789") })
}

/// The formats that some rows could be in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Formats(u8);

impl Formats {
    pub(super) fn such_that(test: impl Fn(Set) -> bool) -> Self {
        let bit = |(index, legend): (usize, &Legend)| u8::from(test(legend.alphabet)) << index;
        Self(LEGENDS.iter().enumerate().map(bit).sum())
    }

    pub(super) fn has(self, format: Format) -> bool {
        self.0 >> format as u8 & 1 == 1
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn likeliest(self) -> Option<Format> {
        Format::BY_LIKELIHOOD.into_iter().find(|&it| self.has(it))
    }
}
