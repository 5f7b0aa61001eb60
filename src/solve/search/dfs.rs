//! Depth-first search. The chain of parents is its stack.

use super::task::Task;
use super::tree::Tree;
use crate::solve::{Method, Route};

pub(super) const METHOD: Method = Method {
    name: "Depth-first search",
    idea: "It goes on to a new neighbour while there is one, and steps back at a dead end.",
    time: "O(n)",
    space: "O(n)",
};

pub(super) fn search(task: &Task) -> Option<Route> {
    let neighbours = |pos| task.maze.neighbours(pos, task.rules);
    let mut tree = Tree::from_start(task);
    let mut here = task.start;
    loop {
        tree.visit(here);
        if task.maze.is_goal(here) {
            return Some(tree.route_to(here));
        }
        for (way, to) in neighbours(here) {
            if !tree.is_visited(to) {
                tree.link(here, to, tree.extended(here, way));
            }
        }
        here = loop {
            match neighbours(here).find(|&(_, to)| !tree.is_visited(to)) {
                Some((_, next)) => break next,
                None => here = tree.parent(here)?,
            }
        };
    }
}
