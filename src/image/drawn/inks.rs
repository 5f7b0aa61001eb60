//! Tells wall from floor, and both from whatever is drawn on them in colour.

use std::ops::Range;

use super::regions::Region;
use crate::image::pixels::{Colour, Pixels, lightness};

/// How far from every blend of wall and floor a colour lies if it is a mark, and no noise.
const MARK_DISTANCE: f32 = 44.0;

/// What a pixel shows.
#[derive(Clone, Copy)]
pub(super) enum Shade {
    /// From 0 for floor to 1 for wall.
    Blend(f32),
    Coloured,
    /// Beyond the floor, as light writing is on a dark floor between darker walls.
    Writing,
}

impl Shade {
    pub(super) fn wall(self) -> f32 {
        match self {
            Self::Blend(share) => share,
            Self::Coloured | Self::Writing => 0.0,
        }
    }
}

pub(super) struct Inks<'a> {
    pub(super) pixels: &'a Pixels,
    floor: [f32; 3],
    /// From the floor's colour to the wall's.
    towards: [f32; 3],
    /// The square of that distance.
    contrast: f32,
}

impl<'a> Inks<'a> {
    pub(super) fn of(pixels: &'a Pixels, region: &Region) -> Option<Self> {
        let (mut walls, mut floors) = (Vec::new(), Vec::new());
        for y in spread(&region.bounds[1], 96) {
            for x in spread(&region.bounds[0], 96) {
                let colour = pixels.colour(x, y);
                match (lightness(colour) <= region.threshold) == region.has_dark_walls {
                    true => walls.push(colour),
                    false => floors.push(colour),
                }
            }
        }
        // A coloured route can have more pixels than thin walls.
        let is_grey = |it: &Colour| (0..3).all(|at| it[at].abs_diff(it[(at + 1) % 3]) < 48);
        if walls.iter().filter(|it| is_grey(it)).count() * 4 > walls.len() {
            walls.retain(is_grey);
        }
        let (wall, floor) = (median(&mut walls)?, median(&mut floors)?);
        let towards = [0, 1, 2].map(|at| wall[at] - floor[at]);
        let contrast = dot(towards, towards);
        (contrast >= 3.0 * 24.0 * 24.0).then_some(Self {
            pixels,
            floor,
            towards,
            contrast,
        })
    }

    #[inline]
    pub(super) fn at(&self, x: u32, y: u32) -> Shade {
        let colour = self.pixels.colour(x, y);
        let offset = [0, 1, 2].map(|at| f32::from(colour[at]) - self.floor[at]);
        let along = dot(offset, self.towards) / self.contrast;
        let aside = dot(offset, offset) - along * along * self.contrast;
        let share = along.clamp(0.0, 1.0);
        // JPEG lets a mark's colour bleed into the wall beside it.
        if aside > (MARK_DISTANCE + 70.0 * share * share).powi(2) {
            Shade::Coloured
        } else if along < -1.0 {
            Shade::Writing
        } else {
            Shade::Blend(share)
        }
    }
}

/// Up to `most` places in `range`, by steps of the golden ratio, which fall in with no lattice.
pub(super) fn spread(range: &Range<u32>, most: u32) -> impl Iterator<Item = u32> + use<> {
    let (start, length) = (range.start, range.len() as u32);
    (0..length.min(most)).map(move |index| match length <= most {
        true => start + index,
        false => {
            let share = u64::from(index.wrapping_mul(0x9e37_79b9));
            start + ((share * u64::from(length)) >> 32) as u32
        }
    })
}

fn median(colours: &mut [Colour]) -> Option<[f32; 3]> {
    let middle = colours.len().checked_sub(1)? / 2;
    let channel = |at| f32::from(colours.select_nth_unstable_by_key(middle, |it| it[at]).1[at]);
    Some([0, 1, 2].map(channel))
}

#[inline]
fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
