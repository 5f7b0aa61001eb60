//! Connected patches of ink: glyphs, or several that touch.

use super::ink::Ink;
use super::sets::Sets;

/// Ink is told from paper by the extremes of a tile and its neighbours.
const TILE: usize = 12;
const LEAST_CONTRAST: u8 = 40;

/// A box of whole pixels, without its right and bottom edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Bounds {
    pub(super) fn width(self) -> i32 {
        self.right - self.left
    }

    pub(super) fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// A run of ink in the latest row, and all of its blob so far.
#[derive(Clone, Copy)]
struct Run {
    start: i32,
    end: i32,
    blob: usize,
}

/// The blobs that are at least three pixels high. Ink is what lies more than `level` of the way
/// from the paper to the strongest ink nearby.
pub(super) fn find(ink: Ink, level: f32) -> Vec<Bounds> {
    let mut found = Vec::new();
    // Only the blobs that reach the latest row are open, so noise costs no memory.
    let (mut above, mut open): (Vec<Run>, Vec<Bounds>) = (Vec::new(), Vec::new());
    let thresholds = thresholds(ink, level);
    let mut limits = Vec::new();
    for y in 0..=ink.height() {
        let mut runs = Vec::new();
        if y < ink.height() {
            if y % TILE == 0 {
                limits = thresholds[y / TILE]
                    .iter()
                    .flat_map(|&it| [it; TILE])
                    .collect();
            }
            let inked = ink.row(y, 0..ink.width()).zip(&limits);
            let mut start = None;
            for (x, is_ink) in (0..).zip(inked.map(|(it, &limit)| it > limit).chain([false])) {
                if is_ink {
                    start.get_or_insert(x);
                } else if let Some(start) = start.take() {
                    runs.push(Run {
                        start,
                        end: x,
                        blob: open.len(),
                    });
                    open.push(Bounds {
                        left: start,
                        top: y as i32,
                        right: x,
                        bottom: y as i32 + 1,
                    });
                }
            }
        }
        let mut sets = Sets::new(open.len());
        let mut first = 0;
        for run in &runs {
            first += above[first..]
                .iter()
                .take_while(|it| it.end < run.start)
                .count();
            for touching in above[first..].iter().take_while(|it| it.start <= run.end) {
                let (root, joined) = sets.unite(touching.blob, run.blob);
                open[root] = open[root].with(open[joined]);
            }
        }
        let mut still_open = Vec::new();
        let mut places = vec![0; open.len()];
        for (index, &blob) in open.iter().enumerate().filter(|it| sets.root(it.0) == it.0) {
            if blob.bottom > y as i32 {
                places[index] = still_open.len();
                still_open.push(blob);
            } else if blob.height() >= 3 {
                found.push(blob);
            }
        }
        for run in &mut runs {
            run.blob = places[sets.root(run.blob)];
        }
        (above, open) = (runs, still_open);
    }
    found
}

fn thresholds(ink: Ink, level: f32) -> Vec<Vec<u8>> {
    let widest = |a: (u8, u8), b: &(u8, u8)| (a.0.min(b.0), a.1.max(b.1));
    let nothing = (u8::MAX, 0);
    let extremes_from = |top: usize| -> Vec<(u8, u8)> {
        let (mut lows, mut highs) = (vec![u8::MAX; ink.width()], vec![0; ink.width()]);
        for y in top..ink.height().min(top + TILE) {
            for ((it, low), high) in ink.row(y, 0..ink.width()).zip(&mut lows).zip(&mut highs) {
                (*low, *high) = (it.min(*low), it.max(*high));
            }
        }
        let columns: Vec<_> = lows.into_iter().zip(highs).collect();
        let tiles = columns.chunks(TILE);
        tiles.map(|it| it.iter().fold(nothing, widest)).collect()
    };
    let tiles: Vec<_> = (0..ink.height()).step_by(TILE).map(extremes_from).collect();
    let around = |index: usize, count: usize| index.saturating_sub(1)..count.min(index + 2);
    let threshold = |x: usize, y: usize| {
        let rows = tiles[around(y, tiles.len())].iter();
        let (low, high) = (rows.flat_map(|row| &row[around(x, row.len())])).fold(nothing, widest);
        match high - low {
            ..LEAST_CONTRAST => u8::MAX,
            contrast => low + (f32::from(contrast) * level) as u8,
        }
    };
    let row = |y: usize| (0..tiles[y].len()).map(|x| threshold(x, y)).collect();
    (0..tiles.len()).map(row).collect()
}
