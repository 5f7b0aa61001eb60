//! Hands a program to the judge of its assignment.

use super::coins;
use super::options::{Assignment, Options};
use super::prize;
use super::report::Report;
use super::robot;
use super::run::{Halt, Runner};

pub(crate) async fn examine(options: &Options, runner: &mut impl Runner) -> Report {
    let judged = match options.assignment {
        Assignment::Coins => coins::judge(options, runner).await,
        Assignment::Prize => prize::judge(options, runner).await,
        Assignment::Robot => robot::judge(options, runner).await,
    };
    judged.unwrap_or_else(|Halt(why)| Report::untested(why))
}
