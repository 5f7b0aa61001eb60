//! The routes that are listed in a program's output.

use super::pieces::Piece::{self, *};
use super::pieces::mentions;
use crate::check::tokens::{Pair, Scanner, Written};

const ROUTE: &[&str] = &["path", "route", "directions", "moves", "steps", "ceļš"];
const STEP: &[&str] = &["step", "move", "solis"];
const NOT_A_ROUTE: &[&str] = &[
    "visited",
    "visiting",
    "explored",
    "exploring",
    "queue",
    "walls",
];
const ENDS: &[&str] = &["start", "goal", "end", "from", "s", "g", "sākums", "mērķis"];

/// A line that belongs to a list of positions.
pub(super) struct Leg {
    /// `None` if one of them is negative or mistyped.
    pub(super) pairs: Option<Vec<Pair>>,
    /// Whether it may carry on from the line above.
    pub(super) continues: bool,
    /// Whether it is a route even if no such line follows.
    pub(super) is_whole: bool,
}

pub(super) fn leg(line: &[Piece]) -> Option<Leg> {
    let is_numbered = matches!(line, [Number(_), Sign('.' | ':' | ')'), ..]);
    let is_step = is_numbered || line.first().is_some_and(|it| it.is_any(STEP));
    let is_named = mentions(line, ROUTE);
    let is_bare = matches!(line, [Number(_), Sign(','), Number(_)]);
    let is_position = |it: &Piece| matches!(it, Position(..));
    let mut found = Vec::new();
    let mut is_damaged = false;
    let has_brackets = line.iter().any(is_position);
    let mut rest = line;
    while !rest.is_empty() {
        match rest {
            [Position(first, second), ..] => found.push((*first, *second)),
            [Sign('(' | '['), Number(_) | Measure, Sign(','), ..] => is_damaged = true,
            [Number(first), Sign(','), Number(second), ..]
                if !has_brackets && (is_step || is_named || is_bare) =>
            {
                found.push((*first, *second));
                rest = &rest[2..];
            }
            _ => {}
        }
        rest = &rest[1..];
    }
    let only_gives_ends = found.len() <= 2 && !is_step && mentions(line, ENDS);
    if found.is_empty() || only_gives_ends || mentions(line, NOT_A_ROUTE) {
        return None;
    }
    let pair = |&(first, second): &(i64, i64)| {
        let (first, second) = (first.try_into().ok()?, second.try_into().ok()?);
        (!is_damaged).then_some(Pair { first, second })
    };
    let has_heading = matches!(line[0], Word(_)) && !is_step;
    Some(Leg {
        pairs: found.iter().map(pair).collect(),
        continues: !has_heading || found.len() == 1,
        is_whole: found.len() > 2 || (found.len() == 2 && is_named),
    })
}

/// The moves in a line such as `Path: R R DR`.
pub(super) fn directions(text: &str, line: &[Piece]) -> Option<Written> {
    let (_, moves) = text
        .split_once([':', '='])
        .filter(|_| mentions(line, ROUTE))?;
    let written = Scanner::read(moves).ok();
    written.filter(|it| matches!(it, Written::Directions(_)))
}
