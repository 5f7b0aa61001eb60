//! A worker that is kept busy with whatever job the view needs now.

use yew::Callback;

use crate::web::browser::worker::{Failure, Worker};
use crate::web::worker::{Job, Progress};

pub(super) struct Errand<J: Job> {
    worker: Worker,
    /// The job under way.
    asked: Option<J>,
    /// The last job to finish. It may no longer be the one that is wanted.
    pub(super) answered: Option<(J, J::Reply)>,
    /// While this is set nothing is asked, so that a broken worker is not restarted for ever.
    pub(super) failure: Option<Failure>,
}

impl<J: Job + PartialEq> Errand<J> {
    pub(super) fn new(on_progress: Callback<Progress>) -> Self {
        Self {
            worker: Worker::new(on_progress),
            asked: None,
            answered: None,
            failure: None,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.asked.is_some()
    }

    pub(super) fn has_answered(&self, job: &J) -> bool {
        self.answered
            .as_ref()
            .is_some_and(|(answered, _)| answered == job)
    }

    /// Starts `job` unless one is under way. The view settles again after each reply, so the
    /// latest wish is met next and those in between are skipped.
    pub(super) fn ask(&mut self, job: J, done: Callback<Result<J::Reply, Failure>>) {
        if !self.is_busy() && self.failure.is_none() {
            self.worker.ask(&job, done);
            self.asked = Some(job);
        }
    }

    /// Stops the job under way, unless it is `wanted`.
    pub(super) fn cancel_unless(&mut self, wanted: Option<&J>) {
        if self
            .asked
            .take_if(|asked| Some(&*asked) != wanted)
            .is_some()
        {
            self.worker.cancel();
        }
    }

    pub(super) fn receive(&mut self, reply: Result<J::Reply, Failure>) {
        match (self.asked.take(), reply) {
            (Some(job), Ok(reply)) => self.answered = Some((job, reply)),
            (_, reply) => self.failure = reply.err(),
        }
    }
}
