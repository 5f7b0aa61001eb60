//! Mazes that list the walls of each room, so that every inner wall is given twice.

use crate::grid::{Direction, Grid, Pos};
use crate::maze::model::{Layout, MAX_CELLS, Maze, WALL};
use crate::maze::read::error::{ReadError, Source};

/// The sides in the order of their bits, from the lowest.
pub(super) const SIDES: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

#[derive(Clone, Copy)]
pub(super) struct Room {
    /// A bit for each of the [`SIDES`] that is a wall.
    pub(super) walls: u8,
    /// Where the text describes it.
    pub(super) offset: u32,
}

/// The maze, unless neighbours disagree or more than `max_openings` rooms are open to the outside,
/// as where rows are missing.
pub(super) fn build(
    rooms: &Grid<Room>,
    max_openings: u32,
    source: &Source,
) -> Result<Maze, ReadError> {
    let (width, height) = (2 * rooms.width() + 1, 2 * rooms.height() + 1);
    if u64::from(width) * u64::from(height) > MAX_CELLS {
        return Err(ReadError::too_many_cells());
    }
    let mut blocks = Grid::filled(width, height, WALL);
    let mut openings = 0;
    for pos in rooms.positions() {
        let (room, block) = (rooms[pos], Pos::new(2 * pos.x + 1, 2 * pos.y + 1));
        blocks[block] = 0;
        for (bit, side) in SIDES
            .into_iter()
            .enumerate()
            .filter(|(bit, _)| room.walls >> bit & 1 == 0)
        {
            let next = pos.toward(side);
            openings += u32::from(!rooms.contains(next));
            let cause = match rooms.contains(next) {
                true if rooms[next].walls >> (bit ^ 2) & 1 == 1 => {
                    "but the room beyond has a wall there"
                }
                false if openings > max_openings => "where the maze ends. Rooms may be missing",
                _ => {
                    blocks[block.toward(side)] = 0;
                    continue;
                }
            };
            let side = ["north", "east", "south", "west"][bit];
            return Err(source.error_at(
                room.offset as usize,
                &format!("this room is open to the {side}, {cause}."),
            ));
        }
    }
    Maze::new(blocks, Layout::Rooms).map_err(|it| ReadError::new(it.to_string()))
}
