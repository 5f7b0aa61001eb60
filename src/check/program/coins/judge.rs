//! Calibrates, and then runs the suite.

use super::calibrate::{Attempt, Following, calibrate};
use super::choice::{candidates, picked};
use super::setup::Form;
use super::sketch::Sketch;
use super::subject::{Subject, Tried};
use super::{carry_over, failure, suite, verdict};
use crate::check::program::options::Options;
use crate::check::program::report::{Evidence, Report};
use crate::check::program::run::{Halt, Progress, Runner};
use crate::words::counted;

/// What a large maze may take once the program is known to be wrong.
const HURRIED_MILLIS: u32 = 2000;

pub(in crate::check::program) async fn judge(
    options: &Options,
    runner: &mut impl Runner,
) -> Result<Report, Halt> {
    let attempt = calibrate(options, runner).await?;
    let following = attempt.following();
    let shown = &attempt.probes[following.as_ref().map_or(0, |it| it.probe)];
    let spots = match &options.pick {
        Some(key) => picked(&attempt, following.as_ref(), key)?,
        None => following.as_ref().map_or(Vec::new(), |it| it.spots.clone()),
    };
    let mut test = Test {
        subject: Subject {
            setup: attempt.setup.clone(),
            spots: spots.iter().map(|(_, it)| it.clone()).collect(),
            always_denies: shown.printed.denies(),
        },
        attempt: &attempt,
        following: following.as_ref(),
        results: Vec::new(),
        remarks: Vec::new(),
    };
    let (mut report, spot) = match spots.is_empty() {
        true => (
            failure::without_answer(&test.subject, &attempt, options, runner).await?,
            0,
        ),
        false => test.run(runner).await?,
    };
    if !spots.is_empty() {
        report.remarks =
            verdict::remarks(&test.subject.setup, options.inputs.len(), attempt.in_corner);
        report.remarks.append(&mut test.remarks);
    }
    if report.passed == Some(true) {
        report.output = shown.run.output.clone();
    }
    if let Evidence::Coins(evidence) = &mut report.evidence {
        evidence.mazes_tried = test.results.len();
        let taken = spots.get(spot).map(|(at, _)| *at);
        (evidence.candidates, evidence.taken) = candidates(&attempt, following.as_ref(), taken);
    }
    Ok(report)
}

struct Test<'a> {
    subject: Subject,
    attempt: &'a Attempt,
    following: Option<&'a Following>,
    results: Vec<Tried>,
    remarks: Vec<String>,
}

