use std::rc::Rc;

use super::*;
use crate::maze::{Maze, Rules};
use crate::refusal::Refusal;
use crate::solve::samples::course;

fn puzzle(maze: Maze) -> Puzzle {
    let (maze, rules) = (Rc::new(maze), Rules::default());
    Puzzle { maze, rules }
}

fn row_maze(name: &str, answer: Answer, maze: Option<Maze>) -> RowMaze {
    RowMaze {
        name: name.to_owned(),
        answer,
        puzzle: maze.map(puzzle),
    }
}

/// The row's answers are 1, error and 7.
fn marked(text: &str) -> Result<Marks, Refusal> {
    let row = [
        row_maze("a", Answer::Coins(1), Some(Maze::sketch("S9G/X1X"))),
        row_maze("b", Answer::Error, None),
        row_maze("c", Answer::Coins(7), Some(Maze::sketch("S7G"))),
    ];
    mark(text, &puzzle(Maze::sketch("S9G/X1X")), &row)
}

fn verdicts(marks: Marks) -> Vec<Verdict> {
    match marks {
        Marks::Own(judged) => judged.into_iter().map(|it| it.verdict).collect(),
        Marks::ClassList => panic!("it is one person's answer"),
    }
}

fn rights(text: &str) -> Vec<bool> {
    verdicts(marked(text).unwrap())
        .iter()
        .map(|it| it.correct)
        .collect()
}

#[test]
fn one_answer_is_a_sum_a_row_or_a_route() {
    for right in [
        "1",
        "0,0\n1,1\n2,0",
        "0\t0\n1\t1\n2\t0",
        "0,0,1,1,2,0",
        "DR,UR",
    ] {
        assert_eq!(rights(right), [true], "{right}");
    }
    assert_eq!(rights("1\terror\t7"), [true; 3]);
    assert_eq!(rights("9,error,7"), [false, true, true]);
}

#[test]
fn a_class_is_known_however_its_names_are_written() {
    let is_class = |text: &str| matches!(marked(text), Ok(Marks::ClassList));
    for [first, second] in [["Group 1", "Group 2"], ["20231", "20232"], ["S0", "S1"]] {
        for separator in [": ", "\t", ";", ","] {
            let text = format!("{first}{separator}1,error,7\n\n{second}{separator}2,5,8");
            assert!(is_class(&text), "{text}");
        }
    }
    for text in [
        "1\t1,error,7\n2\t1,5,7",
        "1,error,7\n2,5,8",
        "Group 1: 99,1076,1763,5\nGroup 2: 99,1076,1763,5",
        "20231,99,1076,1763,5\n20232,99,1076,1763,5",
        "Name\tAnswer\nA\t1\nB\t?\n1",
        "Last\tFirst\tID\tA\tB\nStudent\tA\t20231\t\t1076\tlate",
        "Timestamp,Name,Answer\n2026/12/01 10:15:02,Student A,\"99,1076\"\n2026/12/01 10:16:02,Student B,\"99,1\"",
    ] {
        assert!(is_class(text), "{text}");
    }
}

#[test]
fn an_answer_in_the_wrong_place_is_traced_to_its_maze() {
    let verdicts = verdicts(marked("7,error,1").unwrap());
    assert_eq!(
        sentences(&verdicts[0]),
        ["It is the right answer for c, though."]
    );
}

#[test]
fn a_maze_without_its_cells_is_judged_by_its_answer() {
    let row = [
        row_maze("a", Answer::Coins(1076), None),
        row_maze("b", Answer::NoRoute, None),
    ];
    let judge = |text| verdicts(mark(text, &puzzle(course(7)), &row).unwrap());
    assert!(judge("1076,no-route").iter().all(|it| it.correct));
    let wrong = judge("1078,1076");
    assert_eq!((wrong[0].expected, wrong[1].expected), (Some(1076), None));
    let summary = &wrong[0].summary;
    assert!(summary.starts_with("Not correct: the best route's coin sum is 1076."));
    assert_explains(&wrong[1], "the right answer for a,");
}

#[test]
fn past_the_limit_nothing_is_marked() {
    assert!(
        marked(&"1".repeat(17 << 20))
            .unwrap_err()
            .message
            .contains("16 MB")
    );
}

#[test]
fn ones_own_answer_names_nobody() {
    for text in [
        "",
        " 1076\n",
        "1,076 coins",
        "No route.",
        "99,1076,1763",
        "[99, None, 1763]",
        "error, 99",
        "0,0\n1,1\n2,0",
        "Route (x,y from 0): (2,2) (3,2) (4,2)",
        "[[0,0],[1,1],[2,0]]",
        "down-right, up-right",
    ] {
        assert!(!names_people(text), "{text}");
    }
}

#[test]
fn whatever_may_be_a_name_or_a_class_names_people() {
    for name in [
        "Student A",
        "20231",
        "0012",
        "S1",
        "R C",
        "12-34",
        "Pathway",
        "Ω",
    ] {
        for separator in [": ", "\t", ";", ",", " = "] {
            for answer in ["99", "99,1076,1763", "no-route", "0,0 1,1 2,0"] {
                let line = format!("{name}{separator}{answer}");
                assert!(names_people(&line), "{line}");
                assert!(names_people(&format!("Route: 0,0\n{line}")), "{line}");
            }
        }
    }
    for text in [
        "99,1076\n99,1078",
        "1\t99,1076",
        "20231 99",
        "7: 99",
        "Student A",
    ] {
        assert!(names_people(text), "{text}");
    }
}
