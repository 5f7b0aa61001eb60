//! One table can mislead by chance, so a verdict is what most seeds agree on.

use super::curves::Plotted;
use super::evidence::RobotEvidence;
use super::search::{Search, ending};
use crate::check::program::options::Options;
use crate::check::program::report::{Evidence, Report};
use crate::check::program::run::{Ending, Halt, Progress, Request, Run, Runner};
use crate::check::table::{Choices, RobotMistake, TableCheck, read_path};
use crate::learn::figures::cell_numbers;
use crate::learn::{Setup, Solution};
use crate::words::counted;

/// Seeds are tried until so many runs agree, or twice as many less one have been made.
const MAJORITY: usize = 3;

/// Thousands of episodes take a while, above all in the page.
const MAX_MILLIS: u32 = 30_000;

/// After this long, two runs that agree are enough.
const PATIENCE_MILLIS: u32 = 10_000;

/// Enough for a line or two at each step.
const MAX_OUTPUT_BYTES: u32 = 8_000_000;

const NO_TABLE: &str = "No Q table was found among its variables, its files or its output. Print \
                        the table after training, with 4 values for each of the 16 cells.";

/// A run, and the verdict on what it left.
struct Attempt {
    run: Run,
    /// Where its table is, if it has one.
    source: Option<String>,
    check: TableCheck,
    plotted: Plotted,
}

impl Attempt {
    fn new(run: Run, search: &Search, cell: usize) -> Self {
        let (source, check) = search.table(&run).map(|it| (it.source, it.check)).unzip();
        let plotted = Plotted::find(
            &run.curves,
            check.as_ref().and_then(|it| it.table.as_ref()),
            cell,
        );
        let check = check.or_else(|| search.fragments(&run, plotted.last_values()));
        Self {
            check: check.unwrap_or_default(),
            run,
            source,
            plotted,
        }
    }

    fn arrives(&self) -> bool {
        let table = self.check.table.as_ref();
        table.is_some_and(|it| it.verdict.path.likeliest.is_none() && it.verdict.goal_chance > 0.0)
    }

    /// Whether it passes and its mistake, if it shows either. A good path alone proves nothing.
    fn vote(&self) -> Option<(bool, Option<RobotMistake>)> {
        let mistake = self.check.mistakes.first().copied();
        let is_right = self
            .check
            .is_right
            .filter(|_| self.source.is_some() || mistake.is_some());
        Some((is_right?, mistake))
    }
}

pub(in crate::check::program) async fn judge(
    options: &Options,
    runner: &mut impl Runner,
) -> Result<Report, Halt> {
    let setup = Setup::default();
    let exact = Solution::of(&setup.world).map_err(|it| Halt(it.to_string()))?;
    let order = options.pick.as_deref().and_then(|it| it.parse().ok());
    let search = Search {
        world: &setup.world,
        exact: &exact,
        choices: Choices {
            order,
            layout: None,
        },
    };
    let mut attempts: Vec<Attempt> = Vec::new();
    for done in 0..2 * MAJORITY - 1 {
        let (stage, of) = ("Training the robot", MAJORITY.max(done + 1));
        runner.progress(Progress { stage, done, of });
        let request = Request {
            inputs: options.inputs.clone(),
            seed: done as u32 + 1,
            max_millis: MAX_MILLIS,
            max_output_bytes: MAX_OUTPUT_BYTES,
            keep_values: true,
            ..Request::default()
        };
        let run = runner.run(&request).await?;
        let when = if done > 0 {
            "with some random numbers"
        } else {
            ""
        };
        if let Some(report) = Report::of_ending(&run.ending, when) {
            let output = run.output;
            return Ok(Report { output, ..report });
        }
        let attempt = Attempt::new(run, &search, setup.usual_cell());
        // A program that sets its own seed has nothing more to show.
        if attempts
            .last()
            .is_some_and(|it| it.check == attempt.check && it.vote().is_some())
        {
            break;
        }
        attempts.push(attempt);
        let is_slow = attempts.iter().map(|it| it.run.millis).sum::<u32>() > PATIENCE_MILLIS;
        let agreeing = support(&attempts, &attempts[done]);
        if agreeing >= MAJORITY
            || is_slow && agreeing >= 2
            || attempts[done].check.headline.is_empty()
        {
            break;
        }
    }
    Ok(report(attempts, &search))
}

