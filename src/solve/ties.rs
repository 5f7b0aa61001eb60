//! All the equally short routes of a maze at once, and the coin sums among them.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::RangeInclusive;

use super::search::{DIAGONAL, STRAIGHT};
use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Maze, Rules};

/// The most cells for which routes and wrong answers are explained, at about 40 bytes a cell.
pub(crate) const MAX_EXPLAINED_CELLS: u64 = 2048 * 2048;

/// How many dead ends the search for a given sum may meet before it gives up.
const MAX_DEAD_ENDS: usize = 1 << 19;

/// How many all the searches for sums in one [`Ties`] may meet, so that a class's are bounded too.
const MAX_DEAD_ENDS_IN_ALL: usize = 4 * MAX_DEAD_ENDS;

/// What "short" means: what a move adds to the length of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lengths {
    straight: u64,
    diagonal: u64,
    coin: u64,
    /// A move that is never made.
    pub(crate) barred: Option<Direction>,
}

impl Lengths {
    pub(crate) const MOVES: Self = Self::weighing(1, 1, 0);
    pub(crate) const DISTANCE: Self = Self::weighing(STRAIGHT, DIAGONAL, 0);
    /// A coin outweighs any number of moves.
    pub(crate) const COINS_THEN_MOVES: Self = Self::weighing(1, 1, 1 << 32);

    pub(crate) const fn weighing(straight: u64, diagonal: u64, coin: u64) -> Self {
        Self {
            straight,
            diagonal,
            coin,
            barred: None,
        }
    }

    pub(crate) fn without(self, way: Direction) -> Self {
        Self {
            barred: Some(way),
            ..self
        }
    }

    fn of(self, way: Direction, coins: u32) -> u64 {
        let step = if way.is_diagonal() {
            self.diagonal
        } else {
            self.straight
        };
        step + self.coin * u64::from(coins)
    }
}

/// The shortest ways to one cell.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub(crate) length: u64,
    pub(crate) least: u32,
    pub(crate) most: u32,
}

pub(crate) struct Ties<'a> {
    maze: &'a Maze,
    rules: Rules,
    lengths: Lengths,
    reach: Grid<Reach>,
    /// The cells that can be reached, nearest first.
    pub(super) order: Vec<Pos>,
    dead_ends_left: Cell<usize>,
}

/// The search for a sum gave up, so a route with that sum may or may not exist.
#[derive(Debug, PartialEq)]
pub(crate) struct Undecided;

impl<'a> Ties<'a> {
    /// The routes from any of `roots`, by number of moves.
    pub(crate) fn by_moves(maze: &'a Maze, rules: Rules, roots: &[Pos]) -> Self {
        Self::new(maze, rules, roots, Lengths::MOVES)
    }

    /// Dijkstra's algorithm, keeping the range of coins over the ways that tie.
    pub(crate) fn new(maze: &'a Maze, rules: Rules, roots: &[Pos], lengths: Lengths) -> Self {
        let at = |length, coins| Reach {
            length,
            least: coins,
            most: coins,
        };
        let mut reach = Grid::filled(maze.width(), maze.height(), at(u64::MAX, 0));
        let mut order = Vec::new();
        let mut queue = BinaryHeap::new();
        for &root in roots {
            reach[root] = at(0, 0);
            queue.push(Reverse((0, root.y, root.x)));
        }
        while let Some(Reverse((length, y, x))) = queue.pop() {
            let from = Pos::new(x, y);
            let here = reach[from];
            if length > here.length {
                continue;
            }
            order.push(from);
            for (way, to) in maze.neighbours(from, rules) {
                if lengths.barred == Some(way) {
                    continue;
                }
                let length = length + lengths.of(way, maze.coins(to));
                let (there, coins) = (&mut reach[to], maze.coins(to));
                if length < there.length {
                    *there = at(length, here.least + coins);
                    queue.push(Reverse((length, to.y, to.x)));
                }
                if length == there.length {
                    there.least = there.least.min(here.least + coins);
                    there.most = there.most.max(here.most + coins);
                }
            }
        }
        Self {
            maze,
            rules,
            lengths,
            reach,
            order,
            dead_ends_left: Cell::new(MAX_DEAD_ENDS_IN_ALL),
        }
    }

    pub(crate) fn at(&self, pos: Pos) -> Option<Reach> {
        self.reach
            .get(pos)
            .copied()
            .filter(|it| it.length < u64::MAX)
    }

    /// The cells just before `pos` on its shortest ways.
    pub(crate) fn before(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let neighbours = self.maze.neighbours(pos, self.rules);
        neighbours.filter_map(move |(way, from)| {
            let length = self.at(from)?.length + self.lengths.of(way, self.maze.coins(pos));
            let is_allowed = self.lengths.barred != Some(way.opposite());
            (is_allowed && length == self.reach[pos].length).then_some(from)
        })
    }

    pub(crate) fn nearest_goals(&self) -> Vec<Pos> {
        let goals = self.maze.goals().iter().copied();
        let length = |goal| self.at(goal).map(|it| it.length);
        let nearest = goals.clone().filter_map(length).min();
        goals
            .filter(|&goal| nearest.is_some() && length(goal) == nearest)
            .collect()
    }

    /// The least and most coins on a shortest route, if there is a route.
    pub(crate) fn coins(&self) -> Option<RangeInclusive<u32>> {
        let goals = self.nearest_goals();
        let ends = goals.iter().map(|&goal| self.reach[goal]);
        Some(ends.clone().map(|it| it.least).min()?..=ends.map(|it| it.most).max()?)
    }

    /// A shortest route with exactly `sum` coins. It searches back from the goals, and enters a
    /// cell only if the coins still owed lie in that cell's range. A range can have gaps, so dead
    /// ends are remembered.
    pub(crate) fn route_with(&self, sum: u32) -> Result<Option<Vec<Pos>>, Undecided> {
        let mut dead_ends = BTreeSet::new();
        for goal in self.nearest_goals() {
            let mut trail = Vec::from_iter(self.may_have(goal, sum).then_some((goal, sum)));
            while let Some(&(pos, coins)) = trail.last() {
                if self.reach[pos].length == 0 {
                    return Ok(Some(trail.iter().rev().map(|&(pos, _)| pos).collect()));
                }
                let owed = coins - self.maze.coins(pos);
                let is_open =
                    |it: &Pos| self.may_have(*it, owed) && !dead_ends.contains(&(it.x, it.y, owed));
                if let Some(earlier) = self.before(pos).find(is_open) {
                    trail.push((earlier, owed));
                } else if dead_ends.len() < MAX_DEAD_ENDS && self.dead_ends_left.get() > 0 {
                    self.dead_ends_left.update(|left| left - 1);
                    dead_ends.insert((pos.x, pos.y, coins));
                    trail.pop();
                } else {
                    return Err(Undecided);
                }
            }
        }
        Ok(None)
    }

    fn may_have(&self, pos: Pos, coins: u32) -> bool {
        (self.reach[pos].least..=self.reach[pos].most).contains(&coins)
    }
}
