//! Runs a program in any language, each time in a new scratch folder.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path};
use std::process::{Command, ExitStatus};
use std::time::Instant;

use super::child::{Child, scratch_failure, scratch_folder};
use crate::check::program::{Crash, Ending, Halt, Request, Run, Runner, TextFile};

const USUAL_NAMES: [&str; 6] = [
    "maze.txt",
    "MAZE.TXT",
    "maze_7x7.txt",
    "maze_11x11.txt",
    "maze_31x31.txt",
    "maze_101x101.txt",
];
const USUAL_FOLDERS: [&str; 3] = ["", "mazes", "data"];

/// Unlike the harness's, this clock counts starting up and waiting for a busy machine.
const GRACE_MILLIS: u32 = 3000;

pub(super) struct AnyCommand {
    words: Vec<OsString>,
}

impl AnyCommand {
    pub(super) fn new(words: &[OsString]) -> Self {
        let anchored = words
            .iter()
            .enumerate()
            .map(|(at, it)| anchored(it, at == 0));
        Self {
            words: anchored.collect(),
        }
    }

    fn start(&self, folder: &Path, request: &Request) -> Result<Child, Halt> {
        let maze = folder.join(USUAL_NAMES[0]);
        let filled = |word: &OsString| match word.to_str() {
            Some(text) => text.replace("{}", &maze.to_string_lossy()).into(),
            None => word.clone(),
        };
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(filled));
        command.args(&request.arguments).current_dir(folder);
        // Java looks for its classes in the working folder.
        if let (None, Ok(here)) = (std::env::var_os("CLASSPATH"), std::env::current_dir()) {
            command.env("CLASSPATH", here);
        }
        Child::start(&mut command)
            .map_err(|error| Halt(format!("Cannot run {}: {error}.", self.words[0].display())))
    }
}

impl Runner for AnyCommand {
    async fn run(&mut self, request: &Request) -> Result<Run, Halt> {
        let folder = scratch_folder()?;
        lay_out(folder.path(), request).map_err(scratch_failure)?;
        let mut child = self.start(folder.path(), request)?;
        child.send(request.inputs.iter().map(|it| format!("{it}\n")).collect());
        if request.maze_on_stdin {
            child.send(request.maze.clone());
        }
        child.end_input();
        let started = Instant::now();
        let millis = || u32::try_from(started.elapsed().as_millis()).unwrap_or(u32::MAX);
        let ending = loop {
            if let Some(status) = child.listen()? {
                break ending_of(status, &child);
            } else if millis() > request.max_millis.saturating_add(GRACE_MILLIS) {
                break Ending::TimedOut;
            } else if child.output.len().max(child.errors.len()) > request.max_output_bytes as usize
            {
                break Ending::Flooded;
            }
        };
        Ok(Run {
            output: String::from_utf8_lossy(&child.output).into_owned(),
            errors: String::from_utf8_lossy(&child.errors).into_owned(),
            written: written(folder.path(), request.max_output_bytes),
            millis: millis(),
            ..Run::ended(ending)
        })
    }
}

/// A word that names one of the user's files must still do so from the scratch folder.
fn anchored(word: &OsStr, is_program: bool) -> OsString {
    let path = Path::new(word);
    let has_folder = word.to_string_lossy().contains(path::is_separator);
    let is_maze = USUAL_NAMES.iter().any(|it| path.ends_with(it));
    let is_path = has_folder || (!is_program && (path.is_file() || word == "."));
    match path::absolute(path) {
        Ok(full) if is_path && !is_maze && path.exists() => full.into(),
        _ => word.to_owned(),
    }
}

fn lay_out(folder: &Path, request: &Request) -> std::io::Result<()> {
    for inner in USUAL_FOLDERS.map(|it| folder.join(it)) {
        fs::create_dir_all(&inner)?;
        for name in USUAL_NAMES {
            let named = request
                .mazes_by_name
                .iter()
                .find(|it| name.contains(&it.name));
            fs::write(inner.join(name), named.map_or(&request.maze, |it| &it.text))?;
        }
    }
    Ok(())
}

/// A status alone is no crash: `main` may return anything.
fn ending_of(status: ExitStatus, child: &Child) -> Ending {
    let message = match (status.code(), child.last_words()) {
        (Some(0), _) | (Some(1..128), None) => return Ending::Finished,
        (_, None) => format!("It ended with {status}."),
        (_, Some(_)) => {
            let errors = String::from_utf8_lossy(&child.errors);
            let shown: String = errors.trim().chars().take(1500).collect();
            format!("It ended with {status}, and said:\n{shown}")
        }
    };
    Ending::Crashed(Crash {
        message,
        ..Crash::default()
    })
}

fn written(folder: &Path, max_bytes: u32) -> Vec<TextFile> {
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_new = entry.file_type().ok()?.is_file() && !USUAL_NAMES.contains(&name.as_str());
        let file = is_new.then(|| File::open(entry.path()))?.ok()?;
        let mut text = String::new();
        file.take(max_bytes.into()).read_to_string(&mut text).ok()?;
        Some(TextFile { name, text })
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<TextFile> = entries.take(100).filter_map(read).collect();
    files.sort_by(|a, b| a.name.cmp(&b.name));
    files
}
