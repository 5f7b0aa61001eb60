//! Noticing when a canvas needs a different number of pixels.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::Callback;

/// Reports changes of an element's size, and of the window, until it is dropped.
pub(crate) struct SizeWatch {
    observer: Option<ResizeObserver>,
    _on_element: Closure<dyn Fn()>,
    /// Moving to another screen changes the pixel ratio but not the element's size.
    _on_window: EventListener,
}

impl SizeWatch {
    pub(crate) fn new(element: &Element, resized: Callback<()>) -> Self {
        let also = resized.clone();
        let on_element = Closure::<dyn Fn()>::new(move || resized.emit(()));
        let observer = ResizeObserver::new(on_element.as_ref().unchecked_ref()).ok();
        Self {
            observer: observer.inspect(|it| it.observe(element)),
            _on_element: on_element,
            _on_window: EventListener::new(&window(), "resize", move |_| also.emit(())),
        }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.iter().for_each(ResizeObserver::disconnect);
    }
}
