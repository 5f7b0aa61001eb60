//! What jobs and playback need of a browser, as traits that native tests can fake.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use web_sys::Blob;
use yew::Callback;

use crate::web::worker::{Progress, Workshop};

/// Why a job gave no reply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Failure {
    #[error("The background worker could not be loaded. Check the connection.")]
    Unloaded,
    #[error("Maze Lab was updated while this page was open. Reload the page.")]
    Outdated,
    #[error("The browser ran out of memory. Close other tabs, or try something smaller.")]
    OutOfMemory,
    #[error("The background worker crashed ({0}).")]
    Crashed(String),
    #[error("Cancelled.")]
    Cancelled,
}

/// What a thread says.
pub(crate) enum Event {
    Ready,
    Progress(Progress),
    Reply(Vec<u8>),
    Failed(Failure),
}

pub(crate) trait Transport {
    /// A new thread, which takes no job until it is [`Event::Ready`].
    fn start(
        &self,
        workshop: Workshop,
        on_event: Callback<Event>,
    ) -> Result<Box<dyn Thread>, Failure>;
}

/// A worker. Dropping it stops it.
pub(crate) trait Thread {
    fn post(&self, kind: &str, job: Vec<u8>, attachment: Option<&Blob>);
}

/// A call that is still to come. Dropping it calls it off.
pub(crate) type Pending = Box<dyn Any>;

pub(crate) trait Clock {
    /// Milliseconds since some fixed moment.
    fn now(&self) -> f64;
    fn after(&self, milliseconds: u32, call: Callback<()>) -> Pending;
    fn next_frame(&self, call: Callback<()>) -> Pending;
}

/// One view's access to threads and time.
#[derive(Clone)]
pub(crate) struct Runtime {
    pub(crate) transport: Rc<dyn Transport>,
    pub(crate) clock: Rc<dyn Clock>,
    /// Makes the view settle.
    pub(crate) wake: Callback<()>,
}

/// Wakes the view once, and can then be asked whether it has.
pub(super) struct Alarm {
    has_rung: Rc<Cell<bool>>,
    _pending: Pending,
}

impl Alarm {
    pub(super) fn new(
        runtime: &Runtime,
        set: impl FnOnce(&dyn Clock, Callback<()>) -> Pending,
    ) -> Self {
        let has_rung = Rc::new(Cell::new(false));
        let bell = has_rung.clone();
        let ring = runtime.wake.reform(move |()| bell.set(true));
        Self {
            has_rung,
            _pending: set(&*runtime.clock, ring),
        }
    }

    pub(super) fn has_rung(&self) -> bool {
        self.has_rung.get()
    }
}
