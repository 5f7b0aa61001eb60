//! What a table's numbers say of how it began, whatever its arrangement.

use super::arrangement::Layout;
use crate::learn::{Action, Model, Slip, Terrain, Values, World, best};

/// A repeated least value this many times the greatest reward stands for minus infinity.
const MASK_SIZE: f64 = 40.0;

/// The usual sizes of random initial values, as shares of the greatest reward.
const NOISES: [f64; 3] = [0.005, 0.05, 0.15];

/// How a table began, and how it was printed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    /// The value of an action that was never tried, unless that is 0.
    pub(super) initial: f64,
    /// If the values began at random, about how far from 0.
    pub(super) noise: f64,
    /// The last digit that was printed, such as 0.01.
    pub(super) unit: f64,
    /// The size of the greatest reward, by which all else is measured.
    pub(super) scale: f64,
}

impl Origin {
    pub(super) fn of(world: &World, table: &[Values]) -> Self {
        let finite = || table.as_flattened().iter().filter(|it| it.is_finite());
        let scale = scale(world);
        let is_round = |it: &f64| (it * 10.0).fract() == 0.0;
        let as_level = |row| level(row).filter(is_round).map(|it| (it, 0.0));
        let uses = |value: f64| finite().filter(|&&it| it == value).count();
        let blanks = table.iter().filter(|&&row| level(row).is_some()).count();
        let as_noise = |row: Values, sizes: &[f64]| {
            let drawn = row
                .iter()
                .filter(|it| it.is_finite() && it.fract() != 0.0)
                .count();
            // Masked moves may be 0, but only in a table that has few other zeros.
            let is_random = drawn >= 3 || drawn == 2 && uses(0.0) <= table.len() + 2 && blanks == 0;
            let noise = sizes
                .iter()
                .map(|it| it * scale)
                .find(|&it| size(row) <= it);
            noise.filter(|_| is_random).map(|it| (0.0, it))
        };
        // No learner changes the goal's row, so it shows best how all began.
        let goals = goal_rows(world, table);

        let rarest = table
            .iter()
            .copied()
            .filter_map(as_level)
            .min_by_key(|it| (it.0 != 0.0, uses(it.0)));
        let (initial, noise) = (goals.iter())
            .find_map(|&row| as_level(row).or_else(|| as_noise(row, &NOISES[..2])))
            .or(rarest)
            .or_else(|| goals.iter().find_map(|&row| as_noise(row, &NOISES)))
            .unwrap_or_default();
        let is_multiple =
            |unit: f64| finite().all(|it| (it / unit - (it / unit).round()).abs() < 1e-6);
        let unit = [1.0, 0.1, 0.01, 0.001]
            .into_iter()
            .find(|&it| is_multiple(it));
        Self {
            initial,
            noise,
            unit: unit.unwrap_or(0.0001),
            scale,
        }
    }

    pub(super) fn is_learned(self, value: f64) -> bool {
        value.is_finite() && value.abs() > self.noise && value != self.initial
    }

    /// Whether `value` is more than any episode pays, even one that looks ahead into the goal.
    pub(super) fn is_excessive(self, value: f64) -> bool {
        value > 1.1 * self.scale + self.initial
    }

    pub(super) fn has_learned(self, row: Values) -> bool {
        row.iter().any(|&it| self.is_learned(it))
    }

    /// What the learner takes a cell to be worth. A high value that it never tried is of a move
    /// that it never makes.
    pub(super) fn worth(self, row: Values) -> f64 {
        let has_learned = self.has_learned(row);
        let counted = |value: f64| match value {
            _ if value.is_nan() => 0.0,
            _ if has_learned && value == self.initial => value.min(0.0),
            _ => value,
        };
        Some(best(row.map(counted)))
            .filter(|it| it.is_finite())
            .unwrap_or(0.0)
    }
}

pub(super) fn goal(world: &World) -> usize {
    let is_goal = |&cell: &usize| world.tiles[cell].terrain == Terrain::Goal;
    (0..world.tiles.len()).find(is_goal).unwrap_or(world.start)
}

/// The rows of `table` that may be the goal's, the likeliest first.
fn goal_rows(world: &World, table: &[Values]) -> Vec<Values> {
    let (goal, count) = (goal(world), table.len());
    let (usual, others) = ([Layout::Rows, Layout::Columns], [Layout::Grids]);
    let cells = [goal, goal + 1, goal + count - 1].map(|it| it % count);
    let mut rows = Vec::new();
    for layouts in [&usual[..], &others] {
        let tables: Vec<_> = layouts.iter().map(|it| it.undo(world, table)).collect();
        rows.extend(
            cells
                .iter()
                .flat_map(|&cell| tables.iter().map(move |it| it[cell])),
        );
    }
    rows
}

/// The one value of `row`, if it has no other.
pub(super) fn level(row: Values) -> Option<f64> {
    let mut values = row.into_iter().filter(|it| it.is_finite());
    let first = values.next().unwrap_or(0.0);
    values.all(|it| it == first).then_some(first)
}

fn size(row: Values) -> f64 {
    best(row.map(|it| if it.is_finite() { it.abs() } else { 0.0 }))
}

fn scale(world: &World) -> f64 {
    let greatest = world
        .tiles
        .iter()
        .map(|it| it.reward.abs())
        .fold(0.0, f64::max);
    if greatest > 0.0 { greatest } else { 1.0 }
}

/// Makes minus infinity of a value such as -1e9, if that is how `table` marks masked moves.
pub(super) fn unify_masks(world: &World, table: &mut [Values]) {
    let values = table.as_flattened_mut();
    let least = values.iter().copied().fold(0.0, f64::min);
    let is_mask = least <= -MASK_SIZE * scale(world)
        && least.fract() == 0.0
        && values.iter().filter(|&&it| it == least).count() > 1;
    for value in values.iter_mut().filter(|it| is_mask && **it == least) {
        *value = f64::NEG_INFINITY;
    }
}

/// `table`, in the usual arrangement, with minus infinity for each move into a wall if the learner
/// makes none, and with 0 for any other value that is missing.
pub(super) fn completed(world: &World, origin: Origin, mut table: Vec<Values>) -> Vec<Values> {
    let model = Model::new(world);
    let moves = world
        .states()
        .flat_map(|cell| Action::ALL.map(|action| (cell, action)));
    let (bumps, others): (Vec<_>, Vec<_>) = moves
        .filter(|&(cell, _)| origin.has_learned(table[cell]))
        .partition(|&(cell, action)| model.outcome(cell, action, Slip::None).next() == cell);
    let learned = |moves: &[(usize, Action)]| {
        let values = moves.iter().map(|&(cell, action)| table[cell][action]);
        values.filter(|&it| origin.is_learned(it)).count()
    };
    if learned(&bumps) == 0 && learned(&others) * 2 > others.len() {
        for (cell, action) in bumps {
            table[cell][action] = f64::NEG_INFINITY;
        }
    }
    for value in table.as_flattened_mut().iter_mut().filter(|it| it.is_nan()) {
        *value = 0.0;
    }
    table
}
