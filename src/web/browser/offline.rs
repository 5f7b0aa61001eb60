//! Keeping the app for use offline, and the user's work for good: see `static/offline.js`.

use std::sync::Once;

use wasm_bindgen::prelude::*;

use crate::web::worker::BUILD_ID;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = keepOffline)]
    fn keep_offline(page: &str, workers: &str);
    #[wasm_bindgen(js_name = keepStorage)]
    fn ask_to_keep_storage();
}

pub(crate) fn keep_app() {
    keep_offline(env!("PAGE_ID"), BUILD_ID);
}

/// Firefox asks the user, so this waits until there is work to keep, and asks once.
pub(crate) fn keep_storage() {
    static ASKED: Once = Once::new();
    ASKED.call_once(ask_to_keep_storage);
}
