//! The likeliest role of each column, from titles and from the shape of the table.

use std::cmp::Reverse;

use super::cell::Place;
use super::columns::Column;
use super::entries::usual_width;
use super::heading::{self, Title, is_series, number_in, size_in};
use super::layout::{Layout, Role};
use super::table::Table;

/// How far the table alone settles which column is for which maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Footing {
    /// Titles say so, or there is just one column for each maze.
    Firm,
    /// It is the usual way, but there are others.
    Likely,
    /// These columns of numbers are more than the mazes, or leave gaps.
    Open(Vec<usize>),
    /// This title is that of a maze that is not there.
    OtherMaze(String),
}

/// What the titles of the columns that are read as answers say for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Titling {
    /// They name the mazes, form a series, or are one title that speaks of answers.
    Fitting,
    /// Any of them may be about something else.
    Unclear,
    Absent,
}

pub(crate) struct Guess {
    pub(crate) layout: Layout,
    pub(super) footing: Footing,
    pub(super) titling: Titling,
    /// A column whose title speaks of answers, if none of those that are read has such a title.
    pub(super) passed_over: Option<usize>,
    /// The columns that count the rows, and so hold every small answer by chance.
    pub(super) serial: Vec<usize>,
    /// The columns not read as answers whose titles do not rule them out.
    pub(crate) spare: Vec<usize>,
}

/// A roster has no `places`.
pub(crate) fn guess(table: &Table, places: &[Place]) -> Guess {
    let heading_rows = heading::find(table, places).map_or(0, |index| index + 1);
    if table.is_pairs {
        let layout = Layout {
            heading_rows,
            roles: vec![Role::Name, Role::Row],
        };
        return Guess {
            layout,
            footing: Footing::Firm,
            titling: Titling::Fitting,
            passed_over: None,
            serial: Vec::new(),
            spare: Vec::new(),
        };
    }
    let columns = Column::all(table, heading_rows);
    let mut roles = people(&columns, places);
    let is_free = |it: &&Column| {
        roles[it.index] == Role::Ignore && matches!(it.title, Title::Answer | Title::Unknown)
    };
    let free: Vec<&Column> = columns.iter().filter(is_free).collect();
    let titled = by_titles(&free, places);
    let is_titled = titled.is_some();
    let (answers, footing) = match places {
        [] => (Vec::new(), Footing::Firm),
        _ => titled.unwrap_or_else(|| {
            let width = table.rows[..heading_rows].last().map(|it| it.cells.len());
            let candidates = candidates(
                &free,
                &roles,
                width.unwrap_or_else(|| usual_width(table)),
                places.len(),
            );
            by_shape(&candidates, table.width(), places.len())
        }),
    };
    let is_spare = |it: &&Column| {
        let is_guessed = it.title == Title::Unknown;
        (is_free(it) || is_guessed) && answers.iter().all(|(column, _)| *column != it.index)
    };
    let spare = columns.iter().filter(is_spare).map(|it| it.index).collect();
    let titling = match is_titled {
        true => Titling::Fitting,
        false => titling(&columns, &answers),
    };
    let is_read = |it: &&Column| answers.iter().any(|(column, _)| *column == it.index);
    let of_answers = || free.iter().copied().filter(|it| it.title == Title::Answer);
    let passed_over =
        (of_answers().next()).filter(|_| !is_titled && !of_answers().any(|it| is_read(&it)));
    let serial = columns.iter().filter(|it| it.is_serial());
    for (column, role) in answers {
        roles.resize(roles.len().max(column + 1), Role::Ignore);
        roles[column] = role;
    }
    let layout = Layout {
        heading_rows,
        roles,
    };
    Guess {
        layout,
        footing,
        titling,
        passed_over: passed_over.map(|it| it.index),
        serial: serial.map(|it| it.index).collect(),
        spare,
    }
}

fn titling(columns: &[Column], answers: &[(usize, Role)]) -> Titling {
    let heading = |(column, _): &(usize, Role)| columns.get(*column).map_or("", |it| it.heading);
    match &Vec::from_iter(answers.iter().map(heading))[..] {
        titles if titles.iter().all(|it| it.is_empty()) => Titling::Absent,
        [only] if Title::of(only) == Title::Answer => Titling::Fitting,
        titles @ [_, _, ..] if is_series(titles) && !titles.contains(&"") => Titling::Fitting,
        _ => Titling::Unclear,
    }
}

