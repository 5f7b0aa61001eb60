//! Finds the route that a program printed, among whatever else it printed.

use super::numbers::Printed;
use super::sketch::Sketch;
use crate::grid::{Direction, Pos};

/// Empty if there is none.
pub(super) fn own_route(output: &str, sketch: &Sketch) -> Vec<Pos> {
    let listed = from_positions(&Printed::of_text(output), sketch);
    listed
        .or_else(|| from_picture(output, sketch))
        .unwrap_or_default()
}

/// The last stretch of pairs that leads from end to end, as x,y or row,column, from 0 or 1.
fn from_positions(printed: &Printed, sketch: &Sketch) -> Option<Vec<Pos>> {
    let mut pairs = Vec::new();
    let mut numbers = printed.numbers.iter().peekable();
    while let Some(first) = numbers.next() {
        let is_second = |it: &&_| {
            let gap = printed.gap_before(it);
            gap.trim() == "," || gap.starts_with("), np.")
        };
        pairs.extend(
            numbers
                .next_if(is_second)
                .and_then(|it| first.value.zip(it.value)),
        );
    }
    let (width, height) = (i64::from(sketch.width()), i64::from(sketch.height()));
    let readings = [(true, 0), (false, 0), (true, 1), (false, 1)];
    readings.into_iter().find_map(|(row_first, base)| {
        let position = |&(a, b): &(i64, i64)| {
            let (x, y) = if row_first { (b, a) } else { (a, b) };
            let within = |at: i64, side: i64| {
                (-side..side)
                    .contains(&at)
                    .then(|| at.rem_euclid(side) as u32)
            };
            Some(Pos::new(
                within(x.checked_sub(base)?, width)?,
                within(y.checked_sub(base)?, height)?,
            ))
        };
        let positions = Vec::from_iter(pairs.iter().map(position));
        let stretches = positions.split(Option::is_none).rev();
        stretches
            .map(|it| Vec::from_iter(it.iter().flatten().copied()))
            .find_map(|it| end_to_end(&it, sketch))
    })
}

fn end_to_end(positions: &[Pos], sketch: &Sketch) -> Option<Vec<Pos>> {
    let ends =
        Vec::from_iter((0..positions.len()).filter(|&at| b"SG".contains(&sketch.0[positions[at]])));
    let is_near = |a: u32, b: u32, side: u32| a.abs_diff(b) <= 1 || a.abs_diff(b) == side - 1;
    let is_step = |it: &[Pos]| {
        is_near(it[0].x, it[1].x, sketch.width()) && is_near(it[0].y, it[1].y, sketch.height())
    };
    let routes = ends.windows(2).map(|it| &positions[it[0]..=it[1]]);
    let routes = routes.filter(|it| it.first() != it.last() && it.windows(2).all(is_step));
    // "From (0, 0) to (1, 1)" looks like a route too, but never a longer one.
    let mut route = routes.max_by_key(|it| it.len())?.to_vec();
    if sketch.0[route[0]] == b'G' {
        route.reverse();
    }
    Some(route)
}

/// From the maze printed again with a mark on each cell of the route.
fn from_picture(output: &str, sketch: &Sketch) -> Option<Vec<Pos>> {
    let lines = Vec::from_iter(
        output
            .lines()
            .map(|it| Vec::from_iter(it.chars().filter(|it| *it != ' '))),
    );
    let maze = sketch.maze();
    lines
        .windows(sketch.height() as usize)
        .rev()
        .find_map(|rows| {
            rows.iter()
                .all(|it| it.len() == sketch.width() as usize)
                .then_some(())?;
            let shown = |it: Pos| rows[it.y as usize][it.x as usize];
            let is_marked =
                |it: &Pos| sketch.0[*it].is_ascii_digit() && !shown(*it).is_ascii_digit();
            let mut marked = Vec::from_iter(sketch.0.positions().filter(is_marked));
            marked
                .iter()
                .all(|&it| "*+@o•.".contains(shown(it)))
                .then_some(())?;
            marked.first()?;
            let mut route = vec![maze.start()?];
            while !marked.is_empty() {
                let here = route[route.len() - 1];
                // Straight steps come first, so a corner is not cut by mistake.
                let next = Direction::ALL
                    .iter()
                    .find_map(|&way| marked.iter().position(|&it| it == here.toward(way)))?;
                route.push(marked.remove(next));
            }
            let goal = *maze.goals().first()?;
            Direction::between(route[route.len() - 1], goal)?;
            route.push(goal);
            Some(route)
        })
}
