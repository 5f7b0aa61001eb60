//! The numbers by which a search chooses its next cell, as text.

use super::objective::Tally;
use super::{Algorithm, Objective, STRAIGHT, Search};
use crate::words::grouped;

impl Search {
    /// The length so far, the estimate of the rest, and their sum.
    pub(super) fn lengths(self, tally: Tally, ahead: u64) -> [String; 3] {
        let so_far = match self.pursued() {
            Objective::Distance => tally.distance(),
            _ => u64::from(tally.moves) * STRAIGHT,
        };
        [so_far, ahead, so_far + ahead].map(decimal)
    }

    /// The number that decides, and what it is made of or what breaks its ties.
    pub(super) fn numbers(self, tally: Tally, ahead: u64, has_coins: bool) -> [String; 2] {
        let [g, h, f] = self.lengths(tally, ahead);
        let coins = if has_coins {
            format!("Σ{}", tally.coins)
        } else {
            String::new()
        };
        match (self.algorithm, self.pursued()) {
            (Algorithm::Dijkstra, Objective::Cheapest) => [format!("Σ{}", tally.coins), g],
            (Algorithm::Astar, Objective::Cheapest) => {
                [format!("Σ{}", tally.coins), format!("{g}+{h}")]
            }
            (Algorithm::Astar | Algorithm::Jps, _) => [f, format!("{g}+{h}")],
            (Algorithm::Greedy, _) => [h, String::new()],
            (Algorithm::Dijkstra, _) => [g, coins],
            _ => [grouped(tally.moves), coins],
        }
    }

    /// What [`Self::numbers`] gives, in words.
    pub(crate) fn key_to_numbers(self, has_coins: bool) -> [&'static str; 2] {
        let coins = if has_coins { "Σ coins" } else { "" };
        match (self.algorithm, self.pursued()) {
            (Algorithm::Dijkstra, Objective::Cheapest) => ["Σ coins", "moves"],
            (Algorithm::Astar, Objective::Cheapest) => ["Σ coins", "g+h"],
            (Algorithm::Astar | Algorithm::Jps, _) => ["f", "g+h"],
            (Algorithm::Greedy, _) => ["h", ""],
            (Algorithm::Dijkstra, Objective::Distance) => ["distance", coins],
            _ => ["moves", coins],
        }
    }
}

/// A length in moves, to two decimal places unless it is whole.
fn decimal(length: u64) -> String {
    let hundredths = (length * 100 + STRAIGHT / 2) / STRAIGHT;
    match length % STRAIGHT {
        0 => grouped(hundredths / 100),
        _ => format!("{}.{:02}", grouped(hundredths / 100), hundredths % 100),
    }
}
