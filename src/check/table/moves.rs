//! Where each action leads and what it pays: in a world, or as a program may have got it wrong.

use crate::grid::Pos;
use crate::learn::{Action, Model, Slip, Terrain, World};

/// A wrong rule for a world without walls, cliffs or wind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Twist {
    FreeTraps,
    PayingTraps,
    TrapsOnLeaving,
    /// Left and right take 1 from the cell's number and add 1 to it, even at the edge.
    RowsRunOn,
    EdgesJoin,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) chance: f64,
    pub(super) next: usize,
    pub(super) reward: f64,
}

/// By cell and action, the intended move first.
pub(super) struct Moves(Vec<[[Move; 3]; 4]>);

impl Moves {
    pub(super) fn new(world: &World, twist: Option<Twist>) -> Self {
        let model = Model::new(world);
        let side = world.slip;
        let slips = [
            (Slip::None, 1.0 - 2.0 * side),
            (Slip::OneSide, side),
            (Slip::OtherSide, side),
        ];
        let of_action = |cell, action| {
            slips.map(|(slip, chance)| {
                let outcome = model.outcome(cell, action, slip);
                let (mut next, mut reward) = (outcome.next(), outcome.reward);
                if let Some(twist) = twist {
                    next = twist
                        .next(world, cell, slip.direction(action).offset())
                        .unwrap_or(next);
                    reward = twist.reward(world, cell, next);
                }
                Move {
                    chance,
                    next,
                    reward,
                }
            })
        };
        let of_cell = |cell| Action::ALL.map(|action| of_action(cell, action));
        Self((0..world.tiles.len()).map(of_cell).collect())
    }

    pub(super) fn intended(&self, cell: usize, action: Action) -> Move {
        self.0[cell][action][0]
    }

    pub(super) fn all(&self, cell: usize, action: Action) -> impl Iterator<Item = Move> {
        self.0[cell][action]
            .into_iter()
            .filter(|it| it.chance > 0.0)
    }
}

impl Twist {
    pub(super) const ALL: [Self; 5] = [
        Self::FreeTraps,
        Self::PayingTraps,
        Self::TrapsOnLeaving,
        Self::RowsRunOn,
        Self::EdgesJoin,
    ];

    pub(super) fn moves_otherwise(self) -> bool {
        matches!(self, Self::RowsRunOn | Self::EdgesJoin)
    }

    /// `None` if the move is as in the world.
    fn next(self, world: &World, cell: usize, (dx, dy): (i32, i32)) -> Option<usize> {
        let round = |at: u32, by: i32, side: u32| (at + side).wrapping_add_signed(by) % side;
        let Pos { x, y } = world.pos(cell);
        match self {
            Self::RowsRunOn if dx != 0 => cell
                .checked_add_signed(dx as isize)
                .filter(|&it| it < world.tiles.len()),
            Self::EdgesJoin => world.cell(Pos::new(
                round(x, dx, world.width),
                round(y, dy, world.height()),
            )),
            _ => None,
        }
    }

    fn reward(self, world: &World, from: usize, to: usize) -> f64 {
        let penalty = |cell: usize| match world.tiles[cell].terrain {
            Terrain::Trap => world.tiles[cell].reward,
            _ => 0.0,
        };
        let charged = match self {
            Self::FreeTraps => 0.0,
            Self::PayingTraps => -penalty(to),
            Self::TrapsOnLeaving => penalty(from),
            Self::RowsRunOn | Self::EdgesJoin => penalty(to),
        };
        world.tiles[to].reward - penalty(to) + charged
    }
}
