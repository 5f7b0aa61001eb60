//! The picture's own glyphs. All the sevens of one screenshot look alike, whatever its font, so
//! their mean tells a seven better than the network can.

use std::array;

use super::noise::{Noise, dot};
use super::strip::{COLUMNS, PATCH, Patch, ROWS, STEPS, Strip};
use super::table::Glyph;

/// More examples than this hardly change a mean, or the noise.
const ENOUGH: usize = 1000;

/// A glyph of the maze.
pub(super) struct Cell<'a> {
    pub(super) strip: &'a Strip,
    pub(super) glyph: Glyph,
    /// The glyph's, in heights.
    pub(super) width: f32,
    /// By a block cursor or a popup.
    pub(super) is_covered: bool,
}

impl Cell<'_> {
    /// Its patch without its neighbours.
    pub(super) fn patch(&self) -> Patch {
        let mut patch = self.strip.patch(self.glyph.x);
        for (index, column) in patch.as_chunks_mut::<ROWS>().0.iter_mut().enumerate() {
            let offset = (index as f32 - (COLUMNS - 1) as f32 / 2.0).abs();
            let weight = (self.width * STEPS / 2.0 - offset).clamp(0.0, 1.0);
            *column = column.map(|it| it * weight);
        }
        patch
    }

    pub(super) fn hidden(&self) -> Option<[bool; COLUMNS]> {
        self.strip.hidden(self.glyph.x)
    }
}

/// The mean of a symbol's patches.
struct Likeness {
    mean: Patch,
    count: usize,
}

impl Likeness {
    /// How many columns to the right of the mean the patch's glyph stands, up to one.
    fn offset(&self, patch: &Patch) -> f32 {
        let at = |index: usize| self.mean.get(index).unwrap_or(&0.0);
        let slope: Patch = array::from_fn(|it| (at(it.wrapping_sub(ROWS)) - at(it + ROWS)) / 2.0);
        (dot(&minus(patch, &self.mean), &slope) / dot(&slope, &slope).max(0.25)).clamp(-1.0, 1.0)
    }
}

/// A cell's name is the index of its symbol, or `None` if that symbol is too rare for a likeness.
fn likenesses<const NAMES: usize>(
    cells: &[Cell],
    names: &[Option<usize>],
) -> [Option<Likeness>; NAMES] {
    array::from_fn(|name| {
        let named = cells.iter().zip(names).filter(|it| *it.1 == Some(name));
        let (mut sum, mut count) = ([0.0; PATCH], 0);
        for (cell, _) in named.take(ENOUGH / 4) {
            sum.iter_mut()
                .zip(cell.patch())
                .for_each(|(sum, it)| *sum += it);
            count += 1;
        }
        (count >= 2).then(|| Likeness {
            mean: sum.map(|it| it / count as f32),
            count,
        })
    })
}

/// Moves each cell to where it best meets the likeness of its symbol.
pub(super) fn centre<const NAMES: usize>(cells: &mut [Cell], names: &[Option<usize>]) {
    let likenesses = likenesses::<NAMES>(cells, names);
    for (cell, name) in cells
        .iter_mut()
        .zip(names)
        .filter(|it| it.0.hidden().is_none())
    {
        if let Some(likeness) = name.and_then(|it| likenesses[it].as_ref()) {
            cell.glyph.x += cell.strip.step() * likeness.offset(&cell.patch());
        }
    }
}

/// The squared distance from each cell to each likeness. No cell vouches for itself.
pub(super) fn distances<const NAMES: usize>(
    cells: &[Cell],
    names: &[Option<usize>],
) -> Vec<[Option<f32>; NAMES]> {
    let likenesses = likenesses::<NAMES>(cells, names);
    let stride = (cells.len() / ENOUGH) | 1;
    let is_example = |index: usize| index.is_multiple_of(stride) && cells[index].hidden().is_none();
    let example = |index: usize| {
        Some(minus(
            &cells[index].patch(),
            &likenesses[names[index]?].as_ref()?.mean,
        ))
    };
    let examples: Vec<Patch> = (0..cells.len())
        .filter(|&it| is_example(it))
        .filter_map(example)
        .collect();
    let noise = Noise::of(&examples);
    let means = likenesses
        .each_ref()
        .map(|it| Some(noise.discount(&it.as_ref()?.mean)));
    let measure = |(index, cell): (usize, &Cell)| {
        let (patch, hidden) = (cell.patch(), cell.hidden());
        let discounted = noise.discount(&patch);
        array::from_fn(|name| {
            let likeness = likenesses[name].as_ref()?;
            let mut distance = match hidden {
                None => apart(&discounted, means[name].as_ref()?),
                Some(hidden) => {
                    let shown = |it: usize| {
                        if hidden[it / ROWS] {
                            0.0
                        } else {
                            patch[it] - likeness.mean[it]
                        }
                    };
                    apart(&noise.discount(&array::from_fn(shown)), &[0.0; PATCH])
                }
            };
            if names[index] == Some(name) {
                if is_example(index) {
                    distance = noise.without_itself(distance);
                }
                distance *= (likeness.count as f32 / (likeness.count - 1) as f32).powi(2);
            }
            Some(distance)
        })
    };
    cells.iter().enumerate().map(measure).collect()
}

fn minus(a: &Patch, b: &Patch) -> Patch {
    array::from_fn(|it| a[it] - b[it])
}

/// The squared distance.
pub(super) fn apart(a: &Patch, b: &Patch) -> f32 {
    let difference = minus(a, b);
    dot(&difference, &difference)
}
