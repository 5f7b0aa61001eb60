//! Did it work? A table's policy, held against the exact solution.

use serde::{Deserialize, Serialize};

use super::action::{Action, Values, best};
use super::exact::Solution;
use super::model::Model;
use super::path::Path;
use super::policy::Policy;
use super::world::World;

/// A value that is off after fewer tries than this has simply not had its chance.
pub(crate) const FEW_TRIES: u32 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub(crate) policy: Policy,
    pub(crate) path: Path,
    /// The policy's discounted value from the start, if that is finite.
    pub(crate) value: Option<f64>,
    /// Its expected sum of rewards in an episode, if that is finite.
    pub(crate) score: Option<f64>,
    /// Its chance of ever reaching a goal.
    pub(crate) goal_chance: f64,
    /// The costliest first.
    pub(crate) mistakes: Vec<WorseAction>,
}

/// A cell where the policy's action is not a best one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WorseAction {
    pub(crate) cell: usize,
    pub(crate) better: Action,
    /// The difference between the exact values of the two actions.
    pub(crate) loss: f64,
}

/// Why a run is too short: so many of the actions that the robot can take had few tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Untried {
    pub(crate) few: usize,
    pub(crate) of: usize,
}

impl Verdict {
    /// Judges `table`, whose values all began as `initial`.
    pub(crate) fn new(world: &World, exact: &Solution, table: &[Values], initial: f64) -> Self {
        let model = Model::new(world);
        let policy = Policy::greedy(world, &model, table, initial);
        let undiscounted = policy.prospect(world, &model, 1.0);
        let mut mistakes: Vec<WorseAction> = Vec::new();
        for cell in model.reachable(world.start, &|_, _| true) {
            let (values, top) = (exact.table[cell], best(exact.table[cell]));
            let loss = top - values[policy.action(cell)];
            if loss > 1e-7 * top.abs() + 1e-12 {
                let better = Action::first_best(values);
                let place = mistakes.partition_point(|it| it.loss >= loss);
                mistakes.insert(place, WorseAction { cell, better, loss });
            }
        }
        Self {
            path: Path::of(world, &model, &policy),
            value: match world.discount {
                1.0 => undiscounted.value,
                discount => policy.prospect(world, &model, discount).value,
            },
            score: undiscounted.value,
            goal_chance: undiscounted.goal_chance,
            mistakes,
            policy,
        }
    }

    /// Whether the policy loses over half of the best value while actions are still hardly tried.
    pub(crate) fn too_short(
        &self,
        world: &World,
        exact: &Solution,
        tries: &[[u32; 4]],
    ) -> Option<Untried> {
        let is_fair = |value: f64| exact.value - value <= exact.value.abs() / 2.0 + 1e-9;
        if self.value.is_some_and(is_fair) {
            return None;
        }
        let cells = Model::new(world).reachable(world.start, &|_, _| true);
        let counts = cells.iter().flat_map(|&cell| tries[cell]);
        let (few, of) = (counts.filter(|&it| it < FEW_TRIES).count(), 4 * cells.len());
        (few > 0).then_some(Untried { few, of })
    }
}

impl Solution {
    /// `value` as a share of the best, where both are such that a share means something.
    pub(crate) fn share(&self, value: f64) -> Option<f64> {
        (self.value > 0.0 && value >= 0.0).then(|| value / self.value)
    }
}

/// How far the worst of a cell's `values` is from its `exact` one.
pub(crate) fn worst_error(values: Values, exact: Values) -> f64 {
    best(Action::ALL.map(|action| (values[action] - exact[action]).abs()))
}
