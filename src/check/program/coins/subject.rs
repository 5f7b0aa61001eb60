//! A program whose way of taking a maze and of giving its answer is known.

use super::numbers::{Number, Printed, Spot};
use super::setup::Setup;
use super::sketch::Sketch;
use crate::check::answer::Answer;
use crate::check::program::run::{Ending, Halt, Run, Runner};

/// From here on a number stands for "no route", as `sys.maxsize` does.
const SENTINEL: i64 = 99_999;

#[derive(Clone)]
pub(super) struct Subject {
    pub(super) setup: Setup,
    /// Where its answer may be, the likeliest first.
    pub(super) spots: Vec<Spot>,
    /// Whether it has words such as "not found" in its output even when all is well.
    pub(super) always_denies: bool,
}

/// A run on a maze that has a route.
#[derive(Clone)]
pub(super) struct Tried {
    pub(super) sketch: Sketch,
    pub(super) expected: u32,
    pub(super) run: Run,
    /// What stands at each spot. It is empty if the run broke, or waits for input before answering.
    answers: Vec<Answer>,
}

impl Tried {
    pub(super) fn got(&self, spot: usize) -> Option<Answer> {
        self.answers.get(spot).copied()
    }

    pub(super) fn is_right(&self, spot: usize) -> bool {
        self.got(spot) == Some(Answer::Coins(self.expected))
    }

    pub(super) fn is_right_anywhere(&self) -> bool {
        self.answers.contains(&Answer::Coins(self.expected))
    }

    /// Counts the run as right if the sum is anywhere in its output, and says whether it is. Only
    /// a large sum is unlikely to be there by chance.
    pub(super) fn accept_sum_anywhere(&mut self) -> bool {
        let is_there = !self.run.broke() && Printed::of(&self.run).has(self.expected);
        if is_there {
            self.answers.fill(Answer::Coins(self.expected));
        }
        is_there
    }

    /// Whether the run says nothing about the solver.
    pub(super) fn is_void(&self) -> bool {
        match self.run.ending {
            Ending::WantsInput => self.answers.is_empty(),
            // A picture of each step is a lot of output, but no fault.
            Ending::Flooded => self.sketch.cells() > 121,
            _ => false,
        }
    }
}

impl Subject {
    pub(super) async fn try_on(
        &self,
        sketch: &Sketch,
        runner: &mut impl Runner,
    ) -> Result<Tried, Halt> {
        Ok(self.judged(sketch, runner.run(&self.setup.request(sketch)).await?))
    }

    pub(super) fn judged(&self, sketch: &Sketch, run: Run) -> Tried {
        let best = sketch.best().map(|it| it.coins());
        Tried {
            answers: if run.broke() {
                Vec::new()
            } else {
                self.answers(&run, best)
            },
            sketch: sketch.clone(),
            expected: best.unwrap_or(0),
            run,
        }
    }

    fn answers(&self, run: &Run, expected: Option<u32>) -> Vec<Answer> {
        let printed = Printed::of(run);
        let denies = !self.always_denies && printed.denies();
        let numbers = Vec::from_iter(self.spots.iter().map(|it| printed.at(it)));
        if run.ending == Ending::WantsInput
            && expected != Some(0)
            && !denies
            && numbers.first().is_none_or(Option::is_none)
        {
            return Vec::new();
        }
        let value_of = |number: &Number| match expected {
            Some(1000..) => printed.value_with_thousands(number),
            _ => number.value,
        };
        let answer = |value: Option<Option<i64>>| match value {
            Some(Some(sum)) if denies && (sum == 0 || Some(sum) != expected.map(i64::from)) => {
                Answer::NoRoute
            }
            Some(Some(sum @ 0..SENTINEL)) => Answer::Coins(sum as u32),
            // Nothing collected may be put in words.
            None if expected == Some(0) && !denies && !run.output.trim().is_empty() => {
                Answer::Coins(0)
            }
            _ => Answer::NoRoute,
        };
        numbers
            .into_iter()
            .map(|it| answer(it.map(value_of)))
            .collect()
    }
}
