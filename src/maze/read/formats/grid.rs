//! Grids with one symbol for each cell: written as words, or drawn in columns if a space is floor.

use super::draft::Draft;
use super::rows::Rows;
use super::spec::{Parsed, Spec, most};
use crate::maze::model::{Layout, MAX_CELLS};
use crate::maze::read::error::{ReadError, Source, printable};
use crate::maze::read::infer::ends::are_openings_ends;
use crate::maze::read::infer::shape::undoubled;
use crate::maze::read::lines::alphabet::Alphabet;
use crate::maze::read::lines::line::Line;
use crate::maze::read::lines::repairs::Repairs;
use crate::maze::read::lines::symbols::Set;
use crate::maze::read::lines::words::Words;

/// The most characters of a faulty cell that a message quotes.
const MAX_QUOTED: usize = 12;

pub(crate) fn read(rows: &Rows, spec: &Spec, alphabet: Alphabet) -> Parsed {
    let lines = rows.lines;
    // Where dots are floor, the odd space is a stray symbol.
    let has_dots = alphabet.floors.has(b'.') && count(lines, |it| it.symbols.has(b'.')) > 0;
    let has_spaces = !has_dots || count(lines, |it| it.words > 1) >= 2;
    let is_delimited = 2 * count(lines, |it| it.is_delimited) > lines.len();
    if alphabet.is_drawn() && has_spaces && !is_delimited && !(rows.is_numbered && has_dots) {
        Frame::around(rows, alphabet, has_dots).read(spec)
    } else {
        read_words(rows, spec, alphabet)
    }
}

fn count(lines: &[Line], test: impl Fn(&Line) -> bool) -> usize {
    lines.iter().filter(|it| test(it)).count()
}

