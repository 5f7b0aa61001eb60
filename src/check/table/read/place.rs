//! A table from values in any order, each with keys that name its cell and its action.

use std::collections::{BTreeMap, BTreeSet};

use super::groups::Group;
use super::reading::TableReading;
use super::tokens::Key;
use crate::check::table::arrangement::Order;
use crate::grid::Pos;
use crate::learn::{Values, World};
use crate::words::counted;

/// A learner has met at least so many cells, or else a quarter of a smaller world's.
const MIN_CELLS: usize = 4;

pub(super) struct Entry<'a> {
    line: usize,
    keys: Vec<Key<'a>>,
    value: f64,
    opens_dictionary: bool,
}

impl<'a> Entry<'a> {
    /// `value`, with the first so many `labels` of `group` as its keys.
    pub(super) fn labelled(group: &Group, labels: usize, value: f64) -> Self {
        let keys = group.values[..labels].iter();
        Self {
            line: group.line,
            keys: keys.map(|&it| Key::Number(it as i64)).collect(),
            value,
            opens_dictionary: false,
        }
    }

    /// An entry for each column of the row that this one labels.
    pub(super) fn spread(&self, row: Values) -> impl Iterator<Item = Self> {
        let columns = ["0", "1", "2", "3"].into_iter().zip(row);
        columns.map(|(column, value)| {
            let numbers = self.keys.iter().filter(|it| matches!(it, Key::Number(_)));
            Self {
                keys: numbers.copied().chain([Key::Name(column)]).collect(),
                value,
                ..*self
            }
        })
    }

    fn numbers(&self) -> Vec<i64> {
        let number = |key: &Key| match *key {
            Key::Number(number) => Some(number),
            _ => None,
        };
        self.keys.iter().filter_map(number).collect()
    }
}

/// The first value of each group. In nested dictionaries, it gets the outer keys too.
pub(super) fn with_whole_keys<'a>(run: &[Group<'a>]) -> Vec<Entry<'a>> {
    let mut uses = BTreeMap::new();
    for key in run.iter().flat_map(|it| &it.keys) {
        if let Key::Name(name) = key {
            *uses.entry(*name).or_insert(0) += 1;
        }
    }
    // Names are actions only if four of them recur. The others are such as "value".
    uses.retain(|_, count| *count > 1);
    let counts = |key: &&Key| match key {
        Key::Name(name) => uses.len() == 4 && uses.contains_key(name),
        _ => true,
    };
    let own = |it: &Group<'a>| it.keys.iter().filter(counts).copied().collect::<Vec<_>>();
    // The first may also have those of a title.
    let others = run.iter().skip(1).map(|it| own(it).len());
    let length = others.max().unwrap_or(run[0].keys.len());
    let mut keys = Vec::new();
    let entry = |group: &Group<'a>| {
        let own = own(group);
        let own = &own[own.len().saturating_sub(length)..];
        keys.truncate(length - own.len());
        keys.extend(own);
        Entry {
            line: group.line,
            keys: keys.clone(),
            value: group.values[0],
            opens_dictionary: group.opens_dictionary,
        }
    };
    run.iter().map(entry).collect()
}

pub(super) fn place(entries: Vec<Entry>, world: &World) -> Result<TableReading, String> {
    let count = world.tiles.len();
    let stray = |entry: &Entry| {
        let line = entry.line;
        format!("Line {line} does not begin with one of this world's {count} cells and 4 actions.")
    };
    let (mut labels, actions) = split_keys(&entries);
    if let Some(odd) = labels.iter().position(|it| it.len() != labels[0].len()) {
        return Err(stray(&entries[odd]));
    }
    if labels[0].is_empty() {
        labels = counted_off(&entries, &actions);
    }
    let (cells, columns) = (cells(&labels, &entries, world), columns(&actions));
    let mut table = vec![[None; 4]; count];
    for (at, entry) in entries.iter().enumerate() {
        let column = columns.iter().position(|it| *it == actions[at]);
        match (cells[at], column) {
            (Label::Unused, _) => {}
            (Label::Cell(cell), Some(column)) => {
                if table[cell][column].replace(entry.value).is_some() {
                    let line = entry.line;
                    return Err(format!("Line {line} repeats the cell of an earlier row."));
                }
            }
            _ => return Err(stray(entry)),
        }
    }
    let is_missing = |&cell: &usize| table[cell] == [None; 4];
    let given = count - (0..count).filter(is_missing).count();
    if given < MIN_CELLS.min(count / 4).max(1) || columns.len() < 4 || entries.len() < 2 * given {
        let has = counted(entries.len(), "value");
        return Err(format!(
            "This world needs 4 values for each of its {count} cells; the text has {has} in all."
        ));
    }
    let filled = |row: &[Option<f64>; 4]| row.map(|value| value.unwrap_or(f64::NAN));
    let mut reading = TableReading::of(table.iter().map(filled).collect());
    reading.named = matches!(columns[0][..], [Key::Action(_)]).then_some(Order::USUAL);
    Ok(match world.states().filter(is_missing).count() {
        0 => reading,
        missing => reading.noting(format!(
            "Values are missing for {}, and count as 0.",
            counted(missing, "cell")
        )),
    })
}

