//! One run of a program: what it is given, and what came of it. The harness speaks these as JSON.

use serde::{Deserialize, Serialize};

/// Runs one program, each time from a clean state.
pub(crate) trait Runner {
    /// A program that fails is an [`Ending`]. A [`Halt`] is the runner's own failure.
    async fn run(&mut self, request: &Request) -> Result<Run, Halt>;

    fn progress(&mut self, _progress: Progress) {}
}

/// Why nothing more can be run, as a sentence: Python is missing, or the user pressed Stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Halt(pub(crate) String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Such as "Trying mazes".
    pub(crate) stage: &'static str,
    pub(crate) done: usize,
    /// The steps of this stage, or 0 if that is not known.
    pub(crate) of: usize,
}

/// A Python program with its own modules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Program {
    /// The name of the file to run.
    pub(crate) main: String,
    /// Names are relative, with `/` between folders.
    pub(crate) files: Vec<TextFile>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TextFile {
    pub(crate) name: String,
    pub(crate) text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    /// The text of whatever maze file the program asks for. If it is empty, none is served.
    pub(crate) maze: String,
    /// Served instead of `maze` for a file whose name holds one of these names; the first wins.
    pub(crate) mazes_by_name: Vec<TextFile>,
    /// Whether `sys.stdin` holds the maze. Otherwise it gives `inputs`, as `input()` does.
    pub(crate) maze_on_stdin: bool,
    /// What follows the program in its command line.
    pub(crate) arguments: Vec<String>,
    /// The answers to `input()`. One question more ends the run with [`Ending::WantsInput`].
    pub(crate) inputs: Vec<String>,
    /// Whether a question too many gets the end of the file instead, as from a pipe.
    pub(crate) inputs_end: bool,
    /// For `random` and numpy.
    pub(crate) seed: u32,
    /// Importing libraries and sleeping do not count.
    pub(crate) max_millis: u32,
    pub(crate) max_output_bytes: u32,
    /// Whether to fill [`Run::variables`] and [`Run::curves`].
    pub(crate) keep_values: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            maze: String::new(),
            mazes_by_name: Vec::new(),
            maze_on_stdin: false,
            arguments: Vec::new(),
            inputs: Vec::new(),
            inputs_end: false,
            seed: 1,
            max_millis: 3000,
            max_output_bytes: 1_000_000,
            keep_values: false,
        }
    }
}

impl Request {
    /// When a runner gives up waiting for the harness to end the run by itself.
    pub(crate) fn hard_limit_millis(&self) -> u32 {
        self.max_millis.saturating_mul(2).saturating_add(10_000)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    /// Standard output with the prompts. An answer is not echoed, but its line break is.
    pub(crate) output: String,
    /// Standard error, where `logging` and `sys.exit("…")` write.
    pub(crate) errors: String,
    /// For each question, answered or not, the bytes of `output` up to the end of its prompt.
    /// Only the harness can tell, so it is empty for a program in another language.
    pub(crate) asked: Vec<usize>,
    /// Titles and labels that were given to a plot or a window, one a line.
    pub(crate) captions: String,
    pub(crate) written: Vec<TextFile>,
    /// The maze files that were opened, in order and as the program named them.
    pub(crate) opened: Vec<String>,
    pub(crate) variables: Vec<Variable>,
    pub(crate) curves: Vec<Curve>,
    /// The time that counts towards [`Request::max_millis`].
    pub(crate) millis: u32,
    pub(crate) ending: Ending,
}

impl Run {
    /// Whether it did not get to its end, for a reason other than running out of input.
    pub(crate) fn broke(&self) -> bool {
        match &self.ending {
            Ending::Finished | Ending::WantsInput => false,
            Ending::Crashed(crash) => !["EOFError", "NoSuchElementException"]
                .iter()
                .any(|it| crash.message.contains(it)),
            _ => true,
        }
    }

    /// Whether it was stopped at a limit.
    pub(crate) fn is_endless(&self) -> bool {
        matches!(
            self.ending,
            Ending::TimedOut | Ending::Flooded | Ending::OutOfMemory
        )
    }

    /// A run of which nothing else is known, because it had to be killed.
    pub(crate) fn ended(ending: Ending) -> Self {
        Self {
            ending,
            ..Self::default()
        }
    }
}

/// A number or a container, as the run left it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Variable {
    /// `Q` for a global, `train.Q` for a function's last call, `agent.q` for an attribute.
    pub(crate) name: String,
    /// As Python prints plain lists, tuples and dictionaries, with every digit.
    pub(crate) text: String,
}

/// A line that was given to matplotlib's `plot`, without the points that are not finite.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Curve {
    /// Its label, or else its entry in the legend, or else the title above it. It may be empty.
    pub(crate) label: String,
    pub(crate) x: Vec<f64>,
    pub(crate) y: Vec<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    /// It reached its end, or called `exit` with any status.
    #[default]
    Finished,
    WantsInput,
    Crashed(Crash),
    TimedOut,
    /// It passed [`Request::max_output_bytes`].
    Flooded,
    OutOfMemory,
    /// It imports this module, which is not there.
    MissingModule(String),
    /// It starts something that the harness cannot run.
    Needs(Facility),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Facility {
    Threads,
    Processes,
}

impl Ending {
    /// Whether the test lacks something, which is no fault of the program.
    pub(crate) fn is_untestable(&self) -> bool {
        matches!(self, Self::MissingModule(_) | Self::Needs(_))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Crash {
    /// The innermost of the program's own files, or empty if that is not known.
    pub(crate) file: String,
    /// From 1.
    pub(crate) line: Option<u32>,
    /// The text of that line, trimmed.
    pub(crate) code: String,
    /// Such as `IndexError: list index out of range`.
    pub(crate) message: String,
}
