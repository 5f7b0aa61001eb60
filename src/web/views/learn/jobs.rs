//! What the session needs of the workers.

use super::LearnView;
use super::session::{Mode, Session};
use crate::learn::{MAX_SPANS, Setup, Unsolvable};
use crate::report::chart::COLUMNS;
use crate::report::learning::history_csv;
use crate::web::browser::download;
use crate::web::browser::worker::Failure;
use crate::web::worker::learn::{Compare, Inspect, Subject, Train, Trained};

impl LearnView {
    pub(super) fn ask_workers(&mut self) {
        let job = self.train_job();
        let is_under_way = self.trained().is_some_and(|it| !it.has_arrived);
        if is_under_way || !self.training.has_answered(&job) {
            self.training
                .ask(job, self.handle.on(Self::receive_training));
        }
        let job = self.compare_job();
        self.comparing.cancel_unless(job.as_ref());
        if let Some(job) =
            job.filter(|it| !self.comparing.is_busy() && !self.comparing.has_answered(it))
        {
            self.progress = None;
            self.comparing.ask(
                job,
                self.handle.on(|view, reply| view.comparing.receive(reply)),
            );
        }
        if let Some(job) = self
            .inspect_job()
            .filter(|it| !self.inspecting.has_answered(it))
        {
            self.inspecting.ask(
                job,
                self.handle.on(|view, reply| view.inspecting.receive(reply)),
            );
        }
    }

    fn train_job(&self) -> Train {
        let session = &self.session;
        Train {
            setup: session.setup.clone(),
            watched: session.watched,
            steering: session.steering.clone(),
            step: session.step,
            seeks_change: session.seeks_change,
            spans: if self.wants_csv { MAX_SPANS } else { COLUMNS },
        }
    }

    /// The present setup and any pinned one on the same seeds: many if asked, or else just one.
    pub(super) fn compare_job(&self) -> Option<Compare> {
        let Session {
            setup,
            pinned,
            runs,
            watched,
            ..
        } = &self.session;
        let pinned = pinned.iter().map(|it| Setup {
            seed: setup.seed,
            ..it.clone()
        });
        let setups: Vec<_> = [setup.clone()].into_iter().chain(pinned).collect();
        (*runs > 0 || setups.len() > 1).then(|| Compare {
            setups,
            watched: *watched,
            runs: 1.max(*runs),
        })
    }

    fn inspect_job(&self) -> Option<Inspect> {
        let subject = match (&self.session.mode, &self.table) {
            (Mode::Sweeps(sweeps), _) => Subject::Sweeps(*sweeps),
            (_, Some((.., Ok((table, _))))) => Subject::Table(table.clone()),
            _ => return None,
        };
        Some(Inspect {
            world: self.session.world().clone(),
            subject,
        })
    }

    fn receive_training(&mut self, reply: Result<Result<Trained, Unsolvable>, Failure>) {
        let wanted = self.train_job();
        self.training.receive(reply);
        match &self.training.answered {
            _ if self.training.failure.is_some() => self.session.seek(self.shown_position()),
            Some((job, Ok(trained))) if *job == wanted => {
                if job.seeks_change {
                    self.session.step = job.step.max(trained.run.steps_done);
                    self.session.seeks_change = !trained.has_arrived;
                }
                if trained.has_arrived && std::mem::take(&mut self.wants_csv) {
                    download::save("q-history.csv", history_csv(&trained.run).as_bytes());
                }
            }
            _ => {}
        }
    }
}
