//! Weighs the network's opinion of each cell against the picture's own glyphs.

use std::array;

use super::alphabet::Alphabet;
use super::ink::median;
use super::likeness::Likeness;
use super::network::{Chances, GAP, OTHER};
use super::strip::{Font, PATCH, STEPS, Strip};
use super::table::Glyph;
use crate::image::scan::{SURE, Sighting};

// Scores are natural logarithms of odds.

/// The network is never surer than this that a glyph is not some symbol.
const LEAST_CHANCE: f32 = 1e-5;
/// What a distance that is e times as great costs.
const LIKENESS_WEIGHT: f32 = 6.0;
/// Distances below this say nothing: it is about one faint pixel.
const NOISE: f32 = 0.15;
/// A symbol without a likeness is taken to lie at this many times the usual distance.
const UNSEEN: f32 = 2.0;
/// Or this many times as near as the nearest likeness, if that is farther.
const BLEMISH: f32 = 2.2;
/// The lead over the next symbol that makes a cell sure.
const SURE_LEAD: f32 = 4.0;
/// The most that being rare counts against an end.
const RARITY: f32 = 8.0;
/// The most that it counts for an end that no other cell could be it, in a maze that seems whole.
const ONLY_CLAIM: f32 = 2.5;

/// Room for the largest alphabet and [`OTHER`].
const NAMES: usize = 14;
type Scores = [f32; NAMES];

pub(super) struct Cell<'a> {
    pub(super) strip: &'a Strip,
    pub(super) glyph: Glyph,
}

/// Each cell's symbol and sighting, without its area. `width` is a glyph's, in pixels.
pub(super) fn decide(
    cells: &mut [Cell],
    alphabet: Alphabet,
    font: Font,
    width: f32,
    is_square: bool,
) -> Vec<(u8, Sighting)> {
    let judge = Judge {
        alphabet,
        symbols: alphabet.symbols().chain([OTHER]).collect(),
        step: font.height / STEPS,
        width,
        only_claim: if is_square && alphabet.ends.len() == 2 {
            ONLY_CLAIM
        } else {
            0.0
        },
    };
    let opinions: Vec<Scores> = cells
        .iter()
        .map(|it| judge.opinion(&it.glyph.chances))
        .collect();
    let mut scores = opinions.clone();
    judge.weigh_ends(&mut scores);
    for _ in 0..2 {
        let names: Vec<usize> = scores.iter().map(best).collect();
        let likenesses = judge.likenesses(cells, &names);
        for (cell, &name) in cells.iter_mut().zip(&names) {
            if let Some((likeness, _)) = &likenesses[name] {
                cell.glyph.x += judge.step * likeness.offset(&cell.strip.patch(cell.glyph.x));
            }
        }
        scores = judge.compare(cells, &names, &opinions);
        judge.weigh_ends(&mut scores);
    }
    let verdicts = |lead| -> Vec<_> { scores.iter().map(|it| judge.verdict(it, lead)).collect() };
    let mut decided = verdicts(SURE_LEAD);
    // Where close calls are common, some of the clear ones are wrong too.
    let doubts = decided.iter().filter(|it| it.1.is_doubtful()).count();
    if doubts >= 3 && doubts * 500 >= cells.len() {
        decided = verdicts(1.6 * SURE_LEAD);
    }
    judge.group(cells, &mut decided);
    decided
}

fn best(scores: &Scores) -> usize {
    (0..scores.len()).fold(
        0,
        |best, it| if scores[it] > scores[best] { it } else { best },
    )
}

struct Judge {
    alphabet: Alphabet,
    /// A cell's name is an index of these.
    symbols: Vec<u8>,
    /// Pixels to a column of a patch.
    step: f32,
    width: f32,
    only_claim: f32,
}

impl Judge {
    fn opinion(&self, chances: &Chances) -> Scores {
        let mut scores = [f32::MIN; _];
        let mut rest = 1.0 - chances.of(GAP);
        for (score, &symbol) in scores.iter_mut().zip(&self.symbols) {
            let chance = if symbol == OTHER {
                0.1 * rest
            } else {
                Alphabet::chance(chances, symbol)
            };
            let least = if symbol == OTHER {
                0.01 * LEAST_CHANCE
            } else {
                LEAST_CHANCE
            };
            *score = libm::logf(chance.max(least));
            rest -= chance;
        }
        scores
    }

    /// Of each symbol that is common, with the number of cells that it is the mean of.
    fn likenesses(&self, cells: &[Cell], names: &[usize]) -> Vec<Option<(Likeness, usize)>> {
        let mut sums = vec![([0.0; PATCH], 0); self.symbols.len()];
        for (cell, &name) in cells.iter().zip(names) {
            let (sum, count) = &mut sums[name];
            if *count < 200 {
                *count += 1;
                sum.iter_mut()
                    .zip(cell.strip.patch(cell.glyph.x))
                    .for_each(|(sum, it)| *sum += it);
            }
        }
        let likeness = |((sum, count), symbol): (&(_, usize), &u8)| {
            let is_common = *count >= 2 && *symbol != OTHER && !self.alphabet.ends.contains(symbol);
            is_common.then(|| (Likeness::new(sum, *count, self.width / self.step), *count))
        };
        sums.iter().zip(&self.symbols).map(likeness).collect()
    }

