//! Take the walls in random order, and open each one that joins two separate parts.

use super::plan::Plan;
use crate::grid::Direction;
use crate::random::Random;

pub(super) fn carve(plan: &mut Plan, random: &mut Random) {
    let count = plan.rooms().values().len() as u32;
    let mut parts = Parts((0..count).collect());
    // Wall 2i is right of room i, and wall 2i + 1 is below it.
    let mut walls: Vec<u32> = (0..2 * count).collect();
    for last in (1..2 * count).rev() {
        walls.swap(last as usize, random.below(last + 1) as usize);
    }
    for wall in walls {
        let room = plan.rooms().pos_of(wall as usize / 2);
        let way = [Direction::Right, Direction::Down][wall as usize % 2];
        let next = room.toward(way);
        if plan.rooms().contains(next) && parts.join(wall / 2, plan.rooms().index_of(next) as u32) {
            plan.open(room, way);
        }
    }
}

/// Disjoint sets of rooms: each room names another of its part, and one names itself.
struct Parts(Vec<u32>);

impl Parts {
    fn leader(&mut self, mut room: u32) -> u32 {
        while self.0[room as usize] != room {
            let grandparent = self.0[self.0[room as usize] as usize];
            self.0[room as usize] = grandparent;
            room = grandparent;
        }
        room
    }

    /// Whether the rooms were in separate parts.
    fn join(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.leader(one), self.leader(other));
        self.0[one.max(other) as usize] = one.min(other);
        one != other
    }
}
