//! Sums a text up as runs: rows that plainly belong together, or a line of something else.

use super::ReadError;
use super::format::Format;
use super::lines::Lines;
use super::neighbour::complete_each_other;
use super::rows::Rows;
use super::shape::Shape;
use crate::maze::MAX_CELLS;

/// Bounds the memory that a text can take which keeps changing between rows and prose.
const MAX_RUNS: usize = 200_000;

/// How many runs on each side of a gap are looked at to tell whether it parts two mazes.
const MAX_STRETCH: usize = 64;

/// The text as runs of rows with even spacing, and lines of other text.
pub(super) fn of(text: &str) -> Result<Vec<Rows>, ReadError> {
    let mut runs: Vec<Rows> = Vec::new();
    let mut gap = 0;
    for line in Lines::new(text) {
        let written = &text[line.span.clone()];
        if written.is_empty() {
            gap += 1;
            continue;
        }
        let shape = Shape::of(written);
        let is_in_table = runs
            .last()
            .is_some_and(|it| it.has_bars && !it.formats.has(Format::Lines));
        let is_table_rule = is_in_table && shape.is_table_rule();
        if !line.is_code && (shape.is_blank() || is_table_rule) {
            gap += 1;
            continue;
        }
        let row = Rows::one(written, line, &shape, std::mem::take(&mut gap));
        match runs.last_mut() {
            Some(run) if row.gap == 0 && continues(run, &row) => run.extend(&row),
            _ => {
                compact(&mut runs);
                runs.push(row);
            }
        }
        if runs.last().is_some_and(is_too_large) {
            return Err(ReadError::too_many_cells());
        }
        if runs.len() > MAX_RUNS {
            return Err(ReadError::new(
                "The text changes between rows and other lines too often to be a file of mazes.",
            ));
        }
    }
    compact(&mut runs);
    Ok(runs)
}

/// Spares reading the rest of the file. The exact count is checked when a maze is built.
fn is_too_large(run: &Rows) -> bool {
    let without_label = u64::from(run.cells().count.saturating_sub(run.label.is_some().into()));
    without_label * u64::from(run.count) > MAX_CELLS
        && !run.is_text()
        && run.format() != Format::Lines
}

fn continues(run: &Rows, row: &Rows) -> bool {
    run.line_up_with(row) || (run.are_plain() && row.are_plain() && run.share_a_format(row))
}

/// Folds the last run, which is complete, into those before it where nothing is lost by that.
fn compact(runs: &mut Vec<Rows>) {
    match runs.as_mut_slice() {
        [earlier @ .., run, row] if row.count == 1 && run.line_up_with(row) => {
            let is_spaced_alike = match run.count {
                1 => row.gap <= run.gap || earlier.last().is_none_or(Rows::is_text),
                _ => row.gap == run.spacing(),
            };
            if is_spaced_alike && !row.ends_with_product {
                run.extend(row);
                runs.pop();
            }
        }
        // Only the outer lines of prose can be damaged rows.
        [.., first, middle, next, last]
            if [&*first, middle, next, last].iter().all(|it| it.is_text()) =>
        {
            middle.extend(next);
            runs.swap_remove(runs.len() - 2);
        }
        _ => {}
    }
}

/// Whether the blank lines above `runs[at]` part two mazes. The rows on either side must be closer
/// to each other than that, and each must be a maze without the other.
pub(super) fn is_boundary(runs: &[Rows], at: usize) -> bool {
    let gap = runs[at].gap;
    let is_closer = |run: &Rows| !run.is_text() && run.spacing() < gap;
    if at == 0 || !is_closer(&runs[at - 1]) || !is_closer(&runs[at]) {
        return false;
    }
    let are_close = |pair: &&[Rows]| pair[1].gap < gap && pair.iter().all(is_closer);
    let before = runs[..at]
        .windows(2)
        .rev()
        .take(MAX_STRETCH)
        .take_while(are_close);
    let after = runs[at..]
        .windows(2)
        .take(MAX_STRETCH)
        .take_while(are_close);
    let upper = joined(&runs[at - 1 - before.count()..at]);
    let lower = joined(&runs[at..=at + after.count()]);

    let both = |test: fn(&Rows) -> bool| test(&upper) && test(&lower);
    let are_apart = if upper.line_up_with(&lower) {
        // Without both ends, only its shape can show that a maze is whole.
        both(Rows::are_square) && !complete_each_other(&upper, &lower)
    } else {
        both(Rows::have_start) || (both(|it| it.count >= 3) && !complete_each_other(&upper, &lower))
    };
    both(Rows::are_a_maze) && (both(Rows::have_both_ends) || are_apart)
}

/// One or more consecutive runs as one.
fn joined(runs: &[Rows]) -> Rows {
    let mut rows = runs[0].clone();
    runs[1..].iter().for_each(|run| rows.extend(run));
    rows
}
