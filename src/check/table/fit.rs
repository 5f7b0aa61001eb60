//! How well a table obeys a world's Bellman equation.
//!
//! A learned value is a running mean of the targets `reward + discount × worth of the next cell`.
//! So it lies near their expectation if the action was tried often, and between that and its
//! initial value if not. A fit is the logarithm of how likely that makes the table. It needs no
//! exact values, so it holds for any discount and for half-trained tables.

use super::arrangement::{Arrangement, Layout, Order};
use super::moves::{Move, Moves, Twist};
use super::values::Origin;
use crate::learn::{Action, Terrain, Values, World};

use crate::words::Choice;

/// Enough to tell arrangements apart. At 0, a learner does not look ahead.
const DISCOUNTS: [f64; 6] = [0.0, 0.6, 0.8, 0.9, 0.95, 1.0];

/// How much better than any other the arrangement that the text names starts out.
const NAMED: f64 = 25.0;

/// The cost of a masked move that leads somewhere. A learned value in a goal costs twice that.
const ODDITY: f64 = 1.5;

/// A table of which the world accounts for a smaller share was learned somewhere else.
const MIN_EXPLAINED: f64 = 0.85;

/// The cost of a best action that leads into the wall.
const LEANING: f64 = 0.5;

/// Orders that programs often have, after the assignment's.
const COMMON_ORDERS: [&str; 6] = ["UDLR", "URDL", "LDRU", "RLDU", "RDLU", "LURD"];

/// Where a learner takes the next cell to be worth 0. Many look ahead even there, which does no
/// harm while those rows are 0.
#[derive(Clone, Copy, PartialEq)]
enum Stops {
    Nowhere,
    AtGoals,
    AtGoalsAndTraps,
}

/// A table in a world, with its rows in reading order and its columns in any.
pub(super) struct Bellman<'a> {
    world: &'a World,
    moves: Moves,
    table: &'a [Values],
    origin: Origin,
}

/// What one action's value is drawn towards.
pub(super) struct Targets {
    pub(super) mean: f64,
    /// The target when nothing slips.
    pub(super) intended: f64,
    /// The reward when nothing slips.
    pub(super) reward: f64,
    /// The cell that it leads to then.
    pub(super) next: usize,
    deviation: f64,
    /// The range of all targets, now and when the table was blank.
    range: [f64; 2],
    /// The greatest that does not rest on the cell's own worth.
    ceiling: f64,
    /// The chance of staying in the cell.
    stays: f64,
}

impl Targets {
    /// For a move into the wall whose `value` is the cell's worth. That would be its own target,
    /// and so always fit; what counts is where the slips alone would bring it.
    fn of_standing_still(&self, discount: f64, value: f64) -> Self {
        let kept = self.stays * discount;
        Self {
            mean: (self.mean - kept * value) / (1.0 - kept).max(0.01),
            intended: f64::INFINITY,
            ..*self
        }
    }
}

/// The arrangement that fits best, and its fit.
pub(super) fn fittest(
    world: &World,
    table: &[Values],
    origin: Origin,
    named: Option<Order>,
) -> (Arrangement, f64) {
    fittest_with(None, world, table, origin, named)
}

pub(super) fn fittest_with(
    twist: Option<Twist>,
    world: &World,
    table: &[Values],
    origin: Origin,
    named: Option<Order>,
) -> (Arrangement, f64) {
    let common = COMMON_ORDERS.map(|it| it.parse().ok());
    let belief = |order| match order {
        _ if named == Some(order) => NAMED,
        Order::USUAL => 4.0,
        _ if common.contains(&Some(order)) => 2.0,
        _ => 0.0,
    };
    let mut best = (Arrangement::USUAL, f64::NEG_INFINITY);
    for &layout in Layout::ALL {
        let rows = layout.undo(world, table);
        let bellman = Bellman::twisted(twist, world, &rows, origin);
        let rarity = match layout {
            Layout::Rows => 0.0,
            Layout::Columns => 3.0,
            Layout::Grids => 8.0,
        };
        for worths in bellman.worths() {
            for discount in DISCOUNTS.into_iter().chain([world.discount]) {
                let fits = bellman.fits(&worths, discount);
                for order in Order::all() {
                    let columns = fits.iter().zip(order.0).map(|(fits, action)| fits[action]);
                    let fit = columns.sum::<f64>() + belief(order) - rarity;
                    if fit > best.1 {
                        best = (Arrangement { order, layout }, fit);
                    }
                }
            }
        }
    }
    best
}

