//! Turns the glyphs found in a block into a scan.

use super::cover::covered;
use super::decide::decide;
use super::edges::{Beyond, Edges};
use super::flow::drop_serifs;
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

const BLANK_EDGES: &str = "The maze has no outer wall and its floor is blank, so an empty row or \
    column at its edge would not show. It was taken to end with its outermost symbols.";

/// The scan, and whether its glyphs surely stand where the table has them.
pub(super) fn scan(lines: &Lines, table: &Table) -> Option<(Scan, bool)> {
    let font = lines.font;
    let is_spaced = table.pitch.is_none_or(|it| it > 1.3 * font.height);
    let mut maze = trim(table, is_spaced)?;
    if table.pitch.is_none() && !maze.alphabet.floors.contains(&b'.') {
        maze.rows
            .iter_mut()
            .for_each(|it| drop_serifs(it, font.height));
    }
    let (symbols, sightings) = cells(lines, &maze, table.pitch);
    let has = |symbols_wanted: &[u8]| {
        symbols
            .values()
            .iter()
            .any(|it| symbols_wanted.contains(it))
    };
    let is_binary = has(b"0") && has(b"1") && !has(b"23456789");
    // Off the lattice blanks are not seen, and the walls around them would close up.
    let has_floor = share(
        symbols
            .values()
            .iter()
            .map(|it| maze.alphabet.floors.contains(it)),
    ) > 0.1;
    if !(has_floor && (has(&[maze.alphabet.wall]) || is_binary || has(b"S") && has(b"G"))) {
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
    if outline.has_blank_edge() {
        notes.push(BLANK_EDGES.to_owned());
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
            is_covered: false,
        }));
        // A cover turns a symbol into a blank or into no symbol at all, so most rows need no look.
        let is_plain = |it: &Glyph| it.chances.of_any(b"0123456789X#.") > 0.9;
        if let Some(pitch) = pitch.filter(|_| !row.iter().all(is_plain)) {
            let start = cells.len() - width;
            let covered = covered(lines, &cells[start..], maze.alphabet.wall, pitch);
            for (cell, is_covered) in cells[start..].iter_mut().zip(covered) {
                cell.is_covered = is_covered;
            }
        }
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
        // Blanks fit any lattice, so one that skips columns shows only by what it leaves out.
        let (from, to) = (
            cell.glyph.x + 0.7 * font.height,
            cell.glyph.x + cell_width - 0.7 * font.height,
        );
        let skips_glyph = maze.alphabet.has_blanks() && from < to && cell.strip.has_body(from, to);
        if is_astray(&cell.glyph) || skips_glyph {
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
