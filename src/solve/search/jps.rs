//! Jump point search: A* that follows only one of each family of equally long routes.
//!
//! That one makes its sweeping moves as early as it can: diagonal ones, or vertical ones where
//! there are no diagonals. So a straight run needs to turn only where a wall forces it to.

use super::frontier::Frontier;
use super::task::{Task, has_diagonals};
use super::tree::{Tree, line};
use crate::grid::{Direction, Pos};
use crate::maze::Corners;
use crate::solve::{Method, Route};

pub(super) const METHOD: Method = Method {
    name: "Jump point search",
    idea: "A* scans along straight lines and queues only the cells where a wall may force a turn.",
    // A loose bound: scans from different jump points can cover the same cells.
    time: "O(n²)",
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
        let arrival = tree.parent(from).and_then(|it| line(it, from).next());
        let ways = match arrival {
            None => task.rules.directions().to_vec(),
            Some(way) => {
                let turns = branches(task, way)
                    .into_iter()
                    .chain(forced(task, from, way));
                turns.flatten().chain([way]).collect()
            }
        };
        for way in ways {
            if let Some(Jump { to, moves }) = jump(task, from, way)
                && tree.relax(from, to, tree.tally(from).after(moves, way, 0))
            {
                let ahead = task.estimator.ahead(to);
                frontier.push(to, tree.cost(to, ahead), ahead);
            }
        }
    }
    None
}

struct Jump {
    to: Pos,
    moves: u32,
}

/// The jump to the next jump point in direction `way`. A branch has no branches of its
/// own, so this calls itself only one deep.
fn jump(task: &Task, mut pos: Pos, way: Direction) -> Option<Jump> {
    let branches = branches(task, way);
    let mut moves = 0;
    loop {
        pos = task.maze.step(pos, way, task.rules)?;
        moves += 1;
        let leads_on = |&branch: &Direction| jump(task, pos, branch).is_some();
        if task.maze.is_goal(pos)
            || forced(task, pos, way).iter().any(Option::is_some)
            || branches.iter().flatten().any(leads_on)
        {
            return Some(Jump { to: pos, moves });
        }
    }
}

/// The straight runs that leave a sweeping move at every cell.
fn branches(task: &Task, way: Direction) -> [Option<Direction>; 2] {
    match way.offset() {
        (0, _) if !has_diagonals(task.maze, task.rules) => [(-1, 0), (1, 0)],
        (0, _) | (_, 0) => return [None; 2],
        (dx, dy) => [(dx, 0), (0, dy)],
    }
    .map(Direction::with_offset)
}

/// The legal turns after arriving at `pos` by `way` that a wall keeps from being made earlier.
fn forced(task: &Task, pos: Pos, way: Direction) -> [Option<Direction>; 4] {
    let step = |from, offset| {
        task.maze
            .step(from, Direction::with_offset(offset)?, task.rules)
    };
    let turn = |needed: bool, offset| {
        (needed && step(pos, offset).is_some()).then(|| Direction::with_offset(offset))?
    };
    let is_wall = |(dx, dy): (i32, i32)| {
        let (x, y) = (pos.x.wrapping_add_signed(dx), pos.y.wrapping_add_signed(dy));
        !task.maze.is_open(Pos::new(x, y))
    };
    let (dx, dy) = way.offset();
    let diagonals = has_diagonals(task.maze, task.rules);
    let cuts = task.rules.corners != Corners::Never;
    let [[a, b], [c, d]] = [1, -1].map(|sign| {
        let side = (dy * sign, dx * sign);
        let forward_side = (dx + side.0, dy + side.1);
        if !diagonals {
            let earlier = step(pos.toward(way.opposite()), side);
            let needed = dy == 0 && earlier.and_then(|it| step(it, (dx, dy))).is_none();
            [turn(needed, side), None]
        } else if way.is_diagonal() {
            let behind = if sign == 1 { (-dx, 0) } else { (0, -dy) };
            [turn(cuts && is_wall(behind), (-dx * sign, dy * sign)), None]
        } else if cuts {
            [turn(is_wall(side), forward_side), None]
        } else {
            let needed = is_wall((side.0 - dx, side.1 - dy));
            [turn(needed, side), turn(needed, forward_side)]
        }
    });
    [a, b, c, d]
}
