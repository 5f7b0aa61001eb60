//! The marks that each mistake leaves in a table of the assignment's world.
//!
//! Each rule asks for values that a correct learner has only by rare chance, however it is tuned.

use super::arrangement::{Arrangement, Layout, Order};
use super::fit::{Bellman, fittest};
use super::mistake::{RobotMistake, Sign};
use super::values::Origin;
use crate::learn::figures::{brief, q_name};
use crate::learn::{Action, Model, Terrain, Values, World};

/// How much better a table must fit a world with its cells one off.
const SHIFT_MARGIN: f64 = 6.0;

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

pub(super) fn goal(world: &World) -> usize {
    let is_goal = |&cell: &usize| world.tiles[cell].terrain == Terrain::Goal;
    (0..world.tiles.len()).find(is_goal).unwrap_or(world.start)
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
            let (arrangement, fit) = fittest(&world, table, origin, named, &[Layout::Rows]);
            Some((fit, Self { world, arrangement }))
        };
        let both = [1, world.tiles.len() - 1].into_iter().filter_map(tried);
        let (best, shifted) = both.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let rows = shifted.arrangement.undo(world, table);
        let bellman = Bellman::new(&shifted.world, &rows, origin);
        (best > fit + SHIFT_MARGIN && bellman.share_explained() > 0.9).then_some(shifted)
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
            None => [self.no_reset(), self.no_slip()]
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
        (self.origin.has_learned(row) && worth > 1.1 * prize).then(|| Sign {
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

    /// Values are just what the intended move gives, and none is what only a slip can give.
    fn no_slip(&self) -> Option<Sign> {
        let bellman = Bellman::new(self.world, self.table, self.origin);
        let discounts = (50..=100)
            .map(|it| f64::from(it) / 100.0)
            .chain([0.995, 0.999]);
        let worths = bellman.worths();
        let all = discounts.flat_map(|discount| worths.iter().map(move |it| (discount, it)));
        let tally = all
            .map(|(discount, worths)| self.tally(&bellman, worths, discount))
            .max_by_key(|it| (it.exact.len(), std::cmp::Reverse(it.slipped)))?;
        let learned = bellman.learned().count();
        let is_plain = self.origin.initial == 0.0;
        let is_shown = match (tally.exact.len(), tally.slipped) {
            (exact, 0) => exact >= 5 || is_plain && exact >= 1 && learned >= 36,
            (exact, slipped) => exact >= 20 * slipped,
        };
        let &(cell, action, with_slips) = tally.exact.iter().max_by(|a, b| {
            let gap = |it: &(usize, Action, f64)| self.table[it.0][it.1] - it.2;
            gap(a).total_cmp(&gap(b))
        })?;
        (is_shown && self.world.slip > 0.0).then(|| Sign {
            mistake: RobotMistake::NoSlip,
            evidence: format!(
                "{} is {}, just what the intended move gives; slips would bring it to about {}. \
                 Of the {learned} learned values, {} are like that, and {} a slip.",
                q_name(cell, action),
                brief(self.table[cell][action]),
                brief(with_slips),
                tally.exact.len(),
                if tally.slipped == 0 {
                    "none shows"
                } else {
                    "hardly any shows"
                },
            ),
        })
    }

    fn tally(&self, bellman: &Bellman, worths: &[f64], discount: f64) -> Tally {
        let Origin {
            initial,
            noise,
            unit,
            scale,
        } = self.origin;
        let tolerance = unit + 0.0001 * scale;
        let mut tally = Tally {
            discount,
            exact: Vec::new(),
            slipped: 0,
        };
        for (cell, action, value) in bellman.learned() {
            let targets = bellman.targets(worths, discount, cell, action);
            let (intended, reward) = (targets.intended, targets.reward);
            // Without slips, a value only moves from its initial one towards the intended targets.
            let highest = intended.max(initial + noise + reward.max(0.0));
            let lowest = intended.min(initial.min(0.0) - noise + reward.min(0.0));
            if (value - intended).abs() <= tolerance {
                if (targets.mean - intended).abs() > 2.0 * tolerance {
                    tally.exact.push((cell, action, targets.mean));
                }
            } else if !(lowest - tolerance..=highest + tolerance).contains(&value) {
                tally.slipped += 1;
            }
        }
        tally
    }
}

/// The learned values, as seen under one discount.
struct Tally {
    discount: f64,
    /// Those that equal the intended move's target, each with what slips would make of it.
    exact: Vec<(usize, Action, f64)>,
    /// How many only a slip can explain.
    slipped: usize,
}
