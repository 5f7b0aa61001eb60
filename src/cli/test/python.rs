//! Runs a Python program in the harness, which stays up between runs.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::child::{Child, scratch_failure, scratch_folder};
use crate::check::program::{Crash, Ending, HARNESS, Halt, Program, Request, Run, Runner};

const USUAL_NAMES: [&str; 3] = ["python3", "python", "py"];
const START_LIMIT: Duration = Duration::from_secs(60);
const MAX_REPLY_BYTES: usize = 200 << 20;

pub(super) struct Python {
    program: Program,
    /// Dropped before the folder that it works in.
    harness: Option<Child>,
    scratch: TempDir,
}

impl Python {
    pub(super) fn new(program: Program) -> Result<Self, Halt> {
        let scratch = scratch_folder()?;
        let source = format!("{HARNESS}serve()\n");
        fs::write(scratch.path().join("maze-lab.py"), source).map_err(scratch_failure)?;
        Ok(Self {
            program,
            harness: None,
            scratch,
        })
    }

    fn start(&self) -> Result<Child, Halt> {
        let chosen = env::var_os("MAZE_LAB_PYTHON").filter(|it| !it.is_empty());
        let names = chosen.map_or(USUAL_NAMES.map(OsString::from).into(), |it| vec![it]);
        let mut failures = Vec::new();
        for name in names {
            let mut command = Command::new(&name);
            command.arg(self.scratch.path().join("maze-lab.py"));
            command.env("TMPDIR", self.scratch.path());
            // Sets keep one order, and numpy reserves no memory for threads.
            command.envs([("PYTHONHASHSEED", "0"), ("OPENBLAS_NUM_THREADS", "1")]);
            let why = match Child::start(command.env("PYTHONUTF8", "1")) {
                Ok(mut child) => match next_line(&mut child, START_LIMIT)? {
                    Ok(_) => return Ok(child),
                    Err(_) => child.last_words().unwrap_or("no answer".to_owned()),
                },
                Err(error) => error.to_string(),
            };
            failures.push(format!("{}: {why}", name.display()));
        }
        Err(Halt(format!(
            "Python 3.8 or later did not start ({}). Install it, or set MAZE_LAB_PYTHON to its path.",
            failures[0]
        )))
    }
}

impl Runner for Python {
    async fn run(&mut self, request: &Request) -> Result<Run, Halt> {
        let mut harness = self.harness.take().map_or_else(|| self.start(), Ok)?;
        let order = serde_json::json!({ "program": self.program, "request": request });
        harness.send(format!("{order}\n"));
        let limit = Duration::from_millis(request.hard_limit_millis().into());
        let run = match next_line(&mut harness, limit)? {
            Ok(line) => serde_json::from_slice::<Run>(&line)
                .map_err(|error| Halt(format!("Python's reply cannot be read: {error}.")))?,
            Err(ending) => return Ok(Run::ended(ending)),
        };
        if !run.is_endless() {
            self.harness = Some(harness);
        }
        Ok(run)
    }
}

/// The harness's next line, or else what became of it.
fn next_line(harness: &mut Child, limit: Duration) -> Result<Result<Vec<u8>, Ending>, Halt> {
    let started = Instant::now();
    harness.errors.clear();
    while !harness.output.ends_with(b"\n") {
        if let Some(status) = harness.listen()? {
            let words = harness.last_words().unwrap_or_default();
            return Ok(Err(Ending::Crashed(Crash {
                message: format!("Python itself ended ({status}). {words}")
                    .trim()
                    .to_owned(),
                ..Crash::default()
            })));
        } else if started.elapsed() > limit {
            return Ok(Err(Ending::TimedOut));
        } else if harness.output.len() + harness.errors.len() > MAX_REPLY_BYTES {
            return Ok(Err(Ending::Flooded));
        }
    }
    Ok(Ok(std::mem::take(&mut harness.output)))
}
