//! The verdict on a program, worded in full, so that a front end only lays it out.

use super::prize::PrizeEvidence;
use super::robot::RobotEvidence;
use super::run::{Crash, Ending, Facility};
use crate::check::answer::Answer;
use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    /// `None` if the program could not be tested.
    pub(crate) passed: Option<bool>,
    /// The id of the mistake, if one explains everything that was seen.
    pub(crate) mistake: Option<&'static str>,
    /// The verdict in one short sentence.
    pub(crate) headline: String,
    pub(crate) explanations: Vec<String>,
    pub(crate) hint: Option<String>,
    /// What is worth knowing, but decides nothing.
    pub(crate) remarks: Vec<String>,
    pub(crate) crash: Option<Crash>,
    /// What the program printed in the run that the verdict is about.
    pub(crate) output: String,
    pub(crate) evidence: Evidence,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Evidence {
    #[default]
    None,
    Coins(CoinEvidence),
    Prize(PrizeEvidence),
    Robot(Box<RobotEvidence>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CoinEvidence {
    pub(crate) mazes_tried: usize,
    pub(crate) failing: Option<FailingMaze>,
    /// The numbers in the output that could be the answer.
    pub(crate) candidates: Vec<Candidate>,
    /// The index of the candidate that was taken.
    pub(crate) taken: Option<usize>,
}

/// The smallest maze that was found to go wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FailingMaze {
    /// Rows joined by line feeds.
    pub(crate) maze: String,
    pub(crate) right_route: Vec<Pos>,
    /// Empty unless the program printed one. It may jump or cross walls.
    pub(crate) own_route: Vec<Pos>,
    pub(crate) expected: u32,
    /// `None` if the run gave no answer.
    pub(crate) got: Option<Answer>,
}

/// A number in the output for a calibration maze, within its line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Candidate {
    /// What `Options::pick` takes.
    pub(crate) key: String,
    pub(crate) before: String,
    pub(crate) number: String,
    pub(crate) after: String,
}

impl Report {
    pub(crate) fn untested(why: impl Into<String>) -> Self {
        Self {
            headline: "The program could not be tested.".to_owned(),
            explanations: vec![why.into()],
            ..Self::default()
        }
    }

    /// The verdict on a run that broke off, or `None` if it finished or waits for input. `when`
    /// ends the headline, as in "on a 3x3 maze".
    pub(crate) fn of_ending(ending: &Ending, when: &str) -> Option<Self> {
        let failed = |mistake, what: &str, why: String| Self {
            passed: Some(false),
            mistake: Some(mistake),
            headline: format!("{}.", format!("The program {what} {when}").trim_end()),
            explanations: vec![why],
            ..Self::default()
        };
        let endless = |what, why: &str| Self {
            hint: Some("Look for a loop that never ends, or that repeats its work.".to_owned()),
            ..failed("timeout", what, why.to_owned())
        };
        Some(match ending {
            Ending::Finished | Ending::WantsInput => return None,
            Ending::Crashed(crash) => Self {
                crash: Some(crash.clone()),
                ..failed("crash", "crashes", crash_sentence(crash))
            },
            Ending::TimedOut => endless("takes too long", "It was stopped at the time limit."),
            Ending::Flooded => endless("prints too much", "It was stopped at the output limit."),
            Ending::OutOfMemory => endless("runs out of memory", "It used all that it may have."),
            Ending::MissingModule(name) => Self::untested(format!(
                "It imports {name}, which this Python does not have."
            )),
            Ending::Needs(facility) => Self::untested(format!(
                "It starts {}. Test it as a command: maze-lab test -- python3 PROGRAM.py",
                match facility {
                    Facility::Threads => "a thread of a kind that this Python cannot run",
                    Facility::Processes => "other processes, which this test cannot follow",
                }
            )),
        })
    }
}

fn crash_sentence(crash: &Crash) -> String {
    let Crash { file, message, .. } = crash;
    match (crash.line, crash.code.as_str()) {
        (None, _) => message.clone(),
        (Some(line), "") => format!("Line {line} of {file}: {message}"),
        (Some(line), code) => format!("Line {line} of {file}, “{code}”: {message}"),
    }
}
