//! How the patches of one symbol differ in a picture: in their place among the pixels, in their
//! neighbours, and through compression. Such differences should count less than others.

use super::strip::{PATCH, Patch};

/// The lower triangle `L` of `L Lᵀ = I + covariance / floor`.
pub(super) struct Noise {
    factor: Vec<Patch>,
    /// The floor times the number of examples.
    weight: f32,
}

impl Noise {
    /// Each example is a patch less the mean of its symbol.
    pub(super) fn of(examples: &[Patch]) -> Self {
        let mut factor = vec![[0.0; PATCH]; PATCH];
        for example in examples {
            for (index, row) in factor
                .iter_mut()
                .enumerate()
                .filter(|it| example[it.0] != 0.0)
            {
                for (sum, other) in row[..=index].iter_mut().zip(example) {
                    *sum += example[index] * other;
                }
            }
        }
        // Few examples say little, so the floor rises and all differences count more equally.
        let count = examples.len().max(1) as f32;
        let variance = (0..PATCH).map(|it| factor[it][it]).sum::<f32>() / count / PATCH as f32;
        let weight = 0.4 * (variance + 0.0005) * (count + 500.0);
        // Cholesky's method.
        for row in 0..PATCH {
            for column in 0..=row {
                let rest = factor[row][column] / weight
                    - dot(&factor[row][..column], &factor[column][..column]);
                factor[row][column] = if row == column {
                    (1.0 + rest).max(1.0).sqrt()
                } else {
                    rest / factor[column][column]
                };
            }
        }
        Self { factor, weight }
    }

    /// Shrinks the directions in which the examples vary.
    pub(super) fn discount(&self, patch: &Patch) -> Patch {
        let mut result = [0.0; PATCH];
        for (index, row) in self.factor.iter().enumerate() {
            result[index] = (patch[index] - dot(&row[..index], &result[..index])) / row[index];
        }
        result
    }

    /// What an example's squared, discounted length would be had it not been an example.
    pub(super) fn without_itself(&self, distance: f32) -> f32 {
        distance / (1.0 - distance / self.weight).max(0.1)
    }
}

/// In eight sums, which the compiler can keep in vectors.
pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}
