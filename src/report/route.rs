//! A solved maze in words: its sum and its coordinates.

use std::io::{self, Write};

use crate::maze::{Maze, Rules};
use crate::solve::{Method, Route, Search};

/// The name of maze `index` of the `count` in a file.
pub(crate) fn numbered_name(file: &str, index: usize, count: usize) -> String {
    match count {
        1 => file.to_owned(),
        _ => format!("{file}, maze {}", index + 1),
    }
}

/// The coins of each cell between the ends: the terms of the sum.
pub(crate) fn terms(maze: &Maze, route: &Route) -> impl Iterator<Item = u32> {
    let between = route.moves().saturating_sub(1) as usize;
    let cells = route.positions().skip(1).take(between);
    cells.map(|pos| maze.coins(pos))
}

/// Writes one maze's result in full, however long the route. A maze without coins has no sum.
pub(crate) fn write_result(
    out: &mut impl Write,
    name: &str,
    maze: &Maze,
    rules: Rules,
    route: Option<&Route>,
) -> io::Result<()> {
    writeln!(
        out,
        "{name} ({} x {}; {rules})",
        maze.width(),
        maze.height()
    )?;
    let Some(route) = route else {
        return writeln!(
            out,
            "No route: the goal cannot be reached from the start.\n"
        );
    };
    if maze.has_coins() {
        writeln!(out, "Coins: {}\nMoves: {}", route.coins(), route.moves())?;
        let mut terms = terms(maze, route);
        write!(out, "Sum: {}", terms.next().unwrap_or(0))?;
        terms.try_for_each(|coins| out.write_all(&[b'+', b'0' + coins as u8]))?;
        writeln!(out, " = {}", route.coins())?;
    } else {
        writeln!(out, "Moves: {}", route.moves())?;
    }
    write!(out, "Route (x,y from 0):")?;
    route
        .positions()
        .try_for_each(|pos| write!(out, " {pos}"))?;
    writeln!(out, "\n")
}

/// Writes the algorithm's name and its complexity.
pub(crate) fn write_method(out: &mut impl Write, search: Search) -> io::Result<()> {
    let Method {
        name,
        idea,
        time,
        space,
    } = search.method();
    writeln!(out, "Algorithm: {name}. {idea}")?;
    writeln!(out, "Complexity for n cells: time {time}, space {space}")
}
