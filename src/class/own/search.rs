//! The plain search that building a maze depends on, down to which of equal routes it keeps.

use crate::grid::{Direction, Grid, Pos};
use crate::maze::WALL;

pub(super) struct Found {
    /// From the start to the goal.
    pub(super) route: Vec<Pos>,
    pub(super) coins: u32,
}

#[derive(Clone, Copy)]
struct Reach {
    moves: u32,
    coins: u32,
    by: Direction,
}

/// The fewest moves and then the fewest coins, by those moves between passages that `allows`.
pub(super) fn search(
    cells: &Grid<u8>,
    start: Pos,
    is_goal: impl Fn(Pos) -> bool,
    allows: impl Fn(Pos, Direction) -> bool,
) -> Option<Found> {
    let unreached = Reach {
        moves: u32::MAX,
        coins: 0,
        by: Direction::Left,
    };
    let mut reach = Grid::filled(cells.width(), cells.height(), unreached);
    reach[start].moves = 0;
    let (mut queue, mut done) = (vec![start], 0);
    let goal = loop {
        let from = *queue.get(done)?;
        if is_goal(from) {
            break from;
        }
        let before = reach[from];
        for by in Direction::ALL {
            let to = from.toward(by);
            let Some(&coins) = cells.get(to).filter(|&&it| it != WALL && allows(from, by)) else {
                continue;
            };
            let (moves, coins) = (before.moves + 1, before.coins + u32::from(coins));
            if reach[to].moves == u32::MAX {
                queue.push(to);
            }
            if (moves, coins) < (reach[to].moves, reach[to].coins) {
                reach[to] = Reach { moves, coins, by };
            }
        }
        done += 1;
    };
    let back = |&pos: &Pos| (pos != start).then(|| pos.toward(reach[pos].by.opposite()));
    let mut route: Vec<Pos> = std::iter::successors(Some(goal), back).collect();
    route.reverse();
    let coins = reach[goal].coins;
    Some(Found { route, coins })
}
