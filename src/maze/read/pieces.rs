//! Parts a sheet into mazes: first those with a signature, then those in the lines between them.

use std::ops::Range;

use super::formats::Format;
use super::formats::spec::Parsed;
use super::lines::line::Line;
use super::lines::sheet::Sheet;
use super::locate;
use super::stated::Stated;
use crate::words::Choice;

/// The most mazes that are read from one file.
pub(super) const MAX_MAZES: usize = 1000;

/// A maze's part of a sheet.
#[derive(Default)]
pub(super) struct Piece<'a> {
    /// Of the sheet's lines: its header, its rows and any text that interrupts them.
    pub(super) span: Range<usize>,
    pub(super) rows: Vec<Line<'a>>,
    /// If it is in doubt whether the rows are one maze, the lines from one half to the other.
    pub(super) doubt: Vec<Line<'a>>,
    /// What a signature has read already.
    pub(super) signed: Option<(Format, Parsed)>,
    pub(super) stated: Option<Stated>,
}

/// In order. It may stop once there are more than [`MAX_MAZES`].
pub(super) fn pieces<'a>(sheet: &Sheet<'a>, format: Option<Format>) -> Vec<Piece<'a>> {
    let (mut pieces, mut done, mut at) = (Vec::new(), 0, 0);
    while at < sheet.lines.len() && pieces.len() <= MAX_MAZES {
        let Some(piece) = signed(sheet, at, format) else {
            at += 1;
            continue;
        };
        pieces.extend(located(sheet, done..at, false));
        (done, at) = (piece.span.end, piece.span.end);
        pieces.push(piece);
    }
    pieces.extend(located(sheet, done..sheet.lines.len(), pieces.is_empty()));
    pieces
}

fn signed<'a>(sheet: &Sheet<'a>, at: usize, format: Option<Format>) -> Option<Piece<'a>> {
    let stated = Stated::parse(sheet.lines[at].text);
    let top = at + usize::from(stated.is_some());
    let rest = Some(&sheet.lines[top..]).filter(|it| !it.is_empty())?;
    let chosen = format.or(stated.map(|it| it.format));
    let try_format = |&format: &Format| {
        let is_allowed = chosen.is_none_or(|it| it == format);
        let read = format.spec().signature.filter(|_| is_allowed)?;
        Some((format, read(sheet, top)?))
    };
    let (rows, signed) = match Format::ALL.iter().find_map(try_format) {
        Some((format, it)) => (it.header..it.lines, Some((format, it.parsed))),
        None => (0..stated?.rows_in(rest)?, None),
    };
    Some(Piece {
        span: at..top + rows.end,
        rows: rest[rows].to_vec(),
        doubt: Vec::new(),
        signed,
        stated,
    })
}

fn located<'a>(sheet: &Sheet<'a>, span: Range<usize>, must_find: bool) -> Vec<Piece<'a>> {
    let lines = &sheet.lines[span.clone()];
    let index = |line: &Line| lines.partition_point(|it| it.offset < line.offset);
    let mut pieces = Vec::new();
    for locate::Located { rows, doubt } in locate::mazes(sheet, lines, must_find) {
        let (top, bottom) = (index(&rows[0]), index(&rows[rows.len() - 1]));
        let stated = lines[..top].last().and_then(|it| Stated::parse(it.text));
        let top = top - usize::from(stated.is_some());
        let span = span.start + top..span.start + bottom + 1;
        pieces.push(Piece {
            span,
            rows,
            doubt,
            signed: None,
            stated,
        });
    }
    pieces
}
