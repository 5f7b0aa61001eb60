//! Checking a sum, an answer row, a route or a program's output. A class's answers go to Teach.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::super::request::Request;
use super::super::scene::Pane;
use super::super::shelf::{Entry, Settings, Shelf};
use super::status::{findings, status};
use super::tool::Tool;
use super::verdicts::{FindingPath, Verdicts};
use crate::check::{Answer, Marks, Puzzle, RowMaze, names_people};
use crate::solve::Objective;
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::browser::reveal;
use crate::web::runtime::Errand;
use crate::web::saved::{Fields, Origin, Tab, Unreadable};
use crate::web::views::Handle;
use crate::web::widgets::{Button, is_typed_over, row};
use crate::web::worker::study;

/// Sending more to the worker would block the page. Sums for further mazes are only judged.
const MAX_EXPLAINED_CELLS: usize = 20_000_000;

/// With the files, more would not fit in storage.
const MAX_KEPT_BYTES: usize = 1_500_000;

/// More than any class's answers. Browsers stall on a text box that holds much more.
const MAX_LINKED_BYTES: usize = 200_000;

pub(super) struct Check {
    handle: Handle<Self>,
    ask: Callback<Request>,
    errand: Errand<study::Check>,
    text: Rc<str>,
    /// Typing takes the verdict away, because it was about another text.
    is_submitted: bool,
    /// The finding that the user asked to see. Otherwise a single answer's first is drawn.
    chosen: Option<FindingPath>,
    /// When Teach had last forgotten everything, at the time that the text was put in.
    forgotten_at: Option<String>,
}

impl Check {
    fn job(&self, shelf: &Shelf) -> Option<study::Check> {
        // A row is checked against every open maze, so it waits for them all.
        let is_ready = !shelf.is_solving() && shelf.settings().objective == Objective::default();
        let on_show = shelf.settled().filter(|_| self.is_submitted && is_ready)?;
        let mut room = MAX_EXPLAINED_CELLS;
        let maze = |entry: Entry| {
            let answer = entry.answer().unwrap_or(Answer::Error);
            let solved = entry.solved().filter(|_| answer != Answer::Error);
            let puzzle = solved.and_then(|solved| {
                room = room.checked_sub(solved.maze.blocks().values().len())?;
                let (maze, rules) = (solved.maze.clone(), solved.rules);
                Some(Puzzle { maze, rules })
            });
            let name = entry.name();
            RowMaze {
                name,
                answer,
                puzzle,
            }
        };
        Some(study::Check {
            text: self.text.clone(),
            on_show: on_show.puzzle(),
            row: shelf.row().map(maze).collect(),
        })
    }

    fn verdicts<'a>(&'a self, shelf: &'a Shelf) -> Option<Verdicts<'a>> {
        match findings(&self.errand)? {
            Marks::Own(judged) => Some(Verdicts::new(judged, shelf, self.chosen)),
            Marks::ClassList => None,
        }
    }

    fn type_text(&mut self, event: InputEvent) {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        let (is_typed_over, text) = (is_typed_over(&self.text, &text), Rc::<str>::from(text));
        let change = self
            .handle
            .act(move |it| (it.text, it.is_submitted) = (text.clone(), false));
        match is_typed_over {
            true => self.ask.emit(Request::ReplaceInTool(change)),
            false => change.emit(()),
        }
    }

    fn submit(&mut self) {
        (self.is_submitted, self.chosen) = (true, None);
    }

    /// The text stays here too, in case Teach cannot be fetched.
    fn pass_to_teach(&mut self) {
        self.is_submitted = false;
        self.errand.want(None);
        let (name, content) = (String::new(), Content::Bytes(self.text.as_bytes().into()));
        self.handle
            .open_in(Tab::Teach, vec![OpenedFile { name, content }]);
    }

    /// Whether Teach was told to forget all names while this text was here.
    fn is_forgotten(&self) -> bool {
        self.handle.storage().forgotten_at() != self.forgotten_at && names_people(&self.text)
    }

    fn other_objective(&self, settings: Settings) -> Html {
        let objective = Objective::default();
        let switch = move |()| {
            Request::SetSettings(Settings {
                objective,
                ..settings
            })
        };
        html! {
            <>
                <p>{"Answers are checked against the assignment's route: fewest moves, then fewest coins."}</p>
                {row(vec![Button::new("Switch to that route").click(self.ask.reform(switch))])}
            </>
        }
    }
}

