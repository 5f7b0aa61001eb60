//! Finds the glyphs of monospaced text, which stand in evenly spaced columns.

use std::f32::consts::TAU;

use super::flow;
use super::ink::share;
use super::lines::{Lines, most_added};
use super::network::{Chances, GAP};
use super::table::{Glyph, Table};

/// The narrowest and the widest pitch, in heights.
const PITCHES: (f32, f32) = (0.52, 5.0);
/// More digits and dots than this in a sample are floor, and not line numbers.
const MOST_STRAY_FLOORS: usize = 12;
/// How many walls a lattice is laid through, at least and about at most.
const WALLS: (usize, usize) = (6, 200);
/// Symbols may have others between them, as in `X X`, `X, X` and `'X', 'X'`.
const STRIDES: [usize; 3] = [5, 3, 2];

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
    let dense = fit(lines)?;
    let column_at =
        |x: f32| -> Vec<Glyph> { lines.strips.iter().map(|it| Glyph::at(it, x, 0)).collect() };
    let columns: Vec<_> = (0..dense.count(lines))
        .map(|it| column_at(dense.at(it)))
        .collect();
    let (stride, skip) = stride(&columns);
    let lattice = Lattice {
        first: dense.at(skip as i32),
        pitch: dense.pitch * stride as f32,
    };
    let columns: Vec<_> = columns.into_iter().skip(skip).step_by(stride).collect();

    // The block lacks columns that are only dots, or that an opening parts from the rest.
    let reach = 0.3 * lines.font.height;
    let is_in_picture = |x: f32| (reach..lines.ink.width() as f32 - reach).contains(&x);
    let is_inked = |&x: &f32| {
        is_in_picture(x)
            && share(
                lines
                    .strips
                    .iter()
                    .map(|it| it.has_ink(x - reach, x + reach)),
            ) > 0.1
    };
    let (count, most) = (columns.len() as i32, most_added(columns.len()) as i32);
    let mut all: Vec<_> = (1..=most)
        .map(|it| lattice.at(-it))
        .take_while(is_inked)
        .map(column_at)
        .collect();
    all.reverse();
    let right = (count..count + most)
        .map(|it| lattice.at(it))
        .take_while(is_inked);
    all.extend(columns.into_iter().chain(right.map(column_at)));
    all.retain(|column| column.iter().all(|it| is_in_picture(it.x)));
    let row = |y: usize| {
        all.iter()
            .enumerate()
            .map(|(column, it)| Glyph { column, ..it[y] })
            .collect()
    };
    Some(Table {
        rows: (0..lines.strips.len()).map(row).collect(),
        columns: all.len(),
        pitch: Some(lattice.pitch),
    })
}

fn fit(lines: &Lines) -> Option<Lattice> {
    let strength = |x| lines.strips.iter().map(|it| it.strength(x).min(0.8)).sum();
    let profile: Vec<f32> = lines.span.clone().map(strength).collect();
    let tried = rhythms(lines, &profile).into_iter().map(|it| {
        let sample = sample(lines, it);
        let floors = sample.iter().filter(|it| it.of_any(b"0123456789.") > 0.7);
        (worth(&sample), floors.count(), it)
    });
    let best = tried
        .filter(|it| it.0 > 0.0)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    match best {
        Some((_, floors, lattice)) if floors > MOST_STRAY_FLOORS => Some(lattice),
        _ => match (through_walls(lines), best.map(|it| it.2)) {
            // In a spreadsheet's wide cells, dots need not stand where walls do.
            (Some(walls), Some(ink))
                if ink.pitch > 2.0 * lines.font.height
                    && (ink.pitch / walls.pitch - 1.0).abs() < 0.02 =>
            {
                Some(ink)
            }
            (walls, ink) => walls.or(ink),
        },
    }
}

/// What the lattice meets in a few lines. They are neighbours, because every other line of a maze
/// may have walls only in every other column.
fn sample(lines: &Lines, lattice: Lattice) -> Vec<Chances> {
    let strips = lines
        .strips
        .iter()
        .skip(lines.strips.len().saturating_sub(4) / 2);
    let glyphs = strips.take(4).flat_map(|strip| {
        (0..lattice.count(lines)).map(|it| Glyph::at(strip, lattice.at(it), 0).chances)
    });
    glyphs.collect()
}

