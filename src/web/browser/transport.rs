//! Threads as web workers, and time as the browser keeps it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::render::request_animation_frame;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Blob, ErrorEvent, MessageEvent, Worker};
use yew::Callback;

use super::arrival::Arrival;
use super::page::{listen, now};
use crate::web::runtime::{Clock, Event, Failure, Pending, Thread, Transport};
use crate::web::worker::{BUILD_ID, Workshop, signal};

pub(crate) struct Browser;

impl Clock for Browser {
    fn now(&self) -> f64 {
        now()
    }

    fn after(&self, milliseconds: u32, call: Callback<()>) -> Pending {
        Box::new(Timeout::new(milliseconds, move || call.emit(())))
    }

    fn next_frame(&self, call: Callback<()>) -> Pending {
        Box::new(request_animation_frame(move |_| call.emit(())))
    }
}

impl Transport for Browser {
    fn start(
        &self,
        workshop: Workshop,
        on_event: Callback<Event>,
    ) -> Result<Box<dyn Thread>, Failure> {
        let address = match workshop {
            Workshop::Main => format!("worker-loader.js?build={BUILD_ID}"),
            Workshop::Study => format!("worker-loader.js?build={BUILD_ID}&study"),
            Workshop::Pictures => format!("on-demand/picture-loader.js?build={BUILD_ID}"),
        };
        let worker = Worker::new(&address).or(Err(Failure::Unloaded))?;
        let ear = Rc::new(Ear {
            on_event: on_event.clone(),
            next_slice: RefCell::default(),
        });
        let messages = listen(&worker, "message", move |event: &MessageEvent| {
            ear.receive(&event.data().unchecked_into());
        });
        let errors = listen(&worker, "error", move |event: &web_sys::Event| {
            event.prevent_default();
            let message = event.dyn_ref().map(ErrorEvent::message);
            on_event.emit(Event::Failed(failure_of(message)));
        });
        Ok(Box::new(WebThread {
            worker,
            _listeners: [messages, errors],
        }))
    }
}

struct WebThread {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Thread for WebThread {
    fn post(&self, kind: &str, job: Vec<u8>, attachment: Option<&Blob>) {
        let job = Uint8Array::from(&job[..]).buffer();
        let message = Array::of3(&kind.into(), &job, &JsValue::from(attachment.cloned()));
        let transfer = Array::of1(&job);
        let posted = self.worker.post_message_with_transfer(&message, &transfer);
        posted.unwrap_throw();
    }
}

impl Drop for WebThread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Turns a worker's messages into events.
struct Ear {
    on_event: Callback<Event>,
    next_slice: RefCell<Option<Timeout>>,
}

impl Ear {
    fn receive(self: &Rc<Self>, message: &Array) {
        let content = message.get(1);
        let text = || content.as_string().unwrap_or_default();
        self.on_event
            .emit(match message.get(0).as_string().as_deref() {
                Some(signal::READY) if text() == BUILD_ID => Event::Ready,
                Some(signal::READY) => Event::Failed(Failure::Outdated),
                Some(signal::REPLY) => match Arrival::new(&content) {
                    Some(arrival) => return self.copy_in(arrival),
                    None => Event::Failed(Failure::OutOfMemory),
                },
                Some(signal::PROGRESS) => postcard::from_bytes(&Uint8Array::new(&content).to_vec())
                    .map_or(Event::Failed(Failure::Outdated), Event::Progress),
                Some(signal::PANIC) => Event::Failed(Failure::Crashed(text())),
                _ => Event::Failed(Failure::Unloaded),
            });
    }

    /// A large reply takes many tasks, so that the page stays responsive.
    fn copy_in(self: &Rc<Self>, mut arrival: Arrival) {
        if arrival.copy_slice() {
            return self.on_event.emit(Event::Reply(arrival.into_bytes()));
        }
        let ear = Rc::downgrade(self);
        let go_on = move || _ = Weak::upgrade(&ear).map(|it| it.copy_in(arrival));
        self.next_slice.replace(Some(Timeout::new(0, go_on)));
    }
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
