//! The words of the verdicts on coin solvers.

use super::blame::Cause;
use super::calibrate::{Attempt, Probe};
use super::own_route::own_route;
use super::setup::{FILE_NAME, Form, Reply, Setup};
use super::sketch::Sketch;
use crate::check::answer::Answer;
use crate::check::program::report::{CoinEvidence, Evidence, FailingMaze, Report};
use crate::check::program::run::{Crash, Ending, Run};
use crate::words::counted;

pub(super) fn passed(mazes: usize, largest: &Sketch) -> Report {
    Report {
        passed: Some(true),
        headline: format!("The program is right on all {}.", counted(mazes, "maze")),
        explanations: vec![format!(
            "It gave the right sum on {} of up to {}, with ties, detours, edges and random walls.",
            counted(mazes, "maze"),
            largest.size()
        )],
        evidence: Evidence::Coins(CoinEvidence::default()),
        ..Report::default()
    }
}

/// The verdict on a run that is wrong or broke. `cause` explains all of `mazes` results.
pub(super) fn failed(
    sketch: &Sketch,
    run: &Run,
    got: Option<Answer>,
    cause: Option<Cause>,
    mazes: usize,
) -> Report {
    let best = sketch.best().expect("only mazes with a route are judged");
    let (expected, size) = (best.coins(), sketch.size());
    let article = if size.starts_with(['8']) || [11, 18].contains(&sketch.width()) {
        "an"
    } else {
        "a"
    };
    let when = format!("on {article} {size} maze");
    let broken = Report::of_ending(&run.ending, &when).filter(|_| run.broke());
    let mut report = broken.unwrap_or_else(|| {
        let gives = got
            .and_then(Answer::coins)
            .map_or("no sum".to_owned(), |it| it.to_string());
        Report {
            passed: Some(false),
            headline: format!("The program gives {gives} instead of {expected} {when}."),
            ..Report::default()
        }
    });
    if report.passed.is_none() {
        return report;
    }
    let is_syntax = |it: &Crash| {
        ["SyntaxError", "IndentationError", "TabError"]
            .iter()
            .any(|kind| it.message.starts_with(kind))
    };
    if report.crash.as_ref().is_some_and(is_syntax) {
        report.headline = "The program has a syntax error.".to_owned();
    }
    if let Some(cause) = cause {
        let entry = cause.mistake.entry();
        (report.mistake, report.hint) = (Some(entry.id), Some(entry.hint.to_owned()));
        let all = counted(mazes, "maze");
        report.explanations.insert(
            0,
            format!(
                "{} That explains its results on all {all}.",
                cause.sentence()
            ),
        );
        if cause.also_misses_ties() {
            report
                .explanations
                .push("It also does not always break ties by fewest coins.".to_owned());
        }
    } else if !run.broke() {
        report.explanations.push(
            "The cause is unknown: no one known mistake explains all its results.".to_owned(),
        );
    }
    if run.ending == Ending::TimedOut {
        let seconds = (run.millis + 500) / 1000;
        let after = if seconds > 0 {
            format!(" after {}", counted(seconds, "second"))
        } else {
            String::new()
        };
        report.explanations = vec![format!("It was stopped{after}, {when}.")];
        report.hint = Some(
            "Look for a loop that never ends, or a search that visits a cell again and again."
                .to_owned(),
        );
    }
    let route = format!(
        "{} and {}",
        counted(best.moves(), "move"),
        counted(expected, "coin")
    );
    report
        .explanations
        .push(format!("The best route here has {route}."));
    let failing = FailingMaze {
        maze: sketch.text(),
        right_route: best.positions().collect(),
        own_route: if run.broke() {
            Vec::new()
        } else {
            own_route(&run.output, sketch)
        },
        expected,
        got,
    };
    report.output = run.output.clone();
    report.evidence = Evidence::Coins(CoinEvidence {
        failing: Some(failing),
        ..CoinEvidence::default()
    });
    report
}

/// Why the program's answer was not found, unless that is because the program is broken.
pub(super) fn unreadable(attempt: &Attempt, is_guessing: bool) -> Option<Report> {
    let probe = attempt
        .probes
        .iter()
        .find(|it| it.run.broke())
        .unwrap_or(&attempt.probes[0]);
    let run = &probe.run;
    if let Some(report) = wants_arguments(run).or_else(|| fails_its_own_check(probe)) {
        return Some(report);
    }
    let give_inputs = "Give the answers to its questions, in order.";
    let why = match &run.ending {
        Ending::Crashed(crash) => {
            let message = crash.message.to_lowercase();
            let lacks = [
                "filenotfound",
                "no such file",
                "usage",
                "can't open",
                "cannot open",
                "could not",
            ];
            if lacks.iter().any(|it| message.contains(it)) {
                format!(
                    "It needs a file or an argument that it did not get. {}",
                    crash.message
                )
            } else if !run.broke()
                || crash.code.contains("input(")
                || (is_guessing && run.opened.is_empty())
            {
                format!(
                    "It did not accept its input: {}\n{give_inputs}",
                    crash.message
                )
            } else {
                return None;
            }
        }
        Ending::WantsInput => {
            let prompt = run.output.trim_end().lines().next_back().unwrap_or("");
            format!(
                "It waits for input after “{prompt}”, and no usual reply led to an answer. {give_inputs}"
            )
        }
        Ending::Finished => without_the_sum(attempt),
        _ => return None,
    };
    Some(Report {
        output: format!("{}{}", run.output, run.errors),
        evidence: Evidence::Coins(CoinEvidence::default()),
        ..Report::untested(why)
    })
}

