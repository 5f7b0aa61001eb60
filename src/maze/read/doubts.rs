//! Mazes that may have another shape than their lines show. Unless the cells settle it, the user
//! is asked.

use std::ops::Range;

use super::error::ReadError;
use super::formats::Format;
use super::formats::rows::Rows;
use super::infer::routes::can_keep;
use super::infer::shape::{is_flattened, lattice_width, spare_rows, undoubled};
use super::lines::line::Line;
use super::lines::repairs::Repairs;
use super::lines::symbols::DIGITS;
use super::reading::Reading;
use crate::grid::{Grid, Pos};
use crate::words::grouped;

/// For two rows, and the `lines` between them, that may or may not be one maze. `is_whole` says
/// that no text stands between any of its rows.
pub(super) fn settle_gap(
    reading: &mut Reading,
    lines: &[Line],
    rows: &Rows,
    is_whole: bool,
) -> Result<(), ReadError> {
    let [upper, between @ .., lower] = lines else {
        return Ok(());
    };
    let all = rows.lines;
    let cut = all.partition_point(|it| it.offset < lower.offset);
    for (line, side) in [(lower, cut..all.len()), (upper, 0..cut)] {
        if side.len() <= 2
            && all[side.clone()]
                .iter()
                .all(|it| it.symbols.is_within(DIGITS))
        {
            // A second gap would be a second doubt.
            let is_only_gap =
                is_whole && all[1..].iter().filter(|it| it.gap >= lower.gap).count() == 1;
            let side = is_only_gap.then_some(side.start as u32..side.end as u32);
            return settle_number(reading, rows, line, side, "stands apart from the maze");
        }
    }
    let (first, last) = (&lines[1], between.last().unwrap_or(lower).last_number);
    let subject = match first.number {
        first if first < last => format!("Lines {first} to {last} are not rows, but they stand"),
        first => format!("Line {first} is not a row, but it stands"),
    };
    let message = format!(
        "{subject} between rows that seem to be one maze. If that is a page break and no rows are \
         missing, exclude or remove it. Otherwise give each maze its own start and goal."
    );
    Err(rows.sheet.source.error(first.offset, message))
}

/// For a maze whose size and format nobody has stated.
pub(super) fn settle_shape(
    reading: &mut Reading,
    rows: &Rows,
    is_separated: bool,
) -> Result<(), ReadError> {
    match reading.format {
        _ if is_flattened(&reading.maze) => unflatten(reading),
        Format::Coin => settle_spare_rows(reading, rows)?,
        Format::Hash | Format::Custom if !is_separated => {
            if let Some(maze) = undoubled(&reading.maze) {
                let note = "Every column is doubled, so two were read as one cell. To count each, \
                            choose the format.";
                reading.maze = maze;
                reading.notes.push(note.to_owned());
            }
        }
        _ => {}
    }
    Ok(())
}

/// Makes rows of a flattened maze, if its walls show how long they were.
fn unflatten(reading: &mut Reading) {
    let maze = &mut reading.maze;
    let count = maze.width() * maze.height();
    let cause = match maze.height() {
        1 => "are all on one line, so the line breaks seem to be lost",
        _ => "each stand on their own line, as when a web table is copied",
    };
    let cause = format!("The {} cells {cause}.", grouped(count));
    let Some(width) = lattice_width(maze.blocks().values()) else {
        let remedy = "Put each row on a line, or choose the format to read them as they are.";
        reading.doubt = Some(format!("{cause} {remedy}"));
        return;
    };
    let height = count / width;
    let fold = |pos: Pos| Pos::new((pos.x + pos.y) % width, (pos.x + pos.y) / width);
    maze.blocks = Grid::from_values(width, height, maze.blocks().values().to_vec());
    maze.start = maze.start.map(fold);
    maze.goals.iter_mut().for_each(|it| *it = fold(*it));
    let note = format!("{cause} They were read as {width} x {height}, where the walls line up.");
    reading.notes.push(note);
}

/// For a first or last row that may be a student number.
fn settle_spare_rows(reading: &mut Reading, rows: &Rows) -> Result<(), ReadError> {
    for y in spare_rows(&reading.maze) {
        let is_bare = |it: &&Line| !it.cells.are_separated && !it.repairs.has(Repairs::LIST);
        if let Some(line) = rows.lines.get(y as usize).filter(is_bare) {
            let cause = "is only digits, and the maze is square without it";
            settle_number(reading, rows, line, Some(y..y + 1), cause)?;
        }
    }
    Ok(())
}

/// Keeps `line` if it was included, or if the routes settle the rows `at` that it stands for.
fn settle_number(
    reading: &mut Reading,
    rows: &Rows,
    line: &Line,
    at: Option<Range<u32>>,
    cause: &str,
) -> Result<(), ReadError> {
    let doubt = format!(
        "Line {} {cause}, so it could be a row or just a number.",
        line.number
    );
    if line.is_included {
        return Ok(());
    }
    if !at.is_some_and(|at| can_keep(&reading.maze, reading.rules, &at)) {
        let message = format!("{doubt} Include the line or exclude it.");
        return Err(rows.sheet.source.error(line.offset, message));
    }
    reading.notes.push(format!(
        "{doubt} It was read as a row; if it is none, exclude it."
    ));
    Ok(())
}
