//! Measures a block's font and lines to a fraction of a pixel.

use std::ops::Range;

use super::blocks::Block;
use super::ink::{Ink, median, pixels_between, share};
use super::strip::{Font, Strip};

/// How many empty lines or columns in a row may be part of a maze whose floor is blank.
pub(super) const MOST_BLANKS: usize = 3;

/// Where the tall glyphs of a line begin and end.
struct Extent {
    top: f32,
    bottom: f32,
    contrast: f32,
}

pub(super) struct Lines<'a> {
    pub(super) ink: Ink<'a>,
    pub(super) font: Font,
    /// The columns of the picture that the block covers.
    pub(super) span: Range<usize>,
    pub(super) strips: Vec<Strip>,
}

impl<'a> Lines<'a> {
    /// Up to `most` of the block's lines, from its middle.
    pub(super) fn measure(ink: Ink<'a>, block: &Block, most: usize) -> Option<Self> {
        let span = pixels_between(
            block.bounds.left as f32,
            block.bounds.right as f32,
            ink.width(),
        );
        let leading = median(block.levels.windows(2).map(|it| it[1] - it[0]));
        let levels = even(&block.levels, leading);
        let leading = (levels.last()? - levels[0]) / (levels.len().max(2) - 1) as f32;
        if leading < block.height {
            return None;
        }
        let levels = &levels[levels.len().saturating_sub(most) / 2..][..most.min(levels.len())];
        let extents = levels
            .iter()
            .map(|&it| extent(ink, &span, it, block.height));
        let extents: Vec<Option<Extent>> = extents.collect();
        let font = Font {
            height: median(extents.iter().flatten().map(|it| it.bottom - it.top)),
            contrast: median(extents.iter().flatten().map(|it| it.contrast)),
            leading,
        };
        let strips = levels.iter().zip(extents);
        let strips = strips.map(|(&guess, it)| Strip::new(ink, settle(guess, it, font), font));
        (font.height >= 2.0).then(|| Self {
            ink,
            font,
            span,
            strips: strips.collect(),
        })
    }

    /// Adds the lines above and below, up to a blank one. The block lacks those that are only
    /// dots, or are selected, or lie beyond such a line.
    pub(super) fn extend(&mut self) {
        let Font {
            height, leading, ..
        } = self.font;
        let most = most_added(self.strips.len());
        for way in [-1.0, 1.0] {
            self.strips.reverse();
            self.strips.pop_if(|it| it.is_crossed(&self.span));
            let limit = self.strips.len() + most;
            while let Some(last) = self.strips.last().filter(|_| self.strips.len() < limit) {
                let guess = last.level + way * leading;
                let level = settle(
                    guess,
                    extent(self.ink, &self.span, guess, height),
                    self.font,
                );
                if !self.is_in_picture(level) || way * (level - last.level) < 0.7 * leading {
                    break;
                }
                let strip = Strip::new(self.ink, level, self.font);
                let starts = self.span.clone().step_by(height as usize);
                let inked = share(starts.map(|x| strip.has_marks(x as f32, x as f32 + height)));
                if inked < 0.1 || strip.is_crossed(&self.span) {
                    break;
                }
                self.strips.push(strip);
            }
        }
        let strips = std::mem::take(&mut self.strips).into_iter();
        self.strips = strips.filter(|it| self.is_in_picture(it.level)).collect();
    }

    /// Adds the columns and lines of a maze whose floor is blank. They may have a single glyph,
    /// or none. Says whether there were any.
    pub(super) fn spread(&mut self) -> bool {
        let before = (self.span.clone(), self.strips.len());
        // Each way may bring the next glyph within reach of the other.
        for _ in 0..2 {
            self.spread_across();
            for way in [-1.0, 1.0] {
                self.strips.reverse();
                self.spread_along(way);
            }
        }
        self.spread_across();
        before != (self.span.clone(), self.strips.len())
    }

    /// The span, and as far to each side as blanks may part a glyph from it.
    fn surroundings(&self, span: &Range<usize>) -> Range<usize> {
        let reach = (MOST_BLANKS + 1) as f32 * self.font.height;
        pixels_between(
            span.start as f32 - reach,
            span.end as f32 + reach,
            self.ink.width(),
        )
    }

    fn spread_across(&mut self) {
        let is_inked = |&x: &usize| {
            self.strips
                .iter()
                .any(|it| it.has_body(x as f32, x as f32 + 1.0))
        };
        let mut span = self.span.clone();
        for _ in 0..most_added(self.strips.len()) {
            let around = self.surroundings(&span);
            let start = (around.start..span.start).find(is_inked);
            let last = (span.end..around.end).rfind(is_inked);
            span = start.unwrap_or(span.start)..last.map_or(span.end, |it| it + 1);
        }
        self.span = span;
    }

