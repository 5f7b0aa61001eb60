//! A reply on its way from the worker's buffer into the page's memory.

use std::hint::black_box;

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;

use crate::web::worker::buffer::free;

/// The bytes copied in one task. The first touch of fresh memory is what takes the time.
const SLICE: usize = 2 << 20;

pub(super) struct Arrival {
    source: Uint8Array,
    bytes: Vec<u8>,
    /// Memory that is touched along the way and then freed, for the decoded reply to take over.
    room: Vec<u8>,
}

impl Arrival {
    /// `None` unless the reply fits twice, encoded and decoded: a failed allocation would end the page.
    pub(super) fn new(buffer: &JsValue) -> Option<Self> {
        let source = Uint8Array::new(buffer);
        let (mut bytes, mut room) = (Vec::new(), Vec::new());
        bytes.try_reserve_exact(source.length() as usize).ok()?;
        room.try_reserve_exact(source.length() as usize).ok()?;
        Some(Self {
            source,
            bytes,
            room,
        })
    }

    /// Copies the next slice, and returns whether it was the last.
    pub(super) fn copy_slice(&mut self) -> bool {
        let (start, length) = (self.bytes.len(), self.source.length() as usize);
        let end = length.min(start + SLICE);
        self.bytes.resize(end, 0);
        black_box(&mut self.room).resize(end, 0);
        let slice = self.source.subarray(start as u32, end as u32);
        slice.copy_to(&mut self.bytes[start..]);
        end == length
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        free(&self.source.buffer());
        self.bytes
    }
}
