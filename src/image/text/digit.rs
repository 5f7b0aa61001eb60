//! Names one digit that stands alone.

use super::ink::Ink;
use super::strip::{Font, Strip};
use super::table::Glyph;
use crate::grid::{Grid, Pos};

/// How likely each digit is, for a glyph of high values on zero with a margin. What the chances
/// lack of 1 is the chance that it is no digit.
pub(crate) fn digit_odds(glyph: &Grid<u8>) -> [f32; 10] {
    let peak = f32::from(glyph.values().iter().copied().max().unwrap_or(0));
    // Where the ink begins and ends along an axis. A faint outer pixel is partly covered.
    let extent = |length: u32, axis: fn(Pos) -> u32| {
        let mut profile = vec![0.0f32; length as usize];
        for pos in glyph.positions() {
            let most = &mut profile[axis(pos) as usize];
            *most = most.max(f32::from(glyph[pos]) / peak);
        }
        let first = profile.iter().position(|&it| it > 0.15)?;
        let last = profile.iter().rposition(|&it| it > 0.15)?;
        Some((
            first as f32 + 1.0 - profile[first],
            last as f32 + profile[last],
        ))
    };
    let across = extent(glyph.width(), |it| it.x);
    let Some(((left, right), (top, bottom))) = across.zip(extent(glyph.height(), |it| it.y)) else {
        return [0.0; 10];
    };
    let height = (bottom - top).max(1.0);
    let font = Font {
        height,
        leading: height,
        contrast: peak,
    };
    let [_, light] = Ink::both(glyph);
    let strip = Strip::new(light, top.midpoint(bottom), font);
    let chances = Glyph::at(&strip, left.midpoint(right), 0).chances;
    let lookalikes: [&[u8]; 10] = [
        b"0O", b"1", b"2", b"3", b"4", b"5S", b"6G", b"7", b"8", b"9",
    ];
    lookalikes.map(|it| chances.of_any(it))
}
