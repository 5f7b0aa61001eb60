//! The fast path: a file that is one coin maze and nothing else.

use std::io::Read;

use super::error::ReadError;
use super::lines::numbers::begins_like_a_ruler;
use crate::grid::{Grid, Pos};
use crate::maze::model::{Layout, MAX_CELLS, Maze, WALL};

/// Bytes in a vector register of SSE2, NEON and wasm.
const LANES: usize = 16;

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// The maze of a tidy file, or `None` if the layers are needed.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Maze, ReadError>> {
    let bytes = without_last_line_ends(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes))?;
    let mut rectangle = Rectangle::beginning_with(bytes, bytes.len())?;
    if rectangle.cells() > MAX_CELLS {
        let is_cell = |it: u8| (oddness(it) == 0) | (it == b'S') | (it == b'G');
        let count = |piece: &[u8]| piece.iter().map(|&it| u8::from(is_cell(it))).sum::<u8>();
        let cells: u64 = bytes.chunks(128).map(|it| u64::from(count(it))).sum();
        return (cells == rectangle.cells()).then(|| Err(ReadError::too_many_cells()));
    }
    rectangle.add(bytes)?;
    rectangle.into_maze().map(Ok)
}

/// As [`read`], for `length` bytes taken a `piece` at a time. It also gives up on a row that is
/// longer than a piece, and on any error.
pub(super) fn read_in_pieces(mut source: impl Read, length: usize, piece: usize) -> Option<Maze> {
    let mut pending = Vec::with_capacity(2 * piece);
    let mut refill = |pending: &mut Vec<u8>| {
        let taken = source.by_ref().take(piece as u64).read_to_end(pending);
        taken.ok().map(|count| count > 0)
    };
    refill(&mut pending)?;
    if pending.starts_with(BYTE_ORDER_MARK) {
        pending.drain(..BYTE_ORDER_MARK.len());
    }
    let is_usable = |it: &Rectangle| it.stride < pending.len() && it.cells() <= MAX_CELLS;
    let mut rectangle = Rectangle::beginning_with(&pending, length).filter(is_usable)?;
    while refill(&mut pending)? {
        // The row that holds the latest cell waits, since it may be the last.
        let whole =
            (without_last_line_ends(&pending)?.len() - 1) / rectangle.stride * rectangle.stride;
        rectangle.add(&pending[..whole])?;
        pending.drain(..whole);
        if pending.len() > 2 * piece {
            return None;
        }
    }
    rectangle.add(without_last_line_ends(&pending)?)?;
    rectangle.into_maze()
}

fn without_last_line_ends(bytes: &[u8]) -> Option<&[u8]> {
    let last_cell = bytes.iter().rposition(|it| !matches!(it, b'\r' | b'\n'))?;
    Some(&bytes[..=last_cell])
}

/// Rows of `X`, digits, `G` and at most one `S`, with the same line end between all of them.
#[derive(Default)]
struct Rectangle {
    width: usize,
    /// The bytes of a row with its line end.
    stride: usize,
    most_rows: usize,
    rows: usize,
    blocks: Vec<u8>,
    start: Option<Pos>,
    goals: Vec<Pos>,
}

impl Rectangle {
    /// An empty one, measured by the first row of a file of `length` bytes.
    fn beginning_with(bytes: &[u8], length: usize) -> Option<Self> {
        let first_end = bytes.iter().position(|byte| !byte.is_ascii_alphanumeric());
        let width = first_end.unwrap_or(bytes.len());
        let stride = width + 1 + usize::from(bytes[width..].starts_with(b"\r\n"));
        (width > 0 && !begins_like_a_ruler(bytes)).then(|| Self {
            width,
            stride,
            most_rows: length.div_ceil(stride),
            ..Self::default()
        })
    }

    fn cells(&self) -> u64 {
        self.width as u64 * self.most_rows as u64
    }

