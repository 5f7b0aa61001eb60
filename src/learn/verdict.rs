//! Did it work? A table's policy, held against the exact solution.

use serde::{Deserialize, Serialize};

use super::{Model, Path, Policy, Solution, Values, World, best};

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
    pub(crate) mistakes: Vec<Mistake>,
}

/// A cell where the policy's action is not a best one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub(crate) cell: usize,
    pub(crate) better: usize,
    /// The difference between the exact values of the two actions.
    pub(crate) loss: f64,
}

impl Verdict {
    /// Judges `table`, whose values all began as `initial`.
    pub(crate) fn new(world: &World, exact: &Solution, table: &[Values], initial: f64) -> Self {
        let model = Model::new(world);
        let policy = Policy::greedy(world, &model, table, initial);
        let undiscounted = policy.prospect(world, &model, 1.0);
        let mut mistakes: Vec<Mistake> = Vec::new();
        for cell in model.reachable(world.start, &|_, _| true) {
            let (values, top) = (exact.table[cell], best(exact.table[cell]));
            let loss = top - values[policy.action(cell)];
            if loss > 1e-7 * top.abs() + 1e-12 {
                let better = values.iter().position(|&it| it == top).unwrap_or(0);
                let place = mistakes.partition_point(|it| it.loss >= loss);
                mistakes.insert(place, Mistake { cell, better, loss });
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
}

impl Solution {
    /// `value` as a share of the best, where both are such that a share means something.
    pub(crate) fn share(&self, value: f64) -> Option<f64> {
        (self.value > 0.0 && value >= 0.0).then(|| value / self.value)
    }
}

/// How far the worst of a cell's `values` is from its `exact` one.
pub(crate) fn worst_error(values: Values, exact: Values) -> f64 {
    best([0, 1, 2, 3].map(|action| (values[action] - exact[action]).abs()))
}
