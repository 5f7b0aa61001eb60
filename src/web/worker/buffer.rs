//! Freeing a JavaScript buffer.

use js_sys::ArrayBuffer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Transferable;

    #[wasm_bindgen(method, catch)]
    fn transfer(this: &Transferable, new_length: u32) -> Result<JsValue, JsValue>;
}

/// Frees `buffer` now. The collector would let a dozen large ones pile up, since the page makes
/// almost no other garbage. Browsers that lack `transfer` still wait for it.
pub(crate) fn free(buffer: &ArrayBuffer) {
    let _ = buffer.unchecked_ref::<Transferable>().transfer(0);
}
