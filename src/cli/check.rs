//! `maze-lab check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::files::Files;
use super::input::{MazeFlags, Problem, read_file};
use super::output::{Status, refuse, tell};
use super::solve::{print_notes, print_refusal};
use crate::check::{Answer, Submission, Verdict, check_output, check_sum, decode_console};
use crate::refusal::Refusal;
use crate::report::route::numbered_name;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("submission").required(true))]
pub(super) struct Arguments {
    /// A maze file or picture; - is standard input
    file: PathBuf,
    /// A coin sum or no-route; for a file of several mazes, a row such as 99,1076
    #[arg(
        long,
        value_name = "N",
        group = "submission",
        allow_negative_numbers = true
    )]
    answer: Option<String>,
    /// A file with a route, or with a program's whole output; - is standard input
    #[arg(long, value_name = "FILE", group = "submission")]
    route: Option<PathBuf>,
    /// Print one JSON object for each maze
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    maze: MazeFlags,
}

#[derive(Serialize)]
struct Checked<'a> {
    file: &'a str,
    correct: bool,
    expected: Option<u32>,
    summary: &'a str,
    explanations: Vec<&'a str>,
    mistakes: Vec<Made>,
}

#[derive(PartialEq, Serialize)]
struct Made {
    id: &'static str,
    hint: &'static str,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let stdin = Path::new("-");
    if arguments.file == stdin && arguments.route.as_deref() == Some(stdin) {
        return Ok(refuse(
            "The maze and the route cannot both come from standard input.",
        ));
    }
    let file = arguments.file.display().to_string();
    let problems = arguments.maze.load(&arguments.file);
    let count = problems.len();
    let (mut worst, mut leaves_doubt) = (Status::Success, false);
    for (index, problem) in problems.into_iter().enumerate() {
        let name = numbered_name(&file, index, count);
        let verdict = problem.and_then(|problem| {
            print_notes(&name, &problem.reading.notes);
            arguments.judge(&problem, index, count)
        });
        leaves_doubt |= verdict.as_ref().is_ok_and(Verdict::leaves_doubt);
        worst = worst.max(match verdict {
            Ok(verdict) => arguments.print(out, &file, &name, &verdict)?,
            Err(refusal) => print_refusal(out, arguments.json, &file, &name, &refusal)?,
        });
        out.flush()?;
    }
    if leaves_doubt && !arguments.json {
        tell("note: `maze-lab test PROGRAM.py` finds the mistakes that one maze does not show.");
    }
    Ok(worst)
}

impl Arguments {
    pub(super) fn files(&self) -> Files<'_> {
        Files::reading(self.route.iter().chain([&self.file]))
    }

    /// The verdict on maze `index` of the `count` in the file.
    fn judge(&self, problem: &Problem, index: usize, count: usize) -> Result<Verdict, Refusal> {
        let (maze, rules) = (&problem.reading.maze, problem.rules);
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let Some(path) = &self.route else {
            let text = self.answer.as_deref().unwrap_or_default();
            let has_words = text.contains(|it: char| it.is_alphabetic() || it == '+');
            let is_output = has_words && count == 1 && Submission::parse(text, 1).is_err();
            let verdict = match self.answer(index, count) {
                Ok(answer) => return check_sum(maze, rules, answer),
                Err(_) if is_output => {
                    check_output(maze, rules, &name, text).map_err(|it| it.message)
                }
                Err(refusal) => Err(refusal),
            };
            return verdict.map_err(|it| format!("--answer: {it}").into());
        };
        if count > 1 {
            return Err("--route needs a file with only one maze.".to_owned().into());
        }
        let verdict = || -> Result<Verdict, Refusal> {
            let bytes = read_file(path)?;
            check_output(maze, rules, &name, &decode_console(&bytes)?)
        };
        verdict().map_err(|it| format!("--route {}: {}", path.display(), it.message).into())
    }

    fn answer(&self, index: usize, count: usize) -> Result<Answer, String> {
        let text = self.answer.as_deref().unwrap_or_default();
        match Submission::parse(text, count).map_err(|it| it.to_string())? {
            Submission::Sum(answer) if count == 1 => Ok(answer),
            Submission::Row(answers) => Ok(answers[index]),
            Submission::Sum(_) => Err(format!(
                "The file has {count} mazes, so give a row of {count} answers."
            )),
            Submission::Route => Err(
                "Give a whole number or no-route. A route goes in a file, with --route.".to_owned(),
            ),
        }
    }

    fn print(
        &self,
        out: &mut impl Write,
        file: &str,
        name: &str,
        verdict: &Verdict,
    ) -> io::Result<Status> {
        let mut sentences = verdict.explanations.iter().map(|it| it.sentence.as_str());
        if self.json {
            let object = Checked {
                file,
                correct: verdict.correct,
                expected: verdict.expected,
                summary: &verdict.summary,
                explanations: sentences.collect(),
                mistakes: mistakes(verdict),
            };
            serde_json::to_writer(&mut *out, &object)?;
            writeln!(out)?;
        } else {
            writeln!(out, "{name}: {}", verdict.summary)?;
            sentences.try_for_each(|sentence| writeln!(out, "- {sentence}"))?;
        }
        Ok(if verdict.correct {
            Status::Success
        } else {
            Status::Negative
        })
    }
}

/// The mistakes behind the explanations, each once.
fn mistakes(verdict: &Verdict) -> Vec<Made> {
    let mut all = Vec::new();
    for mistake in verdict.explanations.iter().flat_map(|it| &it.mistakes) {
        let entry = mistake.entry();
        let made = Made {
            id: entry.id,
            hint: entry.hint,
        };
        if !all.contains(&made) {
            all.push(made);
        }
    }
    all
}
