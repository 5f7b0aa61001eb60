//! What a job is, and what it may ask of the worker that runs it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Blob;

use crate::image::{PictureError, Pixels};

/// How far a job has come.
#[derive(Clone, Debug, PartialEq, Serialize, serde::Deserialize)]
pub(crate) struct Progress {
    pub(crate) stage: String,
    /// From 0 to 1, where it is known.
    pub(crate) share: Option<f32>,
}

impl Progress {
    /// Before the worker has said anything.
    pub(crate) fn starting() -> Self {
        Self {
            stage: "Working".to_owned(),
            share: None,
        }
    }
}

/// All that a job can know of, or do to, the world outside it.
pub(crate) trait Host {
    /// The bytes of the blob sent with the job, or `None` if they cannot be read.
    fn attachment(&mut self) -> Option<Vec<u8>>;
    /// That blob as a picture, in the worker that decodes pictures.
    fn pixels(&mut self) -> Result<Pixels, PictureError> {
        Err(PictureError::Damaged)
    }
    fn progress(&mut self, stage: &str, share: Option<f32>);
    /// Milliseconds since some fixed moment.
    fn now(&self) -> f64;
    /// Marks the time from `start` until now in the browser's profiler.
    fn measure(&self, name: &str, start: f64);
}

/// Work for the worker. No job depends on an earlier one, so it can be restarted at any time.
pub(crate) trait Job: Listed + Serialize + DeserializeOwned {
    type Reply: Serialize + DeserializeOwned + 'static;

    /// Whether each run ends within moments, if need be with part of the work. Such a job is never
    /// cut short for a newer one, and its reply is kept even if that is no longer the one wanted.
    const IS_SLICED: bool = false;

    fn run(self, host: &mut dyn Host) -> Self::Reply;

    /// If not, the job is asked again, and carries on.
    fn is_whole(_reply: &Self::Reply) -> bool {
        true
    }

    /// A blob that the job reads through [`Host::attachment`], so that the page never touches it.
    fn attachment(&self) -> Option<&Blob> {
        None
    }
}

/// A job that is named in the `jobs!` list.
pub(crate) trait Listed {
    const KIND: &'static str;
    const WORKSHOP: Workshop;
}

/// Which wasm module a worker runs.
#[derive(Clone, Copy)]
pub(crate) enum Workshop {
    /// Reads, solves and trains, which every visit needs.
    Main,
    /// Serves the tools that unfold. It is fetched on demand.
    Study,
    /// Reads pictures. It is fetched on demand too.
    Pictures,
}

/// A host with no attachment and a clock that stands still.
#[cfg(test)]
pub(crate) struct TestHost;

#[cfg(test)]
impl Host for TestHost {
    fn attachment(&mut self) -> Option<Vec<u8>> {
        None
    }
    fn progress(&mut self, _: &str, _: Option<f32>) {}
    fn now(&self) -> f64 {
        0.0
    }
    fn measure(&self, _: &str, _: f64) {}
}
