//! What the user says about a test.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) assignment: Assignment,
    /// Answers to the program's first questions, in order.
    pub(crate) inputs: Vec<String>,
    /// The `key` of the candidate to take as the answer, instead of the one that fits best.
    pub(crate) pick: Option<String>,
}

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
pub(crate) enum Assignment {
    #[default]
    #[strum(message = "Coin maze")]
    Coins,
    #[strum(message = "Prize game")]
    Prize,
    #[strum(message = "Learning robot")]
    Robot,
}

impl Assignment {
    /// The assignment whose words `source` uses most.
    pub(crate) fn guess(source: &str) -> Self {
        let source = source.to_lowercase();
        let score = |it: &Self| it.signs().iter().filter(|&it| source.contains(it)).count();
        // The last of equals wins.
        let all = [Self::Robot, Self::Prize, Self::Coins];
        all.into_iter().max_by_key(score).unwrap_or_default()
    }

    #[rustfmt::skip]
    fn signs(self) -> &'static [&'static str] {
        match self {
            Self::Coins => &[
                "coin", "11x11", "31x31", "101x101", "heapq", "deque", "dijkstra", "bfs", "\"g\"",
                "'g'", "isdigit",
            ],
            Self::Prize => &[
                "prize", "player", "maze.txt", "\"p\"", "'p'", "\"o\"", "'o'", "\"u\"", "'u'",
            ],
            Self::Robot => &[
                "reward", "gamma", "epsilon", "alpha", "q_table", "qtable", "q[", "5000", "episode",
                "0.8", "discount", "learning",
            ],
        }
    }
}
