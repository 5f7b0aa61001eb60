//! From a text to a verdict.

use super::arrangement::{Choices, Layout};
use super::fit::{Bellman, fittest};
use super::fragments::check_fragments;
use super::mistake::Sign;
use super::read::{MAX_TEXT_BYTES, TableReading, read_table};
use super::result::{JudgedTable, TableCheck};
use super::signs::{Shifted, Suspect};
use super::style::Style;
use super::values::{Origin, completed, unify_masks};
use crate::learn::sentences::{mistakes, path_outcome, worth};
use crate::learn::{Example, Solution, Values, Verdict, World, best};
use crate::words::{Choice, counted};

/// A table of which the world accounts for a smaller share was learned somewhere else.
const MIN_EXPLAINED: f64 = 0.85;

/// Judges a table, a bare path or the four values of a cell. `exact` is that of `world`, and
/// `choices` are what the user says of the arrangement.
pub(crate) fn check_table(
    text: &str,
    world: &World,
    exact: &Solution,
    choices: Choices,
) -> Result<TableCheck, String> {
    if text.len() > MAX_TEXT_BYTES {
        return Err("The text is over 2 MB, which is too long for a Q table.".to_owned());
    }
    match read_table(text, world) {
        Ok(reading) => Ok(judge_table(reading, world, exact, choices)),
        Err(it) if it.was_meant => Err(it.message),
        Err(it) => check_fragments(text, it.four_values, world, exact).ok_or(it.message),
    }
}

pub(crate) fn judge_table(
    reading: TableReading,
    world: &World,
    exact: &Solution,
    choices: Choices,
) -> TableCheck {
    let TableReading {
        table: mut given,
        named,
        mut notes,
    } = reading;
    let numbers = csv(&given);
    unify_masks(world, &mut given);
    let origin = Origin::of(world, &given);
    // The rules have been measured on this map only.
    let is_assignment = Example::behind(world) == Some(Example::Assignment);
    let (in_world, fit) = fittest(world, &given, origin, named, Layout::ALL);
    let shifted = is_assignment.then(|| Shifted::find(world, &given, origin, named, fit));
    let shifted = shifted.flatten();
    let fittest = shifted.as_ref().map_or(in_world, |it| it.arrangement);
    let arrangement = choices.over(fittest);
    notes.push(match named {
        _ if arrangement != fittest => format!("The table fits better {fittest}."),
        Some(named) if named == fittest.order => {
            format!("The actions are read as named, {fittest}.")
        }
        Some(named) => format!("The text names its actions {named}, but they fit only {fittest}."),
        None => format!("The actions are read {fittest}, which fits best."),
    });

    let own_world = shifted.as_ref().map_or(world, |it| &it.world);
    let table = completed(own_world, origin, arrangement.undo(world, &given));
    let fits = Bellman::new(own_world, &table, origin).share_explained() >= MIN_EXPLAINED;
    let suspect = Suspect {
        world: own_world,
        table: &table,
        origin,
    };
    let mut signs: Vec<Sign> = shifted.iter().map(|it| it.sign(world)).collect();
    signs.extend(
        (is_assignment && fits)
            .then(|| suspect.signs())
            .into_iter()
            .flatten(),
    );
    let style = (is_assignment && fits && signs.is_empty()).then(|| Style::of(&suspect));
    let restyled = style.as_ref().and_then(|it| it.applied_to(world));
    let (world, exact) = restyled.unwrap_or_else(|| (world.clone(), exact.clone()));
    let mut verdict = Verdict::new(
        &world,
        &exact,
        &untied(&table, &exact, origin),
        origin.initial,
    );
    let worse = verdict.mistakes.len();
    (verdict.mistakes).retain(|it| origin.is_learned(table[it.cell][it.better]));

    let is_touched = table.iter().any(|&row| origin.has_learned(row));
    let has_learned = verdict.goal_chance > 0.5 && origin.has_learned(table[world.start]);
    let (is_right, headline) = match signs.first() {
        Some(sign) => (Some(false), sign.mistake.sentence()),
        // Other rewards can still teach the way.
        None if !fits && is_touched => (
            (!has_learned).then_some(false),
            "The values do not fit this world.",
        ),
        None if !has_learned => (None, "The table has learned too little to judge."),
        None if is_assignment => (Some(true), "The table is that of a correct learner."),
        None => (Some(true), "The values fit this world."),
    };
    let mut explanations = Vec::new();
    for (index, Sign { mistake, evidence }) in signs.iter().enumerate() {
        explanations.extend((index > 0).then(|| mistake.sentence().to_owned()));
        explanations.extend([evidence.clone(), mistake.hint().to_owned()]);
    }
    let outcome = path_outcome(&world, &verdict.path);
    explanations.push(outcome.replacen("It ", "The path ", 1));
    if signs.is_empty() {
        explanations.push(worth(&exact, &verdict));
        explanations.extend(style.iter().flat_map(Style::sentences));
        explanations.extend((!fits && is_touched).then(|| MISFIT.to_owned()));
        let is_one_row = is_touched && given.len() > 4 && given.iter().all(|row| *row == given[0]);
        explanations.extend(is_one_row.then(|| ONE_ROW.to_owned()));
        if worse == 0 || !verdict.mistakes.is_empty() {
            explanations.extend(mistakes(&verdict));
        }
        explanations.extend(untried(&world, &table, origin));
    }
    let shown = |row: &Values| row.map(|it| if it.is_finite() { it } else { 0.0 });
    TableCheck {
        is_right,
        mistakes: signs.iter().map(|it| it.mistake).collect(),
        headline: headline.to_owned(),
        explanations,
        notes,
        path: verdict.path.cells.clone(),
        numbers,
        table: Some(JudgedTable {
            arrangement,
            fittest,
            table: table.iter().map(shown).collect(),
            world,
            exact,
            verdict,
        }),
    }
}

const MISFIT: &str = "Many values are beyond what this world's rewards and moves can give. Check \
                      the rewards, the moves and the update, and how the table is read.";

const ONE_ROW: &str = "Every row is the same. In Python, [[0] * 4] * 16 is one row sixteen times.";

fn csv(table: &[Values]) -> String {
    let row = |row: &Values| match row {
        _ if row.iter().all(|it| it.is_nan()) => "0,0,0,0\n".to_owned(),
        [a, b, c, d] => format!("{a},{b},{c},{d}\n"),
    };
    table.iter().map(row).collect()
}

/// Rounding makes ties that the learner did not have. In a cell that it has learned, the better
/// action gets the benefit of the doubt.
fn untied(table: &[Values], exact: &Solution, origin: Origin) -> Vec<Values> {
    let untie = |(&row, exact): (&Values, &Values)| {
        let top = best(row);
        let share = if origin.is_learned(top) {
            1e-11 * top.abs() / origin.scale
        } else {
            0.0
        };
        [0, 1, 2, 3].map(|at| row[at] + share * exact[at])
    };
    table.iter().zip(&exact.table).map(untie).collect()
}

fn untried(world: &World, table: &[Values], origin: Origin) -> Option<String> {
    let values = || {
        world
            .states()
            .flat_map(|cell| table[cell])
            .filter(|it| it.is_finite())
    };
    let untried = values().filter(|&it| !origin.is_learned(it)).count();
    (untried > 0).then(|| {
        format!(
            "Nothing is learned yet in {untried} of its {}. That is no error, but more exploring \
             or more steps would bring the table nearer the exact one.",
            counted(values().count(), "value"),
        )
    })
}
