//! The first pass: a breadth-first search that labels cells with their depth modulo 3.
//!
//! It has two engines, which give the same labels. In [`corridors`] the front is a scatter of
//! single cells, and is moved a word at a time. In [`fields`] it is long and unbroken, and is
//! moved a tile at a time.

mod corridors;
mod engine;
mod fields;
mod planes;
mod prune;

use super::strips::Bit;
use crate::grid::Pos;
use crate::maze::{Corners, Moves};
use engine::{CUT, Engine, NEVER, NO_SQUEEZE, STRAIGHT};
use fields::Horizon;
pub(super) use planes::Flood;

/// The cells reached between two reports of progress.
const REPORT_EVERY: u32 = 1 << 20;

/// In a smaller maze, scouting takes longer than it saves.
const MIN_SCOUTED_WORDS: usize = 1 << 13;

/// Which engine to use. It decides only the speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Corridors,
    /// Only for strips that are whole tiles. `longest` is the length of any known route.
    Fields {
        longest: Option<u32>,
    },
}

impl Flood {
    /// The engine that suits the maze. `scout` is asked for a route's length if that would help.
    pub(super) fn ground(&self, scout: impl FnOnce() -> Option<u32>) -> Ground {
        match self.is_roomy() {
            true => Ground::Fields {
                longest: (self.free.len() >= MIN_SCOUTED_WORDS).then(scout).flatten(),
            },
            false => Ground::Corridors,
        }
    }

    /// Labels cells outwards from `sources`, until `target` has a label or none are left. With a
    /// target, cells that are on no shortest route may be left out.
    pub(super) fn run(
        &mut self,
        ground: Ground,
        sources: impl Iterator<Item = Pos>,
        target: Option<Pos>,
        progress: &mut dyn FnMut(u32),
    ) {
        debug_assert!(ground == Ground::Corridors || self.strips.is_tiled());
        let mut ends: Vec<Bit> = sources.map(|it| self.strips.locate(it)).collect();
        if let Some(target) = target.filter(|_| ground == Ground::Corridors) {
            ends.push(self.strips.locate(target));
            self.prune(&ends);
            ends.pop();
        }
        let mut words = Vec::new();
        for Bit { word, bit } in ends {
            if self.labels[word] == 0 {
                words.push(word as u32);
            }
            self.free[word] &= !(1 << bit);
            self.labels[word] |= 1 << bit;
        }
        let mut engine = match (self.rules.moves, self.rules.corners) {
            (Moves::Four, _) => self.engine::<STRAIGHT>(ground, &words, target),
            (Moves::Eight, Corners::Cut) => self.engine::<CUT>(ground, &words, target),
            (Moves::Eight, Corners::NoSqueeze) => self.engine::<NO_SQUEEZE>(ground, &words, target),
            (Moves::Eight, Corners::Never) => self.engine::<NEVER>(ground, &words, target),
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
        debug_assert!(self.has_each_cell_once());
    }

    fn engine<const RULE: u8>(
        &self,
        ground: Ground,
        sources: &[u32],
        target: Option<Pos>,
    ) -> Box<dyn Engine> {
        match ground {
            Ground::Corridors => Box::new(corridors::Front::<RULE>::new(self, sources)),
            Ground::Fields { longest } => {
                let horizon = target
                    .zip(longest)
                    .map(|(target, moves)| Horizon { target, moves });
                Box::new(fields::Front::<RULE>::new(self, sources, horizon))
            }
        }
    }
}
