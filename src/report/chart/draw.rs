//! Lays a chart out and draws it.

use plotters::prelude::{DrawingBackend, SVGBackend};
use plotters::style::text_anchor::HPos;

use super::curves::{Chart, Curve, Measure, Sample};
use super::pen::{DASHED, DOTTED, Look, Pen, Point, SOLID, TEXT_SIZE};
use crate::report::learning::fixed;
use crate::words::grouped;

// In CSS pixels.
/// A digit in a wide font, since text is never measured.
const LETTER_WIDTH: f64 = 7.9;
const LINE_HEIGHT: f64 = 18.0;
const SWATCH: f64 = 18.0;

/// The plot's edges on the picture, and the values at its bottom and top.
struct Frame {
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    steps: f64,
    low: f64,
    high: f64,
}

impl Chart {
    pub(crate) fn to_svg(&self) -> String {
        let mut svg = String::new();
        // plotters rounds to whole pixels, so a large picture has smoother curves.
        let mut backend = SVGBackend::with_string(&mut svg, Look::PAPER_SIZE);
        let look = Look {
            // This backend shrinks all text by that much.
            text_scale: 1.24,
            ..Look::PAPER
        };
        // Writing to a string cannot fail.
        let _ = self.draw(&mut backend, &look);
        let _ = backend.present();
        drop(backend);
        svg
    }

    /// Fills the backend with the chart. Returns where the first and last steps lie, in CSS pixels
    /// from the left, or `None` if the backend failed.
    pub(crate) fn draw<B: DrawingBackend>(&self, backend: &mut B, look: &Look) -> Option<[f64; 2]> {
        let (width, height) = backend.get_size();
        let (width, height) = (
            f64::from(width) / look.scale,
            f64::from(height) / look.scale,
        );
        let failed = false;
        let mut pen = Pen {
            backend,
            look,
            failed,
        };
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        pen.fill(&corners, look.background, 1.0);
        let top = self.draw_legend(&mut pen, width) + LINE_HEIGHT;
        let frame = self.draw_axes(&mut pen, width, top, height);
        for curve in &self.curves {
            draw_backdrop(&mut pen, &frame, curve);
        }
        for curve in &self.curves {
            let colour = look.curves[curve.colour];
            pen.line(&frame.line(&curve.pinned), colour, 1.5, DOTTED);
            pen.line(&frame.line(&curve.points), colour, 1.75, SOLID);
        }
        self.draw_tags(&mut pen, &frame);
        (!pen.failed).then_some([frame.left, frame.right])
    }

    /// Returns how far down the legend's last line lies.
    fn draw_legend<B: DrawingBackend>(&self, pen: &mut Pen<B>, width: f64) -> f64 {
        let look = pen.look;
        let (mut x, mut y) = (8.0, 12.0);
        let mut entry = |name: &str, colour, dashes| {
            let room = SWATCH + 5.0 + text_width(name);
            if x + room > width && x > 8.0 {
                (x, y) = (8.0, y + LINE_HEIGHT);
            }
            pen.line(&[(x, y), (x + SWATCH, y)], colour, 2.0, dashes);
            pen.text(name, (x + SWATCH + 5.0, y), HPos::Left, false);
            x += room + 8.0;
        };
        for curve in &self.curves {
            entry(&curve.name, look.curves[curve.colour], SOLID);
        }
        if self.curves.iter().any(|curve| curve.exact.is_some()) {
            let is_score = self.measure == Measure::Score;
            entry(
                if is_score { "best policy" } else { "exact" },
                look.text,
                DASHED,
            );
        }
        if self.curves.iter().any(|curve| !curve.pinned.is_empty()) {
            entry("pinned", look.text, DOTTED);
        }
        y
    }

    fn draw_axes<B: DrawingBackend>(
        &self,
        pen: &mut Pen<B>,
        width: f64,
        top: f64,
        height: f64,
    ) -> Frame {
        let bottom = (height - 40.0).max(top + 1.0);
        let (low, high) = self.range();
        let gap = round_gap((high - low) / ((bottom - top) / 32.0).max(4.0));
        let (first, last) = ((low / gap).ceil(), (high / gap).floor());
        let finer = std::iter::successors(Some(gap), |gap| Some(gap * 10.0));
        let places = finer.take_while(|&gap| gap < 0.99).count();
        let label = |tick: f64| fixed(tick * gap, places);
        let left = 30.0 + text_width(&label(first)).max(text_width(&label(last)));
        let frame = Frame {
            left,
            right: (width - 24.0).max(left + 1.0),
            top,
            bottom,
            steps: f64::from(self.steps),
            low,
            high,
        };
        let (right, look) = (frame.right, pen.look);
        for tick in (0..=(last - first) as u32).map(|above| first + f64::from(above)) {
            let y = frame.point(0, tick * gap).1;
            pen.line(&[(left, y), (right, y)], look.grid, 1.0, SOLID);
            pen.text(&label(tick), (left - 6.0, y), HPos::Right, false);
        }
        let gap = round_gap(frame.steps / ((right - left) / 64.0).max(1.0)).max(1.0);
        for step in (0..=self.steps).step_by(gap as usize) {
            let x = frame.point(step, 0.0).0;
            pen.line(&[(x, bottom), (x, bottom + 4.0)], look.text, 1.0, SOLID);
            let label = step_label(step, gap);
            pen.text(&label, (x, bottom + 14.0), HPos::Center, false);
        }
        pen.line(&[(left, bottom), (right, bottom)], look.text, 1.0, SOLID);
        let across = ((left + right) / 2.0, bottom + 31.0);
        let caption = match self.curves.iter().any(|curve| !curve.bands.is_empty()) {
            true => "Training steps (seeds' median, 10-90%)",
            false => "Training steps",
        };
        pen.text(caption, across, HPos::Center, false);
        let title = match self.measure {
            Measure::Values(_) => "Q value",
            Measure::Score => "Score per episode",
        };
        pen.text(title, (11.0, (top + bottom) / 2.0), HPos::Center, true);
        frame
    }

