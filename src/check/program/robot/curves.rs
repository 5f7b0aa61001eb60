//! Which of the lines that a program plots are the four values of cell 9.

use super::evidence::Points;
use crate::check::program::run::Curve;
use crate::check::table::{JudgedTable, Order, action_named};
use crate::learn::{Action, Values};

/// A curve that is sampled now and then ends this near the table's last value.
const NEAR: f64 = 1.0;

#[derive(Default)]
pub(super) struct Plotted {
    /// By action.
    pub(super) curves: [Points; 4],
    pub(super) remark: Option<String>,
}

impl Plotted {
    pub(super) fn find(curves: &[Curve], judged: Option<&JudgedTable>, cell: usize) -> Self {
        let curves: Vec<&Curve> = curves.iter().filter(|it| !it.y.is_empty()).collect();
        let columns = judged.map_or(Order::USUAL, |it| it.arrangement.order);
        let fours = curves.windows(4).map(|four| Self::of(four, columns));
        let distance = |it: &Self, cell: usize| {
            let gaps = it.last_values()?.into_iter().zip(judged?.table[cell]);
            Some(gaps.map(|(a, b)| (a - b).abs()).fold(0.0, f64::max))
        };
        let number = (cell + 1).to_string();
        let is_labelled = |at: usize| {
            curves[at..at + 4]
                .iter()
                .all(|it| it.label.contains(&number))
        };
        let ranked = fours
            .enumerate()
            .map(|(at, it)| (distance(&it, cell).unwrap_or(f64::MAX), at, it));
        let likely = ranked.filter(|it| it.0 <= NEAR || is_labelled(it.1) || curves.len() == 4);
        let Some((gap, _, mut found)) = likely.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            let remark = format!("No plot of the four values of cell {number} was found.");
            return Self {
                remark: Some(remark),
                ..Self::default()
            };
        };
        let is_level = |it: &Points| it.len() > 1 && it.iter().all(|point| point.1 == it[0].1);
        let has_values = found
            .last_values()
            .is_some_and(|it| it.iter().any(|&value| value != it[0]));
        let mut cells = 0..judged.map_or(0, |it| it.table.len());
        let other = cells.find(|&it| gap > 1e-6 && has_values && distance(&found, it) < Some(1e-6));
        if let Some(other) = other {
            let other = other + 1;
            found.remark = Some(format!(
                "Its curves are those of cell {other}, not of cell {number}."
            ));
        } else if has_values && found.curves.iter().all(is_level) {
            found.remark = Some(
                "Its curves are level from the first step. If the history holds the row itself at \
                 each step, and no copy, it shows only the last values."
                    .to_owned(),
            );
        }
        found
    }

    /// The actions are those that the labels name, or else in the order of the table's `columns`.
    fn of(four: &[&Curve], columns: Order) -> Self {
        let action = |curve: &&Curve| {
            let words = curve.label.split(|it: char| !it.is_alphanumeric());
            words.filter_map(action_named).next_back()
        };
        let named: Vec<Action> = four.iter().filter_map(action).collect();
        let mut plotted = Self::default();
        for (action, curve) in Order::of(&named).unwrap_or(columns).0.into_iter().zip(four) {
            plotted.curves[action] = curve
                .x
                .iter()
                .copied()
                .zip(curve.y.iter().copied())
                .collect();
        }
        plotted
    }

    pub(super) fn last_values(&self) -> Option<Values> {
        let last = self.curves.iter().map(|it| Some(it.last()?.1));
        last.collect::<Option<Vec<_>>>()?.try_into().ok()
    }
}
