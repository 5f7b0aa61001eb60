//! The 3x3 cells around one cell. Its *place* is its word times 32, plus its bit there.
//!
//! The compiler would not inline the two largest functions unasked, and they are the inner loop.

use crate::grid::Direction;
use crate::maze::{Corners, Moves, Rules};
use crate::solve::tuned::strips::{WIDTH, run, run_mut};

/// Some of the 3x3 cells: a bit for each, in reading order.
type Window = usize;

/// Whether `place` is in the first or last column of its strip.
pub(super) fn is_at_edge(place: u32) -> bool {
    (place + 1) % WIDTH < 2
}

/// The cells of `plane` around `place`.
#[inline(always)]
pub(super) fn window(plane: &[u32], stride: usize, place: u32) -> Window {
    let (top, bit) = ((place / WIDTH) as usize - 1, place % WIDTH);
    let own = run(plane, top);
    if !is_at_edge(place) {
        gather(own, |row| row >> (bit - 1))
    } else if bit == 0 {
        gather(own, |row| row << 1) | gather(run(plane, top - stride), |row| row >> 31)
    } else {
        gather(own, |row| row >> 30) | gather(run(plane, top + stride), |row| row << 2)
    }
}

/// The window of the cells that `shift` brings to the lowest three bits of each row.
fn gather(&[above, level, below]: &[u32; 3], shift: impl Fn(u32) -> u32) -> Window {
    (shift(above) & 7 | (shift(level) & 7) << 3 | (shift(below) & 7) << 6) as Window
}

/// Takes `cells` around `place` out of `plane`.
pub(super) fn clear(plane: &mut [u32], stride: usize, place: u32, cells: Window) {
    let (top, bit) = ((place / WIDTH) as usize - 1, place % WIDTH);
    if !is_at_edge(place) {
        remove(run_mut(plane, top), cells, |row| row << (bit - 1));
    } else if bit == 0 {
        remove(run_mut(plane, top), cells, |row| row >> 1);
        remove(run_mut(plane, top - stride), cells, |row| row << 31);
    } else {
        remove(run_mut(plane, top), cells, |row| row << 30);
        remove(run_mut(plane, top + stride), cells, |row| row >> 2);
    }
}

/// Takes each row of `cells` out of `rows`, at the bits to which `shift` brings it.
fn remove([above, level, below]: &mut [u32; 3], cells: Window, shift: impl Fn(u32) -> u32) {
    *above &= !shift(cells as u32 & 7);
    *level &= !shift(cells as u32 >> 3 & 7);
    *below &= !shift(cells as u32 >> 6 & 7);
}

/// The moves from `place` that the rules allow, if they end on a passage.
#[inline(always)]
pub(super) fn legal(open: &[u32], stride: usize, place: u32, rules: Rules) -> Window {
    const STRAIGHT: Window = 0b010_101_010;
    let Rules { moves, corners } = rules;
    if moves == Moves::Four {
        return STRAIGHT;
    }
    if corners == Corners::Cut {
        return !0;
    }
    let open = window(open, stride, place);
    let (upright, level) = (open & 0b010_000_010, open & 0b000_101_000);
    let (by_upright, by_level) = (upright << 1 | upright >> 1, level << 3 | level >> 3);
    match corners {
        Corners::Never => STRAIGHT | by_upright & by_level,
        _ => STRAIGHT | by_upright | by_level,
    }
}

/// The directions to the cells of a window: the first `number` of `ways`.
#[derive(Clone, Copy)]
pub(super) struct Ways {
    pub(super) ways: [u8; 8],
    pub(super) number: u8,
}

pub(super) static WAYS: [Ways; 512] = {
    let mut table = [Ways {
        ways: [0; 8],
        number: 0,
    }; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let (cells, way) = (index / 8, index % 8);
        let (dx, dy) = Direction::ALL[way].offset();
        if cells >> (3 * dy + dx + 4) & 1 != 0 {
            let Ways { ways, number } = &mut table[cells];
            ways[*number as usize] = way as u8;
            *number += 1;
        }
        index += 1;
    }
    table
};
