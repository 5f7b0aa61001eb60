//! `maze-lab check`, as a teacher marking many answers uses it.

mod common;

use common::{run, run_in};
use serde_json::json;

const TWO_MAZES: &str = "S9G\nX1X\nXXX\n\nSXG\n1X1\n1X1\n";

#[test]
fn a_sum_is_accepted_explained_or_left_unexplained() {
    for (answer, status, explanation) in [
        (1076, 0, None),
        (1078, 1, Some("tie-break")),
        (1616, 1, Some("no diagonals")),
        (227, 1, Some("number of moves")),
        (5, 1, None),
    ] {
        let ran = run(
            &format!("check maze_31x31.txt --answer {answer} --json"),
            "",
        );
        let object = &ran.json()[0];
        assert_eq!(ran.status, status);
        assert_eq!(
            (&object["correct"], &object["expected"]),
            (&json!(status == 0), &json!(1076))
        );
        match explanation {
            Some(words) => assert!(object["explanations"][0].as_str().unwrap().contains(words)),
            None => assert_eq!(object["explanations"], json!([])),
        }
    }
}

#[test]
fn a_mistake_comes_with_its_id_and_a_hint() {
    let objects = run("check maze_31x31.txt --answer 1616 --json", "").json();
    let expected = json!({"id": "no-diagonals", "hint": "Try all 8 neighbours of a cell."});
    assert_eq!(objects[0]["mistakes"][0], expected);
}

#[test]
fn plain_output_gives_the_reason_or_says_that_there_is_none() {
    let out = |answer| run(&format!("check maze_31x31.txt --answer {answer}"), "").out;
    assert!(out(1078).contains("\n- No tie-break"));
    assert!(out(5).contains("None of the common mistakes gives 5."));
}

#[test]
fn the_rules_can_be_set() {
    assert_eq!(
        run("check maze_31x31.txt --answer 1616 --moves 4", "").status,
        0
    );
    for answer in ["no-route", "-1"] {
        let ran = run(
            &format!("check - --answer {answer} --corners never --json"),
            "SXG\nX4X\n",
        );
        assert_eq!((ran.status, &ran.json()[0]["expected"]), (0, &json!(null)));
    }
}

#[test]
fn a_file_of_several_mazes_takes_a_row() {
    let ran = run("check - --answer 1,0 --json", TWO_MAZES);
    let correct = Vec::from_iter(ran.json().iter().map(|it| it["correct"] == true));
    assert_eq!((ran.status, correct), (1, vec![true, false]));
    assert_eq!(run("check - --answer 1,no-route", TWO_MAZES).status, 0);
}

#[test]
fn a_route_is_read_from_a_file_in_any_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let utf16 = "\u{feff}DR UR\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    for (route, status) in [
        (b"(0,0) (1,0) (2,0)".to_vec(), 0),
        (b"(0,0) (1,1) (2,0)".to_vec(), 0),
        (utf16.collect(), 0),
        (b"D R R U".to_vec(), 1),
    ] {
        std::fs::write(folder.path().join("route.txt"), route).unwrap();
        let ran = run_in(&folder, "check - --route route.txt", "S5G\nX5X\n");
        assert_eq!(ran.status, status, "{ran:?}");
    }
}

#[test]
fn the_route_that_solve_prints_is_accepted() {
    let plain = run("solve maze_31x31.txt", "").out;
    let line = plain.lines().find(|it| it.starts_with("Route")).unwrap();
    let pairs = run("solve maze_31x31.txt --json", "").json()[0]["route"].to_string();
    for route in [line, &pairs] {
        assert_eq!(run("check maze_31x31.txt --route -", route).status, 0);
    }
}

#[test]
fn a_programs_output_is_checked_and_what_was_read_is_shown() {
    let whole = run("solve maze_31x31.txt", "").out;
    for (output, status, read) in [
        (whole.as_str(), 0, "coin sum 1076, from line 2."),
        (
            "227 steps\nAnswer: 1078\n",
            1,
            "coin sum 1078, from line 2.",
        ),
        ("No path\n", 1, "read as “no route”."),
    ] {
        let ran = run("check maze_31x31.txt --route -", output);
        assert_eq!(ran.status, status, "{ran:?}");
        assert!(ran.out.contains(read), "{ran:?}");
    }
    assert_eq!(run("check maze_31x31.txt --answer sum=1076", "").status, 0);
}

#[test]
fn testing_is_suggested_unless_a_mistake_was_found() {
    for (answer, is_suggested) in [(1076, true), (5, true), (1078, false)] {
        let ran = run(&format!("check maze_31x31.txt --answer {answer}"), "");
        assert_eq!(ran.err.contains("maze-lab test"), is_suggested, "{ran:?}");
    }
}

#[test]
fn bad_input_is_status_2_with_its_cause() {
    for (arguments, input, cause) in [
        ("maze_7x7.txt", "", "--answer"),
        (
            "maze_7x7.txt --answer 1 --route -",
            "",
            "cannot be used with",
        ),
        ("maze_7x7.txt --answer 3.5", "", "not a whole number"),
        ("maze_7x7.txt --answer RRD", "", "with --route"),
        ("maze_7x7.txt --route -", "R R\nR Q", "Line 2, column 3"),
        (
            "maze_7x7.txt --route missing.txt",
            "",
            "--route missing.txt",
        ),
        ("missing.txt --answer 1", "", "missing.txt"),
        ("- --route -", "", "both come from standard input"),
        ("- --answer 1", TWO_MAZES, "a row of 2"),
        ("- --route maze_7x7.txt", TWO_MAZES, "only one maze"),
    ] {
        let ran = run(&format!("check {arguments}"), input);
        assert_eq!((ran.status, &*ran.out), (2, ""), "{arguments}");
        assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}
