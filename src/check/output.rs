//! Checks the output of a student's program, as opposed to a plain answer or a class's list.

use super::lines::is_list;
use super::printout::{Claim, Said, Subject, read_printout};
use super::route::{Judge, check_route};
use super::submission::{Submission, listed_answers};
use super::sum::check_sum;
use super::verdict::Verdict;
use crate::maze::{Maze, Rules};
use crate::refusal::Refusal;

/// The sums and routes in `text` if it is a program's output, and otherwise none.
///
/// # Errors
/// As [`read_printout`].
pub(super) fn claims(text: &str, on_show: &Maze, row: &[Subject]) -> Result<Vec<Claim>, Refusal> {
    let places = row.len();
    let submission = Submission::parse(text, places);
    if let Ok(Submission::Sum(answer)) = submission
        && text.trim() != answer.to_string()
    {
        return Ok(vec![Claim::whole_text(answer)]);
    }
    // `11x11` would pass for a position.
    let is_size = |it: &[u8]| it[0].is_ascii_digit() && it[1] == b'x' && it[2].is_ascii_digit();
    let is_plain =
        !text.as_bytes().windows(3).any(is_size) && submission.is_ok_and(|it| it.is_readable(text));
    // The reader of plain answers can point at the very character that is mistyped.
    let is_mistyped = !text
        .trim()
        .contains(|it: char| it.is_alphabetic() || "\n+*".contains(it));
    match is_plain || is_mistyped || is_list(text, places) {
        true => Ok(Vec::new()),
        false => read_printout(text, on_show, row),
    }
}

/// Checks a route, a sum, or a program's output with both, against the maze in the file `name`.
/// The verdict is correct only if all of them are, and says what was read.
///
/// # Errors
/// If an end is missing, or the text cannot be read in exactly one way.
pub(crate) fn check_output(
    maze: &Maze,
    rules: Rules,
    name: &str,
    text: &str,
) -> Result<Verdict, Refusal> {
    if let Some(answers) = listed_answers(text).filter(|it| !it.is_empty()) {
        let is_coordinate = |it: u32| it <= maze.width().max(maze.height());
        let may_be_route = answers
            .iter()
            .all(|it| it.coins().is_some_and(is_coordinate));
        let submission = Submission::parse(text, 1);
        if let Ok(Submission::Sum(answer)) = submission {
            let reading = Claim::whole_text(answer).reading;
            return Ok(check_sum(maze, rules, answer)?.noting(&reading));
        } else if !may_be_route {
            submission?;
        }
    }
    let row = [Subject {
        name,
        maze: Some(maze),
    }];
    let judge = Judge::new(maze, rules);
    let verdict = |claim: Claim| {
        let verdict = match &claim.said {
            Said::Sum(answer) => check_sum(maze, rules, *answer)?,
            Said::Route(route) => judge.check_written(route)?,
        };
        Ok(verdict.noting(&claim.reading))
    };
    let verdicts = claims(text, maze, &row)?.into_iter().map(verdict);
    let mut verdicts = verdicts.collect::<Result<Vec<_>, Refusal>>()?;
    verdicts.sort_by_key(|it| it.correct);
    let merged = verdicts.into_iter().reduce(|mut all, next| {
        all.explanations.extend(next.explanations);
        all.noting(&next.summary)
    });
    merged.map_or_else(|| check_route(maze, rules, text), Ok)
}
