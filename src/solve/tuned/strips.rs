//! Sets of cells as bits.
//!
//! The maze is cut into vertical strips, 32 cells wide. One row of a strip is a word, with its
//! leftmost cell in the lowest bit, and a *plane* holds the words of one strip after another, top
//! to bottom. So the rows above and below a word are its neighbours in memory. Empty words lie
//! between the strips and an empty strip on either side, so no move needs a test for the edge.

use crate::grid::{Grid, Pos};
use crate::maze::WALL;

/// The cells in a word.
pub(crate) const WIDTH: u32 = u32::BITS;

/// The words in a tile, which is the piece of a strip that vector code takes at once.
pub(crate) const TILE: usize = 16;

/// Where each cell's bit is.
#[derive(Clone, Copy)]
pub(crate) struct Strips {
    width: u32,
    height: u32,
    /// The words from one strip to the next.
    pub(crate) stride: usize,
}

/// One cell in a plane.
pub(crate) struct Bit {
    pub(crate) word: usize,
    pub(crate) bit: u32,
}

impl Strips {
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let rows = height as usize + 1;
        let stride = if rows < TILE {
            rows
        } else {
            rows.next_multiple_of(TILE)
        };
        Self {
            width,
            height,
            stride,
        }
    }

    /// Whether strips are whole tiles. In a very low maze that would be mostly padding.
    pub(crate) fn is_tiled(self) -> bool {
        self.stride.is_multiple_of(TILE)
    }

    /// The words in a plane.
    pub(crate) fn words(self) -> usize {
        (self.width.div_ceil(WIDTH) as usize + 2) * self.stride + 2 * TILE
    }

    pub(crate) fn locate(self, pos: Pos) -> Bit {
        let strip = (pos.x / WIDTH) as usize + 1;
        Bit {
            word: TILE + strip * self.stride + pos.y as usize,
            bit: pos.x % WIDTH,
        }
    }

    /// The leftmost cell of `word`, or `None` for one before the first strip.
    pub(crate) fn first_cell(self, word: usize) -> Option<Pos> {
        let index = word.checked_sub(TILE + self.stride)?;
        let (strip, y) = (index / self.stride, index % self.stride);
        Some(Pos::new(strip as u32 * WIDTH, y as u32))
    }

    /// The plane of the passages in `blocks`.
    pub(crate) fn pack(self, blocks: &Grid<u8>) -> Vec<u32> {
        const CELLS: usize = WIDTH as usize;
        let mut plane = vec![0; self.words()];
        for y in 0..self.height {
            let (whole, rest) = blocks.row(y).as_chunks::<CELLS>();
            let mut word = self.locate(Pos::new(0, y)).word;
            for cells in whole {
                plane[word] = passages(cells);
                word += self.stride;
            }
            let bit = |&block| u32::from(block != WALL);
            plane[word] = rest.iter().rfold(0, |bits, block| bits << 1 | bit(block));
        }
        plane
    }

    /// One byte a cell: 1 where `plane` has its bit set.
    pub(crate) fn unpack(self, plane: &[u32]) -> Grid<u8> {
        let mut grid = Grid::filled(self.width, self.height, 0);
        let rows = grid.values_mut().chunks_mut(self.width as usize);
        for (y, row) in (0..).zip(rows) {
            let first = self.locate(Pos::new(0, y)).word;
            let words = plane[first..].iter().step_by(self.stride);
            for (cells, &word) in row.chunks_mut(WIDTH as usize).zip(words) {
                for (bit, cell) in cells.iter_mut().enumerate() {
                    *cell = u8::from(word & 1 << bit != 0);
                }
            }
        }
        grid
    }
}

/// A bit for each of `blocks` that is not a wall.
#[inline]
fn passages(blocks: &[u8; WIDTH as usize]) -> u32 {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    // Multiplying by this collects the top bit of every byte in the top byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;

    let walls = |eight: &[u8; 8]| {
        // Only a wall, the largest block, carries into the top bit of its byte.
        let sums = u64::from_le_bytes(*eight) + EACH_BYTE * u64::from(0x80 - WALL);
        ((sums & (EACH_BYTE * 0x80)).wrapping_mul(GATHER) >> 56) as u32
    };
    let (eights, _) = blocks.as_chunks();
    !eights.iter().rfold(0, |bits, it| bits << 8 | walls(it))
}

/// `N` words of `plane` from `first`, for the price of one bounds check.
pub(crate) fn run<const N: usize>(plane: &[u32], first: usize) -> &[u32; N] {
    plane[first..first + N].try_into().expect("N words")
}

pub(crate) fn run_mut<T, const N: usize>(plane: &mut [T], first: usize) -> &mut [T; N] {
    (&mut plane[first..first + N]).try_into().expect("N words")
}
