//! From each room, wander until the maze so far is met, then carve the walk without its loops.

use super::plan::Plan;
use crate::grid::{Direction, Grid, Pos};
use crate::random::Random;

pub(super) fn carve(plan: &mut Plan, random: &mut Random) {
    let (columns, rows) = (plan.rooms().width(), plan.rooms().height());
    // A walk takes the square of a strip's length, so a long strip is grown a stretch at a time.
    let stretch = (4 * columns.min(rows) + 2).max(32);
    let stretch_end = |index: u32, side: u32| side.min((index / stretch + 1) * stretch);
    let root = Pos::new(columns.min(stretch) / 2, rows.min(stretch) / 2);
    let joined = |plan: &Plan, room| room == root || plan.door_count(room) > 0;
    // Keeping only the last exit from each room erases the loops.
    let mut exits = Grid::filled(columns, rows, Direction::Left);
    for first in exits.positions() {
        let end = Pos::new(stretch_end(first.x, columns), stretch_end(first.y, rows));
        let mut last = first;
        while !joined(plan, last) {
            let way = Direction::STRAIGHT[random.below(4) as usize];
            let next = last.toward(way);
            if next.x < end.x && next.y < end.y {
                exits[last] = way;
                last = next;
            }
        }
        let mut room = first;
        while room != last {
            room = plan.open(room, exits[room]);
        }
    }
}
