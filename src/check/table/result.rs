//! The verdict on a table, worded in full, so that a front end only lays it out.

use serde::{Deserialize, Serialize};

use super::arrangement::Arrangement;
use super::mistake::{RobotMistake, Sign};
use crate::learn::{Solution, Values, Verdict, World};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableCheck {
    /// `None` if it shows too little to tell.
    pub(crate) is_right: Option<bool>,
    pub(crate) mistakes: Vec<RobotMistake>,
    /// The verdict in one short sentence.
    pub(crate) headline: String,
    pub(crate) explanations: Vec<String>,
    /// What was assumed in reading it.
    pub(crate) notes: Vec<String>,
    /// Empty if only the values of one cell were given.
    pub(crate) path: Vec<usize>,
    /// What was read, without the words around it, as text that reads the same.
    pub(crate) numbers: String,
    /// `None` for a bare path, or the values of one cell.
    pub(crate) table: Option<JudgedTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct JudgedTable {
    /// How it was read.
    pub(crate) arrangement: Arrangement,
    pub(crate) fittest: Arrangement,
    /// In the usual arrangement. A masked move counts as 0.
    pub(crate) table: Vec<Values>,
    /// With the discount and endings that the learner seems to have had.
    pub(crate) world: World,
    pub(crate) exact: Solution,
    pub(crate) verdict: Verdict,
}

impl TableCheck {
    pub(super) fn saying(is_right: Option<bool>, headline: impl Into<String>) -> Self {
        Self {
            is_right,
            headline: headline.into(),
            ..Self::default()
        }
    }

    /// The first mistake is the headline.
    pub(super) fn of_signs(signs: &[Sign]) -> Self {
        let words =
            |it: &Sign| [it.mistake.sentence(), &it.evidence, it.mistake.hint()].map(str::to_owned);
        let mut sentences = signs.iter().flat_map(words);
        Self {
            is_right: Some(false),
            mistakes: signs.iter().map(|it| it.mistake).collect(),
            headline: sentences.next().unwrap_or_default(),
            explanations: sentences.collect(),
            ..Self::default()
        }
    }
}
