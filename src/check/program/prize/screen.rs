//! One board, as a program printed it.

use std::fmt;

use crate::game::Board;
use crate::grid::{Direction, Grid, Pos};

pub(super) const WALL: u8 = b'X';
pub(super) const FLOOR: u8 = b'.';
pub(super) const PLAYER: u8 = b'O';
pub(super) const PRIZE: u8 = b'P';

/// It may break any rule: have two players, say, or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Screen(pub(super) Grid<u8>);

impl Screen {
    /// The board that a program finds in its maze file.
    pub(super) fn served() -> Self {
        let board = Board::built_in();
        let cells = board.text(board.start(), None).replace('\n', "");
        let (width, height) = (board.walls().width(), board.walls().height());
        Self(Grid::from_values(width, height, cells.into_bytes()))
    }

    pub(super) fn all(&self, symbol: u8) -> impl Iterator<Item = Pos> {
        self.0.positions().filter(move |&pos| self.0[pos] == symbol)
    }

    pub(super) fn player(&self) -> Option<Pos> {
        self.all(PLAYER).next()
    }

    pub(super) fn prize(&self) -> Option<Pos> {
        self.all(PRIZE).next()
    }

    /// Outside the board is wall.
    pub(super) fn at(&self, pos: Pos) -> u8 {
        self.0.get(pos).copied().unwrap_or(WALL)
    }

    pub(super) fn step(&self, from: Pos, way: Direction) -> Option<Pos> {
        Some(from.toward(way)).filter(|&to| self.at(to) != WALL)
    }

    /// The board after the player has gone `to` an open cell.
    pub(super) fn with_player(&self, to: Pos) -> Self {
        let mut moved = self.clone();
        self.all(PLAYER).for_each(|pos| moved.0[pos] = FLOOR);
        moved.0[to] = PLAYER;
        moved
    }

    pub(super) fn differences(&self, other: &Self) -> Vec<Pos> {
        let differs = |&pos: &Pos| other.0.get(pos) != Some(&self.0[pos]);
        self.0.positions().filter(differs).collect()
    }

    /// A walk from the player over every cell that can be reached, and back.
    pub(super) fn tour(&self, ways: [Direction; 4]) -> Vec<Direction> {
        let Some(mut here) = self.player() else {
            return Vec::new();
        };
        let mut is_seen = Grid::filled(self.0.width(), self.0.height(), false);
        let (mut walk, mut way_back) = (Vec::new(), Vec::new());
        loop {
            is_seen[here] = true;
            let is_new = |&way: &Direction| self.step(here, way).is_some_and(|to| !is_seen[to]);
            let onward = ways.into_iter().find(is_new);
            way_back.extend(onward.map(Direction::opposite));
            let Some(way) = onward.or_else(|| way_back.pop()) else {
                return walk;
            };
            walk.push(way);
            here = here.toward(way);
        }
    }

    pub(super) fn can_reach(&self, goal: Pos) -> bool {
        let mut here = self.player().unwrap_or(goal);
        let mut walk = self.tour(Direction::STRAIGHT).into_iter();
        here == goal
            || walk.any(|way| {
                here = here.toward(way);
                here == goal
            })
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = (0..self.0.height()).map(|y| String::from_utf8_lossy(self.0.row(y)));
        f.write_str(&Vec::from_iter(rows).join("\n"))
    }
}