/// The roles that say who the student is.
fn people(columns: &[Column], places: &[Place]) -> Vec<Role> {
    let titled = |title| {
        columns
            .iter()
            .filter(move |it| it.title == title && !it.is_empty())
    };
    let untitled = || titled(Title::Unknown).filter(|it| it.is_mostly_filled() && !it.is_dates());
    // Untitled, they stand before the answers.
    let ceiling = places.first().map_or(999, Place::ceiling);
    let is_answers = |it: &&Column| it.is_numbers() && !it.is_ids(ceiling) && !it.is_serial();
    let first_text = untitled()
        .find(|it| !it.is_numbers())
        .map_or(0, |it| it.index);
    let first_answers = untitled()
        .filter(is_answers)
        .map(|it| it.index)
        .find(|&it| it > first_text);
    let leading = || untitled().filter(|it| first_answers.is_none_or(|first| it.index < first));
    let numbers = columns
        .iter()
        .filter(|it| matches!(it.title, Title::Answer | Title::Unknown));
    let has_surplus = numbers
        .filter(|it| it.is_numbers() || it.is_empty())
        .count()
        > places.len();

    let mut names: Vec<&Column> = titled(Title::Name).collect();
    if names.is_empty() {
        let is_text = |it: &&Column| !it.is_numbers() && !it.is_mail() && !it.is_ids(ceiling);
        let first = leading().find(is_text).map_or(0, |it| it.index);
        let adjoining = leading()
            .filter(is_text)
            .zip(first..)
            .take_while(|(it, at)| it.index == *at);
        names = adjoining.map(|(it, _)| it).take(3).collect();
        // A class such as `10B` beside the name is no part of it.
        if let Some(start) = names.iter().position(|it| !it.is_codes()) {
            names.drain(..start);
            let words = names[1..].iter().take_while(|it| !it.has_digits());
            names.truncate(1 + words.count());
        }
    }
    if names.is_empty() {
        names.extend(titled(Title::Group).next());
    }
    let after_names = names.last().map_or(0, |it| it.index + 1);
    // `Student 1`, cut in two at its space.
    if names.len() == 1 && !names[0].is_distinct() && has_surplus && !places.is_empty() {
        names.extend(leading().find(|it| it.index == after_names && it.is_serial()));
    }
    let is_near = |it: &&Column| it.index <= after_names + 1;
    let first_number = leading()
        .find(|it| it.is_numbers())
        .filter(|it| it.is_distinct());
    let has_no_name =
        names.is_empty() || (places.is_empty() && !names.iter().any(|it| it.is_distinct()));
    let id = (titled(Title::Id).next())
        .or(titled(Title::Number).find(|it| !it.is_serial() || names.is_empty()))
        .or(leading().filter(is_near).find(|it| {
            it.is_ids(ceiling) && (has_surplus || it.index <= after_names || it.is_ids(9999))
        }))
        .or(first_number.filter(|it| has_no_name && has_surplus && !it.is_lists()))
        .or(titled(Title::Mail).next())
        .or(untitled().find(|it| it.is_mail()))
        .or(leading().find(|it| {
            let is_name = names.iter().any(|name| name.index == it.index);
            has_no_name && !is_name && !it.is_numbers() && it.is_codes() && it.is_distinct()
        }));
    let mut roles = vec![Role::Ignore; columns.len()];
    names.iter().for_each(|it| roles[it.index] = Role::Name);
    id.inspect(|it| roles[it.index] = Role::Id);
    roles
}

type Answers = (Vec<(usize, Role)>, Footing);

