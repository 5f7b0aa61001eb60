//! Sorting a layer by coins.

use std::mem;

use super::cell::Cell;

/// A stable sort in linear time, which reuses its memory.
#[derive(Default)]
pub(super) struct Order {
    indices: Vec<u32>,
    spare: Vec<u32>,
    starts: Vec<u32>,
}

impl Order {
    /// The indices of `layer`, from the fewest coins to the most.
    pub(super) fn cheapest_first(&mut self, layer: &[Cell]) -> &[u32] {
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
