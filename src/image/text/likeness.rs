//! The picture's own glyphs. All the sevens of one screenshot look alike, whatever its font, so
//! their mean tells a seven better than the network can.

use std::array;

use super::strip::{COLUMNS, PATCH, Patch, ROWS};

/// The mean of a symbol's patches.
pub(super) struct Likeness {
    mean: Patch,
    /// Orthonormal changes that leave a glyph what it is: moving it, and making it darker or softer.
    changes: [Patch; 4],
    /// How much of the first change is a move of one column.
    slope: f32,
    /// How much each sample counts.
    focus: Patch,
}

impl Likeness {
    /// `width` is how many columns of a patch belong to its own glyph.
    pub(super) fn new(sum: &Patch, count: usize, width: f32) -> Self {
        let focus: Patch = array::from_fn(|index| {
            let offset = ((index / ROWS) as f32 - (COLUMNS - 1) as f32 / 2.0).abs();
            (width / 2.0 - offset).clamp(0.0, 1.0)
        });
        let at = |index: usize, dx: isize, dy: isize| {
            let column = (index / ROWS).saturating_add_signed(dx).min(COLUMNS - 1);
            let row = (index % ROWS).saturating_add_signed(dy).min(ROWS - 1);
            sum[column * ROWS + row] / count as f32
        };
        let mut changes: [Patch; 4] = [
            array::from_fn(|it| (at(it, -1, 0) - at(it, 1, 0)) / 2.0 * focus[it]),
            array::from_fn(|it| (at(it, 0, -1) - at(it, 0, 1)) * focus[it]),
            array::from_fn(|it| at(it, 0, 0) * focus[it]),
            array::from_fn(|it| (at(it, -1, 0) + at(it, 1, 0)) * focus[it]),
        ];
        let slope = dot(&changes[0], &changes[0]).sqrt();
        for index in 0..changes.len() {
            let (earlier, [change, ..]) = changes.split_at_mut(index) else {
                break;
            };
            for other in earlier {
                let shared = dot(change, other);
                *change = array::from_fn(|it| change[it] - shared * other[it]);
            }
            let length = dot(change, change).sqrt().max(0.1);
            *change = change.map(|it| it / length);
        }
        Self {
            mean: array::from_fn(|it| at(it, 0, 0)),
            changes,
            slope,
            focus,
        }
    }

    fn difference(&self, patch: &Patch) -> Patch {
        array::from_fn(|it| (patch[it] - self.mean[it]) * self.focus[it])
    }

    /// The patch with what a cursor hides taken from this symbol.
    pub(super) fn restored(&self, patch: &Patch, unhidden: &[f32; COLUMNS]) -> Patch {
        array::from_fn(|it| patch[it] + (1.0 - unhidden[it / ROWS]) * self.mean[it])
    }

    /// How many columns to the right of the mean the patch's glyph stands.
    pub(super) fn offset(&self, patch: &Patch) -> f32 {
        (dot(&self.difference(patch), &self.changes[0]) / self.slope.max(0.5)).clamp(-1.0, 1.0)
    }

    /// The squared difference that no change explains.
    pub(super) fn distance(&self, patch: &Patch) -> f32 {
        let difference = self.difference(patch);
        let explained = |index: usize| {
            let amount = dot(&difference, &self.changes[index]);
            // Beyond this, a change makes another glyph, or a blank.
            let allowed = amount.clamp(-1.5, 1.5);
            allowed * (2.0 * amount - allowed)
        };
        (dot(&difference, &difference) - (0..self.changes.len()).map(explained).sum::<f32>())
            .max(0.0)
    }
}

/// In eight sums, which the compiler can keep in vectors.
fn dot(a: &Patch, b: &Patch) -> f32 {
    const { assert!(PATCH.is_multiple_of(8)) };
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}
