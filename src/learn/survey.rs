//! Was it luck? The same setup on many seeds.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::exact::Solution;
use super::path::Ending;
use super::run::{Run, Steering};
use super::setup::Setup;
use super::verdict::{Verdict, worst_error};

/// The most seeds in the page's survey.
pub(crate) const MAX_RUNS: u32 = 1_000;

/// The points at which each run's curves are sampled.
const POINTS: u32 = 100;

/// Runs the seeds from the setup's own upward, a slice at a time.
pub(crate) struct Survey {
    /// Its seed is that of `run`.
    setup: Setup,
    steering: Vec<Steering>,
    exact: Solution,
    watched: usize,
    run: Run,
    samples: Vec<Samples>,
    values: Vec<f64>,
    chances: Vec<f64>,
    errors: Vec<f64>,
    scores: Vec<f64>,
    reached: u32,
    clean: u32,
}

/// What every finished run had at one step.
#[derive(Default)]
struct Samples {
    step: u32,
    values: [Vec<f64>; 4],
    scores: Vec<f64>,
}

/// How the runs were spread at one step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spread {
    pub(crate) step: u32,
    /// The watched cell's Q values.
    pub(crate) values: [Band; 4],
    /// The score of an episode, if any has ended since the step before.
    pub(crate) score: Option<Band>,
}

/// The 10th, 50th and 90th percentiles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Band {
    pub(crate) low: f64,
    pub(crate) median: f64,
    pub(crate) high: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) runs: u32,
    /// The runs whose path reaches a goal.
    pub(crate) reached: u32,
    /// Those of them whose path meets no trap.
    pub(crate) clean: u32,
    /// The policy's chance of reaching a goal, slips and all.
    pub(crate) goal_chance: Option<Band>,
    /// The policy's value. A policy without a finite one counts as minus infinity.
    pub(crate) value: Option<Band>,
    /// The worst error among the watched cell's values.
    pub(crate) error: Option<Band>,
    /// The mean score of an episode while learning.
    pub(crate) score: Option<Band>,
    pub(crate) history: Vec<Spread>,
}

impl Band {
    fn of(values: &[f64]) -> Option<Self> {
        let mut sorted = values.to_vec();
        sorted.sort_unstable_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        let percentile = |percent: usize| sorted[(last * percent + 50) / 100];
        Some(Self {
            low: percentile(10),
            median: percentile(50),
            high: percentile(90),
        })
    }
}

/// Judging a policy takes time too, and more in a large world.
fn judging_cost(setup: &Setup) -> u32 {
    (setup.world.tiles.len() as u32).pow(2) + 1_000
}

impl Survey {
    pub(crate) fn new(setup: &Setup, exact: &Solution, watched: usize) -> Self {
        Self {
            setup: setup.clone(),
            steering: Vec::new(),
            exact: exact.clone(),
            watched,
            run: Run::keeping(setup, watched, POINTS, 1),
            samples: Vec::new(),
            values: Vec::new(),
            chances: Vec::new(),
            errors: Vec::new(),
            scores: Vec::new(),
            reached: 0,
            clean: 0,
        }
    }

    /// This survey with the user's actions taken in every run.
    pub(crate) fn steered(mut self, steering: &[Steering]) -> Self {
        self.steering = steering.to_vec();
        self.run.steer(steering);
        self
    }

    /// Roughly the work of each run, in steps of plain Q-learning.
    pub(crate) fn work(setup: &Setup) -> u64 {
        setup.settings.work(setup.settings.steps) + u64::from(judging_cost(setup))
    }

    pub(crate) fn runs_done(&self) -> u32 {
        self.values.len() as u32
    }

    /// The runs done, counting the part of the one under way.
    pub(crate) fn progress(&self) -> f64 {
        let part = f64::from(self.run.steps_done()) / f64::from(self.setup.settings.steps);
        f64::from(self.runs_done()) + part
    }

    /// Works toward `runs` finished runs, for about as long as `budget` plain steps take.
    pub(crate) fn advance(&mut self, runs: u32, mut budget: u32) {
        let settings = self.setup.settings;
        let judging = judging_cost(&self.setup);
        while self.runs_done() < runs && budget > 0 {
            let left = settings.steps - self.run.steps_done();
            if self.run.seek(settings.steps, budget) {
                self.record_run();
            }
            let cost = left.saturating_mul(settings.step_cost());
            budget = budget.saturating_sub(cost).saturating_sub(judging);
        }
    }

    fn record_run(&mut self) {
        let (world, table) = (&self.setup.world, self.run.table());
        let verdict = Verdict::new(world, &self.exact, &table, self.setup.settings.initial);
        let reached = verdict.path.ending == Ending::Goal;
        self.reached += u32::from(reached);
        self.clean += u32::from(reached && !verdict.path.meets_trap(world));
        let error = worst_error(table[self.watched], self.exact.table[self.watched]);
        self.errors.push(error);
        self.chances.push(verdict.goal_chance);
        self.values.push(verdict.value.unwrap_or(f64::NEG_INFINITY));

        let history = self.run.history(POINTS);
        self.samples.resize_with(history.len(), Default::default);
        for (span, samples) in history.iter().zip(&mut self.samples) {
            samples.step = span.end;
            for action in Action::ALL {
                samples.values[action].push(span.last[action]);
            }
            samples.scores.extend(span.mean_score());
        }
        self.scores.extend(self.run.mean_score());

        self.setup.seed = self.setup.seed.wrapping_add(1);
        self.run = Run::keeping(&self.setup, self.watched, POINTS, 1);
        self.run.steer(&self.steering);
    }

    pub(crate) fn summary(&self) -> Summary {
        let spread = |samples: &Samples| {
            let [left, right, up, down] = samples.values.each_ref().map(|it| Band::of(it));
            Some(Spread {
                step: samples.step,
                values: [left?, right?, up?, down?],
                score: Band::of(&samples.scores),
            })
        };
        Summary {
            runs: self.runs_done(),
            reached: self.reached,
            clean: self.clean,
            goal_chance: Band::of(&self.chances),
            value: Band::of(&self.values),
            error: Band::of(&self.errors),
            score: Band::of(&self.scores),
            history: self.samples.iter().filter_map(spread).collect(),
        }
    }
}
