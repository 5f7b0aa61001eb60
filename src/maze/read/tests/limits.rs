//! Files that are large, or shaped to be costly.

use super::super::pieces::MAX_MAZES;
use super::super::{MAX_FILE_BYTES, check_size};
use super::*;

#[test]
fn the_size_of_a_file_is_limited() {
    assert_eq!(check_size(MAX_FILE_BYTES), Ok(()));
    assert!(
        check_size(MAX_FILE_BYTES + 1)
            .unwrap_err()
            .to_string()
            .contains("256 MB")
    );
}

#[test]
fn the_cells_of_a_file_are_limited() {
    let row = "X".repeat(8192) + "\n";
    assert_eq!(only(row.repeat(8192)).unwrap().maze.height(), 8192);
    assert!(
        only(row.repeat(8193))
            .unwrap_err()
            .to_string()
            .contains("8,192 x 8,192")
    );
}

#[test]
fn the_mazes_of_a_file_are_limited() {
    let found = outcomes("S1\nXG\n\n".repeat(MAX_MAZES + 5));
    assert_eq!(found.iter().flatten().count(), MAX_MAZES);
    assert!(matches!(&found[MAX_MAZES..], [Err(it)] if it.starts_with("Line 3001,")));
}

/// Each of these would overflow the stack or run for hours if reading were not one flat pass.
#[test]
fn long_and_deep_texts_are_read() {
    let million = |text: &str| text.repeat(1_000_000);
    let maze = "S1\nXG\n";
    let texts = [
        format!("{}S1{}XG", million("\n"), million("\n")),
        format!("{}'S1','XG'{}", million("["), million("]")),
        format!("{}\n{maze}", million("some words ")),
    ];
    assert!(
        texts
            .iter()
            .all(|text| outcomes(text) == [Ok(maze.to_owned())])
    );
    assert_eq!(
        only(format!("S{},G", million(",1,2")))
            .unwrap()
            .maze
            .width(),
        2_000_002
    );
    assert_eq!(
        only(format!("[{}]", "[1,2],".repeat(200_000)))
            .unwrap()
            .maze
            .height(),
        200_000
    );
}
