//! One pass through the layers, with one way of spelling cells.

use std::ops::Range;

use super::choices::Choices;
use super::error::ReadError;
use super::formats::Format;
use super::formats::grid::Rows;
use super::formats::spec::{Parsed, most};
use super::legend::{Workings, merged};
use super::lines::alphabet::Alphabet;
use super::lines::line::Line;
use super::lines::numbers::numbers_columns;
use super::lines::sheet::Sheet;
use super::lines::symbols::{DIGITS, Set};
use super::lines::words::Words;
use super::reading::{Reading, is_flattened, unflatten};
use super::stated::Stated;
use super::{locate, notes};
use crate::maze::model::MAX_CELLS;
use crate::words::Choice;

/// The most mazes that are read from one file.
pub(super) const MAX_MAZES: usize = 1000;

pub(super) type Readings = Vec<Result<Reading, ReadError>>;

/// The formats that have an alphabet, the likeliest first.
pub(super) fn alphabets() -> Vec<(Format, Alphabet)> {
    let mut all: Vec<_> = Format::ALL
        .iter()
        .filter_map(|&it| Some((it, it.spec().alphabet?)))
        .collect();
    all.sort_by_key(|it| it.1.rank);
    all
}

/// A maze's part of a sheet.
struct Piece<'a> {
    /// Of the sheet's lines. They are its rows, its header and any text that interrupts it.
    span: Range<usize>,
    rows: Vec<Line<'a>>,
    doubt: Vec<Line<'a>>,
    /// What a signature has read already.
    signed: Option<(Format, Parsed)>,
    stated: Option<Stated>,
}

pub(super) struct Pass<'a> {
    pub(super) sheet: Sheet<'a>,
    /// Its alphabet, if it has one, is the sheet's first.
    pub(super) format: Option<Format>,
    pub(super) choices: &'a Choices,
}

impl<'a> Pass<'a> {
    /// One result for each maze, of which there may be none.
    pub(super) fn read(&self) -> Readings {
        let lines = &self.sheet.lines;
        let mut pieces = self.pieces();
        let surplus = pieces.get(MAX_MAZES).map(|it| lines[it.span.start].offset);
        pieces.truncate(MAX_MAZES);
        let (count, mut done, mut room) = (pieces.len(), 0, MAX_CELLS);
        let mut readings = Vec::new();
        for piece in pieces {
            let above = &lines[std::mem::replace(&mut done, piece.span.end)..piece.span.start];
            let below = if readings.len() + 1 == count && surplus.is_none() {
                &lines[done..]
            } else {
                &[]
            };
            readings.push(self.read_piece(piece, above, below).and_then(|reading| {
                let cells = reading.maze.blocks().values().len() as u64;
                room = room
                    .checked_sub(cells)
                    .ok_or_else(ReadError::too_many_cells)?;
                Ok(reading)
            }));
        }
        let cause = "only the first 1,000 mazes of a file are read, and more begin here.";
        readings.extend(surplus.map(|at| Err(self.sheet.source.error_at(at, cause))));
        readings
    }

