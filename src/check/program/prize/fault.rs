//! The ways to get the prize game wrong, and the report on one.

use super::evidence::{PrizeEvidence, WrongTurn};
use super::screen::Screen;
use crate::check::program::report::{Evidence, Report};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    LeavesATrail,
    WalksThroughWalls,
    WrongDirection,
    PrizeOnAWall,
    PrizeNotRandom,
    AcceptsBadInput,
    WrongMessage,
    DoesNotEnd,
    /// Against the rules, but none of the above.
    Other,
}

impl Fault {
    /// Its id, which never changes, and a hint.
    fn entry(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::LeavesATrail => (
                "leaves-a-trail",
                "Put a dot back on the old cell before the position changes.",
            ),
            Self::WalksThroughWalls => (
                "walks-through-walls",
                "Look at the cell ahead first, and move only if it is on the board and not a wall.",
            ),
            Self::WrongDirection => (
                "wrong-direction",
                "U takes 1 from the row and L takes 1 from the column. Enter repeats the last \
                 direction, if there was one.",
            ),
            Self::PrizeOnAWall => (
                "prize-on-a-wall",
                "Draw the prize's place again until the cell is empty.",
            ),
            Self::PrizeNotRandom => (
                "prize-not-random",
                "Clear any P that the file holds, and draw a new place without a fixed seed.",
            ),
            Self::AcceptsBadInput => (
                "accepts-bad-input",
                "Check the input before using it: anything but U, D, L, R or Enter gets a message.",
            ),
            Self::WrongMessage => (
                "wrong-message",
                "Print the assignment's words exactly, and only when the player is on the prize.",
            ),
            Self::DoesNotEnd => (
                "does-not-end",
                "After each move, compare the player's position with the prize's, and leave the loop.",
            ),
            Self::Other => return None,
        })
    }
}

/// A fault, and where it shows.
pub(super) struct Wrong {
    pub(super) fault: Fault,
    pub(super) headline: &'static str,
    pub(super) sentence: String,
    pub(super) turn: Box<WrongTurn>,
}

impl Wrong {
    pub(super) fn new(fault: Fault, headline: &'static str, sentence: String) -> Self {
        Self {
            fault,
            headline,
            sentence,
            turn: Box::default(),
        }
    }

    pub(super) fn on_first_board(mut self, board: &Screen, differences: Vec<Pos>) -> Self {
        *self.turn = WrongTurn {
            title: "The first board".to_owned(),
            got: board.to_string(),
            differences,
            ..WrongTurn::default()
        };
        self
    }

    pub(super) fn report(self, opening: &Screen) -> Report {
        let (mistake, hint) = self.fault.entry().unzip();
        Report {
            passed: Some(false),
            mistake,
            headline: self.headline.to_owned(),
            explanations: vec![self.sentence],
            hint: hint.map(str::to_owned),
            evidence: evidence(opening, Some(*self.turn)),
            ..Report::default()
        }
    }
}

pub(super) fn evidence(opening: &Screen, wrong: Option<WrongTurn>) -> Evidence {
    let opening = opening.to_string();
    Evidence::Prize(PrizeEvidence { opening, wrong })
}
