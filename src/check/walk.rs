//! Searches that are wrong on purpose, in the variants that students write.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use strum::VariantArray;

use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Maze, Rules};
use crate::solve::{Lengths, Ties};

/// Up to this many cells, every variant of a search is run.
const SMALL_CELLS: u32 = 64;
/// The steps after which the search for a route with a given sum gives up.
const MAX_STEPS: u32 = 20_000;
/// A search that queues cells again gives up at this many.
const MAX_NODES_A_CELL: usize = 16;
/// One move, in the units of an estimate.
const MOVE: i64 = 1 << 20;

/// An estimate of the moves left that is too large when a diagonal counts 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum Estimate {
    Manhattan,
    Euclidean,
    Octile,
    DoubleChebyshev,
}

impl Estimate {
    fn between(self, from: Pos, to: Pos) -> i64 {
        let (x, y) = (
            f64::from(from.x.abs_diff(to.x)),
            f64::from(from.y.abs_diff(to.y)),
        );
        let moves = match self {
            Self::Manhattan => x + y,
            Self::Euclidean => (x * x + y * y).sqrt(),
            Self::Octile => x.max(y) + (std::f64::consts::SQRT_2 - 1.0) * x.min(y),
            Self::DoubleChebyshev => 2.0 * x.max(y),
        };
        (moves * MOVE as f64) as i64
    }
}

/// When a search stops considering other ways to a cell.
#[derive(Clone, Copy, PartialEq)]
enum Closes {
    OnceQueued,
    OnceTaken,
    /// It queues a cell again for a better way.
    Never,
}

#[derive(Clone, Copy)]
struct Node {
    pos: Pos,
    moves: i64,
    coins: i64,
    parent: Option<usize>,
}

pub(super) fn is_small(maze: &Maze) -> bool {
    maze.width() * maze.height() <= SMALL_CELLS
}

/// The routes that A* finds with `estimate`, under the usual ways to break its ties.
pub(super) fn guided(
    maze: &Maze,
    rules: Rules,
    estimate: Estimate,
) -> impl Iterator<Item = Vec<Pos>> {
    let last_resorts: [fn(&Node) -> [i64; 3]; 5] = [
        |it| [it.moves, it.pos.y.into(), it.pos.x.into()],
        |it| [it.moves, it.pos.x.into(), it.pos.y.into()],
        |it| [0, it.pos.y.into(), it.pos.x.into()],
        |it| [0, it.pos.x.into(), it.pos.y.into()],
        |_| [0; 3],
    ];
    let mut routes = Vec::new();
    for last_resort in &last_resorts[..if is_small(maze) { 5 } else { 1 }] {
        for closes in [Closes::OnceTaken, Closes::Never, Closes::OnceQueued] {
            for coin in [1, 0] {
                let rank = |it: &Node, _| {
                    let left = maze
                        .goals()
                        .iter()
                        .map(|&goal| estimate.between(it.pos, goal));
                    let total = it.moves * MOVE + left.min().unwrap_or(0);
                    (total, coin * it.coins, last_resort(it))
                };
                routes.extend(search(maze, rules, &Direction::ALL, closes, rank));
            }
        }
    }
    routes.into_iter()
}

/// The first routes of depth-first searches, with the directions in their usual orders.
pub(super) fn deep(maze: &Maze, rules: Rules) -> impl Iterator<Item = Vec<Pos>> {
    type Order = fn((i32, i32)) -> (i32, i32, i32);
    let orders: [Order; 3] = [
        |(x, y)| (0, y, x),
        |(x, y)| (0, x, y),
        |(x, y)| (2 * x.abs() + 3 * x.abs() * y.abs() + y.abs(), y, x),
    ];
    let mut routes = Vec::new();
    for order in orders {
        let mut ways = Direction::ALL;
        ways.sort_by_key(|way| order(way.offset()));
        for closes in [Closes::OnceTaken, Closes::OnceQueued] {
            for _ in 0..2 {
                routes.extend(search(maze, rules, &ways, closes, |_, age| Reverse(age)));
                ways.reverse();
            }
        }
    }
    routes.into_iter()
}

