//! Where a policy takes the robot: without slips, by the likeliest slips, or by chance.

use serde::{Deserialize, Serialize};

use super::model::{Branch, Model, Slip};
use super::policy::Policy;
use super::world::{Terrain, World};
use crate::random::Random;

/// The most steps in a [`Trial`].
const MAX_TRIAL_STEPS: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Goal,
    Trap,
    /// The robot goes round and round.
    Loop,
}

/// Arriving in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hop {
    pub(crate) cell: usize,
    pub(crate) slipped: bool,
}

/// The cells that a policy passes when nothing slips.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Path {
    /// From the start. In a loop, the last is the first to be met twice.
    pub(crate) cells: Vec<usize>,
    pub(crate) ending: Ending,
    /// If that misses the goal, the policy's likeliest route there, from the start.
    pub(crate) likeliest: Option<Vec<Hop>>,
}

/// One episode of following a policy, slips and all.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trial {
    /// From the start.
    pub(crate) hops: Vec<Hop>,
    pub(crate) score: f64,
    pub(crate) ending: Ending,
}

impl Ending {
    fn at(world: &World, cell: usize) -> Self {
        match world.tiles[cell].terrain {
            Terrain::Goal => Self::Goal,
            _ if world.ends_at(cell) => Self::Trap,
            _ => Self::Loop,
        }
    }
}

impl Hop {
    pub(crate) fn to(cell: usize) -> Self {
        let slipped = false;
        Self { cell, slipped }
    }
}

impl Path {
    pub(super) fn of(world: &World, model: &Model, policy: &Policy) -> Self {
        let mut seen = vec![false; world.tiles.len()];
        let (mut cell, mut cells) = (world.start, vec![world.start]);
        while !world.ends_at(cell) && !std::mem::replace(&mut seen[cell], true) {
            cell = model.outcome(cell, policy.action(cell), Slip::None).next();
            cells.push(cell);
        }
        let ending = Ending::at(world, cell);
        let missed = ending != Ending::Goal;
        Self {
            cells,
            ending,
            likeliest: missed.then(|| likeliest(world, model, policy)).flatten(),
        }
    }

    pub(crate) fn moves(&self) -> usize {
        self.cells.len() - 1
    }

    pub(crate) fn meets_trap(&self, world: &World) -> bool {
        let is_trap = |&cell: &usize| world.tiles[cell].terrain == Terrain::Trap;
        self.cells.iter().any(is_trap)
    }
}

/// Dijkstra's search, where a step costs the logarithm of how unlikely it is.
fn likeliest(world: &World, model: &Model, policy: &Policy) -> Option<Vec<Hop>> {
    let mut cost = vec![f64::INFINITY; world.tiles.len()];
    let mut came_from = vec![world.start; world.tiles.len()];
    let mut frontier = vec![world.start];
    cost[world.start] = 0.0;
    let mut cell = loop {
        let cheaper = |&a: &usize, &b: &usize| cost[frontier[a]].total_cmp(&cost[frontier[b]]);
        let cell = frontier.remove((0..frontier.len()).min_by(cheaper)?);
        match Ending::at(world, cell) {
            Ending::Goal => break cell,
            Ending::Trap => continue,
            Ending::Loop => {}
        }
        for Branch { chance, outcome } in model.outcomes(cell, policy.action(cell)) {
            let (next, total) = (outcome.next(), cost[cell] - libm::log(chance));
            if total < cost[next] {
                (cost[next], came_from[next]) = (total, cell);
                frontier.push(next);
            }
        }
    };
    let mut hops = Vec::new();
    while cell != world.start {
        let from = came_from[cell];
        let slipped = model.outcome(from, policy.action(from), Slip::None).next() != cell;
        hops.push(Hop { cell, slipped });
        cell = from;
    }
    hops.push(Hop::to(world.start));
    hops.reverse();
    Some(hops)
}

impl Trial {
    pub(crate) fn new(world: &World, policy: &Policy, seed: u64) -> Self {
        let (model, mut random) = (Model::new(world), Random::new(seed));
        let (mut cell, mut hops, mut score) = (world.start, vec![Hop::to(world.start)], 0.0);
        while !world.ends_at(cell) && hops.len() <= MAX_TRIAL_STEPS {
            let slip = model.slip(random.bits());
            let outcome = model.outcome(cell, policy.action(cell), slip);
            (cell, score) = (outcome.next(), score + outcome.reward);
            let slipped = slip != Slip::None;
            hops.push(Hop { cell, slipped });
        }
        Self {
            hops,
            score,
            ending: Ending::at(world, cell),
        }
    }
}
