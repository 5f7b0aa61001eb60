//! `maze-lab solve` and `maze-lab generate`, as scripts use them.

mod common;

use common::{corpus, run, run_in};
use serde_json::json;

const NO_ROUTE: &str = "SXG\n1X1\n";

#[test]
fn answers_is_only_the_row_in_the_order_given() {
    let ran = run(
        "solve --answers maze_31x31.txt maze_7x7.txt maze_11x11.txt",
        "",
    );
    assert_eq!((ran.status, &*ran.out, &*ran.err), (0, "1076,33,99\n", ""));
}

#[test]
#[cfg_attr(
    not(corpus),
    ignore = "needs the maze files that MAZE_LAB_CORPUS names"
)]
fn the_course_mazes_give_the_published_rows() {
    let corpus = corpus();
    let row = |flags: &str| {
        let files = "maze_11x11.txt maze_31x31.txt maze_101x101.txt";
        run_in(
            corpus.join("course"),
            &format!("solve --answers {files} {flags}"),
            "",
        )
        .out
    };
    for algorithm in ["auto", "bfs", "bidirectional", "dijkstra", "astar"] {
        assert_eq!(row(&format!("--algorithm {algorithm}")), "99,1076,1763\n");
        assert_eq!(
            row(&format!("--algorithm {algorithm} --moves 4")),
            "191,1616,2480\n"
        );
    }
    assert_eq!(row("--objective most-coins"), "99,1078,1770\n");
}

#[test]
fn plain_output_has_the_sum_and_ends_with_the_algorithm_and_its_complexity() {
    let out = run("solve maze_7x7.txt maze_11x11.txt --algorithm dijkstra", "").out;
    assert!(out.contains("6+1+3+4+4+7+3+0+5 = 33"), "{out}");
    assert_eq!(out.matches("Algorithm: Dijkstra").count(), 1);
    assert!(out.ends_with("time O(n log n), space O(n)\n"), "{out}");
    assert!(
        run("solve maze_7x7.txt", "")
            .out
            .ends_with("time O(n), space O(n)\n")
    );
}

#[test]
fn json_from_standard_input_has_every_field() {
    let expected = json!({
        "file": "-", "width": 3, "height": 2, "moves": 2, "coins": 1,
        "route": [[0, 0], [1, 1], [2, 0]], "notes": [],
    });
    assert_eq!(run("solve - --json", "S9G\nX1X\n").json(), [expected]);
}

#[test]
fn no_route_is_null_and_status_1() {
    let ran = run("solve - --json --objective distance", NO_ROUTE);
    assert_eq!(ran.status, 1);
    for field in ["moves", "coins", "route", "distance"] {
        assert_eq!(ran.json()[0].get(field), Some(&json!(null)), "{field}");
    }
    assert!(run("solve -", NO_ROUTE).out.contains("No route"));
}

#[test]
fn one_bad_file_keeps_its_place_and_does_not_stop_the_others() {
    let files = "maze_7x7.txt missing.txt - maze_11x11.txt";
    let ran = run(&format!("solve --answers {files}"), NO_ROUTE);
    assert_eq!((ran.status, &*ran.out), (2, "33,error,no-route,99\n"));
    assert!(ran.err.starts_with("error: missing.txt: "), "{}", ran.err);
    let objects = run(&format!("solve --json {files}"), NO_ROUTE).json();
    assert_eq!(
        (&objects[1]["file"], &objects[3]["coins"]),
        (&json!("missing.txt"), &json!(99))
    );
    assert!(objects[1]["error"].is_string());
}

