//! Dijkstra's algorithm.

use super::frontier::Frontier;
use super::task::Task;
use super::tree::Tree;
use crate::solve::{Method, Route};

pub(super) const METHOD: Method = Method {
    name: "Dijkstra's algorithm",
    idea: "A priority queue always gives the cell with the lowest cost so far, tie-break included.",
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
            if tree.relax(from, to, tree.extended(from, way)) {
                frontier.push(to, tree.cost(to, 0), 0);
            }
        }
    }
    None
}
