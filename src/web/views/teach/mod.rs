//! The Teach view: each student's own mazes, a class's marks, and its programs.

mod chores;
mod course;
mod exhibit;
mod folder;
mod opening;
mod privacy;
mod programs;
mod results;
mod setup;
mod sheet;
mod state;
mod summary;
mod table;
mod view;

pub(crate) use state::TeachView;
