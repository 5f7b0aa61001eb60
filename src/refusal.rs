//! Why an input or a question gets no answer.

use serde::{Deserialize, Serialize};

/// What to tell the user instead of a result. It displays as its message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub(crate) struct Refusal {
    /// Whole sentences that name the cause, and the place if there is one.
    pub(crate) message: String,
    /// A few lines around the fault with the place marked, for a fixed-width font.
    pub(crate) excerpt: Option<String>,
    pub(crate) place: Option<Place>,
}

/// A place in a text, counted from 1 in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) line: u32,
    pub(crate) column: u32,
}

impl Refusal {
    pub(crate) fn new(message: impl ToString) -> Self {
        message.to_string().into()
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self {
            message,
            excerpt: None,
            place: None,
        }
    }
}
