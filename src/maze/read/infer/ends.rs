//! Ends that are only openings in the outer wall.

use super::walls::border;
use crate::grid::Pos;
use crate::maze::model::{Maze, WALL};

/// The first few open blocks of the border that are not marked as ends, in reading order.
pub(crate) fn openings(maze: &Maze) -> Vec<Pos> {
    let is_end = |block: Pos| {
        let pos = maze.position_of(block);
        maze.start() == Some(pos) || maze.is_goal(pos)
    };
    let open = border(maze).filter(|&block| maze.blocks()[block] != WALL && !is_end(block));
    open.take(3).map(|block| maze.position_of(block)).collect()
}

/// Whether an end is missing, and each opening stands for one.
pub(crate) fn are_openings_ends(maze: &Maze) -> bool {
    let missing = usize::from(maze.start().is_none()) + usize::from(maze.goals().is_empty());
    missing > 0 && openings(maze).len() == missing
}

/// Places the missing ends if there is exactly one opening for each, and says so.
pub(crate) fn place_at_openings(maze: &mut Maze) -> Option<String> {
    if maze.ends().is_ok() || maze.blocks().width().min(maze.blocks().height()) < 3 {
        return None;
    }
    match (maze.start(), maze.goals(), &openings(maze)[..]) {
        (None, [], &[start, goal]) if start != goal => {
            maze.set_start(start).and(maze.set_goal(goal)).ok()?;
            Some(format!(
                "No ends are marked, so the two openings in the outer wall were taken: {start} is the start and {goal} the goal."
            ))
        }
        (Some(_), [], &[goal]) => {
            maze.set_goal(goal).ok()?;
            Some(format!(
                "No goal is marked, so the opening in the outer wall, {goal}, is the goal."
            ))
        }
        (None, [_], &[start]) => {
            maze.set_start(start).ok()?;
            Some(format!(
                "No start is marked, so the opening in the outer wall, {start}, is the start."
            ))
        }
        _ => None,
    }
}
