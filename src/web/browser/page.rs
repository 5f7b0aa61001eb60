//! The window and its elements: events, focus, scrolling and time.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, HtmlElement};

/// Listens in a way that may cancel the event. gloo's listeners are otherwise passive.
pub(crate) fn listen<E: JsCast>(
    target: &EventTarget,
    event: &'static str,
    handle: impl Fn(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, move |it| handle(it.unchecked_ref()))
}

/// Whether the event happened in an element that `selector` matches.
pub(crate) fn targets(event: &web_sys::Event, selector: &str) -> bool {
    let element = event.target().and_then(|it| it.dyn_into::<Element>().ok());
    element.is_some_and(|it| it.matches(selector).unwrap_or(false))
}

pub(crate) fn blur_focused() {
    if let Some(element) = document().active_element() {
        let _ = element.unchecked_ref::<HtmlElement>().blur();
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub(crate) fn focus(selector: &str) {
    let _ = find(selector).map(|element| element.focus());
}

/// Focuses the focused element again after the page is next drawn, which may move and so blur it.
pub(crate) fn keep_focus() {
    if let Some(element) = document().active_element() {
        let focus = move || _ = element.unchecked_ref::<HtmlElement>().focus();
        Timeout::new(0, focus).forget();
    }
}

/// If there is an element `from`, focuses `to` after the page is next drawn.
pub(crate) fn pass_focus(from: &str, to: &'static str) {
    if find(from).is_some() {
        Timeout::new(0, move || focus(to)).forget();
    }
}

pub(crate) fn scroll_to_start(selector: &str) {
    find(selector)
        .iter()
        .for_each(|element| element.set_scroll_top(0));
}

/// Scrolls up to an element whose top is above the window.
pub(crate) fn reveal(selector: &str) {
    if let Some(element) = find(selector).filter(|it| it.get_bounding_client_rect().top() < 0.0) {
        element.scroll_into_view();
    }
}

/// Whether another page embeds this one.
pub(crate) fn is_framed() -> bool {
    window().parent().ok().flatten() != Some(window())
}

/// Milliseconds since the page began to load.
pub(crate) fn now() -> f64 {
    window().performance().map_or(0.0, |it| it.now())
}

/// An unpredictable seed that is short enough to write down.
pub(crate) fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}
