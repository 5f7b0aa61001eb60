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
    /// What was taken from each column.
    paper: Vec<f32>,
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
        // What a column has from one end nearly to the other is paper, a rule or the cursor.
        let take_paper = |column: &mut [f32; ROWS]| {
            let paper = least(&column[2..]).max(least(&column[..ROWS - 2]));
            *column = column.map(|it| (it - paper).max(0.0));
            paper
        };
        let paper = columns.iter_mut().map(take_paper).collect();
        Self {
            level,
            font,
            columns,
            paper,
        }
    }

    /// The pixels that make each column of the patch at `x`.
    fn across(&self, x: f32, column: usize) -> impl Iterator<Item = (usize, f32)> {
        let step = self.font.height / STEPS;
        let middle = x + (column as f32 - (COLUMNS - 1) as f32 / 2.0) * step;
        tent(middle, step, self.columns.len())
    }

    /// How much of each column of the patch at `x` shows, if a cursor hides some.
    pub(super) fn unhidden(&self, x: f32) -> Option<[f32; COLUMNS]> {
        let around =
            &self.paper[self.pixels(x - 0.6 * self.font.height, x + 0.6 * self.font.height)];
        let paper = least(around);
        let cover = |shade: f32| ((shade - paper) / self.font.contrast).clamp(0.0, 1.0);
        let shown = |column| {
            self.across(x, column)
                .map(|(x, weight)| weight * (1.0 - cover(self.paper[x])))
                .sum()
        };
        (cover(peak(around)) > 0.3).then(|| std::array::from_fn(shown))
    }

    /// Whether a bar of the window reaches into the line. Glyphs leave its top and bottom clear.
    pub(super) fn meets_bar(&self, span: Range<usize>) -> bool {
        let is_covered = |row: usize| {
            share(
                self.columns[span.clone()]
                    .iter()
                    .map(|it| it[row] > 0.3 * self.font.contrast),
            ) > 0.9
        };
        is_covered(0) || is_covered(ROWS - 1)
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
