//! The fast path: a file that is one coin maze and nothing else.

use super::error::ReadError;
use super::lines::numbers::begins_like_a_ruler;
use crate::grid::{Grid, Pos};
use crate::maze::model::{Layout, MAX_CELLS, Maze, WALL};

/// Bytes in a vector register of SSE2, NEON and wasm.
const LANES: usize = 16;

/// The maze of a tidy file, or `None` if the layers are needed.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Maze, ReadError>> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let last_cell = bytes.iter().rposition(|it| !matches!(it, b'\r' | b'\n'))?;
    (!begins_like_a_ruler(bytes)).then(|| rectangle(&bytes[..=last_cell]))?
}

/// The maze, if `bytes` is a rectangle of `X`, digits, `G` and at most one `S`, with the same
/// line end between all rows.
fn rectangle(bytes: &[u8]) -> Option<Result<Maze, ReadError>> {
    let first_end = bytes.iter().position(|byte| !byte.is_ascii_alphanumeric());
    let width = first_end.unwrap_or(bytes.len());
    let crlf = bytes[width..].starts_with(b"\r\n");
    let stride = width + 1 + usize::from(crlf);
    let height = bytes.len().div_ceil(stride);
    if width == 0 {
        return None;
    }
    if width as u64 * height as u64 > MAX_CELLS {
        let is_cell = |it: u8| (oddness(it) == 0) | (it == b'S') | (it == b'G');
        let count = |piece: &[u8]| piece.iter().map(|&it| u8::from(is_cell(it))).sum::<u8>();
        let cells: u64 = bytes.chunks(128).map(|it| u64::from(count(it))).sum();
        return (cells == width as u64 * height as u64).then(|| Err(ReadError::too_many_cells()));
    }

    let mut blocks = vec![0; width * height];
    let (mut start, mut goals) = (None, Vec::new());
    for (y, (line, row)) in (0..).zip(bytes.chunks(stride).zip(blocks.chunks_exact_mut(width))) {
        let (symbols, end) = line.split_at_checked(width)?;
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
                    b'S' if start.is_none() => start = Some(Pos::new(x, y)),
                    b'G' => goals.push(Pos::new(x, y)),
                    _ => return None,
                }
                row[x as usize] = 0;
            }
        }
    }
    let blocks = Grid::from_values(width as u32, height as u32, blocks);
    let mut maze = Maze::new(blocks, Layout::Blocks).ok()?;
    (maze.start, maze.goals) = (start, goals);
    Some(Ok(maze))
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

#[inline(always)]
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
