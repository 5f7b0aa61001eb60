//! From scores to symbols, with their confidence, rivals and look-alikes.

use std::collections::BTreeMap;

use super::ends;
use super::likeness::{Cell, apart};
use super::strip::Patch;
use crate::image::scan::{SURE, Sighting};

/// The lead over the next symbol that makes a cell sure, as a natural logarithm of odds.
const SURE_LEAD: f32 = 3.0;
/// Where close calls are common, some of the clear ones are wrong too.
const SURE_LEAD_IN_NOISE: f32 = 6.5;
/// Patches nearer than this show the same glyph.
const ALIKE: f32 = 0.5;
const MOST_LOOKS_OF_A_SYMBOL: usize = 16;

/// Each cell has a score for each symbol, and then one for any other character.
pub(super) fn verdicts<const NAMES: usize>(
    cells: &[Cell],
    symbols: &[u8],
    scores: &[[f32; NAMES]],
) -> Vec<(u8, Sighting)> {
    let with = |lead| -> Vec<_> { scores.iter().map(|it| verdict(symbols, it, lead)).collect() };
    let mut verdicts = with(SURE_LEAD);
    let doubts = verdicts.iter().filter(|it| it.1.is_doubtful()).count();
    if doubts >= 3 && doubts * 1000 >= cells.len() {
        verdicts = with(SURE_LEAD_IN_NOISE);
    }
    for (_, verdict) in cells.iter().zip(&mut verdicts).filter(|it| it.0.is_covered) {
        verdict.1 = Sighting::default();
    }
    ends::settle(&mut verdicts, |index| {
        let scored = symbols.iter().zip(scores[index]);
        let ordinary = scored.filter(|it| !it.0.is_ascii_uppercase() || *it.0 == b'X');
        ordinary
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(symbols[0], |it| *it.0)
    });
    number_looks(cells, &mut verdicts);
    verdicts
}

fn verdict(symbols: &[u8], scores: &[f32], sure_lead: f32) -> (u8, Sighting) {
    let mut ranked: Vec<(f32, u8)> = scores
        .iter()
        .copied()
        .zip(symbols.iter().copied())
        .collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let ((score, symbol), other) = (ranked[0], scores[symbols.len()]);
    let lead = score - ranked[1].0.max(other);
    let odds = libm::powf(
        f32::from(SURE) / f32::from(100 - SURE),
        (lead / sure_lead).min(3.0),
    );
    let mut sighting = Sighting {
        confidence: (100.0 * odds / (1.0 + odds)) as u8,
        ..Sighting::default()
    };
    // A cell that may be some other character could be anything.
    if score - other >= sure_lead {
        let plausible = ranked[1..]
            .iter()
            .take_while(|it| score - it.0 < 2.0 * sure_lead);
        sighting
            .rivals
            .iter_mut()
            .zip(plausible)
            .for_each(|(rival, it)| *rival = it.1);
    }
    (symbol, sighting)
}

/// Gives one number to cells that were read alike, as surely, and that hardly differ.
fn number_looks(cells: &[Cell], verdicts: &mut [(u8, Sighting)]) {
    let mut looks: BTreeMap<(u8, bool), Vec<(Patch, u32)>> = BTreeMap::new();
    let mut count = 0;
    for (cell, (symbol, sighting)) in cells
        .iter()
        .zip(verdicts)
        .filter(|it| !it.0.is_covered && it.0.hidden().is_none())
    {
        let patch = cell.patch();
        // Blanks look alike, whatever is missing or hidden there.
        if *symbol == b' ' || apart(&patch, &[0.0; _]) < ALIKE {
            continue;
        }
        let looks = looks.entry((*symbol, sighting.is_doubtful())).or_default();
        if let Some(look) = looks.iter().find(|it| apart(&it.0, &patch) < ALIKE) {
            sighting.look = look.1;
        } else if looks.len() < MOST_LOOKS_OF_A_SYMBOL {
            count += 1;
            sighting.look = count;
            looks.push((patch, count));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::ink::Ink;
    use super::super::strip::{Font, Strip};
    use super::super::table::Glyph;
    use super::*;
    use crate::grid::Grid;

    #[test]
    fn blanks_are_not_look_alikes() {
        let paper = Grid::from_values(40, 20, vec![255; 800]);
        let font = Font {
            height: 10.0,
            leading: 18.0,
            contrast: 255.0,
        };
        let strip = Strip::new(Ink::both(&paper)[0], 10.0, font);
        let cells = [10.0, 20.0].map(|x| Cell {
            strip: &strip,
            glyph: Glyph::at(&strip, x, 0),
            width: 0.8,
            is_covered: false,
        });
        for (symbol, sighting) in verdicts(&cells, b" #", &[[0.0, -20.0, -20.0]; 2]) {
            assert_eq!(
                (symbol, sighting.is_doubtful(), sighting.look),
                (b' ', false, 0)
            );
        }
    }
}
