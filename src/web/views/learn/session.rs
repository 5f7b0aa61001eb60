//! The run that the user has asked for, and how it is to be shown.

use super::menus::{Layer, Pace};
use crate::learn::{Action, Preset, Setup, Steering, World};
use crate::web::worker::learn::Trainee;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Session {
    pub(super) setup: Setup,
    pub(super) steering: Vec<Steering>,
    /// The step to show. The worker may still be on its way there.
    pub(super) step: u32,
    pub(super) mode: Mode,
    pub(super) layer: Layer,
    /// The cell whose values are plotted.
    pub(super) watched: usize,
    pub(super) plots_score: bool,
    /// Whether the chart shows many seeds, if there are any, in place of this run.
    pub(super) plots_runs: bool,
    pub(super) pace: Pace,
}

/// What the board is being used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mode {
    Train,
    /// The arrows choose the robot's actions while it learns.
    Drive,
    /// An episode of the learned policy, after so many of its steps.
    Trial {
        seed: u64,
        step: u32,
    },
    /// Value iteration, after so many sweeps.
    Sweeps(u32),
    /// The user's table. Only a link or stored work can ask for it not to be `rearranged`.
    Table {
        rearranged: bool,
    },
    Edit,
}

impl Session {
    pub(super) fn new(setup: Setup) -> Self {
        // Four numbers to a cell need large cells.
        let is_roomy = setup.world.width.max(setup.world.height()) <= 5;
        Self {
            steering: Vec::new(),
            step: 0,
            mode: Mode::Train,
            layer: if is_roomy {
                Layer::QValues
            } else {
                Layer::StateValues
            },
            watched: setup.usual_cell(),
            plots_score: false,
            plots_runs: false,
            pace: Pace::Whole,
            setup,
        }
    }

    pub(super) fn world(&self) -> &World {
        &self.setup.world
    }

    pub(super) fn trainee(&self) -> Trainee {
        Trainee {
            setup: self.setup.clone(),
            steering: self.steering.clone(),
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.step > 0 || !self.steering.is_empty()
    }

    /// Whether it is more than an example as it comes.
    pub(super) fn is_own(&self) -> bool {
        let setup = &self.setup;
        self.has_begun() || setup.example().is_none() || Preset::Default.applied_to(setup) != *setup
    }

    /// Changes the setup, which takes the run back to its start.
    pub(super) fn change(&mut self, setup: Setup) {
        let (old, new) = (&self.setup.world, &setup.world);
        let stays = new
            .cell(old.pos(self.watched))
            .filter(|&cell| new.acts_in(cell));
        self.watched = stays.unwrap_or(new.start);
        self.setup = setup;
        let mode = self.mode;
        self.reset();
        if matches!(mode, Mode::Edit | Mode::Table { .. } | Mode::Sweeps(_)) {
            self.mode = mode;
        }
    }

    pub(super) fn reset(&mut self) {
        self.steering.clear();
        self.mode = Mode::Train;
        self.seek(0);
    }

    pub(super) fn watch(&mut self, cell: usize) {
        if self.world().acts_in(cell) {
            (self.watched, self.plots_score) = (cell, false);
        }
    }

    /// Where playback stands: in sweeps, in a trial's steps or in the run's.
    pub(super) fn position(&self) -> u32 {
        match self.mode {
            Mode::Sweeps(at) | Mode::Trial { step: at, .. } => at,
            Mode::Train | Mode::Drive | Mode::Table { .. } | Mode::Edit => self.step,
        }
    }

    pub(super) fn seek(&mut self, position: u32) {
        match &mut self.mode {
            Mode::Sweeps(at) | Mode::Trial { step: at, .. } => *at = position,
            Mode::Train | Mode::Drive => (self.step, self.plots_runs) = (position, false),
            Mode::Table { .. } | Mode::Edit => (self.step, self.mode) = (position, Mode::Train),
        }
    }

    /// Whether steering now would take the place of steps that were steered before.
    pub(super) fn is_steered_ahead(&self) -> bool {
        self.steering.last().is_some_and(|it| it.step >= self.step)
    }

    /// Takes the next step with `action`, in place of whatever followed.
    pub(super) fn steer(&mut self, action: Action) {
        let step = self.step;
        if step < self.setup.settings.steps {
            self.steering.retain(|it| it.step < step);
            self.steering.push(Steering { step, action });
            self.seek(step + 1);
        }
    }
}
