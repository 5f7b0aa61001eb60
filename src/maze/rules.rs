//! Which moves are legal.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::grid::Direction;

/// How many neighbours a move can go to.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum Moves {
    /// Straight or diagonal. Either counts as one move.
    #[default]
    #[strum(serialize = "8", message = "8 directions")]
    Eight,
    /// Left, right, up or down.
    #[strum(serialize = "4", message = "4 directions")]
    Four,
}

/// What a diagonal move needs of the two cells that it passes between.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum Corners {
    /// Nothing: both may be walls.
    #[default]
    #[strum(message = "May cut corners")]
    Cut,
    /// At least one is open.
    #[strum(message = "Not between two walls")]
    NoSqueeze,
    /// Both are open.
    #[strum(message = "Never cut corners")]
    Never,
}

/// Which moves are legal. The default is the coin maze's: 8 directions, cutting corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The directions allowed.
    pub moves: Moves,
    /// The diagonals allowed. It has no effect with 4 directions.
    pub corners: Corners,
}

impl Rules {
    pub(crate) const FOUR: Self = Self::new(Moves::Four, Corners::Cut);

    /// The four rule sets that differ in effect.
    #[cfg(test)]
    pub(crate) const DISTINCT: [Self; 4] = [
        Self::new(Moves::Eight, Corners::Cut),
        Self::new(Moves::Eight, Corners::NoSqueeze),
        Self::new(Moves::Eight, Corners::Never),
        Self::FOUR,
    ];

    /// Rules with these two settings.
    pub const fn new(moves: Moves, corners: Corners) -> Self {
        Self { moves, corners }
    }

    pub(crate) fn directions(self) -> &'static [Direction] {
        match self.moves {
            Moves::Eight => &Direction::ALL,
            Moves::Four => &Direction::STRAIGHT,
        }
    }
}

impl Corners {
    /// Whether a diagonal may pass between two cells, given which of them are open.
    #[inline]
    pub(crate) const fn allow(self, one_open: bool, other_open: bool) -> bool {
        match self {
            Self::Cut => true,
            Self::NoSqueeze => one_open || other_open,
            Self::Never => one_open && other_open,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match (self.moves, self.corners) {
            (Moves::Four, _) => "4 directions",
            (Moves::Eight, Corners::Cut) => "8 directions, cutting corners",
            (Moves::Eight, Corners::NoSqueeze) => "8 directions, not between two walls",
            (Moves::Eight, Corners::Never) => "8 directions, never cutting corners",
        })
    }
}
