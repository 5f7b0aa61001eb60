//! One open file, and what is known of its mazes.

use std::rc::Rc;

use crate::check::Answer;
use crate::maze::Rules;
use crate::maze::read::Format;
use crate::report::route::numbered_name;
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::worker::solve::{Outcome, PlacedEnds, Recipe, Solution, Solved};

pub(crate) type FileId = u32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(Content),
    Generated(Recipe),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// One of the files last opened, which make the answer row.
    Opened,
    /// Opened before those, and kept until one of them turns out to be a maze.
    Earlier,
    /// Exists nowhere else, so only the user closes it. The number is its key in storage.
    Drawing(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// The outcomes, if any, are from before the last change.
    Due,
    Done,
    /// Cancelled or failed, for this reason. It can be tried again.
    Stopped(String),
}

#[derive(Clone, Debug)]
pub(crate) struct File {
    pub(crate) id: FileId,
    pub(crate) name: String,
    pub(crate) source: Source,
    pub(crate) role: Role,
    /// Set once its text is typed in. It then exists nowhere else, so instead of closing it becomes
    /// a drawing with this key.
    pub(crate) typed_key: Option<u64>,
    pub(crate) format: Option<Format>,
    /// In place of the format's, for a drawing made from a maze in another format.
    pub(crate) usual_rules: Option<Rules>,
    pub(crate) ends: Vec<PlacedEnds>,
    pub(crate) status: Status,
    /// Counts changes, so that a reply to an older state of the file is dropped.
    pub(super) revision: u32,
    pub(super) outcomes: Vec<Outcome>,
    /// The answers of mazes that were solved but not kept, to spare memory.
    pub(super) released: Vec<Answer>,
}

/// One place in the list of mazes.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) file: &'a File,
    pub(crate) index: usize,
}

impl From<OpenedFile> for File {
    fn from(file: OpenedFile) -> Self {
        Self::new(file.name, Source::File(file.content))
    }
}

impl File {
    pub(crate) fn new(name: String, source: Source) -> Self {
        Self {
            id: 0,
            name,
            source,
            role: Role::Opened,
            typed_key: None,
            format: None,
            usual_rules: None,
            ends: Vec::new(),
            status: Status::Due,
            revision: 0,
            outcomes: Vec::new(),
            released: Vec::new(),
        }
    }

    pub(crate) fn is_drawing(&self) -> bool {
        matches!(self.role, Role::Drawing(_))
    }

    pub(crate) fn bytes(&self) -> Option<&Rc<[u8]>> {
        match &self.source {
            Source::File(Content::Bytes(bytes)) => Some(bytes),
            _ => None,
        }
    }

    /// A file has a place in the list even before, or without, any maze.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.count()).map(|index| Entry { file: self, index })
    }

    pub(super) fn count(&self) -> usize {
        self.outcomes.len().max(self.released.len()).max(1)
    }

    pub(super) fn touch(&mut self) {
        self.revision += 1;
        self.status = Status::Due;
    }

    pub(super) fn held_cells(&self) -> usize {
        self.outcomes
            .iter()
            .flatten()
            .map(|it| it.maze.blocks().values().len())
            .sum()
    }
}

impl<'a> Entry<'a> {
    pub(crate) fn name(self) -> String {
        numbered_name(&self.file.name, self.index, self.file.count())
    }

    pub(crate) fn outcome(self) -> Option<&'a Outcome> {
        self.file.outcomes.get(self.index)
    }

    pub(crate) fn solved(self) -> Option<&'a Rc<Solved>> {
        self.outcome()?.as_ref().ok()
    }

    /// `None` while it is being worked out.
    pub(crate) fn answer(self) -> Option<Answer> {
        let of_solved = |solved: &Rc<Solved>| match &solved.solution {
            Solution::Found { route, .. } => Answer::Coins(route.coins()),
            Solution::NoRoute { .. } => Answer::NoRoute,
            Solution::MissingEnd(_) | Solution::Declined(_) => Answer::Error,
        };
        let known = self
            .solved()
            .map(of_solved)
            .or(self.file.released.get(self.index).copied());
        (self.file.status != Status::Due).then(|| known.unwrap_or(Answer::Error))
    }

    pub(crate) fn is_released(self) -> bool {
        !self.file.released.is_empty()
    }
}
