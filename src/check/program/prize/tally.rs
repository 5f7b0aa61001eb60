//! What was seen to work, over any number of games.

use crate::game::letter_of;
use crate::grid::Direction;
use crate::words::counted;

#[derive(Default)]
pub(super) struct Tally {
    pub(super) turns: usize,
    /// In the order of [`Direction::STRAIGHT`].
    pub(super) went: [bool; 4],
    pub(super) was_blocked: bool,
    pub(super) repeated: bool,
    pub(super) refused: bool,
    pub(super) wins: usize,
    remarks: Vec<String>,
}

impl Tally {
    pub(super) fn remark(&mut self, remark: impl Into<String>) {
        let remark = remark.into();
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// A sentence on what went right, and remarks. One of these lists what was not seen, after
    /// the words `unseen`.
    pub(super) fn words(self, unseen: &str) -> (String, Vec<String>) {
        let letters = Direction::STRAIGHT.map(|it| letter_of(it).to_string());
        let others = [
            ("a wall", self.was_blocked),
            ("Enter", self.repeated),
            ("a bad key", self.refused),
            ("a win", self.wins > 0),
        ];
        let all = letters
            .iter()
            .map(String::as_str)
            .zip(self.went)
            .chain(others);
        let listed = |wanted| {
            let names = all.clone().filter(|it| it.1 == wanted).map(|it| it.0);
            Some(Vec::from_iter(names).join(", ")).filter(|it| !it.is_empty())
        };
        let turns = counted(self.turns, "turn");
        let seen = listed(true).map_or(String::new(), |it| format!(": {it}"));
        let missing = listed(false).map(|it| format!("{unseen}: {it}."));
        let remarks = missing.into_iter().chain(self.remarks).collect();
        (format!("{turns} followed the rules{seen}."), remarks)
    }
}
