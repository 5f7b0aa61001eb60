//! The frame around the views, and the page's entry points.

mod annex;
mod chrome;
mod clicker;
mod frame;
mod help;
mod inputs;
mod message;
mod printing;
mod recent;
mod routing;
mod sharing;
mod start;

pub use start::{run_annex, run_page};
