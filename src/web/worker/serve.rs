//! The worker's entry point: receives jobs and posts their replies.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use super::buffer::free;
use super::job::{Host, Progress};
use super::list::{answer_in_main, answer_in_study};
use super::signal::{self, BUILD_ID};

/// Posting more often than this would only keep the page busy.
const PROGRESS_INTERVAL_MS: f64 = 80.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
    #[wasm_bindgen(js_namespace = performance, js_name = measure)]
    fn performance_measure(name: &str, options: &JsValue);
    #[wasm_bindgen(js_namespace = performance, js_name = clearMeasures)]
    fn performance_clear_measures(name: &str);
}

type Answering = fn(&str, Vec<u8>, &mut dyn Host) -> postcard::Result<Vec<u8>>;

/// Starts answering the jobs that read, solve and train. Call it once, inside a web worker.
pub fn run_worker() {
    listen(answer_in_main);
}

/// As [`run_worker`], for the jobs of the tools.
pub fn run_study_worker() {
    listen(answer_in_study);
}

fn listen(answer: Answering) {
    std::panic::set_hook(Box::new(|panic| {
        post_text(signal::PANIC, &panic.to_string())
    }));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        serve(&event.data().unchecked_into(), answer);
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post_text(signal::READY, BUILD_ID);
}

fn serve(message: &Array, answer: Answering) {
    let kind = message.get(0).as_string().unwrap_or_default();
    let started = performance_now();
    let mut host = BrowserHost {
        attachment: message.get(2).dyn_into().ok(),
        stage: String::new(),
        reported_at: started,
    };
    match answer(&kind, Uint8Array::new(&message.get(1)).to_vec(), &mut host) {
        Ok(reply) => post_bytes(signal::REPLY, &reply),
        Err(error) => post_text(signal::PANIC, &error.to_string()),
    }
    host.measure(&kind, started);
}

struct BrowserHost {
    attachment: Option<Blob>,
    stage: String,
    reported_at: f64,
}

impl Host for BrowserHost {
    fn attachment(&mut self) -> Option<Vec<u8>> {
        let reader = FileReaderSync::new().ok()?;
        let buffer = reader.read_as_array_buffer(&self.attachment.take()?).ok()?;
        let bytes = Uint8Array::new(&buffer).to_vec();
        free(&buffer);
        Some(bytes)
    }

    fn progress(&mut self, stage: &str, share: Option<f32>) {
        let now = self.now();
        if stage == self.stage && now - self.reported_at < PROGRESS_INTERVAL_MS {
            return;
        }
        (self.stage, self.reported_at) = (stage.to_owned(), now);
        let stage = stage.to_owned();
        if let Ok(bytes) = postcard::to_allocvec(&Progress { stage, share }) {
            post_bytes(signal::PROGRESS, &bytes);
        }
    }

    fn now(&self) -> f64 {
        performance_now()
    }

    fn measure(&self, name: &str, start: f64) {
        let options = js_sys::Object::new();
        let _ = js_sys::Reflect::set(&options, &"start".into(), &start.into());
        // Only the latest is kept, or a long run would fill the timeline.
        performance_clear_measures(name);
        performance_measure(name, &options);
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post_text(signal: &str, text: &str) {
    let message = Array::of2(&signal.into(), &text.into());
    scope().post_message(&message).unwrap_throw();
}

fn post_bytes(signal: &str, bytes: &[u8]) {
    let buffer = Uint8Array::from(bytes).buffer();
    let message = Array::of2(&signal.into(), &buffer);
    let posted = scope().post_message_with_transfer(&message, &Array::of1(&buffer));
    posted.unwrap_throw();
}