#[test]
fn flags_set_the_rules_the_ends_and_the_objective() {
    let (gap, detour) = ("SXG\nX4X\n", "S999G\n0XXX0\n00000\n");
    for (flags, maze, answer) in [
        ("", gap, "4"),
        ("--corners no-squeeze", gap, "no-route"),
        ("--corners never", "S3\nXG\n", "3"),
        ("--moves 4", "S3\nXG\n", "3"),
        ("--start 1,0 --goal 3,0", detour, "9"),
        ("--start 1,1", detour, "error"),
        ("--objective fewest-coins", detour, "27"),
        ("--objective cheapest", detour, "0"),
        ("--objective most-coins", "S9G\nX1X\n", "9"),
        ("--objective distance", "S9G\nX1X\n", "9"),
    ] {
        let ran = run(&format!("solve - --answers {flags}"), maze);
        assert_eq!(ran.out.trim_end(), answer, "{flags}");
    }
}

#[test]
fn distance_is_reported_under_that_objective() {
    let ran = run("solve - --objective distance --json", "S00\n00G\n");
    assert_eq!(ran.json()[0]["distance"], json!(1.0 + 2f64.sqrt()));
    assert!(
        run("solve - --objective distance", "S00\n00G\n")
            .out
            .contains("2.41421")
    );
}

#[test]
fn a_result_that_may_not_be_best_comes_with_a_note() {
    for algorithm in ["jps", "greedy", "dfs"] {
        let ran = run(
            &format!("solve maze_7x7.txt --json --algorithm {algorithm}"),
            "",
        );
        assert_eq!(ran.status, 0);
        assert!(
            ran.err.starts_with("note: maze_7x7.txt: Not guaranteed"),
            "{}",
            ran.err
        );
        assert!(ran.json()[0]["notes"][0].is_string());
    }
    assert_eq!(
        run(
            "solve maze_7x7.txt --algorithm jps --objective distance",
            ""
        )
        .err,
        ""
    );
}

#[test]
fn a_generated_maze_has_its_size_and_a_route() {
    for style in [
        "backtracker",
        "prim",
        "kruskal",
        "wilson",
        "division",
        "braided",
        "open",
    ] {
        let maze = |seed| {
            run(
                &format!("generate --size 20x13 --style {style} --seed {seed}"),
                "",
            )
            .out
        };
        assert_eq!(maze(u64::MAX), maze(u64::MAX));
        assert_ne!(maze(1), maze(2));
        let solved = run("solve - --json --moves 4", &maze(1));
        let object = &solved.json()[0];
        assert_eq!(
            (solved.status, &object["width"], &object["height"]),
            (0, &json!(20), &json!(13))
        );
    }
}

#[test]
fn a_large_file_gives_what_standard_input_does_tidy_or_not() {
    let folder = tempfile::tempdir().unwrap();
    let tidy = run("generate --size 401x301 --style braided", "").out;
    let damaged = format!("{}?{}", &tidy[..100_000], &tidy[100_001..]);
    let variants = [
        tidy.replace('\n', "\r\n"),
        format!("{tidy}\n{tidy}"),
        damaged,
        tidy,
    ];
    for (text, status) in variants.iter().zip([0, 0, 2, 0]) {
        std::fs::write(folder.path().join("maze.txt"), text).unwrap();
        let from_file = run_in(&folder, "solve --json maze.txt", "");
        assert_eq!(from_file.status, status);
        assert_eq!(
            from_file.out.replace("maze.txt", "-"),
            run("solve --json -", text).out
        );
    }
}

#[test]
fn bad_usage_is_status_2_with_the_cause_on_standard_error() {
    for (arguments, cause) in [
        ("solve", "FILE"),
        ("solve - --answers --json", "--json"),
        ("solve - --algorithm quick", "dijkstra"),
        ("solve - --moves 6", "--moves"),
        ("solve - --start 3", "two whole numbers"),
        ("solve .", "folder"),
        ("generate", "--size"),
        ("generate --size 12", "such as 101x101"),
        ("generate --size 1x1", "at least two cells"),
        ("generate --size 9000x9000", "at most 8,192"),
        ("generate --size 9x9 --style spiral", "wilson"),
    ] {
        let ran = run(arguments, "");
        assert_eq!((ran.status, &*ran.out), (2, ""), "{arguments}");
        assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}
