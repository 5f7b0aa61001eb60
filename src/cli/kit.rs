//! `maze-lab kit`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files::Files;
use super::input::read_file;
use super::output::{Status, refuse, tell};
use crate::class::{KitFile, Recipe, Roster, USUAL_SIZES, kit};
use crate::refusal::Refusal;
use crate::text::decode;
use crate::words::counted;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// One name a line, or a sheet with names and ids; - is standard input
    roster: PathBuf,
    /// The phrase that the mazes follow from. Marking needs it again
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    secret: String,
    /// Where to write key.csv, handout.txt and students/
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// The side of each maze, an odd number
    #[arg(long, default_value = USUAL_SIZES)]
    sizes: String,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    match arguments.write() {
        Ok(students) => {
            writeln!(
                out,
                "Wrote mazes for {} to {}.",
                counted(students, "student"),
                arguments.out.display()
            )?;
            Ok(Status::Success)
        }
        Err(refusal) => Ok(refuse(refusal)),
    }
}

impl Arguments {
    pub(super) fn files(&self) -> Files<'_> {
        Files::reading([&self.roster])
    }

    /// Returns the number of students.
    fn write(&self) -> Result<usize, Refusal> {
        let recipe = Recipe::new(&self.secret, &self.sizes)?;
        let roster = read_roster(&self.roster)?;
        recipe
            .warning()
            .inspect(|it| tell(format_args!("note: {it}")));
        let files = kit(&roster, &recipe, &mut |_| {})?;
        if let Some((path, _)) = files.iter().find(|file| self.would_lose(file)) {
            let path = self.out.join(path);
            return Err(format!(
                "{} is there already, and is not part of this kit. Choose another folder.",
                path.display()
            )
            .into());
        }
        for (path, bytes) in files {
            let path = self.out.join(path);
            let written = path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, bytes));
            written.map_err(|error| format!("Cannot write {}: {error}.", path.display()))?;
        }
        Ok(roster.students.len())
    }

    /// A kit may be made again over itself, as for a late student, but not over anything else.
    fn would_lose(&self, (path, new): &KitFile) -> bool {
        fs::read(self.out.join(path)).is_ok_and(|old| {
            let kept = BTreeSet::from_iter(new.split(|&it| it == b'\n'));
            !old.split(|&it| it == b'\n').all(|line| kept.contains(line))
        })
    }
}

pub(super) fn read_roster(path: &Path) -> Result<Roster, Refusal> {
    let roster =
        Roster::read(&read_sheet(path)?).map_err(|it| format!("{}: {it}", path.display()))?;
    roster
        .notes
        .iter()
        .for_each(|note| tell(format_args!("note: {}: {note}", path.display())));
    Ok(roster)
}

/// The text of a roster or a sheet.
pub(super) fn read_sheet(path: &Path) -> Result<String, Refusal> {
    let name = path.display();
    let bytes = read_file(path).map_err(|it| format!("{name}: {it}"))?;
    let decoded = decode(&bytes).map_err(|it| format!("{name}: {it} Save the sheet as CSV."))?;
    decoded
        .note
        .inspect(|note| tell(format_args!("note: {name}: {note}")));
    Ok(decoded.text.into_owned())
}
