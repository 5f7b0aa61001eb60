//! Greedy best-first search.

use super::frontier::Frontier;
use super::objective::Cost;
use super::task::Task;
use super::tree::Tree;
use crate::solve::{Method, Route};

pub(super) const METHOD: Method = Method {
    name: "Greedy best-first search",
    idea: "A priority queue always gives the cell that seems nearest to the goal, whatever it cost to reach.",
    time: "O(n log n)",
    space: "O(n)",
};

pub(super) fn search(task: &Task) -> Option<Route> {
    let mut tree = Tree::from_start(task);
    let mut frontier = Frontier::with(task.start);
    while let Some(from) = frontier.pop(&tree) {
        tree.visit(from);
        if task.maze.is_goal(from) {
            return Some(tree.route_to(from));
        }
        for (way, to) in task.maze.neighbours(from, task.rules) {
            if !tree.is_reached(to) {
                tree.link(from, to, tree.extended(from, way));
                frontier.push(to, Cost::default(), task.estimator.ahead(to));
            }
        }
    }
    None
}
