//! `maze-lab test` on coin solvers. It needs Python, and `./dev test` provides one with numpy.

mod common;

use std::fs;
use std::process::{Command, Output};

use common::{Ran, run_in};
use maze_lab::{Rules, read, solve};
use serde_json::{Value, json};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/coins");

/// Runs a program on a maze with none of the harness.
const PLAIN_RUN: &str = "
import builtins, io, sys
_, path, maze = sys.argv
source = open(path).read()
builtins.open = lambda *_: io.StringIO(maze)
sys.stdin = open()
exec(source, {'__name__': '__main__'})
";

fn python_name() -> String {
    std::env::var("MAZE_LAB_PYTHON").unwrap_or("python3".to_owned())
}

fn python(arguments: &[&str]) -> Output {
    let mut command = Command::new(python_name());
    command
        .args(arguments)
        .current_dir(PROGRAMS)
        .output()
        .unwrap()
}

fn test(arguments: &str) -> Ran {
    run_in(PROGRAMS, &format!("test {arguments}"), "")
}

fn verdict(ran: &Ran) -> String {
    let object = &ran.json()[0];
    match (ran.status, &object["passed"]) {
        (0, Value::Bool(true)) => "pass",
        (1, Value::Bool(false)) => object["mistake"].as_str().unwrap_or("unknown"),
        (2, Value::Null) => "untested",
        _ => panic!("{ran:?}"),
    }
    .to_owned()
}

fn assert_really_fails(file: &str, object: &Value) {
    let maze = object["maze"].as_str().unwrap();
    assert!(maze.replace('\n', "").len() <= 36, "{file}: {maze}");
    let reading = read(maze.as_bytes(), None).remove(0).unwrap();
    let best = solve(&reading.maze, Rules::default()).unwrap().unwrap();
    assert_eq!(object["expected"], best.coins(), "{file}");
    assert_ne!(object["got"], object["expected"], "{file}");
    if object["mistake"] == "timeout" {
        return;
    }
    let plain = python(&["-c", PLAIN_RUN, file, maze]);
    let output = String::from_utf8(plain.stdout).unwrap();
    let answer_line = output.lines().rfind(|it| !it.starts_with("Time:"));
    let mut numbers = answer_line
        .unwrap_or("")
        .split(|it: char| !it.is_ascii_digit());
    let last = numbers.rfind(|it| !it.is_empty());
    assert_eq!(
        object["got"],
        json!(last.map(|it| it.parse::<u32>().unwrap())),
        "{file}"
    );
    assert_eq!(
        plain.status.success(),
        object["mistake"] != "crash",
        "{file}"
    );
}

