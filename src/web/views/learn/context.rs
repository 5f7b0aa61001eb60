//! All that the stage and the sections may look at while they are drawn.

use yew::prelude::*;

use super::command::Command;
use super::session::Session;
use super::shown::Shown;
use crate::report::chart::{Chart, Measure};
use crate::web::runtime::{Errand, Failure, Standing};
use crate::web::widgets::Button;
use crate::web::worker::Job;
use crate::web::worker::learn::{Surveyed, Trained};

pub(super) struct Context<'a> {
    pub(super) session: &'a Session,
    pub(super) run: Shown<'a>,
    pub(super) bulletin: Bulletin<'a>,
    pub(super) commands: &'a Callback<Command>,
}

/// What sections let the rest of the view know.
#[derive(Default)]
pub(super) struct Bulletin<'a> {
    /// Whether a setting is refused, so that nothing may run.
    pub(super) is_blocked: bool,
    /// These settings on many seeds.
    pub(super) seeds: Option<&'a Surveyed>,
    pub(super) pinned: Option<&'a Surveyed>,
    pub(super) failure: Option<&'a Failure>,
}

impl<'a> Bulletin<'a> {
    pub(super) fn note_failure<J: Job + Clone + PartialEq>(&mut self, errand: &'a Errand<J>) {
        if let Standing::Stopped(failure) = errand.standing() {
            self.failure = Some(failure);
        }
    }
}

impl<'a> Context<'a> {
    pub(super) fn can_run(&self) -> bool {
        !self.bulletin.is_blocked && self.run.unsolvable().is_none()
    }

    /// The run, if it has learned anything, stands still, and has the settings that are on show.
    pub(super) fn at_rest(&self) -> Option<&'a Trained> {
        let is_at_rest = !self.run.is_training() && !self.bulletin.is_blocked;
        self.run
            .trained()
            .filter(|it| is_at_rest && it.run.steps_done > 0)
    }

    /// The many seeds, if the chart shows them in place of the run.
    pub(super) fn plotted_seeds(&self) -> Option<&'a Surveyed> {
        self.bulletin.seeds.filter(|_| self.session.plots_runs)
    }

    pub(super) fn chart(&self) -> Chart {
        let (session, trained) = (self.session, self.run.trained());
        let measure = match session.plots_score {
            true => Measure::Score,
            false => Measure::Values(session.watched),
        };
        let pinned = self.bulletin.pinned.map(|it| &it.summary);
        let pinned_steps = pinned
            .and_then(|it| it.history.last())
            .map_or(0, |it| it.step);
        let steps = session.setup.settings.steps.max(pinned_steps);
        let mut chart = Chart::new(steps, measure, trained.map(|it| &it.exact));
        if let Some(seeds) = self.plotted_seeds() {
            chart.add_survey(&seeds.summary, false);
        } else if let Some(it) = trained.filter(|it| it.run.watched == session.watched) {
            chart.add_run(&it.run.history);
        }
        if let Some(pinned) = pinned {
            chart.add_survey(pinned, true);
        }
        chart
    }

    /// A callback that sends the command made from its value.
    pub(super) fn on<T: 'static, C: Into<Command>>(
        &self,
        make: impl Fn(T) -> C + 'static,
    ) -> Callback<T> {
        self.commands.reform(move |value| make(value).into())
    }

    pub(super) fn button(&self, button: Button, command: impl Into<Command>) -> Html {
        let command = command.into();
        button.click(self.on(move |()| command.clone()))
    }
}