/// How many of `attempts` show what `attempt` does, if that is anything.
fn support(attempts: &[Attempt], attempt: &Attempt) -> usize {
    let agrees = |it: &&Attempt| it.vote().is_some() && it.vote() == attempt.vote();
    attempts.iter().filter(agrees).count()
}

fn report(mut attempts: Vec<Attempt>, search: &Search) -> Report {
    let runs = attempts.len();
    // One run among several decides nothing, and a draw goes to the program.
    let weight = |it: &Attempt| match (it.vote(), support(&attempts, it)) {
        (Some(_), 1) if runs > 1 => (0, false),
        (vote, count) => (count, !matches!(vote, Some((false, _)))),
    };
    let shown = (0..runs)
        .rev()
        .max_by_key(|&at| (weight(&attempts[at]), attempts[at].arrives()))
        .unwrap_or(0);
    let agreeing = weight(&attempts[shown]).0;
    let attempt = attempts.swap_remove(shown);
    let (passed, mistake) = attempt.vote().filter(|_| agreeing > 0).unzip();
    let mistake = mistake.flatten();
    let Attempt {
        run,
        source,
        check,
        plotted,
    } = attempt;

    let mut explanations = check.explanations;
    let hint = mistake.map(|it| it.hint().to_owned());
    explanations.retain(|it| Some(it) != hint.as_ref());
    let mut remarks = Vec::from_iter(source.as_ref().map(|it| format!("The table is {it}.")));
    remarks.extend(check.notes.into_iter().filter(|_| source.is_some()));
    let headline = match (passed, &source) {
        (Some(true), _) => {
            "The program's Q table fits the world, and shows no known mistake.".to_owned()
        }
        (Some(false), _) => check.headline,
        (None, _) => {
            let why = match source {
                // The table's own verdict says why.
                Some(_) if check.is_right.is_none() => "",
                Some(_) => "No two of its runs agree. This is one of them.",
                None if run.ending == Ending::WantsInput => {
                    "It asks a question before it has a Q table. Give the answers that it needs."
                }
                None => NO_TABLE,
            };
            let said = [why.to_owned(), check.headline]
                .into_iter()
                .filter(|it| !it.is_empty());
            explanations.splice(..0, said);
            Report::untested("").headline
        }
    };
    if !check.path.is_empty() {
        let at = explanations.iter().position(|it| it.contains(" path "));
        let path = format!("Its path is {}.", cell_numbers(&check.path, "-"));
        explanations.insert(at.unwrap_or(explanations.len()), path);
    }
    if passed.is_some() {
        explanations.push(match runs {
            1 => "It gives the same result each time it is run.".to_owned(),
            _ => format!(
                "This shows in {agreeing} of {}, each with other random numbers.",
                counted(runs, "run")
            ),
        });
    }
    let printed = read_path(ending(&run.output), search.world);
    if let Some(printed) = printed.filter(|it| passed == Some(true) && !it.starts_with(&check.path))
    {
        let printed = cell_numbers(&printed, "-");
        remarks.push(format!(
            "The path that it prints, {printed}, is not the one that its table gives without slips."
        ));
    }
    remarks.extend(plotted.remark);
    let table = check.table;
    let evidence = RobotEvidence {
        world: table.as_ref().map_or(search.world, |it| &it.world).clone(),
        exact: table.as_ref().map_or(search.exact, |it| &it.exact).clone(),
        path: check.path,
        numbers: check.numbers,
        curves: plotted.curves,
        table,
    };
    Report {
        passed,
        mistake: mistake.map(RobotMistake::id),
        headline,
        explanations,
        hint,
        remarks,
        output: run.output,
        evidence: match evidence.numbers.is_empty() {
            true => Evidence::None,
            false => Evidence::Robot(Box::new(evidence)),
        },
        ..Report::default()
    }
}
