//! Tells a sum, an answer row and a route apart.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::tokens::Scanner;
use crate::refusal::Refusal;
use crate::words::counted;

/// What the user typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Submission {
    /// For the maze on show. Give it to `check_sum`.
    Sum(Answer),
    /// One answer for each open maze, in order.
    Row(Vec<Answer>),
    /// For the maze on show. Give the text to `check_route`.
    Route,
}

impl Submission {
    /// Sorts `text`, given that an answer row has `open_mazes` places.
    ///
    /// # Errors
    /// If it is empty, a row of the wrong length, or none of the three.
    pub(crate) fn parse(text: &str, open_mazes: usize) -> Result<Self, Refusal> {
        let Some(answers) = listed_answers(text) else {
            return Scanner::read(text).map(|_| Self::Route);
        };
        match answers[..] {
            [] => Err(Refusal::new("Give a coin sum, an answer row or a route.")),
            [answer] => Ok(Self::Sum(answer)),
            _ if answers.len() == open_mazes => Ok(Self::Row(answers)),
            _ if is_walk(&answers) => Ok(Self::Route),
            _ => grouped_sum(plain(text).trim(), open_mazes)
                .map(Self::Sum)
                .ok_or_else(|| {
                    let (answers, mazes) = (
                        counted(answers.len(), "answer"),
                        counted(open_mazes, "maze"),
                    );
                    Refusal::new(format!("The row has {answers} for {mazes}."))
                }),
        }
    }

    /// Whether `text`, which this was parsed from, can be checked. Bare numbers may not pair up.
    pub(super) fn is_readable(&self, text: &str) -> bool {
        *self != Self::Route || Scanner::read(text).is_ok()
    }
}

/// The answers in `text`, if it holds nothing else.
pub(super) fn listed_answers(text: &str) -> Option<Vec<Answer>> {
    let plain = plain(text);
    let list = plain.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let is_separator = |it: char| it.is_whitespace() || ",;，".contains(it);
    let words = list.unwrap_or(&plain).split(is_separator);
    words
        .filter(|word| !word.is_empty())
        .map(Answer::from_word)
        .collect()
}

/// `text` in lower case, without a closing "coins" or full stop.
fn plain(text: &str) -> String {
    let text = text.to_ascii_lowercase().replace("no route", "no-route");
    let text = text.replace("no path", "no-route");
    let text = text.trim().trim_end_matches('.');
    text.trim_end_matches("coins")
        .trim_end_matches("coin")
        .to_owned()
}

/// Whether bare numbers pair up into positions of which at least half follow on from the last.
pub(super) fn is_walk(answers: &[Answer]) -> bool {
    let near = |one: Answer, other| match (one, other) {
        (Answer::Coins(one), Answer::Coins(other)) => one.abs_diff(other) <= 1,
        _ => false,
    };
    let steps = answers.windows(4).step_by(2);
    let total = steps.len();
    let short = steps.filter(|it| near(it[0], it[2]) && near(it[1], it[3]));
    total > 0 && 2 * short.count() >= total
}

/// `1,076` as one sum, where it cannot be the beginning of a row.
fn grouped_sum(text: &str, open_mazes: usize) -> Option<Answer> {
    let sum: u32 = text.replace(',', "").parse().ok()?;
    let is_row = open_mazes > 1 && !text.contains(",0") && text.find(',') != Some(1);
    (crate::words::grouped(sum) == text && !is_row).then_some(Answer::Coins(sum))
}
