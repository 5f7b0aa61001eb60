//! `maze-lab solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::input::{MazeFlags, Problem, Refusal};
use super::{Status, refuse, tell};
use crate::report::route::{Answer, numbered_name, write_result};
use crate::solve::{Route, solve};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Maze files; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print only the row of coin sums, such as 99,1076,1763
    #[arg(long, conflicts_with = "json")]
    answers: bool,
    /// Print one JSON object for each maze
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    maze: MazeFlags,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let mut answers = Vec::new();
    for path in &arguments.files {
        let file = path.display().to_string();
        let problems = arguments.maze.load(path);
        let count = problems.len();
        for (index, problem) in problems.into_iter().enumerate() {
            let name = numbered_name(&file, index, count);
            let solved = problem.and_then(|problem| {
                let route = solve(&problem.reading.maze, problem.rules)?;
                Ok((problem, route))
            });
            answers.push(match solved {
                Ok((problem, route)) => {
                    arguments.print(out, &file, &name, &problem, route.as_ref())?;
                    Answer::of(route.as_ref())
                }
                Err(refusal) => {
                    arguments.print_refusal(out, &file, &name, &refusal)?;
                    Answer::Error
                }
            });
            // Notes on standard error should stay beside their maze.
            out.flush()?;
        }
    }
    if arguments.answers {
        writeln!(out, "{}", Answer::row(answers.iter().copied()))?;
    }
    let status = |answer: &Answer| match answer {
        Answer::Coins(_) => Status::Success,
        Answer::NoRoute => Status::Negative,
        Answer::Error => Status::BadInput,
    };
    Ok(answers.iter().map(status).max().unwrap_or(Status::Success))
}

impl Arguments {
    fn print(
        &self,
        out: &mut impl Write,
        file: &str,
        name: &str,
        problem: &Problem,
        route: Option<&Route>,
    ) -> io::Result<()> {
        let (maze, notes) = (&problem.reading.maze, &problem.reading.notes);
        for note in notes {
            tell(format_args!("note: {name}: {note}"));
        }
        if self.json {
            let object = Solved {
                file,
                width: maze.width(),
                height: maze.height(),
                moves: route.map(Route::moves),
                coins: route.map(Route::coins),
                route: route.map(Pairs),
                notes,
            };
            serde_json::to_writer(&mut *out, &object)?;
            writeln!(out)?;
        } else if !self.answers {
            write_result(out, name, maze, problem.rules, route)?;
        }
        Ok(())
    }

    fn print_refusal(
        &self,
        out: &mut impl Write,
        file: &str,
        name: &str,
        refusal: &Refusal,
    ) -> io::Result<()> {
        refuse(format_args!("{name}: {refusal}"));
        if self.json {
            let error = &refusal.message;
            serde_json::to_writer(&mut *out, &Refused { file, error })?;
            writeln!(out)?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Solved<'a> {
    file: &'a str,
    width: u32,
    height: u32,
    moves: Option<u32>,
    coins: Option<u32>,
    route: Option<Pairs<'a>>,
    notes: &'a [String],
}

#[derive(Serialize)]
struct Refused<'a> {
    file: &'a str,
    error: &'a str,
}

/// A route as `[[x,y],…]`, written without a copy of it in memory.
struct Pairs<'a>(&'a Route);

impl Serialize for Pairs<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.positions().map(|pos| [pos.x, pos.y]))
    }
}
