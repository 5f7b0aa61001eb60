//! What the user has asked for in Learn, apart from any browser.

mod editor;
mod menus;
mod saved;

use crate::learn::{Algorithm, Example, Field, Setup, Steering, World};
pub(super) use editor::{Brush, Editor};
pub(super) use menus::{Layer, Pace};

/// The most worlds of the user's own that are kept besides the one on show.
const MAX_SHELVED: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Session {
    pub(super) setup: Setup,
    /// The cell whose values are plotted.
    pub(super) watched: usize,
    pub(super) steering: Vec<Steering>,
    /// The step to show. The worker may still be on its way there.
    pub(super) step: u32,
    pub(super) seeks_change: bool,
    pub(super) mode: Mode,
    pub(super) layer: Layer,
    pub(super) plots_score: bool,
    pub(super) pace: Pace,
    /// While playing: the time in milliseconds, and the position then.
    clock: Option<(f64, u32)>,
    /// The seeds that were asked for, or 0.
    pub(super) runs: u32,
    pub(super) plots_runs: bool,
    pub(super) pinned: Option<Setup>,
    /// Fields as they were typed, valid or not.
    typed: Vec<(Field, String)>,
    /// The user's own Q table, as text.
    pub(super) table: String,
    pub(super) names: String,
    /// The user's own worlds that others have replaced, the latest first.
    pub(super) shelf: Vec<Setup>,
    pub(super) editor: Editor,
}

/// What the board is being used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mode {
    Train,
    /// The arrows choose the robot's actions while it learns.
    Drive,
    /// The learned policy's episode with this seed, after so many of its steps.
    Trial(u64, u32),
    /// Value iteration, after so many sweeps.
    Sweeps(u32),
    /// The user's table, as given or as rearranged.
    Table {
        rearranged: bool,
    },
    Edit,
}

impl Default for Session {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl Session {
    fn new(setup: Setup) -> Self {
        // Four numbers to a cell need large cells.
        let is_roomy = setup.world.width.max(setup.world.height()) <= 5;
        Self {
            watched: setup.usual_cell(),
            steering: Vec::new(),
            step: 0,
            seeks_change: false,
            mode: Mode::Train,
            layer: if is_roomy {
                Layer::QValues
            } else {
                Layer::StateValues
            },
            plots_score: false,
            pace: Pace::Whole,
            clock: None,
            runs: 0,
            plots_runs: false,
            pinned: None,
            typed: Vec::new(),
            table: String::new(),
            names: String::new(),
            shelf: Vec::new(),
            editor: Editor::default(),
            setup,
        }
    }

    pub(super) fn world(&self) -> &World {
        &self.setup.world
    }

    /// Starts afresh on `setup`.
    pub(super) fn open(&mut self, setup: Setup) {
        let table = std::mem::take(&mut self.table);
        self.replace(Self {
            table,
            ..Self::new(setup)
        });
    }

    /// Becomes `next`, but keeps the group's names and every world of the user's own.
    pub(super) fn replace(&mut self, next: Self) {
        let old = std::mem::replace(self, next);
        (self.names, self.shelf) = (old.names, old.shelf);
        if Example::behind(&old.setup.world).is_none() {
            self.shelf.insert(0, old.setup);
        }
        self.shelf.retain(|it| it.world != self.setup.world);
        self.shelf.truncate(MAX_SHELVED);
    }

    /// Changes the setup, which takes the run back to its start.
    pub(super) fn change(&mut self, setup: Setup) {
        if setup == self.setup {
            return;
        }
        let (old, new) = (&self.setup.world, &setup.world);
        if (old.width, &old.tiles) != (new.width, &new.tiles) {
            self.pinned = None;
        }
        let stays = new
            .cell(old.pos(self.watched))
            .filter(|&cell| new.acts_in(cell));
        self.watched = stays.unwrap_or(new.start);
        self.setup = setup;
        self.runs = 0;
        let mode = self.mode;
        self.reset();
        if matches!(mode, Mode::Edit | Mode::Table { .. } | Mode::Sweeps(_)) {
            self.mode = mode;
        }
    }

