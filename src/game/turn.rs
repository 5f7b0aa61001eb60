//! One input, and what came of it.

use std::fmt;

use crate::grid::{Direction, Pos};

/// The empty input, which repeats the previous direction.
pub(crate) const ENTER: char = '\n';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) input: char,
    pub(crate) effect: Effect,
    /// Where the player is after the turn.
    pub(crate) player: Pos,
    /// The last direction asked for, which Enter repeats.
    pub(super) heading: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Moved(Direction),
    /// By a wall or the edge of the board.
    Blocked(Direction),
    NothingToRepeat,
    Refused,
    Won,
}

pub(crate) fn letter_of(direction: Direction) -> char {
    char::from(direction.word().as_bytes()[0].to_ascii_uppercase())
}

/// The direction that `input` asks for, or the effect of a turn that asks for none.
pub(super) fn read(input: char, previous: Option<Direction>) -> Result<Direction, Effect> {
    if input == ENTER {
        return previous.ok_or(Effect::NothingToRepeat);
    }
    let is_meant = |&way: &Direction| letter_of(way) == input.to_ascii_uppercase();
    Direction::STRAIGHT
        .into_iter()
        .find(is_meant)
        .ok_or(Effect::Refused)
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { input, player, .. } = self;
        match self.effect {
            Effect::Moved(way) => write!(f, "Moved {} to {player}.", way.word()),
            Effect::Blocked(way) => write!(
                f,
                "Blocked by a wall: cannot go {} from {player}.",
                way.word()
            ),
            Effect::NothingToRepeat => f.write_str("There is no previous direction to repeat."),
            Effect::Refused => write!(
                f,
                "“{input}” is not a valid input. Use U, D, L or R, an arrow key, or Enter."
            ),
            Effect::Won => f.write_str("Player has reached the prize"),
        }
    }
}
