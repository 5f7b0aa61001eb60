//! The Learn view: a robot learns a gridworld, beside the exact answer.
//!
//! The `Session` says which run the stage shows, and `Training` keeps a worker on it. Each fold of
//! the side panel is a `Section`, which owns its state, reads a `Context` and sends `Command`s.

mod card;
mod command;
mod context;
mod figures;
mod guest;
mod markup;
mod menus;
mod plot;
mod saved;
mod scene;
mod section;
mod sections;
mod session;
mod shown;
mod stage;
#[cfg(test)]
mod tests;
mod title;
mod training;
mod view;

pub(crate) use guest::table_scene;
pub(crate) use plot::Plot;
pub(crate) use view::LearnView;
