//! What happened during a stretch of steps, in a fixed amount of memory.

use serde::{Deserialize, Serialize};

use super::action::{Action, Values};

/// The watched cell's Q values, and the episodes that finished, over consecutive steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Span {
    /// The steps done when it ends.
    pub(crate) end: u32,
    pub(crate) last: Values,
    /// The extremes include the values with which the span began.
    pub(crate) low: Values,
    pub(crate) high: Values,
    pub(crate) episodes: u32,
    /// The sum of those episodes' scores.
    pub(crate) score: f64,
}

impl Span {
    /// A span of no steps.
    pub(crate) fn at(step: u32, values: Values) -> Self {
        Self {
            end: step,
            last: values,
            low: values,
            high: values,
            episodes: 0,
            score: 0.0,
        }
    }

    pub(super) fn note(&mut self, action: Action, value: f64) {
        self.last[action] = value;
        if value < self.low[action] {
            self.low[action] = value;
        }
        if value > self.high[action] {
            self.high[action] = value;
        }
    }

    /// This span and the one after it.
    pub(crate) fn joined(mut self, later: Self) -> Self {
        for action in Action::ALL {
            for values in [later.low, later.high, later.last] {
                self.note(action, values[action]);
            }
        }
        self.end = later.end;
        self.episodes += later.episodes;
        self.score += later.score;
        self
    }

    pub(crate) fn mean_score(&self) -> Option<f64> {
        (self.episodes > 0).then(|| self.score / f64::from(self.episodes))
    }
}
