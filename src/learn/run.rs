//! A training run that can be moved to any of its steps, in either direction.

use serde::{Deserialize, Serialize};

use super::action::{Action, Values};
use super::history::Span;
use super::learner::{Learner, Step, Task};
use super::settings::{Algorithm, Explorer, Settings};
use super::setup::Setup;

/// The most spans in a history. A run of up to this many steps keeps every one.
pub(crate) const MAX_SPANS: u32 = 20_000;

/// The most checkpoints, and the most cells in all of them together: about 20 MB.
const MAX_CHECKPOINTS: u32 = 500;
const MAX_CHECKPOINT_CELLS: u32 = 160_000;

/// An action that the user chose in place of the learner, after `step` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Steering {
    pub(crate) step: u32,
    pub(crate) action: Action,
}

/// A run as it stands after some of its steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(crate) steps_done: u32,
    pub(crate) table: Vec<Values>,
    /// How often each action has been tried in each cell.
    pub(crate) tries: Vec<[u32; 4]>,
    /// Where the robot will act next.
    pub(crate) robot: usize,
    pub(crate) last_step: Option<Step>,
    /// The cell whose values `history` follows.
    pub(crate) watched: usize,
    pub(crate) history: Vec<Span>,
}

pub(crate) struct Run {
    task: Task,
    learner: Learner,
    watched: usize,
    /// In order of step.
    steering: Vec<Steering>,
    last_step: Option<Step>,
    /// The steps in a span.
    stride: u32,
    /// Whole spans, as far as the run has ever got.
    spans: Vec<Span>,
    /// The span under way.
    open: Span,
    /// The steps between checkpoints: a multiple of `stride`.
    interval: u32,
    checkpoints: Vec<Learner>,
}

impl Run {
    /// A run at step 0 that keeps the history of the cell `watched`.
    pub(crate) fn new(setup: &Setup, watched: usize) -> Self {
        let checkpoints = MAX_CHECKPOINT_CELLS / setup.world.tiles.len() as u32;
        Self::keeping(setup, watched, MAX_SPANS, checkpoints.min(MAX_CHECKPOINTS))
    }

    /// A run that keeps at most so many spans and checkpoints.
    pub(super) fn keeping(setup: &Setup, watched: usize, spans: u32, checkpoints: u32) -> Self {
        let learner = Learner::new(setup);
        let stride = setup.settings.steps.div_ceil(spans);
        Self {
            task: Task::new(setup),
            watched,
            steering: Vec::new(),
            last_step: None,
            stride,
            spans: Vec::new(),
            open: Span::at(0, learner.rows[watched].values),
            interval: stride * spans.div_ceil(checkpoints),
            checkpoints: vec![learner.clone()],
            learner,
        }
    }

    pub(crate) fn steps_done(&self) -> u32 {
        self.learner.steps
    }

    pub(crate) fn table(&self) -> Vec<Values> {
        self.learner.rows.iter().map(|row| row.values).collect()
    }

    /// The present step, with a history of about `most` spans for a whole run.
    pub(crate) fn snapshot(&self, most: u32) -> Snapshot {
        Snapshot {
            steps_done: self.steps_done(),
            table: self.table(),
            tries: self.learner.rows.iter().map(|row| row.tries).collect(),
            robot: self.learner.cell,
            last_step: self.last_step,
            watched: self.watched,
            history: self.history(most),
        }
    }

    /// The history up to the present step: a span for step 0, then at most `most` for a whole run.
    pub(super) fn history(&self, most: u32) -> Vec<Span> {
        let (steps, done) = (self.task.settings.steps, self.steps_done());
        let together = steps.div_ceil(self.stride).div_ceil(most) as usize;
        let mut spans = self.spans[..(done / self.stride) as usize].to_vec();
        if !done.is_multiple_of(self.stride) {
            spans.push(self.open);
        }
        let joined = |spans: &[Span]| spans.iter().copied().reduce(Span::joined);
        let first = Span::at(0, self.checkpoints[0].rows[self.watched].values);
        let rest = spans.chunks(together).filter_map(joined);
        std::iter::once(first).chain(rest).collect()
    }

    /// The mean score of the episodes so far.
    pub(crate) fn mean_score(&self) -> Option<f64> {
        self.history(1).last()?.mean_score()
    }

