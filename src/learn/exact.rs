//! The exact values, by value iteration on the whole model.

use serde::{Deserialize, Serialize};

use super::action::{Action, Values, best};
use super::model::{Branch, Model};
use super::policy::Policy;
use super::world::{Terrain, World};

/// Value iteration gives up after this many sweeps, or this many updates of a cell.
const MAX_SWEEPS: usize = 400_000;
const MAX_UPDATES: usize = 16_000_000;

/// A sweep that moves no value by more than this share of the largest has settled.
const SETTLED: f64 = 1e-14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solution {
    pub(crate) table: Vec<Values>,
    /// The value of the start.
    pub(crate) value: f64,
    /// The best policy's expected sum of rewards in an episode, if that is finite.
    pub(crate) score: Option<f64>,
    /// The sweeps after which no value moves by as much as 0.00005 in a sweep.
    pub(crate) sweeps: u32,
}

/// Why a world has no exact values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub(crate) enum Unsolvable {
    #[error(
        "With discount 1 the robot can collect rewards for ever, so the values have no limit. \
         Lower the discount, or let the rewarding cell end the episode."
    )]
    EndlessReward,
    #[error(
        "With discount 1 the robot can be left paying for ever, with no way to end the episode \
         in 4 directions, so the values have no limit. Lower the discount, or open a way to a goal."
    )]
    EndlessCost,
    #[error(
        "The values do not settle: the discount is too close to 1 for a world in which episodes \
         can last this long. Lower the discount."
    )]
    Unsettled,
}

impl Solution {
    pub(crate) fn of(world: &World) -> Result<Self, Unsolvable> {
        let model = Model::new(world);
        let states = states_to_solve(world, &model);
        let mut table = vec![[0.0; 4]; world.tiles.len()];
        let (mut sweeps, mut change) = (0, Change::default());
        for done in 1..=MAX_SWEEPS.min(MAX_UPDATES / states.len()) {
            change = sweep(world, &model, &states, &mut table);
            let moved = change.rise.max(change.fall);
            if moved >= 0.000_05 || done == 1 {
                sweeps = done as u32;
            }
            if moved <= SETTLED * change.largest {
                return Self::confirmed(world, &model, table, sweeps);
            }
        }
        let has = |sign: f64| {
            let pays = |&cell: &usize| world.tiles[cell].reward * sign > 0.0;
            states.iter().any(pays)
        };
        let steady = 1e-7 * change.largest;
        Err(match world.discount {
            1.0 if change.rise > steady && has(1.0) => Unsolvable::EndlessReward,
            1.0 if change.fall > steady && !can_all_end(&model, &states) => Unsolvable::EndlessCost,
            _ => Unsolvable::Unsettled,
        })
    }

    /// At discount 1 the sweeps can settle on values that no policy earns, as when a reward is
    /// always followed by a greater cost. So the best policy is made to earn them.
    fn confirmed(
        world: &World,
        model: &Model,
        table: Vec<Values>,
        sweeps: u32,
    ) -> Result<Self, Unsolvable> {
        let value = best(table[world.start]);
        let policy = Policy::greedy(world, model, &table, f64::NAN);
        let score = policy.prospect(world, model, 1.0).value;
        let is_earned = |score: f64| (score - value).abs() <= 1e-6 * (1.0 + value.abs());
        if world.discount == 1.0 && !score.is_some_and(is_earned) {
            return Err(Unsolvable::Unsettled);
        }
        Ok(Self {
            table,
            value,
            score,
            sweeps,
        })
    }
}

/// Value iteration after some sweeps from all zeros.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Swept {
    pub(crate) table: Vec<Values>,
    pub(crate) policy: Policy,
    /// The most that the last sweep moved a value.
    pub(crate) change: f64,
}

impl Swept {
    /// No world takes more sweeps than this.
    pub(crate) const MAX_SWEEPS: u32 = MAX_SWEEPS as u32;

    pub(crate) fn new(world: &World, sweeps: u32) -> Self {
        let model = Model::new(world);
        let states = states_to_solve(world, &model);
        let mut table = vec![[0.0; 4]; world.tiles.len()];
        let mut change = Change::default();
        for _ in 0..(sweeps as usize).min(MAX_UPDATES / states.len()) {
            change = sweep(world, &model, &states, &mut table);
        }
        Self {
            policy: Policy::greedy(world, &model, &table, 0.0),
            change: change.rise.max(change.fall),
            table,
        }
    }
}

/// How a sweep moved the Q values.
#[derive(Default)]
struct Change {
    rise: f64,
    fall: f64,
    /// The size of the largest value afterwards.
    largest: f64,
}

/// Sets every Q value to its expected reward plus the discounted value, before this sweep, of
/// where it leads.
fn sweep(world: &World, model: &Model, states: &[usize], table: &mut [Values]) -> Change {
    let values: Vec<f64> = table.iter().copied().map(best).collect();
    let mut change = Change::default();
    for &cell in states {
        for (action, value) in Action::ALL.into_iter().zip(&mut table[cell]) {
            let worth = |Branch { chance, outcome }| {
                chance * (outcome.reward + world.discount * values[outcome.next()])
            };
            let new: f64 = model.outcomes(cell, action).map(worth).sum();
            change.rise = change.rise.max(new - *value);
            change.fall = change.fall.max(*value - new);
            change.largest = change.largest.max(new.abs());
            *value = new;
        }
    }
    change
}

/// Every state, except at discount 1 those that walls cut off from the start: they cannot matter,
/// and their values may have no limit.
fn states_to_solve(world: &World, model: &Model) -> Vec<usize> {
    if world.discount < 1.0 {
        return world.states().collect();
    }
    let calm = world.edited(|plan| {
        plan.wind.fill(0);
        for tile in &mut plan.tiles {
            if tile.terrain == Terrain::Cliff {
                tile.terrain = Terrain::Floor;
            }
        }
    });
    let mut wanted = vec![false; world.tiles.len()];
    for model in [model, &Model::new(calm.as_ref().unwrap_or(world))] {
        for cell in model.reachable(world.start, &|_, _| true) {
            wanted[cell] = true;
        }
    }
    world.states().filter(|&cell| wanted[cell]).collect()
}

/// Whether an episode can end from each of `states`.
fn can_all_end(model: &Model, states: &[usize]) -> bool {
    let may_end = |cell, action| model.outcomes(cell, action).any(|it| it.outcome.ends);
    let ends = |cell| Action::ALL.into_iter().any(|action| may_end(cell, action));
    let can_end = |&cell: &usize| model.reachable(cell, &|_, _| true).into_iter().any(ends);
    states.iter().all(can_end)
}
