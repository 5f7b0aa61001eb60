//! The workers' replies that match what the user is asking for now.

use super::LearnView;
use super::figures::Figures;
use super::session::{Mode, Pace};
use crate::learn::{Hop, Judged, Solution, Summary, TableCheck, Trial, Unsolvable, Verdict};
use crate::report::chart::{Chart, Measure};
use crate::web::worker::learn::{Inspected, Subject, Trained};

impl LearnView {
    fn training_reply(&self) -> Option<&Result<Trained, Unsolvable>> {
        let (job, reply) = self.training.answered.as_ref()?;
        (job.setup == self.session.setup).then_some(reply)
    }

    /// The run of the present setup, at the step that the worker last reached.
    pub(super) fn trained(&self) -> Option<&Trained> {
        self.training_reply()?.as_ref().ok()
    }

    pub(super) fn unsolvable(&self) -> Option<Unsolvable> {
        self.training_reply()?.as_ref().err().copied()
    }

    pub(super) fn steps_done(&self) -> u32 {
        self.trained().map_or(0, |it| it.run.steps_done)
    }

    /// The run, once it has reached its last step.
    pub(super) fn finished(&self) -> Option<&Trained> {
        let steps = self.session.setup.settings.steps;
        self.trained().filter(|it| it.run.steps_done == steps)
    }

    /// The run, if it has learned anything and is standing still.
    pub(super) fn at_rest(&self) -> Option<&Trained> {
        self.trained()
            .filter(|it| it.run.steps_done > 0 && !self.is_training())
    }

    pub(super) fn is_training(&self) -> bool {
        let is_behind = self.trained().is_some_and(|it| !it.has_arrived);
        let plays_run = matches!(self.session.mode, Mode::Train | Mode::Drive);
        is_behind && self.training.failure.is_none() || plays_run && self.session.is_playing()
    }

    pub(super) fn is_running(&self) -> bool {
        self.session.is_playing() || self.is_training()
    }

    pub(super) fn shown_position(&self) -> u32 {
        match self.session.mode {
            Mode::Sweeps(at) | Mode::Trial(_, at) => at,
            _ => self.steps_done(),
        }
    }

    pub(super) fn last_position(&self) -> u32 {
        match self.session.mode {
            Mode::Sweeps(_) => self.trained().map_or(0, |it| it.exact.sweeps),
            Mode::Trial(..) => self.trial().map_or(0, |(it, _)| it.hops.len() as u32 - 1),
            _ => self.session.setup.settings.steps,
        }
    }

    /// The episode being watched, and how many of its steps are on show.
    pub(super) fn trial(&self) -> Option<(Trial, usize)> {
        let Mode::Trial(seed, at) = self.session.mode else {
            return None;
        };
        let trial = Trial::new(self.session.world(), &self.trained()?.verdict.policy, seed);
        let at = (at as usize).min(trial.hops.len() - 1);
        Some((trial, at))
    }

    /// The survey of the present setup, and then that of any pinned one.
    pub(super) fn surveys(&self) -> &[(Solution, Summary)] {
        match &self.comparing.answered {
            Some((job, Ok(surveys))) if self.compare_job().as_ref() == Some(job) => surveys,
            _ => &[],
        }
    }

    fn inspected(&self) -> Option<(&Subject, &Inspected)> {
        let (job, reply) = self.inspecting.answered.as_ref()?;
        Some((&job.subject, reply.as_ref().ok()?)).filter(|_| job.world == *self.session.world())
    }

    /// The sweeps that the board shows, and the most that the last one moved a value.
    pub(super) fn sweep(&self) -> Option<(u32, f64)> {
        match self.inspected()? {
            (Subject::Sweeps(sweeps), Inspected::Sweeps { change, .. }) => Some((*sweeps, *change)),
            _ => None,
        }
    }

    pub(super) fn table_check(&self) -> Option<&TableCheck> {
        match (self.inspected()?, &self.table) {
            ((Subject::Table(asked), Inspected::Table(check)), Some((.., Ok((table, _))))) => {
                (asked == table).then_some(check)
            }
            _ => None,
        }
    }

    /// What the board is to show, if it is known yet.
    pub(super) fn figures(&self) -> Option<Figures<'_>> {
        let Trained {
            exact,
            run,
            verdict,
            ..
        } = self.trained()?;
        let mut figures = Figures {
            table: &run.table,
            exact: &exact.table,
            tries: None,
            policy: &verdict.policy,
            route: Vec::new(),
            robot: None,
            step: None,
        };
        match (&self.session.mode, self.inspected(), self.table_check()) {
            (Mode::Edit, ..) => return None,
            (Mode::Sweeps(_), Some((_, Inspected::Sweeps { table, policy, .. })), _) => {
                (figures.table, figures.policy) = (table, policy);
            }
            (&Mode::Table { rearranged }, _, Some(check)) => {
                let other = check.rearranged.as_ref().filter(|_| rearranged);
                let Judged { table, verdict } = other.map_or(&check.given, |it| &it.1);
                (figures.table, figures.policy) = (table, &verdict.policy);
                figures.route = route(verdict);
            }
            (Mode::Sweeps(_) | Mode::Table { .. }, ..) => return None,
            (Mode::Trial(..), ..) => {
                let (trial, at) = self.trial()?;
                figures.tries = Some(&run.tries);
                figures.route = trial.hops[..=at].to_vec();
                figures.robot = Some(trial.hops[at].cell);
            }
            (Mode::Train | Mode::Drive, ..) => {
                figures.tries = Some(&run.tries);
                figures.step = run.last_step.filter(|_| self.explains_steps());
                figures.robot = Some(run.robot);
                if self.finished().is_some() && figures.step.is_none() {
                    (figures.route, figures.robot) = (route(verdict), None);
                }
            }
        }
        Some(figures)
    }

    /// Whether single steps are slow enough to tell of, and wanted.
    pub(super) fn explains_steps(&self) -> bool {
        let is_slow = self.session.pace == Pace::Slow;
        match self.session.mode {
            _ if self.is_training() => is_slow,
            Mode::Train => self.is_stepping && self.finished().is_none(),
            Mode::Drive => true,
            _ => false,
        }
    }

    pub(super) fn chart(&self) -> Chart {
        let (session, trained) = (&self.session, self.trained());
        let measure = match session.plots_score {
            true => Measure::Score,
            false => Measure::Values(session.watched),
        };
        let pinned_steps = session.pinned.as_ref().map_or(0, |it| it.settings.steps);
        let steps = session.setup.settings.steps.max(pinned_steps);
        let mut chart = Chart::new(steps, measure, trained.map(|it| &it.exact));
        match (self.surveys().first(), trained) {
            (Some((_, summary)), _) if self.plots_runs() => chart.add_survey(summary, false),
            (_, Some(Trained { run, .. })) if run.watched == session.watched => {
                chart.add_run(&run.history);
            }
            _ => {}
        }
        if let Some((_, pinned)) = self.surveys().get(1) {
            chart.add_survey(pinned, true);
        }
        chart
    }

    pub(super) fn plots_runs(&self) -> bool {
        self.session.plots_runs && self.session.runs > 0 && !self.surveys().is_empty()
    }
}

/// The path, or where that misses the goal the likeliest route there.
fn route(verdict: &Verdict) -> Vec<Hop> {
    let without_slips = || verdict.path.cells.iter().copied().map(Hop::to).collect();
    verdict.path.likeliest.clone().unwrap_or_else(without_slips)
}
