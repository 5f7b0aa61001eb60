//! `maze-lab solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::files::Files;
use super::flags::choice;
use super::input::{MazeFlags, Problem, WITH_ENDS};
use super::output::{Status, refuse, tell};
use crate::check::Answer;
use crate::grid::Pos;
use crate::refusal::Refusal;
use crate::report::route::{numbered_name, write_method, write_result};
use crate::solve::{Algorithm, Objective, Route, Search};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Maze files or pictures; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print only the row of coin sums, such as 99,1076,1763
    #[arg(long, conflicts_with = "json")]
    answers: bool,
    /// Print one JSON object for each maze
    #[arg(long)]
    json: bool,
    /// The search to run; auto is the fastest one that is right for the objective
    #[arg(long, default_value = "auto", value_parser = choice::<Algorithm>())]
    algorithm: Algorithm,
    /// What makes a route best: fewest moves and then fewest or most coins, fewest coins at any
    /// length, or shortest distance with a diagonal as √2
    #[arg(long, default_value = "fewest-coins", value_parser = choice::<Objective>())]
    objective: Objective,
    /// Make one maze of screenshots that overlap, in any order
    #[arg(long)]
    join: bool,
    #[command(flatten)]
    maze: MazeFlags,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let search = Search {
        algorithm: arguments.algorithm,
        objective: arguments.objective,
        ..Search::default()
    };
    let (mut answers, mut least) = (Vec::new(), Status::Success);
    let mazes = (arguments.maze).load_each(&arguments.files, arguments.join, WITH_ENDS);
    for (file, problems) in mazes {
        let count = problems.len();
        for (index, problem) in problems.into_iter().enumerate() {
            let name = numbered_name(&file, index, count);
            let solved = problem.and_then(|mut problem| {
                let route = search.run(&problem.reading.maze, problem.rules)?.route;
                let guarantee = search.guarantee(&problem.reading.maze, problem.rules);
                let counts_moves = [Objective::FewestCoins, Objective::MostCoins];
                let unconfirmed =
                    problem.unconfirmed(guarantee.best && counts_moves.contains(&search.objective));
                if !guarantee.best {
                    problem.reading.notes.push(guarantee.sentence);
                }
                Ok((problem, route, unconfirmed))
            });
            answers.push(match solved {
                Ok((problem, route, unconfirmed)) => {
                    arguments.print(out, &file, &name, &problem, route.as_ref(), &unconfirmed)?;
                    out.flush()?;
                    least = least.max(refuse_unconfirmed(&name, &problem, &unconfirmed));
                    Answer::of(route.as_ref())
                }
                Err(refusal) => {
                    print_refusal(out, arguments.json, &file, &name, &refusal)?;
                    Answer::Error
                }
            });
            // Notes on standard error should stay beside their maze.
            out.flush()?;
        }
    }
    if arguments.answers {
        writeln!(out, "{}", Answer::row(answers.iter().copied()))?;
    } else if !arguments.json && answers.iter().any(|&answer| answer != Answer::Error) {
        write_method(out, search)?;
    }
    let status = |answer: &Answer| match answer {
        Answer::Coins(_) => Status::Success,
        Answer::NoRoute => Status::Negative,
        Answer::Error => Status::BadInput,
    };
    Ok(answers.iter().map(status).fold(least, Status::max))
}

impl Arguments {
    pub(super) fn files(&self) -> Files<'_> {
        Files::reading(&self.files)
    }

    fn print(
        &self,
        out: &mut impl Write,
        file: &str,
        name: &str,
        problem: &Problem,
        route: Option<&Route>,
        unconfirmed: &[Pos],
    ) -> io::Result<()> {
        let (maze, notes) = (&problem.reading.maze, &problem.reading.notes);
        print_notes(name, notes);
        let distance = (self.objective == Objective::Distance).then(|| route.map(Route::distance));
        if self.json {
            let object = Solved {
                file,
                width: maze.width(),
                height: maze.height(),
                moves: route.map(Route::moves),
                coins: route.map(Route::coins),
                distance,
                route: route.map(Pairs),
                notes,
                unconfirmed: unconfirmed
                    .iter()
                    .map(|it| maze.position_of(*it))
                    .map(|it| [it.x, it.y])
                    .collect(),
            };
            serde_json::to_writer(&mut *out, &object)?;
            writeln!(out)?;
        } else if !self.answers {
            let mark = if unconfirmed.is_empty() {
                ""
            } else {
                " (unconfirmed)"
            };
            write_result(out, &format!("{name}{mark}"), maze, problem.rules, route)?;
            if let Some(Some(distance)) = distance {
                writeln!(out, "Distance (a diagonal is √2): {distance:.5}\n")?;
            }
        }
        Ok(())
    }
}

pub(super) fn print_notes(name: &str, notes: &[String]) {
    for note in notes {
        tell(format_args!("note: {name}: {note}"));
    }
}

/// Names the doubtful cells that could change the answer, if there are any.
fn refuse_unconfirmed(name: &str, problem: &Problem, cells: &[Pos]) -> Status {
    match problem.scan.as_ref().filter(|_| !cells.is_empty()) {
        Some(scan) => refuse(format_args!(
            "{name}: The answer is unconfirmed, because it may depend on {}. Correct the reading \
             in the page, or mend the rows that maze-lab convert prints.",
            scan.name_cells(cells)
        )),
        None => Status::Success,
    }
}

pub(super) fn print_refusal(
    out: &mut impl Write,
    json: bool,
    file: &str,
    name: &str,
    refusal: &Refusal,
) -> io::Result<Status> {
    if json {
        let error = &refusal.message;
        serde_json::to_writer(&mut *out, &Refused { file, error })?;
        writeln!(out)?;
    }
    let status = refuse(format_args!("{name}: {refusal}"));
    refusal.excerpt.iter().for_each(tell);
    Ok(status)
}

#[derive(Serialize)]
struct Solved<'a> {
    file: &'a str,
    width: u32,
    height: u32,
    moves: Option<u32>,
    coins: Option<u32>,
    /// Present only under that objective, and then `null` without a route.
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<Option<f64>>,
    route: Option<Pairs<'a>>,
    notes: &'a [String],
    /// The doubtful cells of a picture that could change the result.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unconfirmed: Vec<[u32; 2]>,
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
