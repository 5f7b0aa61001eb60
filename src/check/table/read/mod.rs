//! A Q table from text: CSV, JSON, or what Python, numpy or pandas prints, among other output.
//!
//! `tokens` tells keys from values, `groups` gathers the values that stand together, and this file
//! finds runs of like groups. `shape` makes a table of a run, and `place` puts keyed values in it.

mod groups;
mod place;
mod reading;
mod shape;
mod tokens;

use crate::learn::{Values, World, quoted};
use crate::words::counted;
use groups::{Group, groups};
pub(crate) use reading::TableReading;
pub(crate) use tokens::action_named;

pub(crate) const MAX_TEXT_BYTES: usize = 2_000_000;

/// Why a text has no table.
#[derive(Clone, Debug)]
pub(crate) struct NoTable {
    pub(crate) message: String,
    /// Whether it has so many rows that it was surely meant as one.
    pub(super) was_meant: bool,
    /// The last four values that stand together, in the order that they are named or given.
    pub(crate) four_values: Option<Values>,
}

/// Reads the fullest table for `world`, and of equals the last, in time that grows evenly with the
/// text.
pub(crate) fn read_table(text: &str, world: &World) -> Result<TableReading, NoTable> {
    let text = prepared(text);
    let groups = groups(&tokens::tokens(&text));
    let (mut best, mut count): (Option<(usize, TableReading)>, _) = (None, 0);
    let mut largest_failure = (0, "There are no numbers here.".to_owned());
    for whole in runs(&groups) {
        let parts: Vec<_> = whole.chunk_by(|a, b| !are_apart(a, b)).collect();
        for run in parts
            .iter()
            .copied()
            .chain((parts.len() > 1).then_some(whole))
        {
            let size = run.iter().map(|it| it.values.len()).sum();
            if size < 8 && size <= largest_failure.0 {
                continue;
            }
            match check_sound(run).and_then(|()| shape::table(run, world)) {
                Ok(reading) => {
                    count += 1;
                    let both = best.take().into_iter().chain([(run[0].line, reading)]);
                    best = both.max_by_key(|it| fullness(&it.1));
                }
                Err(message) if size > largest_failure.0 => largest_failure = (size, message),
                Err(_) => {}
            }
        }
    }
    let Some((line, mut reading)) = best else {
        return Err(NoTable {
            message: largest_failure.1,
            was_meant: runs(&groups).iter().any(|run| is_meant_as_table(run)),
            four_values: runs(&groups).into_iter().rev().find_map(shape::four_values),
        });
    };
    if count > 1 {
        let note = format!("Of the tables in the text, this is the one from line {line}.");
        reading.notes.insert(0, note);
    }
    Ok(reading)
}

fn fullness(reading: &TableReading) -> impl Ord + use<> {
    let values = reading.table.as_flattened();
    let is_blank = values.iter().all(|&it| it == values[0] || it.is_nan());
    // A table of whole numbers is more likely one of visits or of rewards.
    let has_fractions = values.iter().any(|it| it.fract().abs() > 0.0);
    let given = values.iter().filter(|it| !it.is_nan()).count();
    (!is_blank, has_fractions, given)
}

fn prepared(text: &str) -> String {
    let mut text = text.replace('−', "-");
    // The output of `maze-lab learn --json` has the exact table after the learned one.
    if let Some((before, _)) = text.split_once("\"exact_q\":") {
        text = before.rsplit("\"q\":").next().unwrap_or(before).to_owned();
    }
    if text.contains([';', '\t']) && !text.contains(['.', '[', '{', '(']) {
        text = text.replace(',', ".");
    }
    text
}

/// Stretches of groups of one width. A damaged row in the middle of one does not end it.
fn runs<'g, 'a>(groups: &'g [Group<'a>]) -> Vec<&'g [Group<'a>]> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for at in 1..=groups.len() {
        let is_like = |it: &Group| it.values.len() == groups[start].values.len();
        let goes_on = match &groups[at - 1..] {
            [_, group, ..] if is_like(group) => true,
            [before, odd, after, ..] => {
                is_like(after) && !are_apart(before, odd) && !are_apart(odd, after)
            }
            _ => false,
        };
        if !goes_on {
            runs.push(&groups[start..at]);
            start = at;
        }
    }
    runs
}

fn are_apart(before: &Group, after: &Group) -> bool {
    after.is_set_apart || after.heading.is_some() || before.lead != after.lead
}

fn is_meant_as_table(run: &[Group]) -> bool {
    let width = run[0].values.len();
    run.len() >= 3
        && width >= 3
        && run
            .iter()
            .flat_map(|it| &it.values)
            .any(|it| it.fract() != 0.0)
}

fn check_sound(run: &[Group]) -> Result<(), String> {
    let usual = run[0].values.len();
    for Group {
        line,
        values,
        fault,
        ..
    } in run
    {
        return Err(match *fault {
            Some(".." | "..." | "…") => format!(
                "Line {line}: The dots stand for values that were left out. Print the whole \
                 table, as with print(Q.tolist())."
            ),
            Some(word) if word.parse::<f64>().is_ok() => format!(
                "Line {line}: {} is not a usable value. A learning rate or a discount above 1 \
                 makes values blow up.",
                quoted(word)
            ),
            Some(word) => format!("Line {line}: {} is not a number.", quoted(word)),
            None if values.len() == usual => continue,
            None => {
                let has = counted(values.len(), "number");
                format!("Line {line} has {has}; other rows have {usual}.")
            }
        });
    }
    Ok(())
}
