//! The view's work in the worker: the marks, then their mistakes, and the kit.

use super::course::Course;
use crate::class::Marks;
use crate::refusal::Refusal;
use crate::web::browser::download;
use crate::web::runtime::{Errand, Runtime};
use crate::web::worker::teach::{BlindSpots, MakeKit, MarkSheet};

pub(super) struct Marker {
    pub(super) errand: Errand<MarkSheet>,
    pub(super) blind_spots: Errand<BlindSpots>,
    /// The last reply. It stays on show, dimmed, until the next comes.
    latest: Option<(MarkSheet, Result<Marks, Refusal>)>,
    is_current: bool,
}

impl Marker {
    pub(super) fn new(runtime: Runtime) -> Self {
        Self {
            errand: Errand::new(runtime.clone()),
            blind_spots: Errand::new(runtime),
            latest: None,
            is_current: false,
        }
    }

    pub(super) fn settle(&mut self, course: &Course, shows_example: bool) {
        let mazes = course.mazes().ok();
        self.blind_spots.want(
            mazes
                .clone()
                .filter(|_| !course.has_samples() || course.has_sheet())
                .map(BlindSpots),
        );
        let sheet = course
            .sheet_or_example()
            .filter(|_| shows_example || course.has_sheet());
        let Some((sheet, mazes)) = sheet.zip(mazes) else {
            self.latest = None;
            return self.errand.want(None);
        };
        let layout = course.layout.clone();
        let marking = MarkSheet {
            sheet,
            mazes,
            layout,
            explains: false,
        };
        let explaining = MarkSheet {
            explains: true,
            ..marking.clone()
        };
        // Each round takes in one reply, and there are two.
        for _ in 0..3 {
            let done = self.latest.as_ref().map(|(job, _)| job);
            self.is_current = done == Some(&marking) || done == Some(&explaining);
            let is_finished =
                self.is_current && (done == Some(&explaining) || !self.has_wrong_answers());
            let next = if self.is_current {
                &explaining
            } else {
                &marking
            };
            self.errand.want((!is_finished).then(|| next.clone()));
            match self
                .errand
                .reply()
                .is_some()
                .then(|| self.errand.take())
                .flatten()
            {
                Some((job, Ok(reply))) => self.latest = Some((job, reply)),
                _ => return,
            }
        }
    }

    fn has_wrong_answers(&self) -> bool {
        let answers = self
            .marks()
            .into_iter()
            .flat_map(Marks::students)
            .flat_map(|it| &it.answers);
        answers.into_iter().any(|it| it.wrong().is_some())
    }

    pub(super) fn marks(&self) -> Option<&Marks> {
        self.latest.as_ref()?.1.as_ref().ok()
    }

    pub(super) fn refusal(&self) -> Option<&Refusal> {
        self.latest.as_ref()?.1.as_ref().err()
    }

    /// Whether the marks are those of an earlier sheet or other mazes.
    pub(super) fn is_outdated(&self) -> bool {
        self.latest.is_some() && !self.is_current
    }
}

pub(super) struct KitMaker {
    pub(super) errand: Errand<MakeKit>,
    wanted: Option<MakeKit>,
    /// Why the last one could not be made.
    pub(super) problem: Option<String>,
}

impl KitMaker {
    pub(super) fn new(runtime: Runtime) -> Self {
        Self {
            errand: Errand::new(runtime),
            wanted: None,
            problem: None,
        }
    }

    pub(super) fn start(&mut self, course: &Course) {
        let no_roster = || Err(Refusal::new("Give the roster first, one student a line."));
        let roster = course.roster().cloned().unwrap_or_else(no_roster);
        (self.wanted, self.problem) = match roster.and_then(|it| Ok(MakeKit(it, course.recipe()?)))
        {
            Ok(job) => (Some(job), None),
            Err(refusal) => (None, Some(refusal.message)),
        };
    }

    /// Whatever was begun was for another roster or secret.
    pub(super) fn stop(&mut self) {
        (self.wanted, self.problem) = (None, None);
        self.errand.rest();
    }

    pub(super) fn settle(&mut self) {
        self.errand.want(self.wanted.clone());
        let Some((_, result)) = self.errand.take() else {
            return;
        };
        self.stop();
        match result {
            Ok(Ok(zip)) => download::save("maze-kit.zip", &zip),
            Ok(Err(refusal)) => self.problem = Some(refusal.message),
            Err(failure) => self.problem = Some(failure.to_string()),
        }
    }
}
