//! The files in a folder that was chosen or dropped, each named by its path.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DataTransfer, File, FileList, FileSystemEntry};
use yew::Callback;

use crate::archive::is_clutter;
use crate::refusal::Refusal;
use crate::web::browser::files::{Content, MAX_FILES, OpenedFile, too_many};

pub(super) type Listed = Result<Vec<OpenedFile>, Refusal>;

pub(super) fn chosen(list: &FileList) -> Listed {
    let named = |file: File| {
        let path = Reflect::get(&file, &"webkitRelativePath".into())
            .ok()?
            .as_string()?;
        (!path.split('/').any(is_clutter)).then(|| unread(path, file))
    };
    within_limit(
        (0..list.length())
            .filter_map(|it| named(list.get(it)?))
            .collect(),
    )
}

/// Returns whether there was a folder, in which case `done` gets all that was dropped. It must be
/// called during the drop.
pub(super) fn dropped(transfer: &DataTransfer, done: Callback<Listed>) -> bool {
    let items = transfer.items();
    let entry = |index| items.get(index)?.webkit_get_as_entry().ok()?;
    let entries: Vec<FileSystemEntry> = (0..items.length()).filter_map(entry).collect();
    let has_folder = entries.iter().any(FileSystemEntry::is_directory);
    if has_folder {
        spawn_local(async move {
            let unreadable =
                |_| Refusal::new("The browser could not read the folder. Zip it, and open that.");
            done.emit(
                walk(entries)
                    .await
                    .map_err(unreadable)
                    .and_then(within_limit),
            );
        });
    }
    has_folder
}

async fn walk(mut entries: Vec<FileSystemEntry>) -> Result<Vec<OpenedFile>, JsValue> {
    let mut files = Vec::new();
    while let Some(entry) = entries.pop().filter(|_| files.len() <= MAX_FILES) {
        if is_clutter(&entry.name()) {
            continue;
        }
        if entry.is_file() {
            let path = entry.full_path().trim_start_matches('/').to_owned();
            files.push(unread(path, ask(&entry, "file").await?.unchecked_into()));
            continue;
        }
        let reader = method(&entry, "createReader")?.call0(&entry)?;
        // A reader gives its entries in batches, and then an empty one.
        loop {
            let batch: Array = ask(&reader, "readEntries").await?.unchecked_into();
            if batch.length() == 0 {
                break;
            }
            entries.extend(batch.iter().map(JsCast::unchecked_into));
        }
    }
    Ok(files)
}

fn method(target: &JsValue, name: &str) -> Result<Function, JsValue> {
    Reflect::get(target, &name.into())?.dyn_into()
}

/// Calls a method that takes one callback for its result and one for an error.
async fn ask(target: &JsValue, name: &str) -> Result<JsValue, JsValue> {
    let method = method(target, name)?;
    let promise = Promise::new(&mut |resolve, reject| {
        if let Err(error) = method.call2(target, &resolve, &reject) {
            let _ = reject.call1(&JsValue::UNDEFINED, &error);
        }
    });
    JsFuture::from(promise).await
}

fn unread(name: String, file: File) -> OpenedFile {
    let content = match crate::maze::read::check_size(file.size() as u64) {
        Ok(()) => Content::Large(file.into()),
        Err(error) => Content::Refused(error.to_string()),
    };
    OpenedFile { name, content }
}

fn within_limit(files: Vec<OpenedFile>) -> Listed {
    match files.len() {
        0..=MAX_FILES => Ok(files),
        count => Err(too_many(count)),
    }
}
