//! What a table's numbers say of how it began, whatever its arrangement.

use crate::learn::{Action, Model, Slip, Values, World, best};

/// A repeated least value this many times the greatest reward stands for minus infinity.
const MASK_SIZE: f64 = 40.0;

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
        let level = |row: &Values| {
            let mut values = row.iter().copied().filter(|it| it.is_finite());
            let first = values.next().unwrap_or(0.0);
            values.all(|it| it == first).then_some(first)
        };
        let levels: Vec<f64> = table.iter().filter_map(level).collect();
        let scale = scale(world);
        let size = |row: &Values| best(row.map(|it| if it.is_finite() { it.abs() } else { 0.0 }));
        let faintest = table.iter().map(size).fold(f64::INFINITY, f64::min);
        let is_multiple =
            |unit: f64| finite().all(|it| (it / unit - (it / unit).round()).abs() < 1e-6);
        let unit = [1.0, 0.1, 0.01, 0.001]
            .into_iter()
            .find(|&it| is_multiple(it));
        Self {
            initial: match levels.contains(&0.0) {
                true => 0.0,
                false => levels.iter().copied().reduce(f64::max).unwrap_or(0.0),
            },
            noise: match levels.is_empty() {
                true => (2.0 * faintest).min(scale / 10.0),
                false => 0.0,
            },
            unit: unit.unwrap_or(0.0001),
            scale,
        }
    }

    pub(super) fn is_learned(self, value: f64) -> bool {
        value.is_finite() && value != 0.0 && value != self.initial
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
