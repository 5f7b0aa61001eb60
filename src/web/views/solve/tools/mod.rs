//! The tools that unfold beside the board. One is in use at a time, and it decides what the board
//! shows and what the second worker is asked.

mod check;
mod compare;
mod draw;
mod editor;
mod generate;
mod inquiry;
mod player;
mod save;
mod watch;
mod why;

use strum::{EnumMessage, IntoStaticStr, VariantArray};
use yew::prelude::*;

use self::editor::Editor;
use self::inquiry::{Inquiry, InquiryState};
use super::SolveView;
use super::shelf::FileId;
use super::text::Draft;
use crate::solve::{Algorithm, Heuristic};
use crate::web::browser::worker::Worker;
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::Handle;
use crate::web::widgets::fold;
use crate::words::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Tool {
    #[strum(message = "Check my answer")]
    Check,
    #[strum(message = "Why this route")]
    Why,
    #[strum(message = "Watch a search")]
    Watch,
    #[strum(message = "Compare algorithms")]
    Compare,
    #[strum(message = "Draw or generate")]
    Draw,
    #[strum(message = "Save or send")]
    Save,
    /// Has no fold: it is opened for a particular file.
    #[strum(message = "Edit the text")]
    Text,
}

pub(super) struct Tools {
    pub(super) active: Option<Tool>,
    pub(super) draft: Option<Draft>,
    worker: Worker,
    inquiry: Option<Inquiry>,
    watch: player::Player,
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
            active: fields.choice("tool")?.filter(|&it| it != Tool::Text),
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
            watch: player::Player::default(),
            check: check::Check::default(),
            editor: None,
            form: generate::Form::default(),
        }
    }

    pub(super) fn to_fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.put_some(
            "tool",
            self.active.filter(|&it| it != Tool::Text).map(Choice::name),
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
}

impl SolveView {
    pub(super) fn settle_tools(&mut self) {
        self.settle_inquiry();
        self.settle_watch();
        self.settle_editor();
    }

    fn toggle_tool(&mut self, tool: Tool) {
        self.tools.pause();
        self.tools.active = (self.tools.active != Some(tool)).then_some(tool);
        if self.tools.active == Some(Tool::Watch) {
            self.start_watching();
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
    Tool::ALL
        .iter()
        .filter(|&&it| it != Tool::Text)
        .map(section)
        .collect()
}
