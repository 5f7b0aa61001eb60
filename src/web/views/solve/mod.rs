//! The Solve view: open mazes, their best routes, and tools for studying them.
//!
//! The `shelf` holds the mazes. The `panels` and `tools` read it, and change it only by sending the
//! view a `Request`.

mod hand_in;
mod panels;
mod paper;
mod request;
mod scene;
mod shelf;
#[cfg(test)]
mod tests;
mod tools;
mod view;

pub(crate) use scene::{draw_finding, line_through};
pub(crate) use view::SolveView;
