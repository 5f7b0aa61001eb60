//! The Play view: the prize game on a canvas and as text.

mod panel;
mod session;
mod view;

pub(crate) use view::PlayView;
