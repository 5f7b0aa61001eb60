//! The choice between the readers, and several pictures as one maze.

use super::drawn;
use super::error::PictureError;
use super::pixels::{Area, Pixels};
use super::scan::{Scan, Side, Sightings};
use super::text;

/// Reads the maze in a picture, or in the part of it that the user has chosen.
pub(crate) fn read(pixels: &Pixels, part: Option<Area>) -> Result<Scan, PictureError> {
    let Some(part) = part else {
        return read_whole(pixels);
    };
    let (cropped, [left, top]) = pixels.cropped(part).ok_or(PictureError::NoGrid)?;
    let mut scan = read_whole(&cropped)?;
    scan.shift(left as f32, top as f32);
    // Where the box cuts, the user has said that the maze ends.
    scan.cut_off.retain(|side| match side {
        Side::Left => left == 0,
        Side::Top => top == 0,
        Side::Right => left + cropped.width() == pixels.width(),
        Side::Bottom => top + cropped.height() == pixels.height(),
    });
    Ok(scan)
}

fn read_whole(pixels: &Pixels) -> Result<Scan, PictureError> {
    if let Some(scan) = drawn::read_export(pixels) {
        return Ok(scan);
    }
    let grey = pixels.grey();
    let (first, finer) = drawn::thresholds(&grey);
    let drawing = first.map_or(Err(PictureError::NoGrid), |it| {
        drawn::find(pixels, &grey, it)
    });
    let all = pixels.width() as f32 * pixels.height() as f32;
    // A small drawing may be an icon beside a text, and a doubtful one may be blurred text.
    if (drawing.as_ref()).is_ok_and(|it| is_clean(it) && extent(it) * 3.0 > all) {
        return drawing;
    }
    match (drawing, text::read(pixels)) {
        (Ok(drawing), Ok(text)) if is_clean(&drawing) && extent(&drawing) > extent(&text) * 1.5 => {
            Ok(drawing)
        }
        (_, Ok(text)) => Ok(text),
        (drawing, Err(error)) => {
            // Walls and floor may both be darker, or both lighter, than what surrounds them.
            let mut best = drawing;
            for other in finer.iter().flat_map(|&it| drawn::find(pixels, &grey, it)) {
                let is_better = |best: &Scan| match (is_clean(best), is_clean(&other)) {
                    (false, true) => extent(&other) > 0.8 * extent(best) && !is_cut(best),
                    _ => extent(&other) > 6.0 * extent(best),
                };
                if best
                    .as_ref()
                    .map_or_else(|it| *it == PictureError::NoGrid, is_better)
                {
                    best = Ok(other);
                }
            }
            best.map_err(|own| {
                if own == PictureError::NoGrid {
                    error
                } else {
                    own
                }
            })
        }
    }
}

fn is_cut(scan: &Scan) -> bool {
    !scan.cut_off.is_empty()
}

fn is_clean(scan: &Scan) -> bool {
    !is_cut(scan) && scan.doubtful().is_empty()
}

/// How many pixels the maze covers.
fn extent(scan: &Scan) -> f32 {
    let area = scan.area_in(0).unwrap_or_default();
    area.width * area.height
}

/// Joins the screenshots that overlap. Each scan comes with the number of its picture, and the
/// results are in the order of their first pictures.
pub(crate) fn join(scans: impl IntoIterator<Item = (u16, Scan)>) -> Vec<Scan> {
    let numbered = scans.into_iter().map(|(number, mut scan)| {
        match &mut scan.sightings {
            Sightings::Text(all) => all
                .values_mut()
                .iter_mut()
                .for_each(|it| it.picture = number),
            Sightings::Drawing { picture, .. } => *picture = number,
        }
        scan
    });
    let (texts, mut scans): (Vec<_>, Vec<_>) =
        numbered.partition(|it| matches!(it.sightings, Sightings::Text(_)));
    scans.extend(text::join(texts));
    for scan in &mut scans {
        if let parts @ 2.. = scan.pictures().len() {
            let note = format!("{parts} screenshots were joined by the rows that they share.");
            scan.notes.push(note);
        }
    }
    scans.sort_by_cached_key(Scan::pictures);
    scans
}
