//! What the flood knows of each cell.

use std::hint::black_box;
use std::iter::repeat_n;

use crate::grid::{Grid, Pos};
use crate::maze::{Corners, Moves, Rules};
use crate::solve::tuned::strips::{Bit, Strips};

/// A search in progress. Every field of words is a plane of [`Strips`].
pub(crate) struct Flood {
    pub(crate) strips: Strips,
    pub(crate) rules: Rules,
    /// The passages. It is empty unless the rules look at the cells beside a diagonal.
    pub(crate) open: Vec<u32>,
    /// The passages not yet reached.
    pub(super) free: Vec<u32>,
    /// Three planes, end to end: the cells whose depth modulo 3 is 0, 1 and 2.
    pub(crate) labels: Vec<u32>,
}

impl Flood {
    pub(crate) fn new(blocks: &Grid<u8>, rules: Rules) -> Self {
        let strips = Strips::new(blocks.width(), blocks.height());
        let free = strips.pack(blocks);
        let minds_corners = rules.moves == Moves::Eight && rules.corners != Corners::Cut;
        Self {
            strips,
            rules,
            open: if minds_corners {
                free.clone()
            } else {
                Vec::new()
            },
            // Memory that arrives zeroed faults twice a page if it is read before it is written.
            labels: repeat_n(black_box(0), 3 * free.len()).collect(),
            free,
        }
    }

    /// Whether the maze is mostly open ground: in a sample of its words, at least a quarter of the
    /// passages are the corner of an open 2x2 square.
    pub(super) fn is_roomy(&self) -> bool {
        let (mut passages, mut squares) = (0, 0);
        // The step is odd, so that the sample does not fall in with a pattern of alternate rows.
        for pair in self.free.windows(2).step_by((self.free.len() / 1024) | 1) {
            let both = pair[0] & pair[1];
            passages += pair[0].count_ones();
            squares += (both & both >> 1).count_ones();
        }
        self.strips.is_tiled() && 4 * squares >= passages
    }

    /// The depth of `pos` modulo 3, if it has been labelled.
    pub(crate) fn label(&self, pos: Pos) -> Option<usize> {
        let Bit { word, bit } = self.strips.locate(pos);
        (0..3).find(|label| self.labels[label * self.free.len() + word] & 1 << bit != 0)
    }

    /// Whether no cell is both free and labelled, or has two labels.
    pub(super) fn has_each_cell_once(&self) -> bool {
        let words = self.free.len();
        (0..words).all(|word| {
            let [zero, one, two] = [0, 1, 2].map(|label| self.labels[label * words + word]);
            zero & one | (zero | one) & two | (zero | one | two) & self.free[word] == 0
        })
    }

    /// One byte a cell: 1 where it has been labelled.
    pub(crate) fn into_reached(mut self) -> Grid<u8> {
        let (reached, others) = self.labels.split_at_mut(self.free.len());
        for plane in others.chunks(reached.len()) {
            for (all, some) in reached.iter_mut().zip(plane) {
                *all |= some;
            }
        }
        self.strips.unpack(reached)
    }
}
