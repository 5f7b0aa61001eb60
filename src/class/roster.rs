//! The students of a class, each once.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::sheet::{Role, Table, guess, is_answer, is_list, labels, labels_note, letter};
use super::student::Student;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub(crate) students: Vec<Student>,
    /// What was left out.
    pub(crate) notes: Vec<String>,
}

impl Roster {
    /// Whether `text` lists people and gives no answers.
    pub(crate) fn is_one(text: &str) -> bool {
        let Ok(table) = Table::read(text, 0) else {
            return false;
        };
        let layout = guess(&table, &[]).layout;
        let has_answers = |(column, cell): (usize, &String)| match layout.role(column) {
            Role::Id => false,
            // `Student 1` is a name, but not `Student: 1` or `Student 1 99`.
            Role::Name => {
                cell.contains(':')
                    || cell
                        .split([' ', ',', ';'])
                        .filter(|it| is_answer(it))
                        .count()
                        > 1
            }
            _ => is_answer(cell) || is_list(cell),
        };
        let rows = table.rows.iter().zip(labels(&table, &layout));
        !rows
            .skip(layout.heading_rows)
            .any(|(row, is_label)| !is_label && row.cells.iter().enumerate().any(has_answers))
    }

    /// One name a line, or a sheet with columns for names and ids.
    ///
    /// # Errors
    /// If it is empty or too large, or two students cannot be told apart.
    pub(crate) fn read(text: &str) -> Result<Self, Refusal> {
        let table = Table::read(text, 0)?;
        let layout = guess(&table, &[]).layout;
        let (mut roster, mut seen) = (Self::default(), BTreeMap::new());
        let rows = table.rows.iter().zip(labels(&table, &layout));
        for (row, _) in rows
            .skip(layout.heading_rows)
            .filter(|(_, is_label)| !is_label)
        {
            let mut student = layout.student(row);
            if student.is_nobody() {
                student = Student::new(&row.cells.join(" "), "");
            }
            if student.is_nobody() {
                continue;
            }
            if let Some(first) = seen.insert(student.identity(), row.line) {
                let lines = format!("Lines {first} and {}", row.line);
                return Err(Refusal::new(match student.has_id() {
                    true => format!(
                        "{lines} have the same id: “{student}”. Each student needs an id of their own."
                    ),
                    false => format!(
                        "{lines} are both “{student}”. Add an id to each, in a second column or like “{student} (20231)”."
                    ),
                }));
            }
            roster.students.push(student);
        }
        if roster.students.is_empty() {
            return Err(Refusal::new(
                "The roster has no students. Give one name a line.",
            ));
        }
        if let Some(row) = table.rows[..layout.heading_rows].last() {
            roster
                .notes
                .push(format!("Line {} was read as titles.", row.line));
        }
        roster.notes.extend(labels_note(&table, &layout));
        let is_unused = |&it: &usize| {
            layout.role(it) == Role::Ignore && table.rows.iter().any(|row| !row.cell(it).is_empty())
        };
        let unused: Vec<String> = (0..table.width()).filter(is_unused).map(letter).collect();
        if !unused.is_empty() && table.width() > 1 {
            roster.notes.push(format!(
                "Left out, as neither a name nor the id: column {}.",
                unused.join(", ")
            ));
        }
        Ok(roster)
    }
}
