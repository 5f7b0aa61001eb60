//! A lattice of rooms and the doors between them, which the corridor styles carve.

use crate::grid::{Direction, Grid, Pos};
use crate::maze::WALL;
use crate::random::Random;

const DOORS_BETWEEN_REPORTS: u32 = 1 << 18;

pub(super) struct Plan<'a> {
    /// For each room, bit `Direction as u8` is set where it has a door.
    doors: Grid<u8>,
    /// The size in cells.
    width: u32,
    height: u32,
    opened: u32,
    progress: &'a mut dyn FnMut(u32),
}

impl<'a> Plan<'a> {
    /// The rooms of a maze of `width` by `height` cells, without doors.
    pub(super) fn new(width: u32, height: u32, progress: &'a mut dyn FnMut(u32)) -> Self {
        Self {
            doors: Grid::filled(width.div_ceil(2), height.div_ceil(2), 0),
            width,
            height,
            opened: 0,
            progress,
        }
    }

    pub(super) fn rooms(&self) -> &Grid<u8> {
        &self.doors
    }

    pub(super) fn any_room(&self, random: &mut Random) -> Pos {
        let count = self.doors.values().len() as u32;
        self.doors.pos_of(random.below(count) as usize)
    }

    pub(super) fn door_count(&self, room: Pos) -> u32 {
        self.doors[room].count_ones()
    }

    pub(super) fn has_door(&self, room: Pos, way: Direction) -> bool {
        self.doors[room] & 1 << way as u8 != 0
    }

    /// A random direction from `room` to a neighbouring room that is `wanted`.
    pub(super) fn any_way(
        &self,
        room: Pos,
        random: &mut Random,
        wanted: impl Fn(Direction, Pos) -> bool,
    ) -> Option<Direction> {
        let (mut ways, mut count) = (Direction::STRAIGHT, 0);
        for way in Direction::STRAIGHT {
            let next = room.toward(way);
            if self.doors.contains(next) && wanted(way, next) {
                ways[count] = way;
                count += 1;
            }
        }
        random.pick(&ways[..count])
    }

    /// Opens a door, and returns the room behind it.
    pub(super) fn open(&mut self, room: Pos, way: Direction) -> Pos {
        let next = room.toward(way);
        self.doors[room] |= 1 << way as u8;
        self.doors[next] |= 1 << way.opposite() as u8;
        self.opened += 1;
        if self.opened.is_multiple_of(DOORS_BETWEEN_REPORTS) {
            let cells = self.width * self.height;
            let cells_a_room = cells / self.doors.values().len() as u32;
            (self.progress)(cells.min(self.opened * cells_a_room));
        }
        next
    }

    /// Rooms and doors as passages without coins, and the rest as walls.
    pub(super) fn into_blocks(self) -> Grid<u8> {
        let mut blocks = Grid::filled(self.width, self.height, WALL);
        let cell = |room: Pos| Pos::new(place(room.x, self.width), place(room.y, self.height));
        let mut dig = |mut from: Pos, way, to| {
            blocks[to] = 0;
            while from != to {
                blocks[from] = 0;
                from = from.toward(way);
            }
        };
        for room in self.doors.positions() {
            for way in [Direction::Right, Direction::Down] {
                if self.has_door(room, way) {
                    dig(cell(room), way, cell(room.toward(way)));
                }
            }
        }
        // A side of two cells has one room, which lies on the far edge, so the start needs a way in.
        let (first, corner) = (cell(Pos::new(0, 0)), Pos::new(0, 0));
        dig(corner, Direction::Right, Pos::new(first.x, 0));
        dig(Pos::new(first.x, 0), Direction::Down, first);
        blocks
    }
}

/// The cell of room `index` along a side of `cells`. The last room lies on the edge, so on an even
/// side the wall before it is two cells thick.
fn place(index: u32, cells: u32) -> u32 {
    if 2 * index + 2 == cells {
        cells - 1
    } else {
        2 * index
    }
}
