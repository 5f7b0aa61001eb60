//! What the command tells its caller: results, messages and the exit status.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

/// How a command went. With several inputs, the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Success = 0,
    /// No route, or a wrong answer.
    Negative = 1,
    BadInput = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Standard output. Once its reader, such as `head`, has left, it drops what is written. The
/// command goes on, so its status is the same as if everything had been read.
pub(super) struct Output {
    stream: Option<BufWriter<StdoutLock<'static>>>,
}

impl Output {
    pub(super) fn new() -> Self {
        let stream = Some(BufWriter::new(io::stdout().lock()));
        Self { stream }
    }

    /// Lets a command whose status is settled stop early.
    pub(super) fn is_closed(&self) -> bool {
        self.stream.is_none()
    }

    fn unless_closed(&mut self, result: io::Result<()>) -> io::Result<()> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.stream = None;
                Ok(())
            }
            other => other,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self
            .stream
            .as_mut()
            .map_or(Ok(()), |it| it.write_all(bytes));
        self.unless_closed(result).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.stream.as_mut().map_or(Ok(()), Write::flush);
        self.unless_closed(result)
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it survives a closed stream.
pub(super) fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(super) fn refuse(message: impl std::fmt::Display) -> Status {
    tell(format_args!("error: {message}"));
    Status::BadInput
}