fn without_the_sum(attempt: &Attempt) -> String {
    let probe = &attempt.probes[0];
    let values = |it: &Probe| Vec::from_iter(it.printed.numbers.iter().map(|it| it.value));
    let own = values(probe);
    let reads = !probe.run.opened.is_empty() || attempt.probes.iter().any(|it| values(it) != own);
    let what = match own[..] {
        [] => "prints no number".to_owned(),
        [Some(only)] => format!("prints {only}"),
        _ => "prints other numbers".to_owned(),
    };
    let advice = match (reads, own.is_empty()) {
        (false, _) => "It must read the maze from a file or from standard input.",
        (true, true) => "Make it print the sum.",
        (true, false) => {
            "If it means to print the sum, it adds up wrongly: pick that number to see the \
             smallest maze that shows it."
        }
    };
    let corridor = probe.sketch.trimmed().rows().concat();
    let sum = probe.coins;
    match probe.printed.has(sum) {
        true => format!("None of the numbers that it prints follows the coin sum. {advice}"),
        false => {
            format!("For the corridor {corridor}, which holds {sum} coins, it {what}. {advice}")
        }
    }
}

/// The numbers in a usage message are no candidates for the answer.
fn wants_arguments(run: &Run) -> Option<Report> {
    let output = format!("{}{}", run.output, run.errors);
    let is_usage = |line: &str| line.to_lowercase().starts_with("usage:");
    let is_refused = run.ending == Ending::Finished && run.opened.is_empty();
    let last = output.trim_end().lines().next_back()?;
    let why = format!(
        "It needs arguments that it did not get: “{last}”. Give them in a command, with {{}} for \
         the maze: maze-lab test -- python3 PROGRAM.py ARGUMENTS"
    );
    (is_refused && output.lines().any(is_usage)).then(|| Report {
        output,
        ..Report::untested(why)
    })
}

/// A program may compare its sums with the known ones, which no test maze has.
fn fails_its_own_check(probe: &Probe) -> Option<Report> {
    let Probe { run, printed, .. } = probe;
    let Ending::Crashed(crash) = &run.ending else {
        return None;
    };
    let is_check = crash.message.starts_with("AssertionError")
        || crash.code.contains("raise ") && printed.has(probe.coins);
    let broken =
        Report::of_ending(&run.ending, "").filter(|_| is_check && !run.opened.is_empty())?;
    let mut report = Report::untested(
        "It stops at a check of its own. In this test each maze file holds a test maze, so a check \
         for the course's mazes or answers cannot hold. If this is one, take it out and test again.",
    );
    report.explanations.extend(broken.explanations);
    (report.crash, report.output) = (broken.crash, run.output.clone());
    Some(report)
}

/// What was assumed in running the program. The user gave the first `given` replies.
pub(super) fn remarks(setup: &Setup, given: usize, in_corner: bool) -> Vec<String> {
    let only = |mazes: &str| {
        format!("It handles only {mazes}, so the test mazes were filled out with walls.")
    };
    let guessed = Vec::from_iter(setup.replies[given..].iter().map(Reply::in_words));
    let all = [
        match setup.form {
            Form::Any => None,
            _ if setup.sized_by_name => Some(only("the size in each file's name")),
            Form::Square => Some(only("square mazes")),
            Form::OddSquare => Some(only("square mazes with an odd side")),
            Form::Fixed(side) => Some(only(&format!("mazes of {side}x{side}"))),
        },
        (!guessed.is_empty()).then(|| format!("Its questions were answered with {}.", guessed.join(", then "))),
        setup.file_flag.as_ref().map(|it| format!("It was given the arguments {it} {FILE_NAME}.")),
        setup.omits_last_line_break.then(|| {
            "It needs a file with no line break after the last row, and got that. The course's files have one.".to_owned()
        }),
        in_corner.then(|| "It gave an answer only with the goal at the top left. G can be anywhere.".to_owned()),
    ];
    all.into_iter().flatten().collect()
}

pub(super) fn without_route(run: &Run, got: Option<Answer>) -> Option<String> {
    let does = match (&run.ending, got.and_then(Answer::coins)) {
        (Ending::Crashed(crash), _) if run.broke() => {
            crash.line.map_or("crashes".to_owned(), |line| {
                format!("crashes in line {line}")
            })
        }
        _ if run.broke() => "does not end".to_owned(),
        (_, Some(sum)) => format!("prints {sum}"),
        (_, None) => return None,
    };
    Some(format!(
        "When no route reaches the goal, it {does}. That is outside the assignment."
    ))
}
