//! The browser's storage areas, where it allows them.

use std::rc::Rc;

use gloo::utils::window;
use web_sys::Storage;

use super::page::is_framed;
use crate::web::saved::{self, Area};

const PREFIX: &str = "maze-lab/";

/// One of the browser's storage areas, or `None` where it is turned off.
struct BrowserArea(Option<Storage>);

pub(crate) fn open() -> saved::Storage {
    let fresh_stamp = || {
        let random = js_sys::Math::random() * f64::from(1 << saved::Storage::RANDOM_BITS);
        (js_sys::Date::now() as u64) << saved::Storage::RANDOM_BITS | random as u64
    };
    // A page that embeds this one must not show, change or push out the visitor's own work.
    if is_framed() {
        return saved::Storage::passing(fresh_stamp);
    }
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
