//! Saving files to the user's computer.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlCanvasElement, Url};

/// The browser may still be reading a large file when the click returns.
const URL_LIFETIME_MS: u32 = 30_000;

/// Saves `bytes` as the file `name`, whose ending gives its type.
pub(crate) fn save(name: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(match name.rsplit('.').next() {
        Some("svg") => "image/svg+xml",
        Some("csv") => "text/csv",
        _ => "text/plain",
    });
    let parts = Array::of1(&Uint8Array::from(bytes));
    if let Ok(blob) = Blob::new_with_u8_array_sequence_and_options(&parts, &options) {
        let _ = save_blob(name, &blob);
    }
}

pub(crate) fn save_png(name: &str, canvas: &HtmlCanvasElement) {
    let name = name.to_owned();
    let encoded = Closure::once_into_js(move |blob: Option<Blob>| {
        let _ = blob.map(|blob| save_blob(&name, &blob));
    });
    let _ = canvas.to_blob(encoded.unchecked_ref());
}

/// A canvas that is not in the document.
pub(crate) fn new_canvas(width: u32, height: u32) -> HtmlCanvasElement {
    let element = document()
        .create_element("canvas")
        .expect("a document makes canvases");
    let canvas: HtmlCanvasElement = element.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    canvas
}

fn save_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
