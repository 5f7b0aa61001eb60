//! Where in a picture a drawn maze may be.

use super::patches::{Bounds, Patch, patches};
use crate::grid::Grid;

/// The side of the smallest maze, in pixels.
const MIN_SIDE: usize = 5;

/// How many of the most intricate patches of each shade are tried.
const TRIED: usize = 3;

/// How many may be pieces of their walls.
const KEPT: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Region {
    pub(super) bounds: Bounds,
    /// The greatest lightness that counts as dark.
    pub(super) threshold: u8,
    pub(super) has_dark_walls: bool,
    /// Whether it is the extent of the floor, so that the outer wall lies beyond it.
    pub(super) is_floor: bool,
}

/// The lightness that best parts dark from light, then those that part each of the two again.
pub(crate) fn thresholds(grey: &Grid<u8>) -> (Option<u8>, Vec<u8>) {
    let mut counts = [0.0; 256];
    // A prime step does not fall in with a lattice.
    let step = if grey.values().len() > 1 << 20 { 13 } else { 1 };
    for &value in grey.values().iter().step_by(step) {
        counts[usize::from(value)] += 1.0;
    }
    let Some(first) = otsu(&counts) else {
        return (None, Vec::new());
    };
    let (dark, light) = counts.split_at(first + 1);
    let finer = [otsu(dark), otsu(light).map(|it| it + first + 1)];
    let finer = finer.into_iter().flatten().map(|it| it as u8);
    (Some(first as u8), finer.collect())
}

/// Otsu's threshold, unless the two classes are too alike to be wall and floor.
fn otsu(counts: &[f64]) -> Option<usize> {
    const MIN_CONTRAST: f64 = 24.0;
    let moment = |(value, count): (usize, &f64)| value as f64 * count;
    let all: f64 = counts.iter().sum();
    let all_moment: f64 = counts.iter().enumerate().map(moment).sum();
    let (mut below, mut below_moment, mut best) = (0.0, 0.0, (0.0, None));
    for (value, count) in counts.iter().enumerate() {
        below += count;
        below_moment += moment((value, count));
        let (dark, light) = (
            below_moment / below,
            (all_moment - below_moment) / (all - below),
        );
        let spread = below * (all - below) * (light - dark).powi(2);
        if spread > best.0 && light - dark >= MIN_CONTRAST {
            best = (spread, Some(dark.midpoint(light) as usize));
        }
    }
    best.1
}

/// An intricate patch is a maze's walls or its floor, whatever surrounds it.
pub(super) fn regions(grey: &Grid<u8>, threshold: u8) -> Vec<Region> {
    let mut regions = Vec::new();
    let mut propose = |bounds: &Bounds, has_dark_walls, is_floor| {
        let region = Region {
            bounds: bounds.clone(),
            threshold,
            has_dark_walls,
            is_floor,
        };
        if is_large(bounds) && !regions.contains(&region) {
            regions.push(region);
        }
    };
    for is_dark in [true, false] {
        let (mut large, mut all) = (Vec::new(), None::<Patch>);
        let keep_intricate = |large: &mut Vec<Patch>| {
            large.sort_by_key(|it| std::cmp::Reverse(it.runs));
            large.truncate(KEPT);
        };
        let is_member = |value| (value <= threshold) == is_dark;
        patches(grey, is_member, |patch| {
            match &mut all {
                Some(all) => all.absorb(&patch),
                None => all = Some(patch.clone()),
            }
            large.extend(Some(patch).filter(|it| it.bounds.iter().any(|it| it.len() >= MIN_SIDE)));
            if large.len() > 8 * KEPT {
                keep_intricate(&mut large);
            }
        });
        keep_intricate(&mut large);
        for patch in large.iter().take(TRIED) {
            propose(&with_other_pieces(patch, &large).bounds, is_dark, false);
            propose(&patch.bounds, is_dark, false);
            propose(&patch.bounds, !is_dark, true);
        }
        all.inspect(|all| propose(&all.bounds, is_dark, false));
    }
    regions
}

fn is_large(bounds: &Bounds) -> bool {
    bounds.iter().all(|it| it.len() >= MIN_SIDE)
}

/// Openings cut the outer wall into pieces, which overlap or lie a corridor apart. A frame
/// surrounds the maze instead, and a caption is small.
fn with_other_pieces(first: &Patch, others: &[Patch]) -> Patch {
    let mut whole = first.clone();
    for other in others.iter().chain(others) {
        let axes = || whole.bounds.iter().zip(&other.bounds);
        let surrounds = axes().all(|(own, it)| it.start < own.start && it.end > own.end);
        let overlaps = axes().all(|(own, it)| it.start < own.end && it.end > own.start);
        let is_near = axes().all(|(own, it)| {
            let reach = own.len() as u32 / 3;
            it.start <= own.end + reach && it.end + reach >= own.start
        });
        let is_level = axes()
            .any(|(own, it)| it.start.abs_diff(own.start) <= 1 && it.end.abs_diff(own.end) <= 1);
        if !surrounds && (overlaps || is_near && is_level) {
            whole.absorb(&Patch {
                runs: 0,
                area: 0,
                ..other.clone()
            });
        }
    }
    whole
}
