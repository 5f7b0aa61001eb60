//! A way through a maze.

use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Pos};
use crate::maze::Maze;

/// A way through a maze, with the coins that it collects.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    start: Pos,
    /// One `Direction as u8` a move, so millions of moves stay small and travel as one buffer.
    #[serde(with = "serde_bytes")]
    steps: Vec<u8>,
    coins: u32,
}

impl Route {
    /// `steps` are `Direction as u8`, and `coins` is what they collect.
    pub(crate) fn new(start: Pos, steps: Vec<u8>, coins: u32) -> Self {
        Self {
            start,
            steps,
            coins,
        }
    }

    /// The route that takes `directions` from `start`, with its coins counted in `maze`.
    pub(crate) fn walk(
        maze: &Maze,
        start: Pos,
        directions: impl IntoIterator<Item = Direction>,
    ) -> Self {
        let steps = directions.into_iter().map(|way| way as u8).collect();
        let mut route = Self::new(start, steps, 0);
        route.coins = route.positions().map(|pos| maze.coins(pos)).sum();
        route
    }

    /// The number of moves.
    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }

    /// The sum of the coins on the way.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    /// Every position from the start to the goal, both included.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        let later = self.directions().scan(self.start, |pos, way| {
            *pos = pos.toward(way);
            Some(*pos)
        });
        std::iter::once(self.start).chain(later)
    }

    pub(crate) fn directions(&self) -> impl DoubleEndedIterator<Item = Direction> {
        self.steps
            .iter()
            .map(|&step| Direction::ALL[usize::from(step & 7)])
    }

    /// The length when a diagonal counts √2.
    pub(crate) fn distance(&self) -> f64 {
        let diagonals = self.directions().filter(|way| way.is_diagonal()).count();
        (self.steps.len() - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2
    }
}
