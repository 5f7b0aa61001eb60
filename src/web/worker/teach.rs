//! The jobs behind the Teach view.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use web_sys::Blob;

use super::job::{Host, Job};
use super::open::Input;
use crate::archive;
use crate::check::{Answer, Puzzle, Verdict, check_sum};
use crate::class::{Handed, Layout, Marks, Mazes, Recipe, Roster, explain, kit, mark};
use crate::maze::Overrides;
use crate::maze::read::{Choices, Format, read_with};
use crate::open::may_hold_python;
use crate::refusal::Refusal;
use crate::report::route::numbered_name;
use crate::solve::{Route, solve};
use crate::text::decode;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MarkSheet {
    pub(crate) sheet: Rc<str>,
    pub(crate) mazes: Mazes,
    pub(crate) layout: Option<Layout>,
    /// Looking for mistakes takes far longer than marking, so it is asked for afterwards.
    pub(crate) explains: bool,
}

impl Job for MarkSheet {
    type Reply = Result<Marks, Refusal>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let stage = if self.explains {
            "Looking for mistakes"
        } else {
            "Marking"
        };
        let progress = &mut |share| host.progress(stage, Some(share).filter(|_| !self.explains));
        let mut marks = mark(&self.sheet, &self.mazes, self.layout, progress)?;
        if self.explains {
            explain(&mut marks, &self.mazes, &mut |share| {
                host.progress(stage, Some(share))
            })?;
        }
        Ok(marks)
    }
}

/// What the mazes cannot tell from a right program.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct BlindSpots(pub(crate) Mazes);

impl Job for BlindSpots {
    type Reply = Option<String>;

    fn run(self, _: &mut dyn Host) -> Self::Reply {
        self.0.warning()
    }
}

/// The kit as a zip.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MakeKit(pub(crate) Roster, pub(crate) Recipe);

impl Job for MakeKit {
    type Reply = Result<ByteBuf, Refusal>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let mut progress = |share: f32| host.progress("Making the kit", Some(share / 2.0));
        let files = kit(&self.0, &self.1, &mut progress)?;
        let count = files.len() as f32;
        let files = files.into_iter().enumerate().map(|(done, file)| {
            progress(1.0 + done as f32 / count);
            file
        });
        Ok(ByteBuf::from(archive::write(files)))
    }
}

/// One student's answer for one maze.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ShowAnswer {
    pub(crate) mazes: Mazes,
    pub(crate) identity: String,
    pub(crate) place: usize,
    pub(crate) answer: Answer,
}

impl Job for ShowAnswer {
    type Reply = Result<(Puzzle, Option<Route>, Verdict), Refusal>;

    fn run(self, _: &mut dyn Host) -> Self::Reply {
        let puzzle = self.mazes.puzzle(&self.identity, self.place);
        let best = solve(&puzzle.maze, puzzle.rules)?;
        let verdict = check_sum(&puzzle.maze, puzzle.rules, self.answer)?;
        Ok((puzzle, best, verdict))
    }
}

/// Finds out what a teacher's file is.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SortFile {
    pub(crate) name: String,
    pub(crate) input: Input,
    /// Whether the user said that it is a sheet or a roster.
    pub(crate) is_text: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Sorted {
    HandIns(Vec<Handed>),
    Mazes(Vec<(String, Puzzle)>, Vec<String>),
    Text {
        text: String,
        note: Option<String>,
        is_roster: bool,
    },
}

impl Job for SortFile {
    type Reply = Result<Sorted, Refusal>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        self.input.read(host, |bytes, _| self.sort(bytes))?
    }

    fn attachment(&self) -> Option<&Blob> {
        self.input.attachment()
    }
}

impl SortFile {
    fn sort(&self, bytes: &[u8]) -> Result<Sorted, Refusal> {
        if may_hold_python(&self.name) && !self.is_text {
            return Ok(Sorted::HandIns(Handed::unpack(&self.name, bytes)?));
        }
        let decoded = decode(bytes).map_err(|it| {
            format!("{it} Copy the cells and paste them, or save the sheet as CSV.")
        })?;
        if let Some(mazes) = self.mazes(bytes, &decoded.text).filter(|_| !self.is_text) {
            return mazes;
        }
        Ok(Sorted::Text {
            is_roster: Roster::is_one(&decoded.text),
            note: decoded.note.map(|it| format!("{}: {it}", self.name)),
            text: decoded.text.into_owned(),
        })
    }

    /// `None` unless it is a coin maze, or looks like a damaged one.
    fn mazes(&self, bytes: &[u8], text: &str) -> Option<Result<Sorted, Refusal>> {
        let symbols = || text.chars().filter(|it| it.is_alphanumeric());
        let is_cell = |it: &char| it.is_ascii_digit() || "XSGxsg".contains(*it);
        if !text.contains(['X', 'x'])
            || 10 * symbols().filter(is_cell).count() < 7 * symbols().count()
        {
            return None;
        }
        let is_dense = text.lines().any(|it| {
            it.trim().len() > 4 && it.contains('X') && it.trim().chars().all(|it| is_cell(&it))
        });
        let readings = read_with(bytes, &Choices::default());
        let is_maze = readings
            .iter()
            .flatten()
            .any(|it| it.format == Format::Coin && it.maze.ends().is_ok());
        let (count, mut notes) = (readings.len(), Vec::new());
        let pose = |(index, reading): (usize, Result<_, _>)| {
            let (name, mut reading) = (numbered_name(&self.name, index, count), reading?);
            let rules = Overrides::default().apply(&mut reading)?;
            reading.maze.ends()?;
            notes.extend(reading.notes.iter().map(|it| format!("{name}: {it}")));
            let maze = Rc::new(reading.maze);
            Ok((name, Puzzle { maze, rules }))
        };
        let mazes: Result<Vec<_>, Refusal> = readings.into_iter().enumerate().map(pose).collect();
        (is_maze || is_dense).then(|| Ok(Sorted::Mazes(mazes?, notes)))
    }
}
