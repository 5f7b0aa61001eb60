//! Walk into new rooms at random, and step back when there are none.

use super::plan::Plan;
use crate::random::Random;

pub(super) fn carve(plan: &mut Plan, random: &mut Random) {
    let mut room = plan.any_room(random);
    let mut trail = Vec::new();
    loop {
        if let Some(way) = plan.any_way(room, random, |_, next| plan.door_count(next) == 0) {
            room = plan.open(room, way);
            trail.push(way);
        } else if let Some(way) = trail.pop() {
            room = room.toward(way.opposite());
        } else {
            return;
        }
    }
}