    /// Replaces the user's actions, and forgets whatever came of those that differ.
    pub(crate) fn steer(&mut self, steering: &[Steering]) {
        let pairs = self.steering.iter().zip(steering);
        let shared = pairs.take_while(|(old, new)| old == new).count();
        let changed = [self.steering.get(shared), steering.get(shared)];
        let Some(step) = changed.into_iter().flatten().map(|it| it.step).min() else {
            return;
        };
        self.steering = steering.to_vec();
        self.spans.truncate((step / self.stride) as usize);
        self.checkpoints
            .truncate((step / self.interval) as usize + 1);
        if self.steps_done() > step {
            self.restore(self.checkpoints.len() - 1);
        }
    }

    pub(crate) fn finish(&mut self) {
        while !self.seek(u32::MAX, u32::MAX) {}
    }

    /// Moves toward step `target`, or the end, doing about as much work as `budget` plain steps.
    /// Returns whether it arrived.
    pub(crate) fn seek(&mut self, target: u32, budget: u32) -> bool {
        let target = target.min(self.task.settings.steps);
        // The checkpoint lies before the target, so that the last step is taken and can be shown.
        let nearest = (target.saturating_sub(1) / self.interval) as usize;
        let nearest = nearest.min(self.checkpoints.len() - 1);
        if target < self.steps_done() || self.checkpoints[nearest].steps > self.steps_done() {
            self.restore(nearest);
        }
        let affordable = (budget / self.task.settings.step_cost()).max(1);
        self.advance_to(target.min(self.steps_done().saturating_add(affordable)));
        self.steps_done() == target
    }

    /// Moves on until a value of the watched cell changes or the run ends, within `budget`.
    /// Returns whether it arrived.
    pub(crate) fn seek_change(&mut self, budget: u32) -> bool {
        let (values, steps) = (self.open.last, self.task.settings.steps);
        // Single steps cost several times what they do in a batch.
        (0..=budget / (4 + self.task.settings.step_cost())).any(|_| {
            self.advance_to(steps.min(self.steps_done() + 1));
            self.open.last != values || self.steps_done() == steps
        })
    }

    fn restore(&mut self, checkpoint: usize) {
        self.learner.clone_from(&self.checkpoints[checkpoint]);
        self.open = Span::at(self.steps_done(), self.learner.rows[self.watched].values);
        self.last_step = None;
    }

    fn advance_to(&mut self, target: u32) {
        while self.steps_done() < target {
            let done = self.steps_done();
            let ahead = self.steering.partition_point(|it| it.step < done);
            let steering = self.steering.get(ahead);
            let span_end = (done / self.stride + 1) * self.stride;
            let stop = (target.min(span_end) - 1).min(steering.map_or(u32::MAX, |it| it.step));
            let steered = steering.filter(|it| it.step == stop).map(|it| it.action);
            let (learner, open) = (&mut self.learner, &mut self.open);
            train_to(stop, learner, open, &self.task, self.watched);
            let step = learner.step(&self.task, steered);
            record(open, &step, learner, &self.task, self.watched);
            open.end = learner.steps;
            self.last_step = Some(step);
            if self.steps_done() == span_end {
                self.close_span();
            }
        }
    }

    fn close_span(&mut self) {
        let done = self.steps_done();
        if done / self.stride > self.spans.len() as u32 {
            self.spans.push(self.open);
        }
        if done / self.interval == self.checkpoints.len() as u32 {
            self.checkpoints.push(self.learner.clone());
        }
        self.open = Span::at(done, self.open.last);
    }
}

/// The hot loop. Nobody looks at its steps, so the compiler drops all that only describes them.
#[inline(never)]
fn train_to(stop: u32, learner: &mut Learner, span: &mut Span, task: &Task, watched: usize) {
    // The two loops are the same, but in the first the compiler can drop the other learners too.
    let Settings {
        algorithm,
        explorer,
        ..
    } = task.settings;
    if (algorithm, explorer) == (Algorithm::QLearning, Explorer::EpsilonGreedy) {
        while learner.steps < stop {
            record(span, &learner.step(task, None), learner, task, watched);
        }
    }
    while learner.steps < stop {
        record(span, &learner.step(task, None), learner, task, watched);
    }
}

#[inline(always)]
fn record(span: &mut Span, step: &Step, learner: &Learner, task: &Task, watched: usize) {
    if task.settings.algorithm == Algorithm::DynaQ {
        // A replay may have changed any value.
        for action in Action::ALL {
            span.note(action, learner.rows[watched].values[action]);
        }
    } else if step.cell == watched {
        span.note(step.action, step.after);
    }
    if let Some(score) = step.score {
        span.episodes += 1;
        span.score += score;
    }
}
