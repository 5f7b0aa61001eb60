//! The stage: the layout of `static/stage.css`, which fills a screen or another page's frame.

use gloo::utils::{document, document_element, window};

use super::history;
use super::page::is_framed;

/// On the root element, where the style sheet and both wasm modules see it.
const ATTRIBUTE: &str = "data-stage";

/// Before the `#`, so that it outlasts the changes of a view's link.
const QUERY: &str = "?stage";

pub(crate) fn is_on() -> bool {
    document_element().has_attribute(ATTRIBUTE)
}

/// Opens on the stage if the address asks for it, or if another page embeds a link.
pub(crate) fn start() {
    let is_asked = window()
        .location()
        .search()
        .is_ok_and(|it| it.starts_with(QUERY));
    mark(is_asked || is_framed() && history::fragment().contains('?'));
}

pub(crate) fn set(is_on: bool) {
    mark(is_on);
    history::replace(&address(is_on, &history::fragment()), history::bookmark());
    if !is_on && document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else if is_on && !is_framed() && document().fullscreen_enabled() {
        let _ = document_element().request_fullscreen();
    }
}

fn mark(is_on: bool) {
    let _ = document_element().toggle_attribute_with_force(ATTRIBUTE, is_on);
}

/// The whole address of `fragment`, on the stage or off it.
pub(crate) fn address(is_staged: bool, fragment: &str) -> String {
    let here = history::address();
    let page = here.split(['?', '#']).next().unwrap_or_default();
    [page, if is_staged { QUERY } else { "" }, fragment].concat()
}