impl Tool for Check {
    fn new(handle: Handle<Self>, ask: Callback<Request>) -> Self {
        Self {
            errand: Errand::new(handle.runtime()),
            forgotten_at: handle.storage().forgotten_at(),
            handle,
            ask,
            text: Rc::default(),
            is_submitted: false,
            chosen: None,
        }
    }

    fn name(&self) -> &'static str {
        "check"
    }

    fn title(&self) -> Option<&'static str> {
        Some("Check my answer")
    }

    fn settle(&mut self, shelf: &Shelf) {
        if self.is_forgotten() {
            (self.text, self.is_submitted) = Default::default();
        }
        self.forgotten_at = self.handle.storage().forgotten_at();
        self.errand.want(self.job(shelf));
        if matches!(findings(&self.errand), Some(Marks::ClassList)) {
            self.pass_to_teach();
        }
    }

    fn panel(&self, shelf: &Shelf) -> Html {
        if shelf.settings().objective != Objective::default() {
            return self.other_objective(shelf.settings());
        }
        let handle = &self.handle;
        let on_enter = handle.act(Self::submit);
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() {
                event.prevent_default();
                on_enter.emit(());
            }
        };
        let show = handle.on(|tool, (path, spot)| {
            tool.chosen = Some(path);
            tool.ask.emit(Request::Select(spot));
            reveal(".stage");
        });
        let verdicts = self.verdicts(shelf).map(|it| it.render(&show));
        html! {
            <>
                <label class="field">
                    <span>{"Your coin sum, answer row, route or program's output"}</span>
                    <textarea rows="2" spellcheck="false" data-testid="my-answer"
                        value={self.text.clone()} oninput={handle.on(Self::type_text)} {onkeydown} />
                </label>
                <div class="row">
                    {Button::new("Check").primary().click(handle.act(Self::submit))}
                    <small class="muted">{"A class's answers go on to Teach."}</small>
                </div>
                if self.is_submitted && shelf.chosen().is_some_and(Entry::has_failed) {
                    <p class="declined">{"Choose or open a maze that can be read, to check against."}</p>
                }
                if self.text.len() > MAX_KEPT_BYTES {
                    <p class="muted">{"This text is too long to keep: after a reload, paste it again."}</p>
                }
                {status(&self.errand, handle, |it| &mut it.errand)}
                <div class="markings" role="status" data-testid="verdict">{for verdicts}</div>
            </>
        }
    }

    fn panes(&self, shelf: &Shelf, mut pane: Pane) -> Vec<Pane> {
        if let Some(verdicts) = self.verdicts(shelf) {
            verdicts.overlay(&mut pane);
        }
        vec![pane]
    }

    fn leave(&mut self) {
        self.errand.rest();
    }

    fn write_link(&self, fields: &mut Fields) {
        let is_shared = self.is_submitted && !names_people(&self.text);
        fields.put_some("answer", is_shared.then_some(&self.text));
    }

    fn left_out_of_links(&self) -> Option<&'static str> {
        names_people(&self.text)
            .then_some("It leaves out the text being checked, which may name people.")
    }

    fn write_work(&self, fields: &mut Fields) {
        let name = if self.is_submitted {
            "answer"
        } else {
            "unchecked"
        };
        let is_kept =
            self.holds_work() && self.text.len() <= MAX_KEPT_BYTES && !self.is_forgotten();
        fields.put_some(name, is_kept.then_some(&self.text));
    }

    fn holds_work(&self) -> bool {
        !self.text.is_empty()
    }

    fn read(&mut self, fields: &Fields, origin: Origin) -> Result<(), Unreadable> {
        let text = |name| fields.convert(name, |text| Some(Rc::from(text)));
        let unchecked = text("unchecked")?.filter(|_| origin != Origin::Link);
        self.is_submitted = fields.has("answer");
        self.text = text("answer")?.or(unchecked).unwrap_or_default();
        match origin == Origin::Link && self.text.len() > MAX_LINKED_BYTES {
            true => Err(Unreadable::Beyond("200 kB of answers to check")),
            false => Ok(()),
        }
    }
}
