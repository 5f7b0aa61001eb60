//! What a teacher should know before relying on a class's marks.

use std::collections::BTreeMap;

use super::marks::{Judged, Marks};
use super::mazes::Mazes;
use super::sheet::{Role, is_answer, labels_note, letter};

/// `spare` are the columns that might have held answers.
pub(super) fn notes(marks: &Marks, mazes: &Mazes, spare: &[usize]) -> Vec<String> {
    let mut notes = Vec::from_iter(labels_note(&marks.table, &marks.layout));
    let unasked = (0..marks.places.len())
        .filter(|&it| !marks.layout.asks_for(it) && marks.question.is_none());
    notes.extend(unasked.map(|it| {
        format!(
            "No column is for {}, so it does not count.",
            marks.places[it].name
        )
    }));
    let has_numbers = |column: usize| {
        let rows = marks.table.rows.iter().zip(&marks.rows);
        let numbers = rows.filter(|(row, mark)| mark.is_some() && is_answer(row.cell(column)));
        2 * numbers.count() > marks.students().count()
    };
    let unused = spare
        .iter()
        .filter(|&&it| marks.layout.role(it) == Role::Ignore && has_numbers(it));
    notes.extend(
        unused.map(|&it| format!("Column {} holds numbers, but is not marked.", letter(it))),
    );
    let own_rows = marks.students().filter(|it| it.same_as.is_none());
    let given: Vec<&Judged> = own_rows
        .flat_map(|it| &it.answers)
        .filter(|it| it.given.answer().is_some())
        .collect();
    if 10 * given.iter().filter(|it| it.is_right()).count() < given.len() {
        notes.push(match mazes {
            Mazes::Shared(_) => "Hardly any answer is right. Check that these are the mazes that were set.",
            Mazes::Own(..) => "Hardly any answer is right. Check that the secret, the sizes and the names or ids are those of the kit.",
        }.to_owned());
    }
    let mut lines = BTreeMap::new();
    let repeats = marks
        .students()
        .filter(|it| !it.student.is_nobody())
        .filter_map(|mark| {
            let first = lines.insert(mark.student.identity(), mark.line)?;
            Some(format!(
                "{} is on lines {first} and {}. Each row has its own mark.",
                mark.student, mark.line
            ))
        });
    notes.extend(repeats.take(5));
    notes
}
