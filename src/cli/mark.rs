//! `maze-lab mark`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use serde::Serialize;

use super::files::Files;
use super::input::MazeFlags;
use super::kit::{read_roster, read_sheet};
use super::output::{Status, refuse, tell};
use super::solve::print_notes;
use crate::check::Puzzle;
use crate::class::{
    Dialect, Layout, Mark, Marks, Mazes, Recipe, Role, USUAL_SIZES, explain, mark, to_csv,
};
use crate::refusal::Refusal;
use crate::report::route::numbered_name;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("mazes").required(true))]
#[command(override_usage = "maze-lab mark [OPTIONS] <SHEET> <FILE...|--secret <TEXT>>")]
pub(super) struct Arguments {
    /// The class's answers: CSV, TSV or lines like "name: 99,1076"; - is standard input
    sheet: PathBuf,
    /// The mazes that everyone was set, in the order of the row
    #[arg(value_name = "FILE", group = "mazes")]
    files: Vec<PathBuf>,
    /// The secret of the kit that gave each student their own mazes
    #[arg(long, value_name = "TEXT", group = "mazes", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["moves", "corners", "start", "goal"])]
    secret: Option<String>,
    /// The kit's sizes
    #[arg(long, default_value = USUAL_SIZES, conflicts_with = "files")]
    sizes: String,
    /// The kit's roster, so that a misspelt name is pointed out instead of marked
    #[arg(long, value_name = "FILE", conflicts_with = "files")]
    roster: Option<PathBuf>,
    /// Each column's role: name, id, a maze's number, row or ignore [default: worked out]
    #[arg(long, value_name = "ROLES", value_delimiter = ',')]
    columns: Option<Vec<Role>>,
    /// Print one JSON object for each student
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    maze: MazeFlags,
}

#[derive(Serialize)]
struct Marked<'a> {
    line: u32,
    student: String,
    right: Option<usize>,
    of: usize,
    mistakes: Vec<&'static str>,
    same_as: Option<String>,
    note: Option<&'a str>,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let marks = match arguments.marks() {
        Ok(marks) => marks,
        Err(refusal) => return Ok(refuse(refusal)),
    };
    let of = marks.asked().count();
    if arguments.csv {
        out.write_all(&to_csv(marks.cells(), Dialect::Commas))?;
    } else if arguments.json {
        marks
            .students()
            .try_for_each(|mark| print_json(out, mark, of))?;
    } else {
        for row in &marks.rows {
            writeln!(
                out,
                "{}",
                row.as_ref()
                    .map(|mark| in_words(mark, of))
                    .unwrap_or_default()
            )?;
        }
    }
    let status = |mark: &Mark| match &mark.problem {
        Some(problem) => refuse(format_args!(
            "{}: Line {}: {problem}",
            arguments.sheet.display(),
            mark.line
        )),
        None if mark.right() == Some(of) => Status::Success,
        None => Status::Negative,
    };
    Ok(marks
        .students()
        .map(status)
        .max()
        .unwrap_or(Status::Success))
}

impl Arguments {
    pub(super) fn files(&self) -> Files<'_> {
        Files::reading(self.files.iter().chain(&self.roster).chain([&self.sheet]))
    }

    fn marks(&self) -> Result<Marks, Refusal> {
        let (text, mazes, name) = (
            read_sheet(&self.sheet)?,
            self.mazes()?,
            self.sheet.display(),
        );
        let mark =
            |layout| mark(&text, &mazes, layout, &mut |_| {}).map_err(|it| format!("{name}: {it}"));
        let mut marks = mark(None)?;
        if let Some(roles) = self.columns.clone() {
            marks = mark(Some(Layout {
                roles,
                ..marks.layout
            }))?;
        }
        let roles = Vec::from_iter(marks.layout.roles.iter().map(Role::to_string)).join(",");
        if let Some(question) = &marks.question {
            return Err(format!(
                "{name}: {question} Give each column's role, like --columns {roles}"
            )
            .into());
        }
        let titles = marks.table.rows[..marks.layout.heading_rows].last();
        let titles = titles
            .map(|it| format!(", below the titles on line {}", it.line))
            .unwrap_or_default();
        tell(format_args!(
            "note: {name}: The columns were read as {roles}{titles}."
        ));
        let notes = marks.notes.iter().cloned().chain(mazes.warning());
        notes.for_each(|note| tell(format_args!("note: {name}: {note}")));
        explain(&mut marks, &mazes, &mut |_| {})?;
        Ok(marks)
    }

    fn mazes(&self) -> Result<Mazes, Refusal> {
        if let Some(secret) = &self.secret {
            let roster = self.roster.as_deref().map(read_roster).transpose()?;
            return Ok(Mazes::Own(Recipe::new(secret, &self.sizes)?, roster));
        }
        let mut mazes = Vec::new();
        for path in &self.files {
            let file = path
                .file_name()
                .unwrap_or(path.as_os_str())
                .to_string_lossy();
            let problems = self.maze.load(path);
            let count = problems.len();
            for (index, problem) in problems.into_iter().enumerate() {
                let name = numbered_name(&file, index, count);
                let problem = problem.map_err(|it| format!("{name}: {it}"))?;
                print_notes(&name, &problem.reading.notes);
                let (maze, rules) = (Rc::new(problem.reading.maze), problem.rules);
                mazes.push((name, Puzzle { maze, rules }));
            }
        }
        Ok(Mazes::Shared(mazes))
    }
}

fn print_json(out: &mut impl Write, mark: &Mark, of: usize) -> io::Result<()> {
    let remark = mark.remark();
    let object = Marked {
        line: mark.line,
        student: mark.student.to_string(),
        right: mark.right(),
        of,
        mistakes: mark.mistake_ids(),
        same_as: mark.same_as.as_ref().map(ToString::to_string),
        note: remark.as_deref(),
    };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}

fn in_words(mark: &Mark, of: usize) -> String {
    let grade = mark
        .right()
        .map_or("not marked".to_owned(), |right| format!("{right} of {of}"));
    let mistakes = Some(mark.likely_ids().join(", ")).filter(|it| !it.is_empty());
    let details = mistakes
        .map(|it| format!("Likely mistake: {it}."))
        .into_iter()
        .chain(mark.remark());
    let line = format!("{}: {grade}.", mark.name());
    details.fold(line, |line, detail| {
        format!("{line} {}", detail.replace(char::is_control, " "))
    })
}
