//! The jobs of the Learn view.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::job::{Host, Job};
use super::open::Input;
use crate::check::table::{Choices, TableCheck, check_table};
use crate::learn::{
    Run, Setup, Snapshot, Solution, Steering, Summary, Survey, Swept, Unsolvable, Untried, Verdict,
    World,
};
use crate::maze::Maze;
use crate::maze::read::{Format, decode_text, read};
use crate::open::{Kind, kind};
use crate::refusal::Refusal;

/// How long a slice of training may take, so that the chart stays live.
const SLICE_MS: f64 = 40.0;

/// The steps between looks at the clock: a few milliseconds' worth.
const BUDGET: u32 = 250_000;

/// No world, maze or table that Learn takes is nearly as long.
const MAX_FILE_BYTES: usize = 2_000_000;

/// All that decides a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trainee {
    pub(crate) setup: Setup,
    pub(crate) steering: Vec<Steering>,
}

/// Moves a run toward a step, for at most one slice of time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Train {
    pub(crate) trainee: Trainee,
    pub(crate) watched: usize,
    pub(crate) step: u32,
    /// Whether to go on from `step` until a watched value changes.
    pub(crate) seeks_change: bool,
    /// The spans of history to send for a whole run.
    pub(crate) spans: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trained {
    pub(crate) exact: Solution,
    pub(crate) run: Snapshot,
    pub(crate) verdict: Verdict,
    /// Why the steps so far are too few, if they are.
    pub(crate) untried: Option<Untried>,
    /// If not, asking again carries on.
    pub(crate) has_arrived: bool,
}

struct CachedRun {
    setup: Setup,
    watched: usize,
    run: Run,
}

struct CachedSolution {
    world: World,
    solution: Result<Solution, Unsolvable>,
}

// These only save time: a reply that has arrived is the same from a new worker.
thread_local! {
    static LAST_RUN: RefCell<Option<CachedRun>> = const { RefCell::new(None) };
    static LAST_SOLUTION: RefCell<Option<CachedSolution>> = const { RefCell::new(None) };
}

fn solution(world: &World) -> Result<Solution, Unsolvable> {
    LAST_SOLUTION.with_borrow_mut(|last| {
        last.take_if(|it| it.world != *world);
        let solve = || CachedSolution {
            world: world.clone(),
            solution: Solution::of(world),
        };
        last.get_or_insert_with(solve).solution.clone()
    })
}

impl Job for Train {
    type Reply = Result<Trained, Unsolvable>;

    const IS_SLICED: bool = true;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let (Trainee { setup, steering }, watched) = (self.trainee, self.watched);
        let exact = solution(&setup.world)?;
        let cached = LAST_RUN
            .take()
            .filter(|it| it.setup == setup && it.watched == watched);
        let mut run = cached.map_or_else(|| Run::new(&setup, watched), |it| it.run);
        run.steer(&steering);

        let deadline = host.now() + SLICE_MS;
        let within_slice = |work: &mut dyn FnMut() -> bool| loop {
            if work() {
                break true;
            } else if host.now() >= deadline {
                break false;
            }
        };
        let has_arrived = within_slice(&mut || run.seek(self.step, BUDGET))
            && (!self.seeks_change || within_slice(&mut || run.seek_change(BUDGET)));

        let snapshot = run.snapshot(self.spans);
        let verdict = Verdict::new(
            &setup.world,
            &exact,
            &snapshot.table,
            setup.settings.initial,
        );
        let untried = verdict.too_short(&setup.world, &exact, &snapshot.tries);
        LAST_RUN.set(Some(CachedRun {
            setup,
            watched,
            run,
        }));
        Ok(Trained {
            exact,
            run: snapshot,
            verdict,
            untried,
            has_arrived,
        })
    }

    fn is_whole(reply: &Self::Reply) -> bool {
        !matches!(reply, Ok(trained) if !trained.has_arrived)
    }
}

/// Surveys each run on `runs` seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Compare {
    pub(crate) trainees: Vec<Trainee>,
    pub(crate) watched: usize,
    pub(crate) runs: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Surveyed {
    pub(crate) exact: Solution,
    pub(crate) summary: Summary,
}

