//! The folds of the side panel.

mod editor;
mod hand_in;
mod luck;
mod own_table;
mod set;
mod settings;
mod typing;
mod verdict;
mod why;
mod world;

pub(super) use set::Sections;
