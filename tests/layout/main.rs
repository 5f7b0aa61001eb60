//! The shape of `src`: imports run one way, between modules and between files.

mod imports;
mod source;

use std::collections::BTreeMap;
use std::path::Path;

use imports::{Graph, cycles};
use source::{Module, read_crate};

/// A module may use those of its own layer and of the layers before it.
const LAYERS: [&[&str]; 7] = [
    &["grid", "random", "refusal", "text", "words"],
    &["archive", "maze"],
    &["image", "solve", "game", "learn"],
    &["check"],
    &["class", "open"],
    &["report"],
    &["cli", "web"],
];

fn modules() -> BTreeMap<String, Module> {
    let src = Path::new("src");
    read_crate(&|file| std::fs::read_to_string(src.join(file)).ok())
}

fn upward_imports(graph: &Graph) -> Vec<String> {
    let layer = |module: &str| {
        let top = module.split('/').next().unwrap();
        let found = LAYERS.iter().position(|layer| layer.contains(&top));
        found.unwrap_or_else(|| panic!("`{top}` needs a place in LAYERS"))
    };
    let mut found = Vec::new();
    // The root only re-exports, from any layer.
    for (from, targets) in graph.iter().filter(|(from, _)| !from.is_empty()) {
        let upward = targets.iter().filter(|to| layer(to) > layer(from));
        found.extend(upward.map(|to| format!("{from} -> {to}")));
    }
    found
}

#[test]
fn no_module_uses_a_later_layer() {
    assert_eq!(upward_imports(&imports::graph(&modules())), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_cycle() {
    let cycles = cycles(&imports::graph(&modules()));
    assert!(cycles.is_empty(), "\n{}", cycles.join("\n"));
}

#[test]
fn overloaded_words_name_one_type_each() {
    let modules = modules();
    let mut clashes = Vec::new();
    for name in ["Answer", "Outcome", "Refusal", "Row", "Shape"] {
        let homes = modules.iter().filter(|(_, it)| it.types.contains(name));
        let homes: Vec<&String> = homes.map(|(path, _)| path).collect();
        clashes.extend((homes.len() > 1).then(|| format!("{name} is defined in {homes:?}")));
    }
    assert!(clashes.is_empty(), "\n{}", clashes.join("\n"));
}

#[test]
fn imports_are_traced_to_the_defining_file_however_they_are_written() {
    let graph = |in_a: &str| {
        let files = BTreeMap::from([
            ("lib.rs", "mod maze; mod web; pub use maze::B;"),
            ("web.rs", "pub struct Page;"),
            (
                "maze/mod.rs",
                "mod a; mod b; mod c; pub use b::B; pub use c::C;",
            ),
            ("maze/a.rs", in_a),
            ("maze/b.rs", "use super::a::A; pub struct B(A);"),
            ("maze/c.rs", "pub struct C;"),
        ]);
        imports::graph(&read_crate(&|it| files.get(it).map(|it| it.to_string())))
    };
    for in_a in [
        "use super::B;",
        "use crate::{maze::{C, b::B as Other}};",
        "use super::b::*;",
        "use super::b::{self}; fn f(_: b::B) {}",
        "fn f() { html! { <crate::B /> } }",
        "mod inner { use super::super::B; }",
    ] {
        let cycle = ["maze/a -> maze/b -> maze/a"];
        assert_eq!(cycles(&graph(in_a)), cycle, "{in_a}");
    }
    for in_a in [
        "use super::C; pub(in crate::maze) struct A;",
        "#[cfg(test)] mod tests { use crate::B; }",
        "/// See [`crate::B`].\nconst A: &str = \"crate::B\";",
    ] {
        assert_eq!(cycles(&graph(in_a)), [""; 0], "{in_a}");
    }
    let upward = upward_imports(&graph("use crate::web::Page;"));
    assert_eq!(upward, ["maze/a -> web"]);
}
