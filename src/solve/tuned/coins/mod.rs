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
    /// The steps from the start to the last cell that was alone in its layer.
    settled: Vec<u8>,
    layer: Vec<Cell>,
    next_layer: Vec<Cell>,
    order: Order,
    /// For that cell and every one claimed since, the index here of its predecessor times 8, plus the direction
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
        settled: Vec::new(),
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
    let last = descent.layer.iter().enumerate();
    let (goal, _) = last.min_by_key(|(_, cell)| cell.coins)?;
    descent.settle(goal);
    let coins = descent.coins_from(blocks.index_of(start) as u32);
    let steps = descent.settled;
    Some(Cheapest { steps, coins })
}

impl Descent<'_> {
    /// Does a short spell of work. Returns false once the layer is the last.
    fn advance(&mut self) -> bool {
        if self.layer.len() == 1 {
            self.follow();
        }
        self.descend()
    }

    /// Follows a layer of one cell for as long as there is no choice, or for a spell. Every route
    /// passes these cells, so their coins decide nothing and are not looked up.
    #[inline(never)]
    fn follow(&mut self) {
        self.settle(0);
        let (words, stride) = (self.flood.labels.len() / 3, self.flood.strips.stride);
        let (labels, open, rules) = (
            &self.flood.labels[..],
            &self.flood.open[..],
            self.flood.rules,
        );
        let (mut cell, mut label) = (self.layer[0], self.label);
        let mut settled = mem::take(&mut self.settled);
        for _ in 0..SPELL {
            let lower = downhill(label);
            let legal = legal(open, stride, cell.place, rules);
            let ways = window(labels, stride, cell.place + (lower * words) as u32 * WIDTH) & legal;
            let Ways {
                ways: [way, ..],
                number: 1,
            } = WAYS[ways]
            else {
                break;
            };
            (cell, label) = (self.moved(cell, way.into()), lower);
            settled.push(way);
        }
        (self.layer[0], self.label, self.settled) = (cell, label, settled);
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
        true
    }

    fn step(&self, from: Cell, way: u32) -> Cell {
        let mut cell = self.moved(from, way);
        cell.coins += u32::from(self.blocks[cell.block as usize]);
        cell
    }

    /// As [`Self::step`], without collecting the coins.
    fn moved(&self, from: Cell, way: u32) -> Cell {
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
        Cell {
            place,
            block,
            ..from
        }
    }

    /// Commits the route to the layer's cell `index`, and forgets the other ways.
    fn settle(&mut self, index: usize) {
        let before = self.settled.len();
        let mut index = self.links.len() - self.layer.len() + index;
        while index != 0 {
            let link = self.links[index];
            self.settled.push(link as u8 & 7);
            index = link as usize >> 3;
        }
        self.settled[before..].reverse();
        self.links.truncate(1);
    }

    /// The coins of the settled steps. In a loop of their own, the misses in the cache overlap.
    fn coins_from(&self, mut block: u32) -> u32 {
        let collect = |&way: &u8| {
            block = block.wrapping_add(self.offsets[usize::from(way & 7)].by_block);
            u32::from(self.blocks[block as usize])
        };
        self.settled.iter().map(collect).sum()
    }
}

fn downhill(label: usize) -> usize {
    if label == 0 { 2 } else { label - 1 }
}