/// Always goes on from the node of least `rank`, and from the oldest of equals.
fn search<Rank: Ord>(
    maze: &Maze,
    rules: Rules,
    ways: &[Direction],
    closes: Closes,
    rank: impl Fn(&Node, usize) -> Rank,
) -> Option<Vec<Pos>> {
    let root = Node {
        pos: maze.start()?,
        moves: 0,
        coins: 0,
        parent: None,
    };
    let mut known = Grid::filled(maze.width(), maze.height(), None);
    let mut queue = BinaryHeap::from([Reverse((rank(&root, 0), 0))]);
    let mut nodes = vec![root];
    while let Some(Reverse((_, index))) = queue.pop() {
        let here = nodes[index];
        if maze.is_goal(here.pos) {
            let back = std::iter::successors(Some(here), |it| Some(nodes[it.parent?]));
            let mut route: Vec<Pos> = back.map(|it| it.pos).collect();
            route.reverse();
            return Some(route);
        }
        if nodes.len() > MAX_NODES_A_CELL * known.values().len() {
            break;
        }
        let cost = (here.moves, here.coins);
        if *known[here.pos].get_or_insert(cost) != cost {
            continue;
        }
        if closes == Closes::OnceTaken {
            known[here.pos] = Some((-1, -1));
        }
        for pos in ways
            .iter()
            .filter_map(|&way| maze.step(here.pos, way, rules))
        {
            let (moves, coins) = (here.moves + 1, here.coins + i64::from(maze.coins(pos)));
            if known[pos].is_none_or(|it| closes == Closes::Never && (moves, coins) < it) {
                known[pos] = (closes != Closes::OnceTaken).then_some((moves, coins));
                let parent = Some(index);
                let node = Node {
                    pos,
                    moves,
                    coins,
                    parent,
                };
                queue.push(Reverse((rank(&node, nodes.len()), nodes.len())));
                nodes.push(node);
            }
        }
    }
    None
}

/// Whether a route that passes no cell twice has `sum` coins, or that cannot be told in time.
pub(super) fn some_route_has(maze: &Maze, rules: Rules, sum: u32) -> bool {
    let Some(start) = maze.start() else {
        return false;
    };
    let mut on_route = Grid::filled(maze.width(), maze.height(), false);
    let mut route = vec![(start, 0, maze.neighbours(start, rules))];
    on_route[start] = true;
    for _ in 0..MAX_STEPS {
        let Some((pos, coins, ahead)) = route.last_mut() else {
            return false;
        };
        if maze.is_goal(*pos) && *coins == sum {
            return true;
        }
        let next = ahead.find(|&(_, it)| !on_route[it] && *coins + maze.coins(it) <= sum);
        if let Some((_, next)) = next.filter(|_| !maze.is_goal(*pos)) {
            let coins = *coins + maze.coins(next);
            on_route[next] = true;
            route.push((next, coins, maze.neighbours(next, rules)));
        } else {
            on_route[*pos] = false;
            route.pop();
        }
    }
    true
}

/// The coins on all the cells that a breadth-first search has met when it ends.
pub(super) fn visited_sums(maze: &Maze, rules: Rules) -> impl Iterator<Item = u32> {
    let ties = Ties::by_moves(maze, rules, maze.start().as_slice());
    let mut sums = BTreeSet::new();
    if let Some(goal) = ties.nearest_goals().first().and_then(|&it| ties.at(it)) {
        let cells = || {
            maze.blocks()
                .positions()
                .filter_map(|it| Some((ties.at(it)?.length, maze.coins(it))))
        };
        // It ends partway through a layer, which depends on where it adds and where it stops.
        for layer in goal.length.saturating_sub(1)..=goal.length + 1 {
            let inner = cells().filter(|it| it.0 < layer).map(|it| it.1).sum();
            let mut partial = BTreeSet::from([inner]);
            for (_, coins) in cells().filter(|it| it.0 == layer) {
                partial.extend(Vec::from_iter(partial.iter().map(|sum| sum + coins)));
            }
            let is_whole = |&sum: &u32| layer >= goal.length || sum >= goal.least;
            sums.extend(partial.into_iter().filter(is_whole));
        }
        sums.insert(cells().map(|it| it.1).sum());
    }
    sums.into_iter()
}

/// Whether `sum` lies between the coins of the cheapest route and all that can be reached.
pub(super) fn some_visit_has(maze: &Maze, rules: Rules, sum: u32) -> bool {
    let ties = Ties::new(
        maze,
        rules,
        maze.start().as_slice(),
        Lengths::COINS_THEN_MOVES,
    );
    let reached = maze
        .blocks()
        .positions()
        .filter(|&it| ties.at(it).is_some());
    let all = reached.map(|it| maze.coins(it)).sum();
    ties.coins()
        .is_some_and(|it| (*it.start()..=all).contains(&sum))
}
