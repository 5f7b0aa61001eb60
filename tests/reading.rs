//! The command on whole files: the project's cases, and other people's mazes.

mod common;

use std::fs;
use std::path::Path;

use common::{command, corpus};
use serde_json::Value;

/// One object for each maze in the file.
fn solve(path: &Path, flags: &[&str]) -> Vec<Value> {
    let output = command()
        .args(["solve", "--json"])
        .args(flags)
        .arg(path)
        .output()
        .unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Checks every row of the `expected.tsv` in `folder`.
fn check_table(folder: &Path) {
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 20);
    for row in table.lines().skip(1) {
        let mut fields = row.split('\t');
        let (file, expected) = (fields.next().unwrap(), fields.next().unwrap());
        let outcome = |maze: &Value| match (&maze["error"], &maze["moves"]) {
            (Value::String(message), _) => format!("error:{}", message.to_lowercase()),
            (_, Value::Null) => "no-route".to_owned(),
            (_, moves) => format!("{moves}/{}", maze["coins"]),
        };
        let outcomes: Vec<String> = solve(&folder.join(file), &[]).iter().map(outcome).collect();
        match (expected.strip_prefix("error:"), outcomes.as_slice()) {
            (Some(words), [only]) => {
                assert!(
                    only.starts_with("error:") && only.contains(words),
                    "{file}: {only}"
                );
            }
            _ => assert_eq!(outcomes.join(" "), expected, "{file}"),
        }
    }
}

#[test]
fn every_case_gives_its_expected_result() {
    check_table(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"));
}

#[test]
#[cfg_attr(
    not(corpus),
    ignore = "needs the maze files that MAZE_LAB_CORPUS names"
)]
fn every_corpus_file_gives_its_expected_result() {
    check_table(&corpus());
}

#[test]
#[cfg_attr(
    not(corpus),
    ignore = "needs the maze files that MAZE_LAB_CORPUS names"
)]
fn moving_ai_maps_have_the_size_and_open_ends_of_their_scenarios() {
    let folder = corpus();
    for name in ["arena.map", "maze512-32-9.map"] {
        let path = folder.join("movingai").join(name);
        let reading = maze_lab::read(&fs::read(&path).unwrap(), None)
            .remove(0)
            .unwrap();
        assert_eq!(reading.format, maze_lab::Format::MovingAi);
        let scenarios = fs::read_to_string(path.with_extension("map.scen")).unwrap();
        for scenario in scenarios.lines().skip(1) {
            let fields = scenario.split('\t').skip(2).take(6);
            let numbers: Vec<u32> = fields.map(|it| it.parse().unwrap()).collect();
            assert_eq!([reading.maze.width(), reading.maze.height()], numbers[..2]);
            for end in numbers[2..].chunks(2) {
                let cell = reading.maze.cell(maze_lab::Pos::new(end[0], end[1]));
                assert_eq!(cell, maze_lab::Cell::Passage(0), "{name}: {scenario}");
            }
        }
    }
}

#[test]
fn the_format_can_be_overridden() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("binary.txt");
    fs::write(&path, "S1G\n010\n000\n").unwrap();
    assert_eq!(solve(&path, &[])[0]["moves"], 2);
    assert_eq!(solve(&path, &["--format", "matrix"])[0]["moves"], 6);
}

#[test]
fn a_folder_is_called_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        solve(folder.path(), &[])[0]["error"]
            .as_str()
            .unwrap()
            .contains("folder")
    );
}
