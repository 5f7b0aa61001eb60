//! Checks coin sums against the assignment's answer: fewest moves, then fewest coins.

use super::answer::Answer;
use super::mistake::Mistake;
use super::trial::{Case, Trial};
use super::verdict::Verdict;
use crate::maze::{Maze, Rules};
use crate::refusal::Refusal;
use crate::solve::{MAX_EXPLAINED_CELLS, Route, refuse_past, solve};
use crate::words::counted;

/// Judges `answer`, and explains a wrong one by making each common mistake on purpose. Past
/// [`MAX_EXPLAINED_CELLS`] it still judges, but tries only the mistakes that need no new search.
///
/// # Errors
/// If an end is missing.
pub(crate) fn check_sum(maze: &Maze, rules: Rules, answer: Answer) -> Result<Verdict, Refusal> {
    Ok(check_sums(maze, rules, &[answer])?.remove(0))
}

/// As [`check_sum`] for each of `answers`, which differ, with no more searches than for one.
pub(crate) fn check_sums(
    maze: &Maze,
    rules: Rules,
    answers: &[Answer],
) -> Result<Vec<Verdict>, Refusal> {
    let best = solve(maze, rules)?;
    let right = Answer::of(best.as_ref());
    let trial = Trial {
        maze,
        rules,
        start: maze.ends()?.0,
        best: best.as_ref(),
    };
    let opening = "Most mistakes are tried only on";
    let too_large = refuse_past(MAX_EXPLAINED_CELLS, maze, opening).err();
    let wrong = answers.iter().copied().filter(|&it| it != right);
    let mut cases: Vec<Case> = wrong.map(Case::new).collect();
    for &mistake in Mistake::ALL {
        trial.run(mistake, &mut cases, too_large.is_none());
    }

    let truth = truth(right, best.as_ref().map(Route::moves));
    let mut cases = cases.into_iter().peekable();
    let verdict = |&answer: &Answer| {
        let mut verdict = judged(answer, right, &truth);
        if let Some(mut case) = cases.next_if(|case| case.answer == answer) {
            verdict.explanations = case.take_findings();
            if verdict.explanations.is_empty() {
                verdict.summary += &format!(" {}", why_unexplained(&case, too_large.as_ref()));
            }
        }
        verdict
    };
    Ok(answers.iter().map(verdict).collect())
}

/// Judges `answer` by the `right` one alone. `excuse` says why a wrong one is not explained.
pub(super) fn compare_sums(answer: Answer, right: Answer, excuse: &str) -> Verdict {
    if right == Answer::Error {
        return Verdict {
            correct: answer == right,
            summary: "This maze has no answer here, so its place in the row is “error”.".to_owned(),
            ..Verdict::default()
        };
    }
    let mut verdict = judged(answer, right, &truth(right, None));
    if !verdict.correct {
        verdict.summary += &format!(" {excuse}");
    }
    verdict
}

fn judged(answer: Answer, right: Answer, truth: &str) -> Verdict {
    let correct = answer == right;
    let mark = if correct { "Correct" } else { "Not correct" };
    Verdict {
        correct,
        expected: right.coins(),
        summary: format!("{mark}: {truth}."),
        ..Verdict::default()
    }
}

fn truth(right: Answer, moves: Option<u32>) -> String {
    match (right.coins(), moves) {
        (Some(coins), Some(moves)) => {
            let moves = counted(moves, "move");
            format!("the best route takes {moves} and its coin sum is {coins}")
        }
        (Some(coins), None) => format!("the best route's coin sum is {coins}"),
        (None, _) => "no route reaches the goal".to_owned(),
    }
}

fn why_unexplained(case: &Case, too_large: Option<&Refusal>) -> String {
    match (case.answer, too_large) {
        (Answer::Error, _) => "The maze can be read.".to_owned(),
        (Answer::NoRoute, _) => "None of the common mistakes hides the route.".to_owned(),
        (Answer::Coins(_), Some(too_large)) => too_large.to_string(),
        (Answer::Coins(sum), None) if case.undecided => format!(
            "No mistake was found that gives {sum}, but there are too many equally short routes \
             to rule out that one of them does."
        ),
        (Answer::Coins(sum), None) => format!("None of the common mistakes gives {sum}."),
    }
}
