//! The mistakes that students make, as data.
//!
//! To add one, give it a variant and an entry. The compiler then asks for the [`Flaw`]s that
//! make it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::flaw::Flaw;
use super::walk::Estimate;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::maze::{Corners, Moves, Rules};
use crate::solve::Lengths;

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
    MovesPlusCoins,
    MissingDirection,
    WrapsAround,
    SkipsEdge,
    DropsACoin,
    OverestimatingHeuristic,
    SumsVisited,
    NotShortest,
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
    /// Has any one of the mistake's [`Flaw`]s.
    Flawed,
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
            Self::MovesPlusCoins => Entry {
                id: "moves-plus-coins",
                sentence: "Adding moves and coins into one cost",
                hint: "Keep moves and coins apart: no number of coins is worth one more move.",
                solver: Solver::Flawed,
            },
            Self::MissingDirection => Entry {
                id: "missing-direction",
                sentence: "Leaving out one of the directions",
                hint: "Look for a neighbour that is missing from your list, or is in it twice.",
                solver: Solver::Flawed,
            },
            Self::WrapsAround => Entry {
                id: "wraps-around",
                sentence: "Stepping off one edge and in at the opposite one",
                hint: "An index of -1 means the last row or column. Refuse a position below 0.",
                solver: Solver::Flawed,
            },
            Self::SkipsEdge => Entry {
                id: "skips-edge",
                sentence: "Never entering an outermost row or column",
                hint: "Check your bounds: index 0 and the last index are both in the maze.",
                solver: Solver::Flawed,
            },
            Self::DropsACoin => Entry {
                id: "drops-a-coin",
                sentence: "Leaving the first or the last coin out of the sum",
                hint: "Count every cell between S and G, including the two next to them.",
                solver: Solver::Flawed,
            },
            Self::OverestimatingHeuristic => Entry {
                id: "overestimating-heuristic",
                sentence: "Guiding A* by an estimate that is too large",
                hint: "A diagonal is one move, so only the larger of the two distances is sure.",
                solver: Solver::Flawed,
            },
            Self::SumsVisited => Entry {
                id: "sums-visited",
                sentence: "Adding up every cell that the search visits",
                hint: "Keep a sum for each way, instead of one for the whole search.",
                solver: Solver::Flawed,
            },
            Self::NotShortest => Entry {
                id: "not-shortest",
                sentence: "Taking a route that is not the shortest",
                hint: "Try all routes of one length before any that is longer.",
                solver: Solver::Flawed,
            },
        }
    }

    /// The ways to make it under the usual rules, the commonest first.
    pub(super) fn flaws(self) -> Vec<Flaw> {
        let follows = |corners| vec![Flaw::Follows(Rules::new(Moves::Eight, corners))];
        let weighs = |(straight, diagonal, coin)| {
            Flaw::Measures(Lengths::weighing(straight, diagonal, coin))
        };
        let wraps = |(copies, any_goal)| Flaw::Wraps { copies, any_goal };
        match self {
            Self::CountsMoves => [Rules::default(), Rules::FOUR]
                .into_iter()
                .flat_map(|rules| [0, 1, -1].map(|more| Flaw::PrintsMoves(rules, more)))
                .collect(),
            Self::ZeroForNoRoute | Self::CutsCorners => Vec::new(),
            Self::NoTieBreak => vec![Flaw::KeepsAny],
            Self::MostCoins => vec![Flaw::KeepsMost],
            Self::NoDiagonals => vec![Flaw::Follows(Rules::FOUR)],
            Self::NoCornerCutting => follows(Corners::Never),
            Self::NoSqueezing => follows(Corners::NoSqueeze),
            Self::DiagonalCostsMore => vec![
                Flaw::Measures(Lengths::DISTANCE),
                weighs((2, 3, 0)),
                weighs((1, 2, 0)),
            ],
            Self::CoinsBeforeMoves => vec![Flaw::Measures(Lengths::COINS_THEN_MOVES)],
            Self::MovesPlusCoins => {
                let weighted = [(1, 1, 1), (10, 10, 1), (100, 100, 1)].map(weighs);
                weighted.into_iter().chain([Flaw::PrintsCost]).collect()
            }
            Self::MissingDirection => {
                let without = |way| Flaw::Measures(Lengths::MOVES.without(way));
                Direction::ALL.map(without).into()
            }
            Self::WrapsAround => [(2, true), (2, false), (3, true)].map(wraps).into(),
            Self::SkipsEdge => SKIPPED_SIDES.map(Flaw::Skips).into(),
            Self::DropsACoin => vec![Flaw::DropsFirst, Flaw::DropsLast],
            Self::OverestimatingHeuristic => Estimate::VARIANTS
                .iter()
                .copied()
                .map(Flaw::Estimates)
                .collect(),
            Self::SumsVisited => vec![Flaw::SumsVisited],
            Self::NotShortest => vec![Flaw::GoesDeep],
        }
    }
}

const SKIPPED_SIDES: [&[Direction]; 7] = [
    &[Right, Down],
    &[Left, Up],
    &[Left, Right, Up, Down],
    &[Left],
    &[Right],
    &[Up],
    &[Down],
];

const DIAGONALS_HINT: &str = "Allow exactly the diagonals that the rules do. Under the usual \
                              rules, only the destination must be open.";
