//! What the worker says. `static/worker-loader.js` adds `unloaded`, with the reason.

/// The same in a page and a worker that were built together.
pub(crate) const BUILD_ID: &str = env!("BUILD_ID");

/// With the build id.
pub(crate) const READY: &str = "ready";
/// With the postcard bytes of a [`Progress`](super::Progress).
pub(crate) const PROGRESS: &str = "progress";
/// With the postcard bytes of the job's reply.
pub(crate) const REPLY: &str = "reply";
/// With the panic's message.
pub(crate) const PANIC: &str = "panic";
