//! A Q table from text: CSV, JSON, or what Python, numpy or pandas prints.

use super::arrangement::Arrangement;
use crate::learn::action::{Action, Values};
use crate::learn::numbers::quoted;
use crate::learn::world::World;
use crate::words::counted;

const MAX_TEXT_BYTES: usize = 2_000_000;

/// The numbers of one line, or of one innermost pair of brackets.
#[derive(Default)]
struct Record {
    line: usize,
    /// Its key, in a dictionary of rows.
    key: Option<f64>,
    numbers: Vec<f64>,
}

/// A value with its place, both as the text gives them but counted from 0.
struct Entry {
    line: usize,
    cell: f64,
    action: f64,
    value: f64,
}

struct Scan {
    rows: Vec<Record>,
    /// In the order in which they are first named.
    named: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableReading {
    /// A row for each cell.
    pub(crate) table: Vec<Values>,
    /// What was assumed.
    pub(crate) notes: Vec<String>,
}

/// Reads a table for `world`, in time that grows evenly with the text.
pub(crate) fn read_table(text: &str, world: &World) -> Result<TableReading, String> {
    if text.len() > MAX_TEXT_BYTES {
        return Err("The text is over 2 MB, which is too long for a Q table.".to_owned());
    }
    let mut notes = Vec::new();
    let mut text = text.replace('−', "-");
    // The output of `maze-lab learn --json` has other numbers around the table.
    if let Some((_, table)) = text.split_once("\"q\":") {
        text = table.split('"').next().unwrap_or(table).to_owned();
    }
    if text.contains([';', '\t']) && !text.contains(['.', '[', '{']) {
        text = text.replace(',', ".");
    }
    let Scan { rows, named } = scan(&text)?;
    let mut table = shape(rows, world.tiles.len(), &mut notes)?;
    if let Ok(actions) = <[Action; 4]>::try_from(named)
        && actions != Action::ALL
    {
        let order = actions.map(Action::word).join(", ");
        notes.push(format!("The actions are read as named: {order}."));
        let transposed = false;
        table = Arrangement {
            actions,
            transposed,
        }
        .undo(world, &table);
    }
    Ok(TableReading { table, notes })
}

fn scan(text: &str) -> Result<Scan, String> {
    let is_bracketed = text.contains(['[', '{']);
    let is_in_word = |it: char| it.is_ascii_alphanumeric() || "+-._".contains(it);
    let (mut rows, mut named) = (Vec::new(), Vec::new());
    let (mut row, mut key) = (Record::default(), None);
    let mut close = |row: &mut Record| {
        let row = std::mem::take(row);
        rows.extend((!row.numbers.is_empty()).then_some(row));
    };
    for (line, mut rest) in (1..).zip(text.lines()) {
        while let Some(first) = rest.chars().next() {
            let length = rest.find(|it| !is_in_word(it)).unwrap_or(rest.len());
            let word;
            (word, rest) = rest.split_at(length.max(first.len_utf8()));
            // Asked only after a number, so that a run of spaces or quotes is crossed just once.
            let is_key = || rest.trim_start_matches(['"', '\'', ' ']).starts_with(':');
            let names = |action: &Action| word.eq_ignore_ascii_case(action.word());
            match (word, word.parse::<f64>().ok()) {
                ("[" | "{", _) => {
                    // A number in front of a bracket labels the row.
                    let label = row.numbers.pop().filter(|_| row.numbers.is_empty());
                    row = Record::default();
                    row.key = key.take().or(label);
                }
                ("]" | "}", _) => close(&mut row),
                ("..." | "…", _) => {
                    return Err(format!(
                        "Line {line}: The dots stand for values that were left out. Print the \
                         whole table, as with print(Q.tolist())."
                    ));
                }
                (_, Some(number)) if is_bracketed && is_key() => key = Some(number),
                (_, Some(number)) if number.abs() < 1e100 => {
                    (row.line, key) = (line, None);
                    row.numbers.push(number);
                }
                (_, Some(_)) => {
                    return Err(format!(
                        "Line {line}: {} is not a usable value. A learning rate or a discount \
                         above 1 makes values blow up.",
                        quoted(word)
                    ));
                }
                _ if first.is_ascii_digit() => {
                    return Err(format!("Line {line}: {} is not a number.", quoted(word)));
                }
                _ => {
                    let action = Action::ALL.into_iter().find(names);
                    named.extend(action.filter(|action| !named.contains(action)));
                }
            }
        }
        if !is_bracketed {
            close(&mut row);
        }
    }
    close(&mut row);
    Ok(Scan { rows, named })
}

fn shape(
    mut rows: Vec<Record>,
    cells: usize,
    notes: &mut Vec<String>,
) -> Result<Vec<Values>, String> {
    let counts_up = |numbers: &[f64]| {
        numbers.len() > 1 && numbers[0] <= 1.0 && numbers.windows(2).all(|it| it[1] == it[0] + 1.0)
    };
    if rows.len() != cells && rows.first().is_some_and(|row| counts_up(&row.numbers)) {
        rows.remove(0);
    }
    let width = rows
        .last()
        .ok_or("There are no numbers here.")?
        .numbers
        .len();
    let usual = rows[rows.len() / 2].numbers.len();
    if let Some(odd) = rows.iter().find(|row| row.numbers.len() != usual) {
        let (line, has) = (odd.line, counted(odd.numbers.len(), "number"));
        return Err(format!("Line {line} has {has}; other rows have {usual}."));
    }
    let all: Vec<f64> = rows.iter().flat_map(|row| &row.numbers).copied().collect();
    let column = |at: usize| all.iter().skip(at).step_by(width).copied();
    let lowest = |at: usize| column(at).fold(f64::INFINITY, f64::min);
    let last_four = |row: &Record| [4, 3, 2, 1].map(|back| row.numbers[width - back]);
    let pads = rows.len() == cells + 1 && rows[0].numbers.iter().all(|&it| it == 0.0);
    let is_keyed = rows.iter().all(|row| row.key.is_some());

    match width {
        4 | 5 if pads && !is_keyed => {
            notes.push("The first row is all zeros, and is taken to be an unused cell 0.".into());
            Ok(rows[1..].iter().map(last_four).collect())
        }
        4 | 5 if is_keyed || width == 5 => {
            let label = |row: &Record| row.key.unwrap_or(row.numbers[0]);
            let first = rows.iter().map(label).fold(1.0, f64::min);
            let entries = rows.iter().flat_map(|row| {
                let cell = label(row) - first;
                let values = (0..4).zip(last_four(row));
                values.map(move |(action, value)| Entry {
                    line: row.line,
                    cell,
                    action: action.into(),
                    value,
                })
            });
            place(&entries.collect::<Vec<_>>(), cells, notes)
        }
        3 if rows.len() > cells => {
            notes.push("Each row is read as a cell, an action and a value.".to_owned());
            let (cell, action) = (lowest(0).min(1.0), lowest(1).min(1.0));
            let entry = |Record { line, numbers, .. }: &Record| Entry {
                line: *line,
                cell: numbers[0] - cell,
                action: numbers[1] - action,
                value: numbers[2],
            };
            place(&rows.iter().map(entry).collect::<Vec<_>>(), cells, notes)
        }
        _ if width != 4 && width == cells && rows.len() == 4 => {
            notes.push("Each row is read as one action, with a column for each cell.".to_owned());
            let of_cell = |cell| [0, 1, 2, 3].map(|action| all[action * cells + cell]);
            Ok((0..cells).map(of_cell).collect())
        }
        _ if all.len() == 4 * cells => Ok(all.as_chunks().0.to_vec()),
        _ => Err(format!(
            "This world needs {} of 4 values, one for each cell; the text has {} of {width}.",
            counted(cells, "row"),
            counted(rows.len(), "row"),
        )),
    }
}

/// A table from entries in any order.
fn place(entries: &[Entry], cells: usize, notes: &mut Vec<String>) -> Result<Vec<Values>, String> {
    let mut table = vec![[None; 4]; cells];
    let index = |at: f64, count| Some(at as usize).filter(|&it| it as f64 == at && it < count);
    for &Entry {
        line,
        cell,
        action,
        value,
    } in entries
    {
        let Some((cell, action)) = index(cell, cells).zip(index(action, 4)) else {
            return Err(format!(
                "Line {line} does not begin with one of this world's {cells} cells and 4 actions."
            ));
        };
        if table[cell][action].replace(value).is_some() {
            return Err(format!("Line {line} repeats the cell of an earlier row."));
        }
    }
    let missing = table.iter().filter(|row| row.contains(&None)).count();
    if missing > 0 {
        let missing = counted(missing, "cell");
        notes.push(format!("Values are missing for {missing}, and count as 0."));
    }
    let filled = |row: &[Option<f64>; 4]| row.map(|value| value.unwrap_or(0.0));
    Ok(table.iter().map(filled).collect())
}