/// For each entry, the numbers that name its cell, and the keys that name its action.
fn split_keys<'a>(entries: &[Entry<'a>]) -> (Vec<Vec<i64>>, Vec<Vec<Key<'a>>>) {
    let numbers: Vec<_> = entries.iter().map(Entry::numbers).collect();
    let is_action_first = variety(&numbers, 0) <= 4 && variety(&numbers, 1) > 4;
    let split = |(entry, mut numbers): (&Entry<'a>, Vec<i64>)| {
        if let Some(&word) = (entry.keys.iter()).rfind(|it| !matches!(it, Key::Number(_))) {
            return (numbers, vec![word]);
        }
        let action = match numbers.len() {
            2 if is_action_first => 0..1,
            // A step such as (0, -1), after a position.
            4 => 2..4,
            length => length.saturating_sub(1)..length,
        };
        let action = numbers.drain(action).map(Key::Number).collect();
        (numbers, action)
    };
    entries.iter().zip(numbers).map(split).unzip()
}

/// How many different numbers stand `at` that place.
fn variety(numbers: &[Vec<i64>], at: usize) -> usize {
    let all: BTreeSet<_> = numbers.iter().filter_map(|it| it.get(at)).collect();
    all.len()
}

/// Labels for a list of dictionaries, which has none.
fn counted_off(entries: &[Entry], actions: &[Vec<Key>]) -> Vec<Vec<i64>> {
    let (mut cell, mut start) = (0, 0);
    let label = |at: usize| {
        let is_full = at - start == 4 || actions[start..at].contains(&actions[at]);
        if at > 0 && (entries[at].opens_dictionary || is_full) {
            (cell, start) = (cell + 1, at);
        }
        vec![cell]
    };
    (0..entries.len()).map(label).collect()
}

/// The keys of the four columns, in their natural order.
fn columns<'a>(actions: &[Vec<Key<'a>>]) -> Vec<Vec<Key<'a>>> {
    if matches!(actions[0][..], [Key::Action(_)]) {
        return Order::USUAL.0.map(|it| vec![Key::Action(it)]).to_vec();
    }
    let all: BTreeSet<_> = actions.iter().collect();
    all.into_iter().take(4).cloned().collect()
}

#[derive(Clone, Copy)]
enum Label {
    Cell(usize),
    /// Cell 0 of a program that counts from 1, or the like.
    Unused,
    Stray,
}

/// What each label means: a position, or a number counted from 0 or from 1.
fn cells(labels: &[Vec<i64>], entries: &[Entry], world: &World) -> Vec<Label> {
    if let Some(cells) = positions(labels, world) {
        return cells;
    }
    let at = (0..labels[0].len()).max_by_key(|&at| variety(labels, at));
    let numbers: Vec<i64> = labels.iter().map(|it| it[at.unwrap_or(0)]).collect();
    let count = world.tiles.len() as i64;
    let is_blank = |number| {
        let own = entries.iter().zip(&numbers).filter(|it| *it.1 == number);
        let values: Vec<f64> = own.map(|it| it.0.value).collect();
        values.iter().all(|&it| it == values[0])
    };
    let (first, unused) = match (numbers.contains(&0), numbers.contains(&count)) {
        (false, _) => (1, None),
        (true, true) if is_blank(0) => (1, Some(0)),
        (true, _) => (0, is_blank(count).then_some(count)),
    };
    let label = |&number: &i64| match number {
        _ if Some(number) == unused => Label::Unused,
        _ if (first..first + count).contains(&number) => Label::Cell((number - first) as usize),
        _ => Label::Stray,
    };
    numbers.iter().map(label).collect()
}

/// The cells, if each label ends in a position. On a square grid it is taken as (row, column), and
/// only the values can tell if it is (x, y).
fn positions(labels: &[Vec<i64>], world: &World) -> Option<Vec<Label>> {
    let pairs: Option<Vec<[i64; 2]>> = labels.iter().map(|it| it.last_chunk().copied()).collect();
    let pairs = pairs?;
    let first = i64::from(!pairs.as_flattened().contains(&0));
    let index = |number: i64| u32::try_from(number.checked_sub(first)?).ok();
    let read = |x: usize| {
        let cell = |it: &[i64; 2]| world.cell(Pos::new(index(it[x])?, index(it[1 - x])?));
        pairs.iter().map(|it| cell(it).map(Label::Cell)).collect()
    };
    [1, 0].into_iter().find_map(read)
}
