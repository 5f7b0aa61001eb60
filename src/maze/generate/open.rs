//! Scatter walls over a field, then clear a staircase from corner to corner.

use crate::grid::{Grid, Pos};
use crate::maze::WALL;
use crate::random::Random;

const CELLS_A_WALL: u32 = 4;

pub(super) fn scatter(width: u32, height: u32, random: &mut Random) -> Grid<u8> {
    let mut blocks = Grid::filled(width, height, 0);
    for block in blocks.values_mut() {
        if random.below(CELLS_A_WALL) == 0 {
            *block = WALL;
        }
    }
    let mut pos = Pos::new(0, 0);
    loop {
        blocks[pos] = 0;
        let (across, down) = (width - 1 - pos.x, height - 1 - pos.y);
        if across + down == 0 {
            return blocks;
        }
        if random.below(across + down) < across {
            pos.x += 1;
        } else {
            pos.y += 1;
        }
    }
}
