//! The files that give each student their own mazes.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::export::{Dialect, to_csv};
use super::own::Recipe;
use super::roster::Roster;
use super::student::Student;
use crate::check::Answer;
use crate::refusal::Refusal;
use crate::words::{counted, grouped};

/// Of all the mazes together, which are made in memory.
const MAX_CELLS: usize = 120_000_000;

/// Short enough for any file system, with room for the folders above it.
const MAX_FOLDER_CHARACTERS: usize = 48;

/// A path with `/` between its parts, and the file's content.
pub(crate) type KitFile = (String, Vec<u8>);

/// The key, the text to hand out, and each student's mazes. `progress` gets the share that is done.
///
/// # Errors
/// If it would be too large, or two students would have the same row of answers.
pub(crate) fn kit(
    roster: &Roster,
    recipe: &Recipe,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<KitFile>, Refusal> {
    refuse_too_many(roster.students.len(), recipe)?;
    let places = recipe.places();
    let names = || places.iter().map(|it| it.name.clone());
    let mut key = vec![Vec::from_iter(
        ["student".to_owned(), "folder".to_owned()]
            .into_iter()
            .chain(names()),
    )];
    let (mut files, mut rows, mut folders) = (Vec::new(), BTreeMap::new(), BTreeSet::new());
    for (done, student) in roster.students.iter().enumerate() {
        progress(done as f32 / roster.students.len() as f32);
        let folder = folder_name(student, &mut folders);
        let mut row = Vec::new();
        for (name, own) in names().zip(recipe.mazes(&student.identity())) {
            files.push((
                format!("students/{folder}/{name}"),
                own.maze.to_text().into_bytes(),
            ));
            row.push(own.answer);
        }
        key.push(
            [student.to_string(), folder]
                .into_iter()
                .chain(row.iter().map(Answer::to_string))
                .collect(),
        );
        if let Some(other) = rows.insert(row, student) {
            return Err(Refusal::new(format!(
                "“{other}” and “{student}” would have the same answers. Add a size, choose another secret, or give one of them an id."
            )));
        }
    }
    let first = [
        ("key.csv".to_owned(), to_csv(key, Dialect::Commas)),
        (
            "handout.txt".to_owned(),
            handout(&Vec::from_iter(names())).into_bytes(),
        ),
    ];
    Ok(first.into_iter().chain(files).collect())
}

pub(super) fn refuse_too_many(students: usize, recipe: &Recipe) -> Result<(), Refusal> {
    let most = MAX_CELLS / recipe.cells().max(10_000);
    match students > most {
        true => Err(format!(
            "With these sizes a class can have at most {}; this one has {}.",
            counted(most, "student"),
            grouped(students)
        )
        .into()),
        false => Ok(()),
    }
}

/// A name that every file system takes, and that differs from those `taken` even without case.
fn folder_name(student: &Student, taken: &mut BTreeSet<String>) -> String {
    let label: String = student.to_string().nfc().collect();
    let words = label.split(|it: char| !it.is_alphanumeric() && !is_combining_mark(it));
    let words = Vec::from_iter(words.filter(|it| !it.is_empty())).join("_");
    let mut stem: String = words.chars().take(MAX_FOLDER_CHARACTERS).collect();
    let plain = stem.to_lowercase();
    let is_device = ["con", "prn", "aux", "nul"].contains(&&*plain)
        || (plain.chars().count() == 4
            && plain.ends_with(char::is_numeric)
            && (plain.starts_with("com") || plain.starts_with("lpt")));
    if stem.is_empty() || is_device {
        stem = format!("student_{stem}").trim_end_matches('_').to_owned();
    }
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut names = std::iter::once(stem.clone()).chain(numbered);
    names
        .find(|it| taken.insert(it.to_lowercase().to_uppercase()))
        .unwrap_or_default()
}

fn handout(files: &[String]) -> String {
    let files: String = files.iter().map(|it| format!("    {it}\n")).collect();
    format!(
        "The coin maze

Your folder holds mazes that were made for you, so your answers differ from everyone else's:

{files}
In each file, X is a wall, a digit is a passage that holds that many coins, S is the start and
G is the goal. S and G hold no coins, and you cannot leave the grid.

A move goes to any of the 8 neighbours and counts 1, diagonal or not. A diagonal move needs only
its destination to be open, so it may pass between two walls.

Write a program that finds the route from S to G with the fewest moves and, among those, the
fewest coins. The answer for a maze is the sum of the coins on that route.

Hand in your program, and one row with your answers in the order above, separated by commas.
Write your name, and your id if your folder has one, as they are on the class list.
"
    )
}
