//! The address, and what the page has noted on its step of the browser's history.

use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::page::is_framed;

/// Which work a link in the history was opened as, or made from, and how that work was then.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub(crate) work: u64,
    pub(crate) digest: u64,
}

pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub(crate) fn address() -> String {
    window().location().href().unwrap_or_default()
}

/// `None` on a step that is new, as when a link was just followed.
pub(crate) fn bookmark() -> Option<Bookmark> {
    let noted = window().history().ok()?.state().ok()?.as_string()?;
    let (work, digest) = noted.split_once(' ')?;
    Some(Bookmark {
        work: work.parse().ok()?,
        digest: digest.parse().ok()?,
    })
}

pub(crate) fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Changes the address without adding a step to Back. A frame stores nothing, so it keeps its link
/// for a reload.
pub(crate) fn replace(fragment: &str, bookmark: Option<Bookmark>) {
    let noted = JsValue::from(bookmark.map(|it| format!("{} {}", it.work, it.digest)));
    if let Ok(history) = window().history()
        && !is_framed()
    {
        let _ = history.replace_state_with_url(&noted, "", Some(fragment));
    }
}
