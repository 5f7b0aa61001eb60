//! Freeing a JavaScript buffer.

use js_sys::{Array, ArrayBuffer};
use wasm_bindgen::JsValue;
use web_sys::MessageChannel;

/// Smaller buffers are not worth a channel.
const MIN_BYTES: u32 = 1 << 20;

/// Frees `buffer` now, by sending it to a closed port. The collector would let a dozen large ones
/// pile up, since the page makes almost no other garbage. `ArrayBuffer.transfer` does not help:
/// Chromium keeps its own hold on a buffer that came in a message.
pub(crate) fn free(buffer: &ArrayBuffer) {
    if buffer.byte_length() >= MIN_BYTES
        && let Ok(channel) = MessageChannel::new()
    {
        let port = channel.port1();
        port.close();
        let _ = port.post_message_with_transferable(&JsValue::NULL, &Array::of1(buffer));
    }
}
