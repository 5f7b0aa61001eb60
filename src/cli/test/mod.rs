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
    Assignment, Halt, Options, Report, Runner, examine, is_transcript, judge_transcript,
};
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
    /// What the program is for
    #[arg(long, value_name = "NAME", default_value = "coins", value_parser = choice::<Assignment>())]
    assignment: Assignment,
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
        assignment: arguments.assignment,
        inputs: arguments.input.clone(),
        pick: arguments.pick.map(|it| it.to_string()),
    };
    let report = match &arguments.program {
        Some(path) if let Some(text) = transcript(path, arguments.assignment) => {
            judge_transcript(&text)
        }
        Some(path) => test(&options, sources::gather(path).and_then(Python::new)),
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
