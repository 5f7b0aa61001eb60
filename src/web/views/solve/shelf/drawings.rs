//! Drawings in storage. Each has a key of its own, and a tab writes there only over the version
//! that it last saw, so that no tab's strokes replace another's.

use super::file::{Drawing, DrawingState, File};
use crate::web::saved::{Fields, Storage};

const FOLDER: &str = "drawing/";

pub(super) struct Loaded {
    /// The oldest first.
    pub(super) drawings: Vec<File>,
    pub(super) damaged: usize,
}

pub(super) fn load(storage: &Storage) -> Loaded {
    let (mut drawings, mut damaged) = (Vec::new(), 0);
    for name in storage.shared.keys(FOLDER) {
        let packed = storage.shared.get(&name).unwrap_or_default();
        let key = name[FOLDER.len()..].parse().ok();
        if let Some(file) = key.and_then(|key| unpack(key, &packed)) {
            drawings.push(file);
        } else {
            storage.shared.remove(&name);
            storage.set_aside_unreadable(&name, &packed);
            damaged += 1;
        }
    }
    drawings.sort_unstable_by_key(File::key);
    Loaded { drawings, damaged }
}

/// Stores a drawing. If another tab has changed it, this one gets a new key, and the other
/// version is returned.
pub(super) fn save(storage: &Storage, file: &mut File) -> Option<File> {
    let mut drawing = file.drawing.take()?;
    let other = other_version(storage, &drawing);
    if other.is_some() {
        drawing = Drawing::new(storage.stamp());
        file.name = another_name(&file.name);
    }
    let mut fields = Fields::default();
    file.write(&mut fields, None);
    fields.put("drawing", drawing.key);
    let packed = fields.pack();
    if storage.shared.set(&name_of(drawing.key), &packed) {
        (drawing.seen, drawing.state) = (Some(packed), DrawingState::Stored);
    } else {
        drawing.state = DrawingState::Refused;
    }
    file.drawing = Some(drawing);
    other
}

/// Removes a drawing, unless another tab has changed it. Then that version is returned.
pub(super) fn remove(storage: &Storage, drawing: &Drawing) -> Option<File> {
    let other = other_version(storage, drawing);
    if other.is_none() {
        storage.shared.remove(&name_of(drawing.key));
    }
    other
}

pub(super) fn another_name(name: &str) -> String {
    format!("{name} (other version)")
}

fn other_version(storage: &Storage, drawing: &Drawing) -> Option<File> {
    let stored = storage.shared.get(&name_of(drawing.key));
    let changed = stored.filter(|it| Some(it) != drawing.seen.as_ref())?;
    unpack(drawing.key, &changed)
}

fn unpack(key: u64, packed: &str) -> Option<File> {
    let mut file = File::read(&Fields::unpack(packed).ok()?).ok()?;
    file.bytes()?;
    file.drawing = Some(Drawing {
        key,
        seen: Some(packed.to_owned()),
        state: DrawingState::Stored,
    });
    Some(file)
}

fn name_of(key: u64) -> String {
    format!("{FOLDER}{key}")
}
