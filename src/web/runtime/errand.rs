//! The one way to track a job: say what is wanted now, and look at what has come of it.

use std::cell::RefCell;
use std::rc::Rc;

use super::platform::{Alarm, Event, Failure, Runtime, Thread};
use crate::web::worker::{Job, Progress};

/// How long a job that nobody wants may hold up the next, before a restart is the quicker way.
const PATIENCE_MS: u32 = 250;

/// A worker that is kept on whichever job is wanted. It starts when first needed.
pub(crate) struct Errand<J: Job> {
    runtime: Runtime,
    line: Option<Line<J>>,
    wanted: Option<J>,
    answered: Option<(J, J::Reply)>,
    /// While this is set nothing is asked, so that a broken worker is not restarted for ever.
    failure: Option<Failure>,
    progress: Progress,
}

/// What has come of the wanted job.
#[derive(Debug, PartialEq)]
pub(crate) enum Standing<'a, Reply> {
    Idle,
    Working(&'a Progress),
    Done(&'a Reply),
    Stopped(&'a Failure),
}

/// A thread and what it is doing. What it said goes with it, so an old thread is never heard.
struct Line<J> {
    thread: Box<dyn Thread>,
    inbox: Rc<RefCell<Vec<Event>>>,
    is_ready: bool,
    running: Option<J>,
    impatience: Option<Alarm>,
}

impl<J: Job + Clone + PartialEq> Errand<J> {
    pub(crate) fn new(runtime: Runtime) -> Self {
        Self {
            runtime,
            line: None,
            wanted: None,
            answered: None,
            failure: None,
            progress: Progress::starting(),
        }
    }

    /// Call this each time the view settles. Wishes that are overtaken before their turn are skipped.
    pub(crate) fn want(&mut self, job: Option<J>) {
        if self.wanted != job {
            (self.wanted, self.progress) = (job, Progress::starting());
            // The next slice is the same work, and would fail the same way.
            self.failure.take_if(|_| !J::IS_SLICED);
        }
        self.listen();
        self.advance();
    }

    pub(crate) fn standing(&self) -> Standing<'_, J::Reply> {
        match (self.reply(), &self.failure) {
            _ if self.wanted.is_none() => Standing::Idle,
            (Some(reply), _) => Standing::Done(reply),
            (None, Some(failure)) => Standing::Stopped(failure),
            (None, None) => Standing::Working(&self.progress),
        }
    }

    /// The whole reply to the wanted job.
    pub(crate) fn reply(&self) -> Option<&J::Reply> {
        let (job, reply) = self.answered.as_ref()?;
        (Some(job) == self.wanted.as_ref() && J::is_whole(reply)).then_some(reply)
    }

    /// The last reply with its job, which for a sliced job may be partial or no longer wanted.
    pub(crate) fn latest(&self) -> Option<&(J, J::Reply)> {
        self.answered.as_ref()
    }

    /// Hands over the wanted job with its reply or failure, once it has one. It is then not wanted.
    pub(crate) fn take(&mut self) -> Option<(J, Result<J::Reply, Failure>)> {
        self.listen();
        let result = match self.reply() {
            Some(_) => Ok(self.answered.take()?.1),
            None => Err(self.failure.take()?),
        };
        Some((self.wanted.take()?, result))
    }

    /// Stops the wanted job at once, if it is under way.
    pub(crate) fn cancel(&mut self) {
        if matches!(self.standing(), Standing::Working(_)) {
            (self.line, self.failure) = (None, Some(Failure::Cancelled));
        }
    }

    /// Lets a stopped job be asked again.
    pub(crate) fn retry(&mut self) {
        (self.failure, self.progress) = (None, Progress::starting());
    }

    /// Gives up the thread and the reply, and the memory that they hold.
    pub(crate) fn rest(&mut self) {
        *self = Self::new(self.runtime.clone());
    }

    fn listen(&mut self) {
        let events = self.line.as_ref().map(|line| line.inbox.take());
        for event in events.unwrap_or_default() {
            let Some(line) = &mut self.line else {
                return;
            };
            let is_heeded = J::IS_SLICED || line.running.is_none() || line.running == self.wanted;
            match event {
                Event::Ready => line.is_ready = true,
                Event::Progress(progress) if is_heeded => self.progress = progress,
                Event::Progress(_) => {}
                Event::Reply(bytes) => {
                    line.impatience = None;
                    let job = line.running.take().filter(|_| is_heeded);
                    match job.map(|job| (job, postcard::from_bytes(&bytes))) {
                        Some((job, Ok(reply))) => self.answered = Some((job, reply)),
                        Some((_, Err(_))) => self.failure = Some(Failure::Outdated),
                        None => {}
                    }
                }
                Event::Failed(failure) => {
                    (self.line, self.failure) = (None, is_heeded.then_some(failure));
                }
            }
        }
    }

    fn advance(&mut self) {
        if let Some(line) = self.line.as_mut().filter(|line| line.running.is_some()) {
            if J::IS_SLICED || line.running == self.wanted {
                line.impatience = None;
                return;
            }
            let set = || Alarm::new(&self.runtime, |clock, ring| clock.after(PATIENCE_MS, ring));
            if !line.impatience.get_or_insert_with(set).has_rung() {
                return;
            }
            self.line = None;
        }
        if !matches!(self.standing(), Standing::Working(_)) {
            return;
        }
        match (&mut self.line, &self.wanted) {
            (None, _) => self.start_thread(),
            (Some(line), Some(job)) if line.is_ready => {
                let encoded = postcard::to_allocvec(job).expect("every job can be encoded");
                line.thread.post(J::KIND, encoded, job.attachment());
                line.running = Some(job.clone());
            }
            (Some(_), _) => {}
        }
    }

    fn start_thread(&mut self) {
        let inbox = Rc::<RefCell<Vec<Event>>>::default();
        let (slot, wake) = (inbox.clone(), &self.runtime.wake);
        let on_event = wake.reform(move |event| slot.borrow_mut().push(event));
        match self.runtime.transport.start(J::WORKSHOP, on_event) {
            Ok(thread) => {
                self.line = Some(Line {
                    thread,
                    inbox,
                    is_ready: false,
                    running: None,
                    impatience: None,
                });
            }
            Err(failure) => {
                self.failure = Some(failure);
                wake.emit(());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::runtime::fake::Fake;
    use crate::web::worker::open::{Input, ReadMaze};

    fn job(width: usize) -> Option<ReadMaze> {
        let row = format!("S{}G\n", "1".repeat(width - 2));
        Some(ReadMaze(Input::Bytes(row.as_bytes().into())))
    }

    /// An errand whose thread has `job(3)`.
    fn under_way() -> (Fake, Errand<ReadMaze>) {
        let fake = Fake::default();
        let mut errand = Errand::new(fake.runtime());
        errand.want(job(3));
        errand.want(job(3));
        assert_eq!(fake.jobs_waiting(), 1);
        (fake, errand)
    }

    fn finish(fake: &Fake, errand: &mut Errand<ReadMaze>, width: usize) -> u32 {
        fake.settle(|| errand.want(job(width)));
        errand.reply().unwrap().as_ref().unwrap().maze.width()
    }

    #[test]
    fn a_reply_belongs_to_its_job_alone_and_wishes_in_between_are_skipped() {
        let (fake, mut errand) = under_way();
        errand.want(job(4));
        errand.want(job(5));
        fake.answer();
        errand.want(job(5));
        assert!(matches!(errand.standing(), Standing::Working(_)));
        assert_eq!(finish(&fake, &mut errand, 5), 5);
        assert_eq!((fake.jobs_answered(), fake.threads_started()), (2, 1));
    }

    #[test]
    fn a_job_that_nobody_wants_is_waited_for_only_briefly() {
        let (fake, mut errand) = under_way();
        errand.want(job(4));
        fake.pass(PATIENCE_MS - 1);
        errand.want(job(4));
        assert_eq!(fake.threads_started(), 1);
        fake.pass(1);
        assert_eq!(finish(&fake, &mut errand, 4), 4);
        assert_eq!((fake.jobs_answered(), fake.threads_started()), (1, 2));
    }

    #[test]
    fn cancel_stops_the_thread_until_the_job_is_tried_again() {
        let (fake, mut errand) = under_way();
        errand.cancel();
        errand.want(job(3));
        assert!(matches!(
            errand.standing(),
            Standing::Stopped(Failure::Cancelled)
        ));
        assert_eq!(fake.threads_alive(), 0);
        errand.retry();
        assert_eq!(finish(&fake, &mut errand, 3), 3);
    }

    #[test]
    fn a_crash_is_reported_once_and_the_next_job_gets_a_new_thread() {
        let (fake, mut errand) = under_way();
        fake.fail(&Failure::OutOfMemory);
        errand.want(job(3));
        assert_eq!(fake.threads_alive(), 0);
        assert!(matches!(
            errand.take(),
            Some((_, Err(Failure::OutOfMemory)))
        ));
        assert!(errand.take().is_none());
        assert_eq!(finish(&fake, &mut errand, 4), 4);
    }

    #[test]
    fn a_job_is_not_blamed_for_the_crash_of_the_one_before() {
        let (fake, mut errand) = under_way();
        errand.want(job(4));
        fake.fail(&Failure::Crashed("the first job".to_owned()));
        assert_eq!(finish(&fake, &mut errand, 4), 4);
    }
}
