//! Whether a maze goes on beyond the picture or its window.

use super::ink::{median, pixels_between, quantile, share};
use super::lines::Lines;
use super::strip::Strip;
use super::trim::Trimmed;

use crate::image::scan::Side;

/// What lies where the next row or column would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Beyond {
    /// Paper, or other text.
    End,
    /// The picture or the window ends first.
    Hidden,
    /// Part of a row or column.
    More,
}

pub(super) struct Edges<'a> {
    pub(super) lines: &'a Lines<'a>,
    pub(super) maze: &'a Trimmed,
    pub(super) pitch: Option<f32>,
}

impl Edges<'_> {
    pub(super) fn beyond(&self, side: Side) -> Beyond {
        match side {
            Side::Top => self.beyond_row(-1.0),
            Side::Bottom => self.beyond_row(1.0),
            Side::Left if self.maze.is_numbered => Beyond::End,
            Side::Left => self.beyond_column(-1.0),
            Side::Right => self.beyond_column(1.0),
        }
    }

    /// `way` is -1 for up and 1 for down.
    fn beyond_row(&self, way: f32) -> Beyond {
        let Lines {
            ink, font, strips, ..
        } = self.lines;
        let index = if way < 0.0 {
            0
        } else {
            self.maze.rows.len() - 1
        };
        let (row, level) = (
            &self.maze.rows[index],
            strips[self.maze.lines.start + index].level,
        );
        let reach = 0.5 * font.height;
        // The rows of pixels between two distances from the last line.
        let ys = |near: f32, far: f32| {
            let (near, far) = (level + way * near, level + way * far);
            pixels_between(near.min(far), near.max(far), ink.height())
        };
        let around =
            |x: f32, y: usize| ink.row(y, pixels_between(x - reach, x + reach, ink.width()));
        let paper = |y: usize| {
            quantile(
                row.iter().flat_map(|it| around(it.x, y)).map(f32::from),
                0.3,
            )
        };
        let marked = |near: f32, far: f32| {
            let is_marked = |x: f32, y: usize| {
                let range = around(x, y).max().zip(around(x, y).min());
                range.is_some_and(|(high, low)| f32::from(high - low) > 0.35 * font.contrast)
            };
            share(
                row.iter()
                    .map(|it| ys(near, far).any(|y| is_marked(it.x, y))),
            )
        };
        let (near, far) = (font.leading - reach, font.leading + reach);
        let near_part = marked(near, near + reach);
        let far_part = marked(far - 0.2 * font.height, far - 0.3);

        if near_part >= 0.8 && far_part == 0.0 {
            return Beyond::More;
        }
        // A whole row that could not be read, as when it is selected.
        let is_tight = self.pitch.is_some_and(|it| it < 1.3 * font.height);
        if is_tight && row.len() >= 7 && marked(near, near + 0.2 * font.height).min(far_part) == 1.0
        {
            return Beyond::More;
        }
        let is_shown =
            |distance: f32| (0.0..=ink.height() as f32).contains(&(level + way * distance));
        if !is_shown(near + 1.5) || (near_part > 0.0 && !is_shown(far)) {
            return Beyond::Hidden;
        }
        // A status bar hides the rest. Unlike a highlighted line or a rule, it does not end soon.
        let under = |level: f32| paper(((level + reach + 1.0) as usize).min(ink.height() - 1));
        let (own, usual) = (
            under(level),
            under(strips[self.maze.lines.start + self.maze.rows.len() / 2].level),
        );
        // Scaling and compression leave a halo right under the glyphs.
        let between = paper((level - font.leading / 2.0) as usize);
        let is_paper = |y: usize| {
            let shade = paper(y);
            [own, usual, between]
                .iter()
                .any(|it| (shade - it).abs() < 8.0)
        };
        let hides = !ys(near + 1.0, far - 1.0).all(is_paper)
            && !ys(far, far + 0.7 * font.leading).any(is_paper);
        if way > 0.0 && hides {
            Beyond::Hidden
        } else {
            Beyond::End
        }
    }

    /// `way` is -1 for left and 1 for right.
    fn beyond_column(&self, way: f32) -> Beyond {
        let Lines {
            ink, font, strips, ..
        } = self.lines;
        let steps = self
            .maze
            .rows
            .iter()
            .flat_map(|row| row.windows(2).map(|it| it[1].x - it[0].x));
        let pitch = self.pitch.unwrap_or_else(|| median(steps));
        let is_tight = pitch < 1.3 * font.height;
        let rows = self.maze.rows.iter().zip(&strips[self.maze.lines.clone()]);
        let next = rows.filter_map(|(row, strip)| {
            let last = if way < 0.0 { row.first() } else { row.last() };
            Some((last?.x + way * pitch, strip))
        });
        let is_shown = |x: f32| (0.0..=ink.width() as f32).contains(&x);
        let is_at_edge = |margin: f32| next.clone().any(|it| !is_shown(it.0 + way * margin));
        let inked = share(next.clone().map(|(x, strip)| {
            let near = x - way * 0.3 * pitch.min(font.height);
            let (from, to) = (near.min(x), near.max(x));
            // Quotes and commas may follow a maze, but not at the picture's very edge.
            strip.has_body(from, to) || !is_shown(x + way * pitch) && strip.has_ink(from, to)
        }));
        // A spreadsheet's next column may be wider, and so off the lattice.
        let goes_on = |(x, strip): (f32, &Strip)| strip.has_body(x - 0.3 * pitch, x + 0.5 * pitch);
        let has_neighbour = way > 0.0 && !is_tight && share(next.clone().map(goes_on)) > 0.9;
        // Where the floor is blank, the next column may have no walls but the outer two, or none.
        let may_go_unseen = self.maze.alphabet.has_blanks() && is_at_edge(0.5 * font.height);
        if has_neighbour
            || may_go_unseen && inked * self.maze.rows.len() as f32 > 1.5
            || inked > 0.4 && (is_tight && self.pitch.is_some() || is_at_edge(0.5 * font.height))
        {
            Beyond::More
        } else if may_go_unseen && way > 0.0
            || is_at_edge(-0.1 * font.height)
                && (way > 0.0 || is_at_edge(-pitch + 0.65 * font.height))
        {
            Beyond::Hidden
        } else {
            Beyond::End
        }
    }
}
