//! The judge of coin solvers.

mod blame;
mod calibrate;
mod carry_over;
mod choice;
mod failure;
mod judge;
mod numbers;
mod own_route;
mod pasted;
mod setup;
mod shrink;
mod sketch;
mod subject;
mod suite;
#[cfg(test)]
mod tests;
mod verdict;

pub(super) use judge::judge;
pub(crate) use pasted::{judge_answers, suite_files};