/// How many symbols a lattice meets squarely.
fn worth(sample: &[Chances]) -> f32 {
    let worth = |it: &Chances| it.of_tall() + 0.2 * it.of(b'.') - 0.5 * it.of(GAP) - 0.01;
    sample.iter().map(worth).sum()
}

/// The widest lattice that meets the walls and ends. Among blanks their ink has no rhythm to go by,
/// since one `#` runs into the next, so each is first found by itself, which is slower.
fn through_walls(lines: &Lines) -> Option<Lattice> {
    let mut middles = Vec::new();
    for strip in &lines.strips {
        if middles.len() < WALLS.1 {
            let glyphs = flow::whole_line(lines, strip).into_iter();
            middles.extend(
                glyphs
                    .filter(|it| it.chances.of_any(b"X#SG") > 0.7)
                    .map(|it| it.x),
            );
        }
    }
    if middles.len() < WALLS.0 {
        return None;
    }
    let mut profile = vec![0.0; lines.span.len()];
    for middle in &middles {
        let x = middle - 0.5 - lines.span.start as f32;
        if let Some([left, right, ..]) = profile.get_mut(x as usize..).filter(|_| x >= 0.0) {
            *left += 1.0 - x.fract();
            *right += x.fract();
        }
    }
    let meets_all = |lattice: &Lattice| {
        let slack = 0.22 * lattice.pitch.min(lines.font.height);
        let meets = |x: &f32| (x - lattice.first + slack).rem_euclid(lattice.pitch) < 2.0 * slack;
        share(middles.iter().map(meets)) >= 0.93
    };
    let fitting = rhythms(lines, &profile).into_iter().filter(meets_all);
    fitting.max_by(|a, b| a.pitch.total_cmp(&b.pitch))
}

/// The longest stride, and the first column, that leave out hardly any columns of symbols.
fn stride(columns: &[Vec<Glyph>]) -> (usize, usize) {
    let has_symbols = |column: &Vec<Glyph>| {
        let count = column
            .iter()
            .filter(|it| it.chances.of_tall() > 0.7)
            .count();
        count >= 2 && count * 16 >= column.len()
    };
    let used: Vec<bool> = columns.iter().map(has_symbols).collect();
    let all = used.iter().filter(|&&it| it).count();
    // Where the floor is blank, every other column may have only a wall or two.
    let walls_in = |column: &Vec<Glyph>| column.iter().filter(|it| it.is_wall()).count();
    let walls: Vec<usize> = columns.iter().map(walls_in).collect();
    let all_walls: usize = walls.iter().sum();
    let mut parts = STRIDES
        .into_iter()
        .flat_map(|stride| (0..stride).map(move |skip| (stride, skip)));
    let keeps_most = |&(stride, skip): &(usize, usize)| {
        let kept = used
            .iter()
            .skip(skip)
            .step_by(stride)
            .filter(|&&it| it)
            .count();
        let kept_walls: usize = walls.iter().skip(skip).step_by(stride).sum();
        kept >= 3 && kept * 10 >= all * 7 && (all_walls - kept_walls) * 10 <= all_walls.max(20)
    };
    parts.find(keeps_most).unwrap_or((1, 0))
}

/// The strongest periods of a profile, which has a value for each pixel of the span.
fn rhythms(lines: &Lines, profile: &[f32]) -> Vec<Lattice> {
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
    peaks.truncate(3);
    // A maze's own pattern repeats every two columns, and may be the stronger.
    let doubled = peaks.first().map(|it| (0.0, 2.0 * it.1));
    let is_new = |it: &(f32, f32)| peaks.iter().all(|peak| (peak.1 - it.1).abs() > 2.0 * step);
    let doubled = doubled.filter(|it| it.1 <= highest as f32 * step && is_new(it));
    peaks.iter().chain(&doubled).filter_map(sharpen).collect()
}
