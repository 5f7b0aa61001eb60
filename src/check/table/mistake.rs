//! The mistakes that students make with the learning robot.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RobotMistake {
    NoSlip,
    NoReset,
    CellsOffByOne,
    NoLookAhead,
}

/// A mistake, and the values that show it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sign {
    pub(super) mistake: RobotMistake,
    pub(super) evidence: String,
}

impl RobotMistake {
    /// The word for JSON. It never changes.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::NoSlip => "no-slip",
            Self::NoReset => "no-reset",
            Self::CellsOffByOne => "cells-off-by-one",
            Self::NoLookAhead => "no-look-ahead",
        }
    }

    pub(crate) fn sentence(self) -> &'static str {
        match self {
            Self::NoSlip => "The robot learns as if it never slipped.",
            Self::NoReset => "Reaching the goal does not end the episode.",
            Self::CellsOffByOne => "The goal and the traps are one cell off.",
            Self::NoLookAhead => "The update does not look ahead.",
        }
    }

    /// What to change in the program.
    pub(crate) fn hint(self) -> &'static str {
        match self {
            Self::NoSlip => {
                "Let each move go to either side by chance, and update the action that was chosen, \
                 not the way that the robot went."
            }
            Self::NoReset => "When a step ends in the goal, put the robot back on the start.",
            Self::CellsOffByOne => {
                "The assignment counts cells from 1, and a list counts from 0. Use one count for \
                 the goal, the traps and the moves alike."
            }
            Self::NoLookAhead => {
                "Add the discounted best value of the cell that the robot reaches to the reward, \
                 with a discount above 0."
            }
        }
    }
}
