//! A table as it was read, before it is known what its columns mean.

use crate::check::table::arrangement::Order;
use crate::learn::Values;

#[derive(Clone, Debug)]
pub(crate) struct TableReading {
    /// A row for each cell, with the columns as given. A value that is not given is NaN, and that
    /// of a masked move is minus infinity.
    pub(crate) table: Vec<Values>,
    /// The order of the columns, if the text names them.
    pub(crate) named: Option<Order>,
    /// What was assumed.
    pub(crate) notes: Vec<String>,
}

impl TableReading {
    pub(crate) fn of(table: Vec<Values>) -> Self {
        Self {
            table,
            named: None,
            notes: Vec::new(),
        }
    }

    pub(super) fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}
