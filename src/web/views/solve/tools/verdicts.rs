//! The verdicts of Check my answer, in words and on the board.

use yew::prelude::*;

use super::super::scene::{Pane, draw_finding};
use super::super::shelf::{Entry, Shelf, Spot};
use crate::check::{Finding, Judged, Verdict};
use crate::web::widgets::{Button, hint, line};
use crate::words::{counted, grouped};

/// Of a long row, only this many verdicts are spelled out.
const MAX_VERDICTS: usize = 50;

/// Which verdict, and which of its findings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FindingPath {
    verdict: usize,
    finding: usize,
}

/// Asks to draw a finding on its maze.
type Show = Callback<(FindingPath, Spot)>;

pub(super) struct Verdicts<'a> {
    judged: &'a [Judged],
    row: Vec<Entry<'a>>,
    on_show: Option<Entry<'a>>,
    drawn: Option<(FindingPath, &'a Verdict)>,
    /// While the answer is hidden. Summaries and findings all tell something of it.
    is_terse: bool,
}

impl<'a> Verdicts<'a> {
    pub(super) fn new(judged: &'a [Judged], shelf: &'a Shelf, chosen: Option<FindingPath>) -> Self {
        let mut verdicts = Self {
            judged,
            row: shelf.row().collect(),
            on_show: shelf.chosen(),
            drawn: None,
            is_terse: shelf.hides_answers,
        };
        if verdicts.is_terse {
            return verdicts;
        }
        let firsts = (0..judged.len()).map(|verdict| FindingPath {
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
        let judged = self.judged.get(path.verdict)?;
        let verdict = &judged.verdict;
        let has_route =
            !verdict.route.is_empty() || !verdict.explanations.get(path.finding)?.route.is_empty();
        (has_route && self.entry(judged)?.spot() == self.on_show?.spot()).then_some(verdict)
    }

    pub(super) fn overlay(&self, pane: &mut Pane) {
        if let Some((path, verdict)) = self.drawn {
            let finding = verdict.explanations.get(path.finding);
            let (legend, at) = draw_finding(&mut pane.scene, verdict, finding);
            (pane.caption, pane.follow) = (Some(legend), at);
        }
    }

    pub(super) fn render(&self, show: &Show) -> Html {
        let all = self.judged.len();
        let right = self.judged.iter().filter(|it| it.verdict.correct).count();
        // In a long row, only what is wrong needs spelling out.
        let is_brief = all > MAX_VERDICTS;
        let mut listed = self
            .judged
            .iter()
            .enumerate()
            .filter(|(_, it)| !is_brief || !it.verdict.correct);
        let verdict = |(index, judged)| self.verdict(index, judged, show);
        let mut parts = Vec::from_iter(is_brief.then(|| {
            line(format!(
                "The row: {} of {} right",
                grouped(right),
                grouped(all)
            ))
        }));
        parts.extend(listed.by_ref().take(MAX_VERDICTS).map(verdict));
        let more = Some(listed.count()).filter(|&more| more > 0);
        parts.extend(more.map(|more| hint(format!("And {}.", counted(more, "more wrong answer")))));
        parts.extend(self.pointer_to_test(right == all));
        parts.into_iter().collect()
    }

    /// Where testing the program would tell more.
    fn pointer_to_test(&self, is_right: bool) -> Option<Html> {
        let mut verdicts = self.judged.iter().map(|it| &it.verdict);
        let why = match is_right {
            true => "A wrong program can still get this right. ",
            false => verdicts
                .any(|it| !it.correct && it.leaves_doubt())
                .then_some("A smaller maze may show the cause. ")?,
        };
        Some(html! { <p class="muted">{why}<a href="#/test">{"Test your program"}</a></p> })
    }

    fn verdict(&self, verdict: usize, judged: &Judged, show: &Show) -> Html {
        let entry = self.entry(judged);
        let finding = |(finding, it): (usize, &Finding)| {
            let path = FindingPath { verdict, finding };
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
