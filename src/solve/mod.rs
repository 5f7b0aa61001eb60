//! Finding routes, and explaining them.

mod count;
mod explain;
mod limit;
mod route;
#[cfg(test)]
pub(crate) mod samples;
mod search;
mod ties;
mod tuned;

pub(crate) use count::Count;
pub(crate) use explain::{Explanation, explain};
pub(crate) use limit::refuse_past;
pub use route::Route;
pub(crate) use search::{
    Algorithm, DIAGONAL, Frame, Heuristic, Mark, Objective, Recording, STRAIGHT, Search,
    has_diagonals, record,
};
pub(crate) use ties::{MAX_EXPLAINED_CELLS, Ties, Undecided};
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
