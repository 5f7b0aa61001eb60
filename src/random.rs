//! The one seeded generator. It samples only fixed-width integers, so a seed gives the same
//! numbers natively and in wasm. Links store seeds: changing a method here changes what they show.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits.
    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. Scaling 64 bits leaves a bias below 2⁻³².
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        let (bits, bound) = (self.bits(), u64::from(bound));
        (((bits >> 32) * bound + (((bits & 0xffff_ffff) * bound) >> 32)) >> 32) as u32
    }

    /// One of `items`, or `None` if there are none.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn below_is_the_top_of_the_full_product() {
        let (mut random, mut twin) = (Random::new(1), Random::new(1));
        for bound in [1, 2, 3, 10, 1000, u32::MAX] {
            let product = u128::from(twin.bits()) * u128::from(bound);
            assert_eq!(u128::from(random.below(bound)), product >> 64);
        }
    }
}
