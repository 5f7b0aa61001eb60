//! The second pass: the fewest coins among the routes with the fewest moves.
//!
//! A *layer* is the cells of one depth that lie on a shortest route. Each cell of a layer, cheapest
//! first, claims its downhill neighbours by clearing their labels; they make the next layer. Only
//! the goals have no downhill neighbours, so the last layer is the nearest goals.

mod cell;
mod order;
mod window;

use std::hint::black_box;
use std::mem;

use super::flood::Flood;
use super::strips::{Bit, WIDTH, run_mut};
use crate::grid::{Direction, Grid, Pos};
use crate::maze::WALL;
use cell::Cell;
use order::Order;
use window::{WAYS, Ways, clear, is_at_edge, legal, window};

/// The most moves that one call follows.
const SPELL: usize = 1024;

/// What a step in one direction adds to a cell's `block`, and to its `place` within a strip.
#[derive(Clone, Copy)]
struct Offset {
    by_block: u32,
    by_place: u32,
}

struct Descent<'a> {
    flood: Flood,
    blocks: &'a [u8],
    offsets: [Offset; 8],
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

/// The best route from block to block.
pub(super) struct Cheapest {
    pub(super) steps: Vec<u8>,
    pub(super) coins: u32,
}

/// The best route from `start`, if `flood` reached it.
pub(super) fn cheapest(flood: Flood, blocks: &Grid<u8>, start: Pos) -> Option<Cheapest> {
    let Bit { word, bit } = flood.strips.locate(start);
    let offset = |way: Direction| {
        let (dx, dy) = way.offset();
        let in_rows_of = |width: u32| (dx + dy * width as i32) as u32;
        Offset {
            by_block: in_rows_of(blocks.width()),
            by_place: in_rows_of(WIDTH),
        }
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
    // Browsers swap in optimised code only between calls, and wasm-opt would inline a direct one.
    let advance: fn(&mut _) -> bool = black_box(Descent::advance);
    while advance(&mut descent) {}
    descent.trace()
}

impl Descent<'_> {
    /// Does a short spell of work. Returns false once the layer is the last.
    fn advance(&mut self) -> bool {
        if self.layer.len() == 1 {
            self.follow();
        }
        self.descend()
    }

    /// Follows a layer of one cell for as long as there is no choice, or for a spell.
    #[inline(never)]
    fn follow(&mut self) {
        let (words, stride) = (self.flood.labels.len() / 3, self.flood.strips.stride);
        let (mut cell, mut label) = (self.layer[0], self.label);
        let before = self.links.len();
        for index in before - 1..before + SPELL {
            let lower = downhill(label);
            let plane = &self.flood.labels[lower * words..];
            let legal = legal(&self.flood.open, stride, cell.place, self.flood.rules);
            let ways = window(plane, stride, cell.place) & legal;
            if ways == 0 || ways & (ways - 1) != 0 {
                break;
            }
            let way = WAYS[ways].ways[0];
            (cell, label) = (self.step(cell, way.into()), lower);
            self.links.push((index as u32) << 3 | u32::from(way));
        }
        self.moves += self.links.len() - before;
        (self.layer[0], self.label) = (cell, label);
    }

    /// Lets the layer claim its downhill neighbours, and returns how many links that wrote to
    /// `fresh_links`. `first` is the index of the layer's first cell in `links`.
    #[inline(never)]
    fn claim(&mut self, first: u32) -> usize {
        let (words, stride) = (self.flood.labels.len() / 3, self.flood.strips.stride);
        let (layer, open, rules) = (&self.layer[..], &self.flood.open[..], self.flood.rules);
        let plane = &mut self.flood.labels[downhill(self.label) * words..];
        if self.fresh_links.len() < 8 * layer.len() {
            self.fresh_links.resize(8 * layer.len(), 0);
        }
        let fresh_links = &mut self.fresh_links[..];
        let mut count = 0;
        let order = self.order.cheapest_first(layer);
        debug_assert!(order.is_sorted_by_key(|&index| layer[index as usize].coins));
        for &index in order {
            let place = layer[index as usize].place;
            let legal = legal(open, stride, place, rules);
            let Ways { ways, number } = &WAYS[window(plane, stride, place) & legal];
            clear(plane, stride, place, legal);
            // More than three ways are rare. Writing three regardless spares a branch.
            let slots: &mut [u32; 8] = run_mut(fresh_links, count);
            let link = |slot: usize| (first + index) << 3 | u32::from(ways[slot]);
            [slots[0], slots[1], slots[2]] = [link(0), link(1), link(2)];
            if *number > 3 {
                *slots = std::array::from_fn(link);
            }
            count += usize::from(*number);
        }
        count
    }

    /// Replaces the layer with the next one, unless it is the last.
    #[inline(never)]
    fn descend(&mut self) -> bool {
        let first = (self.links.len() - self.layer.len()) as u32;
        let count = self.claim(first);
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
        self.label = downhill(self.label);
        self.moves += 1;
        true
    }

    fn step(&self, from: Cell, way: u32) -> Cell {
        let Offset { by_block, by_place } = self.offsets[way as usize & 7];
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
        debug_assert_ne!(self.blocks[block as usize], WALL);
        let coins = from.coins + u32::from(self.blocks[block as usize]);
        Cell {
            place,
            block,
            coins,
        }
    }

    /// The steps to the cheapest cell of the layer, and its coins.
    fn trace(&self) -> Option<Cheapest> {
        let indexed = (self.links.len() - self.layer.len()..).zip(&self.layer);
        let (mut index, goal) = indexed.min_by_key(|(_, cell)| cell.coins)?;
        let mut steps = vec![0; self.moves];
        for step in steps.iter_mut().rev() {
            let link = self.links[index];
            (index, *step) = (link as usize >> 3, link as u8 & 7);
        }
        debug_assert_eq!(index, 0, "the links lead back to the start");
        let coins = goal.coins;
        Some(Cheapest { steps, coins })
    }
}

fn downhill(label: usize) -> usize {
    if label == 0 { 2 } else { label - 1 }
}
