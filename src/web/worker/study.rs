//! The job behind Solve's tools: one question about a solved maze.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Host, Job};
use crate::check::{Marks, Puzzle, RowMaze, mark};
use crate::maze::{Maze, Rules};
use crate::refusal::Refusal;
use crate::solve::{Algorithm, Explanation, Objective, Recording, Search, explain, record};
use crate::web::picture::Mask;
use crate::words::Choice;

/// Browser clocks are coarse, so a quick search is repeated for this long and averaged.
const TIMING_MS: f64 = 15.0;
const MAX_TIMING_RUNS: u32 = 2000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Study {
    pub(crate) subject: Puzzle,
    /// Only for [`Question::Check`]: the mazes of the answer row.
    pub(crate) row: Vec<RowMaze>,
    pub(crate) question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    Why(Objective),
    Watch(Vec<Search>),
    /// This search with each algorithm in turn.
    Compare(Search),
    Check(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Findings {
    Why(Explanation, Rc<Mask>),
    Watch(Vec<Recording>),
    Compare(Vec<Comparison>),
    Check(Marks),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Comparison {
    pub(crate) algorithm: Algorithm,
    pub(crate) moves_and_coins: Option<(u32, u32)>,
    pub(crate) visited: Option<u32>,
    pub(crate) microseconds: u32,
    pub(crate) is_best: bool,
}

impl Job for Study {
    type Reply = Result<Findings, Refusal>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let (maze, rules) = (&*self.subject.maze, self.subject.rules);
        Ok(match &self.question {
            &Question::Why(objective) => {
                let explanation = explain(maze, rules, objective)?;
                let mask = Mask::of_positions(maze, &explanation.on_route, 1);
                Findings::Why(explanation, Rc::new(mask))
            }
            Question::Watch(searches) => {
                let recordings = searches.iter().map(|&search| record(maze, rules, search));
                Findings::Watch(recordings.collect::<Result<_, _>>()?)
            }
            Question::Compare(search) => Findings::Compare(compare(maze, rules, *search, host)?),
            Question::Check(text) => Findings::Check(mark(text, &self.subject, &self.row)?),
        })
    }
}

fn compare(
    maze: &Maze,
    rules: Rules,
    search: Search,
    host: &mut dyn Host,
) -> Result<Vec<Comparison>, Refusal> {
    let mut best = None;
    let mut rows = Vec::new();
    // `Auto` comes first and is always best, which the others are held against.
    for (done, &algorithm) in Algorithm::ALL.iter().enumerate() {
        host.progress(
            algorithm.label(),
            Some(done as f32 / Algorithm::ALL.len() as f32),
        );
        let (search, started) = (
            Search {
                algorithm,
                ..search
            },
            host.now(),
        );
        let (outcome, mut runs) = (search.run(maze, rules)?, 1);
        while host.now() - started < TIMING_MS && runs < MAX_TIMING_RUNS {
            std::hint::black_box(search.run(maze, rules)?);
            runs += 1;
        }
        let microseconds = ((host.now() - started) * 1000.0 / f64::from(runs)) as u32;
        let cost = outcome.route.as_ref().map(|it| search.objective.cost(it));
        rows.push(Comparison {
            algorithm,
            moves_and_coins: outcome.route.map(|it| (it.moves(), it.coins())),
            visited: outcome.visited,
            microseconds,
            is_best: *best.get_or_insert(cost) == cost,
        });
    }
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use super::super::TestHost;
    use super::*;

    #[test]
    fn compare_holds_every_algorithm_against_the_best() {
        let maze = Maze::sketch("S9G/X1X");
        let rows = compare(&maze, Rules::default(), Search::default(), &mut TestHost).unwrap();
        assert_eq!(rows.len(), Algorithm::ALL.len());
        assert!(rows.iter().any(|row| !row.is_best));
        assert!(
            rows.iter()
                .all(|row| row.is_best == (row.moves_and_coins == Some((2, 1))))
        );
    }
}
