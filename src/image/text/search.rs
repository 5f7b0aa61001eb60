//! Tries the blocks of a picture, and keeps the best reading.

use super::blobs::{self, Bounds};
use super::blocks::{self, Block};
use super::ink::Ink;
use super::lines::Lines;
use super::table::Table;
use super::{flow, lattice, reading};
use crate::grid::Pos;
use crate::image::error::PictureError;
use crate::image::pixels::{Area, Pixels};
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
/// In columns narrower than this, a few doubts are a sign that a whole symbol is misread.
const NARROW_COLUMN: f32 = 4.7;

/// A maze of this many cells is not read again in the hope of fewer doubts.
const LARGE: f32 = 2000.0;

struct Found {
    scan: Scan,
    cells: f32,
    doubts: f32,
    /// Of a glyph.
    height: f32,
    /// Whether it is plain monospaced text, so that its doubts come from the glyphs themselves.
    fits: bool,
}

impl Found {
    /// A larger reading is better even with some doubts, as the smaller may be a part of it.
    fn worth(&self) -> f32 {
        self.cells - 1.5 * self.doubts
    }

    fn is_good(&self) -> bool {
        self.doubts <= 0.02 * self.cells || self.fits && self.cells > LARGE
    }

    fn is_illegible(&self) -> bool {
        let is_narrow = self.scan.sighting(Pos::new(0, 0)).area.width < NARROW_COLUMN;
        let bearable = if is_narrow { 0.005 } else { 0.06 } * self.cells;
        self.height < SMALL_HEIGHT && self.doubts > bearable.max(12.0)
    }

    /// The block that is only this maze.
    fn block(&self) -> Block {
        let (width, height) = (self.scan.symbols.width(), self.scan.symbols.height());
        let area = |x: u32, y: u32| self.scan.sighting(Pos::new(x, y)).area;
        let bounds = |it: Area| Bounds {
            left: it.x as i32,
            top: it.y as i32,
            right: (it.x + it.width) as i32,
            bottom: (it.y + it.height) as i32,
        };
        let ends = (0..height).flat_map(|y| [area(0, y), area(width - 1, y)]);
        Block {
            bounds: ends.map(bounds).fold(bounds(area(0, 0)), Bounds::with),
            height: self.height,
            levels: (0..height)
                .map(|y| area(0, y))
                .map(|it| it.y + it.height / 2.0)
                .collect(),
            size: 0.6 * self.cells,
        }
    }

    fn overlaps(&self, other: Bounds) -> bool {
        let own = self.block().bounds;
        own.left < other.right
            && own.right > other.left
            && own.top < other.bottom
            && own.bottom > other.top
    }

    /// The scan, with a note if another of the blocks looks like a maze in the same font.
    fn among(mut self, blocks: &[(Block, f32)]) -> Scan {
        let is_rival = |(block, height): &(Block, f32)| {
            let is_large = block.levels.len() >= 5 && block.bounds.width() as f32 > 5.0 * height;
            is_large && (height / self.height - 1.0).abs() < 0.1 && !self.overlaps(block.bounds)
        };
        if self.scan.notes.is_empty() && blocks.iter().any(is_rival) {
            self.scan.notes.push(reading::SEVERAL_MAZES.to_owned());
        }
        self.scan
    }

    /// Whether reading the block could not give anything better.
    fn outdoes(&self, block: &Block) -> bool {
        let is_sure = self.doubts == 0.0 || self.is_good() && self.cells > LARGE;
        block.size < 0.25 * self.cells
            || is_sure && self.overlaps(block.bounds) && block.size < 1.3 * self.cells
    }

    /// Whether this is only the legible corner of a block of symbols.
    fn is_scrap_of(&self, block: &Block) -> bool {
        let taller = block.levels.len() as f32 / self.scan.symbols.height() as f32;
        let (times_as_tall, times_as_large) = if self.height < SMALL_HEIGHT {
            (1.4, 1.5)
        } else {
            (2.0, 4.0)
        };
        taller > times_as_tall && block.size > times_as_large * self.cells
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
                if !flow::shows_symbols(&sample) {
                    continue;
                }
                readings += 1;
                best = best
                    .into_iter()
                    .chain(read_closely(ink, &block))
                    .reduce(better);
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
        Some(it) if it.is_illegible() => Err(PictureError::TooSmall),
        Some(it) if it.doubts <= it.cells / 3.0 => Ok(it.among(&seen)),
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

fn better(a: Found, b: Found) -> Found {
    if b.worth() > a.worth() { b } else { a }
}

/// Text beside the maze blurs the measures of its lines, so it is then read again by itself.
fn read_closely(ink: Ink, block: &Block) -> Option<Found> {
    let found = read_block(ink, block)?;
    let own = found.block();
    if 4 * own.bounds.width() > 3 * block.bounds.width() {
        return Some(found);
    }
    read_block(ink, &own)
        .into_iter()
        .chain([found])
        .reduce(better)
}

/// As monospaced text, and if that leaves much unexplained, as any text.
fn read_block(ink: Ink, block: &Block) -> Option<Found> {
    let mut lines = Lines::measure(ink, block, usize::MAX)?;
    lines.extend();
    let mut table = lattice::table(&lines);
    if table.as_ref().is_some_and(Table::has_blank_floor) && lines.spread() {
        table = lattice::table(&lines);
    }
    let read = |table: Table| {
        let (scan, fits) = reading::scan(&lines, &table)?;
        Some(Found {
            cells: scan.symbols.values().len() as f32,
            doubts: scan.doubtful().len() as f32,
            height: lines.font.height,
            fits,
            scan,
        })
    };
    match table.and_then(read) {
        Some(it) if it.fits && it.cells > 0.8 * block.size => Some(it),
        found => found
            .into_iter()
            .chain(read(flow::table(&lines)))
            .reduce(better),
    }
}
