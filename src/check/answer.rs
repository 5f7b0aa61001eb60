//! What is handed in for one maze.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::solve::Route;

/// A maze's place in the answer row, whether it is the right one or a student's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Answer {
    Coins(u32),
    NoRoute,
    /// The file cannot be read, or the maze cannot be solved.
    Error,
}

impl Answer {
    pub(crate) fn of(route: Option<&Route>) -> Self {
        route.map_or(Self::NoRoute, |route| Self::Coins(route.coins()))
    }

    /// Reads one word in lower case, as this program or a student's would print it.
    pub(super) fn from_word(word: &str) -> Option<Self> {
        match word {
            "no-route" | "none" | "-1" => Some(Self::NoRoute),
            "error" => Some(Self::Error),
            _ => word.parse().ok().map(Self::Coins),
        }
    }

    pub(crate) fn coins(self) -> Option<u32> {
        match self {
            Self::Coins(coins) => Some(coins),
            Self::NoRoute | Self::Error => None,
        }
    }

    /// The row that a student hands in, such as `99,1076,1763`.
    pub(crate) fn row(answers: impl IntoIterator<Item = Self>) -> String {
        let words: Vec<String> = answers.into_iter().map(|it| it.to_string()).collect();
        words.join(",")
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Coins(coins) => coins.fmt(f),
            Self::NoRoute => f.write_str("no-route"),
            Self::Error => f.write_str("error"),
        }
    }
}
