//! Closes cells that no shortest route passes through, so that the flood need not visit them.
//!
//! If all of a cell's neighbours are neighbours of each other, a route through it could skip it.
//! Those are the dead ends and, with diagonals, the outer corners of bends: a third of a maze of
//! corridors. Closing them changes no other cell's depth, and lays bare more dead ends.

use super::planes::Flood;
use crate::maze::{Corners, Moves};
use crate::solve::tuned::strips::{Bit, TILE};

/// Each round finds less than the one before. After these it would cost more than it saves.
const ROUNDS: usize = 3;

/// One row of three strips, or several such rows merged.
#[derive(Clone, Copy)]
struct Line {
    left: u32,
    own: u32,
    right: u32,
}

impl Flood {
    /// Takes such cells out of `free`, except for `ends`.
    pub(super) fn prune(&mut self, ends: &[Bit]) {
        match (self.rules.moves, self.rules.corners) {
            (Moves::Eight, Corners::Cut) => self.keep_only(ends, spans_a_square),
            // Here a cell with a diagonal move has two straight ones.
            (Moves::Four, _) | (_, Corners::Never) => self.keep_only(ends, has_two_sides),
            (Moves::Eight, Corners::NoSqueeze) => {}
        }
    }

    /// `is_needed` takes the rows above, at and below a word. The compiler vectorises the loop.
    fn keep_only(&mut self, ends: &[Bit], is_needed: impl Fn([Line; 3]) -> u32) {
        let stride = self.strips.stride;
        let words = TILE + stride..self.free.len() - stride - TILE;
        // The labels are still blank, so one of their planes can serve as scratch.
        let kept = &mut self.labels[..self.free.len()];
        for _ in 0..ROUNDS {
            let (free, to) = (&self.free, &mut kept[words.clone()]);
            let rows =
                |first: usize| [first - 1, first, first + 1].map(|it| &free[it..][..to.len()]);
            let [left, own, right] =
                [words.start - stride, words.start, words.start + stride].map(rows);
            for index in 0..to.len() {
                let line = |row: usize| Line {
                    left: left[row][index],
                    own: own[row][index],
                    right: right[row][index],
                };
                to[index] = own[1][index] & is_needed([line(0), line(1), line(2)]);
            }
            for end in ends {
                kept[end.word] |= 1 << end.bit;
            }
            self.free.copy_from_slice(kept);
        }
        kept.fill(0);
    }
}

/// The cells whose neighbours do not fit in one 2x2 square with them.
fn spans_a_square([above, level, below]: [Line; 3]) -> u32 {
    let any = Line {
        left: above.left | level.left | below.left,
        own: above.own | level.own | below.own,
        right: above.right | level.right | below.right,
    };
    let near = |line: Line| line.on_the_left() | line.own | line.on_the_right();
    any.on_the_left() & any.on_the_right() | near(above) & near(below)
}

/// The cells with at least two straight neighbours.
fn has_two_sides([above, level, below]: [Line; 3]) -> u32 {
    let (left, right, up, down) = (
        level.on_the_left(),
        level.on_the_right(),
        above.own,
        below.own,
    );
    left & right | up & down | (left | right) & (up | down)
}

impl Line {
    /// The columns that have a cell of this line to their left.
    fn on_the_left(self) -> u32 {
        self.own << 1 | self.left >> 31
    }

    fn on_the_right(self) -> u32 {
        self.own >> 1 | self.right << 31
    }
}
