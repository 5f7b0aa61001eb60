//! Carve a perfect maze, then give every dead end a second door.

use super::backtracker;
use super::plan::Plan;
use crate::random::Random;

pub(super) fn carve(plan: &mut Plan, random: &mut Random) {
    backtracker::carve(plan, random);
    for room in plan.rooms().positions() {
        if plan.door_count(room) == 1
            && let Some(way) = plan.any_way(room, random, |way, _| !plan.has_door(room, way))
        {
            plan.open(room, way);
        }
    }
}