impl Job for Compare {
    type Reply = Result<Vec<Surveyed>, Unsolvable>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let (runs, mut results) = (f64::from(self.runs), Vec::new());
        for Trainee { setup, steering } in &self.trainees {
            let exact = solution(&setup.world)?;
            let mut survey = Survey::new(setup, &exact, self.watched).steered(steering);
            while survey.runs_done() < self.runs {
                let share =
                    (results.len() as f64 + survey.progress() / runs) / self.trainees.len() as f64;
                host.progress("Training on each seed", Some(share as f32));
                survey.advance(self.runs, BUDGET);
            }
            let summary = survey.summary();
            results.push(Surveyed { exact, summary });
        }
        Ok(results)
    }
}

/// Value iteration, for so many sweeps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sweep {
    pub(crate) world: World,
    pub(crate) sweeps: u32,
}

impl Job for Sweep {
    type Reply = Swept;

    // While sweeps are played, each reply comes after the next is wanted.
    const IS_SLICED: bool = true;

    fn run(self, _: &mut dyn Host) -> Swept {
        Swept::new(&self.world, self.sweeps)
    }
}

/// Reads and judges the user's own Q table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CheckTable {
    pub(crate) world: World,
    pub(crate) text: Rc<str>,
    pub(crate) choices: Choices,
}

impl Job for CheckTable {
    type Reply = Result<TableCheck, Refusal>;

    fn run(self, _: &mut dyn Host) -> Self::Reply {
        let exact = solution(&self.world).map_err(Refusal::new)?;
        Ok(check_table(&self.text, &self.world, &exact, self.choices)?)
    }
}

/// Reads a file that was dropped, chosen or pasted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenFile {
    pub(crate) name: String,
    pub(crate) input: Input,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Opened {
    World { setup: Setup, notes: Vec<String> },
    Table(Rc<str>),
}

impl Opened {
    /// `notes` are those of reading the maze.
    pub(crate) fn of_maze(
        name: &str,
        maze: &Maze,
        format: Format,
        mut notes: Vec<String>,
    ) -> Result<Self, Refusal> {
        if let Err(error) = maze.ends() {
            return Err(
                format!("{error} Open it in Solve, place its ends, and send it here.").into(),
            );
        }
        let setup = Setup::of_maze(maze, format)?;
        if format == Format::FrozenLake {
            // Those notes are about a maze, in which the holes are walls.
            notes = vec![format!(
                "{name} is a frozen lake: a hole ends the episode, the goal pays 1, and the robot \
                 slips to each side a third of the time."
            )];
        } else {
            notes.push(format!(
                "{name} is now a world in which each move costs 1. The robot moves in 4 \
                 directions, and coins play no part."
            ));
        }
        Ok(Self::World { setup, notes })
    }
}

impl OpenFile {
    fn open(&self, bytes: &[u8]) -> Result<Opened, Refusal> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Refusal::new(
                "The file is too large. Learn takes worlds and mazes of up to 40 x 40 cells, and \
                 their Q tables.",
            ));
        }
        match kind(bytes) {
            Kind::World => Ok(Opened::World {
                setup: Setup::from_file(&decode_text(bytes)?)?,
                notes: Vec::new(),
            }),
            Kind::Table => Ok(Opened::Table(decode_text(bytes)?.into())),
            Kind::Maze | Kind::Number => {
                let mut readings = read(bytes, None);
                let has_others = readings.len() > 1;
                let mut reading = readings.swap_remove(0)?;
                let first = || "Learn takes one maze, so this is the first.".to_owned();
                reading.notes.extend(has_others.then(first));
                Opened::of_maze(&self.name, &reading.maze, reading.format, reading.notes)
            }
        }
    }
}

impl Job for OpenFile {
    type Reply = Result<Opened, Refusal>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        self.input.read(host, |bytes, _| self.open(bytes))?
    }

    fn attachment(&self) -> Option<&Blob> {
        self.input.attachment()
    }
}

#[cfg(test)]
mod tests;
