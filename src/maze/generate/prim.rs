//! Grow from one room, each time joining a random room that borders the maze so far.

use super::plan::Plan;
use crate::grid::{Direction, Grid};
use crate::random::Random;

#[derive(Clone, Copy, PartialEq)]
enum Room {
    Outside,
    Bordering,
    Joined,
}

pub(super) fn carve(plan: &mut Plan, random: &mut Random) {
    let mut rooms = Grid::filled(plan.rooms().width(), plan.rooms().height(), Room::Outside);
    let mut border = vec![plan.any_room(random)];
    while !border.is_empty() {
        let room = border.swap_remove(random.below(border.len() as u32) as usize);
        if let Some(way) = plan.any_way(room, random, |_, next| rooms[next] == Room::Joined) {
            plan.open(room, way);
        }
        rooms[room] = Room::Joined;
        for next in Direction::STRAIGHT.map(|way| room.toward(way)) {
            if rooms.get(next) == Some(&Room::Outside) {
                rooms[next] = Room::Bordering;
                border.push(next);
            }
        }
    }
}
