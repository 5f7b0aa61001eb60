//! Estimates of how far it is to the nearest goal.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{DIAGONAL, Objective, STRAIGHT};
use crate::grid::Pos;

/// With more goals than this, the estimate is to the rectangle around them, so that it stays cheap.
const MAX_SEPARATE_GOALS: usize = 16;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Heuristic {
    /// The largest of the others that never overestimates under the rules and objective.
    #[default]
    #[strum(message = "Best for the rules")]
    Auto,
    #[strum(message = "Manhattan")]
    Manhattan,
    #[strum(message = "Chebyshev")]
    Chebyshev,
    #[strum(message = "Octile")]
    Octile,
    #[strum(message = "Euclidean")]
    Euclidean,
    #[strum(message = "Zero")]
    Zero,
}

impl Heuristic {
    pub(super) fn resolve(self, diagonals: bool, objective: Objective) -> Self {
        match self {
            Self::Auto if !diagonals => Self::Manhattan,
            Self::Auto if objective == Objective::Distance => Self::Octile,
            Self::Auto => Self::Chebyshev,
            chosen => chosen,
        }
    }

    /// Whether it can exceed the true length. They all agree on straight lines, so one diagonal
    /// decides.
    pub(super) fn overestimates(self, diagonals: bool, objective: Objective) -> bool {
        self.length(1, 1) > Self::Auto.resolve(diagonals, objective).length(1, 1)
    }

    fn length(self, across: u32, down: u32) -> u64 {
        let (long, short) = (u64::from(across.max(down)), u64::from(across.min(down)));
        match self {
            Self::Manhattan => (long + short) * STRAIGHT,
            Self::Chebyshev => long * STRAIGHT,
            Self::Octile => (long - short) * STRAIGHT + short * DIAGONAL,
            // Rounded down exactly, as a floating-point root could overshoot by a hair.
            Self::Euclidean => {
                let square = u128::from(long * long + short * short);
                (square * u128::from(STRAIGHT * STRAIGHT)).isqrt() as u64
            }
            Self::Auto | Self::Zero => 0,
        }
    }
}

/// A heuristic aimed at the goals of one maze.
pub(super) struct Estimator {
    heuristic: Heuristic,
    /// Together they cover the goals.
    targets: Vec<Rectangle>,
}

struct Rectangle {
    top_left: Pos,
    bottom_right: Pos,
}

impl Rectangle {
    fn around(goals: &[Pos]) -> Self {
        let corner = |pick: fn(u32, u32) -> u32| {
            let outer =
                |one: Pos, other: &Pos| Pos::new(pick(one.x, other.x), pick(one.y, other.y));
            goals.iter().fold(goals[0], outer)
        };
        Self {
            top_left: corner(u32::min),
            bottom_right: corner(u32::max),
        }
    }
}

impl Estimator {
    pub(super) fn new(heuristic: Heuristic, goals: &[Pos]) -> Self {
        let targets = match goals.len() {
            ..=MAX_SEPARATE_GOALS => goals.chunks(1).map(Rectangle::around).collect(),
            _ => vec![Rectangle::around(goals)],
        };
        Self { heuristic, targets }
    }

    /// The estimated length from `pos`, where a straight move is [`STRAIGHT`].
    pub(super) fn ahead(&self, pos: Pos) -> u64 {
        let length = |target: &Rectangle| {
            let (low, high) = (target.top_left, target.bottom_right);
            let across = pos.x.abs_diff(pos.x.clamp(low.x, high.x));
            let down = pos.y.abs_diff(pos.y.clamp(low.y, high.y));
            self.heuristic.length(across, down)
        };
        self.targets.iter().map(length).min().unwrap_or(0)
    }
}
