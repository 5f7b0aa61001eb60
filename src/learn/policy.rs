//! The action that a table prefers in each cell, and what following it is worth.

use serde::{Deserialize, Serialize};

use super::action::{Action, Values, best};
use super::model::{Branch, Model};
use super::world::{Terrain, World};

/// At discount 1, values this close to the best, as a share of it, count as tied.
const TIE: f64 = 1e-9;

/// An action for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Policy(Vec<Action>);

/// What a policy can expect from the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Prospect {
    /// The discounted sum of rewards, if that is finite.
    pub(super) value: Option<f64>,
    pub(super) goal_chance: f64,
}

impl Policy {
    /// The best action in each cell; of equals, the first.
    ///
    /// At discount 1 dawdling is free, so there ties go to an action that leads toward an ending.
    /// That does not apply in cells whose value is still `untrained`: in a blank table everything
    /// ties, and the model would solve the world on the learner's behalf.
    pub(super) fn greedy(world: &World, model: &Model, table: &[Values], untrained: f64) -> Self {
        let mut policy = Self(table.iter().copied().map(Action::first_best).collect());
        if world.discount == 1.0 {
            policy.prefer_finishing(world, model, table, untrained);
        }
        policy
    }

    pub(crate) fn action(&self, cell: usize) -> Action {
        self.0[cell]
    }

    /// Works outward from the endings. In each round, a cell takes the tied action that is
    /// likeliest to reach a cell of an earlier round.
    fn prefer_finishing(&mut self, world: &World, model: &Model, table: &[Values], untrained: f64) {
        let mut finishes: Vec<bool> = (0..table.len()).map(|it| world.ends_at(it)).collect();
        let learned = |&cell: &usize| best(table[cell]) != untrained;
        let mut waiting: Vec<usize> = world.states().filter(learned).collect();
        loop {
            let mut round = Vec::new();
            waiting.retain(|&cell| {
                let top = best(table[cell]);
                let mut likeliest = 0.0;
                let is_tied = |&it: &Action| top - table[cell][it] <= TIE * top.abs();
                for action in Action::ALL.into_iter().filter(is_tied) {
                    let outcomes = model.outcomes(cell, action);
                    let finishing = outcomes.filter(|it| finishes[it.outcome.next()]);
                    let chance: f64 = finishing.map(|it| it.chance).sum();
                    if chance > likeliest {
                        (likeliest, self.0[cell]) = (chance, action);
                    }
                }
                if likeliest > 0.0 {
                    round.push(cell);
                }
                likeliest == 0.0
            });
            if round.is_empty() {
                return;
            }
            round.into_iter().for_each(|cell| finishes[cell] = true);
        }
    }

    /// Evaluates the policy exactly, by removing one cell at a time from its Markov chain until
    /// only the start is left. Unlike iteration, this is as quick for a robot that dawdles for
    /// ages, and it never subtracts chances, so it stays accurate.
    pub(super) fn prospect(&self, world: &World, model: &Model, discount: f64) -> Prospect {
        let cells = model.reachable(world.start, &|cell, action| action == self.action(cell));
        let mut place = vec![0; world.tiles.len()];
        for (index, &cell) in cells.iter().enumerate() {
            place[cell] = index;
        }
        // A row holds a cell's reward, its chances of the goal and of stopping in any way (the
        // discount is such a chance), and then its chance of moving to each cell.
        const REWARD: usize = 0;
        const GOAL: usize = 1;
        const STOP: usize = 2;
        const MOVES: usize = 3;
        let row_of = |&cell: &usize| {
            let mut row = vec![0.0; MOVES + cells.len()];
            for Branch { chance, outcome } in model.outcomes(cell, self.action(cell)) {
                let goes_on = if outcome.ends { 0.0 } else { discount };
                row[REWARD] += chance * outcome.reward;
                row[STOP] += chance * (1.0 - goes_on);
                row[MOVES + place[outcome.next()]] += chance * goes_on;
                if world.tiles[outcome.next()].terrain == Terrain::Goal {
                    row[GOAL] += chance;
                }
            }
            row
        };
        let mut rows: Vec<Vec<f64>> = cells.iter().map(row_of).collect();
        let mut last = Vec::new();
        while let Some(mut row) = rows.pop() {
            // Staying put only repeats the cell, so share the row out over the ways to leave.
            row.pop();
            let leaves: f64 = row[STOP..].iter().sum();
            if leaves > 0.0 {
                row.iter_mut().for_each(|it| *it /= leaves);
            } else {
                row[STOP] = 1.0;
                if row[REWARD] != 0.0 {
                    row[REWARD] = f64::NAN;
                }
            }
            for other in &mut rows {
                let chance = other.pop().unwrap_or(0.0);
                if chance > 0.0 {
                    (other.iter_mut().zip(&row)).for_each(|(sum, it)| *sum += chance * it);
                }
            }
            last = row;
        }
        Prospect {
            value: Some(last[REWARD]).filter(|it| it.is_finite()),
            goal_chance: last[GOAL],
        }
    }
}
