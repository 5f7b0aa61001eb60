//! Split the area with a wall that has one door, and do the same to both halves.

use super::plan::Plan;
use crate::grid::{Direction, Pos};
use crate::random::Random;

pub(super) fn carve(plan: &mut Plan, random: &mut Random) {
    let mut areas = vec![(0..plan.rooms().width(), 0..plan.rooms().height())];
    while let Some((columns, rows)) = areas.pop() {
        let (width, height) = (columns.end - columns.start, rows.end - rows.start);
        if width == 1 && height == 1 {
            continue;
        }
        if width > height || (width == height && random.below(2) == 0) {
            let x = columns.start + random.below(width - 1);
            let door = Pos::new(x, rows.start + random.below(height));
            plan.open(door, Direction::Right);
            areas.push((columns.start..x + 1, rows.clone()));
            areas.push((x + 1..columns.end, rows));
        } else {
            let y = rows.start + random.below(height - 1);
            let door = Pos::new(columns.start + random.below(width), y);
            plan.open(door, Direction::Down);
            areas.push((columns.clone(), rows.start..y + 1));
            areas.push((columns, y + 1..rows.end));
        }
    }
}
