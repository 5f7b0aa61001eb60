//! Checking a sum, an answer row, a route, or a pile of answers.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::super::SolveView;
use super::super::scene::{Pane, line_through};
use super::super::shelf::{Entry, Settings};
use crate::check::{Finding, Judged, Marking, Marks, Verdict};
use crate::solve::Objective;
use crate::web::board::{Mark, centre};
use crate::web::browser::reveal;
use crate::web::browser::theme::Ink;
use crate::web::widgets::{Button, Icon, row};
use crate::web::worker::study::Findings;

/// Which marking, which of its verdicts, and which of that one's findings.
type Place = (usize, usize, usize);

#[derive(Default)]
pub(super) struct Check {
    typed: String,
    pub(super) submitted: Option<String>,
    /// The finding that the user asked to see. Otherwise a single answer's first is drawn.
    chosen: Option<Place>,
}

impl Check {
    pub(super) fn with(answer: Option<String>) -> Self {
        Self {
            typed: answer.clone().unwrap_or_default(),
            submitted: answer,
            chosen: None,
        }
    }

    fn submit(&mut self) {
        (self.submitted, self.chosen) = (Some(self.typed.clone()), None);
    }
}

impl SolveView {
    fn marks(&self) -> Option<&Marks> {
        match self.tools.findings() {
            Some(Findings::Check(marks)) => Some(marks),
            _ => None,
        }
    }

    fn markings(&self) -> &[Marking] {
        self.marks().map_or(&[], |marks| &marks.markings)
    }

    fn verdicts(&self, marking: &Marking) -> impl Iterator<Item = &Judged> {
        self.marks().into_iter().flat_map(|it| it.verdicts(marking))
    }

