//! Coloured marks as the ends of a maze.

use super::cells::{Cells, GREEN, HUES, RED, is_wall};
use super::patches::patches;
use crate::grid::{Direction, Grid, Pos};

#[derive(Default)]
pub(super) struct Marks {
    pub(super) start: Option<Pos>,
    pub(super) goal: Option<Pos>,
    /// The cells that a mark spills over, where it may hide a wall.
    pub(super) hidden: Vec<Pos>,
    pub(super) notes: Vec<String>,
}

pub(super) fn marks(cells: &Cells) -> Marks {
    let mut found = Marks::default();
    let (mut ends, mut has_others) = (Vec::new(), false);
    // In a maze of rooms only the rooms have hues, so those on both sides of a gap are made to touch.
    let hues = bridged(cells);
    for hue in (RED..=HUES).filter(|hue| hues.values().contains(hue)) {
        let mut spots = Vec::new();
        let is_hue = |it| it == hue;
        patches(&hues, is_hue, |patch| {
            let is_small = patch.bounds.iter().all(|it| it.len() <= 3);
            match is_small && spots.len() <= 2 && !(cells.has_rooms && patch.area > 1) {
                true => spots.push(patch),
                false => has_others = true,
            }
        });
        if spots.len() > 2 {
            continue;
        }
        for spot in spots {
            let [xs, ys] = spot.bounds;
            let middle = Pos::new(xs.start.midpoint(xs.end - 1), ys.start.midpoint(ys.end - 1));
            let all = ys.flat_map(|y| xs.clone().map(move |x| Pos::new(x, y)));
            let all: Vec<Pos> = all.filter(|&it| hues[it] == hue).collect();
            let end = if hues[middle] == hue { middle } else { all[0] };
            found.hidden.extend(all.iter().filter(|_| all.len() > 1));
            found.hidden.extend(hidden_gaps(cells, end));
            ends.push((end, hue));
        }
    }
    ends.sort_by_key(|&(pos, hue)| (hue != GREEN, hue == RED, pos.y, pos.x));
    let note = match ends[..] {
        [] => None,
        [(goal, _)] => {
            found.goal = Some(goal);
            Some("The one coloured mark was taken as the goal.")
        }
        [(start, start_hue), (goal, goal_hue)] => {
            (found.start, found.goal) = (Some(start), Some(goal));
            Some(match (start_hue, goal_hue) {
                (GREEN, goal) if goal != GREEN => {
                    "The green mark is the start, and the other the goal."
                }
                (start, RED) if start != RED => {
                    "The red mark is the goal, and the other the start."
                }
                _ => "The first coloured mark is the start, and the second the goal.",
            })
        }
        _ => Some("There are more than two coloured marks, so none was taken as an end."),
    };
    let others = has_others.then_some("Coloured lines and areas were read as floor.");
    found.notes = note.into_iter().chain(others).map(str::to_owned).collect();
    found
}

fn bridged(cells: &Cells) -> Grid<u8> {
    let mut hues = cells.hues.clone();
    for pos in hues.positions().filter(|&it| !cells.is_room(it)) {
        if cells.has_rooms {
            let (dx, dy) = (1 - pos.x % 2, 1 - pos.y % 2);
            let sides = [
                Pos::new(pos.x.wrapping_sub(dx), pos.y.wrapping_sub(dy)),
                Pos::new(pos.x + dx, pos.y + dy),
            ];
            let [one, other] = sides.map(|it| cells.hues.get(it).copied().unwrap_or(0));
            hues[pos] = if one == other { one } else { 0 };
        }
        if is_wall(cells.walls[pos]) {
            hues[pos] = 0;
        }
    }
    hues
}

/// The inner gaps beside `room` that only colour shows in.
fn hidden_gaps(cells: &Cells, room: Pos) -> impl Iterator<Item = Pos> {
    let ways = Direction::STRAIGHT.into_iter();
    let inner = ways.filter(move |&way| {
        cells.has_rooms && cells.hues.get(room.toward(way).toward(way)) == Some(&0)
    });
    let gaps = inner.map(move |way| room.toward(way));
    gaps.filter(|&gap| cells.hues[gap] != 0 && !is_wall(cells.walls[gap]))
}
