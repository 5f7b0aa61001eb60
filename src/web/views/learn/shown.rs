//! The run as far as the worker has got with it.

use super::figures::{Figures, route};
use super::menus::Pace;
use super::session::{Mode, Session};
use crate::learn::{Trial, Unsolvable};
use crate::web::worker::learn::Trained;

#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub(super) session: &'a Session,
    /// The latest reply for the session's setup, at whichever step.
    pub(super) reply: Option<&'a Result<Trained, Unsolvable>>,
    pub(super) is_playing: bool,
    /// Whether the worker is on its way to a distant step.
    pub(super) is_behind: bool,
    /// Whether the user has moved to a step by hand, and so wants it explained.
    pub(super) is_stepping: bool,
}

impl<'a> Shown<'a> {
    pub(super) fn trained(self) -> Option<&'a Trained> {
        self.reply?.as_ref().ok()
    }

    pub(super) fn unsolvable(self) -> Option<Unsolvable> {
        self.reply?.as_ref().err().copied()
    }

    pub(super) fn steps_done(self) -> u32 {
        self.trained().map_or(0, |it| it.run.steps_done)
    }

    /// The run, once it has reached its last step.
    pub(super) fn finished(self) -> Option<&'a Trained> {
        let steps = self.session.setup.settings.steps;
        self.trained().filter(|it| it.run.steps_done == steps)
    }

    pub(super) fn is_training(self) -> bool {
        self.is_behind || self.is_playing && matches!(self.session.mode, Mode::Train | Mode::Drive)
    }

    pub(super) fn is_running(self) -> bool {
        self.is_playing || self.is_behind
    }

    /// The position that the picture has reached.
    pub(super) fn position(self) -> u32 {
        match self.session.mode {
            Mode::Sweeps(_) | Mode::Trial { .. } => self.session.position(),
            Mode::Train | Mode::Drive | Mode::Table { .. } | Mode::Edit => self.steps_done(),
        }
    }

    pub(super) fn last_position(self) -> u32 {
        match self.session.mode {
            Mode::Sweeps(_) => self.trained().map_or(0, |it| it.exact.sweeps),
            Mode::Trial { .. } => self.trial().map_or(0, |it| it.hops.len() as u32 - 1),
            Mode::Train | Mode::Drive | Mode::Table { .. } | Mode::Edit => {
                self.session.setup.settings.steps
            }
        }
    }

    /// The episode being watched.
    pub(super) fn trial(self) -> Option<Trial> {
        let Mode::Trial { seed, .. } = self.session.mode else {
            return None;
        };
        Some(Trial::new(
            self.session.world(),
            &self.trained()?.verdict.policy,
            seed,
        ))
    }

    /// Whether single steps are slow enough to tell of, and wanted.
    pub(super) fn explains_steps(self) -> bool {
        match self.session.mode {
            _ if self.is_training() => self.session.pace == Pace::Slow,
            Mode::Train => self.is_stepping && self.finished().is_none(),
            mode => mode == Mode::Drive,
        }
    }

    /// The learned table alone, without a robot or a route.
    pub(super) fn table(self) -> Option<Figures<'a>> {
        let Trained {
            exact,
            run,
            verdict,
            ..
        } = self.trained()?;
        Some(Figures {
            tries: Some(&run.tries),
            ..Figures::new(&run.table, &exact.table, &verdict.policy)
        })
    }

    /// The learned table with the robot or, at the end, with its path.
    pub(super) fn figures(self) -> Option<Figures<'a>> {
        let (mut figures, trained) = (self.table()?, self.trained()?);
        figures.step = trained.run.last_step.filter(|_| self.explains_steps());
        match self.finished().is_some() && figures.step.is_none() {
            true => figures.route = route(&trained.verdict),
            false => figures.robot = Some(trained.run.robot),
        }
        Some(figures)
    }
}
