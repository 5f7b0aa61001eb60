//! Judging a student's answer, and finding the mistake behind a wrong one.

mod answer;
mod blind;
mod console;
mod flaw;
mod lines;
mod marking;
mod mistake;
mod notation;
mod output;
mod people;
mod printout;
pub(crate) mod program;
mod route;
mod submission;
mod sum;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod trial;
mod verdict;
mod walk;

pub(crate) use answer::Answer;
pub(crate) use blind::unnoticed;
pub(crate) use console::decode_console;
pub(crate) use marking::{Judged, Marks, Puzzle, RowMaze, mark};
pub(crate) use mistake::Mistake;
pub(crate) use output::check_output;
pub(crate) use people::names_people;
pub(crate) use submission::Submission;
pub(crate) use sum::{check_sum, check_sums};
pub(crate) use verdict::{Finding, Verdict};
