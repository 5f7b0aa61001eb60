//! Which searches are watched, how far they have played, and how each looks at that step.

use std::rc::Rc;

use gloo::render::AnimationFrame;

use crate::maze::Maze;
use crate::solve::{Algorithm, Frame, Heuristic, Mark, Objective, Recording, Search};
use crate::web::board::Tint;
use crate::web::browser::now;
use crate::web::browser::theme::Ink;
use crate::web::picture::{Mask, Trail};

/// Steps a second, after the first option, which fits the search into `FITTED_SECONDS`.
pub(super) const SPEEDS: [u32; 5] = [1, 5, 25, 250, 5000];
const FITTED_SECONDS: f64 = 8.0;
const MIN_FITTED_SPEED: f64 = 4.0;

const LAYERS: [(Mark, Ink, f64); 4] = [
    (Mark::Visited, Ink::SKY, 0.4),
    (Mark::GoalVisited, Ink::PURPLE, 0.4),
    (Mark::Frontier, Ink::ORANGE, 0.7),
    (Mark::GoalFrontier, Ink::ORANGE, 0.7),
];

pub(super) struct Player {
    pub(super) algorithm: Algorithm,
    pub(super) rival: Option<Algorithm>,
    pub(super) heuristic: Heuristic,
    pub(super) step: u64,
    pub(super) speed: usize,
    pub(super) clock: Option<Clock>,
    /// What each recording looks like, and at which step.
    pub(super) stills: (u64, Vec<Still>),
}

/// Runs while playing.
pub(super) struct Clock {
    last_tick: f64,
    /// The part of a step that has passed.
    carry: f64,
    pub(super) frame: Option<AnimationFrame>,
}

pub(super) struct Still {
    pub(super) frame: Frame,
    pub(super) tints: Vec<Tint>,
    /// The route, once the search has finished.
    pub(super) trail: Option<Rc<Trail>>,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::Bfs,
            rival: None,
            heuristic: Heuristic::default(),
            step: 0,
            speed: 0,
            clock: None,
            stills: (0, Vec::new()),
        }
    }
}

impl Player {
    pub(super) fn search(&self, algorithm: Algorithm, objective: Objective) -> Search {
        let heuristic = self.heuristic;
        Search {
            algorithm,
            objective,
            heuristic,
        }
    }

    pub(super) fn searches(&self, objective: Objective) -> Vec<Search> {
        let algorithms = std::iter::once(self.algorithm).chain(self.rival);
        algorithms
            .map(|algorithm| self.search(algorithm, objective))
            .collect()
    }

    pub(super) fn pause(&mut self) {
        self.clock = None;
    }

    pub(super) fn forget_frames(&mut self) {
        self.stills.1.clear();
    }

    pub(super) fn play(&mut self) {
        self.clock = Some(Clock {
            last_tick: now(),
            carry: 0.0,
            frame: None,
        });
    }

    pub(super) fn tick(&mut self, time: f64, last: u64) {
        let fitted = (last as f64 / FITTED_SECONDS).max(MIN_FITTED_SPEED);
        let speed = SPEEDS
            .get(self.speed.wrapping_sub(1))
            .map_or(fitted, |&it| it.into());
        let Some(clock) = &mut self.clock else {
            return;
        };
        // A hidden tab gets no frames, and should not jump ahead when it returns.
        let steps = clock.carry + speed * (time - clock.last_tick).clamp(0.0, 100.0) / 1000.0;
        (clock.last_tick, clock.carry, clock.frame) = (time, steps.fract(), None);
        self.step = (self.step + steps as u64).min(last);
        if self.step == last {
            self.pause();
        }
    }
}

impl Still {
    pub(super) fn new(maze: &Maze, recording: &Recording, step: usize) -> Self {
        let frame = recording.frame(step);
        let tint = |&(mark, ink, opacity): &(Mark, Ink, f64)| {
            let is_used = frame.marks.values().contains(&(mark as u8));
            let mask =
                is_used.then(|| Rc::new(Mask::of_positions(maze, &frame.marks, mark as u8)))?;
            Some(Tint { mask, ink, opacity })
        };
        let route = recording.route().filter(|_| step + 1 >= recording.len());
        Self {
            tints: LAYERS.iter().filter_map(tint).collect(),
            trail: route.map(|route| Rc::new(Trail::new(maze, route))),
            frame,
        }
    }
}
