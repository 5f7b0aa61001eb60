//! A maze that was read, and the last steps that every format shares.

use std::borrow::Cow;

use super::error::ReadError;
use super::formats::Format;
use super::infer::{ends, walls};
use super::legend::{Legend, Role, Workings};
use crate::maze::model::{Layout, Maze, WALL};
use crate::maze::rules::Rules;
use crate::words::grouped;

const SWAP_ADVICE: &str = "The border is made of 0, so 0 may be the wall and 1 the floor. If so, \
                           swap wall and floor (under Symbols, or with --swap).";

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
    /// Why the user should be asked before this is solved.
    pub(super) doubt: Option<String>,
    /// `None` for a tidy coin maze, which would be slowed by counting its symbols.
    pub(super) workings: Option<Workings>,
}

pub(super) type Readings = Vec<Result<Reading, ReadError>>;

impl Reading {
    /// A maze that needed no repair.
    pub(crate) fn new(maze: Maze, format: Format) -> Self {
        Self {
            maze,
            format,
            notes: Vec::new(),
            rules: format.rules(),
            is_saved: false,
            doubt: None,
            workings: None,
        }
    }

    pub(crate) fn workings(&self) -> Cow<'_, Workings> {
        let tidy = || Workings {
            legend: coin_legend(&self.maze),
            ..self.tidy_workings()
        };
        let known = self.workings.as_ref();
        known.map_or_else(|| Cow::Owned(tidy()), Cow::Borrowed)
    }

    /// For a file that is one whole coin maze and nothing else: its rows, without a legend.
    pub(crate) fn plain_workings(&self) -> Option<Workings> {
        (self.workings.is_none() && self.maze.ends().is_ok()).then(|| self.tidy_workings())
    }

    fn tidy_workings(&self) -> Workings {
        Workings {
            rows: vec![1..=self.maze.height()],
            ..Workings::default()
        }
    }

    /// What to add to an error that the swap of wall and floor may mend.
    pub(crate) fn swap_advice(&self) -> Option<&'static str> {
        let legend = &self.workings.as_ref()?.legend;
        legend.suggests_swap.then_some(SWAP_ADVICE)
    }

    pub(super) fn refuse_doubt(mut self) -> Result<Self, ReadError> {
        match self.doubt.take() {
            Some(doubt) => Err(ReadError::new(doubt).with(self.workings.unwrap_or_default())),
            None => Ok(self),
        }
    }

    pub(super) fn cells(&self) -> usize {
        self.maze.blocks().values().len()
    }

    /// Swaps wall and floor if asked, tells a legend that is not a format's own, and finishes.
    pub(super) fn settle_legend(&mut self, swap: bool, is_changed: bool) {
        let legend = &mut self.workings.get_or_insert_default().legend;
        if swap && self.maze.layout() == Layout::Blocks {
            self.maze = walls::swap(&self.maze);
            legend.swap();
        }
        let is_binary = matches!(self.format, Format::Matrix | Format::Coin) && legend.is_binary();
        if legend.is_inferred {
            let note = format!("The symbols were worked out from the grid: {legend}.");
            self.notes.insert(0, note);
        } else if is_changed {
            self.notes
                .insert(0, format!("The legend was changed: {legend}."));
        } else if is_binary && walls::is_ringed_by(&self.maze, 0) {
            legend.suggests_swap = true;
            self.notes.push(SWAP_ADVICE.to_owned());
        }
        self.finish();
    }

    /// Places ends at openings, and remarks on what the maze's cells show.
    pub(super) fn finish(&mut self) {
        if self.format != Format::MovingAi && !self.is_saved {
            self.notes.extend(ends::place_at_openings(&mut self.maze));
        }
        if let goals @ 2.. = self.maze.goals().len() {
            let note = format!("There are {} goals; the nearest wins.", grouped(goals));
            self.notes.push(note);
        }
    }
}

/// How a maze was being read, whether or not that went well, unless it was a tidy one.
pub(super) fn workings(result: &Result<Reading, ReadError>) -> Option<&Workings> {
    match result {
        Ok(reading) => reading.workings.as_ref(),
        Err(error) => error.workings.as_deref(),
    }
}

pub(super) fn workings_mut(result: &mut Result<Reading, ReadError>) -> Option<&mut Workings> {
    match result {
        Ok(reading) => reading.workings.as_mut(),
        Err(error) => error.workings.as_deref_mut(),
    }
}

fn coin_legend(maze: &Maze) -> Legend {
    let (starts, goals) = (maze.start().is_some().into(), maze.goals().len() as u32);
    let mut counts = [0_u32; WALL as usize + 1];
    for &block in maze.blocks().values() {
        counts[usize::from(block)] += 1;
    }
    counts[0] = counts[0].saturating_sub(starts + goals);
    let mut legend = Legend::default();
    for (digit, count) in ('0'..='9').zip(counts) {
        legend.count(digit, Some(Role::Floor), count);
    }
    legend.count('X', Some(Role::Wall), counts[usize::from(WALL)]);
    legend.count('S', Some(Role::Start), starts);
    legend.count('G', Some(Role::Goal), goals);
    legend
}
