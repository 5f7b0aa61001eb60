//! The line above a saved maze, which says what its rows cannot:
//! `Read as: coin; 7 rows; 4 directions`.

use std::fmt;

use super::formats::Format;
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
