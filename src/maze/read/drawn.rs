//! Mazes in which a space is floor, so that a cell is known by its column.

use super::ReadError;
use super::build::Job;
use super::draft::Misfit;
use super::notes::Repairs;
use super::symbols::{Symbols, margins};
use crate::grid::Pos;
use crate::maze::{Layout, Maze, WALL};

const ADVICE: &str = " If it ends in floor, type the spaces: a row is never padded.";

/// The columns that a drawing covers.
struct Frame {
    left: u32,
    right: u32,
}

impl Frame {
    /// Measures the drawing, and checks that every row reaches its right edge.
    fn of(job: &Job) -> Result<Self, ReadError> {
        let rows = || {
            job.lines()
                .filter_map(|(line, text)| Some((line.span.start, text, margins(text)?)))
        };
        let mut frame = Self {
            left: u32::MAX,
            right: 0,
        };
        let mut shortest = u32::MAX;
        for (_, text, (left, right)) in rows() {
            frame.left = frame.left.min(left);
            frame.right = frame.right.max(right);
            shortest = shortest.min(Symbols::new(text).count() as u32);
        }
        if shortest >= frame.right {
            return Ok(frame);
        }
        let usual = job.piece.rows.right_edge();
        let edge = if usual > frame.left && usual < frame.right {
            usual
        } else {
            frame.right
        };
        let mut misfits = rows().filter(|&(_, text, (_, right))| {
            right > edge || (Symbols::new(text).count() as u32) < edge
        });
        let Some((offset, text, (_, right))) = misfits.next() else {
            return Ok(frame);
        };
        let mut symbols = Symbols::new(text);
        let misfit = Misfit {
            row: offset,
            at: offset + symbols.nth(edge as usize).map_or(text.len(), |(at, _)| at),
            length: right - frame.left,
            expected: edge - frame.left,
            unit: "column",
            is_alone: misfits.next().is_none(),
            advice: if right < edge { ADVICE } else { "" },
        };
        Err(job
            .interruption(offset, text)
            .unwrap_or_else(|| misfit.error(job.source)))
    }

    fn width(&self) -> u32 {
        self.right.saturating_sub(self.left)
    }

    /// The symbols of a row that lie in the frame, each with its offset in the whole text.
    fn symbols(&self, offset: usize, text: &str) -> impl Iterator<Item = (usize, u8)> {
        let inside = Symbols::new(text)
            .take(self.right as usize)
            .skip(self.left as usize);
        inside.map(move |(at, symbol)| (offset + at, symbol))
    }

    fn repairs(&self, job: &Job) -> Repairs {
        job.piece.rows.repairs.without(Repairs::PADDING) | Repairs::PADDING.only_if(self.left > 0)
    }
}

/// Reads a maze with one column for each cell, or two if a space follows every cell.
pub(super) fn blocks(job: &Job) -> Result<(Maze, Repairs), ReadError> {
    let frame = Frame::of(job)?;
    let rows = &job.piece.rows;
    let is_spaced_out = frame.width() >= 3
        && job.lines().all(|(_, text)| {
            frame
                .symbols(0, text)
                .skip(1)
                .step_by(2)
                .all(|it| it.1 == b' ')
        });
    let step = 1 + u32::from(is_spaced_out);
    let mut draft = job.draft(frame.width().div_ceil(step), rows.count)?;
    let mut repairs = frame.repairs(job) | Repairs::SEPARATORS.only_if(is_spaced_out);
    for (line, text) in job.lines() {
        let right = margins(text).map_or(0, |(_, right)| right);
        let is_wide = || Symbols::new(text).count() >= frame.right as usize;
        if right == 0 && (rows.spacing() > 0 && rows.count > 2 || !is_wide()) {
            repairs |= Repairs::GAPS;
            continue;
        }
        repairs |= Repairs::OPEN_EDGE.only_if(right < frame.right);
        for (at, symbol) in frame.symbols(line.span.start, text).step_by(step as usize) {
            draft.push(symbol, at)?;
        }
    }
    Ok((draft.finish(Layout::Blocks)?, repairs))
}

/// Reads a line-drawn maze: lines of posts and the walls between them, with lines of rooms between.
pub(super) fn rooms(job: &Job) -> Result<(Maze, Repairs), ReadError> {
    let frame = Frame::of(job)?;
    let source = job.source;
    let lines = || job.lines().filter(|(_, text)| margins(text).is_some());
    let rows = &job.piece.rows;
    let top = frame.symbols(rows.span.start, &source.text[rows.first.span.clone()]);
    let pitch = top
        .skip(1)
        .position(|(_, symbol)| is_post(symbol))
        .map(|it| it as u32 + 1);
    let Some(pitch) = pitch.filter(|&pitch| pitch >= 2 && frame.width() % pitch == 1) else {
        let cause = "a line-drawn maze begins with evenly spaced posts, as in +---+---+.";
        return Err(source.error_at(rows.span.start, cause));
    };

    let mut draft = job.draft(frame.width() / pitch * 2 + 1, rows.count)?;
    let mut height = 0;
    for (y, (line, text)) in (0..).zip(lines()) {
        let mut wall_symbol = b' ';
        for (column, (at, symbol)) in (0..).zip(frame.symbols(line.span.start, text)) {
            let expected = |what: &str| Err(source.error_at(at, &format!("expected {what} here.")));
            let block = |is_wall: bool| if is_wall { WALL } else { 0 };
            match (y % 2 == 0, column % pitch) {
                (true, 0) if is_post(symbol) => draft.push_block(WALL)?,
                (true, 0) => return expected("a post, + or o,"),
                (true, 1) if matches!(symbol, b'-' | b' ') => {
                    wall_symbol = symbol;
                    draft.push_block(block(symbol == b'-'))?;
                }
                (true, 2..) if symbol == wall_symbol => {}
                (true, _) => return expected("all dashes or all spaces between the posts"),
                (false, 0) if matches!(symbol, b'|' | b' ') => {
                    draft.push_block(block(symbol == b'|'))?
                }
                (false, 0) => return expected("a wall, |, or a space"),
                (false, within) => {
                    if within == 1 {
                        draft.push_block(0)?;
                    }
                    match symbol {
                        b' ' => {}
                        b'|' => return expected("a room, not a wall that misses the posts,"),
                        _ => draft.mark(symbol, Pos::new(column / pitch, y / 2), at)?,
                    }
                }
            }
        }
        height = y + 1;
    }
    if height < 3 || height % 2 == 0 {
        let cause = "the maze stops here, without the line of posts that should close it.";
        return Err(source.error_at(rows.span.end, cause));
    }
    let repairs = frame.repairs(job) | Repairs::GAPS.only_if(rows.has_gaps());
    Ok((draft.finish(Layout::Rooms)?, repairs))
}

fn is_post(symbol: u8) -> bool {
    matches!(symbol, b'+' | b'O' | b'.')
}
