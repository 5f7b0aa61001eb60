//! The build script.

#[allow(dead_code, reason = "its entry point is Cargo's")]
#[path = "../src/build.rs"]
mod script;

use std::fs;

#[test]
fn the_build_id_follows_the_lock_file_and_new_modules_but_not_the_views() {
    let folder = tempfile::tempdir().unwrap();
    let id_after = |path: &str, text: &str| {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        script::build_id(&script::shared_sources(folder.path()).unwrap()).unwrap()
    };
    let mut id = id_after("src/lib.rs", "mod grid;");
    for (path, text, is_shared) in [
        ("Cargo.lock", "postcard 1", true),
        ("Cargo.lock", "postcard 2", true),
        ("src/image/mod.rs", "struct Pixel;", true),
        ("src/web/worker/mod.rs", "struct Job;", true),
        ("src/web/views/mod.rs", "struct View;", false),
    ] {
        let before = std::mem::replace(&mut id, id_after(path, text));
        assert_eq!(id != before, is_shared, "{path}");
    }
}

#[test]
fn only_webassembly_without_simd_is_warned_of() {
    assert!(script::lacks_simd("wasm32", "bulk-memory,sign-ext"));
    assert!(!script::lacks_simd("wasm32", "bulk-memory,simd128"));
    assert!(!script::lacks_simd("x86_64", "sse2"));
}
