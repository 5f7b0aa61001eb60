//! The students and answers that follow from the roles of the columns.

use super::super::student::Student;
use super::cell::{Given, Place, is_list, read_row, too_many};
use super::labels::labels;
use super::layout::{Layout, Role};
use super::separator::is_answer;
use super::table::{SheetRow, Table};
use crate::check::Answer;

/// One student's row of the sheet.
pub(crate) struct Entry {
    pub(crate) student: Student,
    /// One for each maze, or why they cannot be told apart.
    pub(crate) answers: Result<Vec<Given>, String>,
    /// Whether an unquoted comma may have pushed its answers along.
    pub(super) is_overlong: bool,
}

impl Entry {
    /// Why its cells may not be under their titles. Answers that are all right show that they are.
    pub(crate) fn shift(&self, rights: &[Answer]) -> Option<&'static str> {
        let answers = self.answers.as_ref().ok()?;
        let is_right = |(given, right): (&Given, &Answer)| given.answer() == Some(*right);
        let is_one_late = matches!(answers.first(), Some(Given::Unreadable(_)))
            && answers[1..].iter().zip(rights).any(is_right)
            && !answers.iter().zip(rights).any(is_right);
        if answers.iter().zip(rights).all(is_right) {
            None
        } else if self.is_overlong {
            Some("The row has more cells than the others. Put quotes around a cell with a comma.")
        } else {
            is_one_late.then_some("The answers seem to stand one place too far to the right.")
        }
    }
}

impl Layout {
    /// For each row of `table`, its student, or `None` for titles, labels and blank rows.
    pub(crate) fn entries(&self, table: &Table, places: &[Place]) -> Vec<Option<Entry>> {
        let titles = self
            .heading_rows
            .checked_sub(1)
            .and_then(|it| table.rows.get(it));
        let commonest_width = usual_width(table);
        let usual_width = titles.map_or(commonest_width, |it| it.cells.len());
        let labels = labels(table, self);
        let entry = |(index, row): (usize, &SheetRow)| {
            if index < self.heading_rows
                || row.is_blank()
                || labels[index]
                || titles.is_some_and(|it| it.cells == row.cells)
            {
                return None;
            }
            let entry = Entry {
                student: self.student(row),
                answers: match row.is_typed {
                    true => read_row(row.cell(1), places),
                    false => self.answers(row, places, usual_width),
                },
                is_overlong: table.has_commas
                    && !row.is_typed
                    && self.is_overlong(row, commonest_width, usual_width),
            };
            let is_empty = |it: &Vec<Given>| it.iter().all(|it| *it == Given::Absent);
            (!entry.student.is_nobody() || !entry.answers.as_ref().is_ok_and(is_empty))
                .then_some(entry)
        };
        table.rows.iter().enumerate().map(entry).collect()
    }

    /// Whether `row` is longer than the titles, and neither a remark at its end nor a comma
    /// that ends most rows explains that.
    fn is_overlong(&self, row: &SheetRow, commonest: usize, titles: usize) -> bool {
        let is_word = |column| matches!(Given::read(row.cell(column), 0), Given::Unreadable(_));
        let is_answers = |it: &Role| matches!(it, Role::Answer(_) | Role::Row);
        let first = self.roles.iter().position(is_answers);
        let Some((first, last)) = first.zip(self.roles.iter().rposition(is_answers)) else {
            return false;
        };
        let may_be_cut_name = self
            .columns(Role::Name)
            .any(|it| self.role(it + 1) != Role::Name && is_word(it + 1));
        let is_displaced = is_word(first) && !is_list(row.cell(first));
        match self.role(first) {
            Role::Row => row.cells.len() > titles && (is_displaced || is_list(row.cell(last + 1))),
            _ if is_displaced => row.cells.len() > titles,
            _ => row.cells.len() > titles.max(commonest) && (!is_word(last + 1) || may_be_cut_name),
        }
    }

    fn answers(
        &self,
        row: &SheetRow,
        places: &[Place],
        usual_width: usize,
    ) -> Result<Vec<Given>, String> {
        // An unquoted comma makes a row longer than the others, and shifts what follows it.
        let last = self
            .roles
            .iter()
            .rposition(|it| matches!(it, Role::Answer(_) | Role::Row));
        let after = row
            .cells
            .iter()
            .enumerate()
            .skip(last.map_or(0, |it| it + 1));
        let spilt = after.take_while(|(at, it)| self.role(*at) == Role::Ignore && is_answer(it));
        let spilt = if row.cells.len() > usual_width {
            spilt.count()
        } else {
            0
        };
        if let Some(column) = self.columns(Role::Row).next() {
            let cells = (column..=column + spilt).map(|it| row.cell(it));
            return read_row(&Vec::from_iter(cells).join(","), places);
        }
        if spilt > 0 {
            return Err(too_many(places.len() + spilt, places.len()));
        }
        let cell = |place| {
            self.columns(Role::Answer(place))
                .next()
                .map_or("", |it| row.cell(it))
        };
        if is_list(cell(0)) && places.len() > 1 && (1..places.len()).all(|it| cell(it).is_empty()) {
            return read_row(cell(0), places);
        }
        let read = |(index, place): (usize, &Place)| Given::read(cell(index), place.ceiling());
        Ok(places.iter().enumerate().map(read).collect())
    }
}

/// The commonest length of the rows that have cells after a name, and of equally common the longest.
pub(super) fn usual_width(table: &Table) -> usize {
    let mut counts = vec![0; table.width() + 1];
    for row in table
        .rows
        .iter()
        .filter(|it| !it.is_typed && it.cells.len() > 1)
    {
        counts[row.cells.len()] += 1;
    }
    (0..counts.len()).max_by_key(|&it| counts[it]).unwrap_or(0)
}
