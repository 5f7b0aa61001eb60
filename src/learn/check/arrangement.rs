//! The orders in which a program may have put its actions and its cells.

use serde::{Deserialize, Serialize};

use crate::learn::action::{Action, Values};
use crate::learn::world::World;

/// How a program might have laid its table out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arrangement {
    /// The action that each column holds.
    pub(crate) actions: [Action; 4],
    /// Whether the cells are numbered down the columns, as when a table is indexed `[x][y]`.
    pub(crate) transposed: bool,
}

impl Arrangement {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let nth = |code: usize| Self {
            actions: [6, 4, 2, 0].map(|shift| Action::ALL[code >> shift & 3]),
            transposed: code >= 256,
        };
        let has_each = |it: &Self| Action::ALL.iter().all(|action| it.actions.contains(action));
        (0..512).map(nth).filter(has_each)
    }

    /// `table`, which is laid out this way, in the usual arrangement.
    pub(super) fn undo(self, world: &World, table: &[Values]) -> Vec<Values> {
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
