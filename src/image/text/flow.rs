//! Finds glyphs wherever they stand, as in proportional text and spreadsheets.

use super::ink::share;
use super::lines::{Lines, most_added};
use super::network::GAP;
use super::strip::Strip;
use super::table::{Glyph, Table};

/// How far the patch moves between tries, in heights.
const STEP: f32 = 0.11;
/// The middles of two glyphs are at least this many steps apart.
const CLOSEST: usize = 4;

/// In heights.
const SAMPLE_WIDTH: f32 = 60.0;

pub(super) fn table(lines: &Lines) -> Table {
    let mut rows: Vec<Vec<Glyph>> = lines
        .strips
        .iter()
        .map(|it| whole_line(lines, it))
        .collect();
    let is_symbol = |it: &Glyph| it.chances.of_tall() + it.chances.of(b'.') > 0.5;
    let of_maze = rows
        .iter()
        .filter(|row| share(row.iter().map(is_symbol)) > 0.6);
    let mut middles: Vec<f32> = of_maze.flatten().map(|it| it.x).collect();
    middles.sort_by(f32::total_cmp);
    let gutters = middles
        .windows(2)
        .filter(|it| it[1] - it[0] > 0.9 * lines.font.height);
    let gutters: Vec<f32> = gutters.map(|it| (it[0] + it[1]) / 2.0).collect();
    for glyph in rows.iter_mut().flatten() {
        glyph.column = gutters.partition_point(|&it| it < glyph.x);
    }
    Table {
        rows,
        columns: gutters.len() + 1,
        pitch: None,
    }
}

/// The serifs of two glyphs that touch look like a dot, but leave no room for one.
pub(super) fn drop_serifs(row: &mut Vec<Glyph>, height: f32) {
    let is_squeezed =
        |it: &&[Glyph]| it[1].chances.of(b'.') > 0.5 && it[2].x - it[0].x < 1.25 * height;
    let serifs: Vec<f32> = row
        .windows(3)
        .filter(is_squeezed)
        .map(|it| it[1].x)
        .collect();
    row.retain(|it| !serifs.contains(&it.x));
}

/// Whether a few lines have enough of a maze's symbols to be worth reading the rest.
pub(super) fn shows_symbols(sample: &Lines) -> bool {
    let height = sample.font.height;
    let spare = (sample.span.len() as f32 - SAMPLE_WIDTH * height).max(0.0) / 2.0;
    let (start, end) = (
        sample.span.start as f32 + spare,
        sample.span.end as f32 - spare,
    );
    let in_line = |strip| {
        let has_body =
            move |it: &Glyph| Strip::has_body(strip, it.x - 0.3 * height, it.x + 0.3 * height);
        glyphs(strip, start, end, height)
            .into_iter()
            .filter(has_body)
    };
    share(
        sample
            .strips
            .iter()
            .flat_map(in_line)
            .map(|it| it.chances.of_tall() > 0.8),
    ) > 0.45
}

pub(super) fn whole_line(lines: &Lines, strip: &Strip) -> Vec<Glyph> {
    let height = lines.font.height;
    let steps = 3 * most_added((lines.span.len() as f32 / height) as usize);
    let [start, end] =
        [(lines.span.start, -height), (lines.span.end, height)].map(|(edge, way)| {
            let at = |step: usize| edge as f32 + step as f32 * 0.3 * way;
            let is_clear = |&step: &usize| {
                !strip.has_ink(at(step).min(at(step + 2)), at(step).max(at(step + 2)))
            };
            at((0..steps).find(is_clear).unwrap_or(steps))
        });
    glyphs(strip, start, end, height)
}

/// Slides a patch along the line, and takes the places where a glyph is best centred.
fn glyphs(strip: &Strip, start: f32, end: f32, height: f32) -> Vec<Glyph> {
    let place = |index: f32| start + index * STEP * height;
    let centred = |index: usize| {
        let x = place(index as f32);
        if !strip.has_ink(x - 0.2 * height, x + 0.2 * height) {
            return 0.0;
        }
        1.0 - Glyph::at(strip, x, 0).chances.of_any(&[GAP, b' '])
    };
    let count = ((end - start) / (STEP * height)) as usize + 1;
    let centred: Vec<f32> = (0..count).map(centred).collect();
    let near =
        |index: usize, reach: usize| index.saturating_sub(reach)..count.min(index + reach + 1);
    let mass = |index: usize, reach: usize| centred[near(index, reach)].iter().sum::<f32>();

    // The best total up to each place, and the last glyph that it takes.
    let mut best: Vec<(f32, Option<usize>)> = Vec::with_capacity(count);
    let before = |best: &[(f32, Option<usize>)], index: usize, gap: usize| {
        index.checked_sub(gap).map_or((0.0, None), |it| best[it])
    };
    for (index, here) in centred.iter().enumerate() {
        let with = before(&best, index, CLOSEST).0 + here + mass(index, 1) - 1.8;
        let without = before(&best, index, 1);
        best.push(if with > without.0 {
            (with, Some(index))
        } else {
            without
        });
    }
    let last = best.last().and_then(|it| it.1);
    let taken = std::iter::successors(last, |&it| before(&best, it, CLOSEST).1);
    let glyph = |index: usize| {
        let moment: f32 = near(index, 2).map(|it| it as f32 * centred[it]).sum();
        Glyph::at(strip, place(moment / mass(index, 2)), 0)
    };
    let mut glyphs: Vec<Glyph> = taken.map(glyph).collect();
    glyphs.reverse();
    glyphs
}
