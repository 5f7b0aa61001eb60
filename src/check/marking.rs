//! Marks what was typed into "Check my answer": one person's answer, or a class's.
//!
//! The work is linear in the text. Each maze is searched a fixed number of times, and each
//! different answer is judged once.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::answer::Answer;
use super::lines::hand_ins;
use super::marks::{Judged, Marking, Marks};
use super::output::claims;
use super::printout::{Claim, Said, Subject};
use super::route::Judge;
use super::submission::Submission;
use super::sum::{check_sums, compare_sums};
use super::verdict::{Finding, Verdict};
use crate::maze::{Maze, Rules};
use crate::refusal::Refusal;
use crate::words::grouped;

const MAX_TEXT_BYTES: usize = 16 << 20;

/// The most sums, over all lines and places.
const MAX_SUMS: usize = 500_000;

/// How many of a class's different wrong sums are explained, the commonest first.
pub(super) const MAX_EXPLAINED_SUMS: usize = 500;

/// A maze with its cells, and the rules to solve it under.
#[derive(Clone, PartialEq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Puzzle {
    pub(crate) maze: Rc<Maze>,
    pub(crate) rules: Rules,
}

/// A maze of the answer row.
#[derive(Clone, PartialEq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct RowMaze {
    pub(crate) name: String,
    /// The right answer.
    pub(crate) answer: Answer,
    /// Without it a wrong sum is still judged, but not explained.
    pub(crate) puzzle: Option<Puzzle>,
}

/// Marks `text`. A sum or a route is for the maze `on_show`, and a row is for `row`.
///
/// # Errors
/// If one person's answer cannot be read, or past 16 MB, 100,000 lines or 500,000 sums. A line of
/// a class's that cannot be read has a [`Marking::problem`] instead.
pub(crate) fn mark(text: &str, on_show: &Puzzle, row: &[RowMaze]) -> Result<Marks, Refusal> {
    if text.len() > MAX_TEXT_BYTES {
        let limit = MAX_TEXT_BYTES >> 20;
        return Err(format!("At most {limit} MB of text can be marked at once.").into());
    }
    let mut marker = Marker {
        judge: Judge::new(&on_show.maze, on_show.rules),
        on_show,
        row,
        judged: Vec::new(),
        sums: BTreeMap::new(),
        sums_read: 0,
        routes: BTreeMap::new(),
    };
    let subjects = Vec::from_iter(row.iter().map(RowMaze::subject));
    let claims = claims(text, &on_show.maze, &subjects)?;
    if !claims.is_empty() {
        return marker.mark_output(&claims);
    }
    let mut markings = Vec::new();
    for hand_in in hand_ins(text, row.len())? {
        let (verdicts, problem) = match marker.enter(hand_in.text) {
            Ok(verdicts) => (verdicts, None),
            Err(refusal) if hand_in.label.is_none() => return Err(refusal),
            Err(refusal) => (Vec::new(), Some(refusal.message)),
        };
        if marker.sums_read > MAX_SUMS {
            let limit = grouped(MAX_SUMS);
            return Err(format!("At most {limit} coin sums can be marked at once.").into());
        }
        markings.push(Marking {
            label: hand_in.label,
            problem,
            verdicts,
            right: 0,
        });
    }
    Ok(tallied(markings, marker.finish()?))
}

fn tallied(mut markings: Vec<Marking>, judged: Vec<Judged>) -> Marks {
    for marking in &mut markings {
        let is_right = |&&index: &&usize| judged[index].verdict.correct;
        marking.right = marking.verdicts.iter().filter(is_right).count();
    }
    Marks { markings, judged }
}

/// An answer for one maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sum {
    place: Option<usize>,
    answer: Answer,
}

struct Tally {
    /// Where its verdict goes in `judged`.
    index: usize,
    people: usize,
}

struct Marker<'a> {
    /// Of routes in the maze on show.
    judge: Judge<'a>,
    on_show: &'a Puzzle,
    row: &'a [RowMaze],
    /// The verdicts of sums are blank until all have been entered.
    judged: Vec<Judged>,
    sums: BTreeMap<Sum, Tally>,
    sums_read: usize,
    routes: BTreeMap<&'a str, usize>,
}

impl<'a> Marker<'a> {
    /// Marks the `claims` of one program's output, each of which gets a verdict of its own.
    fn mark_output(mut self, claims: &[Claim]) -> Result<Marks, Refusal> {
        for &Claim {
            place, ref said, ..
        } in claims
        {
            let puzzle = place.map_or(Some(self.on_show), |place| self.row[place].solvable());
            let verdict = match (said, puzzle) {
                (Said::Sum(answer), _) => {
                    self.enter_sum(place, *answer);
                    continue;
                }
                (Said::Route(route), Some(Puzzle { maze, rules })) => {
                    Judge::new(maze, *rules).check_written(route)?
                }
                (Said::Route(_), None) => return Err(Refusal::new(ROUTE_WITHOUT_MAZE)),
            };
            self.judged.push(Judged { place, verdict });
        }
        let mut judged = self.finish()?;
        for (judged, claim) in judged.iter_mut().zip(claims) {
            judged.verdict = std::mem::take(&mut judged.verdict).noting(&claim.reading);
        }
        let marking = Marking {
            label: None,
            problem: None,
            verdicts: (0..claims.len()).collect(),
            right: 0,
        };
        Ok(tallied(vec![marking], judged))
    }

