//! The engine for narrow passages: a queue of words, each holding cells of one depth.

use super::engine::{Engine, diagonal, sides};
use super::planes::Flood;
use crate::solve::tuned::strips::run_mut;

/// The entries taken from the queue in one spell.
const SPELL: usize = 512;

/// The most entries that one entry can add: three rows in each of three strips.
const MOST_ADDED: usize = 9;

/// Cells of one depth in one word. They have left `free`, and are labelled on leaving the queue.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The word's index times 4, plus the label. With the label here the queue needs no marks
    /// between depths, which would cost a mispredicted branch every few cells.
    place: u32,
    cells: u32,
}

pub(super) struct Front<const RULE: u8> {
    /// The queue is `entries[head..tail]`.
    entries: Vec<Entry>,
    head: usize,
    tail: usize,
}

impl<const RULE: u8> Front<RULE> {
    pub(super) fn new(flood: &Flood, sources: &[u32]) -> Self {
        let entry = |&word: &u32| Entry {
            place: word << 2,
            cells: flood.labels[word as usize],
        };
        Self {
            entries: sources.iter().map(entry).collect(),
            head: 0,
            tail: sources.len(),
        }
    }

    /// Makes room for all that a spell can add.
    fn make_room(&mut self) {
        // Waiting until the spent entries outnumber the live ones keeps the copying linear.
        if self.head >= self.tail - self.head {
            self.entries.copy_within(self.head..self.tail, 0);
            (self.head, self.tail) = (0, self.tail - self.head);
        }
        let needed = self.tail + SPELL * MOST_ADDED;
        if self.entries.len() < needed {
            self.entries.resize(needed + SPELL, Entry::default());
        }
    }
}

impl<const RULE: u8> Engine for Front<RULE> {
    fn advance(&mut self, flood: &mut Flood) -> Option<u32> {
        self.make_room();
        let (entries, free, open) = (&mut self.entries[..], &mut flood.free[..], &flood.open[..]);
        let (labels, words, stride) = (&mut flood.labels[..], free.len(), flood.strips.stride);
        let (first, mut head, mut tail) = (self.head, self.head, self.tail);
        while head < tail && head < first + SPELL {
            let Entry { place, cells } = entries[head];
            head += 1;
            let (word, label) = (place as usize >> 2, place as usize & 3);
            labels[label * words + word] |= cells;
            let next = if label == 2 { place - 2 } else { place + 1 };
            let left = sideways::<RULE>(open, cells, word, word, |it| it >> 1);
            let right = sideways::<RULE>(open, cells, word, word, |it| it << 1);
            let reach = [0, 1, 2].map(|row| left[row] | cells | right[row]);
            tail += claim(free, next, reach, run_mut(entries, tail));
            if cells & (1 | 1 << 31) == 0 {
                continue;
            }
            let to_next_strip = (stride as u32) << 2;
            if cells & 1 != 0 {
                let reach = sideways::<RULE>(open, cells, word, word - stride, |it| it << 31);
                tail += claim(free, next - to_next_strip, reach, run_mut(entries, tail));
            }
            if cells >> 31 != 0 {
                let reach = sideways::<RULE>(open, cells, word, word + stride, |it| it >> 31);
                tail += claim(free, next + to_next_strip, reach, run_mut(entries, tail));
            }
        }
        (self.head, self.tail) = (head, tail);
        (head > first).then_some((head - first) as u32)
    }
}

/// Takes what is free of `reach` in the three rows around `place`, and writes it to `slots` with
/// the label of `place`. Returns how many slots that filled.
fn claim(free: &mut [u32], place: u32, reach: [u32; 3], slots: &mut [Entry; 3]) -> usize {
    let above = place - 4;
    let rows: &mut [u32; 3] = run_mut(free, above as usize >> 2);
    let mut filled = 0;
    for row in 0..3 {
        let (place, cells) = (above + 4 * row as u32, rows[row] & reach[row]);
        rows[row] ^= cells;
        // Always write, and keep the entry only if it has cells: no branch.
        slots[filled] = Entry { place, cells };
        filled += usize::from(cells != 0);
    }
    filled
}

/// Where `cells` of word `from` may go in the three rows around word `to`, by moves that change
/// their column as `shift` does.
fn sideways<const RULE: u8>(
    open: &[u32],
    cells: u32,
    from: usize,
    to: usize,
    shift: impl Fn(u32) -> u32,
) -> [u32; 3] {
    let [above, _, below] = *sides::<RULE, 3>(open, from - 1);
    let [beside] = *sides::<RULE, 1>(open, to);
    let moved = shift(cells);
    let slant = |row: u32| diagonal::<RULE>(moved & beside, shift(cells & row), moved);
    [slant(above), moved, slant(below)]
}
