//! What a job reads, and the jobs that only read or write a maze.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::job::{Host, Job};
use crate::check::Puzzle;
use crate::maze::Maze;
use crate::maze::read::{Choices, Format, read_with};
use crate::refusal::Refusal;

pub(crate) const UNREADABLE: &str =
    "The browser could not read this file. If it was moved or changed, open it again.";

/// A file's content.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Input {
    Bytes(#[serde(with = "in_one_run")] Rc<[u8]>),
    /// The blob travels beside the job, so in the worker this holds `None`.
    Attached(#[serde(skip)] Option<Blob>),
}

impl Input {
    pub(crate) fn attachment(&self) -> Option<&Blob> {
        match self {
            Self::Bytes(_) => None,
            Self::Attached(blob) => blob.as_ref(),
        }
    }

    /// Calls `read` on the bytes, which are freed again before anything is solved.
    pub(super) fn read<T>(
        &self,
        host: &mut dyn Host,
        read: impl FnOnce(&[u8], &dyn Host) -> T,
    ) -> Result<T, Refusal> {
        if let Self::Bytes(bytes) = self {
            return Ok(read(bytes, host));
        }
        host.progress("Reading", None);
        let bytes = host.attachment().ok_or_else(|| Refusal::new(UNREADABLE))?;
        Ok(read(&bytes, host))
    }
}

/// serde would otherwise visit each byte.
mod in_one_run {
    use std::rc::Rc;

    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(bytes)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Rc<[u8]>, D::Error> {
        <&[u8]>::deserialize(from).map(Rc::from)
    }
}

/// Reads a file's first maze, for the views that take only one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReadMaze(pub(crate) Input);

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FirstMaze {
    pub(crate) maze: Rc<Maze>,
    pub(crate) format: Format,
    pub(crate) notes: Vec<String>,
    pub(crate) has_others: bool,
}

impl Job for ReadMaze {
    type Reply = Result<FirstMaze, Refusal>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let mut readings = self
            .0
            .read(host, |bytes, _| read_with(bytes, &Choices::default()))?;
        let has_others = readings.len() > 1;
        let reading = readings.swap_remove(0)?;
        Ok(FirstMaze {
            maze: Rc::new(reading.maze),
            format: reading.format,
            notes: reading.notes,
            has_others,
        })
    }

    fn attachment(&self) -> Option<&Blob> {
        self.0.attachment()
    }
}

/// Writes a maze as text that reads back with the same ends and rules.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct WriteMaze(pub(crate) Puzzle);

impl Job for WriteMaze {
    type Reply = Result<String, Refusal>;

    fn run(self, _: &mut dyn Host) -> Self::Reply {
        Ok(self.0.maze.to_saved_text(self.0.rules, false))
    }
}
