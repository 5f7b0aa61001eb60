//! How a learner learns.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::world::MAX_REWARD;

const MAX_STEPS: u32 = 1_000_000_000;

/// What an update looks ahead to.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Algorithm {
    /// The best action of the next cell.
    #[strum(message = "Q-learning")]
    QLearning,
    /// The action that it will really take there.
    #[strum(message = "SARSA")]
    Sarsa,
    /// The average of the actions there, by their chances of being taken.
    #[strum(message = "Expected SARSA")]
    ExpectedSarsa,
    /// As Q-learning, and after each step it replays remembered ones.
    #[strum(message = "Dyna-Q")]
    DynaQ,
}

/// How actions are chosen while learning.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Explorer {
    /// Any action with chance ε, and otherwise a best one.
    #[strum(message = "ε-greedy")]
    EpsilonGreedy,
    /// Each action in proportion to exp(Q / temperature).
    #[strum(message = "Softmax")]
    Softmax,
}

/// The learning rate α.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Rate {
    Constant(f64),
    /// `scale / (delay + n)` at the nth try of an action in a cell.
    Falling {
        scale: f64,
        delay: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) steps: u32,
    pub(crate) algorithm: Algorithm,
    pub(crate) rate: Rate,
    pub(crate) explorer: Explorer,
    /// ε or the temperature, at the start and at the end of the run. It changes evenly.
    pub(crate) exploration: [f64; 2],
    /// Every Q value before the first step.
    pub(crate) initial: f64,
    /// Dyna-Q's replays after each step.
    pub(crate) replays: u32,
    /// The steps after which an episode is cut off, or 0 for no limit.
    pub(crate) episode_limit: u32,
}

impl Rate {
    pub(super) fn at(self, tries: u32) -> f64 {
        match self {
            Self::Constant(rate) => rate,
            Self::Falling { scale, delay } => scale / (delay + f64::from(tries)),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            steps: 5_000,
            algorithm: Algorithm::QLearning,
            rate: Rate::Falling {
                scale: 5.0,
                delay: 4.0,
            },
            explorer: Explorer::EpsilonGreedy,
            exploration: [1.0, 0.2],
            initial: 0.0,
            replays: 10,
            episode_limit: 0,
        }
    }
}

impl Settings {
    pub(super) fn constant(steps: u32, rate: f64, epsilon: f64) -> Self {
        Self {
            steps,
            rate: Rate::Constant(rate),
            exploration: [epsilon; 2],
            ..Self::default()
        }
    }

    /// The usual settings for so many steps, with a rate that falls from 1 more slowly as `scale`
    /// grows.
    pub(super) fn lasting(steps: u32, scale: f64) -> Self {
        let delay = scale - 1.0;
        Self {
            steps,
            rate: Rate::Falling { scale, delay },
            ..Self::default()
        }
    }

    /// These settings, or what is wrong with the first bad one.
    pub(crate) fn checked(self) -> Result<Self, &'static str> {
        let rate_is_fine = match self.rate {
            Rate::Constant(rate) => rate > 0.0 && rate <= 1.0,
            Rate::Falling { scale, delay } => {
                scale > 0.0 && (0.0..=1e9).contains(&delay) && scale <= delay + 1.0
            }
        };
        let explores_within = |low, high| {
            let within = |it: &f64| (low..=high).contains(it);
            self.exploration.iter().all(within)
        };
        if !(1..=MAX_STEPS).contains(&self.steps) {
            Err("The steps must be a whole number from 1 to 1,000,000,000.")
        } else if !rate_is_fine {
            Err("The learning rate must be above 0 and at most 1, such as 0.1 or 5/(4+n).")
        } else if self.explorer == Explorer::EpsilonGreedy && !explores_within(0.0, 1.0) {
            Err("Exploration must be from 0 to 1, such as 0.1 or \"1 to 0.2\".")
        } else if self.explorer == Explorer::Softmax && !explores_within(0.001, MAX_REWARD) {
            Err("The temperature must be from 0.001 to 1,000,000, such as 2 or \"10 to 1\".")
        } else if !(-MAX_REWARD..=MAX_REWARD).contains(&self.initial) {
            Err("The initial value must be a number from -1,000,000 to 1,000,000.")
        } else if self.replays > 1000 {
            Err("The replays must be a whole number from 0 to 1,000.")
        } else if self.episode_limit > MAX_STEPS {
            Err("The episode limit must be a whole number of steps, or 0 for none.")
        } else {
            Ok(self)
        }
    }

    /// Switches to `explorer`, with amounts that suit it: an ε is no use as a temperature.
    pub(crate) fn explore_by(&mut self, explorer: Explorer) {
        if std::mem::replace(&mut self.explorer, explorer) != explorer {
            self.exploration = match explorer {
                Explorer::EpsilonGreedy => Self::default().exploration,
                Explorer::Softmax => [10.0, 1.0],
            };
        }
    }

    /// Roughly the work of so many steps, in steps of plain Q-learning.
    pub(crate) fn work(&self, steps: u32) -> u64 {
        u64::from(steps) * u64::from(self.step_cost())
    }

    /// Roughly the work of one step, in steps of plain Q-learning.
    pub(super) fn step_cost(&self) -> u32 {
        let replays = u32::from(self.algorithm == Algorithm::DynaQ) * self.replays;
        let choosing = u32::from(self.explorer == Explorer::Softmax) * 8;
        1 + 2 * replays + choosing
    }
}
