//! The marks of Check my answer, in words and on the board.

use yew::prelude::*;

use super::super::scene::{Pane, line_through};
use super::super::shelf::{Entry, Shelf, Spot};
use crate::check::{Finding, Judged, Marking, Marks, Verdict};
use crate::web::board::{Mark, centre};
use crate::web::browser::theme::Ink;
use crate::web::widgets::{Button, Icon, Pages, hint};
use crate::words::{counted, grouped};

/// Of a long row, only this many verdicts are spelled out: for one person, and for each of a class.
const MAX_VERDICTS: usize = 50;
const MAX_VERDICTS_IN_CLASS: usize = 10;

/// Which marking, which of its verdicts, and which of that one's findings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FindingPath {
    marking: usize,
    verdict: usize,
    finding: usize,
}

/// Asks to draw a finding on its maze.
type Show = Callback<(FindingPath, Spot)>;

pub(super) struct Verdicts<'a> {
    marks: &'a Marks,
    row: Vec<Entry<'a>>,
    on_show: Option<Entry<'a>>,
    drawn: Option<(FindingPath, &'a Verdict)>,
    /// While the answer is hidden. Summaries and findings all tell something of it.
    is_terse: bool,
}

impl<'a> Verdicts<'a> {
    pub(super) fn new(marks: &'a Marks, shelf: &'a Shelf, chosen: Option<FindingPath>) -> Self {
        let mut verdicts = Self {
            marks,
            row: shelf.row().collect(),
            on_show: shelf.chosen(),
            drawn: None,
            is_terse: shelf.hides_answers,
        };
        if verdicts.is_terse {
            return verdicts;
        }
        let alone = marks.markings.first().filter(|it| it.label.is_none());
        let firsts =
            (0..alone.map_or(0, |it| marks.verdicts(it).count())).map(|verdict| FindingPath {
                marking: 0,
                verdict,
                finding: 0,
            });
        let mut candidates = chosen.into_iter().chain(firsts);
        verdicts.drawn = candidates.find_map(|path| Some((path, verdicts.drawable(path)?)));
        verdicts
    }

