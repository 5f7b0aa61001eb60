//! Reads each region that may be a maze, and chooses among the results.

use super::candidate::{Candidate, Likeness};
use super::cells::{Cells, WRITING, confidence, is_wall};
use super::inks::Inks;
use super::lattice::cuts;
use super::marks::marks;
use super::regions::{Region, regions};
use crate::grid::{Grid, Pos};
use crate::image::error::PictureError;
use crate::image::pixels::Pixels;
use crate::image::scan::{Scan, Sighting, Sightings};

/// How many lines of a lattice are tried first.
const PREVIEWED: usize = 48;

const NO_OUTER_WALL: &str =
    "The maze has no outer wall, so check that the picture shows all of it.";
const WRITTEN_ON: &str = "The cells of this drawing hold symbols that cannot be read. Open the \
                          maze's text, a screenshot of that, or the PNG as it was saved.";

/// The maze that shows when `threshold` parts dark from light.
pub(crate) fn find(pixels: &Pixels, grey: &Grid<u8>, threshold: u8) -> Result<Scan, PictureError> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for region in regions(grey, threshold) {
        let area = (region.bounds[0].len() * region.bounds[1].len()) as f32;
        let outdoes = |it: &Candidate| it.is_beyond_doubt() && area <= it.area() * 1.01;
        if !candidates.iter().any(outdoes) {
            candidates.extend(read_region(pixels, &region));
        }
    }
    let best = choose(&candidates).ok_or(PictureError::NoGrid)?;
    into_scan(candidates.swap_remove(best))
}

/// Among the large readings that are most like a maze, the best of the largest maze.
fn choose(all: &[Candidate]) -> Option<usize> {
    let mut left: Vec<(usize, &Candidate)> = all.iter().enumerate().collect();
    left.retain(|(_, it)| !all.iter().any(|other| it.frames(other)));
    let heaviest = |left: &[(usize, &Candidate)]| {
        let weights = left.iter().max_by(|a, b| a.1.weight.total_cmp(&b.1.weight));
        weights.map(|it| &all[it.0])
    };
    let least = heaviest(&left)?.weight / 3.0;
    left.retain(|it| it.1.weight >= least);
    let likeness = left.iter().map(|it| it.1.likeness).max()?;
    left.retain(|it| it.1.likeness == likeness);
    let largest = heaviest(&left)?;
    left.retain(|it| it.1.overlaps(largest) && it.1.weight * 2.0 >= largest.weight);
    // Of equals the first, because whole walls are proposed before their pieces.
    let best = left.iter().rev().max_by_key(|it| it.1.merit());
    best.map(|it| it.0)
}

fn read_region(pixels: &Pixels, region: &Region) -> Option<Candidate> {
    let inks = Inks::of(pixels, region)?;
    let [xs, ys] = &region.bounds;
    let columns = cuts(xs, ys, pixels.width(), |x, y| inks.at(x, y).wall());
    columns.rooms.as_ref().or(columns.blocks.as_ref())?;
    let rows = cuts(ys, xs, pixels.height(), |y, x| inks.at(x, y).wall());
    let judge = |lines: Option<(_, _)>, has_rooms| {
        let lines: [Vec<f32>; 2] = lines?.into();
        // Text can fit a fine lattice by chance, and a few cells show that sooner than all.
        let middle = lines.each_ref().map(|it| {
            let first = it.len().saturating_sub(PREVIEWED) / 4 * 2;
            it[first..].iter().copied().take(PREVIEWED).collect()
        });
        Cells::read(&inks, middle, has_rooms)
            .filter(|it| it.doubts() * 10 <= it.walls.values().len())?;
        let cells = Cells::read(&inks, lines, has_rooms)?;
        Candidate::judge(cells, &inks, region)
    };
    judge(columns.rooms.zip(rows.rooms), true)
        .or_else(|| judge(columns.blocks.zip(rows.blocks), false))
}

fn into_scan(found: Candidate) -> Result<Scan, PictureError> {
    let cells = &found.cells;
    let written = cells.hues.values().iter().filter(|&&it| it == WRITING);
    if written.count() * 8 > cells.hues.values().len() {
        return Err(PictureError::Unreadable(WRITTEN_ON.to_owned()));
    }
    let symbol = |&it: &u8| if is_wall(it) { b'#' } else { b'.' };
    let symbols = cells.walls.values().iter().map(symbol).collect();
    let mut symbols = Grid::from_values(cells.walls.width(), cells.walls.height(), symbols);
    let marks = marks(cells);
    for (end, letter) in [(marks.start, b'S'), (marks.goal, b'G')] {
        end.inspect(|&pos| symbols[pos] = letter);
    }
    let uncertain = |pos: Pos| {
        let is_hidden = marks.hidden.contains(&pos);
        let confidence = if is_hidden {
            50
        } else {
            confidence(cells.walls[pos])
        };
        let sighting = || Sighting {
            confidence,
            rivals: [if symbols[pos] == b'#' { b'.' } else { b'#' }, 0, 0, 0],
            ..Sighting::default()
        };
        (confidence < 100).then(|| (pos, sighting()))
    };
    let uncertain = symbols.positions().filter_map(uncertain).collect();
    let shade = if found.has_dark_walls {
        "dark"
    } else {
        "light"
    };
    let mut notes = vec![format!(
        "The {shade} parts of the picture were read as walls."
    )];
    notes.extend(marks.notes);
    let is_unwalled = found.likeness == Likeness::NoOuterWall;
    notes.extend(is_unwalled.then(|| NO_OUTER_WALL.to_owned()));
    let [columns, rows] = found.cells.lines;
    Ok(Scan {
        symbols,
        sightings: Sightings::Drawing {
            columns,
            rows,
            uncertain,
            has_rooms: found.cells.has_rooms,
            picture: 0,
        },
        cut_off: if is_unwalled {
            Vec::new()
        } else {
            found.open_sides
        },
        notes,
    })
}
