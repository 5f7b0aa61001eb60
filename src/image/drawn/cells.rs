//! What each cell of a lattice shows.

use std::ops::Range;

use super::inks::{Inks, Shade};
use super::patches::Bounds;
use crate::grid::{Grid, Pos};
use crate::image::scan::SURE;

/// The most pixels that are looked at along one side of a cell.
const SAMPLES: usize = 9;

/// A cell that is wholly wall.
const SOLID: u8 = 200;

/// The colours of marks are told apart by the sixth of the colour wheel that they are in.
pub(super) const RED: u8 = 1;
pub(super) const GREEN: u8 = 3;
pub(super) const HUES: u8 = 6;
/// In place of a hue.
pub(super) const WRITING: u8 = 7;

pub(super) struct Cells {
    /// Where the columns begin, and where the last ends; then the same for the rows.
    pub(super) lines: [Vec<f32>; 2],
    pub(super) has_rooms: bool,
    /// From 0 for floor to [`SOLID`].
    pub(super) walls: Grid<u8>,
    /// 0 for a cell without a mark.
    pub(super) hues: Grid<u8>,
}

pub(super) fn is_wall(value: u8) -> bool {
    value > SOLID / 2
}

/// A cell that is three tenths the other thing is just sure.
pub(super) fn confidence(value: u8) -> u8 {
    (50 + value.abs_diff(SOLID / 2)).min(100)
}

impl Cells {
    pub(super) fn read(inks: &Inks, lines: [Vec<f32>; 2], has_rooms: bool) -> Option<Self> {
        let sizes = [inks.pixels.width(), inks.pixels.height()];
        let [columns, rows] = [0, 1].map(|axis| {
            let spans = lines[axis].windows(2).enumerate();
            let samples = |(index, it): (usize, &[f32])| {
                samples(it[0]..it[1], has_rooms && index % 2 == 0, sizes[axis])
            };
            spans.map(samples).collect::<Vec<_>>()
        });
        if columns.len().min(rows.len()) < 5 {
            return None;
        }
        let mut walls = Grid::filled(columns.len() as u32, rows.len() as u32, 0);
        let mut hues = walls.clone();
        for pos in walls.positions() {
            let (xs, ys) = (&columns[pos.x as usize], &rows[pos.y as usize]);
            let (wall, hue) = match (has_rooms, pos.x % 2, pos.y % 2) {
                (true, 0, 0) => (1.0, 0),
                (true, 0, _) => between_rooms(ys, xs, |y, x| inks.at(x, y)),
                (true, _, 0) => between_rooms(xs, ys, |x, y| inks.at(x, y)),
                _ => area(inks, xs, ys, if has_rooms { 0.06 } else { 0.25 }),
            };
            (walls[pos], hues[pos]) = ((wall * f32::from(SOLID)) as u8, hue);
        }
        Some(Self {
            lines,
            has_rooms,
            walls,
            hues,
        })
    }

    pub(super) fn cropped(self, [columns, rows]: &Bounds) -> Self {
        let crop = |grid: &Grid<u8>| {
            let row = |y| &grid.row(y)[columns.start as usize..columns.end as usize];
            let values = rows.clone().flat_map(row).copied().collect();
            Grid::from_values(columns.len() as u32, rows.len() as u32, values)
        };
        let lines = |axis: usize, kept: &Range<u32>| {
            self.lines[axis][kept.start as usize..=kept.end as usize].to_vec()
        };
        Self {
            lines: [lines(0, columns), lines(1, rows)],
            has_rooms: self.has_rooms,
            walls: crop(&self.walls),
            hues: crop(&self.hues),
        }
    }

    pub(super) fn doubts(&self) -> usize {
        let walls = self.walls.values().iter();
        walls.filter(|&&it| confidence(it) < SURE).count()
    }

    /// In a maze of rooms, whether `pos` is a room rather than a wall, a gap or a post.
    pub(super) fn is_room(&self, pos: Pos) -> bool {
        self.has_rooms && pos.x % 2 == 1 && pos.y % 2 == 1
    }
}

/// The pixels that speak for a cell: its middle, or all that a thin line may lie on.
fn samples(span: Range<f32>, is_line: bool, size: u32) -> Vec<u32> {
    let (middle, width) = (span.start.midpoint(span.end), span.end - span.start);
    let reach = match is_line && width < 3.0 {
        true => (width / 2.0).max(0.95),
        false => (width * 0.3).min(width / 2.0 - 0.9),
    };
    let pixel = |place: f32| (place as u32).min(size - 1);
    let (first, last) = (
        (middle - reach - 0.5).ceil(),
        (middle + reach - 0.5).floor(),
    );
    if first > last {
        return vec![pixel(middle)];
    }
    let pixels = pixel(first)..pixel(last) + 1;
    let step = pixels.len().div_ceil(SAMPLES);
    pixels.step_by(step).collect()
}

/// 0 up to `low`, and 1 from `high`.
fn ramp(value: f32, low: f32, high: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

/// How much of a line is there. A colour that hides all of it counts as a mark of any hue.
fn between_rooms(along: &[u32], across: &[u32], at: impl Fn(u32, u32) -> Shade) -> (f32, u8) {
    let (mut wall, mut hidden) = (0.0, 0);
    for &place in along {
        let shades = || across.iter().map(|&it| at(place, it));
        wall += ramp(shades().map(Shade::wall).fold(0.0, f32::max), 0.25, 0.55);
        hidden += usize::from(shades().all(|it| matches!(it, Shade::Coloured)));
    }
    (
        wall / along.len() as f32,
        u8::from(hidden * 2 > along.len()),
    )
}

/// How much of a block or room is wall, and the hue of a mark that covers `least` of it.
fn area(inks: &Inks, xs: &[u32], ys: &[u32], least: f32) -> (f32, u8) {
    let (mut wall, mut written, mut coloured, mut sum) = (0.0, 0.0, 0.0, [0; 3]);
    for &y in ys {
        for &x in xs {
            match inks.at(x, y) {
                Shade::Blend(share) => wall += ramp(share, 0.2, 0.8),
                Shade::Writing => written += 1.0,
                Shade::Coloured => {
                    let colour = inks.pixels.colour(x, y);
                    sum = [0, 1, 2].map(|at| sum[at] + i32::from(colour[at]));
                    coloured += 1.0;
                }
            }
        }
    }
    let all = (xs.len() * ys.len()) as f32;
    match coloured >= least * all {
        // A mark's blurred rim can pass for wall.
        true if wall < 0.6 * all => (0.0, hue(sum)),
        true => (wall / all, hue(sum)),
        false => (wall / all, WRITING * u8::from(written >= 0.06 * all)),
    }
}

fn hue([red, green, blue]: [i32; 3]) -> u8 {
    let [redness, greenness, blueness] = [
        2 * red - green - blue,
        2 * green - red - blue,
        2 * blue - red - green,
    ];
    let wheel = [
        redness, -blueness, greenness, -redness, blueness, -greenness,
    ];
    let strongest = (RED..=HUES).max_by_key(|hue| wheel[usize::from(hue - RED)]);
    strongest.unwrap_or(RED)
}
