//! `maze-lab check-table`, and `maze-lab test` on robot programs.

mod common;

use common::{Ran, run_in};
use serde_json::{Value, json};

const TABLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tables");
const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/robot");

fn expected(folder: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{folder}/expected.tsv")).unwrap();
    let fields = |line: &str| line.split('\t').map(str::to_owned).collect();
    text.lines().skip(1).map(fields).collect()
}

fn test(arguments: &str) -> Ran {
    run_in(
        PROGRAMS,
        &format!("test --assignment robot {arguments}"),
        "",
    )
}

#[test]
fn each_table_gives_its_path_or_its_mistake() {
    for row in expected(TABLES) {
        let ran = run_in(TABLES, &format!("check-table {} --json", row[0]), "");
        let verdict = &ran.json()[0];
        if row[2] == "-" {
            let path: Vec<u32> = row[1].split(' ').map(|it| it.parse().unwrap()).collect();
            assert_eq!(verdict["path"], json!(path), "{row:?}");
            assert_eq!(
                (ran.status, &verdict["correct"]),
                (0, &json!(true)),
                "{row:?}"
            );
            assert_eq!(verdict["mistakes"], json!([]), "{row:?}");
        } else {
            assert_eq!((ran.status, &verdict["mistakes"]), (1, &json!([row[2]])));
        }
    }
}

#[test]
fn the_order_is_shown_and_can_be_set() {
    let order = |flags: &str| {
        let ran = run_in(
            TABLES,
            &format!("check-table unnamed-other-order.txt --json {flags}"),
            "",
        );
        ran.json()[0]["order"].clone()
    };
    assert_eq!(order(""), json!(["up", "down", "left", "right"]));
    assert_eq!(
        order("--order ldru"),
        json!(["left", "down", "right", "up"])
    );
    let refused = run_in(TABLES, "check-table no-slip.txt --order LLUD", "");
    assert!(refused.status == 2 && refused.err.contains("each once"));
}

#[test]
fn what_learn_prints_is_checked_as_it_stands() {
    for world in ["assignment", "russell-norvig", "cliff"] {
        let learn = |flags| {
            run_in(
                TABLES,
                &format!("learn --seed 3 --world {world} {flags}"),
                "",
            )
        };
        let as_json = learn("--json");
        for printed in [&learn("").out, &as_json.out] {
            let ran = run_in(
                TABLES,
                &format!("check-table - --json --world {world}"),
                printed,
            );
            assert_eq!(
                ran.json()[0]["path"],
                as_json.json()[0]["path"],
                "{printed}"
            );
            assert_eq!(ran.json()[0]["correct"], true, "{printed}");
        }
    }
}

#[test]
fn what_is_no_table_is_bad_input() {
    let ran = run_in(TABLES, "check-table - --json", "S9G\nX1X");
    assert_eq!(ran.status, 2);
    assert!(ran.json()[0]["error"].is_string());
}

#[test]
fn each_program_gets_its_verdict() {
    for row in expected(PROGRAMS) {
        let ran = test(&format!("{} --json", row[0]));
        let verdict = &ran.json()[0];
        let expected = match row[1].as_str() {
            "pass" => (0, json!(true), Value::Null),
            "untested" => (2, Value::Null, Value::Null),
            "unknown" => (1, json!(false), Value::Null),
            mistake => (1, json!(false), json!(mistake)),
        };
        let got = (
            ran.status,
            verdict["passed"].clone(),
            verdict["mistake"].clone(),
        );
        assert_eq!(got, expected, "{row:?} {verdict}");
    }
}

#[test]
fn a_learner_in_another_world_or_with_another_update_does_not_pass() {
    let plain = std::fs::read_to_string(format!("{PROGRAMS}/plain.py")).unwrap();
    for (from, to, expected) in [
        (", 6: -10, 13: -10", "", "a trap costs nothing"),
        ("-10", "10", "a trap pays its 10"),
        (
            "REWARDS.get(after, 0)",
            "(20 if after == 11 else REWARDS.get(state, 0))",
            "costs on leaving",
        ),
        (
            "return row * 4 + column",
            "return min(15, max(0, row * 4 + state % 4 + MOVES[action][1]))",
            "goes on in the next row",
        ),
        (
            "max(Q[after])",
            "Q[after].argmax()",
            "the next cell's greatest value",
        ),
        (" - Q[state][action])", ")", "do not fit this world"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("robot.py"), plain.replace(from, to)).unwrap();
        let ran = run_in(&folder, "test --assignment robot --json robot.py", "");
        assert!(
            ran.status != 0 && ran.out.contains(expected),
            "{to}: {ran:?}"
        );
        assert!(ran.json()[0]["mistake"].is_null() && !ran.out.contains("too little to tell"));
    }
}

#[test]
fn a_program_is_told_what_was_read_and_what_it_plots() {
    for (file, expected) in [
        ("in-a-class.py", "traps seem to end the episode"),
        ("only-printed.py", "the one that it prints"),
        ("plots-cell-ten.py", "those of cell 10, not of cell 9"),
    ] {
        let Ran { out, err, .. } = test(file);
        assert!(format!("{out}{err}").contains(expected), "{out}{err}");
    }
}
