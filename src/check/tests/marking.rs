use std::rc::Rc;

use super::super::lines::MAX_LINES;
use super::super::marking::MAX_EXPLAINED_SUMS;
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

fn grades(text: &str) -> String {
    let line = |it: &Marking| format!("{}={}", it.label.as_deref().unwrap_or(""), it.grade());
    Vec::from_iter(marked(text).unwrap().markings.iter().map(line)).join("|")
}

fn verdicts(marks: &Marks, person: usize) -> Vec<&Verdict> {
    let judged = marks.verdicts(&marks.markings[person]);
    judged.map(|it| &it.verdict).collect()
}

#[test]
fn one_answer_is_a_sum_a_row_or_a_route() {
    for right in [
        "1",
        "1,error,7",
        "1\terror\t7",
        "0,0\n1,1\n2,0",
        "0\t0\n1\t1\n2\t0",
        "0,0,1,1,2,0",
        "DR,UR",
    ] {
        assert_eq!(grades(right), "=right", "{right}");
    }
    assert_eq!(grades("9,error,7"), "=2 of 3 right");
}

#[test]
fn a_class_is_marked_however_its_names_are_written() {
    for [first, second] in [["Group 1", "Group 2"], ["20231", "20232"], ["S0", "S1"]] {
        for separator in [": ", "\t", ";", ","] {
            let text = format!("{first}{separator}1,error,7\n\n{second}{separator}2,5,8");
            let expected = format!("{first}=right|{second}=wrong");
            assert_eq!(grades(&text), expected, "{text}");
        }
    }
    assert_eq!(grades("1\t1,error,7\n2\t1,5,7"), "1=right|2=2 of 3 right");
    assert_eq!(grades("1,error,7\n2,5,8"), "Line 1=right|Line 2=wrong");
    assert_eq!(
        grades("Name\tAnswer\nA\t1\nB\t?\n1"),
        "A=right|B=unreadable|Line 4=right"
    );
}

#[test]
fn an_answer_in_the_wrong_place_is_traced_to_its_maze() {
    let marks = marked("7,error,1").unwrap();
    assert_eq!(
        sentences(verdicts(&marks, 0)[0]),
        ["It is the right answer for c, though."]
    );
}

#[test]
fn a_maze_without_its_cells_is_judged_by_its_answer() {
    let row = [
        row_maze("a", Answer::Coins(1076), None),
        row_maze("b", Answer::NoRoute, None),
    ];
    let text = "A: 1076,no-route\nB: 1078,1076\nC: error,error";
    let marks = mark(text, &puzzle(course(7)), &row).unwrap();
    let grades = Vec::from_iter(marks.markings.iter().map(Marking::grade));
    assert_eq!(grades, ["right", "wrong", "wrong"]);
    let wrong = verdicts(&marks, 1);
    assert_eq!((wrong[0].expected, wrong[1].expected), (Some(1076), None));
    let summary = &wrong[0].summary;
    assert!(summary.starts_with("Not correct: the best route's coin sum is 1076."));
    assert_explains(wrong[1], "the right answer for a,");
}

#[test]
fn a_class_gets_the_verdicts_that_each_would_get_alone() {
    let sums = [1076, 1078, 1616, 227, 5, 338, 1078];
    let text = sums.map(|sum| format!("Student: {sum}\n")).concat();
    let marks = mark(&text, &puzzle(course(31)), &[]).unwrap();
    for (person, sum) in sums.into_iter().enumerate() {
        let alone = check_sum(&course(31), Rules::default(), Answer::Coins(sum)).unwrap();
        assert_eq!(verdicts(&marks, person), [&alone]);
    }
    assert_eq!(marks.judged.len(), sums.len() - 1);
}

#[test]
fn the_largest_class_is_marked_and_its_commonest_answers_are_explained() {
    // Nearly everyone has a sum of their own, and the last two share one.
    let sum = |person| match MAX_LINES - person {
        ..=2 => 1078,
        3 => 1076,
        _ => 2000 + person,
    };
    let lines = (0..MAX_LINES).map(|person| format!("Student {person}: {}\n", sum(person)));
    let text: String = lines.collect();
    let marks = mark(&text, &puzzle(course(31)), &[]).unwrap();
    let right = (0..MAX_LINES).filter(|&it| marks.markings[it].is_right());
    assert_eq!(Vec::from_iter(right), [MAX_LINES - 3]);
    assert_explains(verdicts(&marks, MAX_LINES - 1)[0], "No tie-break");
    let is_tried = |it: &&Judged| it.verdict.summary.contains("227 moves");
    let tried = marks.judged.iter().filter(is_tried).count();
    assert_eq!(tried, MAX_EXPLAINED_SUMS);
}

#[test]
fn past_a_limit_nothing_is_marked_and_the_limit_is_named() {
    let refusal = |text: String| marked(&text).unwrap_err().message;
    assert_eq!(
        refusal("A: 1\n".repeat(MAX_LINES + 1)),
        "At most 100,000 lines can be marked at once; this list has 100,001."
    );
    assert!(refusal("1".repeat(17 << 20)).contains("16 MB"));
    let row = vec![row_maze("a", Answer::Coins(1), None); 1000];
    let text = format!("A: {}\n", ["1"; 1000].join(",")).repeat(501);
    let refusal = mark(&text, &puzzle(course(7)), &row).unwrap_err();
    assert!(refusal.message.contains("500,000 coin sums"));
}

#[test]
fn the_same_route_is_judged_once() {
    let marks = marked("A: 1\nB: R R\nC: R R\nD: DR UR").unwrap();
    let grades = Vec::from_iter(marks.markings.iter().map(Marking::grade));
    assert_eq!(grades, ["right", "wrong", "wrong", "right"]);
    assert_eq!(marks.judged.len(), 3);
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
