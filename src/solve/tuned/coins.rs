//! The second pass: the fewest coins among the routes with the fewest moves.
//!
//! A *layer* is the cells of one depth that lie on a shortest route. Each cell of a layer, cheapest
//! first, claims its downhill neighbours by clearing their labels; they make the next layer. Only
//! the goals have no downhill neighbours, so the last layer is the nearest goals.

use std::mem;

use super::flood::{Flood, run, run_mut};
use super::strips::WIDTH;
use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Corners, Moves, Rules};

/// Some of the 3x3 cells around a cell: a bit for each, in reading order.
type Window = usize;

/// A cell on a shortest route.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// Its word times 32, plus its bit there.
    place: u32,
    /// Its index among the blocks.
    block: u32,
    /// The fewest coins from the start to here.
    coins: u32,
}

struct Descent<'a> {
    flood: Flood,
    blocks: &'a [u8],
    /// What a step in each direction adds to `block`, and to `place` within a strip.
    offsets: [(u32, u32); 8],
    /// The label of the cells in `layer`.
    label: usize,
    moves: usize,
    layer: Vec<Cell>,
    next_layer: Vec<Cell>,
    order: Order,
    /// For every cell claimed so far, the index here of its predecessor times 8, plus the direction
    /// from there. The cells of `layer` are the last ones.
    links: Vec<u32>,
    fresh_links: Vec<u32>,
}

/// The steps and coins of the best route from `start`, if `flood` reached it.
pub(super) fn cheapest(flood: Flood, blocks: &Grid<u8>, start: Pos) -> Option<(Vec<u8>, u32)> {
    let (word, bit) = flood.strips.locate(start);
    let offset = |way: Direction| {
        let (dx, dy) = way.offset();
        let in_rows_of = |width: u32| (dx + dy * width as i32) as u32;
        (in_rows_of(blocks.width()), in_rows_of(WIDTH))
    };
    let mut descent = Descent {
        label: flood.label(start)?,
        flood,
        blocks: blocks.values(),
        offsets: Direction::ALL.map(offset),
        moves: 0,
        layer: vec![Cell {
            place: word as u32 * WIDTH + bit,
            block: blocks.index_of(start) as u32,
            coins: 0,
        }],
        next_layer: Vec::new(),
        order: Order::default(),
        links: vec![0],
        fresh_links: Vec::new(),
    };
    loop {
        if descent.layer.len() == 1 {
            descent.follow();
        }
        if !descent.descend() {
            return descent.trace();
        }
    }
}

impl Descent<'_> {
    /// Follows a layer of one cell for as long as there is no choice, or for a spell.
    #[inline(never)]
    fn follow(&mut self) {
        let (words, stride) = (self.flood.labels.len() / 3, self.flood.strips.stride);
        let (mut cell, mut label) = (self.layer[0], self.label);
        let before = self.links.len();
        for index in before - 1..before + 1024 {
            let lower = downhill(label);
            let plane = &self.flood.labels[lower * words..];
            let ways = window(plane, stride, cell.place) & legal(&self.flood, cell.place);
            if ways == 0 || ways & (ways - 1) != 0 {
                break;
            }
            let way = WAYS[ways].0[0];
            (cell, label) = (self.step(cell, way.into()), lower);
            self.links.push((index as u32) << 3 | u32::from(way));
        }
        self.moves += self.links.len() - before;
        (self.layer[0], self.label) = (cell, label);
    }

    /// Replaces the layer with the next one, unless it is the last.
    #[inline(never)]
    fn descend(&mut self) -> bool {
        let (words, stride) = (self.flood.labels.len() / 3, self.flood.strips.stride);
        let lower = downhill(self.label);
        let first = (self.links.len() - self.layer.len()) as u32;
        let mut count = 0;
        for &index in self.order.cheapest_first(&self.layer) {
            let place = self.layer[index as usize].place;
            let legal = legal(&self.flood, place);
            let plane = &mut self.flood.labels[lower * words..];
            let ways = window(plane, stride, place) & legal;
            clear(plane, stride, place, ways);
            if self.fresh_links.len() < count + 8 {
                self.fresh_links.resize(2 * count + 8, 0);
            }
            // Always write eight links, and keep as many as there are ways: no branch.
            let (ways, number) = WAYS[ways];
            *run_mut(&mut self.fresh_links, count) =
                ways.map(|way| (first + index) << 3 | u32::from(way));
            count += usize::from(number);
        }
        if count == 0 {
            return false;
        }
        let fresh = &self.fresh_links[..count];
        let mut next = mem::take(&mut self.next_layer);
        next.clear();
        let arrive = |link: &u32| self.step(self.layer[((link >> 3) - first) as usize], link & 7);
        next.extend(fresh.iter().map(arrive));
        self.links.extend_from_slice(fresh);
        self.next_layer = mem::replace(&mut self.layer, next);
        self.label = lower;
        self.moves += 1;
        true
    }

    #[inline(always)]
    fn step(&self, from: Cell, way: u32) -> Cell {
        let (by_block, by_place) = self.offsets[way as usize & 7];
        let block = from.block.wrapping_add(by_block);
        let mut place = from.place.wrapping_add(by_place);
        if is_at_edge(from.place) {
            // Leaving the strip has carried into the row, which the jump must undo.
            let jump = (self.flood.strips.stride as u32 - 1) * WIDTH;
            match (from.place % WIDTH, place % WIDTH) {
                (0, 31) => place -= jump,
                (31, 0) => place += jump,
                _ => {}
            }
        }
        let coins = from.coins + u32::from(self.blocks[block as usize]);
        Cell {
            place,
            block,
            coins,
        }
    }

    /// The steps to the cheapest cell of the layer, and its coins.
    fn trace(&self) -> Option<(Vec<u8>, u32)> {
        let indexed = (self.links.len() - self.layer.len()..).zip(&self.layer);
        let (mut index, goal) = indexed.min_by_key(|(_, cell)| cell.coins)?;
        let mut steps = vec![0; self.moves];
        for step in steps.iter_mut().rev() {
            let link = self.links[index];
            (index, *step) = (link as usize >> 3, link as u8 & 7);
        }
        Some((steps, goal.coins))
    }
}

