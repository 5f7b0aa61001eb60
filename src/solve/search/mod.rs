//! The textbook searches, which can be chosen, compared and watched.

mod algorithm;
mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod dijkstra;
mod frontier;
mod greedy;
mod guarantee;
mod heuristic;
mod jps;
mod numbers;
mod objective;
mod queue;
mod recording;
mod strategy;
mod task;
#[cfg(test)]
mod tests;
mod trace;
mod tree;

pub(crate) use algorithm::Algorithm;
pub(crate) use heuristic::Heuristic;
pub(super) use objective::Tally;
pub(crate) use objective::{DIAGONAL, Objective, STRAIGHT};
pub(crate) use recording::{Frame, Mark, Recording, record};
pub(crate) use strategy::Search;
pub(crate) use task::has_diagonals;
