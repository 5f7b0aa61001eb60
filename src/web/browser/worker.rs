//! The page's end of the worker: one job at a time, and a reason whenever there is no reply.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Blob, ErrorEvent, MessageEvent};
use yew::Callback;

use super::arrival::Arrival;
use super::listen;
use crate::web::worker::{BUILD_ID, Job, Progress, signal};

/// How long a job that nobody waits for may hold up the next, before a restart is the quicker way.
const PATIENCE_MS: u32 = 250;

/// Why a job gave no reply. Asking again starts a new worker.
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
}

/// A web worker that starts when first asked. Dropping it stops it.
pub(crate) struct Worker(Rc<RefCell<State>>);

type Finish = Box<dyn FnOnce(Result<Vec<u8>, Failure>)>;

#[derive(Default)]
struct State {
    thread: Option<Thread>,
    /// The job to post once the thread is free.
    queued: Option<(Array, Finish)>,
    /// Set while the thread runs a job whose reply is still wanted.
    running: Option<Finish>,
    impatience: Option<Timeout>,
    on_progress: Callback<Progress>,
}

struct Thread {
    worker: web_sys::Worker,
    is_loaded: bool,
    /// From posting a job until all of its reply is in.
    is_busy: bool,
    next_slice: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Worker {
    pub(crate) fn new(on_progress: Callback<Progress>) -> Self {
        let state = State {
            on_progress,
            ..State::default()
        };
        Self(Rc::new(RefCell::new(state)))
    }

    /// Runs `job` in place of any earlier one, whose reply is dropped.
    pub(crate) fn ask<J: Job>(&self, job: &J, done: Callback<Result<J::Reply, Failure>>) {
        self.ask_with(job, None, done);
    }

    /// As [`Self::ask`], with a blob that the job can read without the page touching it.
    pub(crate) fn ask_with<J: Job>(
        &self,
        job: &J,
        attachment: Option<&Blob>,
        done: Callback<Result<J::Reply, Failure>>,
    ) {
        let finish = move |reply: Result<Vec<u8>, Failure>| {
            let reply = reply.and_then(|it| postcard::from_bytes(&it).or(Err(Failure::Outdated)));
            done.emit(reply);
        };
        let encoded = postcard::to_allocvec(job).unwrap_throw();
        self.enqueue(J::KIND, &encoded, attachment, Box::new(finish));
    }

    fn enqueue(&self, kind: &str, job: &[u8], attachment: Option<&Blob>, finish: Finish) {
        let attachment = JsValue::from(attachment.cloned());
        let message = Array::of3(&kind.into(), &Uint8Array::from(job).buffer(), &attachment);
        let mut state = self.0.borrow_mut();
        state.queued = Some((message, finish));
        if state.running.take().is_some() {
            let shared = Rc::downgrade(&self.0);
            let restart = move || with(&shared, restart);
            state.impatience = Some(Timeout::new(PATIENCE_MS, restart));
        }
        drop(state);
        advance(&self.0);
    }

    /// Stops the current job at once. Its callback is never called.
    pub(crate) fn cancel(&self) {
        let mut state = self.0.borrow_mut();
        (state.queued, state.running, state.impatience) = (None, None, None);
        state.thread.take_if(|thread| thread.is_busy);
    }
}

type Shared = Rc<RefCell<State>>;

fn with(shared: &Weak<RefCell<State>>, action: impl FnOnce(&Shared)) {
    if let Some(shared) = shared.upgrade() {
        action(&shared);
    }
}

fn restart(shared: &Shared) {
    shared.borrow_mut().thread = None;
    advance(shared);
}

/// Starts the thread, or posts the queued job, whichever is due.
fn advance(shared: &Shared) {
    let mut guard = shared.borrow_mut();
    let state = &mut *guard;
    match &mut state.thread {
        None if state.queued.is_some() => {
            state.thread = spawn(shared);
            if state.thread.is_none() {
                drop(guard);
                fail(shared, Failure::Unloaded);
            }
        }
        Some(thread) if thread.is_loaded && !thread.is_busy => {
            state.impatience = None;
            if let Some((message, finish)) = state.queued.take() {
                (thread.is_busy, state.running) = (true, Some(finish));
                let transfer = Array::of1(&message.get(1));
                let posted = thread
                    .worker
                    .post_message_with_transfer(&message, &transfer);
                posted.unwrap_throw();
            }
        }
        _ => {}
    }
}

fn spawn(shared: &Shared) -> Option<Thread> {
    let worker = web_sys::Worker::new(&format!("worker-loader.js?build={BUILD_ID}")).ok()?;
    let (for_messages, for_errors) = (Rc::downgrade(shared), Rc::downgrade(shared));
    let messages = listen(&worker, "message", move |event: &MessageEvent| {
        with(&for_messages, |it| {
            receive(it, &event.data().unchecked_into())
        });
    });
    let errors = listen(&worker, "error", move |event: &web_sys::Event| {
        event.prevent_default();
        let message = event.dyn_ref().map(ErrorEvent::message);
        with(&for_errors, |it| fail(it, failure_of(message)));
    });
    Some(Thread {
        worker,
        is_loaded: false,
        is_busy: false,
        next_slice: None,
        _listeners: [messages, errors],
    })
}

/// A panic reports itself before it traps, so a bare trap is a failed allocation.
fn failure_of(error_message: Option<String>) -> Failure {
    let means_no_memory = |it: &str| {
        ["nreachable", "memory", "allocation"]
            .iter()
            .any(|word| it.contains(word))
    };
    match error_message {
        None => Failure::Unloaded,
        Some(message) if means_no_memory(&message) => Failure::OutOfMemory,
        Some(message) => Failure::Crashed(message),
    }
}

fn receive(shared: &Shared, message: &Array) {
    let content = message.get(1);
    let text = || content.as_string().unwrap_or_default();
    match message.get(0).as_string().as_deref() {
        Some(signal::READY) if text() != BUILD_ID => fail(shared, Failure::Outdated),
        Some(signal::READY) => free_thread(shared, Ok(Vec::new())),
        Some(signal::REPLY) => match Arrival::new(&content) {
            Some(arrival) => copy_in(shared, arrival),
            None => free_thread(shared, Err(Failure::OutOfMemory)),
        },
        Some(signal::PROGRESS) => {
            let state = shared.borrow();
            let listener = state.running.as_ref().map(|_| state.on_progress.clone());
            drop(state);
            let progress = postcard::from_bytes(&Uint8Array::new(&content).to_vec());
            if let (Some(listener), Ok(progress)) = (listener, progress) {
                listener.emit(progress);
            }
        }
        Some(signal::PANIC) => fail(shared, Failure::Crashed(text())),
        _ => fail(shared, Failure::Unloaded),
    }
}

/// A large reply takes many tasks, so that the page stays responsive.
fn copy_in(shared: &Shared, mut arrival: Arrival) {
    let is_wanted = shared.borrow().running.is_some();
    if !is_wanted || arrival.copy_slice() {
        free_thread(shared, Ok(arrival.into_bytes()));
    } else if let Some(thread) = &mut shared.borrow_mut().thread {
        let shared = Rc::downgrade(shared);
        let go_on = move || with(&shared, |it| copy_in(it, arrival));
        thread.next_slice = Some(Timeout::new(0, go_on));
    }
}

/// Moves on to the next job, and gives `reply` to whoever still waits for it.
fn free_thread(shared: &Shared, reply: Result<Vec<u8>, Failure>) {
    let mut state = shared.borrow_mut();
    if let Some(thread) = &mut state.thread {
        (thread.is_loaded, thread.is_busy) = (true, false);
    }
    let finish = state.running.take();
    drop(state);
    advance(shared);
    if let Some(finish) = finish {
        finish(reply);
    }
}

fn fail(shared: &Shared, failure: Failure) {
    let mut state = shared.borrow_mut();
    state.impatience = None;
    let was_busy = state.thread.take().is_some_and(|thread| thread.is_busy);
    // A queued job is not to blame for the one before it, and gets a new thread.
    let finish = match was_busy {
        true => state.running.take(),
        false => state.queued.take().map(|(_, finish)| finish),
    };
    drop(state);
    advance(shared);
    if let Some(finish) = finish {
        finish(Err(failure));
    }
}
