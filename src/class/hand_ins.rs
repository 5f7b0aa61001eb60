//! Whose program is whose, in what a course platform exports.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::archive;
use crate::check::program::{Program, TextFile};
use crate::open::{check_program_size, main_file, may_hold_python, python_in};
use crate::refusal::Refusal;
use crate::words::grouped;

/// The platform's zip, a student's zip in it, and a zip in that.
const MAX_DEPTH: usize = 3;

/// Over all the zips inside one.
const MAX_FILES: usize = 20_000;
const MAX_MEGABYTES: usize = 100;

/// One file among the hand-ins. A zip counts as a folder in its path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Handed {
    path: String,
    /// `None` if it is not Python, and an error if it could have been.
    code: Result<Option<String>, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HandIn {
    pub(crate) student: String,
    /// Or why there is nothing to test.
    pub(crate) program: Result<Program, String>,
}

impl Handed {
    /// A file that is not Python. It shows that its student handed something in.
    pub(crate) fn other(path: String) -> Self {
        let code = Ok(None);
        Self { path, code }
    }

    pub(crate) fn unreadable(path: String, reason: String) -> Self {
        let code = Err(reason);
        Self { path, code }
    }

    /// The file at `path`, or all that it holds if it is a zip. A fault in one student's file is
    /// kept with that file.
    ///
    /// # Errors
    /// If the file is a zip that cannot be read, or is past the limits.
    pub(crate) fn unpack(path: &str, bytes: &[u8]) -> Result<Vec<Self>, Refusal> {
        let (mut found, mut room) = (Vec::new(), MAX_MEGABYTES * 1_000_000);
        unpack(path, bytes, MAX_DEPTH, &mut room, &mut found)?;
        Ok(found)
    }
}

fn unpack(
    path: &str,
    bytes: &[u8],
    depth: usize,
    room: &mut usize,
    found: &mut Vec<Handed>,
) -> Result<(), String> {
    if !archive::is_zip(bytes) && !path.to_ascii_lowercase().ends_with(".zip") {
        let file = python_in(path, bytes)?.remove(0);
        let (path, code) = (file.name, Ok(Some(file.text)));
        found.push(Handed { path, code });
        return Ok(());
    }
    let depth = depth
        .checked_sub(1)
        .ok_or("It lies inside too many other zips.")?;
    let others = RefCell::new(Vec::new());
    let is_wanted = |name: &str| {
        if !may_hold_python(name) {
            others
                .borrow_mut()
                .push(Handed::other(format!("{path}/{name}")));
        }
        may_hold_python(name)
    };
    let entries = archive::read(bytes, is_wanted).map_err(|it| it.to_string())?;
    let size: usize = entries.iter().map(|it| it.bytes.len()).sum();
    *room = room
        .checked_sub(size)
        .ok_or(format!("The zips unpack to more than {MAX_MEGABYTES} MB."))?;
    if found.len() + entries.len() + others.borrow().len() > MAX_FILES {
        return Err(format!(
            "The zips hold more than {} files.",
            grouped(MAX_FILES)
        ));
    }
    found.append(&mut others.borrow_mut());
    for entry in entries {
        let path = format!("{path}/{}", entry.path);
        if let Err(reason) = unpack(&path, &entry.bytes, depth, room, found) {
            found.push(Handed::unreadable(path, reason));
        }
    }
    Ok(())
}

/// Each student's program, in order of name.
pub(crate) fn hand_ins(mut files: Vec<Handed>) -> Vec<HandIn> {
    strip_shared_folders(&mut files, |folder| on_platform(folder).is_none());
    let mut students: BTreeMap<(String, String), Vec<Handed>> = BTreeMap::new();
    for Handed { path, code } in files {
        let (first, rest) = path.split_once('/').unwrap_or((&path, ""));
        let (key, own_name) = match on_platform(first) {
            Some((student, number, file)) => ((student, number.to_owned()), without_version(file)),
            None if !rest.is_empty() => ((stem(first).to_owned(), String::new()), String::new()),
            // A grading sheet or a read-me beside the hand-ins is no student.
            None if code == Ok(None) => continue,
            None => ((stem(first).to_owned(), String::new()), first.to_owned()),
        };
        let path = if rest.is_empty() {
            own_name
        } else {
            rest.to_owned()
        };
        students.entry(key).or_default().push(Handed { path, code });
    }
    let hand_in = |((student, _), files)| HandIn {
        student,
        program: program(files),
    };
    students.into_iter().map(hand_in).collect()
}

