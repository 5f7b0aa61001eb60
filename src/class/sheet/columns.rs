//! What each column holds, going by its cells alone.

use super::cell::{Given, is_list};
use super::heading::Title;
use super::table::{SheetRow, Table};

/// Enough rows to tell by.
const SAMPLE_ROWS: usize = 5000;

pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) heading: &'a str,
    pub(super) title: Title,
    /// The cells that are neither empty nor say that an answer is absent.
    cells: Vec<&'a str>,
    /// The rows below the titles that are not blank.
    rows: usize,
    pub(super) answers: usize,
    pub(super) lists: usize,
}

impl<'a> Column<'a> {
    pub(super) fn all(table: &'a Table, heading_rows: usize) -> Vec<Self> {
        let (heading, body) = table.rows.split_at(heading_rows);
        let is_student = |row: &&SheetRow| {
            !row.is_blank()
                && !row.is_typed
                && heading.last().is_none_or(|it| it.cells != row.cells)
        };
        let rows: Vec<&SheetRow> = body.iter().filter(is_student).take(SAMPLE_ROWS).collect();
        let column = |index| {
            let heading = heading.last().map_or("", |it| it.cell(index));
            let mut column = Self {
                index,
                heading,
                title: Title::of(heading),
                cells: Vec::new(),
                rows: rows.len(),
                answers: 0,
                lists: 0,
            };
            rows.iter().for_each(|row| column.add(row.cell(index)));
            column
        };
        let mut columns: Vec<Self> = (0..table.width()).map(column).collect();
        // `First` is part of a name only above words, though `Student` alone may stand above ids.
        let has_names = (columns.iter())
            .any(|it| it.title == Title::Name && !it.is_empty() && !it.is_numbers());
        for column in columns.iter_mut().filter(|it| it.title == Title::Name) {
            if column.is_numbers() && (has_names || column.is_lists()) {
                column.title = Title::Unknown;
            }
        }
        columns
    }

    fn add(&mut self, cell: &'a str) {
        match Given::read(cell, u32::MAX) {
            Given::Absent => return,
            Given::Answer(_) => self.answers += 1,
            Given::Unreadable(_) => self.lists += usize::from(is_list(cell)),
        }
        self.cells.push(cell);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub(super) fn is_numbers(&self) -> bool {
        !self.is_empty() && 2 * (self.answers + self.lists) >= self.cells.len()
    }

    pub(super) fn is_lists(&self) -> bool {
        self.lists > 0 && 2 * self.lists >= self.answers
    }

    pub(super) fn is_mostly_filled(&self) -> bool {
        2 * self.cells.len() > self.rows || (!self.is_empty() && self.rows <= 4)
    }

    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.cells.iter().filter(|it| test(it)).count() > self.cells.len()
    }

    pub(super) fn is_distinct(&self) -> bool {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        // Some hand in twice.
        self.is_mostly_filled() && 10 * cells.len() >= 8 * self.cells.len()
    }

    /// Whether it counts 1, 2, 3.
    pub(super) fn is_serial(&self) -> bool {
        let counts = (1..)
            .zip(&self.cells)
            .all(|(count, cell)| cell.trim_end_matches('.').parse() == Ok(count));
        counts && self.cells.len() > 1 && self.is_mostly_filled()
    }

    pub(super) fn is_mail(&self) -> bool {
        self.mostly(|it| {
            it.contains('.') && it.find('@').is_some_and(|at| at > 0) && !it.contains(' ')
        })
    }

    pub(super) fn has_digits(&self) -> bool {
        self.mostly(|it| it.contains(char::is_numeric))
    }

    /// Whether it holds words such as `10B`.
    pub(super) fn is_codes(&self) -> bool {
        self.mostly(|it| it.contains(char::is_numeric) && !it.contains(' '))
    }

    pub(super) fn is_dates(&self) -> bool {
        self.mostly(|it| {
            it.starts_with(|it: char| it.is_ascii_digit())
                && it.matches(['/', '-', '.', ':']).count() > 1
        })
    }

    /// Whether it holds student numbers such as `s20231`, or any above `ceiling`.
    pub(super) fn is_ids(&self, ceiling: u32) -> bool {
        let is_id = |cell: &str| {
            let digits = cell.bytes().filter(u8::is_ascii_digit).count();
            match digits == cell.len() {
                true => {
                    (cell.starts_with('0') && digits > 2)
                        || cell.parse().map_or(true, |it: u32| it > ceiling)
                }
                false => {
                    digits >= 4
                        && cell
                            .chars()
                            .all(|it| it.is_ascii_alphanumeric() || it == '-')
                }
            }
        };
        self.mostly(is_id) && self.is_distinct()
    }
}
