//! A decoded picture.

use serde::{Deserialize, Serialize};

use super::error::PictureError;
use crate::grid::Grid;

/// The most pixels that are read: about twice an 8K screenshot.
const MAX_PIXELS: u64 = 8192 * 8192;

pub(crate) type Colour = [u8; 3];

/// A rectangle of a picture, in pixels. Pixel `(0, 0)` reaches from 0.0 to 1.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Area {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self {
            x,
            y,
            width: (self.x + self.width).max(other.x + other.width) - x,
            height: (self.y + self.height).max(other.y + other.height) - y,
        }
    }
}

/// At least one pixel, and at most [`MAX_PIXELS`], all opaque.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    width: u32,
    height: u32,
    /// As decoders give it, so that it need not be copied.
    rgba: Vec<u8>,
}

impl Pixels {
    /// Refuses a size that a file claims, before anything is allocated for it.
    pub(crate) fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
        match u64::from(width) * u64::from(height) {
            0 => Err(PictureError::Damaged),
            1..=MAX_PIXELS => Ok(()),
            _ => Err(PictureError::TooLarge(width, height)),
        }
    }

    /// Takes four bytes a pixel, in reading order. What is transparent is laid on white, or on
    /// black if the rest is light.
    pub(crate) fn new(width: u32, height: u32, mut rgba: Vec<u8>) -> Result<Self, PictureError> {
        Self::check_size(width, height)?;
        if rgba.len() != width as usize * height as usize * 4 {
            return Err(PictureError::Damaged);
        }
        flatten(rgba.as_chunks_mut().0);
        Ok(Self {
            width,
            height,
            rgba,
        })
    }

    pub(crate) fn width(&self) -> u32 {
        self.width
    }

    pub(crate) fn height(&self) -> u32 {
        self.height
    }

    /// Red, green, blue and a byte to ignore, for each pixel of row `y`.
    #[inline]
    pub(crate) fn row(&self, y: u32) -> &[[u8; 4]] {
        let width = self.width as usize;
        &self.rgba.as_chunks().0[y as usize * width..][..width]
    }

    #[inline]
    pub(crate) fn colour(&self, x: u32, y: u32) -> Colour {
        let [red, green, blue, _] = self.row(y)[x as usize];
        [red, green, blue]
    }

    /// The pixels of `area` and where the first of them is, unless there are none.
    pub(super) fn cropped(&self, area: Area) -> Option<(Self, [u32; 2])> {
        let xs = area.x as u32..self.width.min((area.x + area.width) as u32);
        let ys = area.y as u32..self.height.min((area.y + area.height) as u32);
        if xs.is_empty() || ys.is_empty() {
            return None;
        }
        let row = |y| self.row(y)[xs.start as usize..xs.end as usize].as_flattened();
        let cropped = Self {
            width: xs.len() as u32,
            height: ys.len() as u32,
            rgba: ys.clone().map(row).collect::<Vec<_>>().concat(),
        };
        Some((cropped, [xs.start, ys.start]))
    }

    /// The [`lightness`] of every pixel.
    pub(crate) fn grey(&self) -> Grid<u8> {
        let pixels = self.rgba.as_chunks().0.iter();
        let grey = pixels.map(|&[red, green, blue, _]| lightness([red, green, blue]));
        Grid::from_values(self.width, self.height, grey.collect())
    }
}

/// From 0 for black to 255 for white, weighted as JPEG does, so that its colour noise cancels.
#[inline]
pub(crate) fn lightness([red, green, blue]: Colour) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
}

fn flatten(pixels: &mut [[u8; 4]]) {
    if pixels.iter().fold(u8::MAX, |all, it| all & it[3]) == u8::MAX {
        return;
    }
    let is_dark =
        |&[red, green, blue, alpha]: &[u8; 4]| alpha >= 128 && lightness([red, green, blue]) < 160;
    let paper = if pixels.iter().any(is_dark) { 255 } else { 0 };
    for [colour @ .., alpha] in pixels {
        let cover = u16::from(*alpha);
        *colour = colour.map(|it| ((u16::from(it) * cover + paper * (255 - cover)) / 255) as u8);
    }
}
