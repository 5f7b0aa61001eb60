//! The description of a search.

/// How a search works and what it costs, in the words that a student hands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Method {
    pub(crate) name: &'static str,
    pub(crate) idea: &'static str,
    /// In terms of n, the number of cells.
    pub(crate) time: &'static str,
    pub(crate) space: &'static str,
}
