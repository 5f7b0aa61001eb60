//! `maze-lab kit` and `maze-lab mark`.
#![cfg(feature = "cli")]

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use common::{run, run_in};

/// Prints the sheet of a class who all use one program's `solve`, on their first two mazes.
const SOLVE_ALL: &str = r#"
import ast, csv, sys
tree = ast.parse(open(sys.argv[1]).read())
is_steps = lambda it: isinstance(it, ast.Assign) and ast.unparse(it.targets[0]) == "STEPS"
tree.body = [it for it in tree.body if isinstance(it, (ast.Import, ast.ImportFrom, ast.FunctionDef)) or is_steps(it)]
program = {}
exec(compile(tree, "program", "exec"), program)
print("Name,11x11,31x31")
for row in csv.DictReader(open("kit/key.csv")):
    mazes = [open(f"kit/students/{row['folder']}/maze_{n}x{n}.txt").read().split() for n in (11, 31)]
    print(row["student"], *(program["solve"](it)[0] for it in mazes), sep=",")
"#;

fn roster(students: usize) -> String {
    (1..=students).map(|it| format!("Student {it}\n")).collect()
}

#[test]
fn every_wrong_program_loses_a_mark_with_each_of_200_students() {
    let folder = tempfile::tempdir().unwrap();
    let made = run_in(&folder, "kit - --secret horse --out kit", &roster(200));
    assert_eq!(made.status, 0, "{made:?}");
    let key = fs::read_to_string(folder.path().join("kit/key.csv")).unwrap();
    let rows: Vec<Vec<&str>> = key
        .lines()
        .skip(1)
        .map(|it| it.split(',').skip(2).collect())
        .collect();
    assert_eq!(BTreeSet::from_iter(&rows).len(), 200);

    // The two smaller mazes are enough, and spare Python the largest.
    let full_marks = |program: &str| {
        let python = std::env::var("MAZE_LAB_PYTHON").unwrap_or("python3".to_owned());
        let path = format!(
            "{}/tests/programs/coins/{program}.py",
            env!("CARGO_MANIFEST_DIR")
        );
        let sheet = Command::new(python)
            .args(["-c", SOLVE_ALL, &path])
            .current_dir(&folder)
            .output()
            .unwrap();
        let sheet = String::from_utf8(sheet.stdout).unwrap();
        let given = Vec::from_iter(
            sheet
                .lines()
                .skip(1)
                .map(|it| Vec::from_iter(it.split(',').skip(1))),
        );
        assert_eq!(given.len(), 200, "{program}");
        given
            .iter()
            .zip(&rows)
            .filter(|(given, right)| given[..] == right[..2])
            .count()
    };
    assert_eq!(full_marks("levels"), 200);
    let wrong = [
        "first-found",
        "cheapest",
        "one-cost",
        "manhattan",
        "four-ways",
        "wraps",
        "seven-ways",
    ];
    assert_eq!(wrong.map(full_marks), [0; 7]);
}

#[test]
fn a_kit_takes_a_late_student_but_not_another_secret() {
    let folder = tempfile::tempdir().unwrap();
    let maze =
        || fs::read_to_string(folder.path().join("kit/students/Student_2/maze_31x31.txt")).unwrap();
    run_in(&folder, "kit - --secret one --out kit", &roster(2));
    let before = maze();
    let late = format!("Student 0\n{}", roster(2));
    assert_eq!(
        run_in(&folder, "kit - --secret one --out kit", &late).status,
        0
    );
    let other = run_in(&folder, "kit - --secret two --out kit", &late);
    assert!(
        other.status == 2 && other.err.contains("is there already"),
        "{other:?}"
    );
    assert_eq!(maze(), before);

    let row = run_in(&folder, "solve --answers kit/students/Student_2/maze_11x11.txt kit/students/Student_2/maze_31x31.txt kit/students/Student_2/maze_101x101.txt", "").out;
    let marked = run_in(
        &folder,
        "mark - --secret one --json",
        &format!("Student 1: {row}Student 2: {row}"),
    );
    let [copied, own] = &marked.json()[..] else {
        panic!("{marked:?}")
    };
    assert_eq!(
        (&copied["right"], &copied["same_as"]),
        (&0.into(), &"Student 2".into())
    );
    assert_eq!(
        (&own["right"], &own["same_as"], marked.status),
        (&3.into(), &serde_json::Value::Null, 1)
    );
}

#[test]
fn marks_keep_the_lines_of_the_sheet() {
    let sheet = "Name\t11x11\t31x31\nA\t99\t1076\n\nB\t191\t1616\n";
    let mark = |flags: &str| {
        run(
            &format!("mark - maze_11x11.txt maze_31x31.txt {flags}"),
            sheet,
        )
    };
    assert_eq!(
        mark("").out,
        "\nA: 2 of 2.\n\nB: 0 of 2. Likely mistake: no-diagonals.\n"
    );
    let expected = serde_json::json!({
        "line": 4, "student": "B", "right": 0, "of": 2, "same_as": null, "note": null,
        "mistakes": ["no-diagonals", "no-corner-cutting"],
    });
    assert_eq!(mark("--json").json()[1], expected);
    assert_eq!(mark("--moves 4 --json").json()[1]["right"], 2);
    assert_eq!(mark("--csv").out.lines().nth(1), Some("2,A,2,2,99,1076,,"));
}

#[test]
fn a_doubtful_column_stops_the_marking_until_it_is_given_a_role() {
    let mark = |flags: &str| {
        run(
            &format!("mark - maze_11x11.txt maze_31x31.txt {flags}"),
            "A\t5\t99\t1076\n",
        )
    };
    let asked = mark("");
    assert!(
        asked.status == 2 && asked.out.is_empty() && asked.err.contains("--columns"),
        "{asked:?}"
    );
    let told = mark("--columns name,ignore,1,2");
    assert_eq!((told.status, told.out.as_str()), (0, "A: 2 of 2.\n"));
    assert!(
        mark("--columns name,1,2,3")
            .err
            .contains("There is no maze 3.")
    );
}
