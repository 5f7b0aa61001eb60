//! The rules and the objective that the user has chosen for every file.

use crate::maze::{Corners, Moves};
use crate::solve::Objective;
use crate::web::saved::{Fields, Unreadable};
use crate::words::Choice;

/// `None` leaves a rule to the file's format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) moves: Option<Moves>,
    pub(crate) corners: Option<Corners>,
    pub(crate) objective: Objective,
}

/// The names of the three fields.
pub(super) type Names = [&'static str; 3];

impl Settings {
    pub(super) const IN_FORCE: Names = ["moves", "corners", "objective"];
    /// The user's own, while a link's are in force.
    pub(super) const OWN: Names = ["own-moves", "own-corners", "own-objective"];

    /// The words for each that is chosen.
    pub(super) fn labels(self) -> impl Iterator<Item = &'static str> {
        let objective = Some(self.objective).filter(|&it| it != Objective::default());
        let labels = [
            self.moves.map(Choice::label),
            self.corners.map(Choice::label),
            objective.map(Choice::label),
        ];
        labels.into_iter().flatten()
    }

    pub(super) fn write(self, [moves, corners, objective]: Names, fields: &mut Fields) {
        fields.put_some(moves, self.moves.map(Choice::name));
        fields.put_some(corners, self.corners.map(Choice::name));
        fields.put(objective, self.objective.name());
    }

    pub(super) fn read(
        [moves, corners, objective]: Names,
        fields: &Fields,
    ) -> Result<Self, Unreadable> {
        Ok(Self {
            moves: fields.choice(moves)?,
            corners: fields.choice(corners)?,
            objective: fields.choice(objective)?.unwrap_or_default(),
        })
    }
}
