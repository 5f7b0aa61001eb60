//! The algorithms on offer.

use serde::{Deserialize, Serialize};

use super::{astar, bfs, bidirectional, dfs, dijkstra, greedy, jps};
use crate::solve::{Method, TUNED_METHOD};
use crate::words::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Algorithm {
    /// The tuned search, or the simplest search that is right for another objective.
    #[default]
    Auto,
    Bfs,
    Bidirectional,
    Dijkstra,
    Astar,
    Jps,
    Greedy,
    Dfs,
}

impl Algorithm {
    /// Whether the choice of heuristic matters.
    pub(crate) fn uses_heuristic(self) -> bool {
        matches!(self, Self::Astar | Self::Jps | Self::Greedy)
    }

    pub(super) fn method(self) -> Method {
        match self {
            Self::Auto => TUNED_METHOD,
            Self::Bfs => bfs::METHOD,
            Self::Bidirectional => bidirectional::METHOD,
            Self::Dijkstra => dijkstra::METHOD,
            Self::Astar => astar::METHOD,
            Self::Jps => jps::METHOD,
            Self::Greedy => greedy::METHOD,
            Self::Dfs => dfs::METHOD,
        }
    }
}

impl Choice for Algorithm {
    const ALL: &'static [Self] = &[
        Self::Auto,
        Self::Bfs,
        Self::Bidirectional,
        Self::Dijkstra,
        Self::Astar,
        Self::Jps,
        Self::Greedy,
        Self::Dfs,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::Dijkstra => "dijkstra",
            Self::Astar => "astar",
            Self::Jps => "jps",
            Self::Greedy => "greedy",
            Self::Dfs => "dfs",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Auto => "Automatic",
            Self::Bfs => "Breadth-first",
            Self::Bidirectional => "Bidirectional",
            Self::Dijkstra => "Dijkstra",
            Self::Astar => "A*",
            Self::Jps => "Jump points",
            Self::Greedy => "Greedy best-first",
            Self::Dfs => "Depth-first",
        }
    }
}
