//! The verdict, or what stands in its place.

use yew::prelude::*;

use super::draft::{Draft, Subject};
use super::panel::{Command, button};
use crate::check::Answer;
use crate::check::program::{CoinEvidence, Evidence, FailingMaze, Report};
use crate::web::widgets::{Button, Icon, hint, line, notes, progress_until, row};
use crate::web::worker::Progress;

pub(super) enum Stand<'a> {
    Untested,
    Running(Progress),
    Stopped,
    Tested(&'a Report),
    /// The draft has changed since.
    Outdated(&'a Report),
}

pub(super) struct Card<'a> {
    pub(super) draft: &'a Draft,
    pub(super) stand: Stand<'a>,
    pub(super) notes: &'a [String],
    pub(super) command: &'a Callback<Command>,
}

impl Card<'_> {
    pub(super) fn render(&self) -> Html {
        let (words, report) = match &self.stand {
            Stand::Untested => (line(self.invitation()), None),
            Stand::Running(_) => (Html::default(), None),
            Stand::Stopped => (line("The test was stopped."), None),
            Stand::Tested(report) => (verdict(report, true), Some(report)),
            Stand::Outdated(report) => (verdict(report, false), Some(report)),
        };
        let remarks = report.iter().flat_map(|it| &it.remarks);
        let remarks: Vec<String> = self.notes.iter().chain(remarks).cloned().collect();
        html! {
            <section class="card" aria-label="Verdict">
                <h2 data-testid="tested">{self.draft.title()}</h2>
                <div role="status">{words}</div>
                {self.actions()}
                {notes(&remarks)}
            </section>
        }
    }

    fn invitation(&self) -> &'static str {
        match self.draft.subject {
            Subject::Program if self.draft.has_sample() => {
                "This sample gets the maze on the board right, and is still wrong. Test it to see \
                 the smallest maze that it fails on, or drop your own Python here: one file, \
                 several or a zip."
            }
            Subject::Program => {
                "This program has not been run. It runs in your browser, with no network and no \
                 access to your files."
            }
            Subject::Transcript => {
                "Play your prize game in any language, and paste all that the console shows: the \
                 boards, and the keys between them."
            }
            Subject::Answers => {
                "Download the test mazes, run your coin solver on each, and paste its answers in \
                 the order of the files."
            }
        }
    }

    fn actions(&self) -> Html {
        let run = |label| Button::with(Icon::Play, label).test_id("run-test");
        let is_program = self.draft.subject == Subject::Program;
        let (run, report) = match &self.stand {
            Stand::Running(progress) => {
                return progress_until("Stop", progress, self.command.reform(|()| Command::Stop));
            }
            Stand::Tested(report) => (is_program.then(|| run("Test again")), Some(report)),
            Stand::Outdated(report) => (Some(run("Test again").primary()), Some(report)),
            _ if is_program => (Some(run("Test this program").primary()), None),
            _ => {
                let has_text = !self.draft.text(0).trim().is_empty();
                (Some(run("Check").primary().enabled(has_text)), None)
            }
        };
        let mut actions = Vec::from_iter(run.map(|it| (it.once(), Command::Run)));
        if self.draft.subject == Subject::Answers {
            let download = Button::with(Icon::Download, "Test mazes");
            actions.insert(0, (download, Command::SaveSuite));
        }
        if let Some(FailingMaze { maze, .. }) = report.and_then(|it| failing(it)) {
            let solve = Button::new("Open in Solve");
            actions.push((solve, Command::SolveMaze(maze.clone())));
            let copy = Button::icon(Icon::Copy, "Copy maze");
            actions.push((copy, Command::CopyMaze(format!("{maze}\n"))));
        }
        let finish = |(it, command)| button(it, self.command, command);
        row(actions.into_iter().map(finish).collect())
    }
}

fn failing(report: &Report) -> Option<&FailingMaze> {
    match &report.evidence {
        Evidence::Coins(CoinEvidence { failing, .. }) => failing.as_ref(),
        _ => None,
    }
}

fn verdict(report: &Report, is_current: bool) -> Html {
    let mood = report.passed.map(|it| if it { "right" } else { "wrong" });
    let passed = report.passed.filter(|_| is_current);
    html! {
        <div class={classes!("verdict", mood.filter(|_| is_current))} data-testid="test-verdict"
            data-passed={passed.map(|it| it.to_string())} data-mistake={report.mistake.filter(|_| is_current)}>
            if !is_current { {hint("Before your changes:")} }
            <h3>{&report.headline}</h3>
            {failing(report).and_then(sums)}
            {for report.explanations.iter().map(|it| line(it.clone()))}
            if let Some(hint) = &report.hint { <p><strong>{"Hint: "}</strong>{hint}</p> }
        </div>
    }
}

fn sums(failing: &FailingMaze) -> Option<Html> {
    let got = match failing.got? {
        Answer::Coins(coins) => coins.to_string(),
        Answer::NoRoute => "no route".to_owned(),
        Answer::Error => return None,
    };
    Some(html! {
        <p class="headline">
            <span>{"expected "}<b data-testid="expected">{failing.expected}</b></span>
            <span>{"got "}<b class="caution" data-testid="got">{got}</b></span>
        </p>
    })
}
