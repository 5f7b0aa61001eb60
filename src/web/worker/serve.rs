//! The worker's entry point: receives jobs and posts their replies.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use super::buffer::free;
use super::job::{Host, Progress};
use super::list::{answer_in_main, answer_in_pictures, answer_in_study};
use super::open::UNREADABLE;
use super::signal::{self, BUILD_ID};
use crate::image::{PictureError, Pixels, check_file};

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
    /// In `static/picture-loader.js`.
    #[wasm_bindgen(js_name = decodePicture)]
    fn decode_picture(file: &Blob) -> Promise;
}

type Answering = fn(&str, Vec<u8>, &mut dyn Host) -> postcard::Result<Vec<u8>>;

/// Starts answering the jobs that read, solve and train. Call it once, inside a web worker.
pub fn run_worker() {
    listen(|message| serve(&message, answer_in_main, None));
}

/// As [`run_worker`], for the jobs of the tools.
pub fn run_study_worker() {
    listen(|message| serve(&message, answer_in_study, None));
}

/// As [`run_worker`], for reading pictures. The browser decodes each before its job begins.
pub fn run_picture_worker() {
    listen(|message| {
        let file: Option<Blob> = message.get(2).dyn_into().ok();
        let go_on = move |pixels| serve(&message, answer_in_pictures, pixels);
        let Some(file) = file else {
            return go_on(None);
        };
        let bytes = bytes_of(&file).ok_or(PictureError::Unreadable(UNREADABLE.to_owned()));
        if let Err(error) = bytes.and_then(|it| check_file(&it)) {
            return go_on(Some(Err(error)));
        }
        let decoded = Closure::once(move |outcome: JsValue| go_on(Some(pixels_of(outcome))));
        let _ = decode_picture(&file).then2(&decoded, &decoded);
        decoded.forget();
    });
}

/// From what `decodePicture` gives, or throws.
fn pixels_of(outcome: JsValue) -> Result<Pixels, PictureError> {
    let parts: Array = outcome.dyn_into().or(Err(PictureError::Damaged))?;
    let [width, height] = [0, 1].map(|at| parts.get(at).as_f64().unwrap_or(0.0) as u32);
    let rgba: Uint8Array = parts.get(2).unchecked_into();
    let pixels = Pixels::new(width, height, rgba.to_vec());
    free(&rgba.buffer());
    pixels
}

fn bytes_of(blob: &Blob) -> Option<Vec<u8>> {
    let buffer = FileReaderSync::new()
        .ok()?
        .read_as_array_buffer(blob)
        .ok()?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    free(&buffer);
    Some(bytes)
}

fn listen(hear: fn(Array)) {
    std::panic::set_hook(Box::new(|panic| {
        post_text(signal::PANIC, &panic.to_string())
    }));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        hear(event.data().unchecked_into());
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post_text(signal::READY, BUILD_ID);
}

fn serve(message: &Array, answer: Answering, pixels: Option<Result<Pixels, PictureError>>) {
    let kind = message.get(0).as_string().unwrap_or_default();
    let started = performance_now();
    let mut host = BrowserHost {
        attachment: message.get(2).dyn_into().ok(),
        pixels,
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
    pixels: Option<Result<Pixels, PictureError>>,
    stage: String,
    reported_at: f64,
}

impl Host for BrowserHost {
    fn attachment(&mut self) -> Option<Vec<u8>> {
        bytes_of(&self.attachment.take()?)
    }

    fn pixels(&mut self) -> Result<Pixels, PictureError> {
        self.pixels.take().unwrap_or(Err(PictureError::Damaged))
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
