//! The controls around the verdict: what was guessed, the output, and the editor.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::draft::{Draft, Subject};
use super::editor::Editor;
use crate::check::program::{Assignment, Candidate, CoinEvidence, Evidence, Report};
use crate::check::table::Order;
use crate::web::widgets::{
    Button, Icon, Section, choose, group, hint, row, select, select_unlabelled,
};
use crate::words::{Choice, counted};

/// Of a longer output, this much of each end is shown. Laying out more would stall the page.
const SHOWN_BYTES: usize = 10_000;

#[derive(Clone)]
pub(super) enum Command {
    Run,
    Stop,
    Show(Subject),
    /// Put the program's file at this index in the editor.
    Edit(usize),
    Type(String),
    TypeInputs(String),
    SetMain(usize),
    SetAssignment(Assignment),
    Pick(Option<String>),
    OpenSample,
    SaveDraft,
    SaveSuite,
    CopyMaze(String),
    SolveMaze(String),
}

pub(super) fn button(button: Button, send: &Callback<Command>, command: Command) -> Html {
    button.click(send.reform(move |()| command.clone()))
}

pub(super) struct Panel<'a> {
    pub(super) draft: &'a Draft,
    pub(super) report: Option<&'a Report>,
    pub(super) command: &'a Callback<Command>,
}