    fn spread_along(&mut self, way: f32) {
        let Font {
            height, leading, ..
        } = self.font;
        let around = self.surroundings(&self.span);
        let mut kept = self.strips.len();
        for _ in 0..most_added(kept) {
            let Some(last) = self.strips.last() else {
                break;
            };
            let guess = last.level + way * leading;
            let settled = settle(guess, extent(self.ink, &around, guess, height), self.font);
            let is_in_step = (settled - guess).abs() < 0.25 * height;
            let level = if is_in_step { settled } else { guess };
            if !self.is_in_picture(level) || self.strips.len() > kept + MOST_BLANKS {
                break;
            }
            let strip = Strip::new(self.ink, level, self.font);
            let pieces = self
                .span
                .clone()
                .step_by(height as usize)
                .map(|x| (x as f32, x as f32 + height));
            let is_rule = |(from, to)| strip.has_ink(from, to) && !strip.has_marks(from, to);
            if strip.is_crossed(&self.span) || share(pieces.map(is_rule)) > 0.5 {
                break;
            }
            if is_in_step && strip.has_body(around.start as f32, around.end as f32) {
                kept = self.strips.len() + 1;
            }
            self.strips.push(strip);
        }
        self.strips.truncate(kept);
    }

    fn is_in_picture(&self, level: f32) -> bool {
        let reach = 0.45 * self.font.height;
        level >= reach && level + reach <= self.ink.height() as f32
    }
}

/// How many lines or columns a block of `count` may grow by on each side. In a photograph it
/// would grow to the whole picture.
pub(super) fn most_added(count: usize) -> usize {
    (2 * count).max(12)
}

/// The longest run of levels that are `leading` apart, passing over strays between them.
fn even(levels: &[f32], leading: f32) -> Vec<f32> {
    let slack = (0.15 * leading).max(1.6);
    // For each level, the length of the best run that ends there and the level before it.
    let mut runs: Vec<(usize, usize)> = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        let before = index.saturating_sub(4)..index;
        let before = before.filter(|&it| (level - levels[it] - leading).abs() <= slack);
        runs.push(
            before
                .map(|it| (runs[it].0 + 1, it))
                .max()
                .unwrap_or((1, index)),
        );
    }
    let last = (0..runs.len()).max_by_key(|&it| runs[it].0);
    let run = std::iter::successors(last, |&it| (runs[it].0 > 1).then_some(runs[it].1));
    let mut run: Vec<f32> = run.map(|it| levels[it]).collect();
    run.reverse();
    run
}

fn settle(guess: f32, extent: Option<Extent>, font: Font) -> f32 {
    let is_whole = |it: &Extent| (it.bottom - it.top - font.height).abs() < 0.2 * font.height;
    extent
        .filter(is_whole)
        .map_or(guess, |it| (it.top + it.bottom) / 2.0)
}

fn extent(ink: Ink, span: &Range<usize>, level: f32, height: f32) -> Option<Extent> {
    let reach = 0.7 * height + 1.5;
    let ys = pixels_between(level - reach, level + reach, ink.height());
    let mut paper = vec![u8::MAX; span.len()];
    for y in ys.clone() {
        for (least, shade) in paper.iter_mut().zip(ink.row(y, span.clone())) {
            *least = shade.min(*least);
        }
    }
    // A column with no ink in its upper part may belong to a comma, which hangs below the line.
    let mut is_tall = vec![false; span.len()];
    for y in pixels_between(level - reach, level + 0.15 * height, ink.height()) {
        for ((is_tall, shade), paper) in
            is_tall.iter_mut().zip(ink.row(y, span.clone())).zip(&paper)
        {
            *is_tall |= shade - paper > 20;
        }
    }
    for (paper, _) in paper.iter_mut().zip(is_tall).filter(|it| !it.1) {
        *paper = u8::MAX;
    }
    // The strongest ink at each height of a piece about one glyph wide is flat from top to bottom,
    // whatever the glyph.
    let width = (height as usize).max(2);
    let mut pieces = vec![Vec::with_capacity(ys.len()); span.len().div_ceil(width)];
    for y in ys.clone() {
        let shades = ink.row(y, span.clone()).zip(&paper);
        let shades: Vec<u8> = shades
            .map(|(shade, &paper)| shade.saturating_sub(paper))
            .collect();
        for (piece, shades) in pieces.iter_mut().zip(shades.chunks(width)) {
            piece.push(shades.iter().copied().max().unwrap_or(0));
        }
    }
    let peak = |piece: &[u8]| piece.iter().copied().max().unwrap_or(0);
    pieces.retain(|piece| {
        let peak = peak(piece);
        peak >= 30 && piece.iter().filter(|&&it| it > peak / 3).count() as f32 >= 0.7 * height
    });
    let sum_at = |y: usize| pieces.iter().map(|it| f32::from(it[y])).sum();
    let profile: Vec<f32> = (0..ys.len()).map(sum_at).collect();
    let start = ys.start as f32;
    let core = pixels_between(
        level - start - 0.35 * height,
        level - start + 0.35 * height,
        ys.len(),
    );
    let half = median(profile[core.clone()].iter().copied()) / 2.0;
    let middle = (core.start + core.end) / 2;
    if *profile.get(middle)? <= half {
        return None;
    }
    let crossing = |inside: usize, outside: usize| {
        let part = (profile[inside] - half) / (profile[inside] - profile[outside]);
        start + 0.5 + inside as f32 + part * (outside as f32 - inside as f32)
    };
    let above = (0..middle).rev().find(|&y| profile[y] <= half);
    let below = (middle..ys.len()).find(|&y| profile[y] <= half);
    Some(Extent {
        top: above.map_or(start, |y| crossing(y + 1, y)),
        bottom: below.map_or(ys.end as f32, |y| crossing(y - 1, y)),
        contrast: median(pieces.iter().map(|it| f32::from(peak(it)))),
    })
}
