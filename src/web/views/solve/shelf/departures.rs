//! How the answers depart from what the files alone would give.

use super::file::Entry;
use super::settings::Settings;
use super::state::Shelf;
use crate::maze::Rules;
use crate::solve::Objective;
use crate::web::views::from_picture::{UNCONFIRMED, WITH_DOUBTS};
use crate::words::{Choice, counted};

/// More would bury the answer.
const MAX_NAMED_MAZES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Departures {
    /// A few words for each.
    pub(crate) phrases: Vec<String>,
    /// False if all that is unusual is a drawing's or a file's own rules.
    pub(crate) can_be_reset: bool,
}

impl Departures {
    pub(crate) fn of(shelf: &Shelf) -> Self {
        let (settings, mut phrases) = (shelf.settings(), Vec::new());
        let mut rules: Vec<Rules> = Vec::new();
        for unusual in shelf.in_use().filter_map(unusual_rules) {
            if !rules.contains(&unusual) {
                rules.push(unusual);
            }
        }
        phrases.extend(rules.iter().map(Rules::to_string));
        if settings.objective != Objective::default() {
            phrases.push(settings.objective.label().to_owned());
        }
        // Doubts that were harmless in the maze as read, under the usual rules, may not be so now.
        let is_unusual =
            |it: Entry| !phrases.is_empty() || it.placed_ends().is_some() || it.file.is_drawing();
        let is_unconfirmed = |it: Entry| {
            let name = &it.file.name;
            name.ends_with(UNCONFIRMED) || name.ends_with(WITH_DOUBTS) && is_unusual(it)
        };
        let is_unconfirmed = shelf.in_use().any(is_unconfirmed);
        phrases.extend(is_unconfirmed.then(|| "Unconfirmed".to_owned()));
        let is_alone = shelf.in_use().nth(1).is_none();
        let moved: Vec<Entry> = shelf
            .in_use()
            .filter(|it| it.placed_ends().is_some())
            .collect();
        if moved.len() > MAX_NAMED_MAZES {
            phrases.push(format!("Ends placed in {}", counted(moved.len(), "maze")));
        } else {
            phrases.extend(moved.iter().map(|&entry| match is_alone {
                true => placed_ends(entry),
                false => format!("{} in {}", placed_ends(entry), entry.name()),
            }));
        }
        Self {
            phrases,
            can_be_reset: [settings, shelf.settings] != [Settings::default(); 2]
                || !moved.is_empty(),
        }
    }
}

fn unusual_rules(entry: Entry) -> Option<Rules> {
    let solved = entry.solved()?;
    // As text, because the rule on corners says nothing where there are no diagonals.
    let usual = solved.format.rules();
    (solved.rules != usual && solved.rules.to_string() != usual.to_string()).then_some(solved.rules)
}

/// Such as `Goal placed at (3,4)`, or nothing.
pub(crate) fn placed_ends(entry: Entry) -> String {
    match entry.placed_ends().map(|ends| (ends.start, ends.goal)) {
        Some((Some(start), Some(goal))) => format!("Start placed at {start} and goal at {goal}"),
        Some((Some(start), None)) => format!("Start placed at {start}"),
        Some((None, Some(goal))) => format!("Goal placed at {goal}"),
        _ => String::new(),
    }
}
