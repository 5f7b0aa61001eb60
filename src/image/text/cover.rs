//! Cells that a block cursor or a popup covers. Neither leaves anything in a patch, so both would
//! pass for blank floor. Their upright sides give them away.

use std::ops::Range;

use super::ink::{Ink, pixels_between, share};
use super::likeness::Cell;
use super::lines::Lines;

/// The faintest side, in shades.
const LEAST_STEP: f32 = 12.0;
/// How far above and below a line's middle a side reaches, in heights. No glyph does.
const REACH: f32 = 0.7;
/// A block cursor's least and greatest width, in heights.
const CURSOR_WIDTHS: (f32, f32) = (0.45, 1.3);

/// Which cells of one row are covered.
pub(super) fn covered(lines: &Lines, row: &[Cell], wall: u8, pitch: f32) -> Vec<bool> {
    let height = lines.font.height;
    let is_blank = |it: &Cell| it.glyph.chances.of(b' ') > 0.5;
    let is_wall = |it: &Cell| it.glyph.chances.of(wall) > 0.9;
    let mut covered = vec![false; row.len()];
    let (level, reach) = (row[0].strip.level, (REACH * height).max(0.5 * height + 1.5));
    let ys = pixels_between(level - reach, level + reach, lines.ink.height());
    for pair in sides(lines.ink, &ys).windows(2) {
        let width = (pair[1] - pair[0]) as f32;
        let is_spreadsheet_cell =
            pitch > 1.3 * height && width > 0.75 * pitch && width < 1.5 * pitch;
        if width < CURSOR_WIDTHS.0 * height || is_spreadsheet_cell {
            continue;
        }
        let [first, end] =
            [pair[0], pair[1]].map(|x| row.partition_point(|it| it.glyph.x < x as f32 + 0.5));
        let inside = &row[first..end.max(first)];
        // A selection or the window has sides too, but the maze shows between them.
        let shows_maze =
            inside.iter().any(is_wall) || inside.len() == row.len() && !inside.iter().all(is_blank);
        let is_cursor = width < CURSOR_WIDTHS.1 * height && is_filled(lines, pair[0]..pair[1], &ys);
        for (covered, cell) in covered[first..].iter_mut().zip(inside) {
            *covered = is_cursor || !shows_maze && is_blank(cell);
        }
    }
    covered
}

/// Whether the space between two sides is inked above and below the glyphs. Between a margin and a
/// caret it is not.
fn is_filled(lines: &Lines, xs: Range<usize>, ys: &Range<usize>) -> bool {
    rims(ys).all(|y| {
        let around = xs.start.saturating_sub(2)..lines.ink.width().min(xs.end + 3);
        let paper = lines.ink.row(y, around).min().unwrap_or(0);
        let mut inside = lines.ink.row(y, xs.start + 1..xs.end);
        inside.all(|it| f32::from(it - paper) > 0.2 * lines.font.contrast)
    })
}

fn rims(ys: &Range<usize>) -> impl Iterator<Item = usize> {
    ys.clone().take(1).chain(ys.clone().next_back())
}

/// Where the shade steps by the same amount from the top of a line to its bottom.
fn sides(ink: Ink, ys: &Range<usize>) -> Vec<usize> {
    // Over two pixels, because scaling blurs a side.
    let step = |x: usize, y: usize| {
        let mut shades = ink.row(y, x - 1..x + 2).map(f32::from);
        let left = shades.next().unwrap_or(0.0);
        shades.last().unwrap_or(left) - left
    };
    let is_side = |&x: &usize| {
        rims(ys).map(|y| step(x, y)).any(|rim| {
            let is_alike = |y| (step(x, y) - rim).abs() < 0.35 * rim.abs();
            rim.abs() >= LEAST_STEP && share(ys.clone().map(is_alike)) > 0.6
        })
    };
    (1..ink.width().saturating_sub(1)).filter(is_side).collect()
}