    /// Takes whole rows. `None` if one is not tidy.
    fn add(&mut self, bytes: &[u8]) -> Option<()> {
        if self.blocks.is_empty() {
            self.blocks = vec![0; self.width * self.most_rows];
        }
        let mut rows = self.blocks[self.rows * self.width..].chunks_exact_mut(self.width);
        for line in bytes.chunks(self.stride) {
            let ((symbols, end), row) = (line.split_at_checked(self.width)?, rows.next()?);
            let y = self.rows as u32;
            self.rows += 1;
            if !matches!(end, [] | [b'\n'] | [b'\r', b'\n']) {
                return None;
            }
            if convert_row(symbols, row) {
                continue;
            }
            for (x, piece) in (0..).step_by(LANES).zip(symbols.chunks(LANES)) {
                if piece.try_into().is_ok_and(is_plain) {
                    continue;
                }
                for (x, &symbol) in (x..).zip(piece).filter(|&(_, &it)| oddness(it) != 0) {
                    match symbol {
                        b'S' if self.start.is_none() => self.start = Some(Pos::new(x, y)),
                        b'G' => self.goals.push(Pos::new(x, y)),
                        _ => return None,
                    }
                    row[x as usize] = 0;
                }
            }
        }
        Some(())
    }

    fn into_maze(mut self) -> Option<Maze> {
        self.blocks.truncate(self.width * self.rows);
        let blocks = Grid::from_values(self.width as u32, self.rows as u32, self.blocks);
        let mut maze = Maze::new(blocks, Layout::Blocks).ok()?;
        (maze.start, maze.goals) = (self.start, self.goals);
        Some(maze)
    }
}

/// Fills `row`, taking every symbol but a digit for a wall. True if all those were `X`.
#[inline]
fn convert_row(symbols: &[u8], row: &mut [u8]) -> bool {
    let whole = symbols.len() / LANES * LANES;
    let (Some(from), Some(to)) = (symbols.last_chunk::<LANES>(), row.last_chunk_mut::<LANES>())
    else {
        return convert(symbols, row) == 0;
    };
    // The last piece overlaps the one before it, which spares a loop over single bytes.
    (convert(from, to) | convert(&symbols[..whole], &mut row[..whole])) == 0
}

#[inline]
fn convert(symbols: &[u8], blocks: &mut [u8]) -> u8 {
    let mut odd = 0;
    for (to, &from) in blocks.iter_mut().zip(symbols) {
        *to = block(from);
        odd |= oddness(from);
    }
    odd
}

#[inline]
fn is_plain(piece: &[u8; LANES]) -> bool {
    piece.iter().fold(0, |odd, &it| odd | oddness(it)) == 0
}

#[inline]
fn block(symbol: u8) -> u8 {
    symbol.wrapping_sub(b'0').min(WALL)
}

/// Zero for a digit or `X`. It has no branch, so that it vectorises.
#[inline]
fn oddness(symbol: u8) -> u8 {
    let past_nine = symbol.wrapping_sub(b'0').saturating_sub(9);
    past_nine.min(symbol ^ b'X')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn reading_in_pieces_gives_the_same_maze_or_gives_up() {
        let mut random = Random::new(1);
        let mut read_so = 0;
        for case in 0..5000 {
            let (width, height) = (1 + random.below(20), 2 + random.below(20));
            let line_end = random.pick(&["\n", "\r\n"]).unwrap();
            let mut cell = |_| random.pick(b"XXXX0179G").unwrap() as char;
            let rows = (0..height).map(|_| (0..width).map(&mut cell).collect::<String>());
            let rows = rows.collect::<Vec<_>>().join(line_end);
            let mark = random.pick(&["", "\u{feff}"]).unwrap();
            let ending = line_end.repeat(random.below(4) as usize);
            let mut bytes = format!("{mark}{rows}{ending}").into_bytes();
            let is_damaged = case % 2 == 0;
            if is_damaged {
                let at = random.below(bytes.len() as u32) as usize;
                bytes[at] = random.pick(b"S?\n\r7").unwrap();
            }
            let piece = 1 + random.below(60) as usize;
            match read_in_pieces(&bytes[..], bytes.len(), piece) {
                Some(maze) => {
                    assert_eq!(Some(Ok(maze)), read(&bytes), "{bytes:?} by {piece}");
                    read_so += 1;
                }
                None => assert!(is_damaged || piece < width as usize + 6 || height < 3),
            }
        }
        assert!(read_so > 2000, "{read_so}");
    }
}
