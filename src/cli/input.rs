//! Files and flags to mazes, for every subcommand that takes one.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::flags::choice;
use super::pictures;
use crate::grid::Pos;
use crate::image::{Scan, is_picture};
use crate::maze::read::{self, Choices, Format, MAX_FILE_BYTES, Reading, Role};
use crate::maze::{Corners, Maze, MazeError, Moves, Overrides, Rules};
use crate::open::{self, Kind};
use crate::refusal::Refusal;
use crate::words::counted;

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
    /// Read these symbols as walls [default: the format's, or worked out from the grid]
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// Read these symbols as floor
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    floor: Option<String>,
    /// Read this symbol as the start
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    start_symbol: Option<String>,
    /// Read these symbols as goals
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    goal_symbol: Option<String>,
    /// Read the walls as floor, and the floor as walls
    #[arg(long)]
    swap: bool,
    /// Take these lines of the file as rows, such as 3,7-9
    #[arg(long, value_name = "LINES", value_parser = |it: &str| lines(it, true))]
    include_lines: Option<Choices>,
    /// Leave these lines of the file out
    #[arg(long, value_name = "LINES", value_parser = |it: &str| lines(it, false))]
    exclude_lines: Option<Choices>,
}

/// A maze, and the rules to solve it under.
pub(super) struct Problem {
    pub(super) reading: Reading,
    pub(super) rules: Rules,
    /// How it was seen, if it comes from a picture.
    pub(super) scan: Option<Scan>,
}

/// What a maze must have before it is used.
pub(super) type Check = fn(&Maze) -> Result<(), MazeError>;

pub(super) const WITH_ENDS: Check = |maze| maze.ends().map(drop);
pub(super) const ANY: Check = |_| Ok(());

impl Problem {
    /// The doubtful cells that could change the answer. See [`Scan::decisive`].
    pub(super) fn unconfirmed(&self, is_shortest: bool) -> Vec<Pos> {
        let decisive = |scan: &Scan| scan.decisive(&self.reading.maze, self.rules, is_shortest);
        self.scan.as_ref().map(decisive).unwrap_or_default()
    }
}

impl MazeFlags {
    /// One result for each maze in the file, to judge answers by. It must have both its ends.
    pub(super) fn load(&self, path: &Path) -> Vec<Result<Problem, Refusal>> {
        // A verdict on a route, or on a mistake, may rest on any cell that can be reached.
        let confirmed = |problem: Problem| match (&problem.scan, problem.unconfirmed(false)) {
            (Some(scan), cells) if !cells.is_empty() => Err(Refusal::new(format!(
                "Nothing was judged, because the verdict may depend on the doubtful cells {}. \
                 Mend the rows that maze-lab convert prints, and use those.",
                scan.name_cells(&cells)
            ))),
            _ => Ok(problem),
        };
        let problems = self.load_checked(|choices| contents(path, choices), WITH_ENDS);
        problems
            .into_iter()
            .map(|it| it.and_then(confirmed))
            .collect()
    }

    /// The name and the mazes of each file in turn, or with `join` of all of them as one.
    pub(super) fn load_each(
        &self,
        paths: &[PathBuf],
        join: bool,
        check: Check,
    ) -> impl Iterator<Item = (String, Vec<Result<Problem, Refusal>>)> {
        let name = |path: &PathBuf| path.display().to_string();
        let groups = paths.chunks(if join { paths.len() } else { 1 });
        groups.map(move |paths| {
            let read = |choices: &Choices| match join {
                true => {
                    let files = paths.iter().map(|it| (name(it), read_file(it)));
                    Ok(Contents::of(pictures::joined(files)?, choices))
                }
                false => contents(&paths[0], choices),
            };
            let names: Vec<String> = paths.iter().map(name).collect();
            (names.join(" + "), self.load_checked(read, check))
        })
    }

