//! Where the command's output may go, and what a reader who leaves early changes.

mod common;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use common::run_in;
use tempfile::TempDir;

const MAZE: &str = "S9G\nX1X\n";

/// A folder with `w.txt`, which is a maze and so also a world, and an empty `sub/`.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("w.txt"), MAZE).unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    folder
}

fn status(folder: &TempDir, arguments: &str, stdin: Stdio, stdout: Stdio) -> i32 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-lab"));
    command.current_dir(folder).args(arguments.split(' '));
    let command = command.stdin(stdin).stdout(stdout).stderr(Stdio::null());
    command.status().unwrap().code().unwrap()
}

/// Each entry's name and content.
fn contents(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let describe = |path| format!("{path:?}: {:?}", fs::read_to_string(&path).ok());
    let mut contents: Vec<String> = paths.map(describe).collect();
    contents.sort();
    contents
}

#[track_caller]
fn assert_refused(folder: &TempDir, arguments: &str, cause: &str) {
    let before = contents(folder.path());
    let ran = run_in(folder, arguments, "");
    assert_eq!((ran.status, &*ran.out), (2, ""), "{arguments}");
    assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
    assert_eq!(contents(folder.path()), before, "{arguments}");
}

#[test]
fn an_input_is_never_written_over() {
    let folder = folder();
    fs::hard_link(folder.path().join("w.txt"), folder.path().join("hard")).unwrap();
    for output in [
        "--csv w.txt",
        "--csv sub/../w.txt",
        "--plot hard --csv new.csv",
    ] {
        let arguments = format!("learn --world ./w.txt {output}");
        assert_refused(&folder, &arguments, "would change the input ./w.txt");
    }
}

#[test]
fn two_outputs_never_share_a_file_whether_or_not_it_exists() {
    let folder = folder();
    for _ in ["new", "existing"] {
        for csv in ["q.svg", "./q.svg", "sub/../q.svg"] {
            let arguments = format!("learn --csv {csv} --plot q.svg");
            assert_refused(&folder, &arguments, "are the same file");
        }
        fs::write(folder.path().join("q.svg"), "earlier").unwrap();
    }
}

#[test]
#[cfg(unix)]
fn symbolic_links_are_followed() {
    let folder = folder();
    for (target, link) in [("w.txt", "soft"), ("q.svg", "dangling"), (".", "here")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    for arguments in [
        "learn --world w.txt --csv soft",
        "learn --world soft --csv here/w.txt",
    ] {
        assert_refused(&folder, arguments, "would change the input");
    }
    for csv in ["dangling", "here/q.svg"] {
        let arguments = format!("learn --csv {csv} --plot q.svg");
        assert_refused(&folder, &arguments, "are the same file");
    }
    let discarded = run_in(&folder, "learn --csv /dev/null --plot /dev/null", "");
    assert_eq!(discarded.status, 0);
}

#[test]
fn redirected_streams_count_as_files() {
    let folder = folder();
    let path = folder.path().join("w.txt");
    let reading = || Stdio::from(File::open(&path).unwrap());
    let appending = || Stdio::from(File::options().append(true).open(&path).unwrap());
    for (arguments, stdin, stdout) in [
        ("learn --world - --csv w.txt", reading(), Stdio::null()),
        ("learn --csv w.txt", Stdio::null(), appending()),
        ("solve w.txt", Stdio::null(), appending()),
        ("check - --answer 1", reading(), appending()),
    ] {
        assert_eq!(status(&folder, arguments, stdin, stdout), 2, "{arguments}");
        assert_eq!(fs::read_to_string(&path).unwrap(), MAZE, "{arguments}");
    }
}

#[test]
fn separate_outputs_are_written_and_replace_earlier_ones() {
    let folder = folder();
    // `cliff` names a built-in world here, not the file.
    for world in ["w.txt", "cliff"] {
        let arguments = format!("learn --world {world} --steps 10 --csv cliff --plot q.svg");
        assert_eq!(run_in(&folder, &arguments, "").status, 0);
        let written = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(written("cliff").starts_with("step") && written("q.svg").starts_with("<svg"));
    }
}

#[test]
fn a_closed_pipe_leaves_the_status_as_it_would_be() {
    let folder = folder();
    fs::write(folder.path().join("shut.txt"), "SXG\n1X1\n").unwrap();
    for (arguments, expected) in [
        ("solve w.txt", 0),
        ("solve shut.txt --answers", 1),
        ("solve w.txt shut.txt", 1),
        ("solve w.txt missing.txt --json", 2),
        ("check w.txt --answer 9", 1),
        ("generate --size 301x301", 0),
        ("learn --json --runs 10000", 0),
        ("learn --csv missing/q.csv", 2),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let got = status(&folder, arguments, Stdio::null(), writer.into());
        assert_eq!(got, expected, "{arguments}");
    }
}
