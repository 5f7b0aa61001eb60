//! Turns the glyphs found in a block into a scan.

use super::decide::{Cell, decide};
use super::edges::{Beyond, Edges};
use super::ink::median;
use super::lines::Lines;
use super::outline::Outline;
use super::table::Table;
use super::trim::{Trimmed, trim};
use crate::grid::Grid;
use crate::image::pixels::Area;
use crate::image::scan::{Scan, Side, Sighting, Sightings};

pub(super) const SEVERAL_MAZES: &str =
    "The picture seems to show more than one maze. The largest was read.";

pub(super) fn scan(lines: &Lines, table: &Table) -> Option<Scan> {
    let font = lines.font;
    let is_spaced = table.pitch.is_none_or(|it| it > 1.3 * font.height);
    let maze = trim(table, is_spaced)?;
    let (symbols, sightings) = cells(lines, &maze, table.pitch);
    let has = |symbols_wanted: &[u8]| {
        symbols
            .values()
            .iter()
            .any(|it| symbols_wanted.contains(it))
    };
    let is_binary = has(b"0") && has(b"1") && !has(b"23456789");
    let has_walls =
        has(&[maze.alphabet.wall]) && symbols.values().iter().any(|&it| it != maze.alphabet.wall);
    if !(has_walls || is_binary || has(b"S") && has(b"G")) {
        return None;
    }

    let edges = Edges {
        lines,
        maze: &maze,
        pitch: table.pitch,
    };
    let outline = Outline::of(&symbols);
    let (mut cut_off, mut notes) = (Vec::new(), Vec::new());
    for side in [Side::Top, Side::Bottom, Side::Left, Side::Right] {
        match edges.beyond(side) {
            Beyond::End if !outline.looks_cut(side) => {}
            Beyond::Hidden if outline.looks_whole(side) => {}
            _ => cut_off.push(side),
        }
    }
    if maze.has_rival {
        notes.push(SEVERAL_MAZES.to_owned());
    }
    Some(Scan {
        symbols,
        sightings: Sightings::Text(sightings),
        cut_off,
        notes,
    })
}

fn cells(lines: &Lines, maze: &Trimmed, pitch: Option<f32>) -> (Grid<u8>, Grid<Sighting>) {
    let font = lines.font;
    let width = median(maze.rows.iter().map(|it| it.len() as f32)) as usize;
    let mut cells = Vec::new();
    for (row, strip) in maze.rows.iter().zip(&lines.strips[maze.lines.clone()]) {
        // A row of another length is padded or cut, and all of it is in doubt.
        let padded = row.iter().chain(row.last().into_iter().cycle());
        cells.extend(padded.take(width).map(|&glyph| Cell { strip, glyph }));
    }
    let own_width = pitch.map_or(0.75 * font.height, |it| it.min(font.height));
    let (symbols, mut sightings): (Vec<u8>, Vec<Sighting>) = decide(
        &mut cells,
        maze.alphabet,
        font,
        own_width,
        width == maze.rows.len(),
    )
    .into_iter()
    .unzip();
    let (cell_width, cell_height) = (pitch.unwrap_or(0.9 * font.height), font.leading);
    for (index, (sighting, cell)) in sightings.iter_mut().zip(&cells).enumerate() {
        if maze.rows[index / width].len() != width {
            *sighting = Sighting::default();
        }
        sighting.area = Area {
            x: cell.glyph.x - cell_width / 2.0,
            y: cell.strip.level - cell_height / 2.0,
            width: cell_width,
            height: cell_height,
        };
    }
    let (width, height) = (width as u32, maze.rows.len() as u32);
    (
        Grid::from_values(width, height, symbols),
        Grid::from_values(width, height, sightings),
    )
}
