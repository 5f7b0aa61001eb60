//! The engine for open ground: at each depth, every tile that the front touches is worked out
//! whole, in loops that the compiler turns into vector code.
//!
//! A tile is woken only by a cell newly reached in it or beside it, so the work is linear.

use std::mem;

use super::engine::{CUT, Engine, STRAIGHT, diagonal, sides};
use super::planes::Flood;
use crate::grid::Pos;
use crate::solve::tuned::strips::{Strips, TILE, WIDTH, run, run_mut};

/// A tile's rows with the row above and the row below.
type Column = [u32; TILE + 2];

pub(super) struct Front<const RULE: u8> {
    depth: u32,
    /// The tiles that may hold cells of the next depth.
    awake: Awake,
    /// The list before that, kept for its memory.
    spare: Vec<u32>,
    entered: Vec<bool>,
    /// For each tile, the depth past which its cells are too far from the target to matter.
    last_depth: Vec<u32>,
}

/// A promise that the target is at most this many moves away.
///
/// A tile is dropped for good once its depth plus its distance from the target is greater. Cells
/// beside it may then be labelled late or never, but not those on a shortest route, and a late
/// label cannot look downhill from one.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    pub(super) target: Pos,
    pub(super) moves: u32,
}

impl Horizon {
    fn last_depth<const RULE: u8>(self, strips: Strips, tile: usize) -> u32 {
        let Some(corner) = strips.first_cell(tile * TILE) else {
            return 0;
        };
        let gap = |at: u32, from: u32, size: u32| at.abs_diff(at.clamp(from, from + size - 1));
        let across = gap(self.target.x, corner.x, WIDTH);
        let down = gap(self.target.y, corner.y, TILE as u32);
        self.moves.saturating_sub(match RULE {
            STRAIGHT => across + down,
            _ => across.max(down),
        })
    }
}

/// A list of tiles without repeats.
struct Awake {
    tiles: Vec<u32>,
    /// For each tile, the last depth for which it was listed.
    listed_for: Vec<u32>,
    /// The tiles from one strip to the next.
    stride: usize,
}

impl Awake {
    /// Lists, for `depth`, the tiles that a move can reach from new cells in `tile`. They are
    /// given as those of the top row, of any row and of the bottom row.
    #[inline(always)]
    fn wake_around(&mut self, tile: usize, rows: [u32; 3], depth: u32) {
        let [_, any, _] = rows;
        let stride = self.stride;
        for (middle, edge) in [(tile, !0), (tile - stride, 1), (tile + stride, 1 << 31)] {
            if any & edge == 0 {
                continue;
            }
            let marks: &mut [u32; 3] = run_mut(&mut self.listed_for, middle - 1);
            for row in 0..3 {
                if rows[row] & edge != 0 && marks[row] != depth {
                    marks[row] = depth;
                    self.tiles.push((middle - 1 + row) as u32);
                }
            }
        }
    }
}

impl<const RULE: u8> Front<RULE> {
    pub(super) fn new(flood: &Flood, sources: &[u32], horizon: Option<Horizon>) -> Self {
        let tiles = flood.free.len() / TILE;
        let mut awake = Awake {
            tiles: Vec::new(),
            listed_for: vec![0; tiles],
            stride: flood.strips.stride / TILE,
        };
        for &word in sources {
            awake.wake_around(word as usize / TILE, [!0; 3], 1);
        }
        Self {
            depth: 0,
            awake,
            spare: Vec::new(),
            entered: vec![false; tiles],
            last_depth: (0..tiles)
                .map(|tile| {
                    horizon.map_or(u32::MAX, |it| it.last_depth::<RULE>(flood.strips, tile))
                })
                .collect(),
        }
    }
}

impl<const RULE: u8> Engine for Front<RULE> {
    fn advance(&mut self, flood: &mut Flood) -> Option<u32> {
        self.spare.clear();
        mem::swap(&mut self.spare, &mut self.awake.tiles);
        let (words, stride) = (flood.free.len(), flood.strips.stride);
        let plane = |depth: u32| {
            let first = depth as usize % 3 * words;
            first..first + words
        };
        // `known` also holds cells from three depths ago, but they have no free neighbours left.
        let planes = [plane(self.depth), plane(self.depth + 1)];
        let [known, found] = flood.labels.get_disjoint_mut(planes).expect("two planes");
        self.depth += 1;

        let mut reached = 0;
        for &tile in &self.spare {
            if self.depth > self.last_depth[tile as usize] {
                continue;
            }
            let first = tile as usize * TILE;
            let free: &mut [u32; TILE] = run_mut(&mut flood.free, first);
            // This also keeps the search out of the padding, whose neighbours may not exist.
            if free.iter().fold(0, |any, row| any | row) == 0 {
                continue;
            }
            if !mem::replace(&mut self.entered[tile as usize], true) {
                reached += free.iter().map(|row| row.count_ones()).sum::<u32>();
            }
            let tops = [first - 1 - stride, first - 1, first - 1 + stride];
            let rows = spread::<RULE>(
                &tops.map(|top| run(known, top)),
                &tops.map(|top| sides::<RULE, _>(&flood.open, top)),
                free,
                run_mut(found, first),
            );
            self.awake.wake_around(tile as usize, rows, self.depth + 1);
        }
        (!self.spare.is_empty()).then_some(reached)
    }
}

/// Moves the cells of a tile that are one move from `known` out of `free` and into `found`, and
/// returns those of the top row, of any row and of the bottom row. `known` and `open` each hold
/// the strip on the left, the tile's own and the one on the right.
///
/// Only as a function of its own is this sure to be vectorised: here the compiler can see that
/// the planes do not overlap.
#[inline(never)]
fn spread<const RULE: u8>(
    known: &[&Column; 3],
    open: &[&Column; 3],
    free: &mut [u32; TILE],
    found: &mut [u32; TILE],
) -> [u32; 3] {
    let (mut new, mut any) = ([0; TILE], 0);
    for row in 0..TILE {
        let reach = sideways::<RULE>(known, open, row, from_left)
            | sideways::<RULE>(known, open, row, from_right)
            | known[1][row]
            | known[1][row + 2];
        new[row] = reach & free[row];
        free[row] ^= new[row];
        found[row] |= new[row];
        any |= new[row];
    }
    [new[0], any, new[TILE - 1]]
}

/// The cells in a row of the tile that are reached by moves that change the column as `shift` does.
fn sideways<const RULE: u8>(
    known: &[&Column; 3],
    open: &[&Column; 3],
    row: usize,
    shift: impl Fn([u32; 3]) -> u32,
) -> u32 {
    let (above, level, below) = (row, row + 1, row + 2);
    if RULE == CUT {
        // The same as below, with a third of the shifts.
        return shift(known.map(|strip| strip[above] | strip[level] | strip[below]));
    }
    let mut reach = shift(across(known, level));
    let beside = across(open, level);
    for from in [above, below] {
        let [left, own, right] = across(known, from);
        let moved = shift([left, own, right]);
        let turned = shift([left & beside[0], own & beside[1], right & beside[2]]);
        reach |= diagonal::<RULE>(moved & open[1][from], turned, moved);
    }
    reach
}

fn across([left, own, right]: &[&Column; 3], row: usize) -> [u32; 3] {
    [left[row], own[row], right[row]]
}

fn from_left([left, own, _]: [u32; 3]) -> u32 {
    own << 1 | left >> 31
}

fn from_right([_, own, right]: [u32; 3]) -> u32 {
    own >> 1 | right << 31
}
