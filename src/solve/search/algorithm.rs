//! The algorithms on offer.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{astar, bfs, bidirectional, dfs, dijkstra, greedy, jps};
use crate::solve::{Method, TUNED_METHOD};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Algorithm {
    /// The tuned search, or the simplest search that is right for another objective.
    #[default]
    #[strum(message = "Automatic")]
    Auto,
    #[strum(message = "Breadth-first")]
    Bfs,
    #[strum(message = "Bidirectional")]
    Bidirectional,
    #[strum(message = "Dijkstra")]
    Dijkstra,
    #[strum(message = "A*")]
    Astar,
    #[strum(message = "Jump points")]
    Jps,
    #[strum(message = "Greedy best-first")]
    Greedy,
    #[strum(message = "Depth-first")]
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
