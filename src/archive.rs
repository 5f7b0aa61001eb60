//! Zip archives, read within limits and written the same each time.

use std::io::{Cursor, Read, Write};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::words::grouped;

const MAX_FILES: usize = 5000;
const MAX_UNPACKED_MEGABYTES: u64 = 50;

/// Folders that tools leave among someone's own files. So are those whose name begins with a dot.
const CLUTTER: [&str; 5] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Names joined by `/`. None is empty, `.` or `..`, so it stays inside any folder.
    pub(crate) path: String,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ArchiveError {
    #[error("The zip is damaged or cut off. Download it or make it again.")]
    Damaged,
    #[error("The zip's file {0} is damaged.")]
    DamagedFile(String),
    #[error("The zip's file {0} needs a password or an unusual method. Unpack the zip first.")]
    Locked(String),
    #[error("The zip has more than {} files to read.", grouped(MAX_FILES))]
    TooManyFiles,
    #[error("The zip unpacks to more than {MAX_UNPACKED_MEGABYTES} MB.")]
    TooLarge,
}

/// Whether `bytes` begin as a zip does. So do office files.
pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// The files whose path `is_wanted`, in order of path. Only those count towards the limits.
/// Folders, links, hidden files and what tools leave behind are skipped.
pub(crate) fn read(
    bytes: &[u8],
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Entry>, ArchiveError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).or(Err(ArchiveError::Damaged))?;
    let (mut entries, mut room) = (Vec::new(), MAX_UNPACKED_MEGABYTES * 1_000_000);
    for index in 0..zip.len() {
        let Some(path) = path_of(&mut zip, index)?.filter(|path| is_wanted(path)) else {
            continue;
        };
        if entries.len() == MAX_FILES {
            return Err(ArchiveError::TooManyFiles);
        }
        let file = zip.by_index(index).map_err(|error| match error {
            ZipError::Io(_) | ZipError::InvalidArchive(_) => {
                ArchiveError::DamagedFile(path.clone())
            }
            _ => ArchiveError::Locked(path.clone()),
        })?;
        // The size that the zip states may be a lie, so count what comes out.
        let mut bytes = Vec::new();
        let Ok(size) = file.take(room + 1).read_to_end(&mut bytes) else {
            return Err(ArchiveError::DamagedFile(path));
        };
        room = room
            .checked_sub(size as u64)
            .ok_or(ArchiveError::TooLarge)?;
        entries.push(Entry { path, bytes });
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

/// Whether a file or folder of this name is hidden, or was left by a tool.
pub(crate) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER.contains(&name)
}

fn path_of(
    zip: &mut ZipArchive<Cursor<&[u8]>>,
    index: usize,
) -> Result<Option<String>, ArchiveError> {
    let file = zip.by_index_raw(index).or(Err(ArchiveError::Damaged))?;
    let name = file.name().or(Err(ArchiveError::Damaged))?;
    let parts = name.split(['/', '\\']);
    let parts: Vec<&str> = parts.filter(|it| !["", ".", ".."].contains(it)).collect();
    let is_own = file.is_file() && !parts.is_empty() && !parts.iter().copied().any(is_clutter);
    Ok(is_own.then(|| parts.join("/")))
}

/// A zip of `files`, each a path and its content. Of two with one path, the first is kept.
pub(crate) fn write(
    files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
) -> Vec<u8> {
    const IN_MEMORY: &str = "a vector takes any bytes";
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        // These options have a fixed date, where the default ones may read the clock.
        let started = zip.start_file(path.as_ref(), SimpleFileOptions::DEFAULT);
        if started.is_ok() {
            zip.write_all(bytes.as_ref()).expect(IN_MEMORY);
        }
    }
    zip.finish().expect(IN_MEMORY).into_inner()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn paths(zip: &[u8]) -> Vec<String> {
        let entries = read(zip, |_| true).unwrap();
        entries.into_iter().map(|it| it.path).collect()
    }

    #[test]
    fn what_is_written_reads_back_in_order_of_path() {
        let zip = write([("b/é.py", "two"), ("a.py", "one"), ("a.py", "again")]);
        let entry = |path: &str, text: &str| Entry {
            path: path.into(),
            bytes: text.into(),
        };
        assert!(is_zip(&zip));
        let expected = vec![entry("a.py", "one"), entry("b/é.py", "two")];
        assert_eq!(read(&zip, |_| true), Ok(expected));
    }

    #[test]
    fn paths_stay_inside_and_clutter_is_skipped() {
        let names = [
            "../../up.py",
            "/root.py",
            "win\\dows.py",
            "folder/",
            "__MACOSX/._a.py",
            "a/.venv/b.py",
            "a/__pycache__/b.pyc",
        ];
        let zip = write(names.map(|name| (name, "")));
        assert_eq!(paths(&zip), ["root.py", "up.py", "win/dows.py"]);
    }

    #[test]
    fn only_wanted_files_count_towards_the_limits() {
        let half = vec![0; 25_000_001];
        let zip = write([("a.bin", &half[..]), ("b.bin", &half), ("c.py", b"1")]);
        assert_eq!(read(&zip, |_| true), Err(ArchiveError::TooLarge));
        assert_eq!(read(&zip, |it| it.ends_with(".py")).unwrap().len(), 1);
        let zip = write((0..=MAX_FILES).map(|it| (it.to_string(), "")));
        assert_eq!(read(&zip, |_| true), Err(ArchiveError::TooManyFiles));
        assert_eq!(read(&zip, |it| it != "0").unwrap().len(), MAX_FILES);
    }

    #[test]
    fn a_cut_off_or_locked_zip_says_so() {
        let mut zip = write([("a.py", "print(1)")]);
        assert_eq!(read(&zip[..40], |_| true), Err(ArchiveError::Damaged));
        let directory = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
        (zip[6], zip[directory + 8]) = (1, 1);
        let locked = ArchiveError::Locked("a.py".into());
        assert_eq!(read(&zip, |_| true), Err(locked));
    }

    proptest! {
        #[test]
        fn a_changed_byte_never_changes_a_file_unnoticed(at: prop::sample::Index, byte: u8) {
            let text = "print(6 + 1 + 3)\n".repeat(9);
            let mut zip = write([("a.py", &text)]);
            *at.get_mut(&mut zip) = byte;
            for entry in read(&zip, |_| true).unwrap_or_default() {
                prop_assert_eq!(&entry.bytes, text.as_bytes());
            }
        }
    }
}
