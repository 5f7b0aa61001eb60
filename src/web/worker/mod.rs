//! The worker: jobs as pure functions, and the messages that carry them.
//!
//! The page sends `[kind, job, blob?]`. The worker sends `[signal, content]`. Jobs and replies are
//! postcard bytes in a transferred `ArrayBuffer`, in which a grid or a route is one run of bytes.

pub(crate) mod learn;
mod serve;
pub(crate) mod solve;
pub(crate) mod study;

use serde::Serialize;
use serde::de::DeserializeOwned;
pub use serve::run_worker;

/// The same in a page and a worker that were built together.
pub(crate) const BUILD_ID: &str = env!("BUILD_ID");

/// What the worker says. `static/worker-loader.js` adds `unloaded`, with the reason.
pub(crate) mod signal {
    /// With the build id.
    pub(crate) const READY: &str = "ready";
    /// With the postcard bytes of a [`Progress`](super::Progress).
    pub(crate) const PROGRESS: &str = "progress";
    /// With the postcard bytes of the job's reply.
    pub(crate) const REPLY: &str = "reply";
    /// With the panic's message.
    pub(crate) const PANIC: &str = "panic";
}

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
    fn progress(&mut self, stage: &str, share: Option<f32>);
    /// Milliseconds since some fixed moment.
    fn now(&self) -> f64;
    /// Marks the time from `start` until now in the browser's profiler.
    fn measure(&self, name: &str, start: f64);
}

/// Work for the worker. No job depends on an earlier one, so it can be restarted at any time.
pub(crate) trait Job: Listed + Serialize + DeserializeOwned {
    type Reply: Serialize + DeserializeOwned + 'static;

    fn run(self, host: &mut dyn Host) -> Self::Reply;
}

/// A job that is named in the `jobs!` list below.
pub(crate) trait Listed {
    const KIND: &'static str;
}

macro_rules! jobs {
    ($($job:ty,)*) => {
        $(impl Listed for $job {
            const KIND: &'static str = stringify!($job);
        })*

        /// The encoded reply to an encoded job.
        fn answer(kind: &str, job: Vec<u8>, host: &mut dyn Host) -> postcard::Result<Vec<u8>> {
            match kind {
                $(<$job>::KIND => run::<$job>(job, host),)*
                _ => Err(postcard::Error::DeserializeBadEnum),
            }
        }
    };
}

jobs! {
    learn::Compare,
    learn::Inspect,
    learn::Train,
    solve::Open,
    study::Study,
}

fn run<J: Job>(encoded: Vec<u8>, host: &mut dyn Host) -> postcard::Result<Vec<u8>> {
    let job: J = postcard::from_bytes(&encoded)?;
    drop(encoded);
    postcard::to_allocvec(&job.run(host))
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
