//! The tools that unfold beside the board. One is in use at a time, and it decides what the board
//! shows and what the second worker is asked.

mod check;
mod compare;
mod draw;
mod editor;
mod generate;
mod save;
mod watch;
mod why;

use std::rc::Rc;

use yew::prelude::*;

use self::editor::Editor;
use super::SolveView;
use super::shelf::{Entry, FileId};
use super::text::Draft;
use crate::report::route::Answer;
use crate::solve::{Algorithm, Heuristic, Objective};
use crate::web::browser::worker::Worker;
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::Handle;
use crate::web::widgets::{Button, fold, progress};
use crate::web::worker::Progress;
use crate::web::worker::solve::Solved;
use crate::web::worker::study::{Findings, Question, Study, Subject};
use crate::words::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Check,
    Why,
    Watch,
    Compare,
    Draw,
    Save,
    /// Has no fold: it is opened for a particular file.
    Text,
}

impl Choice for Tool {
    const ALL: &'static [Self] = &[
        Self::Check,
        Self::Why,
        Self::Watch,
        Self::Compare,
        Self::Draw,
        Self::Save,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Why => "why",
            Self::Watch => "watch",
            Self::Compare => "compare",
            Self::Draw => "draw",
            Self::Save => "save",
            Self::Text => "text",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Check => "Check my answer",
            Self::Why => "Why this route",
            Self::Watch => "Watch a search",
            Self::Compare => "Compare algorithms",
            Self::Draw => "Draw or generate",
            Self::Save => "Save or send",
            Self::Text => "Edit the text",
        }
    }
}

/// A question about one solved maze, and what has come of it.
struct Inquiry {
    solved: Rc<Solved>,
    question: Question,
    state: InquiryState,
}

enum InquiryState {
    Asked(Progress),
    Answered(Findings),
    Declined(String),
    /// Cancelled or failed. It can be asked again.
    Stopped(String),
}

pub(super) struct Tools {
    pub(super) active: Option<Tool>,
    pub(super) draft: Option<Draft>,
    worker: Worker,
    inquiry: Option<Inquiry>,
    watch: watch::Watch,
    check: check::Check,
    editor: Option<Editor>,
    form: generate::Form,
}

/// The tools' part of a link.
pub(super) struct Saved {
    active: Option<Tool>,
    algorithm: Option<Algorithm>,
    rival: Option<Algorithm>,
    heuristic: Option<Heuristic>,
    step: Option<u64>,
    answer: Option<String>,
}

impl Saved {
    pub(super) fn read(fields: &Fields) -> Result<Self, Unreadable> {
        Ok(Self {
            active: fields.choice("tool")?,
            algorithm: fields.choice("algorithm")?,
            rival: fields.choice("beside")?,
            heuristic: fields.choice("heuristic")?,
            step: fields.get("step")?,
            answer: fields.get("answer")?,
        })
    }
}

impl Tools {
    pub(super) fn new(handle: &Handle<SolveView>) -> Self {
        let on_progress =
            handle.on(|view, progress| view.tools.set_state(InquiryState::Asked(progress)));
        Self {
            active: None,
            draft: None,
            worker: Worker::new(on_progress),
            inquiry: None,
            watch: watch::Watch::default(),
            check: check::Check::default(),
            editor: None,
            form: generate::Form::default(),
        }
    }

    pub(super) fn to_fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.put_some(
            "tool",
            self.active
                .filter(|it| Tool::ALL.contains(it))
                .map(Choice::name),
        );
        fields.put("algorithm", self.watch.algorithm.name());
        fields.put_some("beside", self.watch.rival.map(Choice::name));
        fields.put("heuristic", self.watch.heuristic.name());
        fields.put("step", self.watch.step);
        fields.put_some("answer", self.check.submitted.as_ref());
        fields
    }

    pub(super) fn restore(&mut self, saved: Saved) {
        self.active = saved.active;
        self.watch.algorithm = saved.algorithm.unwrap_or(Algorithm::Bfs);
        self.watch.rival = saved.rival;
        self.watch.heuristic = saved.heuristic.unwrap_or_default();
        self.watch.step = saved.step.unwrap_or(0);
        self.check = check::Check::with(saved.answer);
    }

    pub(super) fn note_other_maze(&mut self) {
        self.pause();
        self.watch.step = 0;
        (self.editor, self.draft) = (None, None);
        self.active.take_if(|tool| *tool == Tool::Text);
    }

    pub(super) fn pause(&mut self) {
        self.watch.pause();
    }

    /// The editor, while drawing is in use.
    pub(super) fn editor(&self) -> Option<&Editor> {
        self.editor
            .as_ref()
            .filter(|_| self.active == Some(Tool::Draw))
    }

    pub(super) fn edits_text_of(&self, file: FileId) -> bool {
        self.active == Some(Tool::Text) && self.draft.as_ref().is_some_and(|it| it.file == file)
    }

    fn findings(&self) -> Option<&Findings> {
        match &self.inquiry.as_ref()?.state {
            InquiryState::Answered(findings) => Some(findings),
            _ => None,
        }
    }

    fn set_state(&mut self, state: InquiryState) {
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.state = state;
        }
    }
}

impl SolveView {
    pub(super) fn settle_tools(&mut self) {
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
        self.settle_watch();
        self.settle_editor();
    }

    fn question(&self) -> Option<Question> {
        let (watch, objective) = (&self.tools.watch, self.shelf.settings().objective);
        match self.tools.active? {
            Tool::Why => Some(Question::Why),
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
        let subject = |solved: &Rc<Solved>| Subject {
            maze: solved.maze.clone(),
            rules: solved.rules,
        };
        let place = |entry: Entry| {
            entry
                .solved()
                .filter(|_| entry.answer() != Some(Answer::Error))
                .map(subject)
        };
        let job = Study {
            subject: subject(&solved),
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

    fn toggle_tool(&mut self, tool: Tool) {
        self.tools.pause();
        self.tools.active = (self.tools.active != Some(tool)).then_some(tool);
        if self.tools.active == Some(Tool::Watch) {
            self.start_watching();
        }
    }

    /// Progress, or why there are no findings.
    fn inquiry_status(&self) -> Html {
        let cancel = self.handle.act(|view| {
            view.tools.worker.cancel();
            view.tools
                .set_state(InquiryState::Stopped("Cancelled.".to_owned()));
        });
        let reason = |text: &String| html! { <p class="declined" role="alert" data-testid="declined">{text.clone()}</p> };
        match self.tools.inquiry.as_ref().map(|it| &it.state) {
            Some(InquiryState::Asked(so_far)) => progress(so_far, cancel),
            Some(InquiryState::Declined(text)) => reason(text),
            Some(InquiryState::Stopped(text)) => html! {
                <div class="row">{reason(text)}{Button::new("Try again").click(self.handle.act(|view| view.tools.inquiry = None))}</div>
            },
            _ => Html::default(),
        }
    }
}

pub(super) fn folds(view: &SolveView) -> Html {
    let section = |&tool: &Tool| {
        let body = (view.tools.active == Some(tool)).then(|| match tool {
            Tool::Check => view.check_panel(),
            Tool::Why => view.why_panel(),
            Tool::Watch => view.watch_panel(),
            Tool::Compare => view.compare_panel(),
            Tool::Draw => view.draw_panel(),
            Tool::Save | Tool::Text => view.save_panel(),
        });
        fold(
            tool.label(),
            "",
            body,
            view.handle.act(move |view| view.toggle_tool(tool)),
        )
    };
    Tool::ALL.iter().map(section).collect()
}
