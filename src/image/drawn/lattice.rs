//! The lines between cells along one axis, from where walls begin and end.

use std::ops::Range;

use super::inks::spread;

/// How many rows or columns are searched for edges.
const SEARCHED: u32 = 192;

/// The ways to cut an axis into cells that fit its edges. Each lists where its cells begin and
/// where the last ends, and reaches past the region where the picture allows.
#[derive(Default)]
pub(super) struct Cuts {
    /// Wall, room, wall and so on, where the two differ in width.
    pub(super) rooms: Option<Vec<f32>>,
    /// Cells of one width.
    pub(super) blocks: Option<Vec<f32>>,
}

/// The edges that cross between two pixels.
#[derive(Clone, Copy, Default)]
struct Bin {
    count: f64,
    /// The sum of their exact places.
    places: f64,
}

impl Bin {
    fn place(&self) -> f64 {
        self.places / self.count
    }
}

/// Walls begin at `offsets[0] + k * period` and end at `offsets[1] + k * period`.
struct Comb {
    period: f64,
    offsets: [f64; 2],
}

/// `wall(along, across)` is how much a pixel looks like wall. The picture is `size` pixels long.
pub(super) fn cuts(
    along: &Range<u32>,
    across: &Range<u32>,
    size: u32,
    wall: impl Fn(u32, u32) -> f32,
) -> Cuts {
    // Where walls begin, and where they end.
    let mut edges = [(); 2].map(|()| vec![Bin::default(); along.len() + 1]);
    // Runs of floor and of wall that are one pixel long.
    let (mut specks, mut all, mut blurred) = ([0, 0], 0, 0);
    for line in spread(across, SEARCHED) {
        let (mut before, mut last_edge) = (wall(along.start, line), along.start);
        for at in along.start + 1..along.end {
            let now = wall(at, line);
            if (before >= 0.5) != (now >= 0.5) {
                let kind = usize::from(before >= 0.5);
                let bin = &mut edges[kind][(at - along.start) as usize];
                bin.count += 1.0;
                bin.places += f64::from(at) - 0.5 + f64::from((0.5 - before) / (now - before));
                specks[kind] += u32::from(at - last_edge == 1);
                blurred += u32::from((now - before).abs() < 0.6);
                (last_edge, all) = (at, all + 1);
            }
            before = now;
        }
    }
    if specks.iter().all(|&it| it > 0 && it * 12 >= all) {
        // Small text has specks too, but they are grey.
        let blocks = (blurred * 4 < all).then(|| pixel_by_pixel(along, size, &edges));
        return Cuts {
            rooms: None,
            blocks,
        };
    }
    let peaks = edges.each_ref().map(|it| peaks(it));
    let fits = periods(&peaks).into_iter().filter_map(|period| {
        let comb = Comb::fit(&peaks, period)?;
        Some((comb.share_of(&edges), comb))
    });
    let mut fits: Vec<_> = fits.filter(|it| it.0 >= 0.7).collect();
    // The longest period, unless a shorter one explains clearly more.
    let best = fits.iter().map(|it| it.0).fold(0.0, f64::max);
    fits.retain(|it| it.0 >= best - 0.12);
    let cuts = fits.first().map(|it| it.1.cuts(along, size));
    cuts.unwrap_or_default()
}

/// A pixel a cell, or up to two where the picture was enlarged by repeating some lines.
fn pixel_by_pixel(along: &Range<u32>, size: u32, edges: &[Vec<Bin>; 2]) -> Vec<f32> {
    let is_edge = |at: u32| {
        let index = at.wrapping_sub(along.start) as usize;
        !(1..along.len()).contains(&index) || edges.iter().any(|it| it[index].count > 0.0)
    };
    let repeats: Vec<u32> = along.clone().filter(|&at| !is_edge(at)).collect();
    // A narrow maze may have two like lines by chance, but not at even steps from end to end.
    let step = along.len() as f32 / repeats.len() as f32;
    let is_even = |it: &[u32]| ((it[1] - it[0]) as f32 - step).abs() < 1.3;
    let is_enlarged =
        repeats.len() > 3 && (1.9..12.0).contains(&step) && repeats.windows(2).all(is_even);
    let lines = along.start.saturating_sub(1)..=size.min(along.end + 1);
    let lines = lines.filter(|&at| !is_enlarged || is_edge(at));
    lines.map(|at| at as f32).collect()
}

fn peaks(bins: &[Bin]) -> Vec<Bin> {
    let is_summit = |it: &&[Bin]| it[1].count > it[0].count && it[1].count >= it[2].count;
    let merged = |it: &[Bin]| Bin {
        count: it.iter().map(|it| it.count).sum(),
        places: it.iter().map(|it| it.places).sum(),
    };
    let mut peaks: Vec<Bin> = bins.windows(3).filter(is_summit).map(merged).collect();
    let most = peaks.iter().map(|it| it.count).fold(0.0, f64::max);
    peaks.retain(|it| it.count >= most * 0.11);
    peaks
}

/// The periods to try, the longest first. Lines without any wall make some gaps a multiple.
fn periods(peaks: &[Vec<Bin>; 2]) -> Vec<f64> {
    let pairs = peaks.iter().flat_map(|it| it.windows(2));
    let mut gaps: Vec<f64> = pairs.map(|it| it[1].place() - it[0].place()).collect();
    gaps.sort_by(f64::total_cmp);
    let mut periods = Vec::new();
    for quarter in [3, 2, 1] {
        let Some(&gap) = gaps.get(gaps.len().saturating_sub(1) * quarter / 4) else {
            break;
        };
        let slack = (gap * 0.1).max(1.05).min(gap * 0.4);
        let alike = || gaps.iter().filter(|it| (*it - gap).abs() <= slack);
        let mean = alike().sum::<f64>() / alike().count() as f64;
        periods.extend([mean, mean / 2.0, mean / 3.0]);
    }
    periods.sort_by(|a, b| b.total_cmp(a));
    periods.dedup();
    periods.retain(|&it| it >= 1.99);
    periods
}