impl<'a> Bellman<'a> {
    pub(super) fn new(world: &'a World, table: &'a [Values], origin: Origin) -> Self {
        Self::twisted(None, world, table, origin)
    }

    pub(super) fn twisted(
        twist: Option<Twist>,
        world: &'a World,
        table: &'a [Values],
        origin: Origin,
    ) -> Self {
        Self {
            moves: Moves::new(world, twist),
            world,
            table,
            origin,
        }
    }

    /// What each cell is worth to the learner, under each of the [`Stops`] that differ.
    pub(super) fn worths(&self) -> Vec<Vec<f64>> {
        let under = |stops| {
            let worth =
                |(cell, &row): (usize, &Values)| match (self.world.tiles[cell].terrain, stops) {
                    (Terrain::Goal, Stops::AtGoals | Stops::AtGoalsAndTraps) => 0.0,
                    (Terrain::Trap, Stops::AtGoalsAndTraps) => 0.0,
                    _ => self.origin.worth(row),
                };
            self.table.iter().enumerate().map(worth).collect()
        };
        let mut all = [Stops::AtGoalsAndTraps, Stops::AtGoals, Stops::Nowhere]
            .map(under)
            .to_vec();
        all.dedup();
        all
    }

    pub(super) fn targets(
        &self,
        worths: &[f64],
        discount: f64,
        cell: usize,
        action: Action,
    ) -> Targets {
        let straight = self.moves.intended(cell, action);
        let (mut mean, mut square, mut range) = (0.0, 0.0, [self.origin.initial; 2]);
        let (mut ceiling, mut stays) = (self.origin.initial, 0.0);
        for Move {
            chance,
            next,
            reward,
        } in self.moves.all(cell, action)
        {
            let target = reward + discount * worths[next];
            if next != cell || reward > 0.0 {
                ceiling = ceiling.max(target);
            }
            if next == cell {
                stays += chance;
            }
            mean += chance * target;
            square += chance * target * target;
            range[0] = range[0].min(target).min(reward);
            range[1] = range[1].max(target).max(reward);
        }
        Targets {
            mean,
            intended: straight.reward + discount * worths[straight.next],
            reward: straight.reward,
            next: straight.next,
            deviation: (square - mean * mean).max(0.0).sqrt(),
            range,
            ceiling,
            stays,
        }
    }

    /// Each learned value of a table in the usual order, outside the goals.
    pub(super) fn learned(&self) -> impl Iterator<Item = (usize, Action, f64)> {
        let cells =
            (0..self.table.len()).filter(|&it| self.world.tiles[it].terrain != Terrain::Goal);
        let all = cells.flat_map(|cell| Action::ALL.map(|it| (cell, it, self.table[cell][it])));
        all.filter(|it| self.origin.is_learned(it.2))
    }

    /// For each column, its fit as each action.
    fn fits(&self, worths: &[f64], discount: f64) -> [Values; 4] {
        let mut fits = [[0.0; 4]; 4];
        for (cell, &row) in self.table.iter().enumerate() {
            if !self.origin.has_learned(row) {
                continue;
            }
            let is_floor = matches!(
                self.world.tiles[cell].terrain,
                Terrain::Floor | Terrain::Trap
            );
            for action in Action::ALL {
                let targets = self.targets(worths, discount, cell, action);
                let moves = self.moves.intended(cell, action).next != cell;
                for (fits, value) in fits.iter_mut().zip(row) {
                    if self.origin.is_learned(value) {
                        let is_odd = !is_floor && !self.origin.is_excessive(value);
                        fits[action] += match moves || value != worths[cell] {
                            true => self.fit(value, &targets),
                            false => {
                                self.fit(value, &targets.of_standing_still(discount, value))
                                    - LEANING
                            }
                        };
                        if is_odd {
                            fits[action] -= 2.0 * ODDITY;
                        }
                        if value == worths[cell] {
                            fits[action] -= self.unearned(value, &targets);
                        }
                    } else if moves && !value.is_finite() {
                        fits[action] -= ODDITY;
                    }
                }
            }
        }
        fits
    }

