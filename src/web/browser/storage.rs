//! Keeping work between visits, where the browser allows it.
//!
//! A value is written to this tab's storage and to the storage that all tabs share. A reload reads
//! the tab's own first, so two tabs never swap work; a new tab starts from whichever wrote last.

use gloo::utils::window;
use web_sys::Storage;

const PREFIX: &str = "maze-lab/";

fn own() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

fn shared() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub(crate) fn load(name: &str) -> Option<String> {
    let get = |storage: Storage| storage.get_item(&format!("{PREFIX}{name}")).ok().flatten();
    own().and_then(get).or_else(|| shared().and_then(get))
}

/// Returns whether the value will be there after a reload.
pub(crate) fn save(name: &str, value: &str) -> bool {
    let key = format!("{PREFIX}{name}");
    let in_own = own().is_some_and(|storage| {
        // An older value would hide the shared one.
        storage
            .set_item(&key, value)
            .inspect_err(|_| drop(storage.remove_item(&key)))
            .is_ok()
    });
    save_shared(name, value) || in_own
}

pub(crate) fn save_shared(name: &str, value: &str) -> bool {
    shared().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{name}"), value).is_ok())
}

pub(crate) fn remove_shared(name: &str) {
    let _ = shared().map(|storage| storage.remove_item(&format!("{PREFIX}{name}")));
}

/// The shared values whose names begin with `start`.
pub(crate) fn load_shared_all(start: &str) -> Vec<String> {
    let Some(storage) = shared() else {
        return Vec::new();
    };
    let start = format!("{PREFIX}{start}");
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| storage.key(index).ok().flatten())
        .filter(|key| key.starts_with(&start))
        .filter_map(|key| storage.get_item(&key).ok().flatten())
        .collect()
}
