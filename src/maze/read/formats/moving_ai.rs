//! Moving AI's benchmark maps: `type octile`, `height 49`, `width 49`, `map`, and then the rows.

use super::grid;
use super::rows::Rows;
use super::spec::{Signed, Spec};
use crate::maze::read::lines::alphabet::Alphabet;
use crate::maze::read::lines::line::Line;
use crate::maze::read::lines::sheet::Sheet;
use crate::maze::rules::{Corners, Moves, Rules};

const ALPHABET: Alphabet = Alphabet::new(6, ["@OTW", ".GS", "", ""]);

pub(super) const SPEC: Spec = Spec {
    alphabet: Some(ALPHABET),
    signature: Some(read),
    rules: Rules::new(Moves::Eight, Corners::Never),
    ..Spec::new(
        "a Moving AI map",
        "@, O, T and W are walls, and a dot, G and S are floor",
    )
};

fn read(sheet: &Sheet, at: usize) -> Option<Signed> {
    let is_word = |text: &str, word: &str| text.trim_ascii().eq_ignore_ascii_case(word);
    let first_word = |line: &Line, word| {
        line.text
            .split_ascii_whitespace()
            .next()
            .is_some_and(|it| is_word(it, word))
    };
    let header = 3 + usize::from(first_word(&sheet.lines[at], "type"));
    let [upper, lower, map, rest @ ..] = sheet.lines.get(at + header - 3..)? else {
        return None;
    };
    let side = |name| {
        let line = [upper, lower].into_iter().find(|it| first_word(it, name))?;
        Some(
            line.text
                .split_ascii_whitespace()
                .nth(1)?
                .parse()
                .unwrap_or(u64::MAX),
        )
    };
    let (width, height) = is_word(map.text, "map").then(|| side("width").zip(side("height")))??;
    let is_row = |line: &&Line| !line.is_text() && ALPHABET.fits(line.known);
    let is_damaged_row =
        |y: usize, line: &Line| (y as u64) < height && u64::from(line.cells.count) == width;
    let count = rest
        .iter()
        .enumerate()
        .take_while(|(y, it)| is_row(it) || is_damaged_row(*y, it))
        .count();
    let lines = rest.get(..count.max(1))?;
    let mut parsed = grid::read(&Rows::plain(lines, sheet), &SPEC, ALPHABET);
    if let Ok(maze) = &parsed.maze
        && (width, height) != (maze.width().into(), maze.height().into())
    {
        let cause = format!(
            "the header says {width} x {height}, but the map is {} x {}.",
            maze.width(),
            maze.height()
        );
        parsed.maze = Err(sheet.source.error_at(upper.offset, &cause));
    }
    Some(Signed {
        lines: header + lines.len(),
        header,
        parsed,
    })
}
