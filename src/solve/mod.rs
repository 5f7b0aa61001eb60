//! Finding routes, and explaining them.

mod route;
mod tuned;

pub use route::Route;
pub use tuned::solve;
pub(crate) use tuned::{METHOD as TUNED_METHOD, reachable, solve_with_progress};

/// How a search works and what it costs, in the words that a student hands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Method {
    pub(crate) name: &'static str,
    pub(crate) idea: &'static str,
    /// In terms of n, the number of cells.
    pub(crate) time: &'static str,
    pub(crate) space: &'static str,
}