impl Comb {
    /// Numbers the peaks from the strongest outwards, and fits a line by least squares.
    fn fit(peaks: &[Vec<Bin>; 2], guess: f64) -> Option<Self> {
        let (mut means, mut spread, mut slope, mut teeth) = (Vec::new(), 0.0, 0.0, 0.0);
        for peaks in peaks {
            let by_count = |a: &usize, b: &usize| peaks[*a].count.total_cmp(&peaks[*b].count);
            // The outer wall may be thicker than the others.
            let inner = usize::from(peaks.len() > 3);
            let (left, right) = peaks.split_at((inner..peaks.len() - inner).max_by(by_count)?);
            let mut numbered = number(right.iter(), guess);
            numbered.extend(&number(right[..1].iter().chain(left.iter().rev()), guess)[1..]);
            let weight: f64 = numbered.iter().map(|it| it.1.count).sum();
            let mean_number = numbered.iter().map(|it| it.0 * it.1.count).sum::<f64>() / weight;
            let mean_place = numbered.iter().map(|it| it.1.places).sum::<f64>() / weight;
            for (number, peak) in &numbered {
                spread += peak.count * (number - mean_number).powi(2);
                slope += peak.count * (number - mean_number) * (peak.place() - mean_place);
            }
            means.push((mean_number, mean_place));
            teeth += numbered.len() as f64;
        }
        let period = slope / spread;
        let places = || peaks.iter().flatten().map(Bin::place);
        let length = places().fold(0.0, f64::max) - places().fold(f64::MAX, f64::min);
        let offsets = [0, 1].map(|kind| means[kind].1 - means[kind].0 * period);
        // A fine enough comb fits anything, but leaves most of its teeth without a peak.
        (period >= 1.9 && teeth >= 0.8 * length / period).then_some(Self { period, offsets })
    }

    fn thickness(&self) -> f64 {
        (self.offsets[1] - self.offsets[0]).rem_euclid(self.period)
    }

    /// How far `place` lies after the nearest tooth at `offset`.
    fn past(&self, place: f64, offset: f64) -> f64 {
        (place - offset + self.period / 2.0).rem_euclid(self.period) - self.period / 2.0
    }

    fn is_halved(&self) -> bool {
        (self.thickness() - self.period / 2.0).abs() <= (0.07 * self.period).max(0.4)
    }

    /// The share of the edges that lie on the comb.
    fn share_of(&self, edges: &[Vec<Bin>; 2]) -> f64 {
        let slack = (0.06 * self.period).max(0.8).min(0.3 * self.period);
        // The loose end of a line may stop in the middle of a post, or on its other side.
        let mut teeth = self.offsets.to_vec();
        if self.thickness() < self.period / 2.0 {
            teeth.push(self.offsets[0] + self.thickness() / 2.0);
        }
        let bins = || edges.iter().flatten().filter(|it| it.count > 0.0);
        let is_on =
            |bin: &&Bin| (teeth.iter()).any(|&tooth| self.past(bin.place(), tooth).abs() <= slack);
        let on: f64 = bins().filter(is_on).map(|it| it.count).sum();
        on / bins().map(|it| it.count).sum::<f64>()
    }

    fn cuts(&self, along: &Range<u32>, size: u32) -> Cuts {
        let (period, thickness, size) = (self.period, self.thickness(), f64::from(size));
        let teeth = |offset: f64, step: f64| {
            let number = |place: u32| (f64::from(place) - offset) / step;
            let numbers = number(along.start).floor() as i32 - 1..=number(along.end) as i32 + 2;
            numbers.map(move |it| offset + f64::from(it) * step)
        };
        let inside = |place: f64| place.clamp(0.0, size) as f32;
        // A block that the picture's edge cuts counts while a third of it shows.
        let blocks = |offset: f64, step: f64| {
            let shows = |it: &f64| (-0.67 * step..=size + 0.67 * step).contains(it);
            teeth(offset, step).filter(shows).map(inside).collect()
        };
        if self.is_halved() {
            let offset = self.offsets[0] + (thickness - period / 2.0) / 2.0;
            let blocks = Some(blocks(offset, period / 2.0));
            return Cuts {
                rooms: None,
                blocks,
            };
        }
        let walls = teeth(self.offsets[0], period)
            .filter(|it| (-thickness - 1.0..size + 1.0).contains(it))
            .flat_map(|it| [it, it + thickness].map(inside));
        // Blur moves the beginnings of blocks one way and their ends the other.
        let blur = self.past(self.offsets[1], self.offsets[0]);
        Cuts {
            rooms: (0.5..0.8 * period)
                .contains(&thickness)
                .then(|| walls.collect()),
            blocks: (blur.abs() < 0.3 * period)
                .then(|| blocks(self.offsets[0] + blur / 2.0, period)),
        }
    }
}

/// The peaks that lie a whole number of periods from the first, each with that number.
fn number<'a>(peaks: impl Iterator<Item = &'a Bin>, guess: f64) -> Vec<(f64, Bin)> {
    let mut numbered: Vec<(f64, Bin)> = Vec::new();
    for &peak in peaks {
        let (number, last) = numbered.last().copied().unwrap_or((0.0, peak));
        let gap = peak.place() - last.place();
        let steps = (gap / guess).round();
        let is_on = (gap - steps * guess).abs() <= (0.1 * guess).max(1.05).min(0.45 * guess);
        if numbered.is_empty() || is_on && steps != 0.0 {
            numbered.push((number + steps, peak));
        }
    }
    numbered
}
