//! The formats that differ only in their symbols: walls, floor, starts and goals, in that order.

use super::spec::Spec;
use crate::maze::read::lines::alphabet::Alphabet;
use crate::maze::read::lines::repairs::Repairs;
use crate::maze::read::lines::symbols::Set;
use crate::maze::rules::{Corners, Moves, Rules};

pub(super) const COIN: Spec = Spec {
    alphabet: Some(Alphabet::new(0, ["X", "0123456789", "S", "G"])),
    rules: Rules::new(Moves::Eight, Corners::Cut),
    ..Spec::new(
        "a coin maze",
        "X is a wall, 0 to 9 are coins, S is the start and G the goal",
    )
};

pub(super) const FROZEN_LAKE: Spec = Spec {
    alphabet: Some(Alphabet::new(1, ["H", "F", "S", "G"])),
    ..Spec::new(
        "a FrozenLake map",
        "H is a hole to avoid, F is floor, S is the start and G the goal",
    )
};

pub(super) const MATRIX: Spec = Spec {
    alphabet: Some(Alphabet::new(2, ["1", "0", "S", "GEF"])),
    usual: Repairs::SEPARATORS,
    ..Spec::new(
        "a 0/1 matrix",
        "1 is a wall, 0 is floor, S is the start and G, E or F the goal",
    )
};

pub(super) const PRIZE: Spec = Spec {
    alphabet: Some(Alphabet::new(3, ["X", ".", "O", "P"])),
    ..Spec::new(
        "a prize board",
        "X is a wall, a dot is floor, O is the start and P the goal",
    )
};

pub(super) const HASH: Spec = Spec {
    alphabet: Some(Alphabet::new(4, ["#", " .", "SA", "GEBF"])),
    ..Spec::new(
        "a # maze",
        "# is a wall, a space or dot is floor, S or A is the start and G, E, B or F the goal",
    )
};

pub(super) const PACMAN: Spec = Spec {
    alphabet: Some(Alphabet {
        guests: Set::of("1234"),
        ..Alphabet::new(5, ["%", " OG", "P", "."])
    }),
    usual: Repairs::LOWER_CASE,
    ..Spec::new(
        "a Pacman layout",
        "% is a wall, spaces, capsules and ghosts are floor, P is the start and a dot the goal",
    )
};

/// Its symbols all come from a key, and its meaning from its legend.
pub(super) const CUSTOM: Spec = Spec {
    usual: Repairs::INVISIBLE,
    ..Spec::new("this maze", "")
};
