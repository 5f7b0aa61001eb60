//! The sentences that say what was repaired or assumed.

use std::ops::{BitOr, BitOrAssign, Range};

use super::Format;
use super::build::lines_above;
use super::error::Source;
use super::find::Piece;
use super::shape::{Shape, Size, numbers_columns};
use crate::maze::{Layout, Maze};
use crate::words::grouped;

pub(super) const BINARY_AS_COINS: &str = "The cells are only 0 and 1 and are not separated, so this \
    was read as a coin maze. If 1 is a wall, choose the matrix format.";

/// A set of the spellings that were undone to read some rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Repairs(u16);

impl Repairs {
    pub(super) const NONE: Self = Self(0);
    pub(super) const LOWER_CASE: Self = Self(1);
    pub(super) const LOOK_ALIKES: Self = Self(1 << 1);
    pub(super) const INVISIBLE: Self = Self(1 << 2);
    pub(super) const DOLLARS: Self = Self(1 << 3);
    pub(super) const LIST: Self = Self(1 << 4);
    pub(super) const QUOTES: Self = Self(1 << 5);
    pub(super) const SEPARATORS: Self = Self(1 << 6);
    pub(super) const DECIMALS: Self = Self(1 << 7);
    pub(super) const ROW_NUMBERS: Self = Self(1 << 8);
    pub(super) const RUN_TOGETHER: Self = Self(1 << 9);
    pub(super) const MARGIN: Self = Self(1 << 10);
    pub(super) const PADDING: Self = Self(1 << 11);
    pub(super) const GAPS: Self = Self(1 << 12);
    pub(super) const OPEN_EDGE: Self = Self(1 << 13);

    const NOTES: [(Self, &str); 14] = [
        (
            Self::LOWER_CASE,
            "Lower-case letters were read as capitals.",
        ),
        (
            Self::LOOK_ALIKES,
            "Look-alike characters, such as a Cyrillic X, were read as the plain ones.",
        ),
        (
            Self::INVISIBLE,
            "Invisible characters were dropped, and special spaces read as plain ones.",
        ),
        (Self::DOLLARS, "The $ signs were dropped."),
        (
            Self::LIST,
            "The rows were taken out of a list or from between quote marks.",
        ),
        (Self::QUOTES, "Quote marks were dropped."),
        (
            Self::SEPARATORS,
            "The separators between cells were dropped.",
        ),
        (Self::DECIMALS, "Numbers like 1.0 were read as one digit."),
        (
            Self::ROW_NUMBERS,
            "The number in front of each row was dropped.",
        ),
        (
            Self::RUN_TOGETHER,
            "The rows were on one line, and were split where each ends.",
        ),
        (
            Self::MARGIN,
            "The reply marks or bullets in front of rows were dropped.",
        ),
        (Self::PADDING, "Spaces around the rows were dropped."),
        (
            Self::GAPS,
            "Empty lines between rows were skipped, and the rows read as one maze.",
        ),
        (
            Self::OPEN_EDGE,
            "Spaces at the end of a row were read as floor.",
        ),
    ];