    /// Returns where the verdicts of one person's `text` will be.
    fn enter(&mut self, text: &'a str) -> Result<Vec<usize>, Refusal> {
        Ok(match Submission::parse(text, self.row.len())? {
            Submission::Sum(answer) => {
                self.on_show.maze.ends()?;
                vec![self.enter_sum(None, answer)]
            }
            Submission::Row(answers) => (0..)
                .zip(answers)
                .map(|(place, answer)| self.enter_sum(Some(place), answer))
                .collect(),
            Submission::Route => vec![self.enter_route(text)?],
        })
    }

    fn enter_sum(&mut self, place: Option<usize>, answer: Answer) -> usize {
        let tally = self.sums.entry(Sum { place, answer }).or_insert_with(|| {
            let (index, verdict) = (self.judged.len(), Verdict::default());
            self.judged.push(Judged { place, verdict });
            Tally { index, people: 0 }
        });
        tally.people += 1;
        self.sums_read += 1;
        tally.index
    }

    fn enter_route(&mut self, text: &'a str) -> Result<usize, Refusal> {
        if !self.routes.contains_key(text) {
            let (place, verdict) = (None, self.judge.check(text)?);
            self.routes.insert(text, self.judged.len());
            self.judged.push(Judged { place, verdict });
        }
        Ok(self.routes[text])
    }

    fn finish(mut self) -> Result<Vec<Judged>, Refusal> {
        drop(self.judge);
        let mut commonest: Vec<_> = self.sums.iter().collect();
        commonest.sort_by_key(|(_, tally)| (Reverse(tally.people), tally.index));
        // There is room for every right answer, and for one person's row to be all wrong.
        commonest.truncate(MAX_EXPLAINED_SUMS + self.row.len());
        let mut explained: BTreeMap<Option<usize>, Vec<Answer>> = BTreeMap::new();
        for (sum, _) in commonest {
            explained.entry(sum.place).or_default().push(sum.answer);
        }

        let mut verdicts = BTreeMap::new();
        for (place, answers) in explained {
            let puzzle = place.map_or(Some(self.on_show), |place| self.row[place].solvable());
            if let Some(Puzzle { maze, rules }) = puzzle {
                let sums = answers.iter().map(|&answer| Sum { place, answer });
                verdicts.extend(sums.zip(check_sums(maze, *rules, &answers)?));
            }
        }
        let mut on_show = None;
        let owners = owners(self.row);
        for (sum, tally) in &self.sums {
            let mut verdict = match (verdicts.remove(sum), sum.place) {
                (Some(verdict), _) => verdict,
                (None, Some(place)) => self.row[place].compare(sum.answer),
                (None, None) => {
                    let right = *on_show.get_or_insert_with(|| self.on_show.answer());
                    compare_sums(sum.answer, right, TOO_RARE)
                }
            };
            if let Some(name) = owners.get(&sum.answer).filter(|_| !verdict.correct) {
                let sentence = format!("It is the right answer for {name}, though.");
                verdict
                    .explanations
                    .insert(0, Finding::in_words(&[], sentence));
            }
            self.judged[tally.index].verdict = verdict;
        }
        Ok(self.judged)
    }
}

const ROUTE_WITHOUT_MAZE: &str = "To check a route, show its maze and paste the route alone.";
const TOO_RARE: &str = "Only the commonest wrong answers of a class are explained.";

/// For each right coin sum, the name of the first maze that has it.
fn owners(row: &[RowMaze]) -> BTreeMap<Answer, &str> {
    let with_coins = row.iter().filter(|it| it.answer.coins().is_some());
    with_coins.rev().map(|it| (it.answer, &*it.name)).collect()
}

impl Puzzle {
    fn answer(&self) -> Answer {
        let route = crate::solve::solve(&self.maze, self.rules);
        route.map_or(Answer::Error, |route| Answer::of(route.as_ref()))
    }
}

impl RowMaze {
    fn subject(&self) -> Subject<'_> {
        Subject {
            name: &self.name,
            maze: self.solvable().map(|it| &*it.maze),
        }
    }

    fn solvable(&self) -> Option<&Puzzle> {
        let puzzle = self.puzzle.as_ref();
        puzzle.filter(|_| self.answer != Answer::Error)
    }

    fn compare(&self, answer: Answer) -> Verdict {
        let excuse = match self.puzzle {
            Some(_) => TOO_RARE,
            None => "To look for the mistake, show this maze and check its sum alone.",
        };
        compare_sums(answer, self.answer, excuse)
    }
}
