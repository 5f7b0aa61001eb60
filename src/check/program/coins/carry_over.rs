//! Finds a solver that keeps something from one maze file to the next.
//!
//! The suite cannot, since it puts the same maze in every file.

use std::cmp::Reverse;

use super::numbers::Printed;
use super::setup::{COURSE_SIDES, Form, Setup};
use super::sketch::Sketch;
use crate::check::program::report::{CoinEvidence, Evidence, Report};
use crate::check::program::run::{Halt, Run, Runner, TextFile};

const MAX_FILES: usize = 4;
/// Two, so that no sum is in the output by chance.
const CORRIDORS: [&str; 2] = ["S0989890G", "S0978940G"];
/// For the other files: over the same cells, it leaves costs that look better.
const CHEAPER: &str = "S0100000G";
/// In other cells, it leaves nothing that matters.
const EMPTY: &str = "S0000000G";

/// The verdict, if its answer for one file depends on the others. It `opened` these in one run.
pub(super) async fn find(
    setup: &Setup,
    opened: &[String],
    runner: &mut impl Runner,
) -> Result<Option<Report>, Halt> {
    let names = names(opened);
    'names: for name in names.iter().filter(|_| names.len() > 1) {
        let trial = Trial {
            setup,
            names: &names,
            name,
        };
        let mut failure = None;
        for corridor in CORRIDORS {
            let (run, is_right) = trial.run(corridor, true, runner).await?;
            // If the sum is missing both times, it may well not solve this file at all.
            if is_right || !trial.run(corridor, false, runner).await?.1 {
                continue 'names;
            }
            failure = Some(report(name, corridor, run));
        }
        return Ok(failure);
    }
    Ok(None)
}

/// The different files that it reads. Of a command that is not known, so they are the course's.
fn names(opened: &[String]) -> Vec<String> {
    if opened.is_empty() {
        return COURSE_SIDES.map(|it| format!("maze_{it}x{it}.txt")).into();
    }
    let mut names = Vec::new();
    for name in opened.iter().filter_map(|it| it.rsplit(['/', '\\']).next()) {
        if names.len() < MAX_FILES && !names.iter().any(|it| it == name) {
            names.push(name.to_owned());
        }
    }
    names
}

/// Runs in which the file `name` has another maze than the rest.
struct Trial<'a> {
    setup: &'a Setup,
    names: &'a [String],
    name: &'a str,
}

impl Trial<'_> {
    /// The run, and whether it shows the sum of `corridor`.
    async fn run(
        &self,
        corridor: &str,
        overlaps: bool,
        runner: &mut impl Runner,
    ) -> Result<(Run, bool), Halt> {
        let other = if overlaps { CHEAPER } else { EMPTY };
        let file = |name: &String| TextFile {
            name: name.clone(),
            text: self.setup.file_text(&match name == self.name {
                true => self.walled(name, corridor, !overlaps),
                false => self.walled(name, other, false),
            }),
        };
        let mut request = self.setup.request(&self.walled("", other, false));
        request.mazes_by_name = self.names.iter().map(file).collect();
        // One name may be part of another.
        (request.mazes_by_name).sort_by_key(|it| Reverse(it.name.len()));
        let run = runner.run(&request).await?;
        let is_right = !run.broke() && Printed::of(&run).has(sum(corridor));
        Ok((run, is_right))
    }

    fn walled(&self, name: &str, corridor: &str, far: bool) -> Sketch {
        let is_named = |it: &u32| self.setup.sized_by_name && name.contains(&it.to_string());
        let side = match (COURSE_SIDES.into_iter().find(is_named), self.setup.form) {
            (Some(side), _) | (None, Form::Fixed(side)) => side,
            _ => COURSE_SIDES[0],
        };
        Sketch::new(corridor).walled(side, side, far, 0)
    }
}

fn sum(corridor: &str) -> u32 {
    corridor.chars().filter_map(|it| it.to_digit(10)).sum()
}

fn report(name: &str, corridor: &str, run: Run) -> Report {
    let sum = sum(corridor);
    Report {
        passed: Some(false),
        headline: format!("The program's answer for {name} depends on the other files."),
        explanations: vec![format!(
            "With the corridor {corridor} in that file, it should give {sum}. It does not when \
             the other files have {CHEAPER} in the same cells. It does when their corridor lies \
             elsewhere and holds no coins."
        )],
        hint: Some(
            "Something is kept from one maze to the next. Start each maze with new costs, a new \
             record of visited cells and a new total."
                .to_owned(),
        ),
        output: run.output,
        evidence: Evidence::Coins(CoinEvidence::default()),
        ..Report::default()
    }
}
