//! Files that the user drops, chooses or pastes.

use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DataTransfer, File, FileList};
use yew::Callback;

use crate::image::is_picture;
use crate::maze::read::check_size;
use crate::refusal::Refusal;
use crate::web::worker::open::{Input, UNREADABLE};
use crate::words::grouped;

/// Files up to this size are held by the page, where they can be edited, kept and shared.
const MAX_HELD_BYTES: f64 = 1_100_000.0;
const MAX_HELD_BYTES_TOGETHER: f64 = 8_000_000.0;

pub(crate) const MAX_FILES: usize = 2000;

/// Reading files one by one is slow. Asking for a file's size, or whether it is a folder, waits
/// for the disk, so asking about many blocks the page.
const ASKED_AT_ONCE: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenedFile {
    pub(crate) name: String,
    pub(crate) content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Bytes(Rc<[u8]>),
    /// Left where it is, for the worker to read.
    Large(Blob),
    /// Why there is nothing to read.
    Refused(String),
}

impl Content {
    /// What to give the worker, or why there is nothing.
    pub(crate) fn input(&self) -> Result<Input, Refusal> {
        match self {
            Self::Bytes(bytes) => Ok(Input::Bytes(bytes.clone())),
            Self::Large(blob) => Ok(Input::Attached(Some(blob.clone()))),
            Self::Refused(reason) => Err(Refusal::new(reason)),
        }
    }
}

impl OpenedFile {
    pub(crate) fn is_picture(&self) -> bool {
        const TYPES: [&str; 5] = ["png", "jpeg", "gif", "bmp", "webp"];
        match &self.content {
            Content::Bytes(bytes) => is_picture(bytes),
            Content::Large(blob) => {
                (blob.type_().strip_prefix("image/")).is_some_and(|it| TYPES.contains(&it))
            }
            Content::Refused(_) => false,
        }
    }

    pub(crate) fn from_text(name: &str, text: &str) -> Self {
        let parts = || js_sys::Array::of1(&text.into());
        let content = if text.len() as f64 <= MAX_HELD_BYTES {
            Content::Bytes(text.as_bytes().into())
        } else {
            Blob::new_with_str_sequence(&parts()).map_or_else(|_| unreadable(), Content::Large)
        };
        let name = name.to_owned();
        Self { name, content }
    }
}

/// A file or folder that has been handed over but not read.
pub(crate) struct Handed {
    file: File,
    is_folder: bool,
}

pub(crate) fn chosen(list: &FileList) -> Vec<Handed> {
    let files = (0..list.length()).filter_map(|index| list.get(index));
    let is_folder = false;
    files.map(|file| Handed { file, is_folder }).collect()
}

/// Must be called during the drop or paste, after which the browser withdraws the items.
/// Among many items a folder goes unnoticed, and is a file that cannot be read.
pub(crate) fn transferred(transfer: &DataTransfer) -> Vec<Handed> {
    let items = transfer.items();
    if items.length() as usize > ASKED_AT_ONCE {
        return transfer.files().as_ref().map(chosen).unwrap_or_default();
    }
    let handed = |index| {
        let item = items.get(index)?;
        let file = item.get_as_file().ok()??;
        let entry = item.webkit_get_as_entry().ok().flatten();
        let is_folder = entry.is_some_and(|entry| entry.is_directory());
        Some(Handed { file, is_folder })
    };
    (0..items.length()).filter_map(handed).collect()
}

/// Reads the files, and gives them to `done` in natural order of name.
pub(crate) fn open(mut handed: Vec<Handed>, done: Callback<Result<Vec<OpenedFile>, Refusal>>) {
    if handed.len() > MAX_FILES {
        return done.emit(Err(too_many(handed.len())));
    }
    handed.sort_by_cached_key(|it| natural_key(&it.file.name()));
    spawn_local(async move {
        let (mut opened, mut room) = (Vec::new(), MAX_HELD_BYTES_TOGETHER);
        for batch in handed.chunks(ASKED_AT_ONCE) {
            let started: Vec<_> = batch.iter().map(|it| it.start(&mut room)).collect();
            for (Handed { file, .. }, reading) in batch.iter().zip(started) {
                let content = match reading {
                    Reading::Settled(content) => content,
                    Reading::UnderWay(buffer) => buffer.await.map_or_else(
                        |_| unreadable(),
                        |it| Content::Bytes(Uint8Array::new(&it).to_vec().into()),
                    ),
                };
                let name = file.name();
                opened.push(OpenedFile { name, content });
            }
        }
        done.emit(Ok(opened));
    });
}

pub(crate) fn too_many(files: usize) -> Refusal {
    Refusal::new(format!(
        "That would be {} files, and the page holds up to {} at once. The maze-lab command takes any number.",
        grouped(files),
        grouped(MAX_FILES)
    ))
}

enum Reading {
    Settled(Content),
    UnderWay(JsFuture),
}

impl Handed {
    /// `room` is how many more bytes the page will hold.
    fn start(&self, room: &mut f64) -> Reading {
        let size = self.file.size();
        Reading::Settled(if self.is_folder {
            Content::Refused("This is a folder. Open it and drop the files inside.".to_owned())
        } else if let Err(error) = check_size(size as u64) {
            Content::Refused(error.to_string())
        } else if size > MAX_HELD_BYTES.min(*room) {
            Content::Large(self.file.clone().into())
        } else {
            *room -= size;
            return Reading::UnderWay(self.file.array_buffer().into());
        })
    }
}

fn unreadable() -> Content {
    Content::Refused(UNREADABLE.to_owned())
}

/// Sorts as people do: without regard to case, and numbers by value, so 31 comes before 101.
pub(crate) fn natural_key(name: &str) -> Vec<u8> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let mut key = Vec::new();
    for run in stem
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
    {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', digits.len() as u8]);
            key.extend(digits);
        } else {
            key.push(run[0].to_ascii_lowercase());
        }
    }
    key.push(0);
    key.extend(name.bytes());
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_by_the_value_of_their_numbers() {
        let sorted = [
            "maze.txt",
            "maze (2).txt",
            "maze_7x7.txt",
            "maze_011x11.txt",
            "Maze_31x31.txt",
            "maze_101x101.txt",
        ];
        assert!(sorted.map(natural_key).is_sorted());
    }
}
