//! The open files, the rules chosen for them, and which maze is on show.
//!
//! Files are the state; solutions follow from them. A change marks a file as due, and the solver
//! sends due files to the worker.

mod departures;
mod drawing_on;
mod drawings;
mod file;
mod row;
pub(super) mod samples;
pub(super) mod saved;
mod settings;
mod solver;
mod state;

pub(super) use departures::{Departures, placed_ends};
pub(super) use file::{Entry, File, FileId, Source, Spot, Status};
pub(super) use settings::Settings;
pub(super) use solver::Solver;
pub(super) use state::{Shelf, Shown};
