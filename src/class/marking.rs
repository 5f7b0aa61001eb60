//! Marks a sheet against shared mazes, or against each student's own.

use std::collections::BTreeMap;

use super::kit::refuse_too_many;
use super::marks::{Judged, Mark, Marks};
use super::mazes::{Key, Mazes};
use super::notes::notes;
use super::register::Register;
use super::sheet::{Entry, Given, Layout, Table, guess, weigh};
use super::student::Student;
use crate::check::Answer;
use crate::refusal::Refusal;
use crate::words::grouped;

/// Over all rows and mazes.
const MAX_ANSWERS: usize = 1_000_000;

/// Enough rows to tell whether a kit was made from ids or from names.
const SAMPLE_ROWS: usize = 20;

/// Marks `text`, without looking for mistakes. With no `chosen` layout, one is guessed.
/// `progress` gets the share that is done.
///
/// # Errors
/// If the sheet is empty or too large, or a maze cannot be solved.
pub(crate) fn mark(
    text: &str,
    mazes: &Mazes,
    chosen: Option<Layout>,
    progress: &mut dyn FnMut(f32),
) -> Result<Marks, Refusal> {
    let (mut key, places) = (Key::new(mazes)?, mazes.places());
    let table = Table::read(text, places.len())?;
    if table.rows.len().saturating_mul(places.len()) > MAX_ANSWERS {
        return Err(format!(
            "At most {} answers can be marked at once.",
            grouped(MAX_ANSWERS)
        )
        .into());
    }
    let guess = guess(&table, &places);
    let entries = chosen
        .as_ref()
        .unwrap_or(&guess.layout)
        .entries(&table, &places);
    let count = entries.iter().flatten().count();
    if count == 0 && chosen.is_none() {
        return Err(Refusal::new("The sheet has no students."));
    }
    if let Mazes::Own(recipe, roster) = mazes {
        refuse_too_many(
            count.max(roster.as_ref().map_or(0, |it| it.students.len())),
            recipe,
        )?;
    }
    let identities = identities(&entries, mazes, &mut key);
    let rights = |(done, identity): (usize, &Result<String, String>)| {
        progress(done as f32 / identities.len() as f32);
        identity
            .as_ref()
            .map_or(Vec::new(), |it| key.row(it).to_vec())
    };
    let rights: Vec<Vec<Answer>> = identities.iter().enumerate().map(rights).collect();
    let spare = if chosen.is_none() {
        &guess.spare[..]
    } else {
        &[]
    };
    let (layout, question) = match chosen {
        Some(layout) => (layout, None),
        None => weigh(&guess, &table, &places, &rights),
    };
    let question = question.or(layout.fault(places.len()));

    let mut rows = Vec::new();
    let entries = layout
        .entries(&table, &places)
        .into_iter()
        .filter(|_| question.is_none());
    for (((entry, row), identity), rights) in entries.zip(&table.rows).zip(identities).zip(rights) {
        rows.push(entry.map(|entry| judge(entry, row.line, identity, &rights, &layout)));
    }
    let mut marks = Marks {
        table,
        layout,
        places,
        question,
        rows,
        notes: Vec::new(),
    };
    if let Mazes::Own(_, roster) = mazes {
        find_owners(
            &mut marks,
            roster.as_ref().map_or(&[], |it| &it.students),
            &mut key,
        );
    }
    marks.notes = notes(&marks, mazes, spare);
    Ok(marks)
}

