//! What became of an answer for one maze.

use serde::{Deserialize, Serialize};

use super::mistake::Mistake;
use crate::grid::Pos;

/// A route is kept for this many cells either side of where it goes wrong.
const DRAWN_CELLS: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The beginning of a route that was submitted, as it was read. It may be illegal.
    pub(crate) route: Vec<Pos>,
}

/// One explanation of a wrong answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finding {
    /// The mistakes that together give the answer. A bad step in a route has none.
    pub(crate) mistakes: Vec<Mistake>,
    pub(crate) sentence: String,
    /// The mistaken route around `at`, or empty if there is none to draw. It may cross walls, jump
    /// or leave the maze.
    pub(crate) route: Vec<Pos>,
    /// The cell to mark: the last that the route shares with the one from `solve` before they part,
    /// or the one from which a bad step is taken.
    pub(crate) at: Option<Pos>,
}

impl Verdict {
    /// With `sentences` at the end of its summary.
    pub(super) fn noting(mut self, sentences: &str) -> Self {
        self.summary = format!("{} {sentences}", self.summary);
        self
    }

    /// Whether testing the program would tell more: a right answer may be luck, and a wrong one
    /// has no known cause.
    pub(crate) fn leaves_doubt(&self) -> bool {
        self.explanations.is_empty()
    }
}

impl Finding {
    pub(super) fn in_words(mistakes: &[Mistake], sentence: String) -> Self {
        Self {
            mistakes: mistakes.to_vec(),
            sentence,
            ..Self::default()
        }
    }

    pub(super) fn along(self, route: &[Pos], at: Option<Pos>) -> Self {
        let route = worth_drawing(route, at);
        Self { route, at, ..self }
    }
}

/// The part of `route` around `at`, or else its beginning.
pub(super) fn worth_drawing(route: &[Pos], at: Option<Pos>) -> Vec<Pos> {
    let middle = route.iter().position(|&pos| Some(pos) == at);
    let first = middle.unwrap_or(0).saturating_sub(DRAWN_CELLS);
    route[first..route.len().min(first + 2 * DRAWN_CELLS)].to_vec()
}
