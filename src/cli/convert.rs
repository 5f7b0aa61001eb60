//! `maze-lab convert`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::files::Files;
use super::input::{MazeFlags, Problem};
use super::output::Status;
use super::solve::{print_notes, print_refusal};
use crate::report::route::numbered_name;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Maze files; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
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
    for path in &arguments.files {
        let file = path.display().to_string();
        let problems = arguments.maze.load_any(path);
        let count = problems.len();
        for (index, problem) in problems.into_iter().enumerate() {
            let name = numbered_name(&file, index, count);
            match problem {
                Ok(Problem { reading, rules }) => {
                    print_notes(&name, &reading.notes);
                    let is_among_others = count > 1 || arguments.files.len() > 1;
                    write!(
                        out,
                        "{gap}{}",
                        reading.maze.to_saved_text(rules, is_among_others)
                    )?;
                    gap = "\n";
                }
                Err(refusal) => status = print_refusal(out, false, &file, &name, &refusal)?,
            }
            // Notes on standard error should stay beside their maze.
            out.flush()?;
        }
    }
    Ok(status)
}
