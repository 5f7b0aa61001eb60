//! The marks of one person or of a class.

use serde::{Deserialize, Serialize};

use super::verdict::Verdict;

/// Everyone's marks. People who gave the same answer share its verdict.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Marks {
    pub(crate) markings: Vec<Marking>,
    pub(super) judged: Vec<Judged>,
}

/// A verdict, and the maze that it is about.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Judged {
    /// Its place in the answer row, or `None` for the maze on show.
    pub(crate) place: Option<usize>,
    pub(crate) verdict: Verdict,
}

/// One person's answer, marked.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Marking {
    /// Whose it is, where several were given at once.
    pub(crate) label: Option<String>,
    /// Why a line of several could not be marked.
    pub(crate) problem: Option<String>,
    /// Indices into [`Marks::judged`].
    pub(super) verdicts: Vec<usize>,
    pub(super) right: usize,
}

impl Marks {
    /// The verdicts of one of [`Self::markings`], in the order of the row.
    pub(crate) fn verdicts(&self, marking: &Marking) -> impl Iterator<Item = &Judged> {
        marking.verdicts.iter().map(|&index| &self.judged[index])
    }
}

impl Marking {
    pub(crate) fn is_right(&self) -> bool {
        self.problem.is_none() && self.right == self.verdicts.len()
    }

    /// A few words for a list of marks.
    pub(crate) fn grade(&self) -> String {
        match self.verdicts.len() {
            0 => "unreadable".to_owned(),
            all if self.right == all => "right".to_owned(),
            _ if self.right == 0 => "wrong".to_owned(),
            all => format!("{} of {all} right", self.right),
        }
    }
}
