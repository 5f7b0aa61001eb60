//! The `maze-lab` command: a thin shell over the library, for scripts and for marking.

mod check;
mod check_table;
mod convert;
mod files;
mod flags;
mod generate;
mod input;
mod kit;
mod learn;
mod mark;
mod output;
mod pictures;
mod solve;
mod test;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use files::Files;
use output::{Output, refuse};

/// Solve coin mazes and train a Q-learning robot.
#[derive(Parser)]
#[command(name = "maze-lab", version, after_help = EXIT_STATUS)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXIT_STATUS: &str = "Exit status: 0 success; 1 no route, or a checked answer is wrong; 2 bad input or usage, or \
     an unconfirmed reading of a picture.";

#[derive(Subcommand)]
enum Command {
    /// Find the route with the fewest moves and, among those, the fewest coins
    Solve(solve::Arguments),
    /// Check a coin sum or a route, and explain a wrong one
    Check(check::Arguments),
    /// Test a program, and show the smallest case that it gets wrong
    Test(test::Arguments),
    /// Check a Q table, a path or the four values of cell 9, and name the mistake behind it
    CheckTable(check_table::Arguments),
    /// Train a robot on a gridworld, and hold what it learns against the exact values
    Learn(Box<learn::Arguments>),
    /// Print a random coin maze that has a route
    Generate(generate::Arguments),
    /// Print each maze as plain rows that read back with the same result
    Convert(convert::Arguments),
    /// Mark a class's sheet of answers, and name the likely mistakes
    Mark(Box<mark::Arguments>),
    /// Make each student their own mazes, with a key
    Kit(kit::Arguments),
}

impl Command {
    fn files(&self) -> Files<'_> {
        match self {
            Self::Solve(arguments) => arguments.files(),
            Self::Check(arguments) => arguments.files(),
            Self::Test(arguments) => arguments.files(),
            Self::CheckTable(arguments) => arguments.files(),
            Self::Learn(arguments) => arguments.files(),
            Self::Generate(_) => Files::default(),
            Self::Convert(arguments) => arguments.files(),
            Self::Mark(arguments) => arguments.files(),
            Self::Kit(arguments) => arguments.files(),
        }
    }
}

/// Runs the command with the arguments of this process.
pub fn run() -> ExitCode {
    let command = Arguments::parse().command;
    if let Err(clash) = command.files().check() {
        return refuse(clash).into();
    }
    let mut out = Output::new();
    let result = match command {
        Command::Solve(arguments) => solve::run(&arguments, &mut out),
        Command::Check(arguments) => check::run(&arguments, &mut out),
        Command::Test(arguments) => test::run(&arguments, &mut out),
        Command::CheckTable(arguments) => check_table::run(&arguments, &mut out),
        Command::Learn(arguments) => learn::run(&arguments, &mut out),
        Command::Generate(arguments) => generate::run(&arguments, &mut out),
        Command::Convert(arguments) => convert::run(&arguments, &mut out),
        Command::Mark(arguments) => mark::run(&arguments, &mut out),
        Command::Kit(arguments) => kit::run(&arguments, &mut out),
    };
    match result.and_then(|status| out.flush().map(|()| status)) {
        Ok(status) => status.into(),
        Err(error) => refuse(format_args!("Cannot write the output: {error}.")).into(),
    }
}
