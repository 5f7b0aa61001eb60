//! The sections of the side panel, in the order of a term: mazes, answers, programs.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::folder;
use super::opening::Purpose;
use super::state::{Step, TeachView};
use crate::class::Recipe;
use crate::maze::Rules;
use crate::web::runtime::Standing;
use crate::web::widgets::{
    Button, Icon, TextField, choose, fold, hint, notes, paragraph, progress, row,
};
use crate::words::{Choice, counted};

/// Browsers stall on a text box that holds much more.
const MAX_EDITED_BYTES: usize = 200_000;

impl TeachView {
    pub(super) fn steps(&self) -> Html {
        let section = |step, title, summary: String, body: fn(&Self) -> Html| {
            let toggle = self
                .handle
                .act(move |it| it.step = (it.step != Some(step)).then_some(step));
            fold(
                title,
                summary,
                (self.step == Some(step)).then(|| body(self)),
                toggle,
            )
        };
        let names = self
            .course
            .shared()
            .iter()
            .map(|(name, _)| name.trim_start_matches("maze_").trim_end_matches(".txt"));
        let mazes = match self.course.is_own {
            true => format!("each student's own: {}", self.course.sizes),
            false => format!("shared: {}", Vec::from_iter(names).join(", ")),
        };
        let count = |count: usize, noun| {
            if count > 0 {
                counted(count, noun)
            } else {
                String::new()
            }
        };
        let students = self
            .marker
            .marks()
            .filter(|_| self.course.has_sheet())
            .map_or(0, |it| it.students().count());
        html! {
            <>
                {section(Step::Mazes, "Mazes", mazes, Self::mazes)}
                {section(Step::Answers, "Answers", count(students, "student"), Self::answers)}
                {section(Step::Programs, "Programs", count(self.programs.all.len(), "hand-in"), Self::hand_ins)}
            </>
        }
    }

    pub(super) fn privacy(&self) -> Html {
        html! {
            <div class="card">
                {hint("Names, marks and the secret stay in this browser. They never go into a link or to a server.")}
                {row(vec![Button::with(Icon::Delete, "Forget everything").click(self.handle.act(Self::forget))])}
            </div>
        }
    }

    fn chooser(&self, label: &'static str, test_id: &'static str, purpose: Purpose) -> Html {
        let chosen = self.handle.on(move |view, files| view.open(files, purpose));
        Button::with(Icon::Open, label)
            .test_id(test_id)
            .choose_files(chosen)
    }

    fn mazes(&self) -> Html {
        let segment = |is_own, label| {
            let choose = self
                .handle
                .act(move |it| (it.course.is_own, it.course.layout) = (is_own, None));
            Button::new(label)
                .pressed(self.course.is_own == is_own)
                .click(choose)
        };
        html! {
            <>
                <div class="segments" role="group" aria-label="Mazes">
                    {segment(false, "The same for all")}{segment(true, "Each student's own")}
                </div>
                {if self.course.is_own { self.own_mazes() } else { self.shared_mazes() }}
            </>
        }
    }

    fn shared_mazes(&self) -> Html {
        let item = |(name, puzzle): &(String, crate::check::Puzzle)| {
            let Rules { moves, corners, .. } = puzzle.rules;
            let rules = (puzzle.rules != Rules::default())
                .then(|| format!(", {}, {}", moves.label(), corners.label()).to_lowercase());
            let facts = format!(
                " {} × {}{}",
                puzzle.maze.width(),
                puzzle.maze.height(),
                rules.unwrap_or_default()
            );
            html! { <li>{name}<small class="muted">{facts}</small></li> }
        };
        let in_solve = &self.solve_row.1;
        html! {
            <>
                <ol class="set-mazes" data-testid="set-mazes">{for self.course.shared().iter().map(item)}</ol>
                <div class="row">
                    {self.chooser("Choose mazes…", "open-mazes", Purpose::Any)}
                    if !in_solve.is_empty() && in_solve != self.course.shared() {
                        {Button::new("Use those in Solve").click(self.handle.act(Self::use_solve_row))}
                    }
                </div>
                {hint("For another order or other rules, open the mazes in Solve and set them there.")}
            </>
        }
    }

