//! A robot that learns a gridworld by trial and error, and the exact answer to hold it against.
//!
//! A [`World`] gives a model of what each [`Action`] can lead to. A learner only samples that
//! model, while the exact [`Solution`] reads all of it. A [`Run`] is a [`Setup`] and a step count,
//! and gives the same bits however it is sliced or rewound.
//!
//! A **cell** is an index in reading order, which people count from 1.

mod action;
mod exact;
mod examples;
mod fields;
pub(crate) mod figures;
mod file;
mod history;
mod learner;
mod model;
mod numbers;
mod path;
mod policy;
mod run;
pub(crate) mod sentences;
mod settings;
mod setup;
mod survey;
mod verdict;
mod world;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use action::{Action, Values, best};
pub(crate) use exact::{Solution, Swept, Unsolvable};
pub(crate) use examples::Example;
pub(crate) use fields::Field;
pub(crate) use history::Span;
pub(crate) use learner::Step;
pub(crate) use model::{Model, Slip};
pub(crate) use numbers::{number, quoted};
pub(crate) use path::{Ending, Hop, Trial};
pub(crate) use policy::Policy;
pub(crate) use run::{MAX_SPANS, Run, Snapshot, Steering};
pub(crate) use settings::{Algorithm, Explorer};
pub(crate) use setup::{Preset, Setup};
pub(crate) use survey::{Band, MAX_RUNS, Spread, Summary, Survey};
pub(crate) use verdict::{FEW_TRIES, Untried, Verdict, worst_error};
pub(crate) use world::{MAX_SIDE, Plan, Terrain, Tile, World};
