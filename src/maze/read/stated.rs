//! The line above a saved maze, which says what its rows cannot:
//! `Read as: coin; 7 rows; 4 directions`.

use std::fmt;

use super::formats::Format;
use super::lines::line::Line;
use super::reading::Reading;
use crate::grid::Pos;
use crate::maze::rules::{Corners, Moves, Rules};
use crate::words::{Choice, counted};

const OPENING: &str = "Read as: ";
const START_IS_GOAL: &str = "; the start is a goal";

#[derive(Clone, Copy)]
pub(crate) struct Stated {
    pub(crate) format: Format,
    /// Tells where the maze ends, unless it has been edited since.
    pub(crate) rows: usize,
    pub(crate) rules: Rules,
    pub(crate) is_start_a_goal: bool,
}

impl Stated {
    pub(super) fn parse(line: &str) -> Option<Self> {
        let line = line.trim_ascii().strip_prefix(OPENING)?;
        let short = line.strip_suffix(START_IS_GOAL);
        let (format, rest) = short.unwrap_or(line).split_once("; ")?;
        let (rows, rules) = rest.split_once("; ")?;
        let mut all = Moves::ALL
            .iter()
            .flat_map(|&moves| Corners::ALL.iter().map(move |&it| Rules::new(moves, it)));
        Some(Self {
            format: Format::named(format)?,
            rows: rows.split(' ').next()?.replace(',', "").parse().ok()?,
            rules: all.find(|it| it.to_string() == rules)?,
            is_start_a_goal: short.is_some(),
        })
    }

    /// How many of `lines` are the rows, if they are still as they were saved.
    pub(super) fn rows_in(self, lines: &[Line]) -> Option<usize> {
        let (rows, below) = lines.split_at_checked(self.rows)?;
        let is_row = |line: &Line| line.gap == 0 && line.cells == lines[0].cells;
        let is_apart = below.first().is_none_or(|it| it.gap > 0);
        (!rows.is_empty() && rows.iter().all(is_row) && is_apart).then_some(self.rows)
    }

    pub(super) fn apply(self, reading: &mut Reading) {
        (reading.rules, reading.is_saved) = (self.rules, true);
        let maze = &mut reading.maze;
        if let Some(start) = maze.start.filter(|_| self.is_start_a_goal) {
            let is_earlier = |it: &Pos| (it.y, it.x) < (start.y, start.x);
            maze.goals
                .insert(maze.goals.partition_point(is_earlier), start);
            maze.goals.dedup();
        }
        let note = format!("The line above the rows sets the rules: {}.", self.rules);
        reading.notes.push(note);
    }
}

impl fmt::Display for Stated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ends = if self.is_start_a_goal {
            START_IS_GOAL
        } else {
            ""
        };
        write!(
            f,
            "{OPENING}{}; {}; {}{ends}",
            self.format.name(),
            counted(self.rows, "row"),
            self.rules
        )
    }
}
