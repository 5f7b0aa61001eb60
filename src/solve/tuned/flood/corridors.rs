//! The engine for narrow passages: a queue of words, each holding cells of one depth.

use super::{Engine, Flood, diagonal, sides};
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
        let (entries, open) = (&mut self.entries[..], &flood.open[..]);
        let (free, labels) = (&mut flood.free[..], &mut flood.labels[..]);
        let (words, stride) = (free.len(), flood.strips.stride);
        let (mut head, mut tail) = (self.head, self.tail);
        let end = head + SPELL;
        while head < tail && head < end {
            let Entry { place, cells } = entries[head];
            head += 1;
            let (word, label) = (place as usize >> 2, place & 3);
            labels[label as usize * words + word] |= cells;
            let next_label = if label == 2 { 0 } else { label + 1 };

            // Takes what is free of `reach` in the three rows around `word`.
            let mut claim = |word: usize, reach: [u32; 3]| {
                let rows: &mut [u32; 3] = run_mut(free, word - 1);
                let slots: &mut [Entry; 3] = run_mut(entries, tail);
                let mut added = 0;
                for row in 0..3 {
                    let cells = rows[row] & reach[row];
                    rows[row] ^= cells;
                    // Always write, and keep the entry only if it has cells: no branch.
                    let place = ((word - 1 + row) as u32) << 2 | next_label;
                    slots[added] = Entry { place, cells };
                    added += usize::from(cells != 0);
                }
                tail += added;
            };
            let left = sideways::<RULE>(open, cells, word, word, |it| it >> 1);
            let right = sideways::<RULE>(open, cells, word, word, |it| it << 1);
            claim(word, [0, 1, 2].map(|row| left[row] | cells | right[row]));
            if cells & (1 | 1 << 31) != 0 {
                if cells & 1 != 0 {
                    let to = word - stride;
                    claim(to, sideways::<RULE>(open, cells, word, to, |it| it << 31));
                }
                if cells >> 31 != 0 {
                    let to = word + stride;
                    claim(to, sideways::<RULE>(open, cells, word, to, |it| it >> 31));
                }
            }
        }
        let taken = head - self.head;
        (self.head, self.tail) = (head, tail);
        (taken > 0).then_some(taken as u32)
    }
}

/// Where `cells` of word `from` may go in the three rows around word `to`, by moves that change
/// their column as `shift` does.
#[inline(always)]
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
