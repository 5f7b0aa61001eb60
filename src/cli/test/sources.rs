//! Finds a Python program's own files: those beside it that it names, and so on from them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::check::program::{Halt, Program, TextFile};
use crate::text::decode;

const KINDS: [&str; 7] = ["py", "json", "ini", "cfg", "toml", "yaml", "yml"];
const MAX_FILES: usize = 200;
const MAX_BYTES: u64 = 4 << 20;

pub(super) fn gather(path: &Path) -> Result<Program, Halt> {
    let refuse = |why: &str| Halt(format!("{}: {why}", path.display()));
    let kind = path.extension().map(|it| it.to_ascii_lowercase());
    if kind.is_some_and(|it| it != "py" && it != "pyw" && it != "txt") {
        return Err(refuse(
            "This is not a .py file. Give the command that runs it, after --.",
        ));
    }
    let text = read(path).map_err(|why| refuse(&why))?;
    let main = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let home = path.parent().filter(|it| !it.as_os_str().is_empty());
    let mut unnamed = entries(home.unwrap_or(Path::new(".")), "");
    unnamed.retain(|(name, _)| *name != main);
    let mut words: BTreeSet<String> = words_of(&text).collect();
    words.insert("__init__".to_owned());
    let name = main.clone();
    let mut files = vec![TextFile { name, text }];
    for _ in 0..MAX_FILES {
        let stem = |path: &Path| {
            path.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        let Some(at) = unnamed.iter().position(|(_, it)| words.contains(&stem(it))) else {
            break;
        };
        let (name, path) = unnamed.remove(at);
        if path.is_dir() {
            unnamed.extend(entries(&path, &format!("{name}/")));
        } else if let Ok(text) = read(&path) {
            words.extend(words_of(&text));
            files.push(TextFile { name, text });
        }
    }
    Ok(Program { main, files })
}

fn read(path: &Path) -> Result<String, String> {
    let cannot = |error| format!("Cannot read it: {error}.");
    if fs::metadata(path).map_err(cannot)?.len() > MAX_BYTES {
        return Err("At over 4 MB, this is too large for a program.".to_owned());
    }
    let bytes = fs::read(path).map_err(cannot)?;
    let decoded = decode(&bytes).map_err(|it| it.to_string())?;
    Ok(decoded.text.into_owned())
}

/// The folders and the files of a useful kind in `folder`, each with its name after `prefix`.
fn entries(folder: &Path, prefix: &str) -> Vec<(String, PathBuf)> {
    let is_useful = |it: &PathBuf| {
        it.is_dir()
            || KINDS
                .iter()
                .any(|kind| it.extension() == Some(kind.as_ref()))
    };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = |path: PathBuf| Some((format!("{prefix}{}", path.file_name()?.to_str()?), path));
    let mut all: Vec<_> = paths
        .map(|it| it.path())
        .filter(is_useful)
        .filter_map(named)
        .collect();
    all.sort();
    all
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_')
        .map(str::to_owned)
}
