//! The sentences that say what was assumed about the lines in and around a maze.

use std::ops::RangeInclusive;

use super::formats::Format;
use super::lines::line::Line;
use super::lines::numbers::{Size, begins_like_a_ruler, numbers_columns};
use super::lines::repairs::Repairs;
use crate::maze::model::{Layout, Maze};

/// The most places that a note lists.
const MAX_PLACES: usize = 6;

/// Says which format was recognised, unless that is a coin maze beyond doubt.
pub(super) fn assumed_format(format: Format, maze: &Maze, is_separated: bool) -> Option<String> {
    let (noun, meaning) = (format.spec().noun, format.spec().meaning);
    let blocks = maze.blocks().values();
    let ends = maze.goals().len() + usize::from(maze.start().is_some());
    let is_mostly_binary =
        || blocks.iter().filter(|&&it| it > 1).count() < blocks.len().div_ceil(8);
    Some(match format {
        Format::Coin if blocks.len() > ends && blocks.iter().all(|&it| it <= 1) => {
            "The cells are only 0 and 1 and are not separated, so this was read as a coin maze. If 1 is a wall, choose the matrix format.".to_owned()
        }
        Format::Coin if is_separated && is_mostly_binary() => {
            "Most cells are 0 or 1, but not all, so this was read as a coin maze, where 1 is not a wall.".to_owned()
        }
        Format::Coin | Format::Custom => return None,
        Format::Matrix => format!("This was read as {noun}: {meaning}. If the digits are coins, choose the coin format."),
        _ => format!("This was read as {noun}: {meaning}."),
    })
}

/// Compares the maze with a size that is given in the lines just above it.
pub(super) fn given_size(above: &[Line], maze: &Maze) -> Option<String> {
    let (width, height) = (maze.width(), maze.height());
    let mut mismatch = None;
    for line in above.iter().rev().take(3) {
        let (number, could_be_cells) = (line.number, !line.has_strays);
        match Size::given_by(line.text) {
            Some(size) if size.is(width, height) => {
                return could_be_cells
                    .then(|| format!("Line {number} was read as the maze's size, not as a row."));
            }
            Some(Size::Product(a, b)) => mismatch = mismatch.or(Some((number, a, b))),
            Some(Size::Pair(a, b)) if could_be_cells => {
                mismatch = mismatch.or(Some((number, a, b)))
            }
            _ => {}
        }
    }
    let (line, a, b) = mismatch.filter(|_| maze.layout() == Layout::Blocks)?;
    Some(format!(
        "Line {line} says {a} x {b}, but the maze is {width} x {height}. Check that it is whole."
    ))
}

/// Points out a first row that could be a heading.
pub(super) fn heading(top: &Line, maze: &Maze) -> Option<String> {
    let is_size = Size::given_by(top.text).is_some_and(|it| it.is(maze.width(), maze.height() - 1))
        && (top.cells.are_separated || top.repairs != Repairs::NONE);
    let is_ruler =
        numbers_columns(top.text) || begins_like_a_ruler(top.text.trim_ascii().as_bytes());
    ((is_size || is_ruler) && !top.is_included).then(|| {
        format!(
            "Line {} fits as a row, so it was read as one. If it is a heading, exclude it.",
            top.number
        )
    })
}

/// Such as `line 3 and lines 7 to 9`.
pub(super) fn places(spans: impl IntoIterator<Item = RangeInclusive<u32>>) -> Option<String> {
    let mut spans = spans.into_iter();
    let place = |span: RangeInclusive<u32>| match span.into_inner() {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first} to {last}"),
    };
    let mut places: Vec<String> = spans.by_ref().take(MAX_PLACES).map(place).collect();
    places.dedup();
    places.extend(spans.next().map(|_| "further on".to_owned()));
    (!places.is_empty()).then(|| places.join(" and "))
}

/// The file's lines from the first of `lines` to the last.
pub(super) fn span(lines: &[Line]) -> Option<RangeInclusive<u32>> {
    Some(lines.first()?.number..=lines.last()?.last_number)
}
