//! Testing a student's program.
//!
//! A judge is straight-line async code over a [`Runner`]: the command blocks on it, and the page
//! awaits Pyodide.

mod coins;
mod examine;
mod harness;
mod options;
mod prize;
mod report;
mod robot;
mod run;

pub(crate) use coins::{judge_answers, suite_files};
pub(crate) use examine::examine;
pub(crate) use harness::HARNESS;
pub(crate) use options::{Assignment, Options};
pub(crate) use prize::{PrizeEvidence, WrongTurn, is_transcript, judge_transcript};
pub(crate) use report::{Candidate, CoinEvidence, Evidence, FailingMaze, Report};
pub(crate) use robot::RobotEvidence;
pub(crate) use run::{Crash, Ending, Halt, Program, Progress, Request, Run, Runner, TextFile};
