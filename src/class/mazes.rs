//! The mazes that a class was set, and whose are whose.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::own::Recipe;
use super::roster::Roster;
use super::sheet::Place;
use crate::check::{Answer, Puzzle, unnoticed};
use crate::maze::Rules;
use crate::refusal::Refusal;
use crate::solve::solve;
use crate::words::mistake_label;

#[derive(Clone, PartialEq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Mazes {
    /// The same for everyone, each with its name.
    Shared(Vec<(String, Puzzle)>),
    /// With a roster, a sheet can name its students by either name or id.
    Own(Recipe, Option<Roster>),
}

impl Mazes {
    pub(crate) fn places(&self) -> Vec<Place> {
        let place = |(name, puzzle): &(String, Puzzle)| Place {
            name: name.clone(),
            width: puzzle.maze.width(),
            height: puzzle.maze.height(),
        };
        match self {
            Self::Shared(mazes) => mazes.iter().map(place).collect(),
            Self::Own(recipe, _) => recipe.places(),
        }
    }

    /// What these mazes cannot tell from a right program.
    pub(crate) fn warning(&self) -> Option<String> {
        match self {
            Self::Shared(mazes) if mazes.iter().any(|(_, it)| it.rules != Rules::default()) => None,
            Self::Shared(mazes) => {
                let unnoticed = unnoticed(&Vec::from_iter(mazes.iter().map(|(_, it)| &*it.maze)))?;
                let labels = unnoticed.iter().map(|it| mistake_label(it.entry().id));
                let mut labels = Vec::from_iter(labels);
                labels.dedup();
                (!labels.is_empty()).then(|| {
                    format!("These mazes cannot tell a right program from some with these mistakes: {}. Each student's own mazes can.", labels.join(", ").to_lowercase())
                })
            }
            Self::Own(recipe, _) => recipe.warning(),
        }
    }

    /// The maze in `place` of the student with this identity.
    pub(crate) fn puzzle(&self, identity: &str, place: usize) -> Puzzle {
        match self {
            Self::Shared(mazes) => mazes[place].1.clone(),
            Self::Own(recipe, _) => Puzzle {
                maze: Rc::new(recipe.maze(identity, place).maze),
                rules: Rules::default(),
            },
        }
    }
}

/// Right answers, each worked out once.
pub(super) struct Key<'a> {
    mazes: &'a Mazes,
    /// By identity, which is empty for shared mazes.
    rows: BTreeMap<String, Vec<Answer>>,
}

impl<'a> Key<'a> {
    /// # Errors
    /// If there is no maze, or one lacks an end.
    pub(super) fn new(mazes: &'a Mazes) -> Result<Self, Refusal> {
        let mut rows = BTreeMap::new();
        if let Mazes::Shared(shared) = mazes {
            let answer = |(name, puzzle): &(String, Puzzle)| match solve(&puzzle.maze, puzzle.rules)
            {
                Ok(route) => Ok(Answer::of(route.as_ref())),
                Err(error) => Err(format!("{name}: {error}")),
            };
            if shared.is_empty() {
                return Err(Refusal::new("There are no mazes to mark against."));
            }
            rows.insert(
                String::new(),
                shared.iter().map(answer).collect::<Result<_, _>>()?,
            );
        }
        Ok(Self { mazes, rows })
    }

    pub(super) fn row(&mut self, identity: &str) -> &[Answer] {
        self.rows
            .entry(identity.to_owned())
            .or_insert_with(|| match self.mazes {
                Mazes::Own(recipe, _) => recipe.mazes(identity).map(|it| it.answer).collect(),
                Mazes::Shared(_) => Vec::new(),
            })
    }
}
