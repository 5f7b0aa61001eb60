//! What makes one route better than another.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::grid::Direction;
use crate::solve::Route;

/// The length of a straight move. `DIAGONAL / STRAIGHT` is a convergent of √2, so no fraction with
/// a smaller denominator lies between the two. Whole-number lengths therefore order routes exactly
/// as the true distances do, up to far more moves than a maze has cells.
pub(crate) const STRAIGHT: u64 = 543_339_720;
/// The length of a diagonal move, where it counts √2.
pub(crate) const DIAGONAL: u64 = 768_398_401;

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
pub(crate) enum Objective {
    /// Fewest moves, then fewest coins.
    #[default]
    #[strum(message = "Fewest moves, then fewest coins")]
    FewestCoins,
    /// Fewest moves, then most coins.
    #[strum(message = "Fewest moves, then most coins")]
    MostCoins,
    /// Fewest coins, then fewest moves.
    #[strum(message = "Fewest coins, then fewest moves")]
    Cheapest,
    /// Shortest distance, where a diagonal counts √2. Any route of that distance is best; the
    /// searches that can do so prefer fewer coins.
    #[strum(message = "Shortest distance (a diagonal is √2)")]
    Distance,
}

/// What a route has used so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) moves: u32,
    /// How many of the moves are diagonal.
    pub(crate) diagonals: u32,
    pub(crate) coins: u32,
}

/// What an objective minimises, and then its tie-break. Lower is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Cost {
    pub(super) first: u64,
    pub(super) tie_break: u64,
}

impl Cost {
    pub(super) fn new(first: u64, tie_break: u64) -> Self {
        Self { first, tie_break }
    }
}

impl Tally {
    /// The tally after `moves` more moves in direction `way`, which collect `coins`.
    pub(crate) fn after(self, moves: u32, way: Direction, coins: u32) -> Self {
        Self {
            moves: self.moves + moves,
            diagonals: self.diagonals + moves * u32::from(way.is_diagonal()),
            coins: self.coins + coins,
        }
    }

    pub(crate) fn distance(self) -> u64 {
        u64::from(self.moves - self.diagonals) * STRAIGHT + u64::from(self.diagonals) * DIAGONAL
    }
}

impl Objective {
    /// Ranks routes exactly: a route is best if its cost equals that of the route which
    /// `Algorithm::Auto` finds for this objective.
    pub(crate) fn cost(self, route: &Route) -> Cost {
        let tally = Tally {
            moves: route.moves(),
            diagonals: route.directions().filter(|way| way.is_diagonal()).count() as u32,
            coins: route.coins(),
        };
        match self {
            Self::Distance => Cost::new(tally.distance(), 0),
            _ => self.rank(tally, 0),
        }
    }

    /// The cost of `tally` and a length still `ahead`. No move lowers either part of it.
    pub(super) fn rank(self, tally: Tally, ahead: u64) -> Cost {
        let (moves, coins) = (u64::from(tally.moves), u64::from(tally.coins));
        match self {
            Self::FewestCoins => Cost::new(moves * STRAIGHT + ahead, coins),
            // Among equally long routes, most coins means fewest short of 9 a cell.
            Self::MostCoins => Cost::new(moves * STRAIGHT + ahead, 9 * moves - coins),
            Self::Cheapest => Cost::new(coins, moves * STRAIGHT + ahead),
            Self::Distance => Cost::new(tally.distance() + ahead, coins),
        }
    }

    /// What the best route has, for use in a sentence.
    pub(super) fn aim(self) -> &'static str {
        match self {
            Self::FewestCoins => "the fewest moves, then the fewest coins",
            Self::MostCoins => "the fewest moves, then the most coins",
            Self::Cheapest => "the fewest coins, then the fewest moves",
            Self::Distance => "the shortest distance",
        }
    }
}
