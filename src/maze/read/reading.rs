//! A maze that was read, and the last steps that every format shares.

use std::borrow::Cow;

use super::error::ReadError;
use super::formats::Format;
use super::infer::{ends, walls};
use super::legend::{Legend, Role, SWAP_ADVICE, Workings};
use crate::grid::{Grid, Pos};
use crate::maze::model::{Layout, Maze, WALL};
use crate::maze::rules::Rules;
use crate::words::grouped;

/// A line of this many cells with a wall in it is a 4 x 4 maze or more that lost its shape.
const MIN_FLATTENED: usize = 16;

/// A maze found in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The maze. It may lack a start or a goal.
    pub maze: Maze,
    /// The format that it was read as.
    pub format: Format,
    /// A sentence for each repair or assumption.
    pub notes: Vec<String>,
    /// Those that the file states, or else the format's.
    pub(crate) rules: Rules,
    /// A line above it states how it was saved, so an end that it lacks is not to be guessed.
    pub(super) is_saved: bool,
    /// `None` for a tidy coin maze, which would be slowed by counting its symbols.
    pub(super) workings: Option<Workings>,
}

impl Reading {
    /// A maze that needed no repair.
    pub(crate) fn new(maze: Maze, format: Format) -> Self {
        Self {
            maze,
            format,
            notes: Vec::new(),
            rules: format.rules(),
            is_saved: false,
            workings: None,
        }
    }

    pub(crate) fn workings(&self) -> Cow<'_, Workings> {
        if let Some(workings) = &self.workings {
            return Cow::Borrowed(workings);
        }
        let (starts, goals) = (
            u32::from(self.maze.start().is_some()),
            self.maze.goals().len() as u32,
        );
        let mut counts = [0_u32; WALL as usize + 1];
        self.maze
            .blocks()
            .values()
            .iter()
            .for_each(|&it| counts[usize::from(it)] += 1);
        counts[0] = counts[0].saturating_sub(starts + goals);
        let mut legend = Legend::default();
        ('0'..='9')
            .zip(counts)
            .for_each(|(digit, count)| legend.count(digit, Some(Role::Floor), count));
        legend.count('X', Some(Role::Wall), counts[usize::from(WALL)]);
        legend.count('S', Some(Role::Start), starts);
        legend.count('G', Some(Role::Goal), goals);
        Cow::Owned(Workings {
            legend,
            rows: vec![1..=self.maze.height()],
            is_signed: false,
        })
    }

    /// What to add to an error that the swap of wall and floor may mend.
    pub(crate) fn swap_advice(&self) -> Option<&'static str> {
        self.workings
            .as_ref()
            .filter(|it| it.legend.suggests_swap)
            .map(|_| SWAP_ADVICE)
    }

    pub(super) fn swap(&mut self) {
        self.maze = walls::swap(&self.maze);
        let usages = self
            .workings
            .iter_mut()
            .flat_map(|it| it.legend.symbols.values_mut());
        usages.for_each(|it| it.role = it.role.map(Role::swapped));
    }

    /// Places ends at openings, and remarks on what the maze's cells show.
    pub(super) fn finish(&mut self) {
        let maze = &mut self.maze;
        if self.format != Format::MovingAi && !self.is_saved {
            self.notes.extend(ends::place_at_openings(maze));
        }
        let goals = maze.goals().len();
        self.notes.extend(
            (goals > 1).then(|| format!("There are {} goals; the nearest wins.", grouped(goals))),
        );
        let has_wall = |y| maze.blocks().row(y).contains(&WALL);
        let (side, last) = (maze.width(), maze.height() - 1);
        if self.format == Format::Coin
            && side == last
            && side >= 7
            && (0..=last).all(|y| has_wall(y) == (y < last))
            && maze
                .goals()
                .iter()
                .chain(&maze.start())
                .all(|it| it.y < last)
        {
            self.notes.push("The last row is only digits, and the maze would be square without it. If it is a number, exclude that line.".to_owned());
        }
    }
}

/// How a maze was being read, whether or not that went well, unless it was a tidy one.
pub(super) fn workings_of(result: &mut Result<Reading, ReadError>) -> Option<&mut Workings> {
    match result {
        Ok(reading) => reading.workings.as_mut(),
        Err(error) => error.workings.as_deref_mut(),
    }
}

/// Whether a maze is one long row or column with walls in it.
pub(super) fn is_flattened(maze: &Maze) -> bool {
    let blocks = maze.blocks().values();
    maze.layout() == Layout::Blocks
        && maze.width().min(maze.height()) == 1
        && blocks.len() >= MIN_FLATTENED
        && blocks.contains(&WALL)
}

/// Makes rows of a flattened maze, if its cells make a square and no other rectangle.
pub(super) fn unflatten(reading: &mut Reading) -> Result<(), ReadError> {
    let maze = &mut reading.maze;
    let count = maze.width() * maze.height();
    let side = count.isqrt();
    let (cause, remedy) = match maze.height() {
        1 => (
            "are all on one line, so the line breaks seem to be lost",
            "Put each row on a line",
        ),
        _ => (
            "each stand on their own line, as when a web table is copied",
            "Put each row's cells on one line",
        ),
    };
    let cause = format!("The {} cells {cause}.", grouped(count));
    if side * side != count || (2..side).any(|it| side % it == 0) {
        return Err(ReadError::new(format!(
            "{cause} {remedy}, or choose the format to read them as they are."
        )));
    }
    let fold = |pos: Pos| Pos::new((pos.x + pos.y) % side, (pos.x + pos.y) / side);
    maze.blocks = Grid::from_values(side, side, maze.blocks().values().to_vec());
    maze.start = maze.start.map(fold);
    maze.goals.iter_mut().for_each(|it| *it = fold(*it));
    reading.notes.push(format!(
        "{cause} They were read as {side} rows of {side}, the only rectangle that they make."
    ));
    Ok(())
}
