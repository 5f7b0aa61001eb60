//! The top of the side panel: the result, the ways to take it away, and the class's mistakes.

use yew::prelude::*;

use super::exhibit::Pick;
use super::results::{self, Line};
use super::state::TeachView;
use crate::class::{Dialect, Marks, anonymous};
use crate::web::browser::download;
use crate::web::browser::files::OpenedFile;
use crate::web::runtime::Standing;
use crate::web::saved::Tab;
use crate::web::widgets::{Button, Icon, Problem, errors, notes, progress, row};
use crate::words::{counted, grouped, mistake_label};

impl TeachView {
    pub(super) fn summary(&self, lines: &[Line]) -> Html {
        let marks = self.marker.marks();
        let mut remarks = self.notes.clone();
        remarks.extend(marks.into_iter().flat_map(|it| it.notes.iter().cloned()));
        remarks.extend(self.marker.blind_spots.reply().cloned().flatten());
        remarks.extend(self.programs.lost_note());
        let samples = "These are the sample mazes. Drop the ones that you set, or give the secret under Mazes.";
        remarks.extend(
            (self.course.has_samples() && self.course.has_sheet()).then(|| samples.to_owned()),
        );
        let too_long = "The sheet is too long to keep: after a reload, open it again.";
        remarks.extend(
            self.course
                .is_too_long_to_keep()
                .then(|| too_long.to_owned()),
        );
        html! {
            <>
                {errors(self.troubles())}
                <div class="card result">
                    if self.exhibit.pick.is_some() {
                        {self.exhibit_card()}
                    } else {
                        if !lines.is_empty() {
                            <div role="status" data-testid="class-result">{headlines(marks, lines)}</div>
                            {self.exports(marks)}
                            {chart(lines)}
                        }
                        {notes(&remarks)}
                    }
                    {self.activity()}
                </div>
            </>
        }
    }

    fn troubles(&self) -> Vec<Problem> {
        let mut problems = Vec::from_iter(
            self.problems
                .iter()
                .map(|(name, it)| Problem::refused(name, it)),
        );
        problems.extend(
            self.marker
                .refusal()
                .map(|it| Problem::refused("The sheet", it)),
        );
        if let Standing::Stopped(failure) = self.marker.errand.standing() {
            let retry =
                Button::new("Try again").click(self.handle.act(|it| it.marker.errand.retry()));
            problems.push(Problem::new(failure).with(retry));
        }
        problems
    }

    fn activity(&self) -> Html {
        let handle = &self.handle;
        html! {
            <>
                if let Some(opening) = &self.opening {
                    {progress(&opening.progress(), handle.act(|it| it.opening = None))}
                }
                if let Standing::Working(so_far) = self.marker.errand.standing() {
                    {progress(so_far, handle.act(|it| it.marker.errand.cancel()))}
                }
                if let Some(so_far) = self.programs.progress() {
                    {progress(&so_far, handle.act(|it| it.programs.set_stopped(true)))}
                }
                if self.programs.can_go_on() {
                    {row(vec![Button::new("Test the rest").click(handle.act(|it| it.programs.set_stopped(false)))])}
                }
            </>
        }
    }

    fn exports(&self, marks: Option<&Marks>) -> Html {
        let is_ready = !self.marker.is_outdated();
        let copy = self.handle.act(|view| {
            if let Some(marks) = view.marker.marks() {
                view.handle
                    .copy("the marks, one for each row of the sheet", marks.column());
            }
        });
        let csv = |label, dialect| {
            let button = Button::with(Icon::Download, label).enabled(is_ready);
            button.click(self.handle.act(move |it| it.download(dialect)))
        };
        html! {
            <div class="row">
                if marks.is_some_and(|it| it.question.is_none()) {
                    {Button::with(Icon::Copy, "Copy marks").primary().enabled(is_ready).click(copy)}
                }
                {csv("CSV", Dialect::Commas)}
                <span title="For a spreadsheet that writes 1,5 for one and a half">{csv("CSV with ;", Dialect::Semicolons)}</span>
            </div>
        }
    }

    pub(super) fn download(&self, dialect: Dialect) {
        let marks = self.marker.marks();
        let lines = results::lines(marks, &self.programs.all);
        download::save("marks.csv", &results::csv(marks, &lines, dialect));
    }

    fn exhibit_card(&self) -> Html {
        let program = match self.exhibit.pick {
            Some(Pick::Program(index)) => self.programs.all[index].program.as_ref(),
            _ => None,
        };
        let open_in_test = program.map(|program| {
            let program = program.clone();
            Button::new("Open in Test").click(self.handle.act(move |view| {
                // Test's links hold file names, and a student's often has their own in it.
                let files = anonymous(&program);
                let files = files
                    .iter()
                    .map(|it| OpenedFile::from_text(&it.name, &it.text));
                view.handle.open_in(Tab::Test, files.collect());
            }))
        });
        html! {
            <div class="stack" data-testid="exhibit">
                <div class="row spread unbroken">
                    <b>{&self.exhibit.title}</b>
                    {Button::icon(Icon::Close, "Close").class("quiet").click(self.handle.act(|it| it.exhibit.show(None)))}
                </div>
                {self.exhibit.render()}
                {row(Vec::from_iter(open_in_test))}
            </div>
        }
    }
}

fn headlines(marks: Option<&Marks>, lines: &[Line]) -> Html {
    let headline = |good: usize, all: usize, what: &str| {
        html! { if all > 0 { <p class="headline"><span><b>{grouped(good)}</b>{format!(" of {} {what}", grouped(all))}</span></p> } }
    };
    let students = || marks.into_iter().flat_map(Marks::students);
    let of = marks.map(|it| it.asked().count());
    let unmarked = students().filter(|it| it.problem.is_some()).count();
    let verdicts = || lines.iter().filter_map(|it| it.outcome()?.passed);
    let untested = lines.iter().filter(|it| it.tested.is_some()).count() - verdicts().count();
    html! {
        <>
            {headline(students().filter(|it| it.right() == of).count(), students().count(), "have every answer right")}
            if unmarked > 0 { <p class="caution">{format!("{} could not be marked.", counted(unmarked, "row"))}</p> }
            {headline(verdicts().filter(|&it| it).count(), verdicts().count(), "tested programs pass")}
            if untested > 0 { <p class="muted">{format!("{} without a verdict.", counted(untested, "hand-in"))}</p> }
        </>
    }
}

fn chart(lines: &[Line]) -> Html {
    let tally = results::tally(lines);
    let most = tally.first().map_or(1, |it| it.1);
    let bar = |&(id, count): &(&str, usize)| {
        html! {
            <li>
                <span>{mistake_label(id)}</span>
                <span class="bar" style={format!("width: {}%", 100 * count / most)} />
                <span>{grouped(count)}</span>
            </li>
        }
    };
    html! {
        if !tally.is_empty() {
            <figure>
                <figcaption class="muted">{"Students by likely mistake"}</figcaption>
                <ul class="tally" data-testid="tally">{for tally.iter().map(bar)}</ul>
            </figure>
        }
    }
}