fn program(mut files: Vec<Handed>) -> Result<Program, String> {
    let fault = files
        .iter()
        .find_map(|it| Some(format!("{}: {}", it.path, it.code.as_ref().err()?)));
    files.retain(|it| matches!(it.code, Ok(Some(_))));
    strip_shared_folders(&mut files, |_| true);
    let source = |it: Handed| {
        Some(TextFile {
            name: it.path,
            text: it.code.ok()??,
        })
    };
    let files: Vec<TextFile> = files.into_iter().filter_map(source).collect();
    check_program_size(&files)?;
    match main_file(&files).map(|it| it.name.clone()) {
        Some(main) => Ok(Program { main, files }),
        None => Err(fault.unwrap_or("There is no Python file in it.".to_owned())),
    }
}

/// Says which file of a hand-in was run, since that is a guess if there are several.
pub(crate) fn tested_file(Program { main, files }: &Program) -> String {
    const NAMED: usize = 5;
    let names = files.iter().map(|it| it.name.as_str());
    let others: Vec<&str> = names.filter(|it| it != main).collect();
    match others.len() {
        0 => format!("Tested {main}."),
        1..=NAMED => format!("Tested {main}; the hand-in also has {}.", others.join(", ")),
        count => format!("Tested {main}; the hand-in has {count} other Python files."),
    }
}

/// Takes off the folders that every program lies in. Other files outside them are dropped.
fn strip_shared_folders(files: &mut Vec<Handed>, may_go: impl Fn(&str) -> bool) {
    loop {
        let mut folders = files
            .iter()
            .filter_map(|it| match (it.path.split_once('/'), &it.code) {
                (None, Ok(None)) if on_platform(&it.path).is_none() => None,
                (split, _) => Some(split.map(|(folder, _)| folder)),
            });
        let Some(Some(folder)) = folders.next() else {
            return;
        };
        if !may_go(folder) || !folders.all(|it| it == Some(folder)) {
            return;
        }
        let length = folder.len() + 1;
        files.retain(|it| it.path.contains('/'));
        files
            .iter_mut()
            .for_each(|it| drop(it.path.drain(..length)));
    }
}

/// The student, the platform's number for them, and their own name for the file.
fn on_platform(name: &str) -> Option<(String, &str, &str)> {
    let is_number = |it: &str| it.len() >= 3 && it.bytes().all(|it| it.is_ascii_digit());
    let moodle = || {
        let (student, rest) = name.split_once("_assignsubmission_")?;
        let (student, number) = student.rsplit_once('_')?;
        Some((
            student.to_owned(),
            number,
            rest.split_once('_').map_or("", |(_, file)| file),
        ))
    };
    let blackboard = || {
        let (before, rest) = name.split_once("_attempt_")?;
        Some((
            before.rsplit_once('_')?.1.to_owned(),
            "",
            rest.split_once('_').map_or("", |(_, file)| file),
        ))
    };
    let canvas = || {
        let (student, rest) = name.split_once('_')?;
        let rest = rest
            .strip_prefix("LATE_")
            .or(rest.strip_prefix("late_"))
            .unwrap_or(rest);
        let [number, upload, file] = rest.splitn(3, '_').collect::<Vec<_>>()[..] else {
            return None;
        };
        (is_number(number) && is_number(upload)).then(|| (student.to_owned(), number, file))
    };
    let brightspace = || {
        let [numbers, student, rest] = name.splitn(3, " - ").collect::<Vec<_>>()[..] else {
            return None;
        };
        let number = numbers
            .split_once('-')
            .filter(|(a, b)| is_number(a) && is_number(b))?
            .0;
        Some((
            student.to_owned(),
            number,
            rest.split_once(" - ").map_or("", |(_, file)| file),
        ))
    };
    moodle()
        .or_else(blackboard)
        .or_else(canvas)
        .or_else(brightspace)
}

/// Canvas renames a second upload of `grid.py` to `grid-1.py`, which nothing could import.
fn without_version(file: &str) -> String {
    let split = file.strip_suffix(".py").and_then(|it| it.rsplit_once('-'));
    match split.filter(|(_, version)| version.parse::<u8>().is_ok()) {
        Some((stem, _)) => format!("{stem}.py"),
        None => file.to_owned(),
    }
}

fn stem(name: &str) -> &str {
    let split = name.rsplit_once('.').filter(|_| may_hold_python(name));
    split.map_or(name, |(before, _)| stem(before))
}
