//! Tries the blocks of a picture, and keeps the best reading.

use super::blobs::{self, Bounds};
use super::blocks::{self, Block};
use super::ink::{Ink, share};
use super::lines::Lines;
use super::table::Table;
use super::{flow, lattice, reading};
use crate::grid::Pos;
use crate::image::error::PictureError;
use crate::image::pixels::Pixels;
use crate::image::scan::Scan;

/// How far from paper towards ink a pixel must be to belong to a glyph. The first keeps thin
/// strokes whole, and the second keeps blurred lines apart.
const INK_LEVELS: [f32; 2] = [0.33, 0.55];
/// These limits keep the time linear in the pixels. The width is in heights of a glyph.
const MOST_BLOCKS: usize = 16;
const MOST_READINGS: usize = 4;
const WIDEST_BLOCK: f32 = 2000.0;
/// Glyphs less high than this, in pixels, are not read.
const LEAST_HEIGHT: f32 = 3.8;
/// Many doubts in glyphs less high than this come from their size.
const SMALL_HEIGHT: f32 = 7.0;

struct Found {
    scan: Scan,
    cells: f32,
    doubts: f32,
    /// Of a glyph.
    height: f32,
}

impl Found {
    /// A larger reading is better even with some doubts, as the smaller may be a part of it.
    fn worth(&self) -> f32 {
        self.cells - 1.5 * self.doubts
    }

    fn is_good(&self) -> bool {
        self.doubts <= 0.02 * self.cells
    }

    fn overlaps(&self, bounds: Bounds) -> bool {
        let corner = Pos::new(
            self.scan.symbols.width() - 1,
            self.scan.symbols.height() - 1,
        );
        let [first, last] = [Pos::new(0, 0), corner].map(|it| self.scan.sighting(it).area);
        first.x < bounds.right as f32
            && last.x > bounds.left as f32
            && first.y < bounds.bottom as f32
            && last.y > bounds.top as f32
    }

    /// Whether reading the block could not give anything better.
    fn outdoes(&self, block: &Block) -> bool {
        let is_sure = self.doubts == 0.0 || self.is_good() && self.cells > 2000.0;
        block.size < 0.25 * self.cells
            || is_sure && self.overlaps(block.bounds) && block.size < 1.3 * self.cells
    }

    /// Whether this is only the legible corner of a block of symbols.
    fn is_scrap_of(&self, block: &Block) -> bool {
        let is_taller = block.levels.len() > 2 * self.scan.symbols.height() as usize;
        is_taller && block.size > 4.0 * self.cells
    }
}

/// Reads the largest maze in the picture.
pub(crate) fn read(pixels: &Pixels) -> Result<Scan, PictureError> {
    let grey = pixels.grey();
    let mut best: Option<Found> = None;
    // Blocks that may be a maze, and the height of their glyphs.
    let mut seen: Vec<(Block, f32)> = Vec::new();
    for level in INK_LEVELS {
        let mut readings = 0;
        for (ink, block) in candidates(Ink::both(&grey), level) {
            if readings == MOST_READINGS || best.as_ref().is_some_and(|it| it.outdoes(&block)) {
                continue;
            }
            let Some(sample) = Lines::measure(ink, &block, 4) else {
                continue;
            };
            let height = sample.font.height;
            if height >= LEAST_HEIGHT {
                if !shows_symbols(&sample) {
                    continue;
                }
                readings += 1;
                let all = best.into_iter().chain(read_block(ink, &block));
                best = all.reduce(|a, b| if b.worth() > a.worth() { b } else { a });
            }
            seen.push((block, height));
        }
        if best.as_ref().is_some_and(Found::is_good) {
            break;
        }
    }
    let is_small = |(block, height): &(Block, f32)| {
        *height < SMALL_HEIGHT && block.levels.len() >= 7 && block.size > 30.0
    };
    let is_scrap = |found: &Found| {
        seen.iter()
            .any(|it| found.overlaps(it.0.bounds) && found.is_scrap_of(&it.0))
    };
    match best.filter(|it| !is_scrap(it)) {
        Some(it) if it.height < SMALL_HEIGHT && it.doubts > (0.06 * it.cells).max(12.0) => {
            Err(PictureError::TooSmall)
        }
        Some(it) if it.doubts <= it.cells / 3.0 => Ok(it.scan),
        _ if seen.iter().any(is_small) => Err(PictureError::TooSmall),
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
    let glyphs = flow::table(sample).rows.into_iter().flatten();
    let tall = glyphs.filter(|it| it.chances.of(b'.') < 0.5);
    share(tall.map(|it| it.chances.of_tall() > 0.8)) > 0.45
}

/// As monospaced text, and if that leaves much unexplained, as any text.
fn read_block(ink: Ink, block: &Block) -> Vec<Found> {
    let Some(mut lines) = Lines::measure(ink, block, usize::MAX) else {
        return Vec::new();
    };
    lines.extend();
    let read = |table: Table| {
        let scan = reading::scan(&lines, &table)?;
        Some(Found {
            cells: scan.symbols.values().len() as f32,
            doubts: scan.doubtful().len() as f32,
            height: lines.font.height,
            scan,
        })
    };
    let mut found = Vec::from_iter(lattice::table(&lines).and_then(read));
    if !found
        .iter()
        .any(|it| it.is_good() && it.cells > 0.8 * block.size)
    {
        found.extend(read(flow::table(&lines)));
    }
    found
}