    fn own_mazes(&self) -> Html {
        let (course, handle) = (&self.course, &self.handle);
        let refusal = |text: String| paragraph(Some("field-problem"), text.into());
        let roster = match course.roster() {
            Some(Ok(roster)) => {
                let first = roster
                    .students
                    .first()
                    .map(ToString::to_string)
                    .unwrap_or_default();
                html! { <>{hint(format!("{}, beginning with “{first}”.", counted(roster.students.len(), "student")))}{notes(&roster.notes)}</> }
            }
            Some(Err(fault)) => refusal(fault.to_string()),
            None => Html::default(),
        };
        let sizes_problem = Recipe::sides(&course.sizes)
            .err()
            .map(|it| AttrValue::from(it.message));
        let set_sizes =
            handle.on(|view, text| view.change_kit(|it| (it.sizes, it.layout) = (text, None)));
        html! {
            <>
                {text_box("Roster: one student a line, or cells with names and ids", "roster", course.roster_text(), "Student 1\nStudent 2", handle.on(Self::type_roster))}
                <div class="stack" role="status" data-testid="roster-read">{roster}</div>
                <div class="secret-and-sizes">
                    <TextField label="Secret phrase" value={course.secret.clone()} on_input={handle.on(Self::type_secret)} />
                    <TextField label="Sizes" value={course.sizes.clone()} problem={sizes_problem} on_input={set_sizes} />
                </div>
                <div class="row">
                    {Button::with(Icon::Download, "Download kit").primary().click(handle.act(|it| it.kit.start(&it.course)))}
                    {self.chooser("Choose roster…", "open-roster", Purpose::Roster)}
                </div>
                if let Standing::Working(so_far) = self.kit.errand.standing() {
                    {progress(so_far, handle.act(|it| it.kit.stop()))}
                }
                if let Some(problem) = &self.kit.problem { <div role="alert" data-testid="kit-problem">{refusal(problem.clone())}</div> }
                {hint("Write the secret down. It makes the same mazes again, for marking or for a late student.")}
            </>
        }
    }

    fn answers(&self) -> Html {
        let typed = self.handle.on(Self::type_sheet);
        html! {
            <>
                {text_box("Cells from a spreadsheet, or one “name: answers” a line", "sheet", &self.course.sheet, "Student 1: 99,1076", typed)}
                {row(vec![self.chooser("Choose a CSV file…", "open-sheet", Purpose::Sheet)])}
            </>
        }
    }

    fn hand_ins(&self) -> Html {
        let open = self
            .handle
            .on(|view, files| view.open(files, Purpose::HandIns));
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            input
                .files()
                .inspect(|list| open.emit(folder::chosen(list)));
            input.set_value("");
        };
        let remove = self.handle.act(|view| {
            view.set_aside();
            view.programs = Default::default();
        });
        html! {
            <>
                {hint("Drop the zip or folder that your course platform exports. Each Python program is tested by itself, in this browser.")}
                <div class="row">
                    {self.chooser("Zip or files…", "open-hand-ins", Purpose::HandIns)}
                    <label class="button">
                        {Icon::Open.render()}<span>{"Folder…"}</span>
                        <input class="unseen" type="file" webkitdirectory=true data-testid="open-folder" {onchange} />
                    </label>
                    if !self.programs.all.is_empty() { {Button::new("Remove").click(remove)} }
                </div>
                if self.programs.has_sources() {
                    {choose("Tested as", self.programs.assignment, self.handle.on(|it, chosen| it.programs.test_again_as(chosen)))}
                }
            </>
        }
    }
}

fn text_box(
    label: &'static str,
    test_id: &'static str,
    text: &Rc<str>,
    placeholder: &'static str,
    typed: Callback<String>,
) -> Html {
    if text.len() > MAX_EDITED_BYTES {
        return hint("It is too long to edit here. Change the file, and open it again.");
    }
    let oninput =
        typed.reform(|it: InputEvent| it.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class="field">
            <span>{label}</span>
            <textarea rows="5" wrap="off" spellcheck="false" autocomplete="off" data-testid={test_id} {placeholder} value={text.clone()} {oninput} />
        </label>
    }
}
