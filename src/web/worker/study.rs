//! The jobs behind Solve's tools, each a question about a solved maze.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::job::{Host, Job};
use crate::check::{Marks, Puzzle, RowMaze, mark};
use crate::refusal::Refusal;
use crate::solve::{Algorithm, Explanation, Objective, Recording, Search, explain, record};
use crate::web::picture::Mask;
use crate::words::Choice;

/// Browser clocks are coarse, so a quick search is repeated for this long and averaged.
const TIMING_MS: f64 = 15.0;
const MAX_TIMING_RUNS: u32 = 2000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Check {
    pub(crate) text: Rc<str>,
    pub(crate) on_show: Puzzle,
    pub(crate) row: Vec<RowMaze>,
}

impl Job for Check {
    type Reply = Result<Marks, Refusal>;

    fn run(self, _: &mut dyn Host) -> Self::Reply {
        mark(&self.text, &self.on_show, &self.row)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Why {
    pub(crate) puzzle: Puzzle,
    pub(crate) objective: Objective,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Explained {
    pub(crate) explanation: Explanation,
    pub(crate) shading: Rc<Mask>,
}

impl Job for Why {
    type Reply = Result<Explained, Refusal>;

    fn run(self, _: &mut dyn Host) -> Self::Reply {
        let Puzzle { maze, rules } = &self.puzzle;
        let explanation = explain(maze, *rules, self.objective)?;
        Ok(Explained {
            shading: Rc::new(Mask::of_positions(maze, &explanation.on_route, 1)),
            explanation,
        })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Watch {
    pub(crate) puzzle: Puzzle,
    pub(crate) searches: Vec<Search>,
}

impl Job for Watch {
    type Reply = Result<Vec<Rc<Recording>>, Refusal>;

    fn run(self, _: &mut dyn Host) -> Self::Reply {
        let Puzzle { maze, rules } = &self.puzzle;
        let searches = self.searches.iter();
        searches
            .map(|&it| record(maze, *rules, it).map(Rc::new))
            .collect()
    }
}

/// `search` with each algorithm in turn.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Compare {
    pub(crate) puzzle: Puzzle,
    pub(crate) search: Search,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Comparison {
    pub(crate) algorithm: Algorithm,
    pub(crate) moves: Option<u32>,
    pub(crate) coins: Option<u32>,
    pub(crate) visited: Option<u32>,
    pub(crate) microseconds: u32,
    /// `None` where the maze has no route, and so no best one.
    pub(crate) is_best: Option<bool>,
}

impl Job for Compare {
    type Reply = Result<Vec<Comparison>, Refusal>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let Puzzle { maze, rules } = &self.puzzle;
        let (mut best, mut comparisons) = (None, Vec::new());
        // `Auto` comes first and is always best, which the others are held against.
        for (done, &algorithm) in Algorithm::ALL.iter().enumerate() {
            let share = done as f32 / Algorithm::ALL.len() as f32;
            host.progress(algorithm.label(), Some(share));
            let search = Search {
                algorithm,
                ..self.search
            };
            let started = host.now();
            let (found, mut runs) = (search.run(maze, *rules)?, 1);
            while host.now() - started < TIMING_MS && runs < MAX_TIMING_RUNS {
                std::hint::black_box(search.run(maze, *rules)?);
                runs += 1;
            }
            let route = found.route.as_ref();
            let cost = route.map(|it| search.objective.cost(it));
            comparisons.push(Comparison {
                algorithm,
                moves: route.map(|it| it.moves()),
                coins: route.map(|it| it.coins()),
                visited: found.visited,
                microseconds: ((host.now() - started) * 1000.0 / f64::from(runs)) as u32,
                is_best: best.get_or_insert(cost).map(|best| Some(best) == cost),
            });
        }
        Ok(comparisons)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Maze, Rules};
    use crate::web::worker::TestHost;

    fn compare(rows: &str) -> Vec<Comparison> {
        let (maze, rules) = (Rc::new(Maze::sketch(rows)), Rules::default());
        let (puzzle, search) = (Puzzle { maze, rules }, Search::default());
        Compare { puzzle, search }.run(&mut TestHost).unwrap()
    }

    #[test]
    fn compare_holds_every_algorithm_against_the_best() {
        let rows = compare("S9G/X1X");
        assert_eq!(rows.len(), Algorithm::ALL.len());
        assert!(rows.iter().any(|row| row.is_best == Some(false)));
        for row in rows {
            assert_eq!(
                row.is_best,
                Some((row.moves, row.coins) == (Some(2), Some(1)))
            );
        }
    }

    #[test]
    fn without_a_route_none_is_best() {
        assert!(compare("SXG/1X1").iter().all(|row| row.is_best.is_none()));
    }
}
