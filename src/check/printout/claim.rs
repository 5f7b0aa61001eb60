//! What a program's output says about one maze, and where it says so.

use std::fmt;

use crate::check::answer::Answer;
use crate::check::tokens::Written;
use crate::maze::Maze;

/// An open maze, which the output may name.
pub(in crate::check) struct Subject<'a> {
    pub(in crate::check) name: &'a str,
    pub(in crate::check) maze: Option<&'a Maze>,
}

pub(in crate::check) struct Claim {
    /// The maze's place in the answer row, or `None` for the maze on show.
    pub(in crate::check) place: Option<usize>,
    pub(in crate::check) said: Said,
    /// Sentences on what was read, and from where.
    pub(in crate::check) reading: String,
}

impl Claim {
    /// Of a text that is nothing but `answer`, however it is spelled.
    pub(in crate::check) fn whole_text(answer: Answer) -> Self {
        let said = Said::Sum(answer);
        Self {
            place: None,
            reading: format!("The answer was read as {}.", said.words()),
            said,
        }
    }
}

#[derive(PartialEq)]
pub(in crate::check) enum Said {
    Sum(Answer),
    Route(Written),
}

/// The first and last of some lines, from 1.
#[derive(Clone, Copy)]
pub(super) struct Lines(pub(super) usize, pub(super) usize);

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(first, last) if first == last => write!(f, "line {first}"),
            Self(first, last) => write!(f, "lines {first} to {last}"),
        }
    }
}

impl Said {
    pub(super) fn words(&self) -> String {
        match self {
            Self::Sum(Answer::Coins(sum)) => format!("the coin sum {sum}"),
            Self::Sum(Answer::NoRoute) => "“no route”".to_owned(),
            Self::Sum(Answer::Error) => "“error”".to_owned(),
            Self::Route(_) => "a route".to_owned(),
        }
    }

    /// Whether the two cannot both be a maze's result. A list and a picture of a route can.
    pub(super) fn is_same_kind(&self, other: &Self) -> bool {
        use std::mem::discriminant;
        match (self, other) {
            (Self::Route(one), Self::Route(other)) => discriminant(one) == discriminant(other),
            _ => discriminant(self) == discriminant(other),
        }
    }
}