fn assert_verdicts(is_wanted: fn(&str) -> bool) {
    let has_numpy = python(&["-c", "import numpy"]).status.success();
    let table = fs::read_to_string(format!("{PROGRAMS}/expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|it| it.split_once('\t').unwrap());
    let rows = Vec::from_iter(rows.filter(|(file, _)| is_wanted(file)));
    assert!(!rows.is_empty());
    for (file, expected) in rows {
        let source = fs::read_to_string(format!("{PROGRAMS}/{file}")).unwrap();
        let can_run = has_numpy || !source.contains("import numpy");
        let ran = test(&format!("--json {file}"));
        assert_eq!(
            verdict(&ran),
            if can_run { expected } else { "untested" },
            "{file}: {ran:?}"
        );
        if ran.status == 1 {
            assert_really_fails(file, &ran.json()[0]);
        }
    }
}

#[test]
fn programs_in_the_styles_of_hand_ins_get_their_verdicts() {
    assert_verdicts(|it| !it.contains('/'));
}

#[test]
fn no_correct_program_fails() {
    assert_verdicts(|it| it.starts_with("right/"));
}

#[test]
fn each_mistake_is_named() {
    assert_verdicts(|it| it.starts_with("wrong/"));
}

#[test]
fn a_program_whose_answer_is_not_found_is_not_failed() {
    assert_verdicts(|it| it.starts_with("unclear/"));
}

#[test]
fn a_failure_shows_the_maze_both_routes_and_the_number_taken() {
    let out = test("four-ways.py").out;
    for part in [
        "gives 1 instead of 0 on a 2x2 maze",
        "\nSX\n1G\n",
        "Right route: (0,0) (1,1)\nIts route:   (0,0) (0,1) (1,1)",
        "Taken as the answer: Collected [43] coins",
    ] {
        assert!(out.contains(part), "{part}: {out}");
    }
    assert!(
        test("int-of-goal.py")
            .out
            .contains("Line 25 of int-of-goal.py")
    );
}

#[test]
fn the_user_can_answer_questions_and_pick_the_number() {
    let mut command = common::command();
    let arguments = ["test", "--input", "open sesame", "unclear/password.py"];
    command
        .current_dir(PROGRAMS)
        .args(arguments)
        .assert()
        .success();

    let out = test("right/all-shortest-routes.py").out;
    assert!(
        out.contains("Taken as the answer:   fewest coins: [43]"),
        "{out}"
    );
    let offer = out.lines().find(|it| it.contains("most coins")).unwrap();
    let key = offer.split_whitespace().nth(1).unwrap();
    let picked = test(&format!("--json --pick {key} right/all-shortest-routes.py"));
    assert_eq!(verdict(&picked), "most-coins");
    assert_eq!(test("--pick 999 dijkstra.py").status, 2);
}

#[test]
fn a_program_that_is_not_tested_is_told_why() {
    for (file, expected) in [
        ("unclear/process-pool.py", "It starts other processes"),
        (
            "unclear/asserts-the-row.py",
            "each maze file holds a test maze",
        ),
        (
            "unclear/skips-nines.py",
            "holds 43 coins, it prints 16. If it means",
        ),
        ("unclear/prints-the-row.py", "It must read the maze"),
        ("../prize/plain.py", "with --assignment prize"),
        ("../robot/only-printed.py", "with --assignment robot"),
    ] {
        let Ran { status, out, .. } = test(file);
        assert!(status == 2 && out.contains(expected), "{file}: {out}");
    }
    let out = test_edited(
        "right/required-flag.py",
        "; a=p",
        "; p.add_argument('--n',required=True); a=p",
    )
    .out;
    assert!(
        out.contains("required: --maze, --n") && !out.contains("--pick"),
        "{out}"
    );
}

fn test_edited(file: &str, from: &str, to: &str) -> Ran {
    let source = fs::read_to_string(format!("{PROGRAMS}/{file}")).unwrap();
    assert!(source.contains(from), "{from}");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.py"), source.replace(from, to)).unwrap();
    run_in(&folder, "test mine.py", "")
}

#[test]
fn what_is_kept_from_one_file_to_the_next_fails() {
    let file = "wrong/keeps-its-costs.py";
    let Ran { status, out, .. } = test(file);
    assert!(
        status == 1 && out.contains("maze_31x31.txt depends on the other files"),
        "{out}"
    );
    assert_eq!(
        test_edited(file, "best[s]=(0,0)", "best={s:(0,0)}").status,
        0
    );
    // It reads three files, and answers only for the first.
    assert_eq!(test_edited(file, "101)],", "101)][:1],").status, 0);
}

#[test]
fn a_missing_program_or_python_is_no_verdict() {
    for arguments in ["nothing.py", "expected.tsv", "-- ./nothing"] {
        assert_eq!(verdict(&test(&format!("--json {arguments}"))), "untested");
    }
    let mut command = common::command();
    command
        .current_dir(PROGRAMS)
        .env("MAZE_LAB_PYTHON", "./no-python");
    let output = command.args(["test", "dijkstra.py"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stdout).contains("did not start"));
}

#[test]
fn any_command_gets_the_maze_by_path_by_name_and_on_standard_input() {
    // The interpreter itself starts sooner than a launcher for it.
    let path = python(&["-c", "import sys; print(sys.executable)"]).stdout;
    for (words, expected) in [
        (&["manhattan.py", "{}"][..], "overestimating-heuristic"),
        (&["seven-ways.py"], "missing-direction"),
        (&["dijkstra.py"], "pass"),
    ] {
        let mut command = common::command();
        command.current_dir(PROGRAMS).args(["test", "--json", "--"]);
        command
            .args([String::from_utf8_lossy(&path).trim(), "-S"])
            .args(words);
        let object: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        let named = object["mistake"].as_str();
        assert_eq!(
            named.or(object["passed"].as_bool().filter(|&it| it).map(|_| "pass")),
            Some(expected)
        );
    }
}

#[cfg(unix)]
#[test]
fn a_run_past_its_limit_is_killed_with_its_children() {
    use std::io::Read;

    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    // Only the first run starts the child, which holds the pipe open for as long as it lives.
    let script = r#"mkdir "$0.once" && { exec 3>"$0"; (sleep 100; echo alive >&3) & }; yes"#;
    let arguments = [
        &["test", "--", "sh", "-c", script][..],
        &[pipe.to_str().unwrap()],
    ]
    .concat();
    let mut command = common::command();
    command.args(arguments);
    let tester = std::thread::spawn(move || command.output().unwrap());
    let mut said = String::new();
    fs::File::open(&pipe)
        .unwrap()
        .read_to_string(&mut said)
        .unwrap();
    assert_eq!(said, "");
    let out = String::from_utf8(tester.join().unwrap().stdout).unwrap();
    assert!(out.contains("prints too much"), "{out}");
}

#[test]
fn the_files_beside_a_program_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [maze, output] = ["maze.txt", "output.txt"].map(|it| folder.path().join(it));
    let solver = fs::read_to_string(format!("{PROGRAMS}/asks.py")).unwrap();
    let ending = format!("open({output:?}, 'w').write(str(solve(load({maze:?}))[0]))");
    let source = solver.split("name = input").next().unwrap().to_owned() + &ending;
    fs::write(folder.path().join("mine.py"), source).unwrap();
    fs::write(&maze, "S1G").unwrap();
    fs::write(&output, "my work").unwrap();
    assert_eq!(run_in(&folder, "test mine.py", "").status, 0);
    assert_eq!(fs::read_to_string(output).unwrap(), "my work");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}
