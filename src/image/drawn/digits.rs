//! The digits of a saved board. Like digits are drawn alike, so each shape is judged once.

use std::collections::BTreeMap;

use super::theme::{Theme, is_like};
use crate::grid::{Grid, Pos};
use crate::image::pixels::{Pixels, lightness};
use crate::image::scan::Sighting;
use crate::image::text::digit_odds;

/// The middle of a floor cell.
pub(super) struct Figure {
    pos: Pos,
    /// The lightness behind the digit, which differs on the route, where digits are bold.
    paper: u8,
    /// From 0 for none to 255.
    ink: Grid<u8>,
}

impl Figure {
    pub(super) fn at(pixels: &Pixels, theme: &Theme, scale: u32, pos: Pos) -> Self {
        let roominess = ((scale as f32 - 20.0) / 30.0).clamp(0.0, 1.0);
        let font = (0.58 - 0.22 * roominess) * scale as f32;
        let [xs, ys] = [(pos.x, 0.38), (pos.y, 0.48)].map(|(cell, reach)| {
            let middle = (cell as f32 + 0.5) * scale as f32;
            (middle - reach * font).round() as u32..(middle + reach * font).round() as u32
        });
        // Beside the digit, but within the bead that it has on the route.
        let beside = pixels.colour(xs.start - 1, ys.start.midpoint(ys.end));
        let pen = match is_like(beside, theme.route) {
            true => theme.digit_on_route,
            false => theme.digit,
        };
        let (paper, pen) = (lightness(beside), lightness(pen));
        let ink = |x, y| {
            let share = (f32::from(lightness(pixels.colour(x, y))) - f32::from(paper))
                / (f32::from(pen) - f32::from(paper));
            (share * 255.0) as u8
        };
        let ink = ys.clone().flat_map(|y| xs.clone().map(move |x| ink(x, y)));
        let ink = Grid::from_values(xs.len() as u32, ys.len() as u32, ink.collect());
        Self { pos, paper, ink }
    }

    pub(super) fn has_ink(&self) -> bool {
        let middle = self.ink.row(self.ink.height() / 2);
        middle.iter().any(|&it| it > 96)
    }

    /// The mean difference in ink, from 0 to 255.
    fn distance(&self, other: &Self) -> usize {
        let pairs = self.ink.values().iter().zip(other.ink.values());
        let sum: usize = pairs.map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        sum / self.ink.values().len()
    }
}

/// The digit of each figure, and how sure that is.
pub(super) fn read(figures: &[Figure]) -> impl Iterator<Item = (Pos, u8, Sighting)> {
    let mut by_shape = BTreeMap::<_, Vec<&Figure>>::new();
    for figure in figures {
        let shape = (figure.paper, figure.ink.values());
        by_shape.entry(shape).or_default().push(figure);
    }
    let mut groups: Vec<Vec<&Figure>> = by_shape.into_values().collect();
    groups.sort_by_key(|it| std::cmp::Reverse(it.len()));
    // The commonest shape of each digit on each paper. Another shape is then another digit.
    let mut firsts = BTreeMap::new();
    let mut judged: Vec<(u8, Sighting)> = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let (symbol, mut sighting) = judge(&group[0].ink);
        let first: usize = *firsts.entry((group[0].paper, symbol)).or_insert(index);
        if groups[first][0].distance(group[0]) > 6 {
            sighting = Sighting::default();
            if group.len() > 1 {
                (judged[first].1.confidence, judged[first].1.rivals) = (0, [0; 4]);
            }
        }
        sighting.look = index as u32 + 1;
        judged.push((symbol, sighting));
    }
    let cells = |(group, (symbol, sighting)): (Vec<&Figure>, _)| {
        Vec::from_iter(group.iter().map(|it| (it.pos, symbol, sighting)))
    };
    let cells: Vec<_> = groups.into_iter().zip(judged).flat_map(cells).collect();
    cells.into_iter()
}

fn judge(ink: &Grid<u8>) -> (u8, Sighting) {
    let mut chances: Vec<(u8, f32)> = (b'0'..).zip(digit_odds(ink)).collect();
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut sighting = Sighting {
        confidence: (chances[0].1 * 100.0) as u8,
        ..Sighting::default()
    };
    let rivals = chances[1..].iter().take_while(|it| it.1 > 0.01);
    (sighting.rivals.iter_mut().zip(rivals)).for_each(|(rival, it)| *rival = it.0);
    (chances[0].0, sighting)
}