    /// As [`Self::change`], for a control that may overrule what was typed.
    pub(super) fn adjust(&mut self, edit: &dyn Fn(&mut Setup)) {
        let mut setup = self.setup.clone();
        edit(&mut setup);
        let is_untouched = |(field, _): &(Field, _)| field.show(&setup) == field.show(&self.setup);
        let has_replays = setup.settings.algorithm == Algorithm::DynaQ;
        let mut typed = std::mem::take(&mut self.typed);
        typed.retain(|it| is_untouched(it) && (has_replays || it.0 != Field::Replays));
        self.typed = typed;
        self.change(setup);
    }

    pub(super) fn forget_typing(&mut self) {
        self.typed.clear();
    }

    pub(super) fn type_into(&mut self, field: Field, text: String) {
        if let Ok(setup) = field.read(&self.setup, &text) {
            self.change(setup);
        }
        self.typed.retain(|it| it.0 != field);
        self.typed.push((field, text));
    }

    /// A field's text, and what is wrong with it.
    pub(super) fn field(&self, field: Field) -> (String, Option<&'static str>) {
        match self.typed.iter().find(|it| it.0 == field) {
            Some((_, text)) => (text.clone(), field.read(&self.setup, text).err()),
            None => (field.show(&self.setup), None),
        }
    }

    pub(super) fn has_bad_field(&self) -> bool {
        self.typed.iter().any(|it| self.field(it.0).1.is_some())
    }

    pub(super) fn watch(&mut self, cell: usize) {
        if self.world().acts_in(cell) {
            (self.watched, self.plots_score) = (cell, false);
        }
    }

    pub(super) fn reset(&mut self) {
        self.steering.clear();
        self.enter(Mode::Train);
        self.seek(0);
    }

    pub(super) fn enter(&mut self, mode: Mode) {
        (self.mode, self.clock, self.seeks_change) = (mode, None, false);
    }

    /// Where playback stands: in sweeps, in a trial's steps or in the run's.
    pub(super) fn position(&self) -> u32 {
        match self.mode {
            Mode::Sweeps(at) | Mode::Trial(_, at) => at,
            _ => self.step,
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.clock.is_some()
    }

    /// Pauses at `position`.
    pub(super) fn seek(&mut self, position: u32) {
        (self.clock, self.seeks_change) = (None, false);
        match &mut self.mode {
            Mode::Sweeps(at) | Mode::Trial(_, at) => *at = position,
            Mode::Train | Mode::Drive => (self.step, self.plots_runs) = (position, false),
            Mode::Table { .. } | Mode::Edit => (self.step, self.mode) = (position, Mode::Train),
        }
    }

    /// Plays on from here, or from the start if this is the `last` position.
    pub(super) fn play(&mut self, now: f64, last: u32) {
        let from = Some(self.position()).filter(|&it| it < last).unwrap_or(0);
        self.seek(from);
        self.clock = Some((now, from));
    }

    pub(super) fn tick(&mut self, now: f64, last: u32) {
        let Some(clock @ (since, from)) = self.clock else {
            return;
        };
        let per_second = match (&self.mode, self.pace) {
            (Mode::Sweeps(_) | Mode::Trial(..), _) => (f64::from(last) / 12.0).max(3.0),
            (_, Pace::Whole) => f64::from(last) / 4.0,
            (_, Pace::Brisk) => 50.0,
            (_, Pace::Slow) => 1.0,
        };
        let position = from.saturating_add(((now - since) / 1000.0 * per_second) as u32);
        self.seek(position.min(last));
        self.clock = (position < last).then_some(clock);
    }

    /// Takes the next step with `action`, in place of whatever followed.
    pub(super) fn steer(&mut self, action: u8) {
        let step = self.step;
        if step < self.setup.settings.steps {
            self.steering.retain(|it| it.step < step);
            self.steering.push(Steering { step, action });
            self.seek(step + 1);
        }
    }
}

#[cfg(test)]
mod tests;
