//! Grids with one symbol for each cell: written as words, or drawn in columns if a space is floor.

use super::draft::Draft;
use super::spec::{Parsed, Spec, most};
use crate::maze::model::{Layout, MAX_CELLS};
use crate::maze::read::error::{ReadError, Source, printable};
use crate::maze::read::lines::alphabet::Alphabet;
use crate::maze::read::lines::line::Line;
use crate::maze::read::lines::repairs::Repairs;
use crate::maze::read::lines::sheet::Sheet;
use crate::maze::read::lines::words::Words;
use crate::words::{counted, grouped};

/// The most characters of a faulty cell that a message quotes.
const MAX_QUOTED: usize = 12;

/// Lines that must all be faultless rows.
pub(crate) struct Rows<'a> {
    pub(crate) sheet: &'a Sheet<'a>,
    pub(crate) lines: &'a [Line<'a>],
    /// Whether each begins with its number.
    pub(crate) is_numbered: bool,
}

impl Rows<'_> {
    pub(crate) fn read(&self, spec: &Spec, alphabet: Alphabet) -> Parsed {
        let count = |test: &dyn Fn(&Line) -> bool| self.lines.iter().filter(|it| test(it)).count();
        // Where dots are floor, the odd space is a stray symbol.
        let has_dots = alphabet.floors.has(b'.') && count(&|it| it.symbols.has(b'.')) > 0;
        let is_drawn = alphabet.is_drawn()
            && !self.is_numbered
            && 2 * count(&|it| it.is_delimited) <= self.lines.len()
            && (!has_dots || count(&|it| it.words > 1) >= 2);
        let width = most(self.lines, |it| {
            if is_drawn {
                it.right - it.left
            } else {
                it.cells.count
            }
        });
        if u64::from(width.saturating_sub(1)) * self.lines.len() as u64 > 2 * MAX_CELLS {
            return Parsed::without_legend(Err(ReadError::too_many_cells()));
        }
        if is_drawn {
            self.read_drawn(spec, alphabet, has_dots)
        } else {
            self.read_words(spec, alphabet)
        }
    }

    pub(super) fn repairs(&self) -> Repairs {
        let made = self
            .lines
            .iter()
            .fold(Repairs::NONE, |all, it| all | it.repairs);
        made | Repairs::ROW_NUMBERS.only_if(self.is_numbered)
    }

    /// Reads one word for each row, or one for each cell.
    fn read_words(&self, spec: &Spec, alphabet: Alphabet) -> Parsed {
        let (cells, key) = (most(self.lines, |it| it.cells), self.sheet.key);
        let width = cells.count - u32::from(self.is_numbered && cells.are_separated);
        let mut draft = Draft::new(self.sheet, spec, alphabet, width);
        for line in self.lines {
            // Where a short row stops, or a long one should have.
            let (mut length, mut end, mut previous) = (0, 0, None);
            for word in Words::new(line.text, key).skip(self.is_numbered.into()) {
                let written = &line.text[word.start..word.end];
                match previous
                    .replace(word)
                    .map(|it| (line.offset + it.start, it.end))
                {
                    Some((_, after)) if !cells.are_separated => {
                        let separator =
                            key.symbols(&line.text[after..]).next().map_or(0, |it| it.0);
                        draft.stray(line.offset + after + separator);
                    }
                    Some((at, _)) if word.follows_empty_cell => {
                        draft.fail(|it| it.error_at(at, "the cell after this one is empty."))
                    }
                    _ => {}
                }
                if cells.are_separated && word.len > 1 {
                    draft.fail(|source| crowded(source, line.offset + word.start, written));
                }
                for (at, symbol) in key.symbols(written).take(word.len as usize) {
                    if length <= width {
                        end = if length == width {
                            word.start + at
                        } else {
                            word.end
                        };
                    }
                    length += 1;
                    draft.push(symbol, line.offset + word.start + at);
                }
            }
            if length != width {
                draft.fail(|_| {
                    self.misfit(line, end, [length, width], "cell", &|it| it.cells != cells)
                });
            }
        }
        let has_gaps = self.lines[1..].iter().any(|it| it.gap > 0);
        let repairs =
            Repairs::SEPARATORS.only_if(cells.are_separated) | Repairs::GAPS.only_if(has_gaps);
        draft.finish(Layout::Blocks, self.repairs() | repairs)
    }

    /// Reads one column for each cell, or two if a space follows every cell.
    fn read_drawn(&self, spec: &Spec, alphabet: Alphabet, has_dots: bool) -> Parsed {
        let (lines, key) = (self.lines, self.sheet.key);
        let columns = |line: &Line| key.symbols(line.text).count() as u32;
        let left = lines.iter().map(|it| it.left).min().unwrap_or(0);
        let widest = lines.iter().map(|it| it.right).max().unwrap_or(0);
        // The outer wall makes the width plain, however many rows have lost their spaces.
        let is_plain = lines.iter().all(|it| columns(it) >= widest)
            || (lines[0].right == widest && lines[lines.len() - 1].right == widest);
        let right = if is_plain {
            widest
        } else {
            most(lines, |it| it.right).max(left + 1)
        };
        let between_cells = |line: &Line| {
            let mut odd = key.symbols(line.text).skip(left as usize + 1).step_by(2);
            odd.find(|it| !matches!(it.1, b' ' | b'\t'))
                .map(|it| line.offset + it.0)
        };
        // A compact maze has its top and bottom walls unspaced; one such row in five is a fault.
        let unspaced: Vec<usize> = lines.iter().filter_map(between_cells).take(2).collect();
        let step =
            1 + u32::from(right - left >= 3 && unspaced.len() <= usize::from(lines.len() >= 5));
        let width = (right - left).div_ceil(step);
        let is_double_spaced =
            lines.len() > 2 && 2 * lines[1..].iter().filter(|it| it.gap > 0).count() >= lines.len();
        let is_listed = lines.iter().any(|it| it.repairs.has(Repairs::LIST));
        let can_pad = !is_listed
            && (!has_dots || step == 1 || alphabet.goals.has(b'.'))
            && 2 * lines.iter().filter(|it| columns(it) < right).count() < lines.len();

        let mut draft = Draft::new(self.sheet, spec, alphabet, width);
        if let (2, [at]) = (step, &unspaced[..]) {
            draft.fail(|it| it.error_at(*at, "expected a space here, as between all other cells."));
        }
        let mut repairs = self.repairs().without(Repairs::PADDING)
            | Repairs::PADDING.only_if(left > 0)
            | Repairs::SEPARATORS.only_if(step > 1);
        for (y, line) in lines.iter().enumerate() {
            if y > 0 && line.gap > 0 && line.gap_width >= right && !is_double_spaced {
                draft.push_blocks(0, line.gap * width);
                repairs |= Repairs::OPEN_EDGE;
            } else if y > 0 && line.gap > 0 {
                repairs |= Repairs::GAPS;
            }
            let (mut length, mut last) = (0, b' ');
            for (at, symbol) in key
                .symbols(line.text)
                .take(right as usize)
                .skip(left as usize)
                .step_by(step as usize)
            {
                draft.push(symbol, line.offset + at);
                (length, last) = (length + 1, symbol);
            }
            // An opening has floor behind it, so a row that stops one short, at a wall, lost a cell.
            let lost_a_cell = length + 1 == width && (alphabet.walls.has(last) || last == b' ');
            let is_half = |other: Option<&Line>| {
                other.is_some_and(|it| {
                    columns(it) < right && (columns(it) + columns(line)).abs_diff(right) <= 1
                })
            };
            let is_stripped = || {
                can_pad
                    && 0 < y
                    && y + 1 < lines.len()
                    && last != b' '
                    && !lost_a_cell
                    && !is_half(lines.get(y + 1))
            };
            // Some of Berkeley's own layouts have one % too many.
            let is_surplus =
                line.symbols.is_within(alphabet.walls) && line.words == 1 && line.symbols.has(b'%');
            if line.right > right && is_surplus {
                repairs |= Repairs::SURPLUS;
            } else if length < width && is_stripped() {
                draft.push_blocks(0, width - length);
                repairs |= Repairs::STRIPPED;
            } else if length < width || line.right > right {
                let end = key
                    .symbols(line.text)
                    .nth(right as usize)
                    .map_or(line.text.len(), |it| it.0);
                let is_misfit = |it: &Line| it.right > right || columns(it) < right;
                draft.fail(|_| {
                    self.misfit(
                        line,
                        end,
                        [line.right - left, right - left],
                        "column",
                        &is_misfit,
                    )
                });
            } else if line.right < right {
                repairs |= Repairs::OPEN_EDGE;
            }
        }
        draft.finish(Layout::Blocks, repairs)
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
            () if misfits >= 2 && length.max(width) >= 20 => {
                " If mail or an editor has wrapped the rows, join each to one line."
            }
            () if length == 2 * width => " If it is two rows, put the line break back.",
            () if is_number => " If it is a page number or an answer, exclude the line.",
            () if unit == "column" && length < width => " If it ends in floor, type the spaces.",
            () => "",
        };
        let (length, width) = (counted(length, unit), grouped(width));
        source.error(
            line.offset + end,
            format!("{row} has {length}; {others} have {width}.{advice}"),
        )
    }
}

fn crowded(source: &Source, at: usize, written: &str) -> ReadError {
    let mut characters = written.chars();
    let mut cell: String = characters
        .by_ref()
        .take(MAX_QUOTED)
        .map(printable)
        .collect();
    cell.extend(characters.next().map(|_| '…'));
    let cause = format!(
        "the cell \"{cell}\" is more than one symbol. A cell is one letter or one digit from 0 to 9."
    );
    source.error_at(at, &cause)
}
