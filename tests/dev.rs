//! How `./dev` finds its toolchain, on machines made of stand-in programs.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

const REAL_PROGRAMS: &str =
    "bash cat chmod cp dirname env grep gzip head mkdir mktemp rm sed sort tar uname";
const RUST_WITH_WASM: (&str, &str) = ("rustc", "echo /");
const CONDA: &str = r#"echo "conda $*"; [ "$1" = run ] || mkdir -p "$5""#;

struct Machine(tempfile::TempDir);

impl Machine {
    fn with(programs: &[(&str, &str)]) -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        fs::create_dir(machine.path("bin")).unwrap();
        let path = std::env::var_os("PATH").unwrap();
        for name in REAL_PROGRAMS.split(' ') {
            let mut places = std::env::split_paths(&path).map(|it| it.join(name));
            let real = places.find(|it| it.is_file()).unwrap();
            symlink(real, machine.path("bin").join(name)).unwrap();
        }
        for (name, script) in programs {
            machine.add(&format!("bin/{name}"), script);
        }
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A child writes it: a file that this process had open could still be busy in another test's fork.
    fn add(&self, name: &str, script: &str) -> PathBuf {
        let path = self.path(name);
        let write = r#"mkdir -p "${1%/*}" && printf '#!/bin/sh\n%s\n' "$2" >"$1""#;
        let mut shell = Command::new("sh");
        shell.args(["-c", write, "sh"]).arg(&path).arg(script);
        assert!(shell.status().unwrap().success());
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    /// All that `./dev serve` prints.
    fn serve(&self, variables: &[(&str, &Path)]) -> String {
        let mut dev = Command::new("./dev");
        dev.arg("serve").env_clear().envs(variables.iter().copied());
        dev.env("PATH", self.path("bin")).env("HOME", self.0.path());
        let output = dev.output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }
}

/// Like the real one, it refuses a `NO_COLOR` that is not true or false.
fn trunk(version: &str) -> String {
    format!(
        r#"case "${{NO_COLOR-true}}" in true | false) ;; *) exit 2 ;; esac
        [ "$1" = --version ] && echo "trunk {version}" || echo "{version} serves with [$TRUNK_TOOLS_WASM_OPT]""#
    )
}

#[track_caller]
fn assert_says(output: String, words: &str) {
    assert!(output.contains(words), "no {words:?} in:\n{output}");
}

#[test]
fn a_conda_that_is_only_a_shell_function_is_found_by_its_variable() {
    let machine = Machine::with(&[]);
    assert_says(machine.serve(&[]), "No Rust for WebAssembly found");
    let mamba = machine.add("opt/micromamba", CONDA);
    assert_says(machine.serve(&[("MAMBA_EXE", &mamba)]), "rust ./dev serve");
    let conda = machine.add("opt/conda", CONDA);
    let output = machine.serve(&[("CONDA_EXE", &conda)]);
    assert_says(output, "--no-capture-output ./dev serve");
}

#[test]
fn any_no_color_will_do() {
    let machine = Machine::with(&[RUST_WITH_WASM, ("trunk", &trunk("0.21.14"))]);
    for value in ["1", "yes", ""] {
        let output = machine.serve(&[("NO_COLOR", Path::new(value))]);
        assert_says(output, "0.21.14 serves");
    }
}

#[test]
fn only_an_old_wasm_opt_is_passed_over() {
    for (version, asked_for) in [(99, "[version_123]"), (120, "[version_123]"), (121, "[]")] {
        let wasm_opt = format!("echo 'wasm-opt version {version} (version_{version})'");
        let machine = Machine::with(&[
            RUST_WITH_WASM,
            ("trunk", &trunk("0.21.3")),
            ("wasm-opt", &wasm_opt),
        ]);
        assert_says(machine.serve(&[]), &format!("serves with {asked_for}"));
    }
}

#[test]
fn an_old_trunk_gives_way_to_the_release_binary_once() {
    let machine = Machine::with(&[
        RUST_WITH_WASM,
        ("trunk", &trunk("0.21.2")),
        ("curl", r#"tar -czf - -C "$HOME/release" trunk"#),
    ]);
    machine.add("release/trunk", &trunk("0.21.14"));
    assert_says(machine.serve(&[]), "0.21.14 serves");
    fs::remove_file(machine.path("bin/curl")).unwrap();
    assert_says(machine.serve(&[]), "0.21.14 serves");
}

#[test]
fn without_the_download_trunk_is_built_or_a_hint_is_given() {
    let machine = Machine::with(&[RUST_WITH_WASM, ("curl", "exit 6"), ("cargo", "exit 101")]);
    assert_says(machine.serve(&[]), "CC=clang");
    machine.add("built/trunk", &trunk("0.21.14"));
    machine.add("bin/cargo", r#"cp "$HOME/built/trunk" "$8/bin""#);
    assert_says(machine.serve(&[]), "0.21.14 serves");
}