    fn row_entry(&self, row_place: Option<usize>) -> Option<Entry<'_>> {
        self.shelf.row().nth(row_place?)
    }

    /// The verdict to draw, and the place of its finding.
    fn drawn(&self) -> Option<(Place, &Verdict)> {
        let is_on_show = |row_place| {
            self.row_entry(row_place)
                .is_none_or(|entry| self.shelf.is_shown(entry))
        };
        let at = |place: Place| {
            let Judged {
                place: row_place,
                verdict,
            } = self.verdicts(self.markings().get(place.0)?).nth(place.1)?;
            let has_route =
                !verdict.route.is_empty() || !verdict.explanations.get(place.2)?.route.is_empty();
            (has_route && is_on_show(*row_place)).then_some((place, verdict))
        };
        let verdicts = |(marking, it): (usize, &Marking)| {
            (0..self.verdicts(it).count()).map(move |verdict| (marking, verdict, 0))
        };
        let mut candidates = self.tools.check.chosen.into_iter().chain(
            self.markings()
                .iter()
                .enumerate()
                .filter(|it| it.1.label.is_none())
                .flat_map(verdicts),
        );
        candidates.find_map(at)
    }

    pub(in super::super) fn overlay_check(&self, pane: &mut Pane) {
        let Some((place, verdict)) = self.drawn() else {
            return;
        };
        let (finding, maze) = (
            verdict.explanations.get(place.2),
            pane.scene.ground.maze.clone(),
        );
        let route = finding
            .map(|it| &it.route)
            .filter(|it| !it.is_empty())
            .unwrap_or(&verdict.route);
        let (ink, swatch) = if verdict.correct {
            (Ink("--accepted"), "accepted")
        } else {
            (Ink("--mistaken"), "mistaken")
        };
        // Wider than the right route and beneath it, so that both show where they run together.
        pane.scene.under.push(line_through(&maze, route, 0.62, ink));
        let at = finding
            .and_then(|it| it.at)
            .filter(|&at| maze.contains(at))
            .map(|at| maze.block_of(at));
        // Around one cell, or large enough to find where cells are tiny.
        let radius = (f64::from(maze.blocks().width().max(maze.blocks().height())) / 35.0).max(0.5);
        pane.scene
            .over
            .extend(at.map(|at| Mark::ring(centre(at), radius, Ink::VERMILION)));
        pane.follow = at.map(centre);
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

    pub(super) fn check_panel(&self) -> Html {
        let (handle, settings) = (&self.handle, self.shelf.settings());
        if settings.objective != Objective::default() {
            let objective = Objective::default();
            let switch = handle.act(move |view| {
                view.shelf.set_settings(Settings {
                    objective,
                    ..settings
                })
            });
            return html! {
                <>
                    <p>{"Answers are checked against the assignment's route: fewest moves, then fewest coins."}</p>
                    {row(vec![Button::new("Switch to that route").click(switch)])}
                </>
            };
        }
        let oninput = handle.on(|view, event: InputEvent| {
            view.tools.check.typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        });
        let submit = handle.act(|view| view.tools.check.submit());
        let on_enter = submit.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() {
                event.prevent_default();
                on_enter.emit(());
            }
        };
        let markings = self.markings();
        let right = markings.iter().filter(|it| it.is_right()).count();
        let copy = handle.act(|view| view.handle.copy("the marks", marks_table(view.markings())));
        html! {
            <>
                <label class="field">
                    <span>{"Your coin sum, answer row or route"}</span>
                    <textarea rows="2" spellcheck="false" data-testid="my-answer"
                        value={self.tools.check.typed.clone()} {oninput} {onkeydown} />
                </label>
                <div class="row">
                    {Button::new("Check").primary().click(submit)}
                    <small class="muted">{"For a class, paste one “name: row” a line."}</small>
                </div>
                {self.inquiry_status()}
                <div class="markings" role="status" data-testid="verdict">
                    if markings.len() > 1 {
                        <div class="row spread">
                            <b>{format!("{right} of {} are right.", markings.len())}</b>
                            {Button::with(Icon::Copy, "Copy marks").click(copy)}
                        </div>
                    }
                    {for markings.iter().enumerate().map(|(index, it)| self.marking(index, it))}
                </div>
            </>
        }
    }

    fn marking(&self, index: usize, marking: &Marking) -> Html {
        // In a class, only what is wrong needs spelling out.
        let verdicts = self
            .verdicts(marking)
            .enumerate()
            .filter(|(_, it)| marking.label.is_none() || !it.verdict.correct);
        let on_show = || self.shelf.shown().map(|shown| shown.name.clone());
        let verdict = |(
            place,
            Judged {
                place: row_place,
                verdict,
            },
        ): (usize, &Judged)| {
            let finding = |(finding, it)| self.finding((index, place, finding), *row_place, it);
            html! {
                <div class={classes!("verdict", if verdict.correct { "right" } else { "wrong" })}>
                    <p>
                        <b>{self.row_entry(*row_place).map(Entry::name).or_else(on_show)}{": "}</b>
                        {verdict.summary.clone()}
                    </p>
                    {for verdict.explanations.iter().enumerate().map(finding)}
                </div>
            }
        };
        let details: Html = verdicts.map(verdict).collect();
        let Some(label) = &marking.label else {
            return details;
        };
        let mood = if marking.is_right() {
            "good"
        } else {
            "caution"
        };
        let line = html! { <>{label.clone()}{": "}<span class={mood}>{marking.grade()}</span></> };
        html! {
            if marking.is_right() {
                <p class="mark">{line}</p>
            } else {
                <details><summary class="mark">{line}</summary>{marking.problem.clone()}{details}</details>
            }
        }
    }

    fn finding(&self, place: Place, row_place: Option<usize>, finding: &Finding) -> Html {
        let show = self.handle.act(move |view| {
            if let Some((file, index)) = view.row_entry(row_place).map(|it| (it.file.id, it.index))
            {
                view.select(file, index);
            }
            view.tools.check.chosen = Some(place);
            reveal(".stage");
        });
        let is_drawn = self.drawn().is_some_and(|(drawn, _)| drawn == place);
        html! {
            <div class="finding">
                <p>{finding.sentence.clone()}</p>
                if !finding.route.is_empty() { {Button::new("Show").pressed(is_drawn).click(show)} }
            </div>
        }
    }
}

/// Two columns for a spreadsheet, which must not take a name for a formula.
fn marks_table(markings: &[Marking]) -> String {
    let line = |marking: &Marking| {
        let name = marking.label.as_deref().unwrap_or("").replace('\t', " ");
        let guard = if name.starts_with(['=', '+', '-', '@', '"']) {
            "'"
        } else {
            ""
        };
        format!("{guard}{name}\t{}\n", marking.grade())
    };
    markings.iter().map(line).collect()
}
