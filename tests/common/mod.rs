//! What the integration tests share.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::path::{Path, PathBuf};

/// The folder of other people's maze files, which may not be committed. A test that reads it is
/// ignored unless `cfg(corpus)`, which the build script sets if the folder is there.
pub(crate) fn corpus() -> PathBuf {
    env!("CORPUS").into()
}

/// The built `maze-lab` command.
pub(crate) fn command() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_maze-lab"))
}

/// What a run of the command printed, and its exit status.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    /// Standard output as one JSON value a line.
    pub(crate) fn json(&self) -> Vec<serde_json::Value> {
        let parse = |line| serde_json::from_str(line).expect("each line is JSON");
        self.out.lines().map(parse).collect()
    }
}

/// Runs the command in `folder` with space-separated `arguments` and `input` on standard input.
pub(crate) fn run_in(folder: impl AsRef<Path>, arguments: &str, input: &str) -> Ran {
    let mut command = command();
    command
        .current_dir(folder)
        .args(arguments.split_whitespace());
    let output = command.write_stdin(input).output().unwrap();
    Ran {
        status: output.status.code().expect("the command exits by itself"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// As [`run_in`], in the folder of the sample mazes.
pub(crate) fn run(arguments: &str, input: &str) -> Ran {
    run_in(
        concat!(env!("CARGO_MANIFEST_DIR"), "/static/samples"),
        arguments,
        input,
    )
}
