//! One wrong answer or one failed program, on the board.

use std::rc::Rc;

use yew::prelude::*;

use super::super::set_mazes::from_rows;
use super::super::solve::draw_finding;
use super::programs::Tested;
use crate::check::{Finding, Mistake};
use crate::class::{Marks, Mazes};
use crate::maze::{Maze, Rules};
use crate::solve::{Route, solve};
use crate::web::board::{Board, Ground, Point, Scene};
use crate::web::picture::Trail;
use crate::web::runtime::{Errand, Runtime, Standing};
use crate::web::widgets::{hint, line};
use crate::web::worker::teach::ShowAnswer;

/// What was clicked in the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pick {
    /// A row of the sheet, and a maze's place.
    Answer(usize, usize),
    Program(usize),
}

pub(super) struct Exhibit {
    errand: Errand<ShowAnswer>,
    pub(super) pick: Option<Pick>,
    pub(super) title: String,
    shown: Option<Shown>,
}

#[derive(Default)]
struct Shown {
    sentences: Vec<String>,
    scene: Option<Scene>,
    legend: Option<Html>,
    follow: Option<Point>,
}

impl Exhibit {
    pub(super) fn new(runtime: Runtime) -> Self {
        Self {
            errand: Errand::new(runtime),
            pick: None,
            title: String::new(),
            shown: None,
        }
    }

    pub(super) fn show(&mut self, pick: Option<Pick>) {
        (self.pick, self.shown) = (pick, None);
    }

    /// `marks` is `None` while they are out of date, which closes an answer.
    pub(super) fn settle(
        &mut self,
        marks: Option<&Marks>,
        mazes: impl FnOnce() -> Option<Mazes>,
        programs: &[Tested],
    ) {
        let is_there = match self.pick {
            Some(Pick::Answer(row, place)) => self.settle_answer(marks, mazes, row, place),
            Some(Pick::Program(index)) => {
                programs.get(index).and_then(|it| self.settle_program(it))
            }
            None => None,
        };
        if is_there.is_none() {
            self.show(None);
            self.errand.want(None);
        }
    }

    fn settle_answer(
        &mut self,
        marks: Option<&Marks>,
        mazes: impl FnOnce() -> Option<Mazes>,
        row: usize,
        place: usize,
    ) -> Option<()> {
        let mark = marks?.rows.get(row)?.as_ref()?;
        let judged = mark.answers.iter().find(|it| it.place == place)?;
        let (identity, answer) = (mark.identity.clone(), judged.wrong()?);
        self.title = format!(
            "{}: {answer} for {}",
            mark.name(),
            marks?.places[place].name
        );
        self.errand.want(Some(ShowAnswer {
            mazes: mazes()?,
            identity,
            place,
            answer,
        }));
        if let (None, Some(Ok((puzzle, best, verdict)))) = (&self.shown, self.errand.reply()) {
            let is_likeliest = |it: &&Finding| {
                let mut likely = mark.answers.iter().map(|it| it.mistakes.first());
                likely.any(|mistake| mistake == it.mistakes.first())
            };
            let finding = verdict
                .explanations
                .iter()
                .find(is_likeliest)
                .or(verdict.explanations.first());
            let mut scene = scene(puzzle.maze.clone(), best.as_ref());
            let drawn = finding
                .filter(|it| !it.route.is_empty())
                .map(|it| draw_finding(&mut scene, verdict, Some(it)));
            let hint = finding
                .and_then(|it| it.mistakes.first())
                .map(|it: &Mistake| it.entry().hint.to_owned());
            let sentences = [
                Some(verdict.summary.clone()),
                finding.map(|it| it.sentence.clone()),
                hint,
            ];
            let (legend, follow) = drawn.unzip();
            self.shown = Some(Shown {
                sentences: sentences.into_iter().flatten().collect(),
                scene: Some(scene),
                legend,
                follow: follow.flatten(),
            });
        }
        Some(())
    }

    fn settle_program(&mut self, tested: &Tested) -> Option<()> {
        let outcome = tested.outcome.as_ref()?;
        self.title = format!("{}: {}", tested.student, outcome.word());
        self.shown.get_or_insert_with(|| {
            let maze = outcome.maze.as_deref().and_then(from_rows);
            let best = maze
                .as_ref()
                .and_then(|it| solve(it, Rules::default()).ok()?);
            Shown {
                sentences: vec![outcome.sentences.clone()],
                legend: maze
                    .is_some()
                    .then(|| hint("The smallest failing maze, with its best route")),
                scene: maze.map(|it| scene(Rc::new(it), best.as_ref())),
                follow: None,
            }
        });
        Some(())
    }

    pub(super) fn render(&self) -> Html {
        match (&self.shown, self.errand.standing()) {
            (
                Some(Shown {
                    sentences,
                    scene,
                    legend,
                    follow,
                }),
                _,
            ) => html! {
                <>
                    if let Some(scene) = scene {
                        <Board scene={scene.clone()} label={format!("The maze of {}", self.title)} follow={*follow}
                            zoomable={scene.ground.maze.width() > 16} />
                    }
                    {legend.clone().unwrap_or_default()}
                    {for sentences.iter().cloned().map(line)}
                </>
            },
            (None, Standing::Done(Err(refusal))) => line(refusal.to_string()),
            (None, Standing::Stopped(failure)) => line(failure.to_string()),
            (None, _) => html! { <div class="board" /> },
        }
    }
}

fn scene(maze: Rc<Maze>, best: Option<&Route>) -> Scene {
    Scene {
        trail: best.map(|it| Rc::new(Trail::new(&maze, it))),
        digits: true,
        ends: true,
        ..Scene::new(Ground::new(maze))
    }
}
