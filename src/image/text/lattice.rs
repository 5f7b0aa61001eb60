//! Finds the glyphs of monospaced text, which stand in evenly spaced columns.

use std::f32::consts::TAU;

use super::ink::share;
use super::lines::Lines;
use super::network::{GAP, OTHER};
use super::table::{Glyph, Table};

/// The narrowest and the widest pitch, in heights.
const PITCHES: (f32, f32) = (0.52, 5.0);
/// Symbols may have others between them, as in `X X`, `X, X` and `'X', 'X'`.
const STRIDES: [usize; 4] = [1, 2, 3, 5];

#[derive(Clone, Copy)]
struct Lattice {
    first: f32,
    pitch: f32,
}

impl Lattice {
    fn at(self, column: i32) -> f32 {
        self.first + column as f32 * self.pitch
    }

    fn count(self, lines: &Lines) -> i32 {
        ((lines.span.end as f32 - self.first) / self.pitch) as i32 + 1
    }
}

pub(super) fn table(lines: &Lines) -> Option<Table> {
    let tried = rhythms(lines).into_iter().flat_map(|it| strides(lines, it));
    let (_, lattice) = tried
        .filter(|it| it.0 > 0.0)
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    let reach = 0.3 * lines.font.height;
    let is_in_picture =
        |&column: &i32| (reach..lines.ink.width() as f32 - reach).contains(&lattice.at(column));
    let is_inked = |column: &i32| {
        let x = lattice.at(*column);
        is_in_picture(column)
            && share(
                lines
                    .strips
                    .iter()
                    .map(|it| it.has_ink(x - reach, x + reach)),
            ) > 0.1
    };
    let count = lattice.count(lines);
    let first = (1..).map(|it| -it).take_while(is_inked).last().unwrap_or(0);
    let last = (count..).take_while(is_inked).last().unwrap_or(count - 1);
    let middles: Vec<f32> = (first..=last)
        .filter(is_in_picture)
        .map(|it| lattice.at(it))
        .collect();
    let row = |strip| {
        middles
            .iter()
            .enumerate()
            .map(|(column, &x)| Glyph::at(strip, x, column))
            .collect()
    };
    Some(Table {
        rows: lines.strips.iter().map(row).collect(),
        columns: middles.len(),
        pitch: Some(lattice.pitch),
    })
}

/// The three strongest periods of the ink across the lines.
fn rhythms(lines: &Lines) -> Vec<Lattice> {
    let strength = |x| lines.strips.iter().map(|it| it.strength(x).min(0.8)).sum();
    let profile: Vec<f32> = lines.span.clone().map(strength).collect();
    let mean = profile.iter().sum::<f32>() / profile.len() as f32;
    let wave = |frequency: f32| {
        let (sin, cos) = libm::sincosf(TAU * frequency);
        let turn =
            |(re, im): (f32, f32), it: &f32| (re * cos - im * sin + it - mean, re * sin + im * cos);
        profile.iter().rev().fold((0.0, 0.0), turn)
    };
    let power = |frequency: f32| {
        let (re, im) = wave(frequency);
        (re * re + im * im, frequency)
    };
    let step = 0.25 / profile.len() as f32;
    let [lowest, highest] =
        [PITCHES.1, PITCHES.0].map(|it| (1.0 / (it * lines.font.height * step)) as usize);
    let spectrum: Vec<_> = (lowest.max(4)..=highest)
        .map(|it| power(it as f32 * step))
        .collect();
    let peaks = spectrum
        .windows(3)
        .filter(|it| it[1].0 > it[0].0.max(it[2].0));
    let mut peaks: Vec<_> = peaks.map(|it| it[1]).collect();
    peaks.sort_by(|a, b| b.0.total_cmp(&a.0));
    let sharpen = |&(_, rough): &(f32, f32)| {
        let finer = (-8..=8).map(|it| power(rough + it as f32 * step / 16.0));
        let (_, frequency) = finer.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let (re, im) = wave(frequency);
        let phase = (libm::atan2f(im, re) / TAU).rem_euclid(1.0);
        Some(Lattice {
            first: lines.span.start as f32 + 0.5 + phase / frequency,
            pitch: 1.0 / frequency,
        })
    };
    peaks.iter().take(3).filter_map(sharpen).collect()
}

/// The lattice and its sparser parts, each with how many symbols it meets squarely in a few lines.
fn strides(lines: &Lines, lattice: Lattice) -> Vec<(f32, Lattice)> {
    let sample = lines.strips.iter().step_by((lines.strips.len() / 4) | 1);
    let worth = |column: i32| -> f32 {
        let glyphs = sample
            .clone()
            .map(|it| Glyph::at(it, lattice.at(column), 0).chances);
        glyphs
            .map(|it| it.of_tall() - 0.5 * it.of(GAP) - 0.1 * it.of(OTHER) - 0.15)
            .sum()
    };
    let worths: Vec<f32> = (0..lattice.count(lines)).map(worth).collect();
    let parts = STRIDES
        .into_iter()
        .flat_map(|stride| (0..stride).map(move |skip| (stride, skip)));
    let part = |(stride, skip): (usize, usize)| {
        let part = Lattice {
            first: lattice.at(skip as i32),
            pitch: lattice.pitch * stride as f32,
        };
        (worths.iter().skip(skip).step_by(stride).sum(), part)
    };
    parts.map(part).collect()
}
