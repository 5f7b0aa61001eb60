//! The `maze-lab` command: a thin shell over the library, for scripts and for marking.

mod check;
mod generate;
mod input;
mod learn;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::words::Choice;

/// Solve coin mazes and train a Q-learning robot.
#[derive(Parser)]
#[command(name = "maze-lab", version, after_help = EXIT_STATUS)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXIT_STATUS: &str =
    "Exit status: 0 success; 1 no route, or a checked answer is wrong; 2 bad input or usage.";

#[derive(Subcommand)]
enum Command {
    /// Find the route with the fewest moves and, among those, the fewest coins
    Solve(solve::Arguments),
    /// Check a coin sum or a route, and explain a wrong one
    Check(check::Arguments),
    /// Train a robot on a gridworld, and hold what it learns against the exact values
    Learn(Box<learn::Arguments>),
    /// Print a random coin maze that has a route
    Generate(generate::Arguments),
}

/// How a command went. With several inputs, the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    /// No route, or a wrong answer.
    Negative = 1,
    BadInput = 2,
}

/// Runs the command with the arguments of this process.
pub fn run() -> ExitCode {
    let command = Arguments::parse().command;
    let mut out = BufWriter::new(io::stdout().lock());
    let result = match command {
        Command::Solve(arguments) => solve::run(&arguments, &mut out),
        Command::Check(arguments) => check::run(&arguments, &mut out),
        Command::Learn(arguments) => learn::run(&arguments, &mut out),
        Command::Generate(arguments) => generate::run(&arguments, &mut out),
    };
    let status = match result.and_then(|status| out.flush().map(|()| status)) {
        Ok(status) => status,
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(error) => refuse(format_args!("Cannot write the output: {error}.")),
    };
    ExitCode::from(status as u8)
}

/// Prints a line on standard error. Unlike `eprintln!`, it survives a closed stream.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn refuse(message: impl std::fmt::Display) -> Status {
    tell(format_args!("error: {message}"));
    Status::BadInput
}

/// Parses a flag whose values are the names of a [`Choice`].
fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|option| option.name()))
        .try_map(|name| T::named(&name).ok_or("unknown name"))
}
