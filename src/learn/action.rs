//! The robot's four actions, and a value for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::grid::Direction;

/// In the assignment's order, which is that of every table's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Action {
    Left,
    Right,
    Up,
    Down,
}

/// One cell's Q values. Like any array of four, it can be indexed by an [`Action`].
pub(crate) type Values = [f64; 4];

impl Action {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The action that goes `way`, unless that is diagonal.
    pub(crate) fn going(way: Direction) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.direction() == way)
    }

    /// The action with the greatest value; of equals, the first.
    pub(crate) fn first_best(values: Values) -> Self {
        let is_best = |&action: &Self| values[action] == best(values);
        Self::ALL.into_iter().find(is_best).unwrap_or(Self::Left)
    }

    pub(crate) fn direction(self) -> Direction {
        Direction::STRAIGHT[self]
    }

    /// The two actions at right angles to this one.
    pub(super) fn sideways(self) -> [Self; 2] {
        match self {
            Self::Left | Self::Right => [Self::Up, Self::Down],
            Self::Up | Self::Down => [Self::Left, Self::Right],
        }
    }

    /// From 1, as people count them.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn word(self) -> &'static str {
        self.direction().word()
    }
}

impl<T> Index<Action> for [T; 4] {
    type Output = T;

    fn index(&self, action: Action) -> &T {
        &self[action as usize]
    }
}

impl<T> IndexMut<Action> for [T; 4] {
    fn index_mut(&mut self, action: Action) -> &mut T {
        &mut self[action as usize]
    }
}

/// The greatest of a cell's Q values, which is the value of the cell.
#[inline]
pub(crate) fn best([a, b, c, d]: Values) -> f64 {
    // `f64::max` pays for its care with NaN, which no table holds.
    let greater = |x: f64, y: f64| if x < y { y } else { x };
    greater(greater(a, b), greater(c, d))
}
