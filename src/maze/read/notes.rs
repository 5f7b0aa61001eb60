//! The sentences on what was assumed about a maze and the lines around it.

use std::ops::RangeInclusive;

use super::formats::Format;
use super::formats::rows::{Rows, first_number};
use super::lines::line::Line;
use super::lines::numbers::{Size, is_ruler};
use super::lines::repairs::Repairs;
use crate::maze::model::{Layout, Maze};

/// The most places that a note lists.
const MAX_PLACES: usize = 6;

/// Says which format was recognised, unless that is a coin maze beyond doubt.
pub(super) fn assumed_format(format: Format, maze: &Maze, is_separated: bool) -> Option<String> {
    let (noun, meaning) = (format.spec().noun, format.spec().meaning);
    let blocks = maze.blocks().values();
    let ends = maze.goals().len() + usize::from(maze.start().is_some());
    let above_one = || blocks.iter().filter(|&&it| it > 1);
    Some(match format {
        Format::Coin if blocks.len() > ends && above_one().next().is_none() => {
            "The cells are only 0 and 1 and are not separated, so this was read as a coin maze. \
             If 1 is a wall, choose the matrix format."
                .to_owned()
        }
        Format::Coin if is_separated && above_one().count() < blocks.len().div_ceil(8) => {
            "Most cells are 0 or 1, but not all, so this was read as a coin maze, where 1 is not a \
             wall."
                .to_owned()
        }
        Format::Coin | Format::Custom => return None,
        Format::Prize if ends == 0 => "X was read as a wall, and a dot as floor.".to_owned(),
        Format::Matrix => format!(
            "This was read as {noun}: {meaning}. If the digits are coins, choose the coin format."
        ),
        _ => format!("This was read as {noun}: {meaning}."),
    })
}

/// A maze's rows among the lines that belong to no maze.
pub(super) struct Setting<'a> {
    pub(super) above: &'a [Line<'a>],
    /// From its first row to its last, unless a signature has accounted for them all.
    pub(super) within: Option<&'a [Line<'a>]>,
    pub(super) below: &'a [Line<'a>],
    pub(super) rows: &'a Rows<'a>,
}

impl Setting<'_> {
    pub(super) fn notes(&self, maze: &Maze) -> Vec<String> {
        let mut notes = Vec::from_iter(self.given_size(maze));
        if let Some(within) = self.within {
            let rows = self.rows.lines;
            notes.extend(heading(&rows[0], maze));
            if !self.rows.is_numbered
                && rows.len() >= 3
                && matches!(first_number(rows), Some(0 | 1))
            {
                let note = "The first column counts up, and was read as cells. If it numbers the \
                            rows, remove it.";
                notes.push(note.to_owned());
            }
            let find = |line: &Line| rows.binary_search_by_key(&line.offset, |it| it.offset);
            if let Some(at) = places(within.split(|it| it.is_rule() || find(it).is_ok())) {
                notes.push(format!("Text between the rows was skipped, on {at}."));
            }
        }
        if let Some(at) = places([self.above, self.below]) {
            notes.push(format!("Text around the maze was skipped, on {at}."));
        }
        notes
    }

    /// Compares the maze with a size that is given in the lines just above it.
    fn given_size(&self, maze: &Maze) -> Option<String> {
        let (width, height) = (maze.width(), maze.height());
        let mut mismatch = None;
        for line in self.above.iter().rev().take(3) {
            let (number, could_be_cells) = (line.number, !line.has_strays);
            match Size::given_by(line.text) {
                Some(size) if size.is(width, height) => {
                    let note = format!("Line {number} was read as the maze's size, not as a row.");
                    return could_be_cells.then_some(note);
                }
                Some(Size::Pair(..)) if !could_be_cells => {}
                Some(Size::Product(a, b) | Size::Pair(a, b)) => {
                    mismatch.get_or_insert(format!("Line {number} says {a} x {b}"));
                }
                _ => {}
            }
        }
        let claim = mismatch.filter(|_| maze.layout() == Layout::Blocks)?;
        Some(format!(
            "{claim}, but the maze is {width} x {height}. Check that it is whole."
        ))
    }
}

/// Points out a first row that could be a heading.
fn heading(top: &Line, maze: &Maze) -> Option<String> {
    let is_its_size = |size: Size| size.is(maze.width(), maze.height() - 1);
    let is_unlike_a_row = top.cells.are_separated || top.repairs != Repairs::NONE;
    let is_size = is_unlike_a_row && Size::given_by(top.text).is_some_and(is_its_size);
    let advice = "fits as a row, so it was read as one. If it is a heading, exclude it.";
    ((is_size || is_ruler(top.text)) && !top.is_included)
        .then(|| format!("Line {} {advice}", top.number))
}

/// Such as `line 3 and lines 7 to 9`.
fn places<'a>(stretches: impl IntoIterator<Item = &'a [Line<'a>]>) -> Option<String> {
    let mut spans = stretches.into_iter().filter_map(span);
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
fn span(lines: &[Line]) -> Option<RangeInclusive<u32>> {
    Some(lines.first()?.number..=lines.last()?.last_number)
}