    /// The least and greatest values to show. They are never equal.
    fn range(&self) -> (f64, f64) {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        let mut include = |value: f64| (low, high) = (low.min(value), high.max(value));
        for curve in &self.curves {
            curve.exact.into_iter().for_each(&mut include);
            (curve.points.iter().chain(&curve.pinned)).for_each(|point| include(point.value));
            for it in &curve.bands {
                include(it.band.low);
                include(it.band.high);
            }
        }
        include(0.0);
        let high = if high - low < 1e-9 { low + 1.0 } else { high };
        let margin = (high - low) / 25.0;
        (if low < 0.0 { low - margin } else { low }, high + margin)
    }

    /// Writes each curve's tag after its end, moved down where it would cover a higher one.
    fn draw_tags<B: DrawingBackend>(&self, pen: &mut Pen<B>, frame: &Frame) {
        let mut tags: Vec<(Point, &Curve)> = Vec::new();
        for curve in self.curves.iter().filter(|curve| !curve.tag.is_empty()) {
            if let Some(&Sample {
                step: step @ 1..,
                value,
            }) = curve.points.last()
            {
                let end = frame.point(step, value);
                tags.insert(tags.partition_point(|it| it.0.1 <= end.1), (end, curve));
            }
        }
        let mut free = 0.0;
        for (below, &((x, y), curve)) in (0..tags.len()).rev().zip(&tags) {
            let y = y.max(free).min(frame.bottom - TEXT_SIZE * below as f64);
            let colour = pen.look.curves[curve.colour];
            pen.line(&[(x + 4.0, y), (x + 9.0, y)], colour, 5.0, SOLID);
            pen.text(&curve.tag, (x + 12.0, y), HPos::Left, false);
            free = y + TEXT_SIZE;
        }
    }
}

/// A curve's band and its exact value, which lie behind every curve.
fn draw_backdrop<B: DrawingBackend>(pen: &mut Pen<B>, frame: &Frame, curve: &Curve) {
    let colour = pen.look.curves[curve.colour];
    let lows = curve
        .bands
        .iter()
        .map(|it| frame.point(it.step, it.band.low));
    let highs = curve
        .bands
        .iter()
        .map(|it| frame.point(it.step, it.band.high));
    pen.fill(&lows.chain(highs.rev()).collect::<Vec<_>>(), colour, 0.14);
    if let Some(exact) = curve.exact {
        let y = frame.point(0, exact).1;
        pen.line(&[(frame.left, y), (frame.right, y)], colour, 1.0, DASHED);
    }
}

impl Frame {
    fn point(&self, step: u32, value: f64) -> Point {
        let across = f64::from(step) / self.steps;
        let up = (value - self.low) / (self.high - self.low);
        (
            self.left + across * (self.right - self.left),
            self.bottom - up * (self.bottom - self.top),
        )
    }

    fn line(&self, points: &[Sample]) -> Vec<Point> {
        let placed = |it: &Sample| self.point(it.step, it.value);
        points.iter().map(placed).collect()
    }
}

fn text_width(text: &str) -> f64 {
    let width = |letter| match letter {
        'm' | 'w' => 1.4,
        'f' | 'i' | 'l' | 'r' | 't' | ' ' | ',' | '.' | '(' | ')' => 0.55,
        _ => 1.0,
    };
    text.chars().map(width).sum::<f64>() * LETTER_WIDTH
}

/// The least of 1, 2 and 5 times a power of ten that is at least `gap`.
pub(super) fn round_gap(gap: f64) -> f64 {
    let mut power = 1.0;
    while power > gap {
        power /= 10.0;
    }
    while power * 10.0 <= gap {
        power *= 10.0;
    }
    let fits = |times: &f64| times * power >= gap;
    [1.0, 2.0, 5.0].into_iter().find(fits).unwrap_or(10.0) * power
}

fn step_label(step: u32, gap: f64) -> String {
    match gap {
        2e4.. if step > 0 && step.is_multiple_of(1_000_000) => {
            format!("{}M", grouped(step / 1_000_000))
        }
        2e4.. if step > 0 => format!("{}k", grouped(step / 1_000)),
        _ => grouped(step),
    }
}