impl Panel<'_> {
    pub(super) fn render(&self) -> Html {
        html! {
            if self.draft.subject == Subject::Program {
                <section class="card" aria-label="How the program is read">{self.guesses()}{self.answer_taken()}{self.order_taken()}</section>
                {self.questions()}
                {self.report.filter(|it| !it.output.is_empty()).map(|it| output(&it.output))}
            }
        }
    }

    fn file_names(&self) -> Vec<AttrValue> {
        let files = self.draft.program.files.iter();
        files.map(|it| it.name.clone().into()).collect()
    }

    fn guesses(&self) -> Html {
        let assignment = self.draft.assignment();
        let chosen = self.command.reform(Command::SetAssignment);
        let assignment = choose("Assignment", assignment, chosen);
        if self.draft.program.files.len() == 1 {
            return assignment;
        }
        let main = self.draft.index_of(&self.draft.program.main).unwrap_or(0);
        let chosen = self.command.reform(Command::SetMain);
        let main = select("File to run", self.file_names(), main, chosen);
        group("pair", None, vec![assignment, main])
    }

    fn answer_taken(&self) -> Option<Html> {
        let Evidence::Coins(CoinEvidence {
            candidates, taken, ..
        }) = &self.report?.evidence
        else {
            return None;
        };
        if candidates.is_empty() && self.draft.pick.is_none() {
            return None;
        }
        let unpicked = match self.draft.pick.is_some() || taken.is_some() {
            true => "The one that fits best",
            false => "None fits; choose one",
        };
        let labels = candidates.iter().map(|it| in_its_line(it).into());
        let labels = std::iter::once(unpicked.into()).chain(labels).collect();
        let keys: Vec<String> = candidates.iter().map(|it| it.key.clone()).collect();
        let pick =
            move |index: usize| Command::Pick(index.checked_sub(1).map(|it| keys[it].clone()));
        let (selected, pick) = (taken.map_or(0, |it| it + 1), self.command.reform(pick));
        Some(select(
            "Number taken as the answer, in a trial run",
            labels,
            selected,
            pick,
        ))
    }

    fn order_taken(&self) -> Option<Html> {
        let Evidence::Robot(robot) = &self.report?.evidence else {
            return None;
        };
        let taken = robot.table.as_ref()?.arrangement.order;
        let labels = Order::all().map(|it| it.to_string().into()).collect();
        let pick = |index| Command::Pick(Order::all().nth(index).map(Order::letters));
        let selected = Order::all().position(|it| it == taken)?;
        Some(select(
            "Order of actions",
            labels,
            selected,
            self.command.reform(pick),
        ))
    }

    fn questions(&self) -> Html {
        let typed = |it: InputEvent| {
            Command::TypeInputs(it.target_unchecked_into::<HtmlTextAreaElement>().value())
        };
        let is_run_key =
            |it: &KeyboardEvent| it.key() == "Enter" && (it.ctrl_key() || it.meta_key());
        let send = self.command.clone();
        let onkeydown = move |event| {
            if is_run_key(&event) {
                send.emit(Command::Run);
            }
        };
        let summary = match self.draft.inputs.lines().count() {
            0 => "automatic".to_owned(),
            given => format!("{given} given"),
        };
        html! {
            <Section title="Answers to its questions" {summary}>
                <label class="field">
                    <span>{"What to type at each input(), one a line"}</span>
                    <textarea rows="3" spellcheck="false" value={self.draft.inputs.clone()}
                        oninput={self.command.reform(typed)} {onkeydown} />
                </label>
                {hint("For a menu or a setting. Any file name will do: it gets the test maze.")}
            </Section>
        }
    }

    /// `opening` tells one draft from the next, so that scrolling and Undo start afresh.
    pub(super) fn editor(&self, opening: u32, editing: usize, marked: Option<u32>) -> Html {
        let Self { draft, command, .. } = *self;
        let tab = |&subject: &Subject| {
            let tab = Button::new(subject.label()).pressed(subject == draft.subject);
            button(tab, command, Command::Show(subject))
        };
        let is_program = draft.subject == Subject::Program;
        let mut tools = Vec::new();
        if is_program && draft.program.files.len() > 1 {
            let chosen = command.reform(Command::Edit);
            tools.push(select_unlabelled(
                "File to edit",
                self.file_names(),
                editing,
                chosen,
            ));
        }
        tools.push(html! { <span class="muted key-hint"><kbd>{"Ctrl"}</kbd><kbd>{"Enter"}</kbd>{"tests"}</span> });
        if is_program && !draft.has_sample() {
            tools.push(button(Button::new("Sample"), command, Command::OpenSample));
            let download = Button::icon(Icon::Download, "Download the program");
            tools.push(button(download, command, Command::SaveDraft));
        }
        let (label, placeholder) = match draft.subject {
            Subject::Program => (&*draft.program.files[editing].name, "Paste or type Python"),
            Subject::Transcript => ("Transcript", "Paste the console's text"),
            Subject::Answers => ("Answers", "Paste one answer for each maze"),
        };
        html! {
            <section class="desk" aria-label="Editor">
                <div class="row spread">
                    {group("segments", None, Subject::ALL.iter().map(tab).collect())}
                    {row(tools)}
                </div>
                <><Editor key={format!("{opening} {editing}")} label={label.to_owned()} text={draft.text(editing).to_owned()} {placeholder} {marked}
                    on_input={command.reform(Command::Type)} on_run={command.reform(|()| Command::Run)} /></>
            </section>
        }
    }
}

/// A menu cannot emphasise, so brackets do.
fn in_its_line(candidate: &Candidate) -> String {
    let Candidate {
        before,
        number,
        after,
        ..
    } = candidate;
    format!("{before}«{number}»{after}")
}

fn output(text: &str) -> Html {
    html! {
        <Section title="Output" summary={counted(text.lines().count(), "line")}>
            <pre class="output" data-testid="program-output" tabindex="0">{abridged(text)}</pre>
        </Section>
    }
}

fn abridged(text: &str) -> String {
    if text.len() <= 3 * SHOWN_BYTES {
        return text.to_owned();
    }
    let head = &text[..text.floor_char_boundary(SHOWN_BYTES)];
    let tail = &text[text.floor_char_boundary(text.len() - SHOWN_BYTES)..];
    let left_out = counted(text.len() - head.len() - tail.len(), "byte");
    format!("{head}\n\n[{left_out} left out]\n\n{tail}")
}
