//! What a chart holds: curves over the steps of a run.

use crate::check::program::RobotEvidence;
use crate::learn::{Action, Band, Setup, Snapshot, Solution, Span, Spread, Summary};
use crate::report::learning::q_name;

/// The spans to ask of a history: about one for each pixel column.
pub(crate) const COLUMNS: u32 = 500;

/// The points on a curve of scores. Each averages enough episodes to show a trend.
const SCORE_POINTS: u32 = 50;

/// No learner in the assignment's world has a larger value, unless it stands for a masked move.
const MAX_PLOTTED: f64 = 1e6;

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
    pub(super) measure: Measure,
    pub(crate) curves: Vec<Curve>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Curve {
    pub(crate) name: String,
    /// Written at the curve's end, so that colour is not all that tells curves apart.
    pub(super) tag: String,
    /// An index into the colours of a `Look`.
    pub(crate) colour: usize,
    /// The exact value, drawn as a dashed line.
    pub(super) exact: Option<f64>,
    pub(super) points: Vec<Sample>,
    pub(super) bands: Vec<BandAt>,
    /// The curve of a pinned run, drawn dotted.
    pub(super) pinned: Vec<Sample>,
}

/// A curve's value at a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    pub(crate) step: u32,
    pub(crate) value: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BandAt {
    pub(super) step: u32,
    pub(super) band: Band,
}

impl Chart {
    /// A chart with its exact values and no curves yet.
    pub(crate) fn new(steps: u32, measure: Measure, exact: Option<&Solution>) -> Self {
        let of_action = |cell, action: Action| Curve {
            name: format!("{} {}", q_name(cell, action), action.word()),
            tag: action.number().to_string(),
            colour: action as usize,
            exact: exact.map(|exact| exact.table[cell][action]),
            ..Curve::default()
        };
        let curves = match measure {
            Measure::Values(cell) => Action::ALL.map(|it| of_action(cell, it)).to_vec(),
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

    /// The curves that a student's program plots, beside the exact values.
    pub(crate) fn of_program(evidence: &RobotEvidence) -> Self {
        let setup = Setup::default();
        let last = evidence.curves.iter().filter_map(|it| it.last());
        let steps = last.map(|it| (it.0 as u32).max(1)).max();
        let measure = Measure::Values(setup.usual_cell());
        let mut chart = Self::new(
            steps.unwrap_or(setup.settings.steps),
            measure,
            Some(&evidence.exact),
        );
        for (curve, points) in chart.curves.iter_mut().zip(&evidence.curves) {
            let stretches = points.chunks(points.len().div_ceil(2 * COLUMNS as usize).max(1));
            let kept = points
                .first()
                .into_iter()
                .chain(stretches.filter_map(|it| it.last()));
            // A masked move has no value to draw.
            let drawn = kept.filter(|it| it.1.abs() < MAX_PLOTTED);
            let sample = |&(step, value): &(f64, f64)| Sample {
                step: step as u32,
                value,
            };
            curve.points = drawn.map(sample).collect();
        }
        chart
    }

    pub(crate) fn add_run(&mut self, history: &[Span]) {
        for (action, curve) in Action::ALL.into_iter().zip(&mut self.curves) {
            curve.points = match self.measure {
                Measure::Values(_) => values(history, action),
                Measure::Score => scores(history, self.steps.div_ceil(SCORE_POINTS)),
            };
        }
    }

    /// Adds the medians of many runs and, unless they are the pinned ones, their 10-90% bands.
    pub(crate) fn add_survey(&mut self, summary: &Summary, pinned: bool) {
        for (action, curve) in Action::ALL.into_iter().zip(&mut self.curves) {
            let band_at = |&Spread {
                               step,
                               values,
                               score,
                           }: &Spread| match self.measure {
                Measure::Values(_) => Some(BandAt {
                    step,
                    band: values[action],
                }),
                Measure::Score => score.map(|band| BandAt { step, band }),
            };
            let bands: Vec<_> = summary.history.iter().filter_map(band_at).collect();
            let median = |it: &BandAt| Sample {
                step: it.step,
                value: it.band.median,
            };
            let medians = bands.iter().map(median).collect();
            match pinned {
                true => curve.pinned = medians,
                false => (curve.points, curve.bands) = (medians, bands),
            }
        }
    }
}

impl Curve {
    /// The last point at or before `step`.
    pub(crate) fn at(&self, step: u32) -> Option<Sample> {
        let after = self.points.partition_point(|point| point.step <= step);
        self.points[..after].last().copied()
    }
}

/// An action's value after each span, and before it any extreme that the line would miss.
pub(super) fn values(history: &[Span], action: Action) -> Vec<Sample> {
    let mut points: Vec<Sample> = Vec::new();
    for span in history {
        let (low, high, last) = (span.low[action], span.high[action], span.last[action]);
        let first = points.last().map_or(last, |point| point.value);
        let at_end = |value| Sample {
            step: span.end,
            value,
        };
        points.extend((low < first.min(last)).then_some(at_end(low)));
        points.extend((high > first.max(last)).then_some(at_end(high)));
        points.push(at_end(last));
    }
    points
}

/// The mean score of the episodes that ended in each `window` of steps.
pub(super) fn scores(history: &[Span], window: u32) -> Vec<Sample> {
    let together = |a: &Span, b: &Span| a.end.div_ceil(window) == b.end.div_ceil(window);
    let mean = |spans: &[Span]| {
        let whole = spans.iter().copied().reduce(Span::joined)?;
        Some(Sample {
            step: whole.end,
            value: whole.mean_score()?,
        })
    };
    history.chunk_by(together).filter_map(mean).collect()
}
