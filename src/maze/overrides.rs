//! What a user sets in place of what the file says.

use serde::{Deserialize, Serialize};

use super::model::{Layout, MazeError};
use super::read::Reading;
use super::rules::{Corners, Moves, Rules};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Overrides {
    pub(crate) moves: Option<Moves>,
    pub(crate) corners: Option<Corners>,
    pub(crate) start: Option<Pos>,
    pub(crate) goal: Option<Pos>,
}

impl Overrides {
    /// Places the ends in the maze, and returns the rules in force.
    pub(crate) fn apply(self, reading: &mut Reading) -> Result<Rules, MazeError> {
        if let Some(start) = self.start {
            reading.maze.set_start(start)?;
        }
        if let Some(goal) = self.goal {
            reading.maze.set_goal(goal)?;
        }
        let usual = reading.rules;
        let moves = self.moves.unwrap_or(usual.moves);
        if moves == Moves::Eight && reading.maze.layout() == Layout::Rooms {
            let note = "A line-drawn maze has a post at every corner, so moves go in 4 directions.";
            reading.notes.push(note.to_owned());
            return Ok(Rules::FOUR);
        }
        Ok(Rules::new(moves, self.corners.unwrap_or(usual.corners)))
    }
}
