//! Keeping work between visits, where the browser allows it.
//!
//! A value is written to this tab's storage and to the storage that all tabs share. A reload reads
//! the tab's own first, so two tabs never swap work; a new tab starts from whichever wrote last.

use std::rc::Rc;

use gloo::utils::window;
use web_sys::Storage;

use crate::web::saved::{self, Area};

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

/// One of the browser's storage areas, or `None` where it is turned off.
struct BrowserArea(Option<Storage>);

pub(crate) fn open() -> saved::Storage {
    let fresh_stamp = || {
        let random = js_sys::Math::random() * f64::from(1 << saved::Storage::RANDOM_BITS);
        (js_sys::Date::now() as u64) << saved::Storage::RANDOM_BITS | random as u64
    };
    let [shared, tab] = [window().local_storage(), window().session_storage()]
        .map(|area| Rc::new(BrowserArea(area.ok().flatten())));
    saved::Storage::new(shared, tab, fresh_stamp)
}

impl Area for BrowserArea {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let set = |area: &Storage| area.set_item(&format!("{PREFIX}{key}"), value).is_ok();
        self.0.as_ref().is_some_and(set)
    }

    fn remove(&self, key: &str) {
        if let Some(area) = &self.0 {
            let _ = area.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    fn keys(&self, start: &str) -> Vec<String> {
        let Some(area) = &self.0 else {
            return Vec::new();
        };
        let key = |index| Some(area.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        let keys = (0..area.length().unwrap_or(0)).filter_map(key);
        keys.filter(|key| key.starts_with(start)).collect()
    }
}
