//! A game as it was played: the keys, and what the program showed after each.

use std::fmt;

use super::boards::Shown;
use super::screen::Screen;
use crate::game::letter_of;
use crate::grid::Direction;

pub(super) const WIN_MESSAGE: &str = "Player has reached the prize";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// The direction's letter, in either case.
    Go(Direction, char),
    Enter,
    Bad(char),
    /// A transcript does not show it, or it means something only to that program.
    Unknown,
}

impl Key {
    pub(super) fn capital(way: Direction) -> Self {
        Self::Go(way, letter_of(way))
    }

    pub(super) fn typed(text: &str) -> Self {
        let mut characters = text.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Self::Enter,
            (Some(letter), None) => {
                let mut ways = Direction::STRAIGHT.into_iter();
                let way = ways.find(|&it| letter_of(it) == letter.to_ascii_uppercase());
                way.map_or(Self::Bad(letter), |way| Self::Go(way, letter))
            }
            _ => Self::Unknown,
        }
    }

    pub(super) fn input(self) -> String {
        match self {
            Self::Go(_, letter) | Self::Bad(letter) => letter.to_string(),
            Self::Enter | Self::Unknown => String::new(),
        }
    }

    /// The way that it asks for, where Enter repeats `heading`.
    pub(super) fn way(self, heading: Option<Direction>) -> Option<Direction> {
        match self {
            Self::Go(way, _) => Some(way),
            Self::Enter => heading,
            Self::Bad(_) | Self::Unknown => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go(_, letter) | Self::Bad(letter) => letter.fmt(f),
            Self::Enter => f.write_str("Enter"),
            Self::Unknown => f.write_str("?"),
        }
    }
}

pub(super) struct Move {
    pub(super) key: Key,
    pub(super) shown: Shown,
}

/// How the moves were come by, which sets how far they can be trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// Each output is known to be the reply to its key.
    Dialogue,
    /// The keys went in at once, and the boards were matched to them afterwards.
    Script,
    /// A person played, and the paste may stop anywhere.
    Transcript,
}

pub(super) struct Play {
    /// It has a player.
    pub(super) opening: Screen,
    pub(super) moves: Vec<Move>,
    pub(super) source: Source,
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| !it.is_alphabetic());
    words.filter(|it| !it.is_empty())
}
