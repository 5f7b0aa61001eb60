//! One maze's lines to a maze. Every line must be a faultless row.

use super::draft::Draft;
use super::error::Source;
use super::find::Piece;
use super::format::{Format, Formats, is_binary};
use super::lines::{Line, Lines};
use super::notes::{self, Repairs};
use super::shape::{Shape, count_symbols, numbers_columns};
use super::symbols::Set;
use super::words::Words;
use super::{ReadError, Reading, cells, drawn};

/// A maze's lines, and what has been settled about them.
pub(super) struct Job<'a> {
    pub(super) source: &'a Source<'a>,
    lines: &'a Lines<'a>,
    pub(super) piece: &'a Piece,
    pub(super) format: Format,
    /// Whether each row begins with its number.
    pub(super) is_numbered: bool,
    /// The most blocks that the maze may have.
    room: u64,
}

/// Reads `piece`, whose first line is the next of `lines`.
pub(super) fn maze(
    source: &Source,
    lines: &Lines,
    piece: &Piece,
    chosen: Option<Format>,
    room: u64,
) -> Result<Reading, ReadError> {
    let rows = &piece.rows;
    let has_header = || {
        lines_above(source, piece)
            .take(2)
            .any(|(_, it)| numbers_columns(it))
    };
    let is_numbered = rows.count >= 2
        && rows
            .label
            .is_some_and(|it| it.is_certain || (it.number <= 1 && has_header()));
    let mut job = Job {
        source,
        lines,
        piece,
        format: Format::Coin,
        is_numbered,
        room,
    };
    let map_size = map_size(source, piece);
    let announced = map_size.map(|_| Format::MovingAi);
    job.format = chosen.or(announced).unwrap_or_else(|| job.recognise());

    let (maze, mut repairs) = match job.format {
        Format::Lines => drawn::rooms(&job)?,
        _ if job.is_drawn() => drawn::blocks(&job)?,
        _ => cells::blocks(&job)?,
    };
    if let Some((at, width, height)) = map_size
        && (width, height) != (maze.width().into(), maze.height().into())
    {
        let found = format!("{} x {}", maze.width(), maze.height());
        let cause = format!("the header says {width} x {height}, but the map is {found}.");
        return Err(source.error_at(at, &cause));
    }
    repairs |= Repairs::ROW_NUMBERS.only_if(is_numbered);

    let mut notes = Vec::new();
    if chosen.is_none() {
        let is_binary = is_binary(job.symbols());
        notes.extend(notes::assumed_format(
            job.format,
            &maze,
            is_binary,
            rows.cells().are_separated,
        ));
    }
    notes.extend(notes::several_goals(&maze));
    notes.extend(notes::given_size(source, piece, &maze));
    notes.extend(notes::doubts(source, piece, is_numbered));
    if map_size.is_none() {
        notes.extend(notes::skipped_text(source, piece));
    }
    notes.extend(repairs.notes(job.format));
    Ok(Reading {
        maze,
        format: job.format,
        notes,
    })
}

/// The lines above a maze that are not blank, nearest first, each with its offset.
pub(super) fn lines_above<'a>(
    source: &Source<'a>,
    piece: &Piece,
) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
    let mut end = piece.above.end + 1;
    let above = source.text[piece.above.clone()]
        .rsplit('\n')
        .map(move |line| {
            end -= line.len() + 1;
            (end, line)
        });
    above.filter(|(_, line)| Words::new(line).next().is_some())
}

/// Where a Moving AI header is, and the width and height that it claims.
fn map_size(source: &Source, piece: &Piece) -> Option<(usize, u64, u64)> {
    let mut above = lines_above(source, piece);
    let mut words = |_| {
        let (at, line) = above.next()?;
        let mut words = Words::new(line).map(|word| &line[word.start..word.end]);
        Some((at, words.next()?, words.next()))
    };
    let [map, lower, upper] = [0; 3].map(&mut words);
    map.filter(|&(_, word, more)| word.eq_ignore_ascii_case("map") && more.is_none())?;
    let side = |name: &str| {
        let (_, _, number) = [lower?, upper?]
            .into_iter()
            .find(|it| it.1.eq_ignore_ascii_case(name))?;
        Some(number?.parse().unwrap_or(u64::MAX))
    };
    Some((upper?.0, side("width")?, side("height")?))
}

impl<'a> Job<'a> {
    /// The maze's lines, blank ones included, each with its text.
    pub(super) fn lines(&self) -> impl Iterator<Item = (Line, &'a str)> + use<'a> {
        let (text, end) = (self.source.text, self.piece.rows.span.end);
        let within = self
            .lines
            .clone()
            .take_while(move |line| line.span.start < end);
        within.map(move |line| (line.clone(), &text[line.span]))
    }

    /// The lines that should be rows, each with its offset.
    pub(super) fn rows(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let is_table = self.piece.rows.has_bars;
        let is_row = move |text: &str| {
            Words::new(text).next().is_some() && !(is_table && Shape::of(text).is_table_rule())
        };
        let has_gaps = self.piece.rows.has_gaps();
        let rows = self
            .lines()
            .filter(move |(_, text)| !has_gaps || is_row(text));
        rows.map(|(line, text)| (line.span.start, text))
    }

    /// A draft for `height` rows of `width` blocks.
    pub(super) fn draft(&self, width: u32, height: u32) -> Result<Draft<'a>, ReadError> {
        // A ragged maze cannot have more blocks than its text has bytes.
        let blocks = (u64::from(width) * u64::from(height)).min(self.piece.rows.span.len() as u64);
        Draft::new(self.source, self.format, width, blocks, self.room)
    }

    fn symbols(&self) -> Set {
        let rows = &self.piece.rows;
        if self.is_numbered {
            rows.symbols_after_labels
        } else {
            rows.symbols
        }
    }

    fn recognise(&self) -> Format {
        let symbols = self.symbols();
        let complete = Formats::such_that(|alphabet| symbols.is_within(alphabet));
        let format = complete.likeliest().unwrap_or_else(|| {
            let count = |counts, (_, text)| count_symbols(text, self.is_numbered.into(), counts);
            match self.piece.rows.format() {
                Format::Lines => Format::Lines,
                _ => Format::explaining_most(&self.rows().fold([0; 64], count)),
            }
        });
        format.or_matrix(symbols, self.piece.rows.cells().are_separated)
    }

    /// Whether spaces are floor. Where dots are, the odd space is a stray symbol.
    fn is_drawn(&self) -> bool {
        let rows = &self.piece.rows;
        let has_spaces = match self.format {
            Format::Hash => !rows.symbols.has(b'.') || rows.with_spaces >= 2,
            format => format == Format::Pacman,
        };
        has_spaces && !rows.are_delimited() && !self.is_numbered
    }

    /// The error for a line between two rows that is nothing like a row.
    pub(super) fn interruption(&self, offset: usize, text: &str) -> Option<ReadError> {
        let span = &self.piece.rows.span;
        let counts = count_symbols(text, 0, [0; 64]);
        let known = self.format.legend().alphabet.total(&counts);
        let is_inside = offset > span.start && offset + text.len() < span.end;
        let shape = Shape::of(text);
        let is_sentence = shape.is_prose
            && shape.words > 1
            && !shape.is_delimited
            && 2 * known < counts.iter().sum();
        (is_inside && (known == 0 || is_sentence)).then(|| {
            let (line, _) = self.source.place(offset);
            let message = format!(
                "Line {line} is not a row, but it stands between rows that seem to be one maze. \
                 Remove it, or give each maze its own start and goal."
            );
            self.source.error(offset, message)
        })
    }
}
