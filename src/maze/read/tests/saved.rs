//! What is saved reads back with the same cells, ends and rules.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::grid::{Grid, Pos};
use crate::maze::{Layout, Maze, Overrides, Rules, WALL};

prop_compose! {
    /// Any blocks or rooms, with or without each end.
    fn mazes()(
        (width, height) in prop_oneof![(1..7_u32, 1..7_u32), (1..20_u32, Just(1))],
        has_rooms in any::<bool>(),
        values in select(vec![vec![0, WALL], vec![0, 1], vec![0, 1, 2, 3, 4, WALL], vec![0, WALL, WALL, WALL]]),
        picks in any::<[Index; 32]>(),
        ends in proptest::collection::vec((0..7_u32, 0..7_u32), 0..4),
    ) -> Maze {
        let (columns, rows) = if has_rooms { (2 * width + 1, 2 * height + 1) } else { (width, height) };
        let block = |at: u32| match (has_rooms, at % columns % 2 + at / columns % 2, *picks[at as usize % 31].get(&values)) {
            (true, 0, _) => WALL,
            (true, 1, _) if at < columns || at.is_multiple_of(columns) => WALL,
            (true, 1, WALL) => WALL,
            (true, ..) => 0,
            (false, _, value) => value,
        };
        let blocks = Grid::from_values(columns, rows, (0..columns * rows).map(block).collect());
        let mut maze = Maze::new(blocks, if has_rooms { Layout::Rooms } else { Layout::Blocks }).unwrap();
        let mut ends: Vec<_> = ends.into_iter().map(|(x, y)| Pos::new(x % width, y % height)).collect();
        ends.retain(|&it| maze.is_open(it));
        if let Some(start) = ends.pop() {
            maze.set_start(start).unwrap();
        }
        maze.set_goals(ends).unwrap();
        maze
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn saved_mazes_read_back(saved in proptest::collection::vec((mazes(), select(&Rules::DISTINCT[..])), 1..3)) {
        let in_force = |(maze, rules): (Maze, Rules)| match maze.layout() {
            Layout::Rooms => (maze, Rules::FOUR),
            Layout::Blocks => (maze, rules),
        };
        let saved: Vec<_> = saved.into_iter().map(in_force).collect();
        let texts: Vec<_> = saved.iter().map(|(maze, rules)| maze.to_saved_text(*rules, saved.len() > 1)).collect();
        let text = texts.join("\n");
        let opened = read(text.as_bytes(), None).into_iter().map(|reading| {
            let mut reading = reading.ok()?;
            let rules = Overrides::default().apply(&mut reading).ok()?;
            Some((reading.maze, rules))
        });
        prop_assert!(opened.collect::<Option<Vec<_>>>() == Some(saved), "{:?} gave {:?}", text, outcomes(&text));
    }
}

#[test]
fn only_what_rows_cannot_say_is_written_above_them() {
    let saved = |rows: &str, rules| Maze::sketch(rows).to_saved_text(rules, false);
    assert_eq!(saved("S1X/2XG", Rules::default()), "S1X\n2XG\n");
    assert_eq!(saved("S0X/0XG", Rules::FOUR), "S.#\n.#G\n");
    assert_eq!(
        saved("S1X/2XG", Rules::FOUR),
        "Read as: coin; 2 rows; 4 directions\nS1X\n2XG\n"
    );
}

#[test]
fn a_maze_that_the_reader_would_doubt_is_saved_with_its_shape() {
    let doubled = "XXXXXXXXXX/XXS0000GXX/XX00XX00XX/XX000000XX/XXXXXXXXXX";
    for (rows, rules) in [
        (format!("{ELEVEN}20261225001"), Rules::default()),
        (doubled.to_owned(), Rules::FOUR),
    ] {
        let maze = Maze::sketch(&rows.replace('\n', "/"));
        assert_eq!(only(maze.to_saved_text(rules, false)).unwrap().maze, maze);
    }
}
