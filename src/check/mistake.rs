//! The mistakes that students make, as data.
//!
//! To add one, give it a variant and an entry. If no [`Solver`] makes it yet, add one of those too,
//! and the compiler points to where it must be run.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::maze::{Corners, Moves, Rules};

/// A way to get the coin maze wrong. They are tried, and reported, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub(crate) enum Mistake {
    CountsMoves,
    ZeroForNoRoute,
    NoTieBreak,
    MostCoins,
    NoDiagonals,
    NoCornerCutting,
    NoSqueezing,
    CutsCorners,
    DiagonalCostsMore,
    CoinsBeforeMoves,
}

/// What is known of a mistake.
pub(crate) struct Entry {
    /// The word for JSON. It never changes, and close relatives share one.
    pub(crate) id: &'static str,
    /// The mistake in words, without a full stop. Most findings go on from it, with "gives 1616".
    pub(crate) sentence: &'static str,
    /// What to change in the program.
    pub(crate) hint: &'static str,
    pub(super) solver: Solver,
}

/// A solver that makes a mistake on purpose, by how it differs from the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Solver {
    /// Reports the length of the best route.
    ReportsLength,
    /// Reports 0 when there is no route.
    ReportsZero,
    /// Keeps any one of the shortest routes.
    KeepsAny,
    /// Keeps the shortest route with the most coins.
    KeepsMost,
    /// Moves by these rules, whichever are in force.
    Follows(Rules),
    /// Counts a diagonal as √2.
    MeasuresDistance,
    /// Takes the fewest coins at any length.
    PutsCoinsFirst,
}

impl Solver {
    /// Whether it differs only in what it prints, and so needs no search of its own.
    pub(super) fn only_misreports(self) -> bool {
        matches!(self, Self::ReportsLength | Self::ReportsZero)
    }
}

impl Mistake {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    pub(crate) fn entry(self) -> Entry {
        let diagonals = |corners| Solver::Follows(Rules::new(Moves::Eight, corners));
        match self {
            Self::CountsMoves => Entry {
                id: "counts-moves",
                sentence: "Reporting the length of the route instead of its coins",
                hint: "Add up the digits on the route, and print that instead of its length.",
                solver: Solver::ReportsLength,
            },
            Self::ZeroForNoRoute => Entry {
                id: "zero-for-no-route",
                sentence: "Having no route is not the same as collecting 0 coins",
                hint: "Check whether the search reached the goal before printing a sum.",
                solver: Solver::ReportsZero,
            },
            Self::NoTieBreak => Entry {
                id: "no-tie-break",
                sentence: "No tie-break: another route is equally short, and a search that keeps \
                           the first one it finds",
                hint: "When a cell is reached again in as many moves, keep the way with fewer coins.",
                solver: Solver::KeepsAny,
            },
            Self::MostCoins => Entry {
                id: "most-coins",
                sentence: "Most coins instead of fewest: breaking the tie the wrong way",
                hint: "Among equally short routes, keep the one with the fewest coins.",
                solver: Solver::KeepsMost,
            },
            Self::NoDiagonals => Entry {
                id: "no-diagonals",
                sentence: "Moving in 4 directions with no diagonals",
                hint: "Try all 8 neighbours of a cell.",
                solver: Solver::Follows(Rules::FOUR),
            },
            Self::NoCornerCutting => Entry {
                id: "no-corner-cutting",
                sentence: "Allowing diagonals but no corner cutting",
                hint: DIAGONALS_HINT,
                solver: diagonals(Corners::Never),
            },
            Self::NoSqueezing => Entry {
                id: "no-corner-cutting",
                sentence: "Allowing every diagonal except between two walls",
                hint: DIAGONALS_HINT,
                solver: diagonals(Corners::NoSqueeze),
            },
            Self::CutsCorners => Entry {
                id: "cuts-corners",
                sentence: "Allowing diagonals that cut any corner",
                hint: DIAGONALS_HINT,
                solver: diagonals(Corners::Cut),
            },
            Self::DiagonalCostsMore => Entry {
                id: "diagonal-costs-more",
                sentence: "Counting a diagonal as √2 instead of one move",
                hint: "Let every move cost 1, diagonal or not.",
                solver: Solver::MeasuresDistance,
            },
            Self::CoinsBeforeMoves => Entry {
                id: "coins-before-moves",
                sentence: "Taking the fewest coins regardless of length",
                hint: "Compare routes by their moves first, and by coins only when those are equal.",
                solver: Solver::PutsCoinsFirst,
            },
        }
    }
}

const DIAGONALS_HINT: &str = "Allow exactly the diagonals that the rules do. Under the usual \
                              rules, only the destination must be open.";
