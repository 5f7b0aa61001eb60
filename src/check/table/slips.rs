//! Telling a robot that never slipped from one that did.
//!
//! Without slips, each value moves from its initial one straight to the intended move's target, and
//! those along the path arrive. A slip pushes a value past that target, or the other way.

use super::fit::Bellman;
use super::mistake::{RobotMistake, Sign};
use super::values::{Origin, goal};
use crate::learn::figures::{brief, q_name};
use crate::learn::{Action, Values, World};

/// A value within this share of the greatest reward of its target has arrived.
const ARRIVED: f64 = 0.005;

/// An action whose value has arrived at the intended move's target.
struct Arrival {
    cell: usize,
    action: Action,
    next: usize,
    /// How far slips would lower the value.
    cost: f64,
}

/// `table` is in the usual arrangement.
pub(super) fn no_slip(world: &World, table: &[Values], origin: Origin) -> Option<Sign> {
    let bellman = Bellman::new(world, table, origin);
    let worths = bellman.worths();
    let discounts = (50..=100)
        .map(|it| f64::from(it) / 100.0)
        .chain([0.995, 0.999]);
    let all = discounts.flat_map(|discount| worths.iter().map(move |it| (discount, it)));
    let unslipped = all.filter_map(|(discount, worths)| {
        arrivals(world, table, origin, &bellman, worths, discount)
    });
    let arrivals = unslipped.max_by_key(|it| (reach(it, goal(world)), it.len()))?;
    let (reach, learned) = (reach(&arrivals, goal(world)), bellman.learned().count());
    let telling = arrivals
        .iter()
        .filter(|it| it.cost.abs() > 2.0 * ARRIVED * origin.scale)
        .count();
    // A start from high values hides a slip for longer, so more must have arrived.
    let began_low = origin.initial < origin.scale;
    let is_shown = match reach {
        0 => false,
        1 => telling >= if began_low { 4 } else { 8 },
        2 => telling >= if began_low { 3 } else { 8 },
        _ => telling >= 2,
    };
    let Arrival {
        cell, action, cost, ..
    } = *arrivals.iter().max_by(|a, b| a.cost.total_cmp(&b.cost))?;
    let value = table[cell][action];
    (is_shown && world.slip > 0.0).then(|| Sign {
        mistake: RobotMistake::NoSlip,
        evidence: format!(
            "{} is {}, just what the intended move gives; slips would bring it to about {}. None \
             of the {learned} learned values shows a slip.",
            q_name(cell, action),
            brief(value),
            brief(value - cost),
        ),
    })
}

/// The values that have arrived, or `None` if only a slip can explain one of the others.
fn arrivals(
    world: &World,
    table: &[Values],
    origin: Origin,
    bellman: &Bellman,
    worths: &[f64],
    discount: f64,
) -> Option<Vec<Arrival>> {
    let Origin {
        initial,
        noise,
        unit,
        scale,
    } = origin;
    let rounding = unit + 1e-4 * scale;
    // No target lies above such a start, so values only ever fall.
    let only_falls = initial >= scale + discount * worths[goal(world)];
    let mut arrivals = Vec::new();
    for (cell, action) in world
        .states()
        .flat_map(|cell| Action::ALL.map(|it| (cell, it)))
    {
        let value = table[cell][action];
        let targets = bellman.targets(worths, discount, cell, action);
        let (intended, reward) = (targets.intended, targets.reward);
        let highest = intended.max(initial + noise + reward.max(0.0));
        let lowest = match only_falls {
            true => intended,
            false => intended.min(initial.min(0.0) - noise + reward.min(0.0)),
        };
        let is_learned = origin.is_learned(value);
        if is_learned && !(lowest - rounding..=highest + rounding).contains(&value) {
            return None;
        }
        if (is_learned || reward > 0.0) && (value - intended).abs() <= rounding + ARRIVED * scale {
            let (next, cost) = (targets.next, intended - targets.mean);
            arrivals.push(Arrival {
                cell,
                action,
                next,
                cost,
            });
        }
    }
    Some(arrivals)
}

/// How many moves back from `goal` the arrivals reach without a break.
fn reach(arrivals: &[Arrival], goal: usize) -> usize {
    let (mut reached, mut moves) = (vec![goal], 0);
    loop {
        let leads_on = |it: &&Arrival| reached.contains(&it.next) && !reached.contains(&it.cell);
        let round: Vec<usize> = arrivals.iter().filter(leads_on).map(|it| it.cell).collect();
        if round.is_empty() {
            return moves;
        }
        reached.extend(round);
        moves += 1;
    }
}
