//! A solved maze in words: its answer, its sum and its coordinates.

use std::fmt;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::maze::{Maze, Rules};
use crate::solve::{Method, Route, Search};

/// A maze's place in the answer row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Coins(u32),
    NoRoute,
    Error,
}

impl Answer {
    pub(crate) fn of(route: Option<&Route>) -> Self {
        route.map_or(Self::NoRoute, |route| Self::Coins(route.coins()))
    }

    /// The row that a student hands in, such as `99,1076,1763`.
    pub(crate) fn row(answers: impl IntoIterator<Item = Self>) -> String {
        let words: Vec<String> = answers.into_iter().map(|it| it.to_string()).collect();
        words.join(",")
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Coins(coins) => coins.fmt(f),
            Self::NoRoute => f.write_str("no-route"),
            Self::Error => f.write_str("error"),
        }
    }
}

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

/// Writes one maze's result in full, however long the route.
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
    writeln!(out, "Coins: {}\nMoves: {}", route.coins(), route.moves())?;
    let mut terms = terms(maze, route);
    write!(out, "Sum: {}", terms.next().unwrap_or(0))?;
    terms.try_for_each(|coins| out.write_all(&[b'+', b'0' + coins as u8]))?;
    write!(out, " = {}\nRoute (x,y from 0):", route.coins())?;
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
