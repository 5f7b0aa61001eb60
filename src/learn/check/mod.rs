//! Checking a Q table from someone's own program.

mod arrangement;
mod read;

use serde::{Deserialize, Serialize};

use super::action::Values;
use super::exact::Solution;
use super::verdict::Verdict;
use super::world::World;
pub(crate) use arrangement::Arrangement;
pub(crate) use read::read_table;

/// A table as it was given, and as it was more likely meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableCheck {
    pub(crate) given: JudgedTable,
    /// Another arrangement, if one fits the exact values better and gives a clearly better policy.
    pub(crate) rearranged: Option<Rearranged>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct JudgedTable {
    pub(crate) table: Vec<Values>,
    pub(crate) verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rearranged {
    pub(crate) arrangement: Arrangement,
    pub(crate) judged: JudgedTable,
}

impl TableCheck {
    /// Checks `table`, which has a row for each cell of `world`.
    pub(crate) fn new(world: &World, exact: &Solution, table: Vec<Values>) -> Self {
        let misfit = |table: &[Values]| -> f64 {
            let pairs = table.as_flattened().iter().zip(exact.table.as_flattened());
            pairs
                .map(|(its, exact)| (its - exact) * (its - exact))
                .sum()
        };
        let judged = |table: Vec<Values>| JudgedTable {
            verdict: Verdict::new(world, exact, &table, 0.0),
            table,
        };
        let fittest = Arrangement::all()
            .map(|it| (misfit(&it.undo(world, &table)), it))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let rearranged = fittest.map(|(_, arrangement)| Rearranged {
            arrangement,
            judged: judged(arrangement.undo(world, &table)),
        });
        let given = judged(table);
        // A half-trained table fits some other arrangement a little better by accident.
        let shortfall =
            |it: &JudgedTable| exact.value - it.verdict.value.unwrap_or(f64::NEG_INFINITY);
        let explains = |other: &Rearranged| {
            shortfall(&other.judged) + 0.01 * exact.value.abs() < shortfall(&given) / 2.0
        };
        Self {
            rearranged: rearranged.filter(explains),
            given,
        }
    }
}
