//! A number of routes, which can have thousands of digits.

use std::fmt;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::words::grouped;

/// `digits * 2^scale`: exact up to `u64::MAX`, and rounded to 64 bits beyond. It displays as
/// `16`, `1,048,576` or `about 3.1 x 10^512`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Count {
    digits: u64,
    scale: u32,
}

impl Count {
    pub(super) const ONE: Self = Self {
        digits: 1,
        scale: 0,
    };

    /// The number, unless it has been rounded.
    pub(crate) fn exact(self) -> Option<u64> {
        (self.scale == 0).then_some(self.digits)
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let scale = self.scale.max(other.scale);
        let aligned = |it: Self| it.digits.checked_shr(scale - it.scale).unwrap_or(0);
        match aligned(self).overflowing_add(aligned(other)) {
            (digits, false) => Self { digits, scale },
            (digits, true) => Self {
                digits: (1 << 63) | (digits >> 1),
                scale: scale + 1,
            },
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.exact() {
            return f.write_str(&grouped(number));
        }
        let log =
            libm::log10(self.digits as f64) + f64::from(self.scale) * std::f64::consts::LOG10_2;
        let (tenths, power) = match (libm::exp10(log.fract() + 1.0) + 0.5) as u32 {
            100 => (10, log as u32 + 1),
            tenths => (tenths, log as u32),
        };
        write!(f, "about {}.{} x 10^{power}", tenths / 10, tenths % 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn power_of_two(exponent: u32) -> Count {
        (0..exponent).fold(Count::ONE, |count, _| count + count)
    }

    #[test]
    fn a_count_is_exact_while_it_fits() {
        let largest = (0..64).map(power_of_two).fold(Count::default(), Add::add);
        assert_eq!(largest.to_string(), "18,446,744,073,709,551,615");
        assert_eq!((largest + Count::ONE).to_string(), "about 1.8 x 10^19");
    }

    #[test]
    fn a_count_goes_past_the_range_of_floating_point() {
        assert_eq!(
            (power_of_two(10_000) + Count::ONE).to_string(),
            "about 2.0 x 10^3010"
        );
        // 2^485 is 9.99 x 10^145.
        assert_eq!(power_of_two(485).to_string(), "about 1.0 x 10^146");
    }
}
