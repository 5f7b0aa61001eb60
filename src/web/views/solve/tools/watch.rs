//! Watching one search, or two side by side.

use gloo::render::request_animation_frame;
use yew::prelude::*;

use super::super::SolveView;
use super::super::scene::{Pane, line_through, unsolved};
use super::player::{Player, SPEEDS, Still};
use crate::solve::{Algorithm, Recording, Search};
use crate::web::board::{Mark, centre};
use crate::web::browser::theme::{Ink, prefers_reduced_motion};
use crate::web::widgets::{Playback, PlaybackCommand, choose, select};
use crate::web::worker::solve::Solved;
use crate::web::worker::study::Findings;
use crate::words::{Choice, grouped};

/// Only this much of the way to the current cell is drawn.
const DRAWN_WAY: usize = 4000;

impl SolveView {
    fn recordings(&self) -> &[Recording] {
        match self.tools.findings() {
            Some(Findings::Watch(recordings)) => recordings,
            _ => &[],
        }
    }

    fn last_step(&self) -> Option<u64> {
        self.recordings().iter().map(|it| it.len() as u64 - 1).max()
    }

    pub(super) fn start_watching(&mut self) {
        self.tools.watch.step = 0;
        if !prefers_reduced_motion() {
            self.tools.watch.play();
        }
    }

    pub(super) fn settle_watch(&mut self) {
        let (Some(last), Some(maze)) = (self.last_step(), self.shown_maze()) else {
            return;
        };
        let (step, stills) = (self.tools.watch.step.min(last), &self.tools.watch.stills);
        if stills.0 != step || stills.1.is_empty() {
            let stills = self
                .recordings()
                .iter()
                .map(|it| Still::new(&maze, it, step as usize));
            self.tools.watch.stills = (step, stills.collect());
        }
        if let Some(clock) = self
            .tools
            .watch
            .clock
            .as_mut()
            .filter(|it| it.frame.is_none())
        {
            let tick = self.handle.on(|view, time| match view.last_step() {
                Some(last) => view.tools.watch.tick(time, last),
                None => view.tools.watch.play(),
            });
            clock.frame = Some(request_animation_frame(move |time| tick.emit(time)));
        }
    }

    fn command_playback(&mut self, command: PlaybackCommand) {
        let (last, watch) = (self.last_step().unwrap_or(0), &mut self.tools.watch);
        watch.pause();
        match command {
            PlaybackCommand::Play => {
                watch.step = if watch.step >= last { 0 } else { watch.step };
                watch.play();
            }
            PlaybackCommand::Pause => {}
            PlaybackCommand::Seek(step) => watch.step = step.min(last),
        }
    }

    pub(in super::super) fn watch_key(&mut self, key: &str) -> bool {
        let Player { stills, clock, .. } = &self.tools.watch;
        let Some(command) = PlaybackCommand::for_key(key, stills.0, clock.is_some()) else {
            return false;
        };
        self.command_playback(command);
        true
    }

    /// `plain` is what to show while there is no recording.
    pub(in super::super) fn watch_panes(&self, solved: &Solved, plain: Pane) -> Vec<Pane> {
        let Player { stills, clock, .. } = &self.tools.watch;
        let pane = |(still, recording): (&Still, &Recording)| {
            let (frame, maze, mut scene) = (&still.frame, &solved.maze, unsolved(solved));
            (scene.tints, scene.trail) = (still.tints.clone(), still.trail.clone());
            if let Some(current) = frame.current {
                let way = &frame.way[frame.way.len().saturating_sub(DRAWN_WAY)..];
                scene.under.push(line_through(maze, way, 0.12, Ink::ACCENT));
                scene
                    .over
                    .push(Mark::frame(maze.block_of(current), Ink::ACCENT));
            }
            let name = recording.search().algorithm.label();
            let counts = format!(
                " · {} visited, {} on the frontier",
                grouped(frame.visited),
                grouped(frame.frontier)
            );
            // Announcing every step of a running search would drown everything else.
            let live = if clock.is_some() { "off" } else { "polite" };
            let caption = html! {
                <>
                    <p><b>{name}</b><span class="muted">{counts}</span></p>
                    <p class="step" aria-live={live} data-testid="step">{frame.sentence.clone()}</p>
                </>
            };
            Pane {
                scene,
                label: format!("{name}. {}", frame.sentence),
                caption: Some(caption),
                follow: frame
                    .current
                    .filter(|_| clock.is_none())
                    .map(|it| centre(maze.block_of(it))),
            }
        };
        let panes: Vec<Pane> = stills.1.iter().zip(self.recordings()).map(pane).collect();
        if panes.is_empty() { vec![plain] } else { panes }
    }