    pub(super) fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    /// Whether it has any of `others`.
    pub(super) fn has(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// A note for each repair, unless it is how `format` is always written.
    pub(super) fn notes(self, format: Format) -> impl Iterator<Item = String> {
        let usual = match format {
            Format::Lines | Format::Pacman => Self::LOWER_CASE,
            Format::Matrix => Self::SEPARATORS,
            _ => Self::NONE,
        };
        let made = self.without(usual | Self::QUOTES.only_if(self.has(Self::LIST)));
        let notes = Self::NOTES
            .iter()
            .filter(move |(repair, _)| made.has(*repair));
        notes.map(|&(_, note)| note.to_owned())
    }
}

impl BitOr for Repairs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Repairs {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Says which format was recognised, unless that is a coin maze beyond doubt.
pub(super) fn assumed_format(
    format: Format,
    maze: &Maze,
    is_binary: bool,
    is_separated: bool,
) -> Option<String> {
    let (noun, meaning) = (format.legend().noun, format.legend().meaning);
    let is_mostly_binary = || {
        let blocks = maze.blocks().values();
        blocks.iter().filter(|&&block| block > 1).count() < blocks.len().div_ceil(8)
    };
    Some(match format {
        Format::Coin if is_binary => BINARY_AS_COINS.to_owned(),
        Format::Coin if is_separated && is_mostly_binary() => {
            "Most cells are 0 or 1, but not all, so this was read as a coin maze, where 1 is not a wall.".to_owned()
        }
        Format::Coin => return None,
        Format::Matrix => {
            format!("This was read as {noun}: {meaning}. If the digits are coins, choose the coin format.")
        }
        _ => format!("This was read as {noun}: {meaning}."),
    })
}

pub(super) fn several_goals(maze: &Maze) -> Option<String> {
    let count = maze.goals().len();
    (count > 1).then(|| format!("There are {} goals; the nearest wins.", grouped(count)))
}

/// Compares the maze with a size that is given above it.
pub(super) fn given_size(source: &Source, piece: &Piece, maze: &Maze) -> Option<String> {
    let (width, height) = (maze.width(), maze.height());
    let mut mismatch = None;
    for (at, text) in lines_above(source, piece).take(3) {
        let Some(size) = Size::given_by(text) else {
            continue;
        };
        let (line, could_be_cells) = (source.place(at).0, !Shape::of(text).has_strays);
        match size {
            _ if size.is(width, height) => {
                let note = || format!("Line {line} was read as the maze's size, not as a row.");
                return could_be_cells.then(note);
            }
            Size::Product(a, b) => mismatch = mismatch.or(Some((line, a, b))),
            Size::Pair(a, b) if could_be_cells => mismatch = mismatch.or(Some((line, a, b))),
            _ => {}
        }
    }
    let (line, a, b) = mismatch.filter(|_| maze.layout() == Layout::Blocks)?;
    Some(format!(
        "Line {line} says {a} x {b}, but the maze is {width} x {height}. Check that it is whole."
    ))
}

/// Points out where another reading of the rows is possible.
pub(super) fn doubts(source: &Source, piece: &Piece, is_numbered: bool) -> Vec<String> {
    let rows = &piece.rows;
    let is_separated = rows.cells().are_separated;
    let top = &source.text[rows.first.span.clone()];
    let is_size = Size::given_by(top).is_some_and(|it| it.is(rows.width(), rows.count - 1))
        && (is_separated || Shape::of(top).repairs != Repairs::NONE);
    let mut notes = Vec::new();
    let is_ruler = if is_separated {
        numbers_columns(top)
    } else {
        begins_like_a_ruler(top.trim_ascii().as_bytes())
    };
    if is_size || is_ruler {
        let (line, _) = source.place(rows.span.start);
        notes.push(format!(
            "Line {line} fits as a row, so it was read as one. If it is a heading, remove it."
        ));
    }
    if !is_numbered && rows.count >= 3 && rows.label.is_some_and(|it| it.number <= 1) {
        let note =
            "The first column counts up, and was read as cells. If it numbers the rows, remove it.";
        notes.push(note.to_owned());
    }
    if piece.was_split {
        notes.push(
            "An empty line was taken to part this maze from another that is as wide.".to_owned(),
        );
    }
    notes
}

/// Whether a row begins as the column numbers that people type over a maze do.
pub(super) fn begins_like_a_ruler(row: &[u8]) -> bool {
    let mut cells = row.iter().take_while(|it| it.is_ascii_alphanumeric());
    (row.starts_with(b"01234") || row.starts_with(b"12345")) && cells.all(u8::is_ascii_digit)
}

pub(super) fn skipped_text(source: &Source, piece: &Piece) -> Option<String> {
    let lines = |span: &Range<usize>| match (source.place(span.start).0, source.place(span.end).0) {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first} to {last}"),
    };
    let mut places: Vec<String> = piece.skipped.iter().flatten().map(lines).collect();
    places.dedup();
    (!places.is_empty()).then(|| {
        format!(
            "Text around the maze was skipped, on {}.",
            places.join(" and ")
        )
    })
}