    /// The file's bytes are freed before any maze is solved.
    fn load_checked(
        &self,
        read: impl FnOnce(&Choices) -> Result<Contents, Refusal>,
        check: Check,
    ) -> Vec<Result<Problem, Refusal>> {
        let Contents {
            kind,
            readings,
            mut scan,
        } = match self.choices().and_then(|it| read(&it)) {
            Ok(contents) => contents,
            Err(refusal) => return vec![Err(refusal)],
        };
        let overrides = Overrides {
            moves: self.moves,
            corners: self.corners,
            start: self.start,
            goal: self.goal,
        };
        let pose = |reading: Result<Reading, Refusal>| {
            let mut reading = reading?;
            let rules = overrides.apply(&mut reading);
            let rules = rules.and_then(|rules| check(&reading.maze).map(|()| rules));
            let rules = rules.map_err(|error| with_remedy(error, &reading))?;
            let scan = scan.take();
            Ok(Problem {
                reading,
                rules,
                scan,
            })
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

    fn choices(&self) -> Result<Choices, Refusal> {
        let mut choices = Choices {
            format: self.format,
            swap: self.swap,
            ..Choices::default()
        };
        let symbols = [
            (&self.wall, Role::Wall),
            (&self.floor, Role::Floor),
            (&self.start_symbol, Role::Start),
            (&self.goal_symbol, Role::Goal),
        ];
        for (symbols, role) in symbols {
            choices.choose_role(symbols.as_deref().unwrap_or_default(), role)?;
        }
        for chosen in self.include_lines.iter().chain(&self.exclude_lines) {
            choices.lines.extend(&chosen.lines);
        }
        Ok(choices)
    }
}

struct Contents {
    kind: Kind,
    readings: Vec<Result<Reading, Refusal>>,
    scan: Option<Scan>,
}

impl Contents {
    fn of(scan: Scan, choices: &Choices) -> Self {
        let (mut reading, doubtful) = (scan.reading(choices), scan.doubtful());
        let doubts = format!(
            "The picture has {}, given as (x,y): {}.",
            counted(doubtful.len(), "doubtful cell"),
            scan.name_cells(&doubtful)
        );
        match &mut reading {
            Err(refusal) if !scan.cut_off.is_empty() => refusal.message += JOIN_HINT,
            _ if doubtful.is_empty() => {}
            Ok(reading) => reading.notes.push(doubts),
            Err(refusal) => refusal.message += &format!(" {doubts}"),
        }
        Self {
            kind: Kind::Maze,
            readings: vec![reading],
            scan: Some(scan),
        }
    }
}

const JOIN_HINT: &str = " --join makes one maze of overlapping screenshots.";

fn contents(path: &Path, choices: &Choices) -> Result<Contents, Refusal> {
    // Only a regular file can be read a second time.
    if path != Path::new("-")
        && path.is_file()
        && let Ok(file) = File::open(path)
        && let Some(reading) = read::read_stream(&file, file.metadata()?.len(), choices)
    {
        let (kind, readings) = (Kind::Maze, vec![Ok(reading)]);
        return Ok(Contents {
            kind,
            readings,
            scan: None,
        });
    }
    let bytes = read_file(path)?;
    if is_picture(&bytes) {
        return Ok(Contents::of(pictures::scan(&bytes)?, choices));
    }
    let readings = read::read_with(&bytes, choices).into_iter();
    Ok(Contents {
        kind: open::kind(&bytes),
        readings: readings.map(|it| Ok(it?)).collect(),
        scan: None,
    })
}

pub(super) const TABLE_HINT: &str = "Check it with: maze-lab check-table FILE";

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

fn lines(list: &str, are_rows: bool) -> Result<Choices, String> {
    let mut choices = Choices::default();
    choices.choose_lines(list, are_rows)?;
    Ok(choices)
}

fn position(text: &str) -> Result<Pos, &'static str> {
    let number = |part: &str| part.trim().parse().ok();
    text.split_once(',')
        .and_then(|(x, y)| Some(Pos::new(number(x)?, number(y)?)))
        .ok_or("expected two whole numbers from 0, such as 3,12")
}

/// Adds the flags that would mend a maze whose ends are missing or misplaced.
fn with_remedy(error: MazeError, reading: &Reading) -> Refusal {
    let remedy = match error {
        MazeError::NoEnds => " Give them with --start X,Y and --goal X,Y.",
        MazeError::NoStart => " Give one with --start X,Y.",
        MazeError::NoGoal => " Give one with --goal X,Y.",
        _ => "",
    };
    let swap = reading.swap_advice().map(|it| format!(" {it}"));
    format!("{error}{remedy}{}", swap.unwrap_or_default()).into()
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        format!("Cannot read the file: {error}.").into()
    }
}
