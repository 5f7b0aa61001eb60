//! Reading and judging a Q table from someone's own program.
//!
//! [`read`] finds the numbers, `fit` finds the [`Arrangement`] under which they best obey the
//! world's Bellman equation, and `signs` looks in them for each [`RobotMistake`]. `rival` asks
//! whether they fit a wrongly built world better.

mod arrangement;
mod fit;
mod fragments;
mod judge;
mod mistake;
mod moves;
mod path;
mod read;
mod result;
mod rival;
mod signs;
mod slips;
mod style;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use arrangement::{Arrangement, Choices, Layout, Order};
pub(super) use fragments::check_fragments;
pub(crate) use judge::{check_table, judge_table};
pub(crate) use mistake::RobotMistake;
pub(super) use path::read_path;
pub(super) use read::{MAX_TEXT_BYTES, action_named, read_table};
pub(crate) use result::{JudgedTable, TableCheck};
