//! Lines, areas and text in CSS pixels, on any plotters backend.
//!
//! It calls the backend directly. plotters' own mesh and legend know nothing of pixel ratios, clip
//! the last tick and measure text through the DOM.

use plotters::prelude::{
    Color, DrawingBackend, FontDesc, FontFamily, FontStyle, FontTransform, RGBColor, ShapeStyle,
    TextStyle,
};
use plotters::style::text_anchor::{HPos, Pos, VPos};

type Rgb = [u8; 3];

/// In CSS pixels.
pub(super) const TEXT_SIZE: f64 = 12.5;

/// The lengths of the strokes and gaps in a line.
pub(super) const SOLID: [f64; 2] = [0.0, 0.0];
pub(super) const DASHED: [f64; 2] = [6.0, 4.0];
pub(super) const DOTTED: [f64; 2] = [2.0, 3.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    /// Backend pixels for each CSS pixel.
    pub(crate) scale: f64,
    /// A further scale for text alone.
    pub(crate) text_scale: f64,
    pub(crate) background: Rgb,
    pub(crate) text: Rgb,
    pub(crate) grid: Rgb,
    pub(crate) curves: [Rgb; 4],
}

impl Look {
    /// For files: dark on white, with Okabe and Ito's blue, vermilion, green and purple.
    pub(crate) const PAPER: Self = Self {
        scale: 2.0,
        text_scale: 1.0,
        background: [255, 255, 255],
        text: [51, 58, 69],
        grid: [226, 229, 234],
        curves: [[0, 114, 178], [213, 94, 0], [0, 158, 115], [204, 121, 167]],
    };
    pub(crate) const PAPER_SIZE: (u32, u32) = (1600, 960);
}

pub(super) type Point = (f64, f64);

/// A backend that takes CSS pixels, and remembers whether anything failed.
pub(super) struct Pen<'a, B> {
    pub(super) backend: &'a mut B,
    pub(super) look: &'a Look,
    pub(super) failed: bool,
}

impl<B: DrawingBackend> Pen<'_, B> {
    fn pixel(&self, (x, y): Point) -> (i32, i32) {
        let scaled = |length: f64| (length * self.look.scale).round() as i32;
        (scaled(x), scaled(y))
    }

    fn pixels(&self, points: &[Point]) -> Vec<(i32, i32)> {
        points.iter().map(|&point| self.pixel(point)).collect()
    }

    pub(super) fn line(
        &mut self,
        points: &[Point],
        [r, g, b]: Rgb,
        width: f64,
        [on, off]: [f64; 2],
    ) {
        let width = (width * self.look.scale).round().max(1.0) as u32;
        let style = RGBColor(r, g, b).stroke_width(width);
        let mut stroke = |points: &[Point]| {
            if points.len() > 1 {
                self.failed |= self.backend.draw_path(self.pixels(points), &style).is_err();
            }
        };
        if off == 0.0 {
            return stroke(points);
        }
        // How far the pattern has come, so that it carries on round corners.
        let mut phase = 0.0;
        for pair in points.windows(2) {
            let ((x, y), (dx, dy)) = (pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            let length = (dx * dx + dy * dy).sqrt();
            let at = |along: f64| (x + dx * along / length, y + dy * along / length);
            let mut dash: f64 = -phase;
            while dash < length {
                let (from, to) = (dash.max(0.0), (dash + on).min(length));
                if from < to {
                    stroke(&[at(from), at(to)]);
                }
                dash += on + off;
            }
            phase = length - (dash - on - off);
        }
    }

    pub(super) fn fill(&mut self, corners: &[Point], [r, g, b]: Rgb, opacity: f64) {
        if !corners.is_empty() {
            let style: ShapeStyle = RGBColor(r, g, b).mix(opacity).filled();
            self.failed |= (self.backend.fill_polygon(self.pixels(corners), &style)).is_err();
        }
    }

    pub(super) fn text(&mut self, text: &str, at: Point, align: HPos, upright: bool) {
        let size = TEXT_SIZE * self.look.scale * self.look.text_scale;
        let [r, g, b] = self.look.text;
        let turn = match upright {
            true => FontTransform::Rotate270,
            false => FontTransform::None,
        };
        let family = FontFamily::Name("system-ui, sans-serif");
        let mut style = TextStyle::from(FontDesc::new(family, size, FontStyle::Normal))
            .pos(Pos::new(align, VPos::Center))
            .transform(turn);
        style.color = RGBColor(r, g, b).to_backend_color();
        self.failed |= (self.backend.draw_text(text, &style, self.pixel(at))).is_err();
    }
}
