//! Gives the page and the worker one build id, warns of a build without SIMD, and finds the
//! tests' corpus. `tests/build.rs` tests it.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// What the worker is not built from. All else in `src` goes into the build id, so a new module
/// needs no entry here; leaving these out only spares rebuilding the worker.
const NOT_SHARED: [&str; 8] = [
    "src/bin",
    "src/cli",
    "src/web/app",
    "src/web/board",
    "src/web/browser",
    "src/web/saved",
    "src/web/views",
    "src/web/widgets",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    let root = PathBuf::from(variable("CARGO_MANIFEST_DIR"));
    if env::var_os("CARGO_FEATURE_WORKER").is_some() {
        announce_id("BUILD_ID", &shared_sources(&root)?)?;
    }
    if env::var_os("CARGO_FEATURE_WEB").is_some() {
        // The annex is cached like a worker, and is built from the views and their styles too.
        announce_id("PAGE_ID", &sources(&root, &["static", "index.html"], &[])?)?;
    }
    let (arch, features) = ("CARGO_CFG_TARGET_ARCH", "CARGO_CFG_TARGET_FEATURE");
    if lacks_simd(&variable(arch), &variable(features)) {
        println!(
            "cargo::warning=This WebAssembly build has no SIMD, so large mazes will be slower. \
             RUSTFLAGS replaces the flags in .cargo/config.toml: add -Ctarget-feature=+simd128 to it."
        );
    }
    announce_corpus(&root);
    Ok(())
}

fn announce_id(name: &str, sources: &[PathBuf]) -> io::Result<()> {
    // A new file is noticed too, because the one that declares it has changed.
    for source in sources {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    println!("cargo::rustc-env={name}={:016x}", build_id(sources)?);
    Ok(())
}

/// The files that decide how page and worker lay out their messages.
pub(crate) fn shared_sources(root: &Path) -> io::Result<Vec<PathBuf>> {
    sources(root, &["static/worker-loader.js"], &NOT_SHARED)
}

fn sources(root: &Path, added: &[&str], left_out: &[&str]) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let tops = ["Cargo.lock", "src"].iter().chain(added);
    let mut pending: Vec<PathBuf> = tops.map(|it| root.join(it)).collect();
    while let Some(path) = pending.pop() {
        if path.is_file() {
            files.push(path);
        } else if path.is_dir() && !left_out.iter().any(|it| path == root.join(it)) {
            for entry in fs::read_dir(path)? {
                pending.push(entry?.path());
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Hosts cache the worker's files, whose names never change. Without an id, a page could meet a
/// worker of another build.
pub(crate) fn build_id(sources: &[PathBuf]) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    for source in sources {
        hasher.write(&fs::read(source)?);
    }
    Ok(hasher.finish())
}

pub(crate) fn lacks_simd(arch: &str, features: &str) -> bool {
    arch == "wasm32" && !features.split(',').any(|it| it == "simd128")
}

/// Sets `env!("CORPUS")`, and `cfg(corpus)` if that folder is there.
fn announce_corpus(root: &Path) {
    let named = env::var_os("MAZE_LAB_CORPUS");
    let folder = root.join(named.unwrap_or("../shared/corpus".into()));
    println!("cargo::rerun-if-env-changed=MAZE_LAB_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    println!("cargo::rustc-env=CORPUS={}", folder.display());
    let index = folder.join("expected.tsv");
    // Cargo would rebuild every time for a watched file that is missing.
    if index.is_file() {
        println!("cargo::rerun-if-changed={}", index.display());
        println!("cargo::rustc-cfg=corpus");
    }
}
