//! A robot that learns a gridworld by trial and error, and the exact answer to hold it against.
//!
//! A [`World`] gives a [`Model`] of what each action can lead to. A learner only samples that
//! model, while the exact [`Solution`] reads all of it. A [`Run`] is a [`Setup`] and a step count,
//! and gives the same bits however it is sliced or rewound.
//!
//! A **cell** is an index in reading order, which people count from 1. An **action** is an index
//! into [`ACTIONS`], likewise counted from 1.

mod check;
mod exact;
mod fields;
mod history;
mod learner;
mod model;
mod path;
mod policy;
mod run;
mod settings;
mod survey;
mod verdict;
mod world;

#[cfg(test)]
pub(crate) mod tests;

use crate::grid::Direction;
pub(crate) use check::{Arrangement, Judged, TableCheck, read_table};
pub(crate) use exact::{Solution, Unsolvable, table_after_sweeps};
pub(crate) use fields::{Field, number};
pub(crate) use history::Span;
pub(crate) use learner::Step;
pub(crate) use model::{Model, Slip};
pub(crate) use path::{Ending, Hop, Path, Trial};
pub(crate) use policy::Policy;
pub(crate) use run::{MAX_SPANS, Run, Snapshot, Steering};
pub(crate) use settings::{Algorithm, Explorer, Preset, Rate, Settings, Setup};
pub(crate) use survey::{Band, MAX_RUNS, Summary, Survey};
pub(crate) use verdict::{Verdict, worst_error};
pub(crate) use world::{Example, MAX_SIDE, Plan, Terrain, Tile, World};

/// Left, right, up and down: the assignment's order.
pub(crate) const ACTIONS: [Direction; 4] = Direction::STRAIGHT;

/// One cell's Q values, in the order of [`ACTIONS`].
pub(crate) type Values = [f64; 4];

/// The greatest of a cell's Q values, which is the value of the cell.
#[inline]
pub(crate) fn best([a, b, c, d]: Values) -> f64 {
    // `f64::max` pays for its care with NaN, which no table holds.
    let greater = |x: f64, y: f64| if x < y { y } else { x };
    greater(greater(a, b), greater(c, d))
}
