//! One pass through the layers, with one way of spelling cells.

use super::choices::Choices;
use super::doubts;
use super::error::ReadError;
use super::formats::rows::Rows;
use super::formats::spec::Parsed;
use super::formats::{Format, grid};
use super::legend::{Workings, merged};
use super::lines::line::Line;
use super::lines::numbers::Size;
use super::lines::repairs::Repairs;
use super::lines::sheet::Sheet;
use super::notes::{self, Setting};
use super::pieces::{MAX_MAZES, Piece, pieces};
use super::reading::{Reading, Readings};
use super::spelling::recognise;
use crate::maze::model::{MAX_CELLS, Maze};

pub(super) struct Pass<'a> {
    pub(super) sheet: Sheet<'a>,
    /// Its alphabet, if it has one, is the sheet's first.
    pub(super) format: Option<Format>,
    pub(super) choices: &'a Choices,
}

impl Pass<'_> {
    /// One result for each maze, of which there may be none.
    pub(super) fn read(&self) -> Readings {
        let lines = &self.sheet.lines;
        let mut pieces = pieces(&self.sheet, self.format).into_iter();
        let (mut readings, mut done, mut cells) = (Vec::new(), 0, 0);
        while let Some(piece) = pieces.next() {
            if readings.len() == MAX_MAZES {
                let cause = "only the first 1,000 mazes of a file are read, and more begin here.";
                let at = lines[piece.span.start].offset;
                readings.push(Err(self.sheet.source.error_at(at, cause)));
                break;
            }
            let above = lines.get(done..piece.span.start).unwrap_or_default();
            done = piece.span.end;
            let below = &lines[if pieces.len() == 0 { done } else { lines.len() }..];
            let mut result = self.read_piece(piece, above, below);
            cells += result.as_ref().map_or(0, Reading::cells) as u64;
            if cells > MAX_CELLS {
                result = Err(ReadError::too_many_cells());
            }
            readings.push(result);
        }
        readings
    }

    fn read_piece(
        &self,
        piece: Piece,
        above: &[Line],
        below: &[Line],
    ) -> Result<Reading, ReadError> {
        let chosen = self.format.or(piece.stated.map(|it| it.format));
        let rows = Rows::under(above, &piece.rows, &self.sheet);
        let is_grid = piece.signed.is_none();
        let (format, parsed) = match piece.signed {
            Some(signed) => signed,
            None => {
                let format = chosen.unwrap_or_else(|| recognise(&rows, self.choices.swap));
                (format, self.read_grid(&rows, format))
            }
        };
        let workings = Workings {
            legend: parsed.legend,
            rows: merged(rows.lines.iter().map(|it| it.number..=it.last_number)),
            is_signed: !is_grid || piece.stated.is_some(),
        };
        let is_separated = parsed.repairs.has(Repairs::SEPARATORS);
        let size = above.last().and_then(|it| Size::given_by(it.text));
        let settle = |maze: Maze| {
            let is_shape_given = self.choices.format.is_some()
                || piece.stated.is_some()
                || size.is_some_and(|it| it.is(maze.width(), maze.height()));
            let mut reading = Reading::new(maze, format);
            let is_whole = piece.span.len() == rows.lines.len();
            doubts::settle_gap(&mut reading, &piece.doubt, &rows, is_whole)?;
            if !is_shape_given {
                doubts::settle_shape(&mut reading, &rows, is_separated)?;
            }
            Ok(reading)
        };
        let mut reading = match parsed.maze.and_then(settle) {
            Ok(reading) => reading,
            Err(error) => return Err(error.with(workings)),
        };
        reading.workings = Some(workings);
        if let Some(stated) = piece.stated {
            stated.apply(&mut reading);
        }

        let header = usize::from(piece.stated.is_some());
        let within = is_grid.then(|| &self.sheet.lines[piece.span][header..]);
        let setting = Setting {
            above,
            within,
            below,
            rows: &rows,
        };
        let Reading { maze, notes, .. } = &mut reading;
        if chosen.is_none() && !self.choices.changes_legend() {
            let is_separated = rows.lines.iter().any(|it| it.cells.are_separated);
            notes.extend(notes::assumed_format(format, maze, is_separated));
        }
        notes.extend(setting.notes(maze));
        notes.extend(parsed.repairs.without(format.spec().usual).notes());
        Ok(reading)
    }

    fn read_grid(&self, rows: &Rows, format: Format) -> Parsed {
        let spec = format.spec();
        let is_keyed =
            self.format.is_some() && (spec.alphabet.is_some() || format == Format::Custom);
        let keyed = is_keyed.then_some(self.sheet.alphabets[0]);
        let Some(alphabet) = keyed.or(spec.alphabet) else {
            let cause = format!("this is not {}, where {}.", spec.noun, spec.meaning);
            let error = self.sheet.source.error_at(rows.lines[0].offset, &cause);
            return Parsed::without_legend(Err(error));
        };
        grid::read(rows, spec, alphabet)
    }
}
