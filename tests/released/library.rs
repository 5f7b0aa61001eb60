//! Every public item, with its signature and its traits. Most of this is checked by compiling.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use maze_lab::{
    Cell, Corners, Format, GenerateError, Maze, MazeError, Moves, Pos, ReadError, Reading, Route,
    Rules, Style, generate, read, solve,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! assert_traits {
    ($($kind:ty),+ => $($bounds:tt)+) => {{
        fn has<T: $($bounds)+>() {}
        $(has::<$kind>();)+
    }};
}

const _: fn() = || {
    assert_traits!(Cell, Maze, Reading => Clone + Debug + Eq + Send + Sync);
    assert_traits!(
        Corners, Format, GenerateError, MazeError, Moves, Pos, ReadError, Route, Rules, Style
        => Clone + Debug + Eq + Send + Sync + Serialize + DeserializeOwned
    );
    assert_traits!(Cell, Corners, Format, Moves, Pos, Rules, Style => Copy);
    assert_traits!(Corners, Moves, Pos, Rules, Style => Default);
    assert_traits!(GenerateError, MazeError, ReadError => Error);
    assert_traits!(Pos, Rules => Display);
    assert_traits!(Pos => Hash);
    let _: fn() -> std::process::ExitCode = maze_lab::cli::run;
};

#[test]
fn a_maze_is_read_changed_solved_and_written() {
    let mut readings: Vec<Result<Reading, ReadError>> = read(b"S9G\nX1X\n", Some(Format::Coin));
    let Reading {
        mut maze,
        format,
        notes,
        ..
    } = readings.remove(0).unwrap();
    assert_eq!(notes, Vec::<String>::new());
    assert_eq!((maze.width(), maze.height()), (3u32, 2u32));
    assert_eq!(maze.cell(Pos { x: 1, y: 0 }), Cell::Passage(9u8));
    assert_eq!(maze.cell(Pos::new(0, 1)), Cell::Wall);
    assert_eq!(maze.start(), Some(Pos::default()));
    assert_eq!(maze.goals(), [Pos::new(2, 0)]);
    assert_eq!(maze.to_text(), "S9G\nX1X\n");

    let Rules { moves, corners, .. } = format.rules();
    assert_eq!((moves, corners), (Moves::Eight, Corners::Cut));
    let route: Result<Option<Route>, MazeError> = solve(&maze, Rules::default());
    let route = route.unwrap().unwrap();
    assert_eq!((route.moves(), route.coins()), (2u32, 1u32));
    let positions = Vec::from_iter(route.positions().map(|it| it.to_string()));
    assert_eq!(positions, ["(0,0)", "(1,1)", "(2,0)"]);
    for rules in [
        const { Rules::new(Moves::Four, Corners::NoSqueeze) },
        Rules::new(Moves::Eight, Corners::Never),
    ] {
        assert_eq!(solve(&maze, rules).unwrap().unwrap().coins(), 9);
    }

    let (wall, outside) = (Pos::new(0, 1), Pos::new(5, 5));
    assert_eq!(maze.set_start(wall), Err(MazeError::OnWall(wall)));
    let error = MazeError::Outside(outside, Pos::new(2, 1));
    assert_eq!(maze.set_goal(outside), Err(error));
}

#[test]
fn errors_say_what_and_where() {
    let error = read(b"S12\n3?4\n56G\n", None).remove(0).unwrap_err();
    assert_eq!(error.place(), Some((2u32, 2u32)));
    assert!(error.excerpt().is_some_and(|it: &str| it.contains("3?4")));
    for (text, expected) in [
        ("X12\n34X\n", MazeError::NoEnds),
        ("G12\n34X\n", MazeError::NoStart),
        ("S12\n34X\n", MazeError::NoGoal),
    ] {
        let maze = read(text.as_bytes(), None).remove(0).unwrap().maze;
        assert_eq!(solve(&maze, Rules::default()), Err(expected));
    }
    assert!(MazeError::Size.to_string().contains("8,192"));
    let sized = |side| generate(side, side, Style::default(), u64::MAX);
    assert_eq!(sized(1), Err(GenerateError::TooSmall));
    assert_eq!(sized(9000), Err(GenerateError::TooLarge));
}

/// A variant's number shows in `as` casts and in compact serde formats.
#[test]
fn variants_keep_their_order() {
    use {Format::*, Style::*};
    let formats = [
        Coin, Prize, Hash, Pacman, Matrix, Lines, MovingAi, FrozenLake,
    ];
    assert_eq!(formats.map(|it| it as u8), [0, 1, 2, 3, 4, 5, 6, 7]);
    let styles = [Backtracker, Prim, Kruskal, Wilson, Division, Braided, Open];
    assert_eq!(styles.map(|it| it as u8), [0, 1, 2, 3, 4, 5, 6]);
}
