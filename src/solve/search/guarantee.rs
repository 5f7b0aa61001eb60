//! What a search promises under the rules and objective in force.

use serde::{Deserialize, Serialize};

use super::{Algorithm, Objective, Search, has_diagonals};
use crate::maze::{Maze, Rules, WALL};
use crate::words::Choice;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Guarantee {
    /// Whether the route must be a best one. If not, it may still happen to be.
    pub(crate) best: bool,
    pub(crate) sentence: String,
}

impl Search {
    /// Whether the result is sure to be best, and why not. It reads the maze once, at most.
    pub(crate) fn guarantee(self, maze: &Maze, rules: Rules) -> Guarantee {
        let flaw = self.flaw(maze, rules);
        Guarantee {
            best: flaw.is_none(),
            sentence: match flaw {
                Some(flaw) => format!("Not guaranteed to be best: {flaw}."),
                None => format!("Guaranteed to find {}.", self.objective.aim()),
            },
        }
    }

    fn flaw(self, maze: &Maze, rules: Rules) -> Option<String> {
        use Algorithm::*;
        use Objective::{Cheapest, Distance};
        let diagonals = has_diagonals(maze, rules);
        let has_coins = || maze.blocks().values().iter().any(|&it| it % WALL != 0);
        let flaw = match (self.textbook(), self.objective) {
            (Greedy, _) => "greedy search follows its estimate and ignores the cost so far",
            (Dfs, _) => "depth-first search keeps the first route that it finds",
            (Bfs | Bidirectional, Cheapest) if has_coins() => {
                "breadth-first search finds the fewest moves, and a longer route may have fewer coins"
            }
            (Bfs | Bidirectional, Distance) if diagonals => {
                "breadth-first search counts a diagonal as one move, not as √2"
            }
            (Jps, objective) if objective != Distance && has_coins() => {
                "jump point search finds the shortest distance and knows nothing of coins"
            }
            (Jps, objective) if objective != Distance && diagonals => {
                "jump point search counts a diagonal as √2, so it may not find the fewest moves"
            }
            (Astar | Jps, _) if self.heuristic.overestimates(diagonals, self.pursued()) => {
                let diagonal = if self.pursued() == Distance {
                    "√2"
                } else {
                    "1"
                };
                let name = self.heuristic.label();
                return Some(format!(
                    "the {name} heuristic overestimates when a diagonal move counts {diagonal}"
                ));
            }
            _ => return None,
        };
        Some(flaw.to_owned())
    }
}