    fn compare(&self, cells: &[Cell], names: &[usize], opinions: &[Scores]) -> Vec<Scores> {
        let likenesses = self.likenesses(cells, names);
        let distances = |(cell, &name): (&Cell, &usize)| {
            let patch = cell.strip.patch(cell.glyph.x);
            let unhidden = cell.strip.unhidden(cell.glyph.x);
            array::from_fn(|index| {
                let (likeness, count) = likenesses.get(index)?.as_ref()?;
                let distance = match &unhidden {
                    Some(unhidden) => likeness.distance(&likeness.restored(&patch, unhidden)),
                    None => likeness.distance(&patch),
                };
                // A cell must not vouch for itself.
                let apart = *count as f32 / (*count - usize::from(index == name)) as f32;
                Some(distance * apart * apart + NOISE)
            })
        };
        let distances: Vec<[Option<f32>; NAMES]> = cells.iter().zip(names).map(distances).collect();
        let is_tall = |name: usize| !b". ".contains(&self.symbols[name]);
        let own = distances.iter().zip(names).filter(|it| is_tall(*it.1));
        let usual = median(own.filter_map(|(it, &name)| it[name])).max(NOISE);
        let score = |(distances, opinion): (&[Option<f32>; NAMES], &Scores)| {
            // A blemish makes a cell unlike everything, which is little reason to prefer the unseen.
            let nearest = distances.iter().flatten().copied().reduce(f32::min);
            let unseen = (UNSEEN * usual).max(nearest.unwrap_or(0.0) / BLEMISH);
            array::from_fn(|name| {
                let distance = distances[name].map_or(unseen, |it| it.max(usual / 2.0));
                opinion[name] - LIKENESS_WEIGHT * libm::logf(distance)
            })
        };
        distances.iter().zip(opinions).map(score).collect()
    }

    /// A maze has one `S`, so each cell's claim to be it is weakened by the claims of the others.
    fn weigh_ends(&self, scores: &mut [Scores]) {
        for name in
            (0..self.symbols.len()).filter(|&it| self.alphabet.ends.contains(&self.symbols[it]))
        {
            let claim = |scores: &Scores| {
                let mut others = *scores;
                others[name] = f32::MIN;
                libm::exp(f64::from((scores[name] - others[best(&others)]).min(25.0)))
            };
            let claims: Vec<f64> = scores.iter().map(claim).collect();
            let total: f64 = claims.iter().sum();
            for (scores, claim) in scores.iter_mut().zip(claims) {
                let others = libm::log((total - claim).max(1e-9)) as f32;
                scores[name] -= others.clamp(-self.only_claim, RARITY);
            }
        }
    }

    fn verdict(&self, scores: &Scores, sure_lead: f32) -> (u8, Sighting) {
        let mut ranked: Vec<(f32, u8)> = scores
            .iter()
            .copied()
            .zip(self.symbols.iter().copied())
            .collect();
        let other = ranked.pop().map_or(f32::MIN, |it| it.0);
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (score, symbol) = ranked[0];
        let lead = score - ranked[1].0.max(other);
        let odds = libm::powf(
            f32::from(SURE) / f32::from(100 - SURE),
            (lead / sure_lead).min(3.0),
        );
        let mut sighting = Sighting {
            confidence: (100.0 * odds / (1.0 + odds)) as u8,
            ..Sighting::default()
        };
        if score - other >= sure_lead {
            let plausible = ranked[1..]
                .iter()
                .take_while(|it| score - it.0 < 1.5 * sure_lead);
            sighting
                .rivals
                .iter_mut()
                .zip(plausible)
                .for_each(|(rival, it)| *rival = it.1);
        }
        (symbol, sighting)
    }

    /// Gives one number to cells that were read alike, as surely, and that hardly differ.
    fn group(&self, cells: &[Cell], decided: &mut [(u8, Sighting)]) {
        const MOST_GROUPS: usize = 16;
        let mut leaders: Vec<Vec<(Likeness, u32)>> = (0..256).map(|_| Vec::new()).collect();
        let mut count = 0;
        for (cell, (symbol, sighting)) in cells.iter().zip(decided) {
            let patch = cell.strip.patch(cell.glyph.x);
            let leaders =
                &mut leaders[2 * usize::from(*symbol) + usize::from(sighting.is_doubtful())];
            if let Some(leader) = leaders
                .iter()
                .find(|it| it.0.distance(&patch) < 2.0 * NOISE)
            {
                sighting.look = leader.1;
            } else if leaders.len() < MOST_GROUPS {
                count += 1;
                sighting.look = count;
                leaders.push((Likeness::new(&patch, 1, self.width / self.step), count));
            }
        }
    }
}
