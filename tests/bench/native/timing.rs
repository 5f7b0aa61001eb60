//! Races in which the contestants take turns, so that a slow spell of the machine hits them all.

use std::time::{Duration, Instant};

use crate::peers::Answer;

const ROUNDS: usize = 3;

/// In its turn a contestant runs at least once, and again until this has passed.
const TURN: Duration = Duration::from_millis(200);

pub(crate) struct Contestant<'a>(Box<dyn Fn() -> Run + 'a>);

pub(crate) struct Run {
    pub(crate) who: &'static str,
    pub(crate) milliseconds: f64,
    pub(crate) answers: Vec<Answer>,
}

impl<'a> Contestant<'a> {
    pub(crate) fn new(who: &'static str, work: impl Fn() -> Vec<Answer> + 'a) -> Self {
        Self::prepared(who, || (), move |()| work())
    }

    /// Neither making nor freeing the input is timed.
    pub(crate) fn prepared<T>(
        who: &'static str,
        prepare: impl Fn() -> T + 'a,
        work: impl Fn(&mut T) -> Vec<Answer> + 'a,
    ) -> Self {
        Self(Box::new(move || {
            let mut input = prepare();
            let clock = Instant::now();
            let answers = work(&mut input);
            let milliseconds = clock.elapsed().as_secs_f64() * 1000.0;
            Run {
                who,
                milliseconds,
                answers,
            }
        }))
    }

    fn take_turn(&self) -> Run {
        let began = Instant::now();
        let mut best = self.0();
        while began.elapsed() < TURN {
            best = faster(best, self.0());
        }
        best
    }
}

/// Each contestant's fastest run.
pub(crate) fn race(contestants: Vec<Contestant>) -> Vec<Run> {
    let round = || contestants.iter().map(Contestant::take_turn);
    let improve = |best: Vec<Run>, _| {
        let pairs = best.into_iter().zip(round());
        pairs.map(|(best, run)| faster(best, run)).collect()
    };
    (1..ROUNDS).fold(round().collect(), improve)
}

fn faster(one: Run, other: Run) -> Run {
    std::cmp::min_by(one, other, |a, b| a.milliseconds.total_cmp(&b.milliseconds))
}
