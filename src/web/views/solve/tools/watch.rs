//! Watching one search, or two side by side.

use yew::prelude::*;

use super::super::request::Request;
use super::super::scene::Pane;
use super::super::shelf::{Shelf, Shown};
use super::status::{findings, status};
use super::still::Still;
use super::tool::Tool;
use crate::solve::{Algorithm, Heuristic, Objective, Search};
use crate::web::browser::theme::prefers_reduced_motion;
use crate::web::runtime::{Errand, PlaybackCommand, Player};
use crate::web::saved::{Fields, Origin, Unreadable};
use crate::web::views::Handle;
use crate::web::widgets::{Playback, choose, hint, select};
use crate::web::worker::study;
use crate::words::{Choice, grouped};

const NAME: &str = "watch";

/// Steps a second, after the first option, which fits the search into `FITTED_SECONDS`.
const SPEEDS: [u32; 5] = [1, 5, 25, 250, 5000];
const FITTED_SECONDS: f64 = 8.0;
const MIN_FITTED_SPEED: f64 = 4.0;

pub(super) struct Watch {
    handle: Handle<Self>,
    errand: Errand<study::Watch>,
    player: Player,
    algorithm: Algorithm,
    rival: Option<Algorithm>,
    heuristic: Heuristic,
    step: u64,
    speed: usize,
    /// While the answer is hidden.
    stops_short: bool,
    has_just_entered: bool,
    /// One for each recording.
    stills: Vec<Still>,
}

/// The request to watch breadth-first search beside A*.
pub(super) fn side_by_side(heuristic: Heuristic) -> Request {
    let mut fields = Fields::default();
    fields.put("beside", Algorithm::Astar.name());
    fields.put("heuristic", heuristic.name());
    Request::UseTool(NAME, fields)
}

impl Watch {
    fn searches(&self, objective: Objective) -> Vec<Search> {
        let search = |algorithm| Search {
            algorithm,
            objective,
            heuristic: self.heuristic,
        };
        let algorithms = std::iter::once(self.algorithm).chain(self.rival);
        algorithms.map(search).collect()
    }

    fn last_step(&self) -> Option<u64> {
        let recordings = findings(&self.errand)?.iter();
        let last = match self.stops_short {
            true => recordings.map(|it| it.last_open_step()).min(),
            false => recordings.map(|it| it.len() - 1).max(),
        };
        last.map(|it| it as u64)
    }

    fn command(&mut self, command: PlaybackCommand) {
        let last = self.last_step().unwrap_or(0);
        self.step = self.player.obey(command, self.step, last);
    }

    fn algorithm_menus(&self) -> Html {
        // The first algorithm is the tuned search, which has no steps to show.
        let watchable = &Algorithm::ALL[1..];
        let place = |algorithm| watchable.iter().position(|&it| Some(it) == algorithm);
        let labels = || watchable.iter().map(|it| AttrValue::from(it.label()));
        let first = self.handle.on(|tool, index: usize| {
            tool.algorithm = watchable[index];
            tool.enter();
        });
        let second = self.handle.on(|tool, index: usize| {
            tool.rival = watchable.get(index.wrapping_sub(1)).copied();
            tool.enter();
        });
        let rivals = std::iter::once("Nothing".into()).chain(labels()).collect();
        html! {
            <div class="pair">
                {select("Algorithm", labels().collect(), place(Some(self.algorithm)).unwrap_or(0), first)}
                {select("Beside it", rivals, place(self.rival).map_or(0, |it| it + 1), second)}
            </div>
        }
    }
}

fn promise(search: &Search, Shown { solved, .. }: &Shown) -> Html {
    let (method, guarantee) = (
        search.method(),
        search.guarantee(&solved.maze, solved.rules),
    );
    html! {
        <p data-testid="guarantee">
            <b>{method.name}{". "}</b>{method.idea}{" "}
            <span class={if guarantee.best { "good" } else { "caution" }}>{guarantee.sentence}</span>
            <span class="muted">{format!(" Time {}, space {}.", method.time, method.space)}</span>
        </p>
    }
}

