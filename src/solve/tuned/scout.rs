//! A quick walk to a goal. The best route is no longer than it, which tells the flood how far it
//! may stray.

use std::collections::HashSet;

use crate::grid::Pos;
use crate::maze::{Layout, Maze, Rules};

/// The moves of some route, found by always stepping towards one goal and backing out of dead
/// ends. It gives up after a few times the maze's width and height.
pub(super) fn some_length(maze: &Maze, rules: Rules) -> Option<u32> {
    let start = maze.start().filter(|_| maze.layout() == Layout::Blocks)?;
    let apart = |one: Pos, other: Pos| {
        u64::from(one.x.abs_diff(other.x)).pow(2) + u64::from(one.y.abs_diff(other.y)).pow(2)
    };
    let goal = *maze.goals().iter().min_by_key(|&&it| apart(it, start))?;
    let (mut trail, mut seen) = (vec![start], HashSet::from([start]));
    let mut ways = Vec::new();
    for _ in 0..2 * (maze.width() + maze.height()) {
        let here = *trail.last()?;
        if here == goal {
            return Some(trail.len() as u32 - 1);
        }
        ways.clear();
        ways.extend(maze.neighbours(here, rules).map(|(_, to)| to));
        ways.sort_by_key(|&to| apart(to, goal));
        match ways.iter().find(|&&to| seen.insert(to)) {
            Some(&to) => trail.push(to),
            None => drop(trail.pop()),
        }
    }
    None
}
