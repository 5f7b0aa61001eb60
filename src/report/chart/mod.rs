//! Curves over the steps of a run, drawn on any plotters backend.

mod draw;
mod pen;

use plotters::prelude::{DrawingBackend, SVGBackend};

use super::learning::{action_name, q_name};
use crate::learn::{Band, Snapshot, Solution, Span, Summary};
pub(crate) use pen::Look;

/// The spans to ask of a history: about one for each pixel column.
pub(crate) const COLUMNS: u32 = 500;

/// The points on a curve of scores. Each averages enough episodes to show a trend.
const SCORE_POINTS: u32 = 50;

/// What to plot against the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// The four Q values of a cell.
    Values(usize),
    Score,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chart {
    /// The steps that the horizontal axis covers.
    pub(crate) steps: u32,
    measure: Measure,
    pub(crate) curves: Vec<Curve>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Curve {
    pub(crate) name: String,
    /// Written at the curve's end, so that colour is not all that tells curves apart.
    tag: String,
    /// An index into [`Look::curves`].
    pub(crate) colour: usize,
    /// The exact value, drawn as a dashed line.
    exact: Option<f64>,
    points: Vec<(u32, f64)>,
    bands: Vec<(u32, Band)>,
    /// The curve of a pinned run, drawn dotted.
    pinned: Vec<(u32, f64)>,
}

impl Chart {
    /// A chart with its exact values and no curves yet.
    pub(crate) fn new(steps: u32, measure: Measure, exact: Option<&Solution>) -> Self {
        let of_action = |cell, action| Curve {
            name: format!("{} {}", q_name(cell, action), action_name(action)),
            tag: (action + 1).to_string(),
            colour: action,
            exact: exact.map(|exact| exact.table[cell][action]),
            ..Curve::default()
        };
        let curves = match measure {
            Measure::Values(cell) => (0..4).map(|action| of_action(cell, action)).collect(),
            Measure::Score => vec![Curve {
                name: "mean score".to_owned(),
                exact: exact.and_then(|exact| exact.score),
                ..Curve::default()
            }],
        };
        Self {
            steps,
            measure,
            curves,
        }
    }

    /// The Q values of the watched cell in one run of `steps` steps.
    pub(crate) fn of_run(steps: u32, run: &Snapshot, exact: &Solution) -> Self {
        let mut chart = Self::new(steps, Measure::Values(run.watched), Some(exact));
        chart.add_run(&run.history);
        chart
    }

    pub(crate) fn add_run(&mut self, history: &[Span]) {
        for (action, curve) in self.curves.iter_mut().enumerate() {
            curve.points = match self.measure {
                Measure::Values(_) => values(history, action),
                Measure::Score => scores(history, self.steps.div_ceil(SCORE_POINTS)),
            };
        }
    }

    /// Adds the medians of many runs and, unless they are the pinned ones, their 10-90% bands.
    pub(crate) fn add_survey(&mut self, summary: &Summary, pinned: bool) {
        let first = if self.measure == Measure::Score { 4 } else { 0 };
        for (curve, bands) in self.curves.iter_mut().zip(&summary.curves[first..]) {
            let medians = bands.iter().map(|(at, band)| (*at, band.median)).collect();
            match pinned {
                true => curve.pinned = medians,
                false => (curve.points, curve.bands) = (medians, bands.clone()),
            }
        }
    }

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
}

impl Curve {
    /// The last point at or before `step`.
    pub(crate) fn at(&self, step: u32) -> Option<(u32, f64)> {
        let after = self.points.partition_point(|point| point.0 <= step);
        self.points[..after].last().copied()
    }
}

/// An action's value after each span, and before it any extreme that the line would miss.
fn values(history: &[Span], action: usize) -> Vec<(u32, f64)> {
    let mut points: Vec<(u32, f64)> = Vec::new();
    for span in history {
        let (low, high, last) = (span.low[action], span.high[action], span.last[action]);
        let first = points.last().map_or(last, |point| point.1);
        points.extend((low < first.min(last)).then_some((span.end, low)));
        points.extend((high > first.max(last)).then_some((span.end, high)));
        points.push((span.end, last));
    }
    points
}

/// The mean score of the episodes that ended in each `window` of steps.
fn scores(history: &[Span], window: u32) -> Vec<(u32, f64)> {
    let together = |a: &Span, b: &Span| a.end.div_ceil(window) == b.end.div_ceil(window);
    let mean = |spans: &[Span]| {
        let whole = spans.iter().copied().reduce(Span::joined)?;
        Some((whole.end, whole.mean_score()?))
    };
    history.chunk_by(together).filter_map(mean).collect()
}

#[cfg(test)]
mod tests;