    pub(in super::super) fn watch_dock(&self) -> Option<Html> {
        let watch = &self.tools.watch;
        let playback = Playback {
            step: watch.stills.0,
            last: self.last_step()?,
            is_playing: watch.clock.is_some(),
        };
        let speeds = SPEEDS
            .iter()
            .map(|speed| format!("{} a second", grouped(speed)).into());
        let options = std::iter::once("Automatic speed".into())
            .chain(speeds)
            .collect();
        Some(html! {
            <div class="row tools">
                {playback.render(self.handle.on(Self::command_playback))}
                {select("Speed", options, watch.speed, self.handle.on(|view, speed| view.tools.watch.speed = speed))}
            </div>
        })
    }

    pub(super) fn watch_panel(&self) -> Html {
        let (handle, watch) = (&self.handle, &self.tools.watch);
        let searches = watch.searches(self.shelf.settings().objective);
        // The first algorithm is the tuned search, which has no steps to show.
        let watchable = &Algorithm::ALL[1..];
        let place = |algorithm| watchable.iter().position(|&it| Some(it) == algorithm);
        let labels = || watchable.iter().map(|it| AttrValue::from(it.label()));
        let first = handle.on(|view, index: usize| {
            view.tools.watch.algorithm = watchable[index];
            view.start_watching();
        });
        let second = handle.on(|view, index: usize| {
            view.tools.watch.rival = watchable.get(index.wrapping_sub(1)).copied();
            view.start_watching();
        });
        let rivals = std::iter::once("Nothing".into()).chain(labels()).collect();
        let promise = |search: &Search| {
            let solved = &self.shelf.shown()?.solved;
            let (method, guarantee) = (
                search.method(),
                search.guarantee(&solved.maze, solved.rules),
            );
            Some(html! {
                <p data-testid="guarantee">
                    <b>{method.name}{". "}</b>{method.idea}{" "}
                    <span class={if guarantee.best { "good" } else { "caution" }}>{guarantee.sentence}</span>
                    <span class="muted">{format!(" Time {}, space {}.", method.time, method.space)}</span>
                </p>
            })
        };
        html! {
            <>
                <div class="pair">
                    {select("Algorithm", labels().collect(), place(Some(watch.algorithm)).unwrap_or(0), first)}
                    {select("Beside it", rivals, place(watch.rival).map_or(0, |it| it + 1), second)}
                </div>
                if searches.iter().any(|it| it.algorithm.uses_heuristic()) { {self.heuristic_menu()} }
                {self.inquiry_status()}
                if !self.recordings().is_empty() {
                    <p class="legend">
                        <span><span class="swatch visited" />{"Visited"}</span>
                        if searches.iter().any(|it| it.algorithm == Algorithm::Bidirectional) {
                            <span><span class="swatch from-goal" />{"Visited from the goal"}</span>
                        }
                        <span><span class="swatch frontier" />{"Frontier"}</span>
                    </p>
                    {for searches.iter().filter_map(promise)}
                }
            </>
        }
    }

    pub(super) fn heuristic_menu(&self) -> Html {
        let chosen = self
            .handle
            .on(|view, heuristic| view.tools.watch.heuristic = heuristic);
        choose("Heuristic", self.tools.watch.heuristic, chosen)
    }
}
