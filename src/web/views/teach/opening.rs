//! Has the worker look at each opened file in turn, and gathers what they are.

use std::collections::VecDeque;

use super::super::set_mazes::{MAX_SET_CELLS, SetMazes, can_be_set};
use crate::class::{HandIn, Handed, hand_ins};
use crate::open::may_hold_python;
use crate::refusal::Refusal;
use crate::web::browser::files::OpenedFile;
use crate::web::runtime::{Errand, Runtime};
use crate::web::worker::Progress;
use crate::web::worker::teach::{SortFile, Sorted};
use crate::words::grouped;

/// What the user said that the files are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Any,
    Sheet,
    Roster,
    HandIns,
}

#[derive(Default)]
pub(super) struct Opened {
    pub(super) mazes: SetMazes,
    pub(super) sheet: Option<String>,
    pub(super) roster: Option<String>,
    pub(super) hand_ins: Vec<HandIn>,
    pub(super) notes: Vec<String>,
    /// Each with the file's name.
    pub(super) problems: Vec<(String, Refusal)>,
}

pub(super) struct Opening {
    errand: Errand<SortFile>,
    purpose: Purpose,
    waiting: VecDeque<OpenedFile>,
    count: usize,
    handed: Vec<Handed>,
    opened: Opened,
    /// A row that lacked one of its mazes would put every later answer in the wrong place.
    lacks_a_maze: bool,
}

impl Opening {
    pub(super) fn new(runtime: Runtime, files: Vec<OpenedFile>, purpose: Purpose) -> Self {
        let is_export = files.iter().filter(|it| may_hold_python(&it.name)).count() > 1;
        Self {
            errand: Errand::new(runtime),
            purpose: if is_export && purpose == Purpose::Any {
                Purpose::HandIns
            } else {
                purpose
            },
            count: files.len(),
            waiting: files.into(),
            handed: Vec::new(),
            opened: Opened::default(),
            lacks_a_maze: false,
        }
    }

    pub(super) fn progress(&self) -> Progress {
        Progress {
            stage: "Reading".to_owned(),
            share: (self.count > 1).then(|| 1.0 - self.waiting.len() as f32 / self.count as f32),
        }
    }

    /// What the files are, once all have been read.
    pub(super) fn settle(&mut self) -> Option<Opened> {
        while let Some(OpenedFile { name, content }) = self.waiting.front() {
            let name = name.clone();
            if self.purpose == Purpose::HandIns && !may_hold_python(&name) {
                self.handed.push(Handed::other(name));
            } else {
                let is_text = matches!(self.purpose, Purpose::Sheet | Purpose::Roster);
                let sorted = match content.input() {
                    Ok(input) => {
                        self.errand.want(Some(SortFile {
                            name: name.clone(),
                            input,
                            is_text,
                        }));
                        self.errand
                            .take()?
                            .1
                            .unwrap_or_else(|it| Err(Refusal::new(it)))
                    }
                    Err(refusal) => Err(refusal),
                };
                self.gather(name, sorted);
            }
            self.waiting.pop_front();
        }
        Some(self.finish())
    }

    fn gather(&mut self, name: String, sorted: Result<Sorted, Refusal>) {
        let opened = &mut self.opened;
        match sorted {
            Ok(Sorted::HandIns(handed)) => self.handed.extend(handed),
            Ok(Sorted::Mazes(mazes, notes)) => {
                opened.mazes.extend(mazes);
                opened.notes.extend(notes);
            }
            Ok(Sorted::Text {
                text,
                note,
                is_roster,
            }) => {
                let (place, what) = match (self.purpose, is_roster) {
                    (Purpose::Roster, _) | (Purpose::Any, true) => (&mut opened.roster, "roster"),
                    _ => (&mut opened.sheet, "sheet"),
                };
                if place.is_some() {
                    let reason =
                        format!("It was left out, since there can be only one {what} at a time.");
                    return opened.problems.push((name, reason.into()));
                }
                *place = Some(text);
                opened.notes.extend(note);
            }
            Err(refusal) if self.purpose == Purpose::HandIns && self.count > 1 => {
                self.handed.push(Handed::unreadable(name, refusal.message));
            }
            Err(refusal) => {
                self.lacks_a_maze |= name.to_lowercase().ends_with(".txt");
                opened.problems.push((name, refusal));
            }
        }
    }

    fn finish(&mut self) -> Opened {
        let mut opened = std::mem::take(&mut self.opened);
        let expects_programs = !self.handed.is_empty()
            || (self.purpose == Purpose::HandIns && opened.problems.is_empty());
        opened.hand_ins = hand_ins(std::mem::take(&mut self.handed));
        let mut refuse = |subject: &str, reason: String| {
            opened.problems.push((subject.to_owned(), reason.into()))
        };
        if expects_programs && opened.hand_ins.iter().all(|it| it.program.is_err()) {
            refuse(
                "The hand-ins",
                "There is no Python program in them.".to_owned(),
            );
            opened.hand_ins.clear();
        }
        if !can_be_set(&opened.mazes) {
            refuse(
                "The mazes",
                format!(
                    "The page marks against at most {} cells. The maze-lab command takes more.",
                    grouped(MAX_SET_CELLS)
                ),
            );
            opened.mazes.clear();
        } else if self.lacks_a_maze && !opened.mazes.is_empty() {
            refuse(
                "The other mazes",
                "They were not opened, since the row would lack one.".to_owned(),
            );
            opened.mazes.clear();
        }
        opened
    }
}
