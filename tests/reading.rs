//! The command on whole files: the project's cases, and other people's mazes.

mod common;

use std::fs;
use std::path::Path;

use common::{command, corpus, run_in};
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
        // Of `A|B` the first is better, and is what the reader gives.
        let expected = expected.split('|').next().unwrap();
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
fn every_other_alphabet_and_damaged_paste_gives_its_expected_result() {
    check_table(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/other"));
}

#[test]
#[cfg_attr(
    not(corpus),
    ignore = "needs the maze files that MAZE_LAB_CORPUS names"
)]
fn every_corpus_file_gives_its_expected_result() {
    check_table(&corpus());
    let two_openings = solve(&corpus().join("matrix/unmarked.csv"), &[]);
    assert_eq!(two_openings[0]["moves"], 78);
}

#[test]
#[cfg_attr(
    not(corpus),
    ignore = "needs the maze files that MAZE_LAB_CORPUS names"
)]
fn a_converted_micromouse_maze_keeps_its_moves() {
    let converted = run_in(corpus(), "convert micromouse/apec2019.txt", "");
    assert_eq!(
        run_in(".", "solve --json -", &converted.out).json()[0]["moves"],
        105
    );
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

#[test]
fn converted_files_read_back_with_the_same_results() {
    let files = "two-mazes.txt spreadsheet.csv other/stars.txt other/box-drawing.txt \
                 other/pyamaze.csv other/two-openings.txt other/two-small-mazes.txt";
    let results = |arguments: &str, input: &str| -> Vec<_> {
        let mazes = run_in("tests/cases", arguments, input).json().into_iter();
        mazes
            .map(|it| ["moves", "coins", "route"].map(|field| it[field].clone()))
            .collect()
    };
    for flags in ["", "--moves 4", "--moves 8 --corners never"] {
        let converted = run_in("tests/cases", &format!("convert {flags} {files}"), "");
        let expected = results(&format!("solve --json {flags} {files}"), "");
        assert_eq!((converted.status, expected.len()), (0, 9));
        assert_eq!(
            results("solve --json -", &converted.out),
            expected,
            "{flags}"
        );
    }
}

#[test]
fn convert_prints_only_rows_and_goes_on_after_a_bad_file() {
    let ran = run_in(
        "tests/cases",
        "convert empty.txt - --goal 0,2",
        "Maze\ns,1,2\n3,x,4\n5,6,7",
    );
    assert_eq!((ran.status, &*ran.out), (2, "S12\n3X4\nG67\n"));
}

#[test]
fn the_legend_and_the_rows_can_be_chosen_by_flags() {
    let moves = |flags: &str, text| {
        run_in(".", &format!("solve --json {flags} -"), text).json()[0]["moves"].clone()
    };
    let flags = "--wall 🧱 --floor -~ --start-symbol a --goal-symbol b";
    assert_eq!(moves(flags, "a🧱b\n-~-"), 4);
    assert_eq!(moves("--exclude-lines 2-3", "S1X\nSee\nbelow\n2XG"), 2);
    assert_eq!(moves("--include-lines 4", "SXXXX\n1XXXG\n\n12345"), 5);
    assert_eq!(run_in(".", "solve --wall a --floor a -", "S1G").status, 2);

    let inverted = "0100\n0110\n0010\n0010";
    assert!(run_in(".", "solve -", inverted).err.contains("--swap"));
    assert_eq!(moves("--swap", inverted), 4);
}

#[test]
fn a_maze_without_coins_is_reported_by_its_moves() {
    let out = run_in("tests/cases/other", "solve stars.txt", "").out;
    assert!(
        out.contains("Moves: 28\nRoute") && !out.contains("0+0"),
        "{out}"
    );
    assert_eq!(
        run_in("tests/cases/other", "solve --answers stars.txt", "").out,
        "0\n"
    );
}
