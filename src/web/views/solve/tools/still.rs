//! How a watched search looks at one step.

use std::rc::Rc;

use yew::prelude::*;

use super::super::scene::{Pane, line_through, unsolved};
use crate::maze::Maze;
use crate::solve::{self, Frame, Recording};
use crate::web::board::{Mark, Tint, centre};
use crate::web::browser::theme::Ink;
use crate::web::picture::{Mask, Trail};
use crate::web::worker::solve::Solved;
use crate::words::{Choice, grouped};

/// Only this much of the way to the current cell is drawn.
const DRAWN_WAY: usize = 4000;

const LAYERS: [(solve::Mark, Ink, f64); 4] = [
    (solve::Mark::Visited, Ink::SKY, 0.4),
    (solve::Mark::GoalVisited, Ink::PURPLE, 0.4),
    (solve::Mark::Frontier, Ink::ORANGE, 0.7),
    (solve::Mark::GoalFrontier, Ink::ORANGE, 0.7),
];

pub(super) struct Still {
    pub(super) step: u64,
    algorithm: &'static str,
    frame: Frame,
    tints: Vec<Tint>,
    /// The route, once the search has finished.
    trail: Option<Rc<Trail>>,
}

impl Still {
    pub(super) fn new(maze: &Maze, recording: &Recording, step: u64) -> Self {
        let frame = recording.frame(step as usize);
        let tint = |&(mark, ink, opacity): &(solve::Mark, Ink, f64)| {
            let is_used = frame.marks.values().contains(&(mark as u8));
            let mask =
                is_used.then(|| Rc::new(Mask::of_positions(maze, &frame.marks, mark as u8)))?;
            Some(Tint { mask, ink, opacity })
        };
        let route = recording
            .route()
            .filter(|_| step as usize + 1 >= recording.len());
        Self {
            step,
            algorithm: recording.search().algorithm.label(),
            tints: LAYERS.iter().filter_map(tint).collect(),
            trail: route.map(|route| Rc::new(Trail::new(maze, route))),
            frame,
        }
    }

    pub(super) fn pane(&self, solved: &Solved, is_playing: bool) -> Pane {
        let (frame, maze, mut scene) = (&self.frame, &solved.maze, unsolved(solved));
        (scene.tints, scene.trail) = (self.tints.clone(), self.trail.clone());
        let current = frame.current.map(|it| maze.block_of(it));
        if let Some(current) = current {
            let way = &frame.way[frame.way.len().saturating_sub(DRAWN_WAY)..];
            scene.under.push(line_through(maze, way, 0.12, Ink::ACCENT));
            scene.over.push(Mark::frame(current, Ink::ACCENT));
        }
        let [visited, frontier] = [frame.visited, frame.frontier].map(grouped);
        let counts = format!(" · {visited} visited, {frontier} on the frontier");
        // Announcing every step of a running search would drown everything else.
        let live = if is_playing { "off" } else { "polite" };
        Pane {
            caption: Some(html! {
                <>
                    <p><b>{self.algorithm}</b><span class="muted">{counts}</span></p>
                    <p class="step" aria-live={live} data-testid="step">{frame.sentence.clone()}</p>
                </>
            }),
            follow: current.filter(|_| !is_playing).map(centre),
            ..Pane::new(scene, format!("{}. {}", self.algorithm, frame.sentence))
        }
    }
}
