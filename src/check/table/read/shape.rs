//! What a run of groups is: a row for each cell or for each action, or single values with keys.

use super::groups::Group;
use super::place::{Entry, place, with_whole_keys};
use super::reading::TableReading;
use super::tokens::Key;
use crate::check::table::arrangement::Order;
use crate::learn::{Values, World};
use crate::words::counted;

/// The widest row has a number, a position, four values and the best of them.
const MAX_WIDTH: usize = 8;

/// All groups of `run` are equally wide.
pub(super) fn table(run: &[Group], world: &World) -> Result<TableReading, String> {
    let cells = world.tiles.len();
    let heading = run[0].heading.or_else(|| named_in_keys(run));
    let has_header = run.len() > 1 && run.len() != cells && is_header(&run[0].values);
    let run = &run[usize::from(has_header)..];
    let (rows, width) = (run.len(), run[0].values.len());
    let is_whole = |&at: &usize| run.iter().all(|it| it.values[at].fract() == 0.0);
    let wholes = (0..width).take_while(is_whole).count();
    let is_keyed = run.iter().all(|it| !it.keys.is_empty());
    let all = || run.iter().flat_map(|it| it.values.iter().copied());

    let mut reading = match width {
        1 if is_keyed => place(with_whole_keys(run), world)?,
        3 | 4 if !is_keyed && wholes >= width - 1 && rows > cells + 1 => {
            let entry = |it| Entry::labelled(it, width - 1, it.values[width - 1]);
            let reading = place(run.iter().map(entry).collect(), world)?;
            reading.noting("Each row is read as a cell, an action and a value.")
        }
        _ if width != 4 && width == cells && rows == 4 => {
            let of_cell = |cell| [0, 1, 2, 3].map(|action| run[action].values[cell]);
            TableReading::of((0..cells).map(of_cell).collect())
                .noting("Each row is read as one action, with a column for each cell.")
        }
        4..=MAX_WIDTH if rows > 1 => by_rows(run, wholes.min(width - 4), world)?,
        _ if [4 * cells, 4 * cells + 4].contains(&(rows * width)) => {
            in_order(all().collect::<Vec<_>>().as_chunks().0.to_vec(), cells)?
        }
        4 if is_keyed => by_rows(run, 0, world)?,
        _ => return Err(wrong_size(cells, rows, width)),
    };
    let blown = all().filter(|it| it.is_nan()).count() * 2 > all().count();
    if blown {
        return Err(format!(
            "Line {}: Most of the table is \"nan\". A learning rate or a discount above 1 makes \
             values blow up.",
            run[0].line
        ));
    }
    reading.named = reading.named.or(heading);
    Ok(reading)
}

/// The values of `run`, if it ends in four that may be those of cell 9.
pub(super) fn four_values(run: &[Group]) -> Option<Values> {
    let width = run.last()?.values.len();
    let last = &run[run.len().checked_sub(if width == 1 { 4 } else { 1 })?..];
    let values: Vec<f64> = last.iter().flat_map(|it| &it.values).copied().collect();
    let values = Values::try_from(values).ok()?;
    // The last row of a table that could not be read is not cell 9, whether cells count from 0 or 1.
    let is_other_cell = |key: &Key| matches!(key, Key::Number(5..=7 | 10..=16));
    if last[0].keys.iter().any(is_other_cell) {
        return None;
    }
    let order = named_in_keys(last).or(run[0].heading);
    (values.iter().all(|it| it.is_finite())).then(|| order.unwrap_or(Order::USUAL).undo(values))
}

/// Whether `numbers` only count the columns.
fn is_header(numbers: &[f64]) -> bool {
    let counts_up = numbers.windows(2).all(|it| it[1] == it[0] + 1.0);
    numbers.len() > 1 && [0.0, 1.0].contains(&numbers[0]) && counts_up
}

/// The order of four rows or grids that each have an action's name.
fn named_in_keys(run: &[Group]) -> Option<Order> {
    let action = |key: &Key| match *key {
        Key::Action(action) => Some(action),
        _ => None,
    };
    let keys = run.iter().flat_map(|it| &it.keys);
    Order::of(&keys.filter_map(action).take(5).collect::<Vec<_>>())
}

/// A row for each cell, whose four values come after so many `labels`.
fn by_rows(run: &[Group], labels: usize, world: &World) -> Result<TableReading, String> {
    let four = |it: &Group| [0, 1, 2, 3].map(|column| it.values[labels + column]);
    let is_numbered = |it: &Group| it.keys.iter().any(|it| matches!(it, Key::Number(_)));
    let is_unused = |at: usize| run.iter().all(|it| it.values[at] == 0.0);
    let rows: Option<Vec<Entry>> = if run.iter().all(is_numbered) {
        Some(with_whole_keys(run))
    } else if !(0..labels).all(is_unused) {
        Some(
            run.iter()
                .map(|it| Entry::labelled(it, labels, 0.0))
                .collect(),
        )
    } else {
        None
    };
    let reading = match rows {
        None => in_order(run.iter().map(four).collect(), world.tiles.len())?,
        Some(rows) => {
            let entries = rows
                .iter()
                .zip(run)
                .flat_map(|(row, it)| row.spread(four(it)));
            place(entries.collect(), world)?
        }
    };
    Ok(match run[0].values.len() > labels + 4 {
        true => reading.noting("The numbers after a row's four values are left out."),
        false => reading,
    })
}

/// Rows without labels. A program that counts its cells from 1 has one more than it uses.
fn in_order(mut rows: Vec<Values>, cells: usize) -> Result<TableReading, String> {
    let is_blank = |row: &Values| row.iter().all(|&it| it == row[0]);
    let is_faint = |row: &Values| row.iter().all(|it| it.abs() <= 1.0);
    let unused = match rows.len() {
        count if count == cells => return Ok(TableReading::of(rows)),
        count if count != cells + 1 => None,
        _ if is_blank(&rows[0]) => Some(0),
        _ if is_blank(&rows[cells]) => Some(cells),
        _ => is_faint(&rows[0]).then_some(0),
    };
    let unused = unused.ok_or_else(|| wrong_size(cells, rows.len(), 4))?;
    rows.remove(unused);
    Ok(TableReading::of(rows).noting(match unused {
        0 => "The first row is taken to be an unused cell 0.",
        _ => "There is one row too many, and the last is taken to be unused.",
    }))
}

fn wrong_size(cells: usize, rows: usize, width: usize) -> String {
    format!(
        "This world needs {} of 4 values, one for each cell; the text has {} of {width}.",
        counted(cells, "row"),
        counted(rows, "row"),
    )
}
