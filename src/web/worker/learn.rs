//! The jobs of the Learn view.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::{Host, Job};
use crate::learn::{
    Model, Policy, Run, Setup, Snapshot, Solution, Steering, Summary, Survey, TableCheck,
    Unsolvable, Values, Verdict, World, table_after_sweeps,
};

/// How long a slice of training may take, so that the chart stays live.
const SLICE_MS: f64 = 40.0;

/// The steps between looks at the clock: a few milliseconds' worth.
const BUDGET: u32 = 250_000;

/// Moves a run toward a step, for at most one slice of time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Train {
    pub(crate) setup: Setup,
    pub(crate) watched: usize,
    pub(crate) steering: Vec<Steering>,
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
    /// If not, asking again carries on.
    pub(crate) has_arrived: bool,
}

/// The last run and the last solution. They only save time: a reply that has arrived is the same
/// from a new worker.
#[derive(Default)]
struct Cache {
    run: Option<(Setup, usize, Run)>,
    exact: Option<(World, Result<Solution, Unsolvable>)>,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

fn solution(world: &World) -> Result<Solution, Unsolvable> {
    CACHE.with_borrow_mut(|cache| {
        cache.exact.take_if(|(solved, _)| solved != world);
        let solve = || (world.clone(), Solution::of(world));
        cache.exact.get_or_insert_with(solve).1.clone()
    })
}

impl Job for Train {
    type Reply = Result<Trained, Unsolvable>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let Self { setup, watched, .. } = &self;
        let exact = solution(&setup.world)?;
        let cached = CACHE.with_borrow_mut(|cache| cache.run.take());
        let cached = cached.filter(|it| (&it.0, it.1) == (setup, *watched));
        let mut run = cached.map_or_else(|| Run::new(setup, *watched), |it| it.2);
        run.steer(&self.steering);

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
        CACHE.with_borrow_mut(|cache| cache.run = Some((self.setup, self.watched, run)));
        Ok(Trained {
            exact,
            run: snapshot,
            verdict,
            has_arrived,
        })
    }
}

/// Surveys each setup on `runs` seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Compare {
    pub(crate) setups: Vec<Setup>,
    pub(crate) watched: usize,
    pub(crate) runs: u32,
}

impl Job for Compare {
    type Reply = Result<Vec<(Solution, Summary)>, Unsolvable>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let (runs, mut results) = (f64::from(self.runs), Vec::new());
        for setup in &self.setups {
            let exact = solution(&setup.world)?;
            let mut survey = Survey::new(setup, &exact, self.watched);
            while survey.runs_done() < self.runs {
                let share =
                    (results.len() as f64 + survey.progress() / runs) / self.setups.len() as f64;
                host.progress("Training on each seed", Some(share as f32));
                survey.advance(self.runs, BUDGET);
            }
            results.push((exact, survey.summary()));
        }
        Ok(results)
    }
}

/// Works out a table that does not come from the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inspect {
    pub(crate) world: World,
    pub(crate) subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Subject {
    /// Value iteration after this many sweeps.
    Sweeps(u32),
    Table(Vec<Values>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Inspected {
    Sweeps {
        table: Vec<Values>,
        policy: Policy,
        change: f64,
    },
    Table(Box<TableCheck>),
}

impl Job for Inspect {
    type Reply = Result<Inspected, Unsolvable>;

    fn run(self, _: &mut dyn Host) -> Self::Reply {
        let world = &self.world;
        Ok(match self.subject {
            Subject::Sweeps(sweeps) => {
                let (table, change) = table_after_sweeps(world, sweeps);
                let policy = Policy::greedy(world, &Model::new(world), &table, 0.0);
                Inspected::Sweeps {
                    table,
                    policy,
                    change,
                }
            }
            Subject::Table(table) => {
                Inspected::Table(Box::new(TableCheck::new(world, &solution(world)?, table)))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::worker::TestHost;

    fn train(seed: u64, watched: usize, step: u32, seeks_change: bool) -> Trained {
        let setup = Setup {
            seed,
            ..Setup::default()
        };
        let job = Train {
            setup,
            watched,
            steering: Vec::new(),
            step,
            seeks_change,
            spans: 500,
        };
        job.run(&mut TestHost).unwrap()
    }

    #[test]
    fn the_cache_never_changes_a_reply() {
        for job in [
            (1, 8, 5_000),
            (1, 8, 77),
            (1, 0, 77),
            (2, 0, 900),
            (2, 0, 0),
        ] {
            let warm = train(job.0, job.1, job.2, false);
            let cold = std::thread::spawn(move || train(job.0, job.1, job.2, false));
            assert_eq!(warm, cold.join().unwrap());
        }
    }

    #[test]
    fn seeking_a_change_ends_on_an_update_of_the_watched_cell() {
        let run = train(1, 8, 1_000, true).run;
        let step = run.last_step.unwrap();
        assert!(run.steps_done > 1_000 && step.cell == 8 && step.before != step.after);
    }
}
