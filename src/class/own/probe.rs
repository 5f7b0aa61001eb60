//! Tries on a draft the mistakes that its planted features do not settle by themselves.

use super::build::{Draft, GOAL};
use super::search::search;
use crate::grid::{Direction, Grid, Pos};
use crate::maze::WALL;

const PROBES: [fn(&Draft) -> bool; 6] = [
    |draft| draft.has_bargain,
    needs_far_edges,
    tells_coins_from_moves,
    needs_every_corner,
    needs_every_direction,
    tells_wrapping,
];

pub(super) const ALL_PASSED: usize = PROBES.len();

/// How many probes pass before one fails.
pub(super) fn passed(draft: &Draft) -> usize {
    PROBES.iter().take_while(|probe| probe(draft)).count()
}

/// Whether the sum changes if only some moves are allowed.
fn differs(draft: &Draft, allows: impl Fn(Pos, Direction) -> bool) -> bool {
    // It stays the best route if it is still allowed.
    let mut steps = draft.best.route.windows(2);
    let is_barred =
        steps.any(|it| Direction::between(it[0], it[1]).is_some_and(|way| !allows(it[0], way)));
    is_barred
        && search(&draft.cells, draft.start, |it| it == GOAL, allows)
            .is_none_or(|it| it.coins != draft.best.coins)
}

/// The goal is on the other two.
fn needs_far_edges(draft: &Draft) -> bool {
    let last = draft.cells.width() - 1;
    differs(draft, |from, way| from.toward(way).x < last)
        && differs(draft, |from, way| from.toward(way).y < last)
        && differs(draft, |from, way| {
            from.toward(way).x.max(from.toward(way).y) < last
        })
}

fn tells_coins_from_moves(draft: &Draft) -> bool {
    draft.best.coins as usize > draft.best.route.len()
}

fn needs_every_corner(draft: &Draft) -> bool {
    let walls_beside = |from: Pos, way: Direction| {
        let to = from.toward(way);
        let sides = [Pos::new(to.x, from.y), Pos::new(from.x, to.y)];
        sides
            .into_iter()
            .filter(|&it| draft.cells.get(it).is_none_or(|&it| it == WALL))
            .count()
    };
    differs(draft, |from, way| walls_beside(from, way) < 2)
        && differs(draft, |from, way| walls_beside(from, way) == 0)
        && differs(draft, |_, way| !way.is_diagonal())
}

fn needs_every_direction(draft: &Draft) -> bool {
    Direction::ALL
        .into_iter()
        .all(|missing| differs(draft, |_, way| way != missing))
}

/// With negative indices, Python sees the maze again above and to the left of itself.
fn tells_wrapping(draft: &Draft) -> bool {
    let side = draft.cells.width();
    let within = |pos: Pos| Pos::new(pos.x % side, pos.y % side);
    let mut tiled = Grid::filled(2 * side, 2 * side, WALL);
    tiled
        .positions()
        .for_each(|pos| tiled[pos] = draft.cells[within(pos)]);
    let start = Pos::new(draft.start.x + side, draft.start.y + side);
    search(&tiled, start, |it| within(it) == GOAL, |_, _| true)
        .is_none_or(|it| it.coins != draft.best.coins)
}
