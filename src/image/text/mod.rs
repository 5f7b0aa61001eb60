//! Screenshots of a maze's text.
//!
//! 1. `blobs` and `blocks` find evenly spaced lines of glyphs, and `lines` measures them.
//! 2. `lattice` finds the glyphs of monospaced text, and `flow` those of any other. The `network`
//!    names each from a patch of its `strip`.
//! 3. `trim` keeps the rows and columns that are written in one `alphabet`.
//! 4. `decide` compares each cell with the `likeness` of each symbol in the same picture.
//! 5. `edges` looks for signs that the maze goes on, and `join` puts parts together.

mod alphabet;
mod blobs;
mod blocks;
mod decide;
mod edges;
mod flow;
mod ink;
mod join;
mod lattice;
mod likeness;
mod lines;
mod network;
mod reading;
mod strip;
mod table;
mod trim;

use blocks::Block;
use ink::{Ink, share};
pub(crate) use join::join;
use lines::Lines;
use table::Table;

use super::error::PictureError;
use super::pixels::Pixels;
use super::scan::Scan;
use crate::grid::Pos;

/// How far from paper towards ink a pixel must be to belong to a glyph. The first keeps thin
/// strokes whole, and the second keeps blurred lines apart.
const INK_LEVELS: [f32; 2] = [0.33, 0.55];
/// These two limits keep the time linear in the pixels. The second is in heights of a glyph.
const MOST_BLOCKS: usize = 16;
const WIDEST_BLOCK: f32 = 2000.0;
/// Digits less high than this, in pixels, cannot be told apart.
const LEAST_HEIGHT: f32 = 4.6;

struct Found {
    scan: Scan,
    doubts: usize,
}

impl Found {
    fn cells(&self) -> usize {
        self.scan.symbols.values().len()
    }

    /// A larger reading is better even with some doubts, as the smaller may be a part of it.
    fn worth(&self) -> i64 {
        self.cells() as i64 - self.doubts as i64 * 3 / 2
    }

    fn overlaps(&self, block: &Block) -> bool {
        let symbols = &self.scan.symbols;
        let first = self.scan.sighting(Pos::new(0, 0)).area;
        let last = self
            .scan
            .sighting(Pos::new(symbols.width() - 1, symbols.height() - 1))
            .area;
        let it = block.bounds;
        first.x < it.right as f32
            && last.x > it.left as f32
            && first.y < it.bottom as f32
            && last.y > it.top as f32
    }
}

/// Reads the largest maze in the picture.
pub(crate) fn read(pixels: &Pixels) -> Result<Scan, PictureError> {
    let grey = pixels.grey();
    let mut best: Option<Found> = None;
    let mut is_tiny = false;
    for level in INK_LEVELS {
        for (ink, block) in candidates(Ink::both(&grey), level) {
            if let Some(best) = &best
                && best.doubts == 0
                && (best.overlaps(&block) && block.size < 1.2 * best.cells() as f32
                    || block.size < 0.3 * best.cells() as f32)
            {
                continue;
            }
            let Some(sample) = Lines::measure(ink, &block, 4) else {
                continue;
            };
            if sample.font.height < LEAST_HEIGHT {
                is_tiny |= block.levels.len() >= 7 && block.size > 40.0;
                continue;
            }
            if !shows_symbols(&sample) {
                continue;
            }
            for found in read_block(ink, &block) {
                if best.as_ref().is_none_or(|it| found.worth() > it.worth()) {
                    best = Some(found);
                }
            }
        }
        if best.as_ref().is_some_and(|it| it.doubts * 50 <= it.cells()) {
            break;
        }
    }
    match best {
        Some(best) if best.doubts * 3 <= best.cells() => Ok(best.scan),
        _ if is_tiny => Err(PictureError::TooSmall),
        _ => Err(PictureError::NoGrid),
    }
}

/// The largest blocks, largest first.
fn candidates(inks: [Ink; 2], level: f32) -> Vec<(Ink, Block)> {
    let mut all = Vec::new();
    for ink in inks {
        let mut blocks = blocks::find(blobs::find(ink, level), ink.height());
        blocks.retain(|it| it.bounds.width() as f32 <= WIDEST_BLOCK * it.height);
        blocks.sort_by(|a, b| b.size.total_cmp(&a.size));
        let mut kept: Vec<Block> = Vec::new();
        for block in blocks {
            if kept.len() < MOST_BLOCKS && kept.iter().all(|it| it.bounds != block.bounds) {
                kept.push(block);
            }
        }
        all.extend(kept.into_iter().map(|it| (ink, it)));
    }
    all.sort_by(|a, b| b.1.size.total_cmp(&a.1.size));
    all
}

/// Whether a few lines have enough of a maze's symbols to be worth reading the rest.
fn shows_symbols(sample: &Lines) -> bool {
    let table = flow::table(sample);
    let glyphs = table
        .rows
        .iter()
        .flatten()
        .filter(|it| it.chances.of(b'.') < 0.5);
    share(glyphs.map(|it| it.chances.of_tall() > 0.8)) > 0.45
}

fn read_block(ink: Ink, block: &Block) -> Vec<Found> {
    let Some(mut lines) = Lines::measure(ink, block, usize::MAX) else {
        return Vec::new();
    };
    lines.extend();
    let read = |table: Table| {
        let scan = reading::scan(&lines, &table)?;
        Some(Found {
            doubts: scan.doubtful().len(),
            scan,
        })
    };
    let mut found: Vec<Found> = lattice::table(&lines).and_then(read).into_iter().collect();
    if found
        .iter()
        .all(|it| it.doubts * 100 > it.cells() || (it.cells() as f32) < block.size)
    {
        found.extend(read(flow::table(&lines)));
    }
    found
}
