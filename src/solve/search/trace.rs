//! What a search did: always how many cells it visited, and on request every step.

use serde::{Deserialize, Serialize};

use super::objective::Tally;
use crate::grid::Pos;

/// The end that a tree grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Side {
    Start,
    Goal,
}

/// One cell taken from the frontier, and what that did to its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Visit {
    pub(super) side: Side,
    pub(super) pos: Pos,
    pub(super) parent: Option<Pos>,
    pub(super) tally: Tally,
    /// The estimated length to a goal.
    pub(super) ahead: u64,
    /// How many cells joined the frontier.
    pub(super) added: u8,
    /// How many cells on the frontier got a new parent.
    pub(super) changed: u8,
}

impl Visit {
    pub(super) fn reached(&self) -> usize {
        usize::from(self.added + self.changed)
    }
}

/// A cell that joined a frontier, or got a new parent there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Reached {
    pub(super) side: Side,
    pub(super) pos: Pos,
    pub(super) tally: Tally,
    pub(super) ahead: u64,
}

/// No side visits a cell twice, so the size of the maze bounds both lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Trace {
    detailed: bool,
    pub(super) visited: u32,
    pub(super) visits: Vec<Visit>,
    /// The roots, then those that each visit added or changed.
    pub(super) reached: Vec<Reached>,
}

impl Trace {
    pub(super) fn counting() -> Self {
        Self::default()
    }

    pub(super) fn detailed() -> Self {
        Self {
            detailed: true,
            ..Self::default()
        }
    }

    /// How many of `reached` there were after this many visits.
    pub(super) fn reached_after(&self, visits: usize) -> usize {
        let later = self.visits[visits..].iter().map(Visit::reached);
        self.reached.len() - later.sum::<usize>()
    }

    /// `details` is called only if every step is kept.
    pub(super) fn visit(&mut self, details: impl FnOnce() -> Visit) {
        self.visited += 1;
        if self.detailed {
            self.visits.push(details());
        }
    }

    pub(super) fn reach(&mut self, is_new: bool, details: impl FnOnce() -> Reached) {
        if self.detailed {
            self.reached.push(details());
        }
        if let Some(visit) = self.visits.last_mut() {
            visit.added += u8::from(is_new);
            visit.changed += u8::from(!is_new);
        }
    }
}
