//! The training step that all four learners share.
//!
//! The learner only ever samples the model. Links store seeds, so the order in which random bits
//! are drawn and used must stay as it is. One draw serves a whole ε-greedy step: its top 24 bits
//! decide whether to explore, the next 16 pick among the candidates, and the low 24 are the slip.

use serde::{Deserialize, Serialize};

use super::action::{Action, Values, best};
use super::model::{Model, Outcome, SLIP_BITS, Slip};
use super::settings::{Algorithm, Explorer, Settings};
use super::setup::Setup;
use crate::random::Random;

/// For each set of actions, as bits, twelve slots that its members share equally.
const SLOTS: [[Action; 16]; 16] = {
    let mut slots = [[Action::Left; 16]; 16];
    let mut set = 1;
    while set < 16 {
        let (mut slot, mut action) = (0, 0);
        while slot < 12 {
            if set >> action & 1 == 1 {
                slots[set][slot] = Action::ALL[action];
                slot += 1;
            }
            action = (action + 1) % 4;
        }
        set += 1;
    }
    slots
};

/// What stays the same throughout a run.
#[derive(Clone, Debug)]
pub(super) struct Task {
    pub(super) model: Model,
    pub(super) settings: Settings,
    discount: f64,
    start: usize,
    /// The change in exploration from one step to the next.
    slope: f64,
}

/// What the learner knows of one cell. Where the robot cannot act, the values stay 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CellValues {
    pub(super) values: Values,
    pub(super) tries: [u32; 4],
    /// The greatest of `values`, and as bits the actions that have it. Every step needs both.
    best: f64,
    leaders: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Decision {
    action: Action,
    explored: bool,
}

/// Everything that changes during a run, so a copy is a checkpoint.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Learner {
    pub(super) rows: Vec<CellValues>,
    pub(super) steps: u32,
    pub(super) cell: usize,
    random: Random,
    episode_steps: u32,
    episode_score: f64,
    /// The action that SARSA looked ahead to, and so takes next.
    promised: Option<Decision>,
    /// Dyna-Q's memory: how often each cell and action has come out each way.
    memory: Vec<[u32; 3]>,
    /// The indices into `memory` that hold something.
    remembered: Vec<u16>,
}

/// One step, with every number of its update:
/// `after = before + rate * (reward + discount * ahead - before)`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) cell: usize,
    pub(crate) action: Action,
    /// Whether chance chose the action, and not its value.
    pub(crate) explored: bool,
    pub(crate) steered: bool,
    pub(crate) slip: Slip,
    pub(crate) outcome: Outcome,
    pub(crate) before: f64,
    pub(crate) rate: f64,
    pub(crate) ahead: f64,
    pub(crate) after: f64,
    /// The episode's score, if this step ended it or met its limit.
    pub(crate) score: Option<f64>,
}

impl Task {
    pub(super) fn new(setup: &Setup) -> Self {
        let [first, last] = setup.settings.exploration;
        Self {
            model: Model::new(&setup.world),
            settings: setup.settings,
            discount: setup.world.discount,
            start: setup.world.start,
            slope: (last - first) / f64::from(setup.settings.steps),
        }
    }

    fn exploration(&self, step: u32) -> f64 {
        self.settings.exploration[0] + self.slope * f64::from(step)
    }
}

impl CellValues {
    pub(super) fn new(values: Values, tries: [u32; 4]) -> Self {
        let best = best(values);
        let leads = |index: usize| u8::from(values[index] == best) << index;
        Self {
            values,
            tries,
            best,
            leaders: leads(0) | leads(1) | leads(2) | leads(3),
        }
    }

    /// Moves an action's value toward `target` by the share `rate`.
    fn update(&mut self, action: Action, rate: f64, target: f64) -> f64 {
        self.values[action] += rate * (target - self.values[action]);
        // The lead seldom changes hands, so confirming it takes one branch that is easy to predict.
        // Finding the greatest afresh takes three that are not, and nearly doubles a step's time.
        let leader = self.leaders.trailing_zeros() as usize & 3;
        (self.best, self.leaders) = (self.values[leader], 1 << leader);
        let is_rival = |other: usize| self.values[leader ^ other] >= self.best;
        if is_rival(1) | is_rival(2) | is_rival(3) {
            *self = Self::new(self.values, self.tries);
        }
        self.values[action]
    }

    /// The chance of taking each action.
    fn chances(&self, explorer: Explorer, exploration: f64) -> Values {
        match explorer {
            Explorer::EpsilonGreedy => {
                let share = (1.0 - exploration) / f64::from(self.leaders.count_ones());
                let greedy = |value| if value == self.best { share } else { 0.0 };
                self.values.map(|value| exploration / 4.0 + greedy(value))
            }
            Explorer::Softmax => {
                let weight = |value: f64| libm::exp((value - self.best) / exploration);
                let weights = self.values.map(weight);
                let total: f64 = weights.iter().sum();
                weights.map(|weight| weight / total)
            }
        }
    }
}

