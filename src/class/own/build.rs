//! A maze like the course's, with corridors from a depth-first walk and the goal at the top left.
//! Three features are planted in it, each to catch mistakes that such a maze would let pass.

use super::search::{Found, search};
use crate::grid::{Direction, Grid, Pos};
use crate::maze::WALL;
use crate::random::Random;

pub(super) const GOAL: Pos = Pos::new(0, 0);

/// Where the way to the goal begins that every maze shares.
const APPROACH: Pos = Pos::new(6, 0);

pub(super) struct Draft {
    pub(super) cells: Grid<u8>,
    pub(super) start: Pos,
    pub(super) best: Found,
    /// Whether a longer route saves more coins than it adds moves.
    pub(super) has_bargain: bool,
}

/// `side` is odd, and at least 7.
pub(super) fn draft(side: u32, random: &mut Random) -> Draft {
    let (mut cells, depths) = carve(side, random);
    let start = plant_start(&mut cells, &depths, random);
    for cell in cells.values_mut().iter_mut().filter(|it| **it != WALL) {
        *cell = random.below(10) as u8;
    }
    // A program that drops the first or the last coin must lose something.
    for pos in [start, GOAL]
        .into_iter()
        .flat_map(|end| Direction::ALL.map(|way| end.toward(way)))
    {
        if cells.get(pos) == Some(&0) {
            cells[pos] = 1 + random.below(9) as u8;
        }
    }
    plant_ties(&mut cells, random);
    (cells[start], cells[GOAL]) = (0, 0);
    let solve = |cells: &Grid<u8>| {
        search(cells, start, |it| it == GOAL, |_, _| true)
            .expect("every room is joined to the goal")
    };
    let detour = solve(&cells).route;
    plant_shortcut(&mut cells, &detour, random);
    let best = solve(&cells);
    let cost = |route: &[Pos]| {
        route
            .iter()
            .map(|&it| 1 + u32::from(cells[it]))
            .sum::<u32>()
    };
    let has_bargain = cost(&detour) < cost(&best.route);
    Draft {
        cells,
        start,
        best,
        has_bargain,
    }
}

/// Rooms lie on even coordinates, with doors between them. Returns each room's depth as well.
fn carve(side: u32, random: &mut Random) -> (Grid<u8>, Grid<u32>) {
    let (mut cells, mut depths) = (Grid::filled(side, side, WALL), Grid::filled(side, side, 0));
    let approach = (0..=APPROACH.x).map(|x| (x, 0));
    for (x, y) in approach.chain([(2, 1), (2, 2), (4, 1), (4, 2)]) {
        cells[Pos::new(x, y)] = 0;
    }
    let mut trail = vec![APPROACH];
    while let Some(&room) = trail.last() {
        let (mut ways, mut count) = (Direction::STRAIGHT, 0);
        for way in Direction::STRAIGHT {
            if cells.get(room.toward(way).toward(way)) == Some(&WALL) {
                (ways[count], count) = (way, count + 1);
            }
        }
        let Some(way) = random.pick(&ways[..count]) else {
            trail.pop();
            continue;
        };
        let next = room.toward(way).toward(way);
        (cells[room.toward(way)], cells[next], depths[next]) = (0, 0, trail.len() as u32);
        trail.push(next);
    }
    (cells, depths)
}

/// A start far from the goal, whose best first move squeezes between two walls.
fn plant_start(cells: &mut Grid<u8>, depths: &Grid<u32>, random: &mut Random) -> Pos {
    let deepest = depths
        .positions()
        .max_by_key(|&it| depths[it])
        .unwrap_or(APPROACH);
    for _ in 0..200 {
        let [x, y] = [(); 2].map(|()| 2 * random.below(cells.width() / 2) + 1);
        let mut rooms = [
            (x - 1, y - 1),
            (x + 1, y - 1),
            (x - 1, y + 1),
            (x + 1, y + 1),
        ]
        .map(|(x, y)| Pos::new(x, y));
        rooms.sort_by_key(|&it| depths[it]);
        let [nearest, .., start] = rooms;
        let is_squeeze = cells[Pos::new(x, start.y)] == WALL && cells[Pos::new(start.x, y)] == WALL;
        if is_squeeze && 2 * depths[nearest] >= depths[deepest] {
            cells[Pos::new(x, y)] = 0;
            return start;
        }
    }
    deepest
}

/// Just before the goal the route passes two side doors, and going by one is as short as going
/// straight on. The cheaper way is straight at the first and aside at the second, so no fixed order
/// of directions finds both. A search that overrates diagonals goes straight at the second.
fn plant_ties(cells: &mut Grid<u8>, random: &mut Random) {
    for (cheap, dear) in [
        (Pos::new(4, 0), Pos::new(4, 1)),
        (Pos::new(2, 1), Pos::new(2, 0)),
    ] {
        cells[cheap] = 1 + random.below(4) as u8;
        cells[dear] = 5 + random.below(5) as u8;
    }
    // Cheaper still, for a program to which row -1 is the last row.
    let wrapped = Pos::new(2, cells.height() - 1);
    cells[wrapped] = 0;
}

/// Opens a door with many coins across a bend of `route`, and takes the coins out of the bend.
fn plant_shortcut(cells: &mut Grid<u8>, route: &[Pos], random: &mut Random) {
    let is_beside = |a: Pos, b: Pos| a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1;
    let is_shut_door = |it: &Pos| {
        let is_by_approach = it.x <= APPROACH.x && it.y <= 4;
        (it.x + it.y) % 2 == 1 && !is_by_approach
    };
    let mut sites = Vec::new();
    for from in 1..route.len().saturating_sub(APPROACH.x as usize + 5) {
        let around = Direction::ALL.map(|way| route[from].toward(way));
        for door in around
            .into_iter()
            .filter(|&it| cells.get(it) == Some(&WALL))
            .filter(is_shut_door)
        {
            let to = (from + 3..=from + 5).rfind(|&it| is_beside(route[it], door));
            sites.extend(
                to.filter(|_| !is_beside(route[from - 1], door))
                    .map(|to| (from, door, to)),
            );
        }
    }
    if let Some((from, door, to)) = random.pick(&sites) {
        cells[door] = 8 + random.below(2) as u8;
        for &pos in &route[from + 1..to] {
            cells[pos] = random.below(2) as u8;
        }
    }
}
