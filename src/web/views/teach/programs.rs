//! Tests a class's programs one after another, each in a Python of its own.

use yew::Callback;

use crate::check::program::{Assignment, Evidence, Options, Program, Report};
use crate::class::{HandIn, tested_file};
use crate::web::sandbox::Examination;
use crate::web::saved::{Fields, Unreadable};
use crate::web::worker::Progress;
use crate::words::{Choice, counted};

/// The verdict of a program that was still waiting at a reload, which its code does not outlast.
const LOST: &str = "It was not tested before the page was closed. Open the hand-ins again.";

#[derive(Default)]
pub(super) struct Programs {
    pub(super) all: Vec<Tested>,
    pub(super) assignment: Assignment,
    /// With its index in `all`.
    running: Option<(usize, Examination)>,
    is_stopped: bool,
}

pub(super) struct Tested {
    pub(super) student: String,
    /// Only verdicts outlast a reload.
    pub(super) program: Option<Program>,
    pub(super) outcome: Option<Ruling>,
}

#[derive(Default)]
pub(super) struct Ruling {
    /// `None` if it could not be tested.
    pub(super) passed: Option<bool>,
    pub(super) mistake: Option<String>,
    pub(super) sentences: String,
    /// The rows of the smallest failing maze.
    pub(super) maze: Option<String>,
}

impl Ruling {
    fn of(report: Report) -> Self {
        let sentences = std::iter::once(report.headline).chain(report.explanations);
        Self {
            passed: report.passed,
            mistake: report.mistake.map(str::to_owned),
            sentences: Vec::from_iter(sentences).join(" "),
            maze: match report.evidence {
                Evidence::Coins(coins) => coins.failing.map(|it| it.maze),
                _ => None,
            },
        }
    }

    pub(super) fn word(&self) -> &'static str {
        match self.passed {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "not tested",
        }
    }
}

impl Programs {
    pub(super) fn new(hand_ins: Vec<HandIn>) -> Self {
        let sources = hand_ins
            .iter()
            .flat_map(|it| &it.program)
            .map(|it| it.files.iter().map(|it| &*it.text));
        let guesses: Vec<_> = sources
            .map(|texts| Assignment::guess(&String::from_iter(texts)))
            .collect();
        let votes = |it: &Assignment| guesses.iter().filter(|&guess| guess == it).count();
        let tested = |HandIn { student, program }| Tested {
            student,
            outcome: program
                .as_ref()
                .err()
                .map(|why: &String| Ruling::of(Report::untested(why))),
            program: program.ok(),
        };
        Self {
            assignment: Assignment::ALL
                .iter()
                .copied()
                .rev()
                .max_by_key(votes)
                .unwrap_or_default(),
            all: hand_ins.into_iter().map(tested).collect(),
            ..Self::default()
        }
    }

    pub(super) fn has_sources(&self) -> bool {
        self.all.iter().any(|it| it.program.is_some())
    }

    /// What to do about the programs that a reload left untested.
    pub(super) fn lost_note(&self) -> Option<String> {
        let outcomes = self.all.iter().flat_map(|it| &it.outcome);
        let lost = outcomes.filter(|it| it.sentences == LOST).count();
        (lost > 0).then(|| {
            let programs = counted(lost, "program");
            format!(
                "The page was closed with {programs} still to test. Drop the zip or folder again."
            )
        })
    }

    pub(super) fn test_again_as(&mut self, assignment: Assignment) {
        (self.assignment, self.running, self.is_stopped) = (assignment, None, false);
        let testable = self.all.iter_mut().filter(|it| it.program.is_some());
        testable.for_each(|it| it.outcome = None);
    }

    pub(super) fn set_stopped(&mut self, is_stopped: bool) {
        (self.running, self.is_stopped) = (None, is_stopped);
    }

    /// Whether it was cancelled with programs still to test.
    pub(super) fn can_go_on(&self) -> bool {
        self.is_stopped && self.next().is_some()
    }

    fn next(&self) -> Option<(usize, &Program)> {
        let waiting = self
            .all
            .iter()
            .enumerate()
            .filter(|(_, it)| it.outcome.is_none());
        waiting
            .into_iter()
            .find_map(|(index, it)| Some((index, it.program.as_ref()?)))
    }

    pub(super) fn settle(&mut self, wake: Callback<()>) {
        if let Some((index, report)) = self
            .running
            .as_ref()
            .and_then(|(index, it)| Some((*index, it.take()?)))
        {
            let (tested, mut ruling) = (&mut self.all[index], Ruling::of(report));
            if let Some(program) = &tested.program {
                ruling.sentences = format!("{} {}", tested_file(program), ruling.sentences);
            }
            (tested.outcome, self.running) = (Some(ruling), None);
        }
        if let Some((index, program)) = self
            .next()
            .filter(|_| self.running.is_none() && !self.is_stopped)
        {
            let options = Options {
                assignment: self.assignment,
                ..Options::default()
            };
            self.running = Some((index, Examination::start(program.clone(), options, wake)));
        }
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        let (index, examination) = self.running.as_ref()?;
        let stage = examination.progress().stage;
        Some(Progress {
            stage: format!("Program {} of {}: {stage}", index + 1, self.all.len()),
            share: Some(*index as f32 / self.all.len() as f32),
        })
    }

    pub(super) fn write(&self, fields: &mut Fields) {
        for Tested {
            student, outcome, ..
        } in &self.all
        {
            fields.put("program", student);
            if let Some(outcome) = outcome {
                fields.put("verdict", &outcome.sentences);
                fields.put_some("passed", outcome.passed);
                fields.put_some("mistake", outcome.mistake.as_ref());
                fields.put_some("failing", outcome.maze.as_ref());
            }
        }
    }

    pub(super) fn read(fields: &Fields) -> Result<Self, Unreadable> {
        let tested = |fields: &Fields| {
            Ok(Tested {
                student: fields.line("program")?.unwrap_or_default(),
                program: None,
                outcome: Some(Ruling {
                    passed: fields.get("passed")?,
                    mistake: fields.line("mistake")?,
                    sentences: fields.get("verdict")?.unwrap_or(LOST.to_owned()),
                    maze: fields.get("failing")?,
                }),
            })
        };
        let all = fields
            .groups("program")
            .iter()
            .map(tested)
            .collect::<Result<_, _>>()?;
        Ok(Self {
            all,
            ..Self::default()
        })
    }
}
