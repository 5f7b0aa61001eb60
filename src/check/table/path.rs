//! A robot's path from text: cell numbers from 0 or 1, positions, or the actions that it takes.

use super::read::action_named;
use crate::grid::Pos;
use crate::learn::{Model, Slip, Terrain, World};

/// No path that a person reads is longer.
const MAX_LINE_BYTES: usize = 20_000;

/// The last path that `text` calls one, or else the last that leads to a goal.
pub(crate) fn read_path(text: &str, world: &World) -> Option<Vec<usize>> {
    let lines: Vec<&str> = text.lines().filter(|it| !it.trim().is_empty()).collect();
    let is_title = |line: &str| {
        let line = line.to_lowercase();
        line.contains("path") || line.contains("route")
    };
    let model = Model::new(world);
    let in_text = |text: &str| path_in(text, world, &model);
    let titled = (0..lines.len())
        .rev()
        .filter(|&at| is_title(lines[at]))
        .find_map(|at| in_text(lines[at]).or_else(|| in_text(lines.get(at + 1)?)));
    let is_joined = |cells: &Vec<usize>| {
        cells
            .windows(2)
            .all(|it| distance(world, it[0], it[1]) <= 1)
    };
    let arrives = |cells: &Vec<usize>| world.tiles[cells[cells.len() - 1]].terrain == Terrain::Goal;
    let untitled = || lines.iter().rev().filter_map(|it| in_text(it));
    // Only a text with nothing else in it can be a path that goes astray.
    let is_bare = lines.len() == 1 || !text.contains(char::is_alphabetic);
    titled
        .or_else(|| untitled().filter(arrives).find(is_joined))
        .or_else(|| {
            in_text(&text.replace('\n', " ")).filter(|it| is_bare && (arrives(it) || is_joined(it)))
        })
}

/// The moves between two cells of an open grid.
pub(super) fn distance(world: &World, from: usize, to: usize) -> u32 {
    let (from, to) = (world.pos(from), world.pos(to));
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
}

fn path_in(line: &str, world: &World, model: &Model) -> Option<Vec<usize>> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    // A title or a remark may have numbers of its own.
    let parts = line.split([':', '=', '|']).flat_map(|it| it.split(" in "));
    let paths = parts.filter_map(|part| cells_in(part, world, model));
    paths
        .filter(|it| it.len() >= 3 && it[0] == world.start && it.iter().any(|&cell| cell != it[0]))
        .max_by_key(Vec::len)
}

fn cells_in(text: &str, world: &World, model: &Model) -> Option<Vec<usize>> {
    let text = text.replace("np.int64(", " ").replace("np.int32(", " ");
    // What follows the list, as in "[1, 2, 3] (2 moves)", is no part of it.
    let text = text.rsplit_once(']').map_or(text.as_str(), |it| it.0);
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '.');
    let words: Vec<&str> = words
        .map(|it| it.trim_matches('.'))
        .filter(|it| !it.is_empty())
        .collect();
    let is_count = |at: usize| {
        words
            .get(at + 1)
            .is_some_and(|it| ["moves", "steps"].contains(it))
    };
    let numbers = (0..words.len()).filter(|&at| !is_count(at));
    let numbers = numbers.map(|at| words[at].trim_start_matches(['S', 's']));
    let numbers = numbers.filter(|it| it.starts_with(|it: char| it.is_ascii_digit()));
    let numbers: Vec<u32> = numbers.map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let Some(&first) = numbers.first() else {
        let mut cells = vec![world.start];
        for action in words.into_iter().filter_map(action_named) {
            cells.push(model.outcome(*cells.last()?, action, Slip::None).next());
        }
        return Some(cells);
    };
    let pairs = text.matches(['(', '[']).count() * 2 >= numbers.len() && numbers.get(1).is_some();
    if pairs && let Some(cells) = positions(&numbers, world) {
        return Some(cells);
    }
    let base = (first as usize)
        .checked_sub(world.start)
        .filter(|&it| it <= 1)?;
    let cell = |&number: &u32| {
        (number as usize)
            .checked_sub(base)
            .filter(|&it| it < world.tiles.len())
    };
    numbers.iter().map(cell).collect()
}

/// As (row, column) unless only (x, y) ends at a goal, and counted from 0 or 1.
fn positions(numbers: &[u32], world: &World) -> Option<Vec<usize>> {
    let (pairs, []) = numbers.as_chunks::<2>() else {
        return None;
    };
    let read = |(x, base): (usize, u32)| {
        let pos = |it: &[u32; 2]| {
            Some(Pos::new(
                it[x].checked_sub(base)?,
                it[1 - x].checked_sub(base)?,
            ))
        };
        let cells: Vec<usize> = pairs
            .iter()
            .map(|it| world.cell(pos(it)?))
            .collect::<Option<_>>()?;
        (cells[0] == world.start).then_some(cells)
    };
    let readings = [(1, 0), (0, 0), (1, 1), (0, 1)]
        .into_iter()
        .filter_map(read);
    readings.min_by_key(|it| world.tiles[it[it.len() - 1]].terrain != Terrain::Goal)
}
