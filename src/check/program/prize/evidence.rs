//! What a front end shows of a prize game that was judged.

use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PrizeEvidence {
    /// The first board as it was read. Like every board here, it is rows of `X . O P` joined by
    /// line feeds, and may hold any other ASCII symbol that the program printed.
    pub(crate) opening: String,
    pub(crate) wrong: Option<WrongTurn>,
}

/// The first turn that goes wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WrongTurn {
    /// Such as "Turn 3: U", or "The first board".
    pub(crate) title: String,
    /// Empty if it is the first board that is wrong.
    pub(crate) before: String,
    /// Empty if no one board is right.
    pub(crate) expected: String,
    /// Empty if the program showed none.
    pub(crate) got: String,
    /// The cells to mark.
    pub(crate) differences: Vec<Pos>,
}

impl WrongTurn {
    /// The boards that there are, each with its caption.
    pub(crate) fn boards(&self) -> Vec<(&'static str, &str)> {
        let all = [
            ("Before", &*self.before),
            ("Expected", &self.expected),
            ("Shown", &self.got),
        ];
        all.into_iter().filter(|it| !it.1.is_empty()).collect()
    }
}
