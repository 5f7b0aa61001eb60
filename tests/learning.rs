//! `maze-lab learn`, as a student or a script would call it.

mod common;

use serde_json::Value;

fn learn(arguments: &str) -> assert_cmd::Command {
    let mut command = common::command();
    command.arg("learn").args(arguments.split_whitespace());
    command
}

fn printed(command: &mut assert_cmd::Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

fn runs(arguments: &str) -> Vec<Value> {
    let text = printed(learn(arguments).arg("--json"));
    let parse = |line| serde_json::from_str(line).unwrap();
    text.lines().map(parse).collect()
}

fn numbers(array: &Value) -> Vec<f64> {
    let all = array.as_array().unwrap().iter();
    all.map(|it| it.as_f64().unwrap()).collect()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

#[test]
fn the_defaults_learn_the_assignment_on_nearly_every_seed() {
    let runs = runs("--runs 1000");
    assert_eq!((runs.len(), &runs[999]["seed"]), (1000, &1000.into()));
    let is_good = |run: &&Value| {
        let path = numbers(&run["path"]);
        path.len() == 6 && path[5] == 12.0 && !path.contains(&7.0) && !path.contains(&14.0)
    };
    let worst_error = |run: &Value| {
        let pairs = numbers(&run["q"][8])
            .into_iter()
            .zip(numbers(&run["exact_q"][8]));
        pairs
            .map(|(q, exact)| (q - exact).abs())
            .fold(0.0, f64::max)
    };
    let share = |run: &Value| run["value"].as_f64().unwrap() / 9.9495;
    assert!(runs.iter().filter(is_good).count() >= 995);
    assert!(median(runs.iter().map(worst_error)) <= 0.8);
    assert!(median(runs.iter().map(share)) >= 0.99);
}

/// Links and handed-in work name only a seed, so these tables must never change.
#[test]
fn a_seed_keeps_its_table() {
    let pinned: Value = serde_json::from_str(include_str!("learning_tables.json")).unwrap();
    for (arguments, table) in pinned.as_object().unwrap() {
        assert_eq!(&runs(arguments)[0]["q"], table, "{arguments}");
    }
}

#[test]
fn a_later_run_equals_its_seed_alone() {
    assert_eq!(runs("--seed 7 --runs 3")[2], runs("--seed 9")[0]);
}

#[test]
fn the_text_gives_the_path_and_the_exact_values() {
    let path = numbers(&runs("--traps-end")[0]["path"]);
    let path: Vec<String> = path.iter().map(f64::to_string).collect();
    let text = printed(&mut learn("--traps-end"));
    assert!(
        text.contains(&format!("Path: {}\n", path.join("-"))),
        "{text}"
    );
    assert!(text.contains("(exact 9.7291)"), "{text}");
    let text = printed(&mut learn("--world cliff --runs 4"));
    assert!(
        text.contains("Path reaches the goal: 100% (4 of 4)"),
        "{text}"
    );
}

#[test]
fn an_untrained_robot_is_not_given_the_answer() {
    assert_eq!(runs("--steps 1")[0]["reached_goal"], false);
    assert!(printed(&mut learn("--steps 1")).contains("this path loops"));
}

#[test]
fn the_csv_has_every_step_and_ends_at_the_table() {
    let folder = tempfile::tempdir().unwrap();
    printed(learn("--csv q.csv --plot q.svg").current_dir(&folder));
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let csv = read("q.csv");
    let rows: Vec<&str> = csv.lines().collect();
    assert_eq!((rows.len(), rows[1]), (5_002, "0,0,0,0,0,0,"));
    let last = rows[5_001].split(',').skip(1).take(4);
    let last: Vec<f64> = last.map(|it| it.parse().unwrap()).collect();
    assert_eq!(last, numbers(&runs("")[0]["q"][8]));
    assert!(read("q.svg").contains("Q(9,2) right"));
}

#[test]
fn a_world_file_or_a_maze_can_be_learned() {
    let path = |text: &str| {
        let json = printed(learn("--world - --json").write_stdin(text));
        numbers(&serde_json::from_str::<Value>(&json).unwrap()["path"])
    };
    assert_eq!(path("maze-lab world 1\ncells\nS . G+20\n"), [1.0, 2.0, 3.0]);
    assert_eq!(path("SXG\n123\n"), [1.0, 4.0, 5.0, 6.0, 3.0]);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let endless = "maze-lab world 1\ndiscount 1\ncells\nS +1 G\n";
    for (arguments, expected) in [
        ("--gamma 1.5", "--gamma 1.5: The discount must be"),
        ("--gamma nan", "The discount must be"),
        ("--steps 0", "--steps 0: The steps must be"),
        ("--temperature 0", "The temperature must be"),
        ("--runs 0", "--runs"),
        ("--cell 12", "never acts in that cell"),
        ("--world clif", "neither a file nor one of assignment,"),
        ("--world -", "collect rewards for ever"),
        ("--plot q.png", "should end in .svg"),
        (
            "--csv no/such/folder.csv",
            "Cannot write no/such/folder.csv",
        ),
    ] {
        let refused = learn(arguments).write_stdin(endless).assert().code(2);
        let error = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(error.contains(expected), "{arguments}: {error}");
    }
}

#[test]
fn a_world_file_saved_as_utf16_is_read_like_a_maze_file() {
    let text = "\u{feff}maze-lab world 1\r\ncells\r\nS . G+20\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(printed(learn("--world -").write_stdin(bytes)).contains("Path: 1-2-3"));
}

fn trained_on(file: &str, flags: &str) -> Value {
    let json = printed(
        learn(flags)
            .args(["--world", "-", "--json"])
            .write_stdin(file),
    );
    serde_json::from_str(&json).unwrap()
}

#[test]
fn a_world_file_brings_its_settings_and_flags_override_them() {
    let cells = "slip 0.1\ncells\nS . . .\n. . T-10 .\n. . . G+20\n. T-10 . .\n";
    let settings = "algorithm sarsa\nexplorer softmax\nexploration 4\nsteps 700\nrate 0.5";
    let file = format!("maze-lab world 2\n{settings}\n{cells}");
    let same = "--algorithm sarsa --alpha 0.5";
    assert_eq!(
        trained_on(&file, ""),
        runs(&format!("{same} --steps 700 --temperature 4"))[0]
    );
    let flags = "--steps 90 --epsilon 0.3";
    assert_eq!(
        trained_on(&file, flags),
        runs(&format!("{same} {flags}"))[0]
    );
    assert_eq!(
        trained_on(&format!("maze-lab world 1\n{cells}"), ""),
        runs("")[0]
    );
}

#[test]
fn a_frozen_lake_map_is_learned_as_a_lake() {
    let lake = trained_on("SFFF\nFHFH\nFFFH\nHFFG\n", "");
    assert_eq!(lake, runs("--world frozen-lake-4x4")[0]);
}

#[test]
fn a_run_that_is_too_short_says_so() {
    let note = |flags| learn(flags).assert().success().get_output().stderr.clone();
    let short = note("--world frozen-lake-8x8 --steps 5000");
    assert!(
        String::from_utf8(short)
            .unwrap()
            .contains("too short for this world")
    );
    assert_eq!(note(""), b"");
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let (world, table) = (
        "maze-lab world 1\ncells\nS X\n. G\n",
        "1.5,2,3,4\n5,6.5,7,8\n",
    );
    for (arguments, file, expected) in [
        (
            "solve -",
            world,
            "a world file, not a maze. Train on it with: maze-lab learn --world",
        ),
        ("solve -", table, "a Q table, not a maze"),
        ("solve -", "99,1076", "a number, not a maze"),
        ("learn --world -", table, "a Q table, not a world"),
    ] {
        let mut command = common::command();
        let refused = command
            .args(arguments.split(' '))
            .write_stdin(file)
            .assert()
            .code(2);
        let error = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(error.contains(expected), "{arguments}: {error}");
    }
}