impl Tool for Watch {
    fn new(handle: Handle<Self>, _: Callback<Request>) -> Self {
        Self {
            errand: Errand::new(handle.runtime()),
            player: Player::new(handle.runtime()),
            handle,
            algorithm: Algorithm::Bfs,
            rival: None,
            heuristic: Heuristic::default(),
            step: 0,
            speed: 0,
            stops_short: false,
            has_just_entered: false,
            stills: Vec::new(),
        }
    }

    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Option<&'static str> {
        Some("Watch a search")
    }

    fn settle(&mut self, shelf: &Shelf) {
        let shown = shelf.settled();
        self.stops_short = shelf.hides_answers;
        // Playing unasked would show most of the route.
        if std::mem::take(&mut self.has_just_entered) && self.stops_short {
            self.player.pause();
        }
        self.errand.want(shown.as_ref().map(|shown| study::Watch {
            puzzle: shown.puzzle(),
            searches: self.searches(shown.solved.objective),
        }));
        let (Some(shown), Some(last)) = (shown, self.last_step()) else {
            return self.stills.clear();
        };
        let fitted = (last as f64 / FITTED_SECONDS).max(MIN_FITTED_SPEED);
        let speed = SPEEDS.get(self.speed.wrapping_sub(1));
        self.step = self
            .player
            .advance(self.step, last, speed.map_or(fitted, |&it| it.into()));
        let step = self.step.min(last);
        if self.stills.first().is_none_or(|it| it.step != step) {
            let recordings = findings(&self.errand).into_iter().flatten();
            self.stills = recordings
                .map(|it| Still::new(&shown.solved, it, step))
                .collect();
        }
    }

    fn panel(&self, shelf: &Shelf) -> Html {
        let searches = self.searches(shelf.settings().objective);
        html! {
            <>
                {self.algorithm_menus()}
                if searches.iter().any(|it| it.algorithm.uses_heuristic()) {
                    {choose("Heuristic", self.heuristic, self.handle.on(|it, chosen| it.heuristic = chosen))}
                }
                {status(&self.errand, &self.handle, |it| &mut it.errand)}
                if let Some(shown) = shelf.settled().filter(|_| !self.stills.is_empty()) {
                    <p class="legend">
                        <span><span class="swatch visited" />{"Visited"}</span>
                        if searches.iter().any(|it| it.algorithm == Algorithm::Bidirectional) {
                            <span><span class="swatch from-goal" />{"Visited from the goal"}</span>
                        }
                        <span><span class="swatch frontier" />{"Frontier"}</span>
                    </p>
                    {hint(match self.stops_short {
                        true => "The search stops short of the goal until you reveal the answer.",
                        false => "Large cells show the numbers named under “Next”, and their own coins in a corner.",
                    })}
                    {for searches.iter().map(|it| promise(it, &shown))}
                }
            </>
        }
    }

    fn panes(&self, shelf: &Shelf, plain: Pane) -> Vec<Pane> {
        if shelf.settled().is_none() || self.stills.is_empty() {
            return vec![plain];
        }
        let pane = |still: &Still| still.pane(self.player.is_playing());
        let mut panes: Vec<Pane> = self.stills.iter().map(pane).collect();
        // The boards move together, so they can follow only one search.
        panes[1..].iter_mut().for_each(|it| it.follow = None);
        panes
    }

    fn dock(&self, _: &Shelf) -> Option<Html> {
        let playback = Playback {
            step: self.stills.first()?.step,
            last: self.last_step()?,
            is_playing: self.player.is_playing(),
        };
        let speeds = SPEEDS
            .iter()
            .map(|speed| format!("{} a second", grouped(speed)).into());
        let options = std::iter::once("Automatic speed".into()).chain(speeds);
        Some(html! {
            <div class="row tools">
                {playback.render(self.handle.on(Self::command))}
                {select("Speed", options.collect(), self.speed, self.handle.on(|it, speed| it.speed = speed))}
            </div>
        })
    }

    fn key(&mut self, key: &str) -> bool {
        let step = self.stills.first().map_or(0, |it| it.step);
        let command = PlaybackCommand::for_key(key, step, self.player.is_playing());
        command.map(|it| self.command(it)).is_some()
    }

    fn enter(&mut self) {
        (self.step, self.has_just_entered) = (0, true);
        if !prefers_reduced_motion() {
            self.player.play();
        }
    }

    fn pause(&mut self) {
        self.player.pause();
    }

    fn leave(&mut self) {
        self.player.pause();
        self.errand.rest();
        self.stills.clear();
    }

    fn note_other_maze(&mut self) -> bool {
        self.player.pause();
        self.step = 0;
        true
    }

    fn write_link(&self, fields: &mut Fields) {
        fields.put("algorithm", self.algorithm.name());
        fields.put_some("beside", self.rival.map(Choice::name));
        fields.put("heuristic", self.heuristic.name());
        fields.put("step", self.step);
    }

    fn read(&mut self, fields: &Fields, _: Origin) -> Result<(), Unreadable> {
        self.algorithm = fields.choice("algorithm")?.unwrap_or(Algorithm::Bfs);
        self.rival = fields.choice("beside")?;
        self.heuristic = fields.choice("heuristic")?.unwrap_or_default();
        self.step = fields.get("step")?.unwrap_or(0);
        Ok(())
    }

    fn acts_on_board(&self) -> bool {
        true
    }
}
