//! A picture's shades, seen as dark text or as light text.

use std::ops::Range;

use crate::grid::Grid;

#[derive(Clone, Copy)]
pub(super) struct Ink<'a> {
    grey: &'a Grid<u8>,
    /// All ones for dark text.
    flip: u8,
}

impl<'a> Ink<'a> {
    pub(super) fn both(grey: &'a Grid<u8>) -> [Self; 2] {
        [u8::MAX, 0].map(|flip| Self { grey, flip })
    }

    pub(super) fn width(self) -> usize {
        self.grey.width() as usize
    }

    pub(super) fn height(self) -> usize {
        self.grey.height() as usize
    }

    /// Part of a row of pixels. Ink is higher than its paper.
    #[inline]
    pub(super) fn row(self, y: usize, xs: Range<usize>) -> impl Iterator<Item = u8> + 'a {
        (self.grey.row(y as u32)[xs].iter()).map(move |it| it ^ self.flip)
    }
}

/// The pixels of `0..length` whose middles lie between `from` and `to`.
pub(super) fn pixels_between(from: f32, to: f32, length: usize) -> Range<usize> {
    let [from, to] = [from, to].map(|it| ((it + 0.5) as usize).min(length));
    from..to.max(from)
}

/// The value that `share` of the values lie below, or 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let index = last.min((values.len() as f32 * share) as usize);
    *values.select_nth_unstable_by(index, f32::total_cmp).1
}

pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The share of the answers that are true, or 0 if there are none.
pub(super) fn share(answers: impl IntoIterator<Item = bool>) -> f32 {
    let count = |(yes, all), it| (yes + u32::from(it), all + 1);
    let (yes, all) = answers.into_iter().fold((0, 0u32), count);
    yes as f32 / all.max(1) as f32
}