/// For each row, whose mazes to mark it against, or why that is not known.
fn identities(
    entries: &[Option<Entry>],
    mazes: &Mazes,
    key: &mut Key,
) -> Vec<Result<String, String>> {
    let Mazes::Own(_, roster) = mazes else {
        return entries
            .iter()
            .map(|it| it.as_ref().map(|_| String::new()).ok_or_else(String::new))
            .collect();
    };
    let register = roster.as_ref().map(Register::new);
    // The sheet may have ids that the roster did not.
    let mut rights_by = |identity: fn(&Student) -> String| {
        let with_ids = entries.iter().flatten().filter(|it| it.student.has_id());
        let rows = with_ids.filter_map(|it| Some((&it.student, it.answers.as_ref().ok()?)));
        let rows = rows.filter(|(_, row)| row.iter().any(|it| it.answer().is_some()));
        let rights = |(student, row): (&Student, &Vec<Given>)| {
            let given = |it: &&Answer| row.iter().any(|given| given.answer() == Some(**it));
            key.row(&identity(student)).iter().filter(given).count()
        };
        rows.take(SAMPLE_ROWS).map(rights).sum::<usize>()
    };
    let is_by_name = register.is_none()
        && rights_by(Student::identity_by_name) > 2 * rights_by(Student::identity);
    let identity = |entry: &Option<Entry>| {
        let entry = entry.as_ref().filter(|it| !it.student.is_nobody());
        let Entry {
            student, answers, ..
        } = entry.ok_or("The row has no name, so its mazes are not known.")?;
        let Some(register) = &register else {
            return Ok(match is_by_name {
                true => student.identity_by_name(),
                false => student.identity(),
            });
        };
        // Of namesakes, one may have no id to add. Only their own answers tell that it is them.
        let has_own_answers = |it: &&Student| {
            let given = answers.iter().flatten().map(Given::answer);
            let hits = given
                .zip(key.row(&it.identity()))
                .filter(|(given, it)| *given == Some(**it));
            !student.has_id() && 2 * hits.count() > answers.as_ref().map_or(0, Vec::len)
        };
        let found = (register.find(student))
            .or_else(|why| register.exactly(student).filter(has_own_answers).ok_or(why));
        found.map(Student::identity)
    };
    entries.iter().map(identity).collect()
}

fn judge(
    entry: Entry,
    line: u32,
    identity: Result<String, String>,
    rights: &[Answer],
    layout: &Layout,
) -> Mark {
    let problem = (identity.as_ref().err().cloned())
        .or(entry.answers.as_ref().err().cloned())
        .or(entry.shift(rights).map(str::to_owned));
    let judged = |(place, (given, &expected))| Judged {
        place,
        given,
        expected,
        mistakes: Vec::new(),
    };
    let answers = entry
        .answers
        .ok()
        .filter(|_| problem.is_none())
        .unwrap_or_default()
        .into_iter()
        .zip(rights)
        .enumerate();
    Mark {
        line,
        student: entry.student,
        identity: identity.unwrap_or_default(),
        problem,
        answers: answers
            .map(judged)
            .filter(|it| layout.asks_for(it.place))
            .collect(),
        same_as: None,
    }
}

/// Finds the rows that are all right for another student. One equal sum would be chance.
fn find_owners(marks: &mut Marks, roster: &[Student], key: &mut Key) {
    let is_wrong = |mark: &Mark| mark.answers.iter().any(|it| it.wrong().is_some());
    if !marks.students().any(is_wrong) {
        return;
    }
    let marked = marks.students().filter(|it| !it.identity.is_empty());
    let in_sheet = marked.map(|it| (it.identity.clone(), it.student.clone()));
    let known: BTreeMap<String, Student> = in_sheet
        .chain(roster.iter().map(|it| (it.identity(), it.clone())))
        .collect();
    let asked: Vec<usize> = (0..marks.places.len())
        .filter(|&it| marks.layout.asks_for(it))
        .collect();
    let mut owners = BTreeMap::new();
    for (identity, student) in &known {
        let row = key.row(identity);
        owners.insert(
            Vec::from_iter(asked.iter().map(|&it| Some(row[it]))),
            student,
        );
    }
    let is_whole_row = asked.len() > 1 || marks.places.len() == 1;
    for mark in marks
        .rows
        .iter_mut()
        .flatten()
        .filter(|it| is_whole_row && is_wrong(it))
    {
        let given: Vec<_> = mark.answers.iter().map(|it| it.given.answer()).collect();
        mark.same_as = owners.get(&given).map(|&it| it.clone());
    }
}