    fn entry(&self, judged: &Judged) -> Option<Entry<'a>> {
        judged
            .place
            .map_or(self.on_show, |place| self.row.get(place).copied())
    }

    /// The verdict at `path`, if it has a route on the maze on show.
    fn drawable(&self, path: FindingPath) -> Option<&'a Verdict> {
        let marking = self.marks.markings.get(path.marking)?;
        let judged = self.marks.verdicts(marking).nth(path.verdict)?;
        let verdict = &judged.verdict;
        let has_route =
            !verdict.route.is_empty() || !verdict.explanations.get(path.finding)?.route.is_empty();
        (has_route && self.entry(judged)?.spot() == self.on_show?.spot()).then_some(verdict)
    }

    pub(super) fn overlay(&self, pane: &mut Pane) {
        let Some((path, verdict)) = self.drawn else {
            return;
        };
        let maze = pane.scene.ground.maze.clone();
        let finding = verdict.explanations.get(path.finding);
        let route = finding.map(|it| &it.route).filter(|it| !it.is_empty());
        let (ink, swatch) = match verdict.correct {
            true => (Ink("--accepted"), "accepted"),
            false => (Ink("--mistaken"), "mistaken"),
        };
        // Wider than the right route and beneath it, so that both show where they run together.
        let line = line_through(&maze, route.unwrap_or(&verdict.route), 0.62, ink);
        pane.scene.under.push(line);
        let at = finding.and_then(|it| it.at).filter(|&at| maze.contains(at));
        let at = at.map(|at| centre(maze.block_of(at)));
        // Around one cell, or large enough to find where cells are tiny.
        let radius = (f64::from(maze.blocks().width().max(maze.blocks().height())) / 35.0).max(0.5);
        pane.scene
            .over
            .extend(at.map(|at| Mark::ring(at, radius, Ink::VERMILION)));
        pane.follow = at;
        let whose = if verdict.route.is_empty() {
            "The mistake's route"
        } else {
            "Your route"
        };
        pane.caption = Some(html! {
            <p class="legend">
                <span><span class="swatch route" />{"Best route"}</span>
                <span><span class={classes!("swatch", swatch)} />{whose}</span>
                if at.is_some() { <span><span class="swatch ring" />{"Where it goes wrong"}</span> }
            </p>
        });
    }

    pub(super) fn render(
        &self,
        page: usize,
        turn: &Callback<usize>,
        copy: Callback<()>,
        show: &Show,
    ) -> Html {
        let markings = &self.marks.markings;
        let right = markings.iter().filter(|it| it.is_right()).count();
        let items = markings.len();
        let pages = Pages { page, items };
        html! {
            <>
                if items > 1 {
                    <div class="row spread">
                        <b>{format!("{} of {} are right.", grouped(right), grouped(items))}</b>
                        {Button::with(Icon::Copy, "Copy marks").click(copy)}
                    </div>
                }
                {pages.render(turn)}
                {for pages.range().map(|index| self.marking(index, show))}
                {self.pointer_to_test()}
            </>
        }
    }

    /// For one's own answer, where testing the program would tell more.
    fn pointer_to_test(&self) -> Option<Html> {
        let own = self
            .marks
            .markings
            .first()
            .filter(|it| it.label.is_none())?;
        let mut verdicts = self.marks.verdicts(own).map(|it| &it.verdict);
        let why = match own.is_right() {
            true => "A wrong program can still get this right. ",
            false => verdicts
                .any(|it| !it.correct && it.leaves_doubt())
                .then_some("A smaller maze may show the cause. ")?,
        };
        Some(html! { <p class="muted">{why}<a href="#/test">{"Test your program"}</a></p> })
    }

    fn marking(&self, index: usize, show: &Show) -> Html {
        let marking = &self.marks.markings[index];
        let verdicts = || self.marks.verdicts(marking).enumerate();
        let most = if marking.label.is_some() {
            MAX_VERDICTS_IN_CLASS
        } else {
            MAX_VERDICTS
        };
        // In a class or a long row, only what is wrong needs spelling out.
        let is_brief = marking.label.is_some() || verdicts().count() > most;
        let mut listed = verdicts().filter(|(_, it)| !is_brief || !it.verdict.correct);
        let verdict = |(verdict, judged)| self.verdict(index, verdict, judged, show);
        let details: Html = listed.by_ref().take(most).map(verdict).collect();
        let more = Some(listed.count()).filter(|&more| more > 0);
        let more = more.map(|more| hint(format!("And {}.", counted(more, "more wrong answer"))));
        let mood = if marking.is_right() {
            "good"
        } else {
            "caution"
        };
        let label = marking.label.as_deref().unwrap_or("The row");
        let line = html! { <>{label}{": "}<span class={mood}>{marking.grade()}</span></> };
        html! {
            if marking.label.is_some() && !marking.is_right() {
                <details><summary class="mark">{line}</summary>{marking.problem.clone()}{details}{more}</details>
            } else {
                if is_brief { <p class="mark">{line}</p> }
                {details}{more}
            }
        }
    }

    fn verdict(&self, marking: usize, verdict: usize, judged: &Judged, show: &Show) -> Html {
        let entry = self.entry(judged);
        let finding = |(finding, it): (usize, &Finding)| {
            let path = FindingPath {
                marking,
                verdict,
                finding,
            };
            let is_drawn = self.drawn.is_some_and(|(drawn, _)| drawn == path);
            html! {
                <div class="finding">
                    <p>{it.sentence.clone()}</p>
                    if let Some(spot) = entry.map(Entry::spot).filter(|_| !it.route.is_empty()) {
                        {Button::new("Show").pressed(is_drawn).click(show.reform(move |()| (path, spot)))}
                    }
                </div>
            }
        };
        let Verdict {
            correct,
            summary,
            explanations,
            ..
        } = &judged.verdict;
        let (summary, explanations) = match (self.is_terse, correct) {
            (false, _) => (summary.as_str(), &explanations[..]),
            (true, true) => ("Correct.", &[][..]),
            (true, false) => (
                "Not correct. Try again, or reveal the answer to see why.",
                &[][..],
            ),
        };
        html! {
            <div class={classes!("verdict", if *correct { "right" } else { "wrong" })}>
                <p><b>{entry.map(Entry::name)}{": "}</b>{summary}</p>
                {for explanations.iter().enumerate().map(finding)}
            </div>
        }
    }
}

/// Two columns for a spreadsheet, which must not take a name for a formula.
pub(super) fn marks_table(marks: &Marks) -> String {
    let line = |marking: &Marking| {
        let name = marking.label.as_deref().unwrap_or("").replace('\t', " ");
        let guard = if name.starts_with(['=', '+', '-', '@', '"']) {
            "'"
        } else {
            ""
        };
        format!("{guard}{name}\t{}\n", marking.grade())
    };
    marks.markings.iter().map(line).collect()
}
