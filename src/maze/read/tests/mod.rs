//! Tests of the whole reader.

mod alphabets;
mod choices;
mod damage;
mod formats;
mod limits;
mod pastes;
mod properties;
mod rooms;
mod saved;
mod spellings;
mod strangers;

use proptest::test_runner::{Config, RngSeed};

use super::{Choices, ReadError, Reading, read, read_with};

const SEVEN: &str = include_str!("../../../../static/samples/maze_7x7.txt");
const ELEVEN: &str = include_str!("../../../../static/samples/maze_11x11.txt");

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Each row of `maze` rewritten by `spell`, which also gets its index, and joined by `between`.
fn rows(maze: &str, between: &str, spell: impl Fn(usize, &str) -> String) -> String {
    let rows = maze.lines().enumerate().map(|(y, row)| spell(y, row));
    rows.collect::<Vec<_>>().join(between)
}

/// The cells of `row`, each between `quote` marks, joined by `between`.
fn cells(row: &str, quote: &str, between: &str) -> String {
    let cells = row.chars().map(|cell| format!("{quote}{cell}{quote}"));
    cells.collect::<Vec<_>>().join(between)
}

fn separated(maze: &str, between: &str) -> String {
    rows(maze, "\n", |_, row| cells(row, "", between)) + "\n"
}

fn double_spaced(maze: &str) -> String {
    maze.replace('\n', "\n\n")
}

/// Each maze as a coin-maze file, or the message of its error.
fn outcomes(bytes: impl AsRef<[u8]>) -> Vec<Result<String, String>> {
    let outcome = |it: Result<Reading, ReadError>| match it {
        Ok(reading) => Ok(reading.maze.to_text()),
        Err(error) => Err(error.to_string()),
    };
    read_with(bytes.as_ref(), &Choices::default())
        .into_iter()
        .map(outcome)
        .collect()
}

#[track_caller]
fn only(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    let mut readings = read_with(bytes.as_ref(), &Choices::default());
    assert_eq!(readings.len(), 1, "{:?}", outcomes(bytes));
    readings.remove(0)
}

/// Reports every text that fails `test`, not only the first.
#[track_caller]
fn check_all<T: AsRef<[u8]>, E>(
    cases: impl IntoIterator<Item = (T, E)>,
    test: impl Fn(&[Result<String, String>], &E) -> bool,
) {
    let mut failures = String::new();
    for (bytes, expected) in cases {
        let found = outcomes(&bytes);
        if !test(&found, &expected) {
            let text = String::from_utf8_lossy(bytes.as_ref());
            failures += &format!("\n{text:?}\n    gave {found:?}");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// Checks that each text gives exactly `mazes`.
#[track_caller]
fn assert_all_read_as<T: AsRef<[u8]>>(mazes: &[&str], texts: impl IntoIterator<Item = T>) {
    let expected: Vec<_> = mazes.iter().map(|&maze| Ok(maze.to_owned())).collect();
    check_all(texts.into_iter().map(|it| (it, ())), |found, ()| {
        found == expected
    });
}

/// Checks that each text gives one error and nothing else, and that it has these words.
#[track_caller]
fn assert_all_refused<T: AsRef<[u8]>, W: AsRef<str>>(cases: impl IntoIterator<Item = (T, W)>) {
    check_all(
        cases,
        |found, words| matches!(found, [Err(it)] if it.contains(words.as_ref())),
    );
}

#[track_caller]
fn assert_noted(bytes: impl AsRef<[u8]>, words: &str) {
    let notes = only(bytes).unwrap().notes;
    assert!(notes.iter().any(|note| note.contains(words)), "{notes:?}");
}

/// A maze of `X`, `0`, `S` and `G` in other symbols, with `between` its cells.
fn spelled(maze: &str, symbols: [&str; 4], between: &str) -> String {
    let symbol = |it| symbols["X0SG".find(it).unwrap()];
    let row = |_, row: &str| row.chars().map(symbol).collect::<Vec<_>>().join(between);
    rows(maze, "\n", row) + "\n"
}

/// `maze` with `text` between its rows `y - 1` and `y`.
fn interrupted(maze: &str, y: usize, text: &str) -> String {
    let row = |at, row: &str| {
        if at == y {
            format!("{text}\n{row}")
        } else {
            row.to_owned()
        }
    };
    rows(maze, "\n", row) + "\n"
}
