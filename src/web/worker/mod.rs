//! The worker: jobs as pure functions, and the messages that carry them.
//!
//! The page sends `[kind, job, blob?]`. The worker sends `[signal, content]`. Jobs and replies are
//! postcard bytes in a transferred `ArrayBuffer`, in which a grid or a route is one run of bytes.

pub(crate) mod bare;
pub(crate) mod buffer;
mod job;
pub(crate) mod learn;
mod list;
pub(crate) mod open;
pub(crate) mod pictures;
mod serve;
pub(crate) mod signal;
pub(crate) mod solve;
pub(crate) mod study;
pub(crate) mod teach;

#[cfg(test)]
pub(crate) use job::TestHost;
pub(crate) use job::{Job, Progress, Workshop};
#[cfg(test)]
pub(crate) use list::{answer_in_main, answer_in_pictures, answer_in_study};
pub use serve::{run_picture_worker, run_study_worker, run_worker};
pub(crate) use signal::BUILD_ID;
