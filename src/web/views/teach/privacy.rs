//! Forgetting every name, mark and secret that this browser holds.

use crate::check::names_people;
use crate::web::saved::{Fields, Storage, Tab};
use crate::words::Choice;

/// Other tabs learn of it through [`Storage::forgotten_at`].
pub(super) fn forget(storage: &Storage) {
    storage.forget_teaching();
    // A class list may be waiting in Check my answer, or in work from when that marked classes.
    let solve = Tab::Solve.name();
    for area in [&storage.shared, &storage.tab] {
        let listed = area.keys(&format!("work/{solve}/")).into_iter();
        for key in listed.chain([solve.to_owned(), format!("unreadable/{solve}")]) {
            let Some(mut fields) = area.get(&key).and_then(|it| Fields::unpack(&it).ok()) else {
                continue;
            };
            let is_list = |name: &str, value: &[u8]| {
                ["answer", "unchecked"].contains(&name)
                    && names_people(&String::from_utf8_lossy(value))
            };
            if fields.remove_where(is_list) {
                area.set(&key, &fields.pack());
            }
        }
    }
}
