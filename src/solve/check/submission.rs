//! Tells a sum, an answer row and a route apart.

use serde::{Deserialize, Serialize};

use super::tokens::Scanner;
use crate::refusal::Refusal;
use crate::words::counted;

/// What a student says of one maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Claim {
    Coins(u32),
    NoRoute,
    /// The place in a row of a file that cannot be read.
    Error,
}

/// What the user typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Submission {
    /// For the maze on show. Give it to `check_sum`.
    Sum(Claim),
    /// One claim for each open maze, in order.
    Row(Vec<Claim>),
    /// For the maze on show. Give the text to `check_route`.
    Route,
}

impl Submission {
    /// Sorts `text`, given that an answer row has `open_mazes` places.
    ///
    /// # Errors
    /// If it is empty, a row of the wrong length, or none of the three.
    pub(crate) fn parse(text: &str, open_mazes: usize) -> Result<Self, Refusal> {
        let plain = text.to_ascii_lowercase().replace("no route", "no-route");
        let plain = plain.trim().trim_end_matches('.');
        let plain = plain.trim_end_matches("coins").trim_end_matches("coin");
        let list = plain.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let is_separator = |it: char| it.is_whitespace() || ",;，".contains(it);
        let words = list.unwrap_or(plain).split(is_separator);
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let Some(claims) = words.iter().map(|it| claim(it)).collect::<Option<Vec<_>>>() else {
            return Scanner::read(text).map(|_| Self::Route);
        };
        match claims[..] {
            [] => Err(Refusal::new(
                "Give a coin sum, an answer row or a route.".to_owned(),
            )),
            [claim] => Ok(Self::Sum(claim)),
            _ if claims.len() == open_mazes => Ok(Self::Row(claims)),
            _ if is_walk(&claims) => Ok(Self::Route),
            _ => grouped_sum(plain.trim(), open_mazes)
                .map(Self::Sum)
                .ok_or_else(|| {
                    let (answers, mazes) =
                        (counted(claims.len(), "answer"), counted(open_mazes, "maze"));
                    Refusal::new(format!("The row has {answers} for {mazes}."))
                }),
        }
    }
}

fn claim(word: &str) -> Option<Claim> {
    match word {
        "no-route" | "none" | "-1" => Some(Claim::NoRoute),
        "error" => Some(Claim::Error),
        _ => word.parse().ok().map(Claim::Coins),
    }
}

/// Whether bare numbers pair up into positions of which at least half follow on from the last.
fn is_walk(claims: &[Claim]) -> bool {
    let near = |one: Claim, other| match (one, other) {
        (Claim::Coins(one), Claim::Coins(other)) => one.abs_diff(other) <= 1,
        _ => false,
    };
    let steps = claims.windows(4).step_by(2);
    let total = steps.len();
    let short = steps.filter(|it| near(it[0], it[2]) && near(it[1], it[3]));
    total > 0 && 2 * short.count() >= total
}

/// `1,076` as one sum, where it cannot be the beginning of a row.
fn grouped_sum(text: &str, open_mazes: usize) -> Option<Claim> {
    let sum: u32 = text.replace(',', "").parse().ok()?;
    let is_row = open_mazes > 1 && !text.contains(",0") && text.find(',') != Some(1);
    (crate::words::grouped(sum) == text && !is_row).then_some(Claim::Coins(sum))
}
