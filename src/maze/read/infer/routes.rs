//! Routes as evidence: whether a doubt about the text changes the answer.

use std::ops::Range;

use crate::grid::Grid;
use crate::maze::model::Maze;
use crate::maze::rules::Rules;

/// The fewest moves to a goal without entering `rows`, and by way of them.
fn fewest_moves(maze: &Maze, rules: Rules, rows: &Range<u32>) -> [Option<u32>; 2] {
    let mut is_seen = Grid::filled(maze.width(), maze.height(), [false; 2]);
    let mut frontier = Vec::from_iter(maze.start().map(|it| (it, 0)));
    let (mut fewest, mut moves) = ([None; 2], 0);
    while !frontier.is_empty() {
        for (pos, way) in std::mem::take(&mut frontier) {
            let way = way | usize::from(rows.contains(&pos.y));
            if std::mem::replace(&mut is_seen[pos][way], true) {
                continue;
            }
            if maze.is_goal(pos) {
                fewest[way].get_or_insert(moves);
            }
            frontier.extend(maze.neighbours(pos, rules).map(|(_, it)| (it, way)));
        }
        moves += 1;
    }
    fewest
}

pub(super) fn are_ends_joined(maze: &Maze) -> bool {
    fewest_moves(maze, Rules::FOUR, &(0..0))[0].is_some()
}

/// Whether `rows` can be kept: no shortest route enters them, or there is no route without them.
pub(crate) fn can_keep(maze: &Maze, rules: Rules, rows: &Range<u32>) -> bool {
    match fewest_moves(maze, rules, rows) {
        [Some(without), Some(through)] => without < through,
        _ => maze.ends().is_ok(),
    }
}
