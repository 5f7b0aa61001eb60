//! The coin sums that a line of output states, told from its other numbers by the words beside them.

use super::pieces::Piece::{self, *};
use super::pieces::mentions;
use crate::check::answer::Answer;

// The assignment is also set in Latvian.
#[rustfmt::skip]
const COINS: &[&str] = &[
    "coin", "coins", "sum", "coinsum", "gold", "collected", "monētas", "monētu", "monetas",
    "monetu", "summa",
];
#[rustfmt::skip]
const RESULT: &[&str] = &[
    "answer", "answers", "ans", "result", "results", "total", "score", "output", "atbilde",
    "rezultāts", "rezultats",
];
#[rustfmt::skip]
const OTHER: &[&str] = &[
    "step", "steps", "move", "moves", "length", "len", "distance", "cost", "cell", "cells", "node",
    "nodes", "visited", "explored", "expanded", "iterations", "queue", "time", "elapsed", "runtime",
    "ms", "ns", "µs", "s", "sec", "seconds", "memory", "bytes", "kb", "size", "rows", "columns",
    "width", "height", "complexity", "code", "soļi", "soļu", "garums", "laiks",
];
const WAYS: &[&str] = &["path", "route", "way", "solution", "ceļš", "ceļa"];

/// How surely a number is the coin sum. Of a maze's numbers, only the surest count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// Alone on its line.
    Bare,
    /// Called a result.
    Result,
    /// Called coins.
    Coins,
}

/// Whether `label` is something that a program would print, as opposed to a person's name.
pub(super) fn is_label(label: &[Piece]) -> bool {
    let names_a_maze = mentions(label, &["maze"]) || label.iter().any(|it| matches!(it, Size(..)));
    let vocabulary = [COINS, RESULT, OTHER, WAYS];
    let is_known = |it: &Piece| !it.is_any(&["s"]) && vocabulary.iter().any(|all| it.is_any(all));
    names_a_maze || label.iter().any(is_known)
}

/// What a number after `label` is. With `names_maze`, the line holds a maze's name.
pub(super) fn certainty(label: &[Piece], names_maze: bool) -> Option<Certainty> {
    // In "fewest moves, coins: 7", only the last phrase is about the number.
    let mut phrases =
        label.rsplit(|it| matches!(it, Sign(',' | ';' | '|' | '.' | '!' | ':' | '(')));
    let is_known = |it: &&[Piece]| [COINS, RESULT, OTHER].iter().any(|all| mentions(it, all));
    match phrases.find(is_known) {
        Some(phrase) if mentions(phrase, OTHER) => None,
        Some(phrase) if mentions(phrase, COINS) => Some(Certainty::Coins),
        Some(_) => Some(Certainty::Result),
        None if label.is_empty() => Some(Certainty::Bare),
        None => {
            let is_led_to = matches!(label.last(), Some(Sign(':' | '=' | '>' | '→' | '-')));
            (is_led_to && (names_maze || mentions(label, &["maze"]))).then_some(Certainty::Bare)
        }
    }
}

pub(super) fn stated(line: &[Piece], names_maze: bool) -> Vec<(Answer, Certainty)> {
    if says_no_route(line) {
        return vec![(Answer::NoRoute, Certainty::Coins)];
    }
    let (mut found, mut label) = (Vec::new(), Vec::new());
    let mut rest = line;
    while let [piece, after @ ..] = rest {
        rest = after;
        let answer = match (piece, after) {
            // The total that the program gives counts, whatever its terms add up to.
            (Terms(_), [Sign('='), Number(sum), after @ ..])
            | (Number(sum), [Sign('='), Terms(_), after @ ..]) => {
                found.extend(answer_of(*sum).map(|it| (it, Certainty::Coins)));
                (rest, label) = (after, vec![Measure]);
                continue;
            }
            (Number(_), _) if label.last().is_some_and(|it: &Piece| it.is_any(&["maze"])) => {
                continue;
            }
            (Number(sum) | Terms(sum), _) => answer_of(*sum),
            (word, _) if word.is_any(&["none", "inf"]) => Some(Answer::NoRoute),
            (Measure | Position(..), _) => None,
            _ => {
                label.push(piece.clone());
                continue;
            }
        };
        let sure = match noun_after(&label, rest) {
            Some(noun) => {
                rest = &rest[1..];
                noun.is_any(COINS).then_some(Certainty::Coins)
            }
            None => certainty(&label, names_maze)
                .filter(|&it| it > Certainty::Bare || matches!(rest, [] | [Sign('.')])),
        };
        found.extend(answer.zip(sure));
        // What follows is no longer alone on its line.
        label = vec![Measure];
    }
    found
}

/// The noun in `28 steps`, but not in `coins 99 steps 28` or `99 steps: 28`.
fn noun_after<'a>(label: &[Piece], rest: &'a [Piece]) -> Option<&'a Piece> {
    let is_noun = |it: &Piece| it.is_any(COINS) || it.is_any(OTHER);
    let is_labelled = label.iter().rev().take(2).any(is_noun);
    match rest {
        [_, Sign(':' | '='), ..] => None,
        [_, Number(_) | Measure, ..] if is_labelled => None,
        _ => rest.first().filter(|it| is_noun(it)),
    }
}

fn answer_of(number: i64) -> Option<Answer> {
    Answer::from_word(&number.to_string())
}

fn says_no_route(line: &[Piece]) -> bool {
    let is_denied = |(at, word): (usize, &Piece)| {
        let near = &line[at.saturating_sub(2)..line.len().min(at + 3)];
        let is_no = word.is_any(&["no", "not", "cannot", "nav"]);
        is_no && (mentions(near, WAYS) || mentions(near, &["reach", "reached", "reachable"]))
    };
    let has_amount = line.iter().any(|it| matches!(it, Number(1..)));
    let is_said = line.iter().enumerate().any(is_denied) || mentions(line, &["unreachable"]);
    is_said && !(has_amount && mentions(line, COINS))
}
