//! `maze-lab convert`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::files::Files;
use super::input::{ANY, MazeFlags, Problem};
use super::output::{Status, refuse};
use super::solve::{print_notes, print_refusal};
use crate::report::route::numbered_name;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Maze files or pictures; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Make one maze of screenshots that overlap, in any order
    #[arg(long)]
    join: bool,
    #[command(flatten)]
    maze: MazeFlags,
}

impl Arguments {
    pub(super) fn files(&self) -> Files<'_> {
        Files::reading(&self.files)
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let (mut status, mut gap) = (Status::Success, "");
    let has_others = arguments.files.len() > 1 && !arguments.join;
    for (file, problems) in (arguments.maze).load_each(&arguments.files, arguments.join, ANY) {
        let count = problems.len();
        for (index, problem) in problems.into_iter().enumerate() {
            let name = numbered_name(&file, index, count);
            match problem {
                Ok(Problem {
                    reading,
                    rules,
                    scan,
                }) => {
                    print_notes(&name, &reading.notes);
                    let is_among_others = count > 1 || has_others;
                    write!(
                        out,
                        "{gap}{}",
                        reading.maze.to_saved_text(rules, is_among_others)
                    )?;
                    gap = "\n";
                    if scan.is_some_and(|it| !it.doubtful().is_empty()) {
                        out.flush()?;
                        status = refuse(format_args!(
                            "{name}: The rows are unconfirmed. Hold the doubtful cells against the picture."
                        ));
                    }
                }
                Err(refusal) => status = print_refusal(out, false, &file, &name, &refusal)?,
            }
            // Notes on standard error should stay beside their maze.
            out.flush()?;
        }
    }
    Ok(status)
}
