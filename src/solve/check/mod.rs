//! Checking a student's answer, and finding the mistake behind a wrong one.

mod notation;
mod route;
mod submission;
mod sum;
#[cfg(test)]
mod tests;
mod tokens;

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
pub(crate) use route::check_route;
pub(crate) use submission::{Claim, Submission};
pub(crate) use sum::check_sum;

/// What became of an answer for one maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub(crate) correct: bool,
    /// The right coin sum, or `None` if there is no route.
    pub(crate) expected: Option<u32>,
    /// Whether the answer is right and what the right one is. It also says how a route was read,
    /// and that nothing explains a wrong sum when that is so.
    pub(crate) summary: String,
    /// For a wrong sum, each mistake that gives it. For a wrong route, its first wasteful step and
    /// its first illegal one, in the order that they happen. Empty for a right answer.
    pub(crate) explanations: Vec<Finding>,
    /// A route that was submitted, as it was read. Like a finding's, it may be illegal.
    pub(crate) route: Vec<Pos>,
}

/// One explanation of a wrong answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub(crate) sentence: String,
    /// The mistaken route, or empty if there is none to draw. It may cross walls, jump or leave the
    /// maze.
    pub(crate) route: Vec<Pos>,
    /// The cell to mark: the last that the route shares with the one from `solve` before they part,
    /// or the one from which a bad step is taken.
    pub(crate) at: Option<Pos>,
}

impl Finding {
    pub(crate) fn in_words(sentence: String) -> Self {
        Self {
            sentence,
            route: Vec::new(),
            at: None,
        }
    }
}
