//! Checking a Q table from someone's own program.

mod read;

use serde::{Deserialize, Serialize};

use super::{Solution, Values, Verdict, World};
pub(crate) use read::read_table;

/// How a program might have laid its table out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arrangement {
    /// The action that each column holds.
    pub(crate) actions: [usize; 4],
    /// Whether the cells are numbered down the columns, as when a table is indexed `[x][y]`.
    pub(crate) transposed: bool,
}

/// A table as it was given, and as it was more likely meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableCheck {
    pub(crate) given: Judged,
    /// Another arrangement, if one fits the exact values better and gives a clearly better policy.
    pub(crate) rearranged: Option<(Arrangement, Judged)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judged {
    pub(crate) table: Vec<Values>,
    pub(crate) verdict: Verdict,
}

impl Arrangement {
    pub(crate) const USUAL: [usize; 4] = [0, 1, 2, 3];

    fn all() -> impl Iterator<Item = Self> {
        let nth = |code: usize| Self {
            actions: [6, 4, 2, 0].map(|shift| code >> shift & 3),
            transposed: code >= 256,
        };
        let has_each = |it: &Self| (0..4).all(|action| it.actions.contains(&action));
        (0..512).map(nth).filter(has_each)
    }

    /// `table`, which is laid out this way, in the usual arrangement.
    fn undo(self, world: &World, table: &[Values]) -> Vec<Values> {
        let row = |cell| {
            let pos = world.pos(cell);
            let down_columns = (pos.x * world.height() + pos.y) as usize;
            let given = table[if self.transposed { down_columns } else { cell }];
            let mut values = [0.0; 4];
            for (action, value) in self.actions.into_iter().zip(given) {
                values[action] = value;
            }
            values
        };
        (0..table.len()).map(row).collect()
    }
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
        let judged = |table: Vec<Values>| Judged {
            verdict: Verdict::new(world, exact, &table, 0.0),
            table,
        };
        let fittest = Arrangement::all()
            .map(|it| (misfit(&it.undo(world, &table)), it))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let rearranged = fittest.map(|(_, it)| (it, judged(it.undo(world, &table))));
        let given = judged(table);
        // A half-trained table fits some other arrangement a little better by accident.
        let shortfall = |it: &Judged| exact.value - it.verdict.value.unwrap_or(f64::NEG_INFINITY);
        let explains = |(_, other): &(_, Judged)| {
            shortfall(other) + 0.01 * exact.value.abs() < shortfall(&given) / 2.0
        };
        Self {
            rearranged: rearranged.filter(explains),
            given,
        }
    }
}

#[cfg(test)]
mod tests;
