//! The lines of one maze, and the error for one that is too long or too short.

use super::spec::most;
use crate::maze::read::error::ReadError;
use crate::maze::read::lines::line::Line;
use crate::maze::read::lines::numbers::numbers_columns;
use crate::maze::read::lines::repairs::Repairs;
use crate::maze::read::lines::sheet::Sheet;
use crate::words::{counted, grouped};

/// Lines that must all be faultless rows.
pub(crate) struct Rows<'a> {
    pub(crate) sheet: &'a Sheet<'a>,
    pub(crate) lines: &'a [Line<'a>],
    /// Whether each begins with its number.
    pub(crate) is_numbered: bool,
}

/// The number in front of the first of `lines`, if they count up from it.
pub(crate) fn first_number(lines: &[Line]) -> Option<u32> {
    let first = lines.first()?.label.filter(|_| lines.len() >= 2)?;
    let is_next = |(line, number): (&Line, u64)| line.label.map(u64::from) == Some(number);
    lines
        .iter()
        .zip(u64::from(first)..)
        .all(is_next)
        .then_some(first)
}

impl<'a> Rows<'a> {
    pub(super) fn plain(lines: &'a [Line<'a>], sheet: &'a Sheet<'a>) -> Self {
        Self {
            sheet,
            lines,
            is_numbered: false,
        }
    }

    /// Numbers that could be cells count as the rows' only if the lines `above` number the columns.
    pub(crate) fn under(above: &[Line], lines: &'a [Line<'a>], sheet: &'a Sheet<'a>) -> Self {
        let mut headings = above.iter().rev().take(2).map(|it| it.text);
        let is_numbered = first_number(lines).is_some_and(|first| {
            lines.iter().any(|it| it.is_label_certain)
                || (first <= 1 && headings.any(numbers_columns))
        });
        Self {
            sheet,
            lines,
            is_numbered,
        }
    }

    pub(super) fn repairs(&self) -> Repairs {
        let made = self
            .lines
            .iter()
            .fold(Repairs::NONE, |all, it| all | it.repairs);
        made | Repairs::ROW_NUMBERS.only_if(self.is_numbered)
    }

    /// Whether `line` and the next make one row, or long lines and their tails take turns.
    fn is_wrapped(&self, line: &Line) -> bool {
        let (lines, usual) = (self.lines, most(self.lines, |it| it.right));
        let is_split = |pair: &[Line]| {
            let joined = line.right + pair[1].right - line.left.min(pair[1].left);
            pair[0].offset == line.offset && line.right + 1 < usual && joined.abs_diff(usual) <= 1
        };
        let is_tail = |pair: &&[Line]| pair[1].length + 1 < pair[0].length;
        let tails = lines.windows(2).filter(is_tail).count();
        let ends_in_a_tail = lines[lines.len() - 1].length + 1 < lines[0].length;
        lines.windows(2).any(is_split) || (ends_in_a_tail && tails >= 2 && 4 * tails >= lines.len())
    }

    /// The error for a row that has `length` units, and should have ended or gone on at `end`.
    pub(super) fn misfit(
        &self,
        line: &Line,
        end: usize,
        [length, width]: [u32; 2],
        unit: &str,
        is_misfit: &dyn Fn(&Line) -> bool,
    ) -> ReadError {
        let source = &self.sheet.source;
        let (number, column) = source.place(line.offset);
        let row = match self.sheet.text[..line.offset].ends_with(['[', '{', '(', '"', '\'']) {
            true => format!("The row at line {number}, column {column}"),
            false => format!("Line {number}"),
        };
        let misfits = self.lines.iter().filter(|it| is_misfit(it)).count();
        let others = if misfits < 2 {
            "the other rows"
        } else {
            "other rows"
        };
        let is_number = line.text.trim_ascii().parse::<u8>().is_ok() && width > 4;
        let advice = match () {
            () if is_number => " If it is a page number or an answer, exclude the line.",
            () if line.repairs.has(Repairs::DOLLARS) && length < width => {
                " A $ was not counted. If it is a cell, write another symbol for it."
            }
            () if self.is_wrapped(line) => {
                " If mail or an editor has wrapped the rows, join each to one line."
            }
            () if length == 2 * width => " If it is two rows, put the line break back.",
            () if unit != "column" => "",
            () if line.columns() == most(self.lines, |it| it.columns()) => {
                " Give all rows the same indentation."
            }
            () if length + 1 < width => {
                " If it ends in floor, type the spaces; if it is not a row, exclude it."
            }
            () => "",
        };
        let (length, width) = (counted(length, unit), grouped(width));
        source.error(
            line.offset + end,
            format!("{row} has {length}; {others} have {width}.{advice}"),
        )
    }
}
