//! Threads and a clock for native tests. Nothing happens until the test says so.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use web_sys::Blob;
use yew::Callback;

use super::platform::{Clock, Event, Failure, Pending, Runtime, Thread, Transport};
use crate::web::worker::{TestHost, Workshop, answer_in_main, answer_in_pictures, answer_in_study};

/// Clones share the threads and the time.
#[derive(Clone, Default)]
pub(crate) struct Fake(Rc<State>);

#[derive(Default)]
struct State {
    threads: RefCell<Vec<Weak<FakeThread>>>,
    timers: RefCell<Vec<(f64, Weak<Callback<()>>)>>,
    now: Cell<f64>,
    jobs_answered: Cell<usize>,
}

struct FakeThread {
    workshop: Workshop,
    on_event: Callback<Event>,
    job: RefCell<Option<(String, Vec<u8>)>>,
}

impl Fake {
    /// For code that the test settles by itself.
    pub(crate) fn runtime(&self) -> Runtime {
        Runtime {
            transport: Rc::new(self.clone()),
            clock: Rc::new(self.clone()),
            wake: Callback::noop(),
        }
    }

    /// Runs the job of each thread that has one, through the same encoding as in a browser.
    pub(crate) fn answer(&self) {
        for thread in self.threads() {
            if let Some((kind, job)) = thread.job.take() {
                self.0.jobs_answered.update(|count| count + 1);
                let answer = match thread.workshop {
                    Workshop::Main => answer_in_main,
                    Workshop::Study => answer_in_study,
                    Workshop::Pictures => answer_in_pictures,
                };
                let reply = answer(&kind, job, &mut TestHost).expect("the job can be decoded");
                thread.on_event.emit(Event::Reply(reply));
            }
        }
    }

    /// Calls `settle` and answers its jobs, until it asks for no more.
    pub(crate) fn settle(&self, mut settle: impl FnMut()) {
        loop {
            // The first call may only start a thread.
            (0..2).for_each(|_| settle());
            if self.jobs_waiting() == 0 {
                return;
            }
            self.answer();
        }
    }

    pub(crate) fn fail(&self, failure: &Failure) {
        for thread in self.threads() {
            thread.on_event.emit(Event::Failed(failure.clone()));
        }
    }

    /// Lets time pass, which ends with one frame.
    pub(crate) fn pass(&self, milliseconds: u32) {
        self.0.now.update(|now| now + f64::from(milliseconds));
        let timers = self.0.timers.take().into_iter();
        let (due, later): (Vec<_>, _) = timers.partition(|(time, _)| *time <= self.now());
        self.0.timers.replace(later);
        for call in due.iter().filter_map(|(_, call)| call.upgrade()) {
            call.emit(());
        }
    }

    pub(crate) fn jobs_waiting(&self) -> usize {
        let threads = self.threads().into_iter();
        threads.filter(|it| it.job.borrow().is_some()).count()
    }

    pub(crate) fn jobs_answered(&self) -> usize {
        self.0.jobs_answered.get()
    }

    pub(crate) fn threads_started(&self) -> usize {
        self.0.threads.borrow().len()
    }

    pub(crate) fn threads_alive(&self) -> usize {
        self.threads().len()
    }

    fn threads(&self) -> Vec<Rc<FakeThread>> {
        let threads = self.0.threads.borrow();
        threads.iter().filter_map(Weak::upgrade).collect()
    }
}

impl Transport for Fake {
    fn start(
        &self,
        workshop: Workshop,
        on_event: Callback<Event>,
    ) -> Result<Box<dyn Thread>, Failure> {
        on_event.emit(Event::Ready);
        let job = RefCell::default();
        let thread = Rc::new(FakeThread {
            workshop,
            on_event,
            job,
        });
        self.0.threads.borrow_mut().push(Rc::downgrade(&thread));
        Ok(Box::new(thread))
    }
}

impl Thread for Rc<FakeThread> {
    fn post(&self, kind: &str, job: Vec<u8>, _: Option<&Blob>) {
        let earlier = self.job.replace(Some((kind.to_owned(), job)));
        assert!(earlier.is_none(), "a thread takes one job at a time");
    }
}

impl Clock for Fake {
    fn now(&self) -> f64 {
        self.0.now.get()
    }

    fn after(&self, milliseconds: u32, call: Callback<()>) -> Pending {
        let (time, call) = (self.now() + f64::from(milliseconds), Rc::new(call));
        self.0
            .timers
            .borrow_mut()
            .push((time, Rc::downgrade(&call)));
        Box::new(call)
    }

    fn next_frame(&self, call: Callback<()>) -> Pending {
        self.after(0, call)
    }
}
