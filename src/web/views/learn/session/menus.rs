//! The choices that only the page offers.

use crate::words::Choice;

/// What the board writes in each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    QValues,
    StateValues,
    Visits,
    Error,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Whole,
    Brisk,
    Slow,
}

impl Choice for Layer {
    const ALL: &'static [Self] = &[
        Self::QValues,
        Self::StateValues,
        Self::Visits,
        Self::Error,
        Self::Exact,
    ];

    fn name(self) -> &'static str {
        ["q", "values", "visits", "error", "exact"][self as usize]
    }

    fn label(self) -> &'static str {
        [
            "Q values",
            "State values",
            "Visits",
            "Error",
            "Exact Q values",
        ][self as usize]
    }
}

impl Choice for Pace {
    const ALL: &'static [Self] = &[Self::Whole, Self::Brisk, Self::Slow];

    fn name(self) -> &'static str {
        ["whole", "brisk", "slow"][self as usize]
    }

    fn label(self) -> &'static str {
        [
            "The whole run in 4 seconds",
            "50 steps a second",
            "1 step a second",
        ][self as usize]
    }
}
