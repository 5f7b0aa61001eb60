//! Weighs the network's opinion of each cell against the picture's own glyphs.

use std::array;

use super::alphabet::Alphabet;
use super::ink::median;
use super::likeness::{self, Cell};
use super::network::{Chances, GAP};
use super::table::Glyph;
use super::verdict::verdicts;
use crate::image::scan::Sighting;

/// The network is never surer than this that a glyph is not some symbol.
const LEAST_CHANCE: f32 = 1e-5;
/// The network hesitates if it leaves about this chance to the other symbols.
const HESITANT: f32 = 0.02;
/// Other characters are this much rarer in a maze than they were in training.
const OTHER_SHARE: f32 = 0.02;
/// What a distance that is e times as great costs.
const LIKENESS_WEIGHT: f32 = 4.5;
/// Distances below this say nothing: it is about one faint pixel.
const NOISE: f32 = 0.12;
/// A symbol without a likeness is taken to lie at this many times the usual distance.
const UNSEEN: f32 = 2.0;
/// Under the cursor, it is at most this many times as near as the nearest likeness.
const BLEMISH: f32 = 1.5;
/// The most that being rare counts against an end.
const RARITY: f32 = 8.0;
/// The most that it counts for an end that no other cell could be it, in a maze that seems whole.
const ONLY_CLAIM: f32 = 3.0;

/// Room for the largest alphabet, and for any other character after it.
const NAMES: usize = 14;
/// Natural logarithms of odds.
type Scores = [f32; NAMES];

/// Each cell's symbol and sighting, without its area. `is_whole` says whether a first reading
/// seems to be all of a maze.
pub(super) fn decide(
    cells: &mut [Cell],
    alphabet: Alphabet,
    is_whole: impl Fn(Vec<u8>) -> bool,
) -> Vec<(u8, Sighting)> {
    let judge = Judge {
        alphabet,
        symbols: alphabet.symbols().collect(),
    };
    let mut opinions: Vec<Scores> = cells
        .iter()
        .map(|it| judge.opinion(&it.glyph.chances))
        .collect();
    let first = opinions
        .iter()
        .map(|it| judge.symbols[best(&it[..judge.symbols.len()])]);
    let has_both_ends = alphabet.ends.len() == 2 && is_whole(first.collect());
    let only_claim = if has_both_ends { ONLY_CLAIM } else { 0.0 };

    let mut scores = opinions.clone();
    judge.weigh_ends(&mut scores, only_claim);
    let mut names = judge.names(&scores);
    for _ in 0..2 {
        likeness::centre::<NAMES>(cells, &names);
    }
    for (cell, opinion) in cells.iter().zip(&mut opinions) {
        judge.look_again(cell, opinion);
    }
    for _ in 0..3 {
        scores = judge.compare(cells, &names, &opinions);
        judge.weigh_ends(&mut scores, only_claim);
        let before = std::mem::replace(&mut names, judge.names(&scores));
        if names == before {
            break;
        }
    }
    verdicts(cells, &judge.symbols, &scores)
}

fn best(scores: &[f32]) -> usize {
    let better = |best: usize, it: usize| if scores[it] > scores[best] { it } else { best };
    (0..scores.len()).fold(0, better)
}

struct Judge {
    alphabet: Alphabet,
    /// A cell's name is an index of these.
    symbols: Vec<u8>,
}

impl Judge {
    fn opinion(&self, chances: &Chances) -> Scores {
        let mut scores = [f32::MIN; _];
        let mut rest = 1.0 - chances.of(GAP);
        for (score, &symbol) in scores.iter_mut().zip(&self.symbols) {
            let chance = Alphabet::chance(chances, symbol);
            *score = libm::logf(chance.max(LEAST_CHANCE));
            rest -= chance;
        }
        scores[self.symbols.len()] = libm::logf(OTHER_SHARE * rest.max(LEAST_CHANCE));
        scores
    }

    /// Where the network hesitated, takes the mean of its opinions around the cell's true middle.
    fn look_again(&self, cell: &Cell, opinion: &mut Scores) {
        if opinion[best(opinion)] < -HESITANT {
            let at =
                |steps: f32| Glyph::at(cell.strip, cell.glyph.x + steps * cell.strip.step(), 0);
            let [left, right] = [-0.4, 0.4].map(|it| self.opinion(&at(it).chances));
            *opinion = array::from_fn(|it| left[it].midpoint(right[it]));
        }
    }

    fn is_end(&self, name: usize) -> bool {
        self.alphabet.ends.contains(&self.symbols[name])
    }

    /// The best name of each cell, if it is that of a wall or a floor.
    fn names(&self, scores: &[Scores]) -> Vec<Option<usize>> {
        let is_common = |&name: &usize| name < self.symbols.len() && !self.is_end(name);
        scores
            .iter()
            .map(|it| Some(best(it)).filter(is_common))
            .collect()
    }

    fn compare(&self, cells: &[Cell], names: &[Option<usize>], opinions: &[Scores]) -> Vec<Scores> {
        let distances = likeness::distances::<NAMES>(cells, names);
        let is_tall = |name: &usize| !b". ".contains(&self.symbols[*name]);
        let own = distances
            .iter()
            .zip(names)
            .filter_map(|(it, name)| it[name.filter(is_tall)?]);
        let usual = median(own) + NOISE;
        let score = |index: usize| {
            let distances = distances[index].map(|it| Some((it? + NOISE).max(usual / 2.0)));
            let nearest = distances.into_iter().flatten().reduce(f32::min);
            let blemish = cells[index].hidden().and(nearest).unwrap_or(0.0);
            let unseen = (UNSEEN * usual).max(blemish / BLEMISH);
            array::from_fn(|it| {
                opinions[index][it] - LIKENESS_WEIGHT * libm::logf(distances[it].unwrap_or(unseen))
            })
        };
        (0..cells.len()).map(score).collect()
    }

    /// A maze has one `S`, so each cell's claim to be it is weakened by the claims of the others.
    fn weigh_ends(&self, scores: &mut [Scores], only_claim: f32) {
        for name in (0..self.symbols.len()).filter(|&it| self.is_end(it)) {
            let claim = |scores: &Scores| {
                let mut others = *scores;
                others[name] = f32::MIN;
                libm::exp(f64::from((scores[name] - others[best(&others)]).min(25.0)))
            };
            let claims: Vec<f64> = scores.iter().map(claim).collect();
            let total: f64 = claims.iter().sum();
            for (scores, claim) in scores.iter_mut().zip(claims) {
                let others = libm::log((total - claim).max(1e-9)) as f32;
                scores[name] -= others.clamp(-only_claim, RARITY);
            }
        }
    }
}
