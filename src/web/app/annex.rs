//! The way between the page's two wasm modules: fetching the annex, and handing files across.

use gloo::utils::window;
use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use crate::web::browser::files::{Content, OpenedFile};
use crate::web::saved::Tab;
use crate::words::Choice;

/// The property of the window where a [`Parcel`] waits.
const PARCEL: &str = "mazeLabParcel";

#[wasm_bindgen]
extern "C" {
    /// In `static/boot.js`.
    #[wasm_bindgen(js_name = startAnnex)]
    fn start_annex(build: &str) -> Promise;
}

/// How far the module that holds the other views has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Neighbour {
    Absent,
    Loading,
    Failed,
    Running,
}

pub(super) fn start(done: Callback<Neighbour>) {
    let started = JsFuture::from(start_annex(env!("PAGE_ID")));
    spawn_local(async move {
        done.emit(match started.await {
            Ok(_) => Neighbour::Running,
            Err(_) => Neighbour::Failed,
        });
    });
}

/// Files on their way to a view.
pub(super) struct Parcel {
    pub(super) from: Tab,
    pub(super) to: Tab,
    pub(super) files: Vec<OpenedFile>,
}

impl Parcel {
    /// Leaves it for the other module, which looks whenever the address turns to one of its views.
    pub(super) fn leave(self) {
        let parts = Array::of2(&self.from.name().into(), &self.to.name().into());
        for OpenedFile { name, content } in self.files {
            let content: JsValue = match content {
                Content::Bytes(bytes) => Uint8Array::from(&bytes[..]).into(),
                Content::Large(blob) => blob.into(),
                Content::Refused(reason) => reason.into(),
            };
            parts.push(&Array::of2(&name.into(), &content));
        }
        let _ = Reflect::set(&window(), &PARCEL.into(), &parts);
    }

    pub(super) fn collect(tab: Tab) -> Option<Self> {
        let parts = Reflect::get(&window(), &PARCEL.into()).ok()?;
        let parts: Array = parts.dyn_into().ok()?;
        let tab_at = |index| Tab::named(&parts.get(index).as_string()?);
        let (from, to) = (tab_at(0)?, tab_at(1).filter(|&to| to == tab)?);
        let _ = Reflect::set(&window(), &PARCEL.into(), &JsValue::UNDEFINED);
        let file = |pair: JsValue| {
            let pair: Array = pair.unchecked_into();
            let (name, content) = (pair.get(0).as_string()?, pair.get(1));
            let content = match (content.dyn_ref::<Uint8Array>(), content.as_string()) {
                (Some(bytes), _) => Content::Bytes(bytes.to_vec().into()),
                (_, Some(reason)) => Content::Refused(reason),
                _ => Content::Large(content.unchecked_into()),
            };
            Some(OpenedFile { name, content })
        };
        let files = parts.iter().skip(2).filter_map(file).collect();
        Some(Self { from, to, files })
    }
}
