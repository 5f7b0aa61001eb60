//! `maze-lab test` on prize games, and on transcripts of them.

mod common;

use std::path::Path;
use std::{env, fs, process};

use common::{Ran, run_in};
use serde_json::{Value, json};
use tempfile::TempDir;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/prize");

/// Edits of `plain.py`, and the id that each should get. An empty one is a fault without an id.
#[rustfmt::skip]
const MISTAKES: [(&str, &str, &str); 22] = [
    ("board[y][x] = \".\"", "board[y][x] = \"*\"", "leaves-a-trail"),
    ("board[y][x] = \".\"", "board[y][x] = \" \"", "leaves-a-trail"),
    ("!= \"X\":", "!= \"X\" or key == \"U\" and b > 0:", "walks-through-walls"),
    ("y + ((key", "y - ((key", "wrong-direction"),
    (" - (key == \"L\")", "", "wrong-direction"),
    (" or last", "", "wrong-direction"),
    ("last = \"\"", "last = \"R\"", "wrong-direction"),
    ("last = \"\"", "last = \"U\"", "wrong-direction"),
    ("        continue", "        last = key\n        continue", "wrong-direction"),
    ("[px] == \".\"", "[px] != \"O\"", "prize-on-a-wall"),
    ("random.randrange(10), random.randrange(11)", "8, 9", "prize-not-random"),
    ("import random", "import random\nrandom.seed(4)", "prize-not-random"),
    ("print(\"That is not a direction\")\n        continue", "key = last", "accepts-bad-input"),
    ("if key not in (\"U\", \"D\", \"L\", \"R\")", "if False", "accepts-bad-input"),
    ("Player has", "The player has", "wrong-message"),
    ("print(\"Player has reached the prize\")", "", "wrong-message"),
    ("while (x, y) != (px, py)", "while True", "does-not-end"),
    ("print(\"That is not a direction\")", "print(\"Bad: \" + 1)", "crash"),
    ("print(\"That is not a direction\")", "while True: pass", "timeout"),
    ("[px] == \".\"", "[px] != \"X\"", ""),
    ("while (x, y) != (px, py)", "while x != px and y != py", "wrong-message"),
    ("        continue", "        raise SystemExit", ""),
];

fn python() -> String {
    env::var("MAZE_LAB_PYTHON").unwrap_or("python3".to_owned())
}

fn source(name: &str) -> String {
    fs::read_to_string(Path::new(PROGRAMS).join(name)).unwrap()
}

fn edited(from: &str, to: &str) -> String {
    let plain = source("plain.py");
    assert!(plain.contains(from), "{from}");
    plain.replace(from, to)
}

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn test(source: &str, arguments: &str) -> Ran {
    let arguments = format!("test --assignment prize {arguments}");
    let folder = folder_with("game.py", source);
    run_in(folder.path(), &arguments, "")
}

/// `pass`, `untested`, or the id of the mistake.
fn verdict(ran: &Ran) -> String {
    let object = &ran.json()[0];
    match (&object["passed"], ran.status) {
        (Value::Bool(true), 0) => "pass",
        (Value::Bool(false), 1) => object["mistake"].as_str().unwrap_or(""),
        (Value::Null, 2) => "untested",
        _ => panic!("{ran:?}"),
    }
    .to_owned()
}

#[test]
fn every_sample_gets_its_verdict() {
    for line in source("expected.tsv").lines().skip(1) {
        let (name, expected) = line.split_once('\t').unwrap();
        let ran = test(&source(name), "--json game.py");
        assert_eq!(verdict(&ran), expected, "{name}: {}", ran.out);
        assert!(
            !ran.out.contains("Could not be tried"),
            "{name}: {}",
            ran.out
        );
    }
}

#[test]
fn every_mistake_is_named() {
    for (from, to, expected) in MISTAKES {
        let ran = test(&edited(from, to), "--json game.py");
        assert_eq!(verdict(&ran), expected, "{from} -> {to}: {}", ran.out);
    }
}

#[test]
fn the_first_wrong_turn_is_shown_with_its_boards() {
    let out = test(&source("trail.py"), "game.py").out;
    assert!(
        out.contains("Turn 1: R\nBefore       Expected     Shown\n"),
        "{out}"
    );
    assert!(
        out.contains("\nXX.XO....X   XX.X.O...X   XX.XOO...X\n"),
        "{out}"
    );
}

#[test]
fn what_is_not_a_game_is_untested_and_inputs_lead_past_questions() {
    assert_eq!(verdict(&test("print(42)", "--json game.py")), "untested");
    let locked = edited(
        "last = \"\"",
        "last = \"\"\nwhile input(\"Code? \") != \"7\": show()",
    );
    assert_eq!(verdict(&test(&locked, "--json game.py")), "untested");
    assert_eq!(verdict(&test(&locked, "--json --input 7 game.py")), "pass");
}