/// By titles that name a maze's file or size, or number the mazes.
fn by_titles(free: &[&Column], places: &[Place]) -> Option<Answers> {
    let matched = |is_for: &dyn Fn(&str, usize) -> bool| {
        let mut found = Vec::new();
        for column in free {
            let mut fitting = (0..places.len()).filter(|&it| is_for(column.heading, it));
            let role = fitting.next().map(Role::Answer);
            if fitting.next().is_some() || found.iter().any(|(_, it)| Some(*it) == role) {
                return None;
            }
            found.extend(role.map(|role| (column.index, role)));
        }
        Some(found)
    };
    let size = |it: usize| Some((places[it].width, places[it].height));
    let by_size = matched(&|title, it| size_in(title) == size(it));
    let is_whole = |it: &Vec<_>| it.len() == places.len();
    let whole = (matched(&|title, it| title == places[it].name).filter(is_whole))
        .or(by_size.clone().filter(is_whole))
        .or(matched(&|title, it| number_in(title) == Some(places[it].width)).filter(is_whole))
        .or(matched(&|title, it| number_in(title) == Some(it as u32 + 1)).filter(is_whole));
    let is_lists = |found: &Vec<(usize, Role)>| {
        free.iter().any(|it| {
            it.is_lists() && it.lists > it.answers && found.iter().any(|(at, _)| *at == it.index)
        })
    };
    if let Some(found) = whole.filter(|it| !is_lists(it)) {
        return Some((found, Footing::Firm));
    }
    let found = by_size.filter(|it| !is_lists(it))?;
    let is_other = |it: &&&Column| {
        size_in(it.heading).is_some_and(|found| (0..places.len()).all(|it| size(it) != Some(found)))
    };
    let others = free
        .iter()
        .any(|it| it.is_numbers() && size_in(it.heading).is_none());
    match free.iter().find(is_other) {
        Some(other) => Some((found, Footing::OtherMaze(other.heading.to_owned()))),
        None => (!found.is_empty() && !others).then_some((found, Footing::Firm)),
    }
}

/// The columns that could each hold one maze's answers, whether or not anyone gave one.
fn candidates<'a>(
    free: &[&'a Column<'a>],
    roles: &[Role],
    width: usize,
    places: usize,
) -> Vec<&'a Column<'a>> {
    let numbers = || free.iter().filter(|it| it.is_numbers()).map(|it| it.index);
    let is_plain = |it: &Column| it.is_numbers() || it.is_empty() || it.title == Title::Answer;
    // Words where answers should be are unreadable answers.
    let is_among_numbers = |it: &Column| !it.is_dates() && numbers().any(|at| at > it.index);
    let is_candidate = |it: &&Column| is_plain(it) || is_among_numbers(it);
    let mut found: Vec<&Column> = free.iter().copied().filter(is_candidate).collect();
    let mut prefer = |test: &dyn Fn(&Column) -> bool, least: usize| {
        if found.iter().filter(|it| test(it)).count() >= least {
            found.retain(|it| test(it));
        }
    };
    let name = roles
        .iter()
        .position(|&it| matches!(it, Role::Name | Role::Id));
    prefer(&|it| Some(it.index) > name, 1);
    prefer(&is_plain, places);
    prefer(&|it| it.title == Title::Answer, places);
    // What a few rows have beyond the others is those rows' fault.
    prefer(&|it| it.index < width, places);
    prefer(&|it| !it.is_serial(), places);
    found
}

fn by_shape(candidates: &[&Column], width: usize, places: usize) -> Answers {
    let in_order = |columns: &mut dyn Iterator<Item = usize>| {
        columns.zip((0..places).map(Role::Answer)).collect()
    };
    let indices = || candidates.iter().map(|it| it.index);
    let filled: Vec<usize> = candidates
        .iter()
        .filter(|it| !it.is_empty())
        .map(|it| it.index)
        .collect();
    let lists = candidates.iter().filter(|it| it.is_lists() && places > 1);
    // Not the fullest, which a key would be.
    if let Some(lists) = lists.max_by_key(|it| (it.title == Title::Answer, Reverse(it.index))) {
        // Some may have put their whole row in the first of several columns.
        let is_mixed =
            candidates.len() == places && lists.index == candidates[0].index && lists.answers > 0;
        if filled.len() == 1 || !is_mixed {
            let footing = if filled.len() == 1 {
                Footing::Firm
            } else {
                Footing::Likely
            };
            return (vec![(lists.index, Role::Row)], footing);
        }
    }
    match candidates {
        [] => (in_order(&mut (width..)), Footing::Likely),
        [only] if places > 1 => (vec![(only.index, Role::Row)], Footing::Firm),
        _ if candidates.len() == places => (in_order(&mut indices()), Footing::Firm),
        _ if candidates.len() < places => {
            (in_order(&mut indices().chain(width..)), Footing::Likely)
        }
        _ if filled.len() == places => (in_order(&mut filled.into_iter()), Footing::Likely),
        _ if filled.iter().all(|&it| it < candidates[places].index) => {
            (in_order(&mut indices()), Footing::Likely)
        }
        _ => {
            let columns = if filled.len() > places {
                filled.clone()
            } else {
                indices().collect()
            };
            (in_order(&mut columns.into_iter()), Footing::Open(filled))
        }
    }
}
