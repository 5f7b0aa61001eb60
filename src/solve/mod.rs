//! Finding routes, and explaining them.

mod count;
mod explain;
mod limit;
mod method;
mod route;
#[cfg(test)]
pub(crate) mod samples;
mod search;
mod ties;
mod tuned;

pub(crate) use explain::{Explanation, explain};
pub(crate) use limit::refuse_past;
pub(crate) use method::Method;
pub use route::Route;
pub(crate) use search::{
    Algorithm, Frame, Heuristic, Mark, Objective, Recording, Search, has_diagonals, record,
};
pub(crate) use ties::{Lengths, MAX_EXPLAINED_CELLS, Ties, Undecided};
pub use tuned::solve;
pub(crate) use tuned::{METHOD as TUNED_METHOD, reachable, solve_with_progress};
