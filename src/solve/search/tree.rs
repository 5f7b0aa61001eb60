//! The cells that a search has reached, each with the best way known to it.

use super::objective::{Cost, Tally};
use super::task::Task;
use super::trace::{Reached, Side, Visit};
use crate::grid::{Direction, Grid, Pos};
use crate::solve::Route;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unseen,
    Frontier,
    Visited,
}

#[derive(Clone, Copy, Default)]
struct Node {
    tally: Tally,
    /// The index of the cell before it, or its own for a root.
    parent: u32,
}

pub(super) struct Tree<'a> {
    task: &'a Task<'a>,
    side: Side,
    states: Grid<State>,
    nodes: Grid<Node>,
}

impl<'a> Tree<'a> {
    pub(super) fn from_start(task: &'a Task) -> Self {
        Self::new(task, Side::Start, &[task.start])
    }

    pub(super) fn from_goals(task: &'a Task) -> Self {
        Self::new(task, Side::Goal, task.maze.goals())
    }

    fn new(task: &'a Task, side: Side, roots: &[Pos]) -> Self {
        let (width, height) = (task.maze.width(), task.maze.height());
        let mut tree = Self {
            task,
            side,
            states: Grid::filled(width, height, State::Unseen),
            nodes: Grid::filled(width, height, Node::default()),
        };
        for &root in roots {
            tree.link(root, root, Tally::default());
        }
        tree
    }

    pub(super) fn is_reached(&self, pos: Pos) -> bool {
        self.states[pos] != State::Unseen
    }

    pub(super) fn is_visited(&self, pos: Pos) -> bool {
        self.states[pos] == State::Visited
    }

    pub(super) fn tally(&self, pos: Pos) -> Tally {
        self.nodes[pos].tally
    }

    /// The cost of the way to `pos`, and of a length still `ahead`.
    pub(super) fn cost(&self, pos: Pos, ahead: u64) -> Cost {
        self.task.objective.rank(self.tally(pos), ahead)
    }

    pub(super) fn parent(&self, pos: Pos) -> Option<Pos> {
        Some(self.nodes.pos_of(self.nodes[pos].parent as usize)).filter(|&parent| parent != pos)
    }

    /// Takes `pos` off the frontier. The way to it is final from now on.
    pub(super) fn visit(&mut self, pos: Pos) {
        self.states[pos] = State::Visited;
        self.task.trace.borrow_mut().visit(|| Visit {
            side: self.side,
            pos,
            parent: self.parent(pos),
            tally: self.tally(pos),
            ahead: self.task.estimator.ahead(pos),
            added: 0,
            changed: 0,
        });
    }

    /// The tally on making one more move from `from`.
    pub(super) fn extended(&self, from: Pos, way: Direction) -> Tally {
        let coins = self.task.maze.coins(from.toward(way));
        self.tally(from).after(1, way, coins)
    }

    /// Makes `from` the parent of `to`, unless `to` is visited or has a way that is as good.
    /// Returns whether it did.
    pub(super) fn relax(&mut self, from: Pos, to: Pos, tally: Tally) -> bool {
        let better = match self.states[to] {
            State::Unseen => true,
            State::Frontier => self.task.objective.rank(tally, 0) < self.cost(to, 0),
            State::Visited => false,
        };
        if better {
            self.link(from, to, tally);
        }
        better
    }

    /// Makes `from` the parent of `to`, which is then on the frontier.
    pub(super) fn link(&mut self, from: Pos, to: Pos, tally: Tally) {
        let is_new = !self.is_reached(to);
        self.task.trace.borrow_mut().reach(is_new, || Reached {
            side: self.side,
            pos: to,
            tally,
            ahead: self.task.estimator.ahead(to),
        });
        self.states[to] = State::Frontier;
        let parent = self.nodes.index_of(from) as u32;
        self.nodes[to] = Node { tally, parent };
    }

    /// The moves from `pos` back to its root.
    pub(super) fn ways_back(&self, mut pos: Pos) -> Vec<Direction> {
        let mut ways = Vec::new();
        while let Some(parent) = self.parent(pos) {
            ways.extend(line(pos, parent));
            pos = parent;
        }
        ways
    }

    /// The moves from the root to `pos`.
    pub(super) fn ways_to(&self, pos: Pos) -> impl Iterator<Item = Direction> + use<> {
        let back = self.ways_back(pos);
        back.into_iter().rev().map(Direction::opposite)
    }

    pub(super) fn route_to(&self, goal: Pos) -> Route {
        Route::walk(self.task.maze, self.task.start, self.ways_to(goal))
    }
}

/// The moves between two cells on one row, column or diagonal.
pub(super) fn line(from: Pos, to: Pos) -> impl Iterator<Item = Direction> {
    let offset = (to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32);
    let moves = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let way = Direction::with_offset(offset);
    (0..moves).filter_map(move |_| way)
}