/// Reads one word for each row, or one for each cell.
fn read_words(rows: &Rows, spec: &Spec, alphabet: Alphabet) -> Parsed {
    let (cells, key) = (most(rows.lines, |it| it.cells), rows.sheet.key);
    let width = cells.count - u32::from(rows.is_numbered && cells.are_separated);
    let mut draft = Draft::new(rows.sheet, spec, alphabet, width);
    for line in rows.lines {
        // Where a short row stops, or a long one should have.
        let (mut length, mut end, mut previous) = (0, 0, None);
        for word in Words::new(line.text, key).skip(rows.is_numbered.into()) {
            let written = &line.text[word.start..word.end];
            match previous
                .replace(word)
                .map(|it| (line.offset + it.start, it.end))
            {
                Some((_, after)) if !cells.are_separated => {
                    let separator = key.symbols(&line.text[after..]).next().map_or(0, |it| it.0);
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
            draft
                .fail(|_| rows.misfit(line, end, [length, width], "cell", &|it| it.cells != cells));
        }
    }
    let has_gaps = rows.lines[1..].iter().any(|it| it.gap > 0);
    let repairs =
        Repairs::SEPARATORS.only_if(cells.are_separated) | Repairs::GAPS.only_if(has_gaps);
    draft.finish(Layout::Blocks, rows.repairs() | repairs)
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

/// The columns that a drawn grid covers.
struct Frame<'a> {
    rows: &'a Rows<'a>,
    alphabet: Alphabet,
    left: u32,
    right: u32,
    /// The columns for each cell: two if a space follows every cell.
    step: u32,
    /// The offset of the one symbol that stands where that space should.
    unspaced: Option<usize>,
    /// Whether short rows may just have lost their trailing spaces.
    may_pad: bool,
}

impl<'a> Frame<'a> {
    fn around(rows: &'a Rows<'a>, alphabet: Alphabet, has_dots: bool) -> Self {
        let (lines, key) = (rows.lines, rows.sheet.key);
        let left_of = |line: &Line| {
            if !rows.is_numbered {
                return (line.right > 0).then_some(line.left as usize);
            }
            let from = Words::new(line.text, key).next().map_or(0, |it| it.end);
            let mut symbols = key.symbols(line.text);
            symbols.position(|it| it.0 >= from && !it.1.is_ascii_whitespace())
        };
        let left = lines.iter().filter_map(left_of).min().unwrap_or(0) as u32;
        let widest = lines.iter().map(|it| it.right).max().unwrap_or(0);
        // The top and bottom walls make the width plain.
        let is_walled = lines[0].right == widest && lines[lines.len() - 1].right == widest;
        let right = match is_walled || lines.iter().all(|it| it.length >= widest) {
            true => widest,
            false => most(lines, |it| it.right).max(left + 1),
        };
        let between_cells = |line: &Line| {
            let mut odd = key.symbols(line.text).skip(left as usize + 1).step_by(2);
            Some(line.offset + odd.find(|it| !it.1.is_ascii_whitespace())?.0)
        };
        // A compact maze has two unspaced rows, its top and bottom. One in five or more is a fault.
        let unspaced: Vec<usize> = lines.iter().filter_map(between_cells).take(2).collect();
        let is_spaced = right - left >= 3 && unspaced.len() <= usize::from(lines.len() >= 5);
        // No editor strips the spaces in a list's strings, and spaced dots have no floor to lose.
        let is_listed = count(lines, |it| it.repairs.has(Repairs::LIST)) > 0;
        let are_most_whole = 2 * count(lines, |it| it.length < right) < lines.len();
        Self {
            rows,
            alphabet,
            left,
            right,
            step: 1 + u32::from(is_spaced),
            unspaced: unspaced.first().copied().filter(|_| is_spaced),
            may_pad: are_most_whole && !is_listed && !(has_dots && is_spaced),
        }
    }

    fn width(&self) -> u32 {
        (self.right - self.left).div_ceil(self.step)
    }

    fn read(&self, spec: &Spec) -> Parsed {
        let Self {
            rows,
            left,
            right,
            step,
            ..
        } = *self;
        let (lines, width) = (rows.lines, self.width());
        if u64::from(width) * lines.len() as u64 > MAX_CELLS {
            return Parsed::without_legend(Err(ReadError::too_many_cells()));
        }
        let mut draft = Draft::new(rows.sheet, spec, self.alphabet, width);
        if let Some(at) = self.unspaced {
            draft.fail(|it| it.error_at(at, "expected a space here, as between all other cells."));
        }
        let mut repairs = rows.repairs().without(Repairs::PADDING);
        repairs |= Repairs::PADDING.only_if(left > 0) | Repairs::SEPARATORS.only_if(step > 1);
        let gaps = count(&lines[1..], |it| it.gap > 0);
        let is_double_spaced = lines.len() > 2 && 2 * gaps >= lines.len();
        let [above, below] = self.floor_rows();
        draft.push_blocks(0, above * width);
        repairs |= Repairs::OPEN_EDGE.only_if(above + below > 0);
        // The shortest row whose padding makes an opening that no marked end accounts for.
        let mut padded: Option<&Line> = None;
        for (y, line) in lines.iter().enumerate() {
            if y > 0 && line.gap > 0 && line.gap_width >= right && !is_double_spaced {
                draft.push_blocks(0, line.gap * width);
                repairs |= Repairs::OPEN_EDGE;
            } else if y > 0 && line.gap > 0 {
                repairs |= Repairs::GAPS;
            }
            let inside = rows.sheet.key.symbols(line.text).take(right as usize);
            let (mut length, mut last) = (0, b' ');
            for (at, symbol) in inside.skip(left as usize).step_by(step as usize) {
                draft.push(symbol, line.offset + at);
                (length, last) = (length + 1, symbol);
            }
            // Some of Berkeley's own layouts have one % too many.
            let is_pacman_wall = (line.words == 1 && line.symbols == Set::of("%"))
                || (line.right == right + 1 && line.text.trim_ascii_end().ends_with("%%"));
            if line.right > right && is_pacman_wall && self.alphabet.walls.has(b'%') {
                repairs |= Repairs::SURPLUS;
            } else if length < width && self.was_stripped(y, width - length, last) {
                draft.push_blocks(0, width - length);
                repairs |= Repairs::STRIPPED;
                let is_behind_an_end = length + 1 == width && self.alphabet.ends().has(last);
                if !is_behind_an_end && padded.is_none_or(|it| line.right < it.right) {
                    padded = Some(line);
                }
            } else if length < width || line.right > right {
                draft.fail(|_| self.misfit(line));
            } else if line.right < right {
                repairs |= Repairs::OPEN_EDGE;
            }
        }
        draft.push_blocks(0, below * width);
        let mut parsed = draft.finish(Layout::Blocks, repairs);
        // A row that was cut short looks the same, but leaves a hole that serves as no end.
        if let (Some(line), Ok(maze)) = (padded, &parsed.maze)
            && !are_openings_ends(undoubled(maze).as_ref().unwrap_or(maze))
        {
            parsed.maze = Err(self.misfit(line));
        }
        parsed
    }

    /// How many lines of nothing but a row's spaces lie above and below a maze that is open there.
    fn floor_rows(&self) -> [u32; 2] {
        let (lines, text) = (self.rows.lines, self.rows.sheet.text);
        let (first, last) = (&lines[0], &lines[lines.len() - 1]);
        let is_floor =
            |it: &&str| it.len() == self.right as usize && it.bytes().all(|it| it == b' ');
        let is_open = |line: &Line| {
            let symbols = self.rows.sheet.key.symbols(line.text);
            let walls = symbols.filter(|it| self.alphabet.walls.has(it.1)).count() as u32;
            self.step == 1 && line.length == self.right && 2 * walls <= self.width()
        };
        let above = text[..first.offset]
            .rsplit('\n')
            .skip(1)
            .take_while(is_floor);
        let below = text[last.end()..].split('\n').skip(1).take_while(is_floor);
        [(first, above.count()), (last, below.count())]
            .map(|(edge, count)| if is_open(edge) { count as u32 } else { 0 })
    }

    /// Whether row `y`, which stops `missing` cells short at the symbol `last`, only lost spaces.
    fn was_stripped(&self, y: usize, missing: u32, last: u8) -> bool {
        let [line, next, ..] = &self.rows.lines[y..] else {
            return false;
        };
        // An opening has floor behind it, so a row that stops one short, at a wall, lost a cell.
        let lost_a_cell = last == b' ' || (missing == 1 && self.alphabet.walls.has(last));
        let is_broken_in_two =
            next.length < self.right && (line.length + next.length).abs_diff(self.right) <= 1;
        self.may_pad && y > 0 && !lost_a_cell && !is_broken_in_two
    }

    fn misfit(&self, line: &Line) -> ReadError {
        let Self {
            rows, left, right, ..
        } = *self;
        let beyond = rows.sheet.key.symbols(line.text).nth(right as usize);
        let end = beyond.map_or(line.text.len(), |(at, _)| at);
        let is_misfit = |it: &Line| it.right > right || it.length < right;
        let lengths = [line.right.saturating_sub(left), right - left];
        rows.misfit(line, end, lengths, "column", &is_misfit)
    }
}
