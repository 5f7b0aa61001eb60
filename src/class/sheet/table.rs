//! A text as rows of cells. Every line of the text is in exactly one row.

use csv::{Reader, ReaderBuilder, StringRecord};
use serde::{Deserialize, Serialize};

use super::separator::{Separator, spaced, typed};
use crate::refusal::Refusal;
use crate::words::grouped;

const MAX_BYTES: usize = 16 << 20;
const MAX_LINES: usize = 100_000;
const MAX_COLUMNS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) rows: Vec<SheetRow>,
    /// Whether each row is a name and then all its answers, as in `Student A: 99,1076`.
    pub(super) is_pairs: bool,
    /// Whether commas divide the cells, so that one in a name or a number may have cut it in two.
    pub(super) has_commas: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SheetRow {
    /// Where it begins in the text, from 1.
    pub(crate) line: u32,
    pub(crate) cells: Vec<String>,
    /// Whether it is a `name: answers` line among rows with columns, which do not apply to it.
    pub(super) is_typed: bool,
}

impl SheetRow {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// A rule across the table is blank too.
    pub(super) fn is_blank(&self) -> bool {
        self.cells
            .iter()
            .all(|it| it.trim_matches(['-', ':']).is_empty())
    }
}

impl Table {
    /// `text` has `\n` line ends. An answer row has `places` places, and a roster has none.
    ///
    /// # Errors
    /// Past 16 MB, 100,000 lines or 500 columns.
    pub(crate) fn read(text: &str, places: usize) -> Result<Self, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(format!("A sheet can have at most {} MB.", MAX_BYTES >> 20).into());
        }
        let lines = text.lines().count();
        if lines > MAX_LINES {
            let [limit, lines] = [MAX_LINES, lines].map(grouped);
            return Err(
                format!("A sheet can have at most {limit} lines; this one has {lines}.").into(),
            );
        }
        // Excel's way to name the separator. A spreadsheet shows no row for that line.
        let (separator, first_line, text) = match text.as_bytes() {
            [b's', b'e', b'p', b'=', byte, b'\n', ..] => (Separator::Byte(*byte), 2, &text[6..]),
            _ => (Separator::of(text, places), 1, text),
        };
        let by_line = |cells: fn(&str) -> Vec<String>| {
            let rows = (first_line..).zip(text.lines());
            rows.map(|(line, text)| row(line, cells(text))).collect()
        };
        let rows: Vec<SheetRow> = match separator {
            Separator::Byte(byte) => records(text, byte, first_line, places > 0),
            Separator::Colon => by_line(|line| match typed(line) {
                Some((name, answers)) => vec![name.to_owned(), answers.to_owned()],
                None => {
                    let cells = spaced(line);
                    vec![cells[0].clone(), cells[1..].join(" ")]
                }
            }),
            Separator::Spaces => by_line(spaced),
        };
        match rows.iter().find(|it| it.cells.len() > MAX_COLUMNS) {
            Some(SheetRow { line, .. }) => {
                Err(format!("Line {line} has more than {MAX_COLUMNS} cells.").into())
            }
            None => Ok(Self {
                rows,
                is_pairs: separator == Separator::Colon,
                has_commas: separator == Separator::Byte(b','),
            }),
        }
    }

    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(|it| it.cells.len()).max().unwrap_or(0)
    }
}

fn row(line: u32, cells: impl IntoIterator<Item = impl AsRef<str>>) -> SheetRow {
    let is_space = |it: char| it.is_whitespace() || matches!(it, '\u{200b}' | '\u{feff}');
    let tidy = |cell: &str| {
        let cell = cell.trim_matches(is_space);
        // The apostrophe that keeps a spreadsheet from taking text for a formula.
        let guarded = cell
            .strip_prefix('\'')
            .filter(|it| it.starts_with(['=', '+', '-', '@']));
        guarded.unwrap_or(cell).to_owned()
    };
    SheetRow {
        line,
        cells: cells.into_iter().map(|it| tidy(it.as_ref())).collect(),
        is_typed: false,
    }
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    builder.from_reader(text.as_bytes())
}

/// The `csv` crate's records, with the empty lines that it skips.
fn records(text: &str, separator: u8, mut line: u32, may_be_typed: bool) -> Vec<SheetRow> {
    let (mut rows, mut record) = (Vec::new(), StringRecord::new());
    let (mut source, mut origin, mut at) = (reader(text, separator), 0, 0);
    while at < text.len() {
        if text[at..].starts_with('\n') {
            rows.push(SheetRow {
                line,
                ..SheetRow::default()
            });
            (at, line) = (at + 1, line + 1);
            continue;
        }
        let is_read = source.read_record(&mut record).unwrap_or(false);
        let end = origin + source.position().byte() as usize;
        let whole = text
            .get(at..end)
            .filter(|it| is_read && is_sound(it, &record, separator));
        let raw = whole
            .or(text[at..].split_inclusive('\n').next())
            .unwrap_or_default();
        let typed = typed(raw).filter(|_| may_be_typed && !raw.trim_end().contains('\n'));
        rows.push(match (typed, whole) {
            (Some((name, answers)), _) => SheetRow {
                is_typed: true,
                ..row(line, [name, answers])
            },
            (None, Some(_)) => row(line, &record),
            (None, None) => row(line, raw.split(char::from(separator))),
        });
        (at, line) = (at + raw.len(), line + raw.matches('\n').count() as u32);
        if whole.is_none() {
            (source, origin) = (reader(&text[at..], separator), at);
        }
    }
    rows
}

/// False if a stray quote has made one cell of several, which would lose students or answers.
fn is_sound(raw: &str, record: &StringRecord, separator: u8) -> bool {
    let is_quoted = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let mut spanning = record
        .iter()
        .filter(|it| it.contains(['\n', char::from(separator)]));
    spanning.all(|cell| is_quoted(cell) && !(separator == b'\t' && cell.contains('\t')))
}
