//! Holds a guessed layout against the right answers, and asks rather than risk a false mark.

use super::cell::{Given, Place, is_list, read_row};
use super::guess::{Footing, Guess};
use super::layout::{Layout, Role, letter};
use super::table::Table;
use crate::check::Answer;
use crate::words::counted;

/// So many right answers in one column are no accident, and no one student's slip.
const CONVINCING: usize = 3;

/// The layout to go by, and what to ask before any mark is given. `rights` has each row's right
/// answers, or none for a row without a student.
pub(crate) fn weigh(
    guess: Guess,
    table: &Table,
    places: &[Place],
    rights: &[Vec<Answer>],
) -> (Layout, Option<String>) {
    let Guess {
        mut layout,
        footing,
        spare,
    } = guess;
    let hits = |column: usize, place: usize| {
        let rows = table
            .rows
            .iter()
            .zip(rights)
            .filter(|(row, rights)| !row.is_typed && !rights.is_empty());
        let given = |cell| match is_list(cell) {
            true => read_row(cell, places).ok()?[place].answer(),
            false => Given::read(cell, places[place].ceiling()).answer(),
        };
        rows.filter(|(row, rights)| given(row.cell(column)) == Some(rights[place]))
            .count()
    };
    let question = match &footing {
        Footing::OtherMaze(title) => {
            let names = Vec::from_iter(places.iter().map(|it| it.name.as_str())).join(", ");
            Some(format!(
                "The sheet has a column “{title}”, but the mazes are {names}. Which column is for which maze?"
            ))
        }
        Footing::Open(columns) => {
            let sole_holder = |place| {
                let mut holders = columns.iter().filter(|&&it| hits(it, place) >= CONVINCING);
                holders.next().filter(|_| holders.next().is_none()).copied()
            };
            match (0..places.len())
                .map(sole_holder)
                .collect::<Option<Vec<_>>>()
            {
                Some(holders) if holders.is_sorted_by(|a, b| a < b) => {
                    for (place, column) in holders.into_iter().enumerate() {
                        layout.assign(column, Role::Answer(place));
                    }
                    None
                }
                _ => {
                    for place in 0..places.len() {
                        let best = columns.iter().max_by_key(|&&it| hits(it, place));
                        if let Some(&column) = best.filter(|&&it| hits(it, place) > 0) {
                            layout.assign(column, Role::Answer(place));
                        }
                    }
                    let letters = Vec::from_iter(columns.iter().map(|&it| letter(it))).join(", ");
                    let mazes = counted(places.len(), "maze");
                    Some(format!(
                        "There are numbers in columns {letters}, for {mazes}. Which column is for which maze?"
                    ))
                }
            }
        }
        Footing::Firm | Footing::Likely => {
            let entries = layout.entries(table, places);
            let rows = entries
                .iter()
                .zip(rights)
                .filter(|(_, rights)| !rights.is_empty());
            let rows = rows.filter_map(|(entry, rights)| {
                Some((entry.as_ref()?.answers.as_ref().ok()?, rights))
            });
            let rows: Vec<_> = rows
                .filter(|(row, _)| row.iter().any(|it| it.answer().is_some()))
                .collect();
            let has_digits = |column: usize| {
                let mut rows = table.rows.iter().skip(layout.heading_rows);
                rows.any(|it| it.cell(column).contains(char::is_numeric))
            };
            let mut ignored = (0..table.width()).filter(|&it| layout.role(it) == Role::Ignore);
            if rows.is_empty() && footing == Footing::Likely && ignored.any(has_digits) {
                let question = "No answers were found. Which columns hold them?";
                return (layout, Some(question.to_owned()));
            }
            let read_hits = |read_as: usize, place: usize| {
                let is_hit = |(row, rights): &&(&Vec<Given>, &Vec<Answer>)| {
                    row[read_as].answer() == Some(rights[place])
                };
                rows.iter().filter(is_hit).count()
            };
            let least = if footing == Footing::Firm {
                CONVINCING
            } else {
                1
            };
            (0..places.len()).find_map(|place| {
                let (own, name) = (read_hits(place, place), &places[place].name);
                let unused = spare.iter().find(|&&it| hits(it, place) > own);
                let other = (0..places.len()).find(|&it| read_hits(it, place) >= least.max(own + 1));
                match (unused, other) {
                    (Some(&column), _) => Some(format!(
                        "Column {} is not read as answers, but holds right ones for {name}. Which column is for which maze?",
                        letter(column)
                    )),
                    (None, Some(other)) => Some(format!(
                        "The answers read for {} fit {name} better. Which column is for which maze?",
                        places[other].name
                    )),
                    (None, None) => None,
                }
            })
        }
    };
    (layout, question)
}
