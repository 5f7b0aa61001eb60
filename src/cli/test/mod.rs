//! `maze-lab test`.

mod child;
mod command;
mod print;
mod python;
mod sources;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::files::Files;
use super::flags::choice;
use super::input::read_file;
use super::output::Status;
use crate::check::decode_console;
use crate::check::program::{
    Assignment, Evidence, Halt, Options, Program, Report, Runner, examine, is_transcript,
    judge_transcript,
};
use crate::words::Choice;
use command::AnyCommand;
use python::Python;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("subject").required(true),
    after_help = "The program runs with your own rights. Test other people's code in the page."
)]
pub(super) struct Arguments {
    /// A Python program, run with python3 or with $MAZE_LAB_PYTHON; or a prize game's transcript
    #[arg(value_name = "PROGRAM.py", group = "subject")]
    program: Option<PathBuf>,
    /// A program in any language; {} stands for the maze's path
    #[arg(last = true, group = "subject")]
    command: Vec<OsString>,
    /// What the program is for [default: coins]
    #[arg(long, value_name = "NAME", value_parser = choice::<Assignment>())]
    assignment: Option<Assignment>,
    /// The answer to the program's next question; repeat it for more
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    input: Vec<String>,
    /// Take this one of the numbers that a coin solver prints as its answer
    #[arg(long, value_name = "N")]
    pick: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let options = Options {
        assignment: arguments.assignment.unwrap_or_default(),
        inputs: arguments.input.clone(),
        pick: arguments.pick.map(|it| it.to_string()),
    };
    let report = match &arguments.program {
        Some(path) if let Some(text) = transcript(path, options.assignment) => {
            judge_transcript(&text)
        }
        Some(path) => {
            let program = sources::gather(path);
            let unstated = program
                .as_ref()
                .ok()
                .filter(|_| arguments.assignment.is_none());
            let likeliest = unstated.map(likeliest).unwrap_or_default();
            redirected(test(&options, program.and_then(Python::new)), likeliest)
        }
        None => test(&options, Ok(AnyCommand::new(&arguments.command))),
    };
    match arguments.json {
        true => print::as_json(out, &report)?,
        false => print::as_text(out, &report)?,
    }
    Ok(match report.passed {
        Some(true) => Status::Success,
        Some(false) => Status::Negative,
        None => Status::BadInput,
    })
}

impl Arguments {
    pub(super) fn files(&self) -> Files<'_> {
        Files::reading(&self.program)
    }
}

fn likeliest(program: &Program) -> Assignment {
    Assignment::guess(&String::from_iter(program.files.iter().map(|it| &*it.text)))
}

/// A program that gives no sum, and looks like one for another assignment, has not failed.
fn redirected(report: Report, likeliest: Assignment) -> Report {
    let gives_a_sum = matches!(&report.evidence, Evidence::Coins(it) if it.taken.is_some());
    if gives_a_sum || likeliest == Assignment::Coins {
        return report;
    }
    let name = likeliest.name();
    let said = Vec::from_iter(
        [report.headline]
            .into_iter()
            .chain(report.explanations)
            .take(2),
    );
    Report {
        remarks: vec![format!("As a coin solver: {}", said.join(" "))],
        ..Report::untested(format!(
            "It gives no coin sum, and looks like a program for the {name} assignment. Test it \
             with --assignment {name}."
        ))
    }
}

/// The text at `path`, if it is a prize game's transcript.
fn transcript(path: &Path, assignment: Assignment) -> Option<String> {
    let ends_in = |ending| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(ending))
    };
    let is_meant = assignment == Assignment::Prize && ends_in("txt");
    let bytes = (!ends_in("py")).then(|| read_file(path))?.ok()?;
    let text = decode_console(&bytes).ok()?;
    (is_meant || is_transcript(&text)).then(|| text.to_string())
}

fn test(options: &Options, runner: Result<impl Runner, Halt>) -> Report {
    let mut runner = match runner {
        Ok(runner) => runner,
        Err(Halt(why)) => return Report::untested(why),
    };
    match pin!(examine(options, &mut runner)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(report) => report,
        Poll::Pending => unreachable!("the command's runners block"),
    }
}
