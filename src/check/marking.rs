//! Judges what was typed into "Check my answer": a sum, a row, a route or a program's output.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::lines::{is_class_list, is_sheet};
use super::output::claims;
use super::printout::{Said, Subject};
use super::route::Judge;
use super::submission::Submission;
use super::sum::{check_sum, compare_sums};
use super::verdict::{Finding, Verdict};
use crate::maze::{Maze, Rules};
use crate::refusal::Refusal;

const MAX_TEXT_BYTES: usize = 16 << 20;

const ROUTE_WITHOUT_MAZE: &str = "To check a route, show its maze and paste the route alone.";
const SUM_WITHOUT_MAZE: &str = "To look for the mistake, show this maze and check its sum alone.";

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

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Marks {
    /// One person's verdicts, in the order given.
    Own(Vec<Judged>),
    /// The text is several people's answers, which are not marked here.
    ClassList,
}

/// A verdict, and the maze that it is about.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Judged {
    /// Its place in the answer row, or `None` for the maze on show.
    pub(crate) place: Option<usize>,
    pub(crate) verdict: Verdict,
}

/// Marks `text`. A sum or a route is for the maze `on_show`, and a row is for `row`.
///
/// # Errors
/// If the answer cannot be read, or past 16 MB.
pub(crate) fn mark(text: &str, on_show: &Puzzle, row: &[RowMaze]) -> Result<Marks, Refusal> {
    if text.len() > MAX_TEXT_BYTES {
        let limit = MAX_TEXT_BYTES >> 20;
        return Err(format!("At most {limit} MB of text can be marked at once.").into());
    }
    match (Marker { on_show, row }).mark(text) {
        Err(_) if is_sheet(text) => Ok(Marks::ClassList),
        marks => marks,
    }
}

struct Marker<'a> {
    on_show: &'a Puzzle,
    row: &'a [RowMaze],
}

impl Marker<'_> {
    fn mark(&self, text: &str) -> Result<Marks, Refusal> {
        let subjects = Vec::from_iter(self.row.iter().map(RowMaze::subject));
        let mut judged = Vec::new();
        for claim in claims(text, &self.on_show.maze, &subjects)? {
            let place = claim.place;
            let verdict = match (&claim.said, self.puzzle(place)) {
                (Said::Sum(answer), _) => self.sum(place, *answer)?.verdict,
                (Said::Route(route), Some(Puzzle { maze, rules })) => {
                    Judge::new(maze, *rules).check_written(route)?
                }
                (Said::Route(_), None) => return Err(Refusal::new(ROUTE_WITHOUT_MAZE)),
            };
            let verdict = verdict.noting(&claim.reading);
            judged.push(Judged { place, verdict });
        }
        if !judged.is_empty() {
            return Ok(Marks::Own(judged));
        }
        if is_class_list(text, self.row.len()) {
            return Ok(Marks::ClassList);
        }
        Ok(Marks::Own(match Submission::parse(text, self.row.len())? {
            Submission::Sum(answer) => vec![self.sum(None, answer)?],
            Submission::Row(answers) => {
                let sums = (0..)
                    .zip(answers)
                    .map(|(place, it)| self.sum(Some(place), it));
                sums.collect::<Result<_, _>>()?
            }
            Submission::Route => {
                let verdict = Judge::new(&self.on_show.maze, self.on_show.rules).check(text)?;
                vec![Judged {
                    place: None,
                    verdict,
                }]
            }
        }))
    }

    fn puzzle(&self, place: Option<usize>) -> Option<&Puzzle> {
        place.map_or(Some(self.on_show), |place| self.row[place].solvable())
    }

    fn sum(&self, place: Option<usize>, answer: Answer) -> Result<Judged, Refusal> {
        let mut verdict = match self.puzzle(place) {
            Some(Puzzle { maze, rules }) => check_sum(maze, *rules, answer)?,
            None => {
                let right = place.map_or(Answer::Error, |place| self.row[place].answer);
                compare_sums(answer, right, SUM_WITHOUT_MAZE)
            }
        };
        let is_misplaced = !verdict.correct && answer.coins().is_some();
        if let Some(owner) = self
            .row
            .iter()
            .find(|it| is_misplaced && it.answer == answer)
        {
            let sentence = format!("It is the right answer for {}, though.", owner.name);
            verdict
                .explanations
                .insert(0, Finding::in_words(&[], sentence));
        }
        Ok(Judged { place, verdict })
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
}
