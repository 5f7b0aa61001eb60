//! Turns the glyphs found in a block into a scan.

use super::decide::decide;
use super::edges::{Beyond, Edges};
use super::ink::{median, share};
use super::likeness::Cell;
use super::lines::Lines;
use super::network::GAP;
use super::outline::Outline;
use super::table::{Glyph, Table};
use super::trim::{Trimmed, trim};
use crate::grid::Grid;
use crate::image::pixels::Area;
use crate::image::scan::{Scan, Side, Sighting, Sightings};

pub(super) const SEVERAL_MAZES: &str =
    "The picture seems to show more than one maze. The largest was read.";

/// The scan, and whether its glyphs surely stand where the table has them.
pub(super) fn scan(lines: &Lines, table: &Table) -> Option<(Scan, bool)> {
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
    let fits = !is_spaced && share(maze.rows.iter().flatten().map(is_astray)) < 0.003;
    let sightings = Sightings::Text(sightings);
    Some((
        Scan {
            symbols,
            sightings,
            cut_off,
            notes,
        },
        fits,
    ))
}

fn is_astray(glyph: &Glyph) -> bool {
    glyph.chances.of(GAP) > 0.9
}

fn cells(lines: &Lines, maze: &Trimmed, pitch: Option<f32>) -> (Grid<u8>, Grid<Sighting>) {
    let font = lines.font;
    let width = median(maze.rows.iter().map(|it| it.len() as f32)) as usize;
    let own_width = pitch.map_or(0.75, |it| (it / font.height).min(1.0));
    let mut cells = Vec::new();
    for (row, strip) in maze.rows.iter().zip(&lines.strips[maze.lines.clone()]) {
        // A row of another length is padded or cut, and all of it is in doubt.
        let padded = row.iter().chain(row.last().into_iter().cycle());
        cells.extend(padded.take(width).map(|&glyph| Cell {
            strip,
            glyph,
            width: own_width,
        }));
    }
    let is_whole = |symbols| {
        let outline = Outline::of(&Grid::from_values(
            width as u32,
            maze.rows.len() as u32,
            symbols,
        ));
        !outline.looks_cut(Side::Top) && !outline.looks_cut(Side::Bottom)
    };
    let (symbols, mut sightings): (Vec<u8>, Vec<Sighting>) =
        decide(&mut cells, maze.alphabet, is_whole)
            .into_iter()
            .unzip();
    let strips = &lines.strips[maze.lines.clone()];
    for ((sightings, row), strip) in sightings.chunks_mut(width).zip(&maze.rows).zip(strips) {
        let is_garbled = share(sightings.iter().map(Sighting::is_doubtful)) > 0.6;
        if row.len() != width || is_garbled {
            sightings.fill(Sighting::default());
        }
        let next = pitch
            .zip(row.last())
            .map(|(pitch, last)| Glyph::at(strip, last.x + pitch, 0));
        let is_too_long = next.is_some_and(|it| {
            it.x < lines.ink.width() as f32
                && it.chances.of_tall() > 0.95
                && strip.hidden(it.x).is_none()
        });
        if is_too_long {
            sightings[width - 1] = Sighting::default();
        }
    }
    let (cell_width, cell_height) = (pitch.unwrap_or(0.9 * font.height), font.leading);
    for (sighting, cell) in sightings.iter_mut().zip(&cells) {
        if is_astray(&cell.glyph) {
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