    /// First the mazes that have a signature, and then those in the lines between them.
    fn pieces(&self) -> Vec<Piece<'a>> {
        let lines = &self.sheet.lines;
        let (mut pieces, mut done, mut at) = (Vec::new(), 0, 0);
        while at < lines.len() && pieces.len() <= MAX_MAZES {
            let Some(piece) = self.signed(at) else {
                at += 1;
                continue;
            };
            pieces.extend(self.located(done..at, false));
            (done, at) = (piece.span.end, piece.span.end);
            pieces.push(piece);
        }
        pieces.extend(self.located(done..lines.len(), pieces.is_empty()));
        pieces
    }

    fn signed(&self, at: usize) -> Option<Piece<'a>> {
        let lines = &self.sheet.lines;
        let stated = Stated::parse(lines[at].text).filter(|_| at + 1 < lines.len());
        let top = at + usize::from(stated.is_some());
        let format = self.format.or(stated.map(|it| it.format));
        let mut formats = Format::ALL
            .iter()
            .filter(|&&it| format.is_none_or(|format| format == it));
        let found = formats.find_map(|&it| Some((it, it.spec().signature?(&self.sheet, top)?)));
        let (rows, signed) = match found {
            Some((format, it)) => (top + it.header..top + it.lines, Some((format, it.parsed))),
            // Saved rows that were edited are found as any others are.
            None => {
                let (count, rest) = (stated?.rows, &lines[top..]);
                let is_row = |line: &Line| line.gap == 0 && line.cells == rest[0].cells;
                let is_whole = count > 0 && rest.get(..count)?.iter().all(is_row);
                (
                    Some(top..top + count)
                        .filter(|_| is_whole && rest.get(count).is_none_or(|it| it.gap > 0))?,
                    None,
                )
            }
        };
        Some(Piece {
            span: at..rows.end,
            rows: lines[rows].to_vec(),
            doubt: Vec::new(),
            signed,
            stated,
        })
    }

    fn located(&self, span: Range<usize>, must_find: bool) -> Vec<Piece<'a>> {
        let Sheet {
            lines,
            alphabets,
            key,
            ..
        } = &self.sheet;
        let index = |line: &Line| lines.partition_point(|it| it.offset < line.offset);
        let mazes = locate::mazes(&lines[span], alphabets, key, must_find).into_iter();
        let piece = |maze: locate::Located<'a>| {
            let span = index(&maze.rows[0])..index(&maze.rows[maze.rows.len() - 1]) + 1;
            let stated = span
                .start
                .checked_sub(1)
                .and_then(|at| Stated::parse(lines[at].text));
            Piece {
                span: span.start - usize::from(stated.is_some())..span.end,
                rows: maze.rows,
                doubt: maze.doubt,
                signed: None,
                stated,
            }
        };
        mazes.map(piece).collect()
    }

    fn read_piece(
        &self,
        piece: Piece,
        above: &[Line],
        below: &[Line],
    ) -> Result<Reading, ReadError> {
        let (rows, stated) = (&piece.rows, piece.stated);
        let chosen = self.format.or(stated.map(|it| it.format));
        let counts_rows = rows.len() >= 2
            && rows[0].label.is_some()
            && rows.windows(2).all(|it| {
                it[0].label.and_then(|it| it.checked_add(1)) == it[1].label && it[1].label.is_some()
            });
        let counts_from_top = counts_rows && rows[0].label <= Some(1);
        let has_headings = || {
            above
                .iter()
                .rev()
                .take(2)
                .any(|it| numbers_columns(it.text))
        };
        let is_numbered = counts_rows
            && (rows.iter().any(|it| it.is_label_certain) || (counts_from_top && has_headings()));
        let grid = Rows {
            sheet: &self.sheet,
            lines: rows,
            is_numbered,
        };
        let is_grid = piece.signed.is_none();
        let (
            format,
            Parsed {
                maze,
                legend,
                repairs,
            },
        ) = match piece.signed {
            Some(signed) => signed,
            None => self.read_grid(&grid, chosen)?,
        };

        let taken = merged(rows.iter().map(|it| it.number..=it.last_number));
        let workings = Workings {
            legend,
            rows: taken,
            is_signed: !is_grid || stated.is_some(),
        };
        let maze = match &piece.doubt[..] {
            [] => maze,
            doubt => maze.and_then(|_| Err(self.doubt(doubt, rows))),
        };
        let reading = maze.and_then(|maze| {
            let mut reading = Reading::new(maze, format);
            if chosen.is_none() && is_flattened(&reading.maze) {
                unflatten(&mut reading)?;
            }
            Ok(reading)
        });
        let mut reading = match reading {
            Ok(reading) => Reading {
                workings: Some(workings),
                is_saved: stated.is_some(),
                ..reading
            },
            Err(mut error) => {
                error.workings = Some(Box::new(workings));
                return Err(error);
            }
        };

        let Reading {
            maze, notes, rules, ..
        } = &mut reading;
        if let Some(stated) = stated {
            *rules = stated.rules;
            let start = maze.start().filter(|_| stated.is_start_a_goal);
            maze.set_goals(maze.goals().iter().copied().chain(start).collect())
                .map_err(|it| ReadError::new(it.to_string()))?;
            notes.push(format!(
                "The line above the rows sets the format and the rules: {}.",
                stated.rules
            ));
        }
        if chosen.is_none() {
            notes.extend(notes::assumed_format(
                format,
                maze,
                rows.first().is_some_and(|it| it.cells.are_separated),
            ));
        }
        notes.extend(notes::given_size(above, maze));
        if is_grid {
            notes.extend(notes::heading(&rows[0], maze));
            if counts_from_top && !is_numbered && rows.len() >= 3 {
                notes.push("The first column counts up, and was read as cells. If it numbers the rows, remove it.".to_owned());
            }
            let is_row = |line: &Line| {
                rows.binary_search_by_key(&line.offset, |it| it.offset)
                    .is_ok()
                    || line.is_rule()
            };
            let inside = self.sheet.lines
                [piece.span.start + usize::from(stated.is_some())..piece.span.end]
                .split(is_row);
            let places = notes::places(inside.filter_map(notes::span));
            notes.extend(places.map(|it| {
                format!(
                    "Text between the rows was skipped, on {it}, and the rows read as one maze."
                )
            }));
        }
        let places = notes::places([above, below].into_iter().filter_map(notes::span));
        notes.extend(places.map(|it| format!("Text around the maze was skipped, on {it}.")));
        notes.extend(repairs.without(format.spec().usual).notes());
        Ok(reading)
    }

    fn read_grid(
        &self,
        grid: &Rows,
        chosen: Option<Format>,
    ) -> Result<(Format, Parsed), ReadError> {
        let format = chosen.unwrap_or_else(|| self.recognise(grid));
        let spec = format.spec();
        let alphabet = match spec.alphabet {
            _ if self.format.is_some() && (spec.alphabet.is_some() || format == Format::Custom) => {
                self.sheet.alphabets[0]
            }
            Some(alphabet) => alphabet,
            None => {
                return Err(self.sheet.source.error_at(
                    grid.lines[0].offset,
                    &format!("this is not {}, where {}.", spec.noun, spec.meaning),
                ));
            }
        };
        Ok((format, grid.read(spec, alphabet)))
    }

    fn recognise(&self, grid: &Rows) -> Format {
        let Sheet {
            key,
            alphabets: known,
            ..
        } = self.sheet;
        let symbols_of = |line: &Line| match grid.is_numbered {
            true => Words::new(line.text, key)
                .skip(1)
                .fold(Set::default(), |all, it| all.with(it.symbols)),
            false => line.symbols,
        };
        let symbols = grid
            .lines
            .iter()
            .fold(Set::default(), |all, it| all.with(symbols_of(it)));
        let at = known
            .iter()
            .position(|it| it.fits(symbols))
            .unwrap_or_else(|| {
                let count =
                    |counts, line: &Line| line.count_symbols(key, grid.is_numbered.into(), counts);
                Alphabet::explaining_most(known, symbols, &grid.lines.iter().fold([0; 64], count))
            });
        // A coin maze has all the symbols of a matrix.
        let is_binary = symbols.meets(DIGITS) && !symbols.meets(Set::of("X23456789"));
        let is_matrix = most(grid.lines, |it| it.cells).are_separated
            || !symbols.meets(Set::of("SG"))
            || self.choices.swap;
        match alphabets()[at].0 {
            Format::Coin if is_binary && is_matrix => Format::Matrix,
            format => format,
        }
    }

    /// The error for two rows, and the lines between them, that may or may not be one maze.
    fn doubt(&self, lines: &[Line], rows: &[Line]) -> ReadError {
        let source = &self.sheet.source;
        let (upper, lower) = (&lines[0], &lines[lines.len() - 1]);
        let is_number = |it: &&Line| {
            it.symbols.is_within(DIGITS)
                && [0, rows.len() - 1]
                    .iter()
                    .any(|&at| rows[at].offset == it.offset)
        };
        if let Some(line) = [lower, upper].into_iter().find(is_number) {
            let message = format!(
                "Line {} stands apart from the maze, and could be a row or just a number. Include it or exclude it.",
                line.number
            );
            return source.error(line.offset, message);
        }
        let text = &lines[1..lines.len() - 1];
        let subject = match notes::span(text).map(|it| it.into_inner()) {
            Some((first, last)) if first < last => {
                format!("Lines {first} to {last} are not rows, but they stand")
            }
            _ => format!("Line {} is not a row, but it stands", lines[1].number),
        };
        let message = format!(
            "{subject} between rows that seem to be one maze. If that is a page break and no rows \
             are missing, exclude or remove it. Otherwise give each maze its own start and goal."
        );
        source.error(lines[1].offset, message)
    }
}
