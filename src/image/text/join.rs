//! Makes one maze of screenshots that share some rows.

use super::outline::Outline;
use crate::grid::{Grid, Pos};
use crate::image::scan::{SURE, Scan, Side, Sighting, Sightings};

/// Shared rows must be at least this unlikely to agree by chance, in bits.
const LEAST_EVIDENCE: f32 = 40.0;

/// Joins the parts that overlap, in whatever order they come. The others are given back.
pub(crate) fn join(mut parts: Vec<Scan>) -> Vec<Scan> {
    keep_looks_apart(&mut parts);
    loop {
        let pairs = (0..parts.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let fits = pairs.filter_map(|(a, b)| Some((best_fit(&parts[a], &parts[b])?, a, b)));
        let Some(((_, shift), a, b)) = fits.max_by(|a, b| a.0.0.total_cmp(&b.0.0)) else {
            return parts;
        };
        let second = parts.remove(b);
        parts[a] = merge(&parts[a], &second, shift);
    }
}

fn keep_looks_apart(parts: &mut [Scan]) {
    let mut used = 0;
    for part in parts {
        if let Sightings::Text(sightings) = &mut part.sightings {
            let before = used;
            for it in sightings.values_mut().iter_mut().filter(|it| it.look != 0) {
                it.look += before;
                used = used.max(it.look);
            }
        }
    }
}

fn height(scan: &Scan) -> i32 {
    scan.symbols.height() as i32
}

fn cell(scan: &Scan, x: u32, y: i32) -> Option<(u8, Sighting)> {
    let pos = Pos::new(x, u32::try_from(y).ok()?);
    Some((*scan.symbols.get(pos)?, scan.sighting(pos)))
}

/// The evidence for the best way to lay `b` on `a`, and the row of `a` at which `b` then begins.
fn best_fit(a: &Scan, b: &Scan) -> Option<(f32, i32)> {
    if a.symbols.width() != b.symbols.width() {
        return None;
    }
    let mut counts = [0; 256];
    for &symbol in a.symbols.values() {
        counts[usize::from(symbol)] += 1;
    }
    let bits =
        counts.map(|it: u32| libm::log2f(a.symbols.values().len() as f32 / it.max(1) as f32));
    let fits =
        (1 - height(b)..height(a)).filter_map(|shift| Some((evidence(a, b, shift, &bits)?, shift)));
    let fits: Vec<(f32, i32)> = fits.filter(|it| it.0 >= LEAST_EVIDENCE).collect();
    let best = *fits.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    // Rows that repeat fit in several ways, and leave the maze's height unknown.
    let is_only = fits.iter().all(|it| it.1 == best.1 || it.0 < best.0 / 2.0);
    (is_only || a.symbols == b.symbols).then_some(best)
}

fn evidence(a: &Scan, b: &Scan, shift: i32, bits: &[f32; 256]) -> Option<f32> {
    let width = a.symbols.width();
    let shared = shift.max(0)..height(a).min(shift + height(b));
    // Two pictures of whole mazes that differ in one clear cell are two mazes.
    let is_contained = shared.len() as i32 == height(a).min(height(b));
    let mut clashes_left = if is_contained {
        0
    } else {
        shared.len() * width as usize / 100
    };
    let (mut evidence, mut misfits) = (0.0, 0);
    for y in shared.clone() {
        let row = a.symbols.row(y as u32);
        // Any two mazes may have an outer wall in common.
        let is_telling = row.iter().filter(|it| !b"X#".contains(it)).count() > 2;
        for x in 0..width {
            let (ours, theirs) = (cell(a, x, y)?, cell(b, x, y - shift)?);
            if ours.0 == theirs.0 {
                evidence += if is_telling {
                    bits[usize::from(ours.0)]
                } else {
                    0.0
                };
            } else if ours.1.is_doubtful() || theirs.1.is_doubtful() {
                misfits += 1;
            } else {
                clashes_left = clashes_left.checked_sub(1)?;
            }
        }
    }
    (3 * misfits <= shared.len() * width as usize).then_some(evidence)
}

fn merge(a: &Scan, b: &Scan, shift: i32) -> Scan {
    let width = a.symbols.width();
    let rows = shift.min(0)..height(a).max(shift + height(b));
    let places = rows.clone().flat_map(|y| (0..width).map(move |x| (x, y)));
    let cells = places.filter_map(|(x, y)| {
        [cell(a, x, y), cell(b, x, y - shift)]
            .into_iter()
            .flatten()
            .reduce(better)
    });
    let (symbols, sightings) = cells.unzip();
    let symbols = Grid::from_values(width, rows.len() as u32, symbols);
    let outline = Outline::of(&symbols);
    let is_cut_off = |&side: &Side| {
        let reaches = |(part, top): &(&Scan, i32)| match side {
            Side::Top => *top == rows.start,
            Side::Bottom => top + height(part) == rows.end,
            Side::Left | Side::Right => true,
        };
        let mut there = [(a, 0), (b, shift)].into_iter().filter(reaches);
        // A part could not look whole, so it was taken as cut off wherever its end was hidden.
        let has_grown = rows.len() as i32 > height(a).max(height(b));
        let stays_cut = there.all(|it| it.0.cut_off.contains(&side))
            && !(has_grown && outline.looks_whole(side));
        stays_cut || outline.looks_cut(side)
    };
    let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right];
    let new_notes = b.notes.iter().filter(|it| !a.notes.contains(it));
    Scan {
        cut_off: sides.into_iter().filter(is_cut_off).collect(),
        notes: a.notes.iter().chain(new_notes).cloned().collect(),
        sightings: Sightings::Text(Grid::from_values(width, rows.len() as u32, sightings)),
        symbols,
    }
}

/// The surer of two readings of a cell. It is in doubt if they differ and neither clearly wins.
fn better(a: (u8, Sighting), b: (u8, Sighting)) -> (u8, Sighting) {
    let ((symbol, mut best), (rival, worse)) = if b.1.confidence > a.1.confidence {
        (b, a)
    } else {
        (a, b)
    };
    if symbol != rival && best.is_doubtful() == worse.is_doubtful() {
        let could_be_anything = best.is_doubtful() && best.rivals[0] == 0;
        if !could_be_anything && !best.rivals.contains(&rival) {
            best.rivals.rotate_right(1);
            best.rivals[0] = rival;
        }
        best.confidence = best.confidence.min(SURE / 2);
        best.look = 0;
    }
    (symbol, best)
}

#[cfg(test)]
mod tests;
