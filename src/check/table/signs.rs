//! The marks that each mistake leaves in a table of the assignment's world.
//!
//! Each rule asks for values that a correct learner has only by rare chance, however it is tuned.

use super::arrangement::{Arrangement, Order};
use super::fit::{Bellman, fittest};
use super::mistake::{RobotMistake, Sign};
use super::slips::no_slip;
use super::values::{Origin, goal};

use crate::learn::figures::{brief, q_name};
use crate::learn::{Action, Model, Terrain, Values, World};

/// How much better a table must fit a world with its cells one off.
const SHIFT_MARGIN: f64 = 5.0;

/// A table in the usual arrangement, and what is known of it.
pub(super) struct Suspect<'a> {
    pub(super) world: &'a World,
    pub(super) table: &'a [Values],
    pub(super) origin: Origin,
}

/// The world that a table was learned in, if that has the goal and traps one cell off.
pub(super) struct Shifted {
    pub(super) world: World,
    pub(super) arrangement: Arrangement,
}

impl Shifted {
    /// `fit` is the best that `table`, as given, has in `world`.
    pub(super) fn find(
        world: &World,
        table: &[Values],
        origin: Origin,
        named: Option<Order>,
        fit: f64,
    ) -> Option<Self> {
        let tried = |by: usize| {
            let world = world.edited(|plan| plan.tiles.rotate_right(by)).ok()?;
            let (arrangement, fit) = fittest(&world, table, origin, named);
            Some((fit, Self { world, arrangement }))
        };
        let both = [1, world.tiles.len() - 1].into_iter().filter_map(tried);
        let (best, shifted) = both.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let rows = shifted.arrangement.undo(world, table);
        let in_goal = rows[goal(&shifted.world)];
        let ends_there = !origin.has_learned(in_goal) || origin.worth(in_goal) < 0.1 * origin.scale;
        // Values that pile up fit no world well, so the comparison means nothing.
        let piles_up = rows
            .iter()
            .any(|&row| origin.is_excessive(origin.worth(row)));
        let is_explained = Bellman::new(&shifted.world, &rows, origin).explains_most();
        (best > fit + SHIFT_MARGIN && ends_there && !piles_up && is_explained).then_some(shifted)
    }

    pub(super) fn sign(&self, world: &World) -> Sign {
        let is_trap = |&cell: &usize| self.world.tiles[cell].terrain == Terrain::Trap;
        let traps = (0..world.tiles.len()).filter(is_trap);
        let traps: Vec<_> = traps.map(|cell| (cell + 1).to_string()).collect();
        Sign {
            mistake: RobotMistake::CellsOffByOne,
            evidence: format!(
                "The values fit a world with its goal in cell {}, not {}, and its traps in {}.",
                goal(&self.world) + 1,
                goal(world) + 1,
                traps.join(" and "),
            ),
        }
    }
}

impl Suspect<'_> {
    pub(super) fn signs(&self) -> Vec<Sign> {
        // Without looking ahead, too little is learned to tell anything else.
        match self.no_look_ahead() {
            Some(sign) => vec![sign],
            None => [
                self.no_reset(),
                no_slip(self.world, self.table, self.origin),
            ]
            .into_iter()
            .flatten()
            .collect(),
        }
    }

    fn prize(&self) -> f64 {
        self.world.tiles[goal(self.world)].reward
    }

    /// The goal's own row is learned, and holds more than the goal pays.
    fn no_reset(&self) -> Option<Sign> {
        let (cell, prize) = (goal(self.world), self.prize());
        let row = self.table[cell];
        let worth = self.origin.worth(row);
        (self.origin.has_learned(row) && self.origin.is_excessive(worth)).then(|| Sign {
            mistake: RobotMistake::NoReset,
            evidence: format!(
                "The robot has learned what to do in the goal, cell {}, which it thinks is worth \
                 {}. An episode that ends there pays at most {}.",
                cell + 1,
                brief(worth),
                brief(prize),
            ),
        })
    }

    /// The goal was reached again and again, yet nothing of it spread beyond the cells beside it.
    fn no_look_ahead(&self) -> Option<Sign> {
        let (model, goal, prize) = (Model::new(self.world), goal(self.world), self.prize());
        let Origin {
            initial,
            noise,
            unit,
            ..
        } = self.origin;
        let bellman = Bellman::new(self.world, self.table, self.origin);
        let may_enter = |cell, action| {
            model
                .outcomes(cell, action)
                .any(|it| it.outcome.next() == goal)
        };
        let is_beside = |cell| {
            Action::ALL
                .into_iter()
                .any(|action| may_enter(cell, action))
        };
        let (beside, further): (Vec<_>, Vec<_>) = bellman.learned().partition(|it| is_beside(it.0));
        let &(cell, action, top) = beside.iter().max_by(|a, b| a.2.total_cmp(&b.2))?;
        let floor = noise.max(initial);
        let is_flat = match floor > 0.0 {
            false => further.iter().all(|it| it.2 < 0.0),
            // Values that began above 0 sink to it, soonest where the robot is most often.
            true => {
                let worths = self.table.iter().map(|&row| self.origin.worth(row));
                let sunk = worths.filter(|it| it.abs() <= 0.002 * prize + unit / 2.0);
                sunk.count() >= 4 && further.iter().all(|it| it.2 <= floor.max(0.06 * prize))
            }
        };
        // One visit leaves one value, which is the learning rate times the reward.
        let paid = beside
            .iter()
            .filter(|it| it.2 > floor.min(top / 2.0))
            .count();
        let is_one_step = (top / (0.025 * prize) - (top / (0.025 * prize)).round()).abs() < 1e-6;
        let is_repeated = paid >= 3 || top > 0.15 * prize && (paid >= 2 || !is_one_step);
        (is_flat && is_repeated && top > 0.0).then(|| Sign {
            mistake: RobotMistake::NoLookAhead,
            evidence: format!(
                "{} has reached {}, but none of the goal's reward has spread to the cells further \
                 from it.",
                q_name(cell, action),
                brief(top),
            ),
        })
    }
}
