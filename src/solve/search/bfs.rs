//! Breadth-first search, a level at a time.

use super::task::Task;
use super::tree::Tree;
use crate::grid::Pos;
use crate::solve::{Method, Route};

pub(super) const METHOD: Method = Method {
    name: "Breadth-first search with a tie-break",
    idea: "Cells are visited in order of moves, and each keeps the best of its equally short ways.",
    time: "O(n)",
    space: "O(n)",
};

pub(super) fn search(task: &Task) -> Option<Route> {
    let mut tree = Tree::from_start(task);
    let mut level = vec![task.start];
    while !level.is_empty() {
        // A goal is accepted only now, when every equally short way to it has been compared.
        let goals = level.iter().filter(|&&pos| task.maze.is_goal(pos));
        if let Some(&goal) = goals.min_by_key(|&&goal| tree.cost(goal, 0)) {
            tree.visit(goal);
            return Some(tree.route_to(goal));
        }
        level = next_level(task, &mut tree, &level);
    }
    None
}

/// Visits the cells of `level`, and returns those that are one move further.
pub(super) fn next_level(task: &Task, tree: &mut Tree, level: &[Pos]) -> Vec<Pos> {
    let mut next = Vec::new();
    for &from in level {
        tree.visit(from);
        for (way, to) in task.maze.neighbours(from, task.rules) {
            let tally = tree.extended(from, way);
            if !tree.is_reached(to) {
                tree.link(from, to, tally);
                next.push(to);
            } else if tree.tally(to).moves == tally.moves {
                tree.relax(from, to, tally);
            }
        }
    }
    next
}
