//! The job that reads pictures, joins them and says what a reading amounts to.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::job::{Host, Job};
use crate::grid::Pos;
use crate::image::{Area, Scan, join, read};
use crate::maze::MazeError;
use crate::maze::read::Choices;
use crate::refusal::Refusal;
use crate::solve::solve;

/// The steps are one job, so that they share a worker.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Look {
    /// Tells one step from another, without comparing scans.
    pub(crate) ticket: u64,
    pub(crate) step: Step,
}

impl PartialEq for Look {
    fn eq(&self, other: &Self) -> bool {
        self.ticket == other.ticket
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Step {
    /// A picture file, which travels beside the job, or a part of it.
    Read(#[serde(skip)] Option<Blob>, Option<Area>),
    /// Scans with the numbers of their pictures.
    Join(Vec<(u16, Rc<Scan>)>),
    Judge(Rc<Scan>),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Seen {
    /// With the picture's width and height, if it could be decoded.
    Read(Option<(u32, u32)>, Result<Scan, Refusal>),
    Joined(Vec<Scan>),
    Judged(Judgement),
}

/// What a scan amounts to under its format's usual rules.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub(crate) text: String,
    pub(crate) notes: Vec<String>,
    /// The doubtful cells that could change the answer.
    pub(crate) decisive: Vec<Pos>,
    pub(crate) result: Result<Worked, Refusal>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Worked {
    Found {
        coins: u32,
        moves: u32,
        /// As cells of the scan, unless there are too many to draw.
        route: Vec<Pos>,
    },
    NoRoute,
    MissingEnd(MazeError),
}

const MAX_DRAWN_MOVES: u32 = 20_000;

impl Job for Look {
    type Reply = Seen;

    fn run(self, host: &mut dyn Host) -> Seen {
        match self.step {
            Step::Read(_, part) => match host.pixels() {
                Ok(pixels) => {
                    host.progress("Reading the picture", None);
                    let size = (pixels.width(), pixels.height());
                    Seen::Read(Some(size), read(&pixels, part).map_err(Refusal::from))
                }
                Err(error) => Seen::Read(None, Err(error.into())),
            },
            Step::Join(scans) => {
                let owned = |(number, scan)| (number, Rc::unwrap_or_clone(scan));
                Seen::Joined(join(scans.into_iter().map(owned)))
            }
            Step::Judge(scan) => Seen::Judged(judge(&scan)),
        }
    }

    fn attachment(&self) -> Option<&Blob> {
        match &self.step {
            Step::Read(file, _) => file.as_ref(),
            Step::Join(_) | Step::Judge(_) => None,
        }
    }
}

pub(crate) fn judge(scan: &Scan) -> Judgement {
    let (mut notes, mut decisive) = (scan.notes.clone(), scan.doubtful());
    let result = scan.reading(&Choices::default()).map(|reading| {
        let (maze, rules) = (&reading.maze, reading.rules);
        (notes, decisive) = (reading.notes, scan.decisive(maze, rules, true));
        match solve(maze, rules) {
            Ok(Some(route)) => {
                let is_drawn = route.moves() <= MAX_DRAWN_MOVES && scan.is_aligned_with(maze);
                let cells = route.positions().take_while(|_| is_drawn);
                Worked::Found {
                    coins: route.coins(),
                    moves: route.moves(),
                    route: cells.map(|it| maze.block_of(it)).collect(),
                }
            }
            Ok(None) => Worked::NoRoute,
            Err(missing) => Worked::MissingEnd(missing),
        }
    });
    Judgement {
        text: scan.text(),
        notes,
        decisive,
        result,
    }
}
