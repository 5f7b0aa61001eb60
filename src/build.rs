//! Gives the page and the worker one build id: a hash of the sources that both are built from.
//!
//! Hosts cache the worker's files, whose names never change, so a page could otherwise meet a
//! worker that lays out its messages differently.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{env, fs, io};

const SHARED_SOURCES: [&str; 11] = [
    "src/grid.rs",
    "src/random.rs",
    "src/refusal.rs",
    "src/words.rs",
    "src/maze",
    "src/solve",
    "src/learn",
    "src/check",
    "src/report",
    "src/web/picture",
    "src/web/worker",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/build.rs");
    if env::var_os("CARGO_FEATURE_WORKER").is_some() {
        let mut hasher = DefaultHasher::new();
        for source in SHARED_SOURCES {
            println!("cargo::rerun-if-changed={source}");
            hash(Path::new(source), &mut hasher)?;
        }
        println!("cargo::rustc-env=BUILD_ID={:016x}", hasher.finish());
    }
    Ok(())
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if !path.is_dir() {
        return fs::read(path).map(|bytes| hasher.write(&bytes));
    }
    let entries = fs::read_dir(path)?.map(|entry| entry.map(|it| it.path()));
    let mut entries = entries.collect::<io::Result<Vec<_>>>()?;
    entries.sort();
    entries.iter().try_for_each(|entry| hash(entry, hasher))
}
