//! The job behind Solve's tools: one question about a solved maze.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Host, Job};
use crate::maze::{Maze, Rules};
use crate::solve::{
    Algorithm, Claim, Declined, Explanation, Recording, Search, Submission, Verdict,
};
use crate::solve::{check_route, check_sum, explain, record};
use crate::web::picture::Mask;
use crate::words::Choice;

/// Browser clocks are coarse, so a quick search is repeated for this long and averaged.
const TIMING_MS: f64 = 15.0;
const MAX_TIMING_RUNS: u32 = 2000;

/// A mistaken route is drawn for this many cells either side of where it goes wrong.
const DRAWN_CELLS: usize = 5000;

const MAX_PILE_LINES: usize = 500;

#[derive(Serialize, Deserialize)]
pub(crate) struct Study {
    pub(crate) subject: Subject,
    /// Only for [`Question::Check`]: the mazes of the answer row, with `None` for a bad file.
    pub(crate) row: Vec<Option<Subject>>,
    pub(crate) question: Question,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Subject {
    pub(crate) maze: Rc<Maze>,
    pub(crate) rules: Rules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    Why,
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
    Check(Vec<Marking>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Comparison {
    pub(crate) algorithm: Algorithm,
    pub(crate) moves_and_coins: Option<(u32, u32)>,
    pub(crate) visited: Option<u32>,
    pub(crate) microseconds: u32,
    pub(crate) is_best: bool,
}

/// One person's answer, marked.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Marking {
    /// Whose it is, where several were given at once.
    pub(crate) label: Option<String>,
    /// Each with its place in the answer row, or `None` for the maze on show.
    pub(crate) verdicts: Vec<(Option<usize>, Verdict)>,
    /// Why a line of several could not be marked.
    pub(crate) problem: Option<String>,
}

impl Job for Study {
    type Reply = Result<Findings, Declined>;

    fn run(self, host: &mut dyn Host) -> Self::Reply {
        let (maze, rules) = (&*self.subject.maze, self.subject.rules);
        Ok(match &self.question {
            Question::Why => {
                let explanation = explain(maze, rules)?;
                let mask = Mask::of_positions(maze, &explanation.on_route, 1);
                Findings::Why(explanation, Rc::new(mask))
            }
            Question::Watch(searches) => {
                let recordings = searches.iter().map(|&search| record(maze, rules, search));
                Findings::Watch(recordings.collect::<Result<_, _>>()?)
            }
            Question::Compare(search) => Findings::Compare(compare(maze, rules, *search, host)?),
            Question::Check(text) => Findings::Check(self.check(text)?),
        })
    }
}

fn compare(
    maze: &Maze,
    rules: Rules,
    search: Search,
    host: &mut dyn Host,
) -> Result<Vec<Comparison>, Declined> {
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

impl Study {
    /// The text as one answer or, failing that, as a pile with one person's answer on each line.
    fn check(&self, text: &str) -> Result<Vec<Marking>, Declined> {
        let lines = || {
            text.lines()
                .enumerate()
                .filter(|(_, line)| !line.trim().is_empty())
        };
        let is_pile = || {
            (1..=MAX_PILE_LINES).contains(&lines().count())
                && lines().any(|it| self.is_numbers(labelled(it).1))
        };
        let marking = |label, verdicts: Result<_, Declined>| Marking {
            label,
            problem: verdicts.as_ref().err().map(Declined::to_string),
            verdicts: verdicts.unwrap_or_default(),
        };
        match self.mark(text) {
            Err(_) if is_pile() => {
                let answers = lines().map(labelled);
                Ok(answers
                    .map(|(label, answer)| marking(Some(label), self.mark(answer)))
                    .collect())
            }
            whole => Ok(vec![marking(None, Ok(whole?))]),
        }
    }

    fn is_numbers(&self, text: &str) -> bool {
        matches!(
            Submission::parse(text, self.row.len()),
            Ok(Submission::Sum(_) | Submission::Row(_))
        )
    }

    fn mark(&self, text: &str) -> Result<Vec<(Option<usize>, Verdict)>, Declined> {
        let Subject { maze, rules } = &self.subject;
        let mut verdicts = match Submission::parse(text, self.row.len())? {
            Submission::Sum(claim) => vec![(None, check_sum(maze, *rules, claim)?)],
            Submission::Route => vec![(None, check_route(maze, *rules, text)?)],
            Submission::Row(claims) => {
                let places = self.row.iter().zip(claims).enumerate();
                let check =
                    |(place, (subject, claim))| Ok((Some(place), check_place(subject, claim)?));
                places.map(check).collect::<Result<_, Declined>>()?
            }
        };
        for (_, verdict) in &mut verdicts {
            verdict.route.truncate(2 * DRAWN_CELLS);
            for finding in &mut verdict.explanations {
                let at = finding
                    .route
                    .iter()
                    .position(|&pos| Some(pos) == finding.at)
                    .unwrap_or(0);
                finding.route.truncate(at + DRAWN_CELLS);
                finding.route.drain(..at.saturating_sub(DRAWN_CELLS));
            }
        }
        Ok(verdicts)
    }
}

fn check_place(subject: &Option<Subject>, claim: Claim) -> Result<Verdict, Declined> {
    let Some(Subject { maze, rules }) = subject else {
        return Ok(Verdict {
            correct: claim == Claim::Error,
            expected: None,
            summary: "This maze has no answer here, so its place in the row is “error”.".to_owned(),
            explanations: Vec::new(),
            route: Vec::new(),
        });
    };
    check_sum(maze, *rules, claim)
}

/// Splits `Group 3: 99,1076` at its colon or first tab. A line without a name gets its number.
fn labelled((index, line): (usize, &str)) -> (String, &str) {
    match line.split_once([':', '\t']) {
        Some((name, answer)) if name.contains(char::is_alphabetic) => {
            (name.trim().to_owned(), answer)
        }
        _ => (format!("Line {}", index + 1), line),
    }
}

#[cfg(test)]
mod tests {
    use super::super::TestHost;
    use super::*;

    fn study(question: Question) -> Result<Findings, Declined> {
        let subject = |rows| Subject {
            maze: Rc::new(Maze::sketch(rows)),
            rules: Rules::default(),
        };
        let row = vec![Some(subject("S9G/X1X")), None, Some(subject("S7G"))];
        let subject = subject("S9G/X1X");
        Study {
            subject,
            row,
            question,
        }
        .run(&mut TestHost)
    }

    fn marks(text: &str) -> Vec<(Option<String>, Vec<bool>)> {
        let Ok(Findings::Check(markings)) = study(Question::Check(text.to_owned())) else {
            panic!("{text} was not marked");
        };
        let marks = |it: Marking| {
            (
                it.label,
                it.verdicts.iter().map(|it| it.1.correct).collect(),
            )
        };
        markings.into_iter().map(marks).collect()
    }

    #[test]
    fn a_sum_a_row_a_route_and_a_pile_are_each_marked() {
        assert_eq!(marks("1"), [(None, vec![true])]);
        assert_eq!(marks("9,error,7"), [(None, vec![false, true, true])]);
        assert_eq!(marks("0,0\n1,1\n2,0"), [(None, vec![true])]);
        let pile = [
            (Some("Group 1".to_owned()), vec![true, true, true]),
            (Some("Line 3".to_owned()), vec![true, false, false]),
            (Some("Group 3".to_owned()), vec![]),
        ];
        assert_eq!(marks("Group 1: 1,error,7\n\n1,5,8\nGroup 3\t?"), pile);
    }

    #[test]
    fn compare_holds_every_algorithm_against_the_best() {
        let Ok(Findings::Compare(rows)) = study(Question::Compare(Search::default())) else {
            panic!("no comparison");
        };
        assert_eq!(rows.len(), Algorithm::ALL.len());
        assert!(rows.iter().any(|row| !row.is_best));
        assert!(
            rows.iter()
                .all(|row| row.is_best == (row.moves_and_coins == Some((2, 1))))
        );
    }
}
