//! The views, and what the app asks of each.
//!
//! A view is a struct that lives as long as the page, so switching loses nothing. Its controls
//! change it through a [`Handle`], after which it settles, and the app draws it and keeps its work.

mod from_picture;
mod handle;
pub(crate) mod learn;
pub(crate) mod play;
pub(crate) mod review;
mod set_mazes;
mod slot;
pub(crate) mod solve;
pub(crate) mod teach;
pub(crate) mod test;
mod view;

pub(crate) use handle::{Handle, Services, Signal};
pub(crate) use slot::Slot;
pub(crate) use view::{SentMaze, View};
