//! The Test view: a student's program, and the smallest case that it gets wrong.
//!
//! The `Draft` is what there is to test. A test of it gives a report, which the card words and the
//! `Exhibit` draws. Code runs only when files are opened or the user asks.

mod card;
mod draft;
mod editor;
mod exhibit;
mod opening;
mod panel;
mod view;

pub(crate) use view::TestView;
