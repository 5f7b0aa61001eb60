mod hand_ins;
mod own;
mod random_sheets;
mod sheets;

use std::rc::Rc;

use super::*;
use crate::check::Puzzle;
use crate::grid::Pos;
use crate::maze::{Maze, Rules};
use crate::solve::samples::course;

/// The course's 101x101 cannot be shipped. This is as large, and its answer is 1763 too.
fn stand_in() -> Maze {
    let mut rows = vec!["X".repeat(101); 101];
    rows[0] = format!("S{}X", "9".repeat(99));
    rows[1] = format!("{}9", "X".repeat(100));
    rows[2] = format!("XXXG8{}X", "9".repeat(95));
    let maze = Maze::sketch(&rows.join("/"));
    assert_eq!(maze.goals(), [Pos::new(3, 2)]);
    maze
}

/// Their row is 99,1076,1763.
fn course_mazes() -> Mazes {
    let named = |maze: Maze| {
        let name = format!("maze_{0}x{0}.txt", maze.width());
        let (maze, rules) = (Rc::new(maze), Rules::default());
        (name, Puzzle { maze, rules })
    };
    Mazes::Shared([course(11), course(31), stand_in()].map(named).into())
}

fn marked(text: &str, mazes: &Mazes) -> Marks {
    mark(text, mazes, None, &mut |_| {}).unwrap()
}

/// The right answers on each row, with `-` for no student and `!` for no mark, or `ask`.
fn summary(marks: &Marks) -> String {
    let right = |row: &Option<Mark>| match row.as_ref().map(Mark::right) {
        None => "-".to_owned(),
        Some(None) => "!".to_owned(),
        Some(Some(right)) => right.to_string(),
    };
    match marks.question {
        Some(_) => "ask".to_owned(),
        None => Vec::from_iter(marks.rows.iter().map(right)).join(" "),
    }
}
