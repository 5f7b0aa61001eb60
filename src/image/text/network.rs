//! Names the glyph in the middle of a patch, in any font. `./dev glyphs train` makes the weights.

use std::array;
use std::sync::LazyLock;

use super::strip::{PATCH, Patch};

/// The last two are any other character, and the gap between two.
const CLASSES: &[u8; 21] = b"0123456789XSGOPE#. ?|";
pub(super) const OTHER: u8 = b'?';
pub(super) const GAP: u8 = b'|';

/// How likely each class is. They sum to 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chances([f32; CLASSES.len()]);

impl Chances {
    pub(super) fn of_patch(patch: &Patch) -> Self {
        static LAYERS: LazyLock<(Layer<128>, Layer<64>, Layer<21>)> = LazyLock::new(|| {
            let mut bytes = &include_bytes!("weights.bin")[..];
            let first = Layer::take(&mut bytes, PATCH);
            let second = Layer::take(&mut bytes, 128);
            (first, second, Layer::take(&mut bytes, 64))
        });
        let (first, second, third) = &*LAYERS;
        let scores = third.apply(&second.apply(&first.apply(patch)));
        let best = scores.iter().fold(f32::MIN, |best, &it| best.max(it));
        let odds = scores.map(|it| libm::expf(it - best));
        let total: f32 = odds.iter().sum();
        Self(odds.map(|it| it / total))
    }

    pub(super) fn of(&self, symbol: u8) -> f32 {
        const INDEX: [usize; 128] = {
            let (mut table, mut index) = ([0; 128], 0);
            while index < CLASSES.len() {
                table[CLASSES[index] as usize] = index;
                index += 1;
            }
            table
        };
        self.0[INDEX[usize::from(symbol)]]
    }

    pub(super) fn of_any(&self, symbols: &[u8]) -> f32 {
        symbols.iter().map(|&it| self.of(it)).sum()
    }

    /// That it is a symbol of some maze, other than a dot or a space.
    pub(super) fn of_tall(&self) -> f32 {
        1.0 - self.of_any(&[b'.', b' ', OTHER, GAP])
    }

    pub(super) fn likeliest(&self) -> u8 {
        let all = self.0.iter().zip(CLASSES);
        all.max_by(|a, b| a.0.total_cmp(b.0))
            .map_or(OTHER, |it| *it.1)
    }
}

/// The weights of each input, and then the bias.
struct Layer<const OUTPUTS: usize>(Vec<[f32; OUTPUTS]>);

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    /// The file has a scale, and then a signed byte for each weight.
    fn take(bytes: &mut &[u8], inputs: usize) -> Self {
        let (layer, rest) = bytes.split_at(4 + (inputs + 1) * OUTPUTS);
        *bytes = rest;
        let scale = f32::from_le_bytes(array::from_fn(|index| layer[index]));
        let rows = layer[4..].as_chunks::<OUTPUTS>().0.iter();
        let rows = rows.map(|row| row.map(|it| f32::from(it.cast_signed()) * scale));
        Self(rows.collect())
    }

    /// Leaving out the inputs that are not positive is the activation, and halves the work.
    fn apply(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut sums = self.0[inputs.len()];
        for (&input, weights) in inputs.iter().zip(&self.0).filter(|it| *it.0 > 0.0) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
        sums
    }
}
