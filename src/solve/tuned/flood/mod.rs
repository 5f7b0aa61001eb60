//! The first pass: a breadth-first search that labels cells with their depth modulo 3.
//!
//! It has two engines, which give the same labels. In [`corridors`] the front is a scatter of
//! single cells, and is moved a word at a time. In [`fields`] it is long and unbroken, and is
//! moved a tile at a time.

mod corridors;
mod fields;

use super::strips::{Strips, run};
use crate::grid::{Grid, Pos};
use crate::maze::{Corners, Moves, Rules};

/// The cells reached between two reports of progress.
const REPORT_EVERY: u32 = 1 << 20;

// The rule sets as const parameters, so that each has loops of its own.
const STRAIGHT: u8 = 0;
const CUT: u8 = 1;
const NO_SQUEEZE: u8 = 2;
const NEVER: u8 = 3;

/// A search in progress. Every field of words is a plane of [`Strips`].
pub(super) struct Flood {
    pub(super) strips: Strips,
    pub(super) rules: Rules,
    /// The passages. It is empty unless the rules look at the cells beside a diagonal.
    pub(super) open: Vec<u32>,
    /// The passages not yet reached.
    free: Vec<u32>,
    /// Three planes, end to end: the cells whose depth modulo 3 is 0, 1 and 2.
    pub(super) labels: Vec<u32>,
}

/// A way of moving the front.
trait Engine {
    /// Does a short spell of work. Returns roughly how many cells that reached, or `None` if the
    /// front has died out.
    ///
    /// Browsers swap in optimised code only between calls, so one call must not do it all.
    fn advance(&mut self, flood: &mut Flood) -> Option<u32>;
}

impl Flood {
    pub(super) fn new(blocks: &Grid<u8>, rules: Rules) -> Self {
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
            labels: vec![0; 3 * free.len()],
            free,
        }
    }

    /// Labels cells outwards from `sources`, until `target` has a label or none are left.
    pub(super) fn run(
        &mut self,
        sources: impl Iterator<Item = Pos>,
        target: Option<Pos>,
        progress: &mut dyn FnMut(u32),
    ) {
        let roomy = self.is_roomy();
        let mut words = Vec::new();
        for source in sources {
            let (word, bit) = self.strips.locate(source);
            if self.labels[word] == 0 {
                words.push(word as u32);
            }
            self.free[word] &= !(1 << bit);
            self.labels[word] |= 1 << bit;
        }
        let mut engine = match (self.rules.moves, self.rules.corners) {
            (Moves::Four, _) => self.engine::<STRAIGHT>(roomy, &words),
            (Moves::Eight, Corners::Cut) => self.engine::<CUT>(roomy, &words),
            (Moves::Eight, Corners::NoSqueeze) => self.engine::<NO_SQUEEZE>(roomy, &words),
            (Moves::Eight, Corners::Never) => self.engine::<NEVER>(roomy, &words),
        };
        let (mut reached, mut reported) = (0, 0);
        while target.is_none_or(|target| self.label(target).is_none())
            && let Some(more) = engine.advance(self)
        {
            reached += more;
            if reached - reported >= REPORT_EVERY {
                progress(reached);
                reported = reached;
            }
        }
    }

    fn engine<const RULE: u8>(&self, roomy: bool, sources: &[u32]) -> Box<dyn Engine> {
        if roomy {
            Box::new(fields::Front::<RULE>::new(self, sources))
        } else {
            Box::new(corridors::Front::<RULE>::new(self, sources))
        }
    }

    /// Whether the maze is mostly open ground: in a sample of its words, at least a quarter of the
    /// passages are the corner of an open 2x2 square.
    fn is_roomy(&self) -> bool {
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
    pub(super) fn label(&self, pos: Pos) -> Option<usize> {
        let (word, bit) = self.strips.locate(pos);
        (0..3).find(|label| self.labels[label * self.free.len() + word] & 1 << bit != 0)
    }

    /// One byte a cell: 1 where it has been labelled.
    pub(super) fn into_reached(mut self) -> Grid<u8> {
        let (reached, others) = self.labels.split_at_mut(self.free.len());
        for plane in others.chunks(reached.len()) {
            for (all, some) in reached.iter_mut().zip(plane) {
                *all |= some;
            }
        }
        self.strips.unpack(reached)
    }
}

/// The cells that diagonal moves reach, given those that they would reach by way of an open cell
/// on one side, on the other side, and regardless.
#[inline(always)]
fn diagonal<const RULE: u8>(by_one: u32, by_other: u32, regardless: u32) -> u32 {
    match RULE {
        CUT => regardless,
        NO_SQUEEZE => by_one | by_other,
        NEVER => by_one & by_other,
        _ => 0,
    }
}

/// `N` words of the `open` plane from `first`, or nothing where the rules have no use for them.
#[inline(always)]
fn sides<const RULE: u8, const N: usize>(open: &[u32], first: usize) -> &[u32; N] {
    match RULE {
        NO_SQUEEZE | NEVER => run(open, first),
        _ => &[0; N],
    }
}
