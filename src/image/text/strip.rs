//! A line of text at a fixed height, and the patches cut from it. `tests/glyphs/samples.py` cuts
//! the network's examples in the same way.

use std::ops::Range;

use super::ink::{Ink, pixels_between, share};

pub(super) const COLUMNS: usize = 12;
pub(super) const ROWS: usize = 14;
pub(super) const PATCH: usize = COLUMNS * ROWS;
/// A patch has this many samples to the height of a digit.
pub(super) const STEPS: f32 = 10.0;

/// A glyph and the edges of its neighbours, column by column, from 0 for paper to 1.
pub(super) type Patch = [f32; PATCH];

/// What all the lines of a block share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Font {
    /// Of a digit, in pixels.
    pub(super) height: f32,
    /// From one line to the next.
    pub(super) leading: f32,
    /// Between ink and paper, in shades.
    pub(super) contrast: f32,
}

pub(super) struct Strip {
    /// Halfway up the glyphs.
    pub(super) level: f32,
    font: Font,
    /// For each column of the picture.
    columns: Vec<[f32; ROWS]>,
    /// The shade at the top or the bottom of each column, which glyphs leave clear.
    rims: Vec<f32>,
}

impl Strip {
    pub(super) fn new(ink: Ink, level: f32, font: Font) -> Self {
        let step = font.height / STEPS;
        let mut columns = vec![[0.0; ROWS]; ink.width()];
        for row in 0..ROWS {
            let middle = level + (row as f32 - (ROWS - 1) as f32 / 2.0) * step;
            for (y, weight) in tent(middle, step, ink.height()) {
                for (column, shade) in columns.iter_mut().zip(ink.row(y, 0..ink.width())) {
                    column[row] += weight * f32::from(shade);
                }
            }
        }
        let rims = columns.iter().map(|it| it[0].max(it[ROWS - 1])).collect();
        // What a column has from one end nearly to the other is paper, a rule or the cursor.
        for column in &mut columns {
            let paper = least(&column[2..]).max(least(&column[..ROWS - 2]));
            *column = column.map(|it| (it - paper).max(0.0));
        }
        Self {
            level,
            font,
            columns,
            rims,
        }
    }

    /// The pixels from one sample of a patch to the next.
    pub(super) fn step(&self) -> f32 {
        self.font.height / STEPS
    }

    /// The pixels that make each column of the patch at `x`.
    fn across(&self, x: f32, column: usize) -> impl Iterator<Item = (usize, f32)> {
        let step = self.step();
        let middle = x + (column as f32 - (COLUMNS - 1) as f32 / 2.0) * step;
        tent(middle, step, self.columns.len())
    }

    /// The columns of the patch at `x` that a cursor hides, if there is one.
    pub(super) fn hidden(&self, x: f32) -> Option<[bool; COLUMNS]> {
        let reach = 0.6 * self.font.height;
        let around = &self.rims[self.pixels(x - reach, x + reach)];
        let (paper, cursor) = (least(around), peak(around));
        let is_hidden = |column| {
            let shade: f32 = self
                .across(x, column)
                .map(|(x, weight)| weight * self.rims[x])
                .sum();
            shade - paper > 0.2 * (cursor - paper)
        };
        let hidden =
            (cursor - paper > 0.35 * self.font.contrast).then(|| std::array::from_fn(is_hidden));
        // More than that is a tall glyph, or the next line.
        hidden.filter(|it: &[bool; COLUMNS]| it.iter().filter(|&&it| it).count() <= COLUMNS / 2)
    }

    /// Whether the shades change from left to right, as they do in a glyph but not along a rule.
    pub(super) fn has_marks(&self, from: f32, to: f32) -> bool {
        let columns = &self.columns[self.pixels(from, to)];
        let differs = |a: &[f32; ROWS], b: &[f32; ROWS]| {
            a.iter()
                .zip(b)
                .any(|(a, b)| (a - b).abs() > 0.3 * self.font.contrast)
        };
        columns.iter().any(|it| differs(it, &columns[0]))
    }

    /// Whether a rule or a bar of the window runs through the line and out at one end of `span`.
    /// The network would take it for a row of dots or noughts.
    pub(super) fn is_crossed(&self, span: &Range<usize>) -> bool {
        let (start, end, height) = (span.start as f32, span.end as f32, self.font.height);
        let margins = [
            self.pixels(start - 2.0 * height, start),
            self.pixels(end, end + 2.0 * height),
        ];
        let is_covered = |row: usize, xs: &Range<usize>| {
            share(
                self.columns[xs.clone()]
                    .iter()
                    .map(|it| it[row] > 0.15 * self.font.contrast),
            ) > 0.95
        };
        let runs_out = |row| {
            margins
                .iter()
                .any(|it| it.len() as f32 > 0.4 * height && is_covered(row, it))
        };
        (2..ROWS - 2).any(|row| is_covered(row, span) && runs_out(row))
    }

    pub(super) fn patch(&self, x: f32) -> Patch {
        let mut patch = [0.0; PATCH];
        for (column, sums) in patch.as_chunks_mut::<ROWS>().0.iter_mut().enumerate() {
            for (x, weight) in self.across(x, column) {
                for (sum, shade) in sums.iter_mut().zip(&self.columns[x]) {
                    *sum += weight * shade;
                }
            }
        }
        let scale = 1.0 / peak(&patch).max(0.6 * self.font.contrast);
        patch.map(|it| it * scale)
    }

    /// The strongest ink in a column of the picture, where the font's usual is 1. Rules above
    /// and below the glyphs are left out.
    pub(super) fn strength(&self, x: usize) -> f32 {
        peak(&self.columns[x][2..ROWS - 2]) / self.font.contrast
    }

    pub(super) fn has_ink(&self, from: f32, to: f32) -> bool {
        self.pixels(from, to).any(|x| self.strength(x) > 0.35)
    }

    /// Whether there is ink halfway up, where dots, commas and quotes have none.
    pub(super) fn has_body(&self, from: f32, to: f32) -> bool {
        let columns = &self.columns[self.pixels(from, to)];
        columns
            .iter()
            .any(|it| peak(&it[ROWS / 2..ROWS / 2 + 2]) > 0.3 * self.font.contrast)
    }

    pub(super) fn pixels(&self, from: f32, to: f32) -> Range<usize> {
        pixels_between(from, to, self.columns.len())
    }
}

fn least(values: &[f32]) -> f32 {
    (values.iter()).fold(f32::MAX, |least, &it| if it < least { it } else { least })
}

fn peak(values: &[f32]) -> f32 {
    (values.iter()).fold(0.0, |most, &it| if it > most { it } else { most })
}

/// The pixels of `0..length` around `middle`, with weights that sum to 1.
fn tent(middle: f32, step: f32, length: usize) -> impl Iterator<Item = (usize, f32)> {
    let radius = step.max(1.0);
    // Casting rounds down only above zero, and `floor` is a slow call on older processors.
    let floor = |it: f32| (it + 1024.0) as i32 - 1024;
    let pixels = floor(middle - radius + 0.5)..floor(middle + radius + 0.5);
    let weight = move |pixel: i32| (radius - (pixel as f32 + 0.5 - middle).abs()).max(0.0);
    let scale = 1.0 / pixels.clone().map(weight).sum::<f32>();
    pixels.map(move |it| (it.clamp(0, length as i32 - 1) as usize, weight(it) * scale))
}
