//! Breadth-first search from both ends at once.

use super::bfs::next_level;
use super::objective::Tally;
use super::task::Task;
use super::tree::Tree;
use crate::grid::Pos;
use crate::solve::{Method, Route};

pub(super) const METHOD: Method = Method {
    name: "Bidirectional breadth-first search with a tie-break",
    idea: "Levels grow from the start and from the goal until they meet, and the best meeting cell joins the halves.",
    time: "O(n)",
    space: "O(n)",
};

pub(super) fn search(task: &Task) -> Option<Route> {
    let (mut forward, mut backward) = (Tree::from_start(task), Tree::from_goals(task));
    let (mut front, mut back) = (vec![task.start], task.maze.goals().to_vec());
    while !front.is_empty() && !back.is_empty() {
        // Whole levels are grown, so every shortest route crosses one of the meeting cells.
        let smaller = if front.len() <= back.len() {
            &front
        } else {
            &back
        };
        let is_meeting = |&&pos: &&Pos| forward.is_reached(pos) && backward.is_reached(pos);
        let cost = |&&pos: &&Pos| {
            let (first, second) = (forward.tally(pos), backward.tally(pos));
            let whole = Tally {
                moves: first.moves + second.moves,
                diagonals: first.diagonals + second.diagonals,
                coins: first.coins + second.coins - task.maze.coins(pos),
            };
            task.objective.rank(whole, 0)
        };
        if let Some(&meeting) = smaller.iter().filter(is_meeting).min_by_key(cost) {
            let ways = forward.ways_to(meeting).chain(backward.ways_back(meeting));
            return Some(Route::walk(task.maze, task.start, ways));
        }
        if front.len() <= back.len() {
            front = next_level(task, &mut forward, &front);
        } else {
            back = next_level(task, &mut backward, &back);
        }
    }
    None
}
