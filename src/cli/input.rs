//! Files and flags to mazes, for every subcommand that takes one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::flags::choice;
use crate::grid::Pos;
use crate::maze::read::{self, Format, MAX_FILE_BYTES, ReadError, Reading};
use crate::maze::{Corners, MazeError, Moves, Overrides, Rules};
use crate::open::{self, Kind};
use crate::refusal::Refusal;

#[derive(clap::Args)]
pub(super) struct MazeFlags {
    /// Directions of a move [default: the format's usual; 8 for a coin maze]
    #[arg(long, value_parser = choice::<Moves>())]
    moves: Option<Moves>,
    /// Which diagonals are allowed [default: the format's usual; cut for a coin maze]
    #[arg(long, value_parser = choice::<Corners>())]
    corners: Option<Corners>,
    /// Start here instead of at S, counted from 0,0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = position)]
    start: Option<Pos>,
    /// End here instead of at G
    #[arg(long, value_name = "X,Y", value_parser = position)]
    goal: Option<Pos>,
    /// Read the file as this format [default: recognised by content]
    #[arg(long, value_parser = choice::<Format>())]
    format: Option<Format>,
}

/// A maze with both its ends, and the rules to solve it under.
pub(super) struct Problem {
    pub(super) reading: Reading,
    pub(super) rules: Rules,
}

impl MazeFlags {
    /// One result for each maze in the file. The file's bytes are freed before any is solved.
    pub(super) fn load(&self, path: &Path) -> Vec<Result<Problem, Refusal>> {
        let (kind, readings) = match read_file(path) {
            Ok(bytes) => (open::kind(&bytes), read::read(&bytes, self.format)),
            Err(refusal) => return vec![Err(refusal)],
        };
        let overrides = Overrides {
            moves: self.moves,
            corners: self.corners,
            start: self.start,
            goal: self.goal,
        };
        let pose = |reading: Result<Reading, ReadError>| {
            let mut reading = reading?;
            let rules = overrides.apply(&mut reading)?;
            reading.maze.ends().map_err(with_remedy)?;
            Ok(Problem { reading, rules })
        };
        let problems: Vec<_> = readings.into_iter().map(pose).collect();
        // Digits can be a maze after all, given ends, but the cells of a world never are.
        match misplaced(kind) {
            Some(message) if kind == Kind::World || problems.iter().all(Result::is_err) => {
                vec![Err(Refusal::new(message))]
            }
            _ => problems,
        }
    }
}

pub(super) const TABLE_HINT: &str = "The page checks it: open it there, in Learn.";

/// What a file is, and where it belongs, if it is no maze.
fn misplaced(kind: Kind) -> Option<String> {
    let (what, hint) = match kind {
        Kind::Maze => return None,
        Kind::World => (
            "a world file",
            "Train on it with: maze-lab learn --world FILE",
        ),
        Kind::Table => ("a Q table", TABLE_HINT),
        Kind::Number => (
            "a number",
            "Check a sum with: maze-lab check MAZE --answer N",
        ),
    };
    Some(format!("This is {what}, not a maze. {hint}"))
}

/// The bytes of a file, or of standard input for `-`.
pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, Refusal> {
    if path.is_dir() {
        return Err("This is a folder; name the files inside it."
            .to_owned()
            .into());
    }
    let mut bytes = Vec::new();
    // One byte over the limit is enough to refuse an endless stream.
    if path == Path::new("-") {
        io::stdin()
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        read::check_size(size)?;
        bytes.reserve_exact(size as usize + 1);
        file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    }
    read::check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn position(text: &str) -> Result<Pos, &'static str> {
    let number = |part: &str| part.trim().parse().ok();
    text.split_once(',')
        .and_then(|(x, y)| Some(Pos::new(number(x)?, number(y)?)))
        .ok_or("expected two whole numbers from 0, such as 3,12")
}

/// Adds the flag that would mend a maze without an end.
fn with_remedy(error: MazeError) -> Refusal {
    let remedy = match error {
        MazeError::NoEnds => " Give them with --start X,Y and --goal X,Y.",
        MazeError::NoStart => " Give one with --start X,Y.",
        MazeError::NoGoal => " Give one with --goal X,Y.",
        _ => "",
    };
    format!("{error}{remedy}").into()
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        format!("Cannot read the file: {error}.").into()
    }
}