impl Test<'_> {
    /// The report, and the spot that it rests on.
    async fn run(&mut self, runner: &mut impl Runner) -> Result<(Report, usize), Halt> {
        let idle = self.attempt.probes.iter().map(|it| it.run.millis).min();
        self.subject.setup.idle_millis = idle.unwrap_or(0);
        if let Some(following) = self.following {
            self.subject.setup.form = self.attempt.form(following, runner).await?;
        }
        self.try_small(runner).await?;
        if self.minds_last_line_break(runner).await? {
            self.subject.setup.omits_last_line_break = true;
            self.try_small(runner).await?;
        }
        self.excuse_thin_mazes();
        if !self.results.last().is_some_and(|it| it.run.is_endless()) {
            self.try_large(runner).await?;
        }
        let (void, results) = self
            .results
            .drain(..)
            .partition::<Vec<_>, _>(Tried::is_void);
        self.results = results;
        if void.len() >= self.results.len() {
            return Ok((
                Report::untested("On most mazes it asks more questions than it has answers for."),
                0,
            ));
        } else if let Some(first) = void.first() {
            let (mazes, size) = (counted(void.len(), "maze"), first.sketch.size());
            self.remarks.push(format!(
                "It printed or asked too much to be judged on {mazes}, from {size}."
            ));
        }
        match self.right_spot() {
            Some(spot) => {
                let opened = &self.attempt.probes[0].run.opened;
                match carry_over::find(&self.subject.setup, opened, runner).await? {
                    Some(report) => Ok((report, spot)),
                    None => Ok((self.pass(spot, runner).await?, spot)),
                }
            }
            None => failure::explain(&self.subject, &self.results, runner).await,
        }
    }

    fn right_spot(&self) -> Option<usize> {
        let is_right = |&spot: &usize| {
            self.results
                .iter()
                .all(|it| it.is_right(spot) || it.is_void())
        };
        (0..self.subject.spots.len()).find(is_right)
    }

    async fn try_small(&mut self, runner: &mut impl Runner) -> Result<(), Halt> {
        let form = self.subject.setup.form;
        let fitted = |(at, it): (usize, Sketch)| {
            let fitted = form.fit(&it, at % 2 == 1)?;
            // The square one of the roomy mazes does the same job in fewer cells.
            (!suite::is_roomy(&it) || fitted.cells() <= 49 || matches!(form, Form::Fixed(_)))
                .then_some(fitted)
        };
        let mazes = Vec::from_iter(suite::small().into_iter().enumerate().filter_map(fitted));
        self.results.clear();
        for (done, sketch) in mazes.iter().enumerate() {
            runner.progress(Progress {
                stage: "Trying mazes",
                done,
                of: mazes.len(),
            });
            let tried = self.subject.try_on(sketch, runner).await?;
            let is_endless = tried.run.is_endless() && !tried.is_void();
            self.results.push(tried);
            if is_endless {
                break;
            }
        }
        Ok(())
    }

    /// Whether it takes the line break at the end of the file for another row.
    async fn minds_last_line_break(&self, runner: &mut impl Runner) -> Result<bool, Halt> {
        let mut other = self.subject.clone();
        other.setup.omits_last_line_break = true;
        let is_wrong = |it: &&Tried| !it.is_right_anywhere() && !it.run.is_endless();
        Ok(match self.results.iter().find(is_wrong) {
            Some(wrong) => other
                .try_on(&wrong.sketch, runner)
                .await?
                .is_right_anywhere(),
            None => false,
        })
    }

    /// Some ways to load a grid, such as numpy's, give one row or column another shape.
    fn excuse_thin_mazes(&mut self) {
        let mut wrong = self
            .results
            .iter()
            .filter(|it| !it.is_right_anywhere())
            .peekable();
        if wrong.peek().is_some() && wrong.all(|it| it.sketch.is_thin() && !it.run.is_endless()) {
            self.results.retain(|it| !it.sketch.is_thin());
            self.remarks
                .push("It does not handle a maze of only one row or column.".to_owned());
        }
    }

    async fn try_large(&mut self, runner: &mut impl Runner) -> Result<(), Halt> {
        let is_wrong = self.right_spot().is_none();
        let form = self.subject.setup.form;
        for (done, sketch) in suite::large()
            .iter()
            .filter_map(|it| form.fit(it, false))
            .enumerate()
        {
            runner.progress(Progress {
                stage: "Trying large mazes",
                done,
                of: 2,
            });
            let mut request = self.subject.setup.request(&sketch);
            if is_wrong {
                request.max_millis = HURRIED_MILLIS;
            } else if let Some(tried) = self.try_among_others(&sketch, runner).await? {
                self.results.push(tried);
                continue;
            }
            let tried = self.subject.judged(&sketch, runner.run(&request).await?);
            let is_right = tried.is_right_anywhere();
            if is_wrong && tried.run.broke() {
                break;
            } else if let Some(following) = self
                .following
                .filter(|_| !is_right && !is_wrong && !tried.run.is_endless())
                && !self
                    .attempt
                    .takes(following, (sketch.width(), sketch.height()), runner)
                    .await?
            {
                self.remarks.push(format!(
                    "It does not handle mazes as large as {}.",
                    sketch.size()
                ));
                break;
            }
            self.results.push(tried);
            if !is_right && !is_wrong {
                break;
            }
        }
        Ok(())
    }

    /// A program that solves several files gets a large maze only once, as in the assignment.
    /// `None` if this is not such a program, or if that does not settle it.
    async fn try_among_others(
        &self,
        sketch: &Sketch,
        runner: &mut impl Runner,
    ) -> Result<Option<Tried>, Halt> {
        let (setup, probe) = (&self.subject.setup, &self.attempt.probes[0]);
        let large = setup.named(sketch);
        let is_large = |name: &String| {
            name.rsplit(['/', '\\'])
                .next()
                .is_some_and(|it| it.contains(&large.name))
        };
        let opened = &probe.run.opened;
        if !opened.iter().any(is_large) || opened.iter().all(is_large) {
            return Ok(None);
        }
        let mut request = setup.request(&probe.sketch);
        request.mazes_by_name = vec![large];
        request.max_millis = setup.max_millis(sketch);
        let mut tried = self.subject.judged(sketch, runner.run(&request).await?);
        Ok((tried.run.is_endless() || tried.accept_sum_anywhere()).then_some(tried))
    }

    async fn pass(&mut self, spot: usize, runner: &mut impl Runner) -> Result<Report, Halt> {
        if let Some(sketch) = self.subject.setup.form.fit(&suite::without_route(), false) {
            let tried = self.subject.try_on(&sketch, runner).await?;
            self.remarks
                .extend(verdict::without_route(&tried.run, tried.got(spot)));
        }
        let largest = self
            .results
            .iter()
            .map(|it| &it.sketch)
            .max_by_key(|it| it.cells());
        Ok(verdict::passed(
            self.results.len(),
            largest.expect("most mazes were judged"),
        ))
    }
}
