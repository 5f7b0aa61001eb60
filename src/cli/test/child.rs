//! A process that ends, with all that it started, when it is dropped.

use std::io::{self, Read, Write};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::TERM_SIGNALS;
use tempfile::TempDir;

use crate::check::program::Halt;

/// A child has a process group of its own, so Ctrl-C does not reach it and must be passed on.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::default();
    for &signal in TERM_SIGNALS {
        let _ = signal_hook::flag::register(signal, Arc::clone(&flag));
    }
    flag
});

/// How often a silent child is looked at.
const PATIENCE: Duration = Duration::from_millis(5);

pub(super) struct Child {
    process: process::Child,
    input: Option<Sender<Vec<u8>>>,
    chunks: Receiver<(Stream, Vec<u8>)>,
    status: Option<ExitStatus>,
    pub(super) output: Vec<u8>,
    pub(super) errors: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

impl Child {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        LazyLock::force(&INTERRUPTED);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = piped.stderr(Stdio::piped()).spawn()?;
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(process.stdout.take(), Stream::Output, sender.clone());
        forward(process.stderr.take(), Stream::Errors, sender);
        let (input, texts) = mpsc::channel::<Vec<u8>>();
        if let Some(mut stdin) = process.stdin.take() {
            thread::spawn(move || texts.iter().try_for_each(|it| stdin.write_all(&it)));
        }
        Ok(Self {
            process,
            input: Some(input),
            chunks,
            status: None,
            output: Vec::new(),
            errors: Vec::new(),
        })
    }

    /// Never waits, and does not mind if the child never reads.
    pub(super) fn send(&self, text: String) {
        if let Some(input) = &self.input {
            let _ = input.send(text.into_bytes());
        }
    }

    pub(super) fn end_input(&mut self) {
        self.input = None;
    }

    /// Waits a moment for more output. Gives the status once the child is gone and all is read.
    pub(super) fn listen(&mut self) -> Result<Option<ExitStatus>, Halt> {
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(Halt("The test was interrupted.".to_owned()));
        }
        match self.chunks.recv_timeout(PATIENCE) {
            Ok((Stream::Output, bytes)) => self.output.extend(bytes),
            Ok((Stream::Errors, bytes)) => self.errors.extend(bytes),
            Err(RecvTimeoutError::Disconnected) if self.status.is_some() => return Ok(self.status),
            Err(silence) if self.status.is_none() => {
                self.status = self.process.try_wait().ok().flatten();
                if self.status.is_some() {
                    // What it started may be holding its streams open.
                    self.kill();
                } else if silence == RecvTimeoutError::Disconnected {
                    thread::sleep(PATIENCE / 5);
                }
            }
            Err(_) => {}
        }
        Ok(None)
    }

    /// The last line of standard error.
    pub(super) fn last_words(&self) -> Option<String> {
        let errors = String::from_utf8_lossy(&self.errors);
        let line = errors.lines().map(str::trim).rfind(|it| !it.is_empty())?;
        Some(line.chars().take(300).collect())
    }

    #[cfg(unix)]
    fn kill(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&self.process), Signal::KILL);
    }

    #[cfg(not(unix))]
    fn kill(&mut self) {
        let id = self.process.id().to_string();
        let _ = Command::new("taskkill")
            .args(["/T", "/F", "/PID", &id])
            .output();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.status.is_none() {
            self.kill();
            let _ = self.process.kill();
            let _ = self.process.wait();
        }
    }
}

fn forward(
    source: Option<impl Read + Send + 'static>,
    stream: Stream,
    to: SyncSender<(Stream, Vec<u8>)>,
) {
    let Some(mut source) = source else { return };
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(size @ 1..) = source.read(&mut buffer)
            && to.send((stream, buffer[..size].to_vec())).is_ok()
        {}
    });
}

pub(super) fn scratch_folder() -> Result<TempDir, Halt> {
    TempDir::with_prefix("maze-lab-").map_err(scratch_failure)
}

pub(super) fn scratch_failure(error: io::Error) -> Halt {
    Halt(format!("Cannot use a scratch folder: {error}."))
}
