//! What each action can lead to: the one table behind both sampling and the exact solution.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::world::{Terrain, World};
use crate::grid::{Direction, Pos};

/// The random bits that decide a slip.
pub(super) const SLIP_BITS: u32 = 24;

/// How an action came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Slip {
    None,
    /// Up instead of left or right; left instead of up or down.
    OneSide,
    OtherSide,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) reward: f64,
    /// Where the robot is afterwards.
    next: u16,
    /// The cell that paid the reward. It differs from `next` after a fall from a cliff.
    entered: u16,
    pub(crate) ends: bool,
}

/// One of the ways in which an action can come out.
pub(crate) struct Branch {
    pub(crate) chance: f64,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Debug)]
pub(crate) struct Model {
    /// By cell, action and slip.
    outcomes: Vec<[[Outcome; 3]; 4]>,
    /// By slip.
    chances: [f64; 3],
    /// The chance of one side, out of `1 << SLIP_BITS`.
    side: u32,
}

impl Slip {
    pub(super) const ALL: [Self; 3] = [Self::None, Self::OneSide, Self::OtherSide];

    /// The way that the robot really goes.
    pub(crate) fn direction(self, action: Action) -> Direction {
        let [one_side, other_side] = action.sideways();
        match self {
            Self::None => action.direction(),
            Self::OneSide => one_side.direction(),
            Self::OtherSide => other_side.direction(),
        }
    }
}

impl Outcome {
    pub(crate) fn next(self) -> usize {
        self.next.into()
    }

    pub(crate) fn entered(self) -> usize {
        self.entered.into()
    }
}

impl Model {
    pub(crate) fn new(world: &World) -> Self {
        let of_cell = |cell| {
            Action::ALL.map(|action| Slip::ALL.map(|it| go(world, cell, it.direction(action))))
        };
        Self {
            outcomes: (0..world.tiles.len()).map(of_cell).collect(),
            chances: [1.0 - 2.0 * world.slip, world.slip, world.slip],
            side: (world.slip * f64::from(1 << SLIP_BITS)) as u32,
        }
    }

    /// The slip that the low [`SLIP_BITS`] of `bits` stand for.
    pub(super) fn slip(&self, bits: u64) -> Slip {
        let draw = bits as u32 & ((1 << SLIP_BITS) - 1);
        Slip::ALL[usize::from(draw < self.side) + usize::from(draw < 2 * self.side)]
    }

    pub(crate) fn outcome(&self, cell: usize, action: Action, slip: Slip) -> Outcome {
        self.outcomes[cell][action][slip as usize]
    }

    /// Everything that can happen, each with its chance. The intended move comes first.
    pub(crate) fn outcomes(&self, cell: usize, action: Action) -> impl Iterator<Item = Branch> {
        let all = self.chances.into_iter().zip(self.outcomes[cell][action]);
        let all = all.map(|(chance, outcome)| Branch { chance, outcome });
        all.filter(|it| it.chance > 0.0)
    }

    /// The cells in which a robot from `start` can come to act, if it takes only `allowed`
    /// actions. `start` is the first.
    pub(super) fn reachable(
        &self,
        start: usize,
        allowed: &dyn Fn(usize, Action) -> bool,
    ) -> Vec<usize> {
        let mut seen = vec![false; self.outcomes.len()];
        seen[start] = true;
        let (mut cells, mut done) = (vec![start], 0);
        while let Some(&cell) = cells.get(done) {
            for action in Action::ALL
                .into_iter()
                .filter(|&action| allowed(cell, action))
            {
                for Branch { outcome, .. } in self.outcomes(cell, action) {
                    if !outcome.ends && !std::mem::replace(&mut seen[outcome.next()], true) {
                        cells.push(outcome.next());
                    }
                }
            }
            done += 1;
        }
        cells
    }
}

/// One move. Sideways comes first; then the move and the wind, added up, go as far as walls allow.
fn go(world: &World, from: usize, way: Direction) -> Outcome {
    let open = |pos: Pos| {
        let cell = world.cell(pos);
        cell.filter(|&cell| world.tiles[cell].terrain != Terrain::Wall)
    };
    let shift = |cell, way| open(world.pos(cell).toward(way)).unwrap_or(cell);
    let (dx, dy) = way.offset();
    let fall = dy - i32::from(world.wind[world.pos(from).x as usize]);
    let vertical = if fall < 0 {
        Direction::Up
    } else {
        Direction::Down
    };
    let beside = if dx == 0 { from } else { shift(from, way) };
    let entered = (0..fall.abs()).fold(beside, |cell, _| shift(cell, vertical));
    let tile = world.tiles[entered];
    let fell = tile.terrain == Terrain::Cliff;
    Outcome {
        reward: tile.reward,
        next: if fell { world.start } else { entered } as u16,
        entered: entered as u16,
        ends: world.ends_at(entered),
    }
}
