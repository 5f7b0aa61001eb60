//! A picture file as the browser shows it.

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d as Context, Element, Url};
use yew::Callback;

use crate::web::browser::files::Content;

#[wasm_bindgen]
extern "C" {
    /// A canvas's context, for the one form of `drawImage` that is needed.
    type Easel;
    #[wasm_bindgen(method, catch, js_name = drawImage)]
    fn draw_image(this: &Easel, image: &Element, x: f64, y: f64) -> Result<(), JsValue>;
}

pub(super) fn blob_of(content: &Content) -> Option<Blob> {
    match content {
        Content::Bytes(bytes) => {
            Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..]))).ok()
        }
        Content::Large(blob) => Some(blob.clone()),
        Content::Refused(_) => None,
    }
}

pub(super) struct Photo {
    pub(super) address: String,
    image: Element,
    _loading: EventListener,
}

impl Photo {
    pub(super) fn new(file: &Blob, loaded: Callback<()>) -> Option<Self> {
        let address = Url::create_object_url_with_blob(file).ok()?;
        let image = document().create_element("img").ok()?;
        image.set_attribute("src", &address).ok()?;
        Some(Self {
            _loading: EventListener::once(&image, "load", move |_| loaded.emit(())),
            address,
            image,
        })
    }

    /// Draws nothing until it has loaded.
    pub(super) fn draw(&self, context: &Context) {
        let _ = (context.unchecked_ref::<Easel>()).draw_image(&self.image, 0.0, 0.0);
    }
}

impl Drop for Photo {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.address);
    }
}