#[test]
fn a_prize_left_in_the_file_is_a_remark() {
    let ran = test(&edited(".replace(\"P\", \".\")", ""), "--json game.py");
    assert_eq!(verdict(&ran), "pass");
    assert!(ran.out.contains("does not clear a P"));
}

#[test]
fn what_enter_repeats_after_a_wall_is_a_remark() {
    let late = edited("    last = key\n", "").replace("x, y = a, b", "x, y, last = a, b, key");
    for (source, is_remarked) in [(late, true), (source("plain.py"), false)] {
        let ran = test(&source, "--json game.py");
        assert_eq!(verdict(&ran), "pass");
        assert_eq!(ran.out.contains("After a move into a wall"), is_remarked);
    }
}

#[test]
fn a_command_is_played_from_a_script_and_its_limits_are_told() {
    let arguments = format!("--json -- {} -S game.py", python());
    for (name, expected) in [("late.py", "pass"), ("trail.py", "leaves-a-trail")] {
        let ran = test(&source(name), &arguments);
        assert_eq!(verdict(&ran), expected, "{name}: {}", ran.out);
        assert_eq!(ran.out.contains("could not be seeded"), expected == "pass");
    }
}

#[cfg(unix)]
#[test]
fn a_game_in_c_that_is_seeded_by_the_clock_passes() {
    let folder = folder_with("game.c", &source("clock.c"));
    let mut compiler = process::Command::new("cc");
    compiler.args(["game.c", "-o", "game"]).current_dir(&folder);
    assert!(compiler.status().unwrap().success());
    let ran = run_in(&folder, "test --assignment prize --json -- ./game", "");
    assert_eq!(verdict(&ran), "pass", "{}", ran.out);
}

/// The console after a person has typed `keys` into `source`, with the prize four cells to the right.
fn console(source: &str, keys: &[&str]) -> String {
    let typist = format!(
        "import builtins, random, sys\n\
         keys = iter({})\n\
         def typed(prompt=''):\n    key = next(keys, None)\n    print(prompt + (key or ''))\n    \
         return sys.exit() if key is None else key\n\
         builtins.input = typed\n\
         places = iter([8, 5])\n\
         random.randrange = random.randint = lambda *_: next(places)\n\
         random.choice = lambda _: (8, 5)\n",
        json!(keys)
    );
    let folder = folder_with("game.py", &(typist + source));
    let rows = [
        "XXXXXXXXXX",
        "X........X",
        "X.XX.XXX.X",
        "X........X",
        "X.XXXX.X.X",
        "X...O....X",
    ];
    let rows = rows.iter().chain(rows[..5].iter().rev());
    fs::write(
        folder.path().join("MAZE.TXT"),
        Vec::from_iter(rows.copied()).join("\n"),
    )
    .unwrap();
    let mut game = process::Command::new(python());
    let output = game.arg("game.py").current_dir(&folder).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn check(transcript: &str) -> Ran {
    let folder = folder_with("console.txt", transcript);
    run_in(
        folder.path(),
        "test --assignment prize --json console.txt",
        "",
    )
}

const KEYS: [&str; 11] = ["", "L", "R", "U", "R", "Z", "R", "U", "D", "R", ""];

#[test]
fn a_console_gets_the_verdict_of_its_program() {
    for name in ["plain.py", "lists.py", "exam.py", "classes.py"] {
        let keys = if name == "classes.py" {
            &["L", "R", "Z", "R", "", "D", "U", "U"]
        } else {
            &KEYS[..]
        };
        let text = console(&source(name), keys);
        let ran = check(&text);
        assert_eq!(verdict(&ran), "pass", "{name}: {}", ran.out);
        let is_whole = name != "classes.py";
        assert_eq!(
            !ran.out.contains("Not shown"),
            is_whole,
            "{name}: {}",
            ran.out
        );
        // Wherever the paste ends, nothing in it is wrong.
        let ends = text.match_indices('\n').map(|it| it.0).step_by(23);
        for ran in ends.skip(2).map(|end| check(&text[..end])) {
            assert_ne!(ran.status, 1, "{name}: {}", ran.out);
        }
    }
    for (name, expected) in [
        ("trail.py", "leaves-a-trail"),
        ("ghost.py", "walks-through-walls"),
        ("you-win.py", "wrong-message"),
    ] {
        assert_eq!(verdict(&check(&console(&source(name), &KEYS))), expected);
    }
    let folder = folder_with("console", &console(&source("plain.py"), &KEYS));
    assert_eq!(verdict(&run_in(&folder, "test --json console", "")), "pass");
    let keys = [&KEYS[..], &["L", "L"]].concat();
    for index in [0, 3, 5, 12, 13, 16] {
        let (from, to, expected) = MISTAKES[index];
        let ran = check(&console(&edited(from, to), &keys));
        assert_eq!(verdict(&ran), expected, "{from} -> {to}: {}", ran.out);
    }
}
