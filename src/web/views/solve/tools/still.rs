//! How a watched search looks at one step.

use std::rc::Rc;

use yew::prelude::*;

use super::super::scene::{Pane, unsolved};
use crate::grid::{Direction, Pos};
use crate::solve::{self, Frame, Recording, Route};
use crate::web::board::{Mark, Scene, Tint, centre};
use crate::web::browser::theme::Ink;
use crate::web::picture::{Mask, Trail};
use crate::web::worker::solve::Solved;
use crate::words::{Choice, grouped};

const LAYERS: [(solve::Mark, Ink); 4] = [
    (solve::Mark::Visited, Ink("--visited")),
    (solve::Mark::GoalVisited, Ink("--from-goal")),
    (solve::Mark::Frontier, Ink("--frontier")),
    (solve::Mark::GoalFrontier, Ink("--frontier")),
];

pub(super) struct Still {
    pub(super) step: u64,
    recording: Rc<Recording>,
    frame: Rc<Frame>,
    scene: Scene,
    has_coins: bool,
}

impl Still {
    pub(super) fn new(solved: &Solved, recording: &Rc<Recording>, step: u64) -> Self {
        let (maze, has_coins) = (&solved.maze, solved.has_coins);
        let (frame, mut scene) = (Rc::new(recording.frame(step as usize)), unsolved(solved));
        let tint = |&(mark, ink): &(solve::Mark, Ink)| {
            let is_used = frame.marks.values().contains(&(mark as u8));
            let mask =
                is_used.then(|| Rc::new(Mask::of_positions(maze, &frame.marks, mark as u8)))?;
            let opacity = 1.0;
            Some(Tint { mask, ink, opacity })
        };
        scene.tints = LAYERS.iter().filter_map(tint).collect();
        scene.trail = frame.way.first().map(|&first| {
            let way = |pair: &[Pos]| Direction::between(pair[0], pair[1]);
            let route = Route::walk(maze, first, frame.way.windows(2).filter_map(way));
            Rc::new(Trail::new(maze, &route))
        });
        let current = frame
            .current
            .map(|it| Mark::frame(maze.block_of(it), Ink::VERMILION));
        scene.under.extend(current);
        let (whole, now) = (recording.clone(), frame.clone());
        scene.labels = Some(Rc::new(move |pos| whole.numbers(&now, pos, has_coins)));
        Self {
            step,
            recording: recording.clone(),
            frame,
            scene,
            has_coins,
        }
    }

    pub(super) fn pane(&self, is_playing: bool) -> Pane {
        let (frame, search) = (&self.frame, self.recording.search());
        let algorithm = search.algorithm.label();
        let [visited, frontier] = [frame.visited, frame.frontier].map(grouped);
        let counts = format!(" · {visited} visited, {frontier} on the frontier");
        // Announcing every step of a running search would drown everything else.
        let live = if is_playing { "off" } else { "polite" };
        let key = search.key_to_numbers(self.has_coins).map(str::to_owned);
        let queue = self.recording.queue(self.step as usize, self.has_coins);
        let cells = queue
            .into_iter()
            .map(|(pos, numbers)| (pos.to_string(), numbers));
        let column = |(cell, [number, detail]): (String, [String; 2])| {
            html! { <li>{cell}<span><b>{number}</b>{" "}{detail}</span></li> }
        };
        let columns = std::iter::once(("Next".to_owned(), key))
            .chain(cells)
            .map(column);
        let current = frame.current.filter(|_| !is_playing);
        Pane {
            caption: Some(html! {
                <>
                    <p class="counts"><b>{algorithm}</b><span class="muted">{counts}</span></p>
                    <p class="step" aria-live={live} data-testid="step">{frame.sentence.clone()}</p>
                    <ul class="queue" aria-label="Head of the queue" data-testid="queue">{for columns}</ul>
                </>
            }),
            follow: current.map(|it| centre(self.scene.ground.maze.block_of(it))),
            ..Pane::new(
                self.scene.clone(),
                format!("{algorithm}. {}", frame.sentence),
            )
        }
    }
}