impl Learner {
    pub(super) fn new(setup: &Setup) -> Self {
        let Setup {
            world, settings, ..
        } = setup;
        let initial = |cell| match world.acts_in(cell) {
            true => CellValues::new([settings.initial; 4], [0; 4]),
            false => CellValues::new([0.0; 4], [0; 4]),
        };
        let remembers = settings.algorithm == Algorithm::DynaQ;
        Self {
            rows: (0..world.tiles.len()).map(initial).collect(),
            steps: 0,
            cell: world.start,
            random: Random::new(setup.seed),
            episode_steps: 0,
            episode_score: 0.0,
            promised: None,
            memory: vec![[0; 3]; usize::from(remembers) * 4 * world.tiles.len()],
            remembered: Vec::new(),
        }
    }

    /// Acts once, by `steered` if it is given, and learns from what happens.
    // Unasked, the compiler inlines neither this nor `decide` and `record`, and training slows.
    #[inline(always)]
    pub(super) fn step(&mut self, task: &Task, steered: Option<Action>) -> Step {
        let (cell, bits) = (self.cell, self.random.bits());
        let decision = match self.promised.take() {
            Some(decision) => decision,
            None => self.decide(task, cell, bits),
        };
        let action = steered.unwrap_or(decision.action);
        let slip = task.model.slip(bits);
        let outcome = task.model.outcome(cell, action, slip);

        let ahead = self.look_ahead(task, outcome.next());
        let row = &mut self.rows[cell];
        row.tries[action] += 1;
        let (before, rate) = (row.values[action], task.settings.rate.at(row.tries[action]));
        let after = row.update(action, rate, outcome.reward + task.discount * ahead);
        if task.settings.algorithm == Algorithm::DynaQ {
            self.remember(cell, action, slip);
            self.replay(task);
        }
        Step {
            cell,
            action,
            explored: decision.explored && steered.is_none(),
            steered: steered.is_some(),
            slip,
            outcome,
            before,
            rate,
            ahead,
            after,
            score: self.move_on(task, outcome),
        }
    }

    /// What the learner takes `next` to be worth. A cell that ends the episode has only zeros, so
    /// an ended episode does not look ahead, while one that is cut off does.
    fn look_ahead(&mut self, task: &Task, next: usize) -> f64 {
        match task.settings.algorithm {
            Algorithm::QLearning | Algorithm::DynaQ => self.rows[next].best,
            Algorithm::Sarsa => {
                let bits = self.random.bits();
                let decision = self.decide(task, next, bits);
                self.promised = Some(decision);
                self.rows[next].values[decision.action]
            }
            Algorithm::ExpectedSarsa => {
                let row = &self.rows[next];
                let chances = row.chances(task.settings.explorer, task.exploration(self.steps));
                (0..4).map(|it| chances[it] * row.values[it]).sum()
            }
        }
    }

    #[inline(always)]
    fn decide(&self, task: &Task, cell: usize, bits: u64) -> Decision {
        let (row, exploration) = (&self.rows[cell], task.exploration(self.steps));
        let draw = f64::from((bits >> 40) as i32) / f64::from(1 << 24);
        match task.settings.explorer {
            Explorer::EpsilonGreedy => {
                let explored = draw < exploration;
                let candidates = row.leaders | (u8::from(explored) * 0b1111);
                let slot = (usize::from((bits >> SLIP_BITS) as u16) * 12) >> 16;
                let action = SLOTS[usize::from(candidates & 0b1111)][slot];
                Decision { action, explored }
            }
            Explorer::Softmax => {
                let [a, b, c, _] = row.chances(Explorer::Softmax, exploration);
                let passed = [a, a + b, a + b + c].map(|edge| usize::from(draw >= edge));
                let action = Action::ALL[passed.iter().sum::<usize>()];
                let explored = row.values[action] < row.best;
                Decision { action, explored }
            }
        }
    }

    /// Goes to the next cell, or to the start with the score of a finished episode.
    fn move_on(&mut self, task: &Task, outcome: Outcome) -> Option<f64> {
        self.steps += 1;
        self.episode_steps += 1;
        self.episode_score += outcome.reward;
        self.cell = outcome.next();
        if !outcome.ends && self.episode_steps != task.settings.episode_limit {
            return None;
        }
        (self.cell, self.episode_steps, self.promised) = (task.start, 0, None);
        Some(std::mem::take(&mut self.episode_score))
    }

    fn remember(&mut self, cell: usize, action: Action, slip: Slip) {
        let index = 4 * cell + action as usize;
        if self.memory[index] == [0; 3] {
            self.remembered.push(index as u16);
        }
        self.memory[index][slip as usize] += 1;
    }

    /// Dyna-Q's planning. Outcomes recur as often as they were seen: the textbook's memory of only
    /// the last one would chase every slip.
    fn replay(&mut self, task: &Task) {
        for _ in 0..task.settings.replays {
            let index = usize::from(self.random.pick(&self.remembered).unwrap_or(0));
            let (cell, action) = (index / 4, Action::ALL[index % 4]);
            let [a, b, c] = self.memory[index];
            let draw = self.random.below(a + b + c);
            let slip = Slip::ALL[usize::from(draw >= a) + usize::from(draw >= a + b)];
            let outcome = task.model.outcome(cell, action, slip);
            let target = outcome.reward + task.discount * self.rows[outcome.next()].best;
            self.rows[cell].update(action, task.settings.rate.at(a + b + c), target);
        }
    }
}

#[cfg(test)]
mod tests;