    fn fit(&self, value: f64, targets: &Targets) -> f64 {
        let Origin { initial, scale, .. } = self.origin;
        let slack = self.slack();
        let near =
            |centre: f64, width: f64| libm::exp(-(value - centre).abs() / width) / (2.0 * width);
        let within = |[low, high]: [f64; 2]| {
            let outside = (low - value).max(value - high).max(0.0);
            libm::exp(-outside / slack) / (high - low + 2.0 * slack)
        };
        let [mean, reward] = [targets.mean, targets.reward];
        let on_the_way = [mean.min(reward).min(initial), mean.max(reward).max(initial)];
        libm::log(
            0.3 * near(mean, 0.02 * scale + 0.3 * targets.deviation)
                + 0.2 * near(targets.intended, 0.01 * scale + self.origin.unit / 2.0)
                + 0.35 * within(on_the_way)
                + 0.13 * within(targets.range)
                + 0.02 / (2.0 * scale + value.abs()),
        )
    }

    /// The cost of a cell's best value, if it is more than the action can have brought from elsewhere.
    /// Without it, any value would fit a move into the wall.
    fn unearned(&self, value: f64, targets: &Targets) -> f64 {
        ((value - targets.ceiling) / (2.0 * self.slack())).clamp(0.0, 6.0)
    }

    fn slack(&self) -> f64 {
        0.01 * self.origin.scale + (self.origin.noise + self.origin.unit) / 2.0
    }

    /// Whether some target accounts for most learned values, in a table in the usual order.
    pub(super) fn explains_most(&self) -> bool {
        let worths = self.worths().pop().unwrap_or_default();
        let slack = 0.1 * self.origin.scale + self.slack();
        let is_explained = |&(cell, action, value): &(usize, Action, f64)| {
            let [low, high] = self.targets(&worths, 1.0, cell, action).range;
            (low - slack..=high + slack).contains(&value)
        };
        self.learned().filter(is_explained).count() as f64
            >= MIN_EXPLAINED * self.learned().count() as f64
    }

    /// Whether some value is well above what its action brings on average, at any discount.
    pub(super) fn has_excess(&self) -> bool {
        let worths = self.worths().pop().unwrap_or_default();
        self.learned().any(|(cell, action, value)| {
            value > self.targets(&worths, 1.0, cell, action).mean + 0.1 * self.origin.scale
        })
    }

    /// Whether a table in the usual order is likelier in this world than as numbers drawn by chance.
    pub(super) fn beats_chance(&self) -> bool {
        let Origin { initial, scale, .. } = self.origin;
        let chance = -libm::log(2.0 * scale + 2.0 * initial.abs());
        let beats = |worths: &Vec<f64>, discount| {
            let fit = |(cell, action, value)| {
                self.fit(value, &self.targets(worths, discount, cell, action)) - chance
            };
            self.learned().map(fit).sum::<f64>() >= 0.4 * self.learned().count() as f64
        };
        let discounts = DISCOUNTS.into_iter().chain([self.world.discount]);
        self.worths()
            .iter()
            .any(|it| discounts.clone().any(|discount| beats(it, discount)))
    }

    /// The one of `discounts` that best fits a table in the usual order.
    pub(super) fn discount(&self, discounts: impl Iterator<Item = f64>) -> Option<f64> {
        let all_worths = self.worths();
        let fit = |discount| {
            let under = |worths: &Vec<f64>| -> f64 {
                // A cell's best action has been tried most, so it lags least.
                let settled = self.learned().filter(|it| it.2 == worths[it.0]);
                let fit = |(cell, action, value): (usize, Action, f64)| {
                    let targets = self.targets(worths, discount, cell, action);
                    let width = 0.02 * self.origin.scale + 0.3 * targets.deviation;
                    -((value - targets.mean).abs() / width).min(4.0)
                };
                settled.map(fit).sum()
            };
            (
                all_worths
                    .iter()
                    .map(under)
                    .fold(f64::NEG_INFINITY, f64::max),
                discount,
            )
        };
        let best = discounts.map(fit).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|it| it.1)
    }
}
