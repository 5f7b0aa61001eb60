//! The numbers on the board, wherever they come from.

use crate::learn::{Action, Hop, Policy, Step, Terrain, Values, Verdict, World, worst_error};
use crate::report::learning::brief;
use crate::words::counted;

/// A table, and what to draw with it.
pub(super) struct Figures<'a> {
    pub(super) table: &'a [Values],
    pub(super) exact: &'a [Values],
    pub(super) tries: Option<&'a [[u32; 4]]>,
    pub(super) policy: &'a Policy,
    pub(super) route: Vec<Hop>,
    pub(super) robot: Option<usize>,
    /// The step to point out.
    pub(super) step: Option<Step>,
}

impl<'a> Figures<'a> {
    pub(super) fn new(table: &'a [Values], exact: &'a [Values], policy: &'a Policy) -> Self {
        Self {
            table,
            exact,
            tries: None,
            policy,
            route: Vec::new(),
            robot: None,
            step: None,
        }
    }

    pub(super) fn visits(&self, cell: usize) -> u32 {
        self.tries.map_or(0, |tries| tries[cell].iter().sum())
    }

    /// How far the worst of the cell's values is from its exact one.
    pub(super) fn error(&self, cell: usize) -> f64 {
        worst_error(self.table[cell], self.exact[cell])
    }
}

/// The path, or where that misses the goal the likeliest route there.
pub(super) fn route(verdict: &Verdict) -> Vec<Hop> {
    let without_slips = || verdict.path.cells.iter().copied().map(Hop::to).collect();
    verdict.path.likeliest.clone().unwrap_or_else(without_slips)
}

/// All that the board knows of a cell, in words.
pub(super) fn describe(world: &World, figures: Option<&Figures>, cell: usize) -> String {
    let tile = world.tiles[cell];
    let kind = ["floor", "a wall", "a goal", "a trap", "a cliff"][tile.terrain as usize];
    match figures.filter(|_| world.acts_in(cell)) {
        Some(figures) => {
            let value = |action: Action| {
                format!("{} {}", action.word(), brief(figures.table[cell][action]))
            };
            let visits = figures
                .tries
                .map(|_| format!("; {}", counted(figures.visits(cell), "visit")));
            format!(
                "Cell {}: {}{}.",
                cell + 1,
                Action::ALL.map(value).join(", "),
                visits.unwrap_or_default()
            )
        }
        None if tile.terrain == Terrain::Wall => format!("Cell {} is {kind}.", cell + 1),
        None => format!(
            "Cell {} is {kind}, with a reward of {}.",
            cell + 1,
            brief(tile.reward)
        ),
    }
}