fn downhill(label: usize) -> usize {
    if label == 0 { 2 } else { label - 1 }
}

#[inline(always)]
fn is_at_edge(place: u32) -> bool {
    (place + 1) % WIDTH < 2
}

/// The cells of `plane` around `place`.
#[inline(always)]
fn window(plane: &[u32], stride: usize, place: u32) -> Window {
    let (top, bit) = ((place / WIDTH) as usize - 1, place % WIDTH);
    let own: [u32; 3] = *run(plane, top);
    let [above, level, below] = if !is_at_edge(place) {
        own.map(|row| row >> (bit - 1) & 7)
    } else if bit == 0 {
        let left: &[u32; 3] = run(plane, top - stride);
        [0, 1, 2].map(|row| (own[row] & 3) << 1 | left[row] >> 31)
    } else {
        let right: &[u32; 3] = run(plane, top + stride);
        [0, 1, 2].map(|row| (right[row] & 1) << 2 | own[row] >> 30)
    };
    (above | level << 3 | below << 6) as Window
}

/// Takes `cells` around `place` out of `plane`.
#[inline(always)]
fn clear(plane: &mut [u32], stride: usize, place: u32, cells: Window) {
    let (top, bit) = ((place / WIDTH) as usize - 1, place % WIDTH);
    let mut remove = |top: usize, shift: &dyn Fn(u32) -> u32| {
        for (row, word) in run_mut::<_, 3>(plane, top).iter_mut().enumerate() {
            *word &= !shift(cells as u32 >> (3 * row) & 7);
        }
    };
    if !is_at_edge(place) {
        remove(top, &|row| row << (bit - 1));
    } else if bit == 0 {
        remove(top, &|row| row >> 1);
        remove(top - stride, &|row| row << 31);
    } else {
        remove(top, &|row| row << 30);
        remove(top + stride, &|row| row >> 2);
    }
}

/// The moves from `place` that the rules allow, if they end on a passage.
#[inline(always)]
fn legal(flood: &Flood, place: u32) -> Window {
    const STRAIGHT: Window = 0b010_101_010;
    let Rules { moves, corners } = flood.rules;
    if moves == Moves::Four {
        return STRAIGHT;
    }
    if corners == Corners::Cut {
        return !0;
    }
    let open = window(&flood.open, flood.strips.stride, place);
    let (upright, level) = (open & 0b010_000_010, open & 0b000_101_000);
    let (by_upright, by_level) = (upright << 1 | upright >> 1, level << 3 | level >> 3);
    match corners {
        Corners::Never => STRAIGHT | by_upright & by_level,
        _ => STRAIGHT | by_upright | by_level,
    }
}

/// For each window, the directions to its cells, and how many there are.
static WAYS: [([u8; 8], u8); 512] = {
    let mut table = [([0; 8], 0); 512];
    let mut index = 0;
    while index < 512 * 8 {
        let (cells, way) = (index / 8, index % 8);
        let (dx, dy) = Direction::ALL[way].offset();
        if cells >> (3 * dy + dx + 4) & 1 != 0 {
            let (ways, number) = &mut table[cells];
            ways[*number as usize] = way as u8;
            *number += 1;
        }
        index += 1;
    }
    table
};

/// Sorts layers by coins, stably and in linear time, reusing its memory.
#[derive(Default)]
struct Order {
    indices: Vec<u32>,
    spare: Vec<u32>,
    starts: Vec<u32>,
}

impl Order {
    /// The indices of `layer`, from the fewest coins to the most.
    fn cheapest_first(&mut self, layer: &[Cell]) -> &[u32] {
        let coins = |index: u32| layer[index as usize].coins;
        self.indices.clear();
        self.indices.extend(0..layer.len() as u32);
        if layer.len() <= 8 {
            for sorted in 1..layer.len() {
                let mut at = sorted;
                while at > 0 && coins(self.indices[at - 1]) > coins(self.indices[at]) {
                    self.indices.swap(at - 1, at);
                    at -= 1;
                }
            }
            return &self.indices;
        }
        let widen =
            |(least, most): (u32, u32), it: &Cell| (least.min(it.coins), most.max(it.coins));
        let (least, most) = layer.iter().fold((u32::MAX, 0), widen);
        // A radix sort with a few buckets for each cell. One round nearly always does it.
        let bits = layer.len().ilog2() + 3;
        self.spare.resize(layer.len(), 0);
        let mut shift = 0;
        while shift < u32::BITS && (most - least) >> shift != 0 {
            let mask = (1 << bits) - 1;
            let digit = |coins: u32| ((coins - least) >> shift & mask) as usize;
            self.starts.clear();
            self.starts
                .resize(((most - least) >> shift).min(mask) as usize + 1, 0);
            for cell in layer {
                self.starts[digit(cell.coins)] += 1;
            }
            let mut total = 0;
            for start in &mut self.starts {
                total += mem::replace(start, total);
            }
            for &index in &self.indices {
                let start = &mut self.starts[digit(coins(index))];
                self.spare[*start as usize] = index;
                *start += 1;
            }
            mem::swap(&mut self.indices, &mut self.spare);
            shift += bits;
        }
        &self.indices
    }
}
