//! Drawings in storage. Each has a key of its own, so that no tab overwrites another's.

use super::shelf::{File, Role};
use crate::web::browser::{fresh_seed, storage};
use crate::web::saved::Fields;

const FOLDER: &str = "drawing/";

pub(super) fn new_key() -> u64 {
    fresh_seed() * 1_000_000 + fresh_seed()
}

pub(super) fn load() -> Vec<File> {
    let read = |packed: &String| File::read(&Fields::unpack(packed).ok()?).ok();
    storage::load_shared_all(FOLDER)
        .iter()
        .filter_map(read)
        .filter(File::is_drawing)
        .collect()
}

/// If storage refuses, so it will when the view is kept, and the app says so then.
pub(super) fn save(file: &File) {
    if let Role::Drawing(key) = file.role {
        let mut fields = Fields::default();
        file.write(&mut fields, true, true);
        storage::save_shared(&format!("{FOLDER}{key}"), &fields.pack());
    }
}

pub(super) fn remove(file: &File) {
    if let Role::Drawing(key) = file.role {
        storage::remove_shared(&format!("{FOLDER}{key}"));
    }
}
