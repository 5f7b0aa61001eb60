//! Asking the worker whatever the tool in use needs to know about the maze on show.

use std::rc::Rc;

use yew::prelude::*;

use super::super::SolveView;
use super::super::shelf::Entry;
use super::{Tool, Tools};
use crate::check::{Answer, Puzzle, RowMaze};
use crate::solve::{Algorithm, Objective};
use crate::web::widgets::{Button, progress, row};
use crate::web::worker::Progress;
use crate::web::worker::solve::Solved;
use crate::web::worker::study::{Findings, Question, Study};

/// A question about one solved maze, and what has come of it.
pub(super) struct Inquiry {
    solved: Rc<Solved>,
    question: Question,
    state: InquiryState,
}

pub(super) enum InquiryState {
    Asked(Progress),
    Answered(Findings),
    Declined(String),
    /// Cancelled or failed. It can be asked again.
    Stopped(String),
}

impl Tools {
    pub(super) fn findings(&self) -> Option<&Findings> {
        match &self.inquiry.as_ref()?.state {
            InquiryState::Answered(findings) => Some(findings),
            _ => None,
        }
    }

    pub(super) fn set_state(&mut self, state: InquiryState) {
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.state = state;
        }
    }
}

impl SolveView {
    pub(super) fn settle_inquiry(&mut self) {
        let wanted = self
            .shelf
            .shown()
            .map(|it| it.solved.clone())
            .zip(self.question());
        let is_asked = match (&wanted, &self.tools.inquiry) {
            (Some((solved, question)), Some(it)) => {
                Rc::ptr_eq(solved, &it.solved) && *question == it.question
            }
            (wanted, inquiry) => wanted.is_none() && inquiry.is_none(),
        };
        if !is_asked {
            self.tools.watch.forget_frames();
            self.tools.inquiry = wanted.map(|(solved, question)| self.ask(solved, question));
            if self.tools.inquiry.is_none() {
                self.tools.worker.cancel();
            }
        }
    }

    fn question(&self) -> Option<Question> {
        let (watch, objective) = (&self.tools.watch, self.shelf.settings().objective);
        match self.tools.active? {
            Tool::Why => Some(Question::Why(objective)),
            Tool::Watch => Some(Question::Watch(watch.searches(objective))),
            Tool::Compare => Some(Question::Compare(watch.search(Algorithm::Auto, objective))),
            // A row is checked against every open maze, so it waits for them all.
            Tool::Check if self.running.is_none() && objective == Objective::default() => {
                self.tools.check.submitted.clone().map(Question::Check)
            }
            _ => None,
        }
    }

    fn ask(&self, solved: Rc<Solved>, question: Question) -> Inquiry {
        let puzzle = |solved: &Rc<Solved>| Puzzle {
            maze: solved.maze.clone(),
            rules: solved.rules,
        };
        let place = |entry: Entry| RowMaze {
            name: entry.name(),
            answer: entry.answer().unwrap_or(Answer::Error),
            puzzle: entry.solved().map(puzzle),
        };
        let job = Study {
            subject: puzzle(&solved),
            row: match question {
                Question::Check(_) => self.shelf.row().map(place).collect(),
                _ => Vec::new(),
            },
            question: question.clone(),
        };
        let done = self.handle.on(|view, reply| {
            view.tools.set_state(match reply {
                Ok(Ok(findings)) => InquiryState::Answered(findings),
                Ok(Err(declined)) => InquiryState::Declined(format!("{declined}")),
                Err(failure) => InquiryState::Stopped(format!("{failure}")),
            });
        });
        self.tools.worker.ask(&job, done);
        let state = InquiryState::Asked(Progress::starting());
        Inquiry {
            solved,
            question,
            state,
        }
    }

    /// Progress, or why there are no findings.
    pub(super) fn inquiry_status(&self) -> Html {
        let cancel = self.handle.act(|view| {
            view.tools.worker.cancel();
            view.tools
                .set_state(InquiryState::Stopped("Cancelled.".to_owned()));
        });
        let reason = |text: &String| html! { <p class="declined" role="alert" data-testid="declined">{text.clone()}</p> };
        match self.tools.inquiry.as_ref().map(|it| &it.state) {
            Some(InquiryState::Asked(so_far)) => progress(so_far, cancel),
            Some(InquiryState::Declined(text)) => reason(text),
            Some(InquiryState::Stopped(text)) => {
                let retry = self.handle.act(|view| view.tools.inquiry = None);
                row(vec![reason(text), Button::new("Try again").click(retry)])
            }
            _ => Html::default(),
        }
    }
}
