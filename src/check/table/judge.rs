//! From a text to a verdict.

use super::arrangement::{Arrangement, Choices, Order};
use super::fit::{Bellman, fittest};
use super::fragments::check_fragments;
use super::mistake::Sign;
use super::read::{MAX_TEXT_BYTES, TableReading, read_table};
use super::result::{JudgedTable, TableCheck};
use super::rival::Rival;
use super::signs::{Shifted, Suspect};
use super::style::Style;
use super::values::{Origin, completed, level, unify_masks};
use crate::learn::sentences::{mistakes, path_outcome, worth};
use crate::learn::{Ending, Example, Solution, Values, Verdict, World, best};
use crate::words::counted;

const NO_FIT: &str = "The values do not fit this world.";

const TOO_LITTLE: &str = "The table has learned too little to judge.";

const TRAPPED: &str = "A correct learner may do that after little exploring, or with a high learning rate. \
                       Otherwise check that entering a trap costs 10.";

const MISFIT: &str = "Many values are not what this world's rewards and moves would give. Check \
                      the rewards, the moves and the update, and how the table is read.";

const ONE_ROW: &str =
    "In Python, [[0] * 4] * 16 is one row sixteen times. Make a new row for each cell.";

const UNLEARNED: &str = "The goal's reward has hardly spread to the start. Explore more, train \
                         longer, break ties between actions at random, and check that the update \
                         adds the next cell's greatest value.";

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
    // The signs of mistakes have been measured on this map only.
    let is_assignment = Example::behind(world) == Some(Example::Assignment);
    let (in_world, fit) = fittest(world, &given, origin, named);
    let shifted = is_assignment
        .then(|| Shifted::find(world, &given, origin, named, fit))
        .flatten();
    let rival = (is_assignment && shifted.is_none())
        .then(|| Rival::find(world, &given, origin, named, (in_world, fit)))
        .flatten();
    let sure_rival = rival.as_ref().filter(|it| it.is_sure);
    let elsewhere = shifted.as_ref().map(|it| it.arrangement);
    let fittest = (elsewhere.or(sure_rival.map(|it| it.arrangement))).unwrap_or(in_world);
    let arrangement = choices.over(fittest);
    notes.push(how_read(arrangement, fittest, named));

    let table = completed(world, origin, arrangement.undo(world, &given));
    let suspect = Suspect {
        world,
        table: &table,
        origin,
    };
    let fits = sure_rival.is_none() && Bellman::new(world, &table, origin).explains_most();
    let signs = match shifted {
        Some(shifted) => vec![shifted.sign(world)],
        // Under a reading that fits worse, the signs would be of that reading.
        None if is_assignment && fits && arrangement == fittest => suspect.signs(),
        None => Vec::new(),
    };
    let fits = fits && Bellman::new(world, &table, origin).beats_chance();
    let style = (is_assignment && fits && signs.is_empty()).then(|| Style::of(&suspect));
    let restyled = style.as_ref().and_then(|it| it.applied_to(world));
    let (world, exact) = restyled.unwrap_or_else(|| (world.clone(), exact.clone()));
    let shown = |row: &Values| row.map(|it| if it.is_finite() { it } else { 0.0 });
    let judged = JudgedTable {
        verdict: Verdict::new(
            &world,
            &exact,
            &untied(&table, &exact, origin),
            origin.initial,
        ),
        table: table.iter().map(shown).collect(),
        arrangement,
        fittest,
        world,
        exact,
    };
    let is_one_row =
        given.len() > 4 && level(given[0]).is_none() && given.iter().all(|row| *row == given[0]);
    let check = match signs.is_empty() {
        _ if is_one_row => TableCheck {
            explanations: vec![ONE_ROW.to_owned()],
            ..TableCheck::saying(Some(false), "Every cell has the same four values.")
        },
        true => without_mistakes(&judged, &suspect, fits, style, rival),
        false => with_mistakes(&judged, &signs),
    };
    TableCheck {
        notes,
        numbers,
        path: judged.verdict.path.cells.clone(),
        table: Some(judged),
        ..check
    }
}

fn how_read(arrangement: Arrangement, fittest: Arrangement, named: Option<Order>) -> String {
    match named {
        _ if arrangement != fittest => format!("The table fits better with its actions {fittest}."),
        Some(named) if named == fittest.order => {
            format!("The actions are read as named, {fittest}.")
        }
        Some(named) => format!("The text names its actions {named}, but they fit only {fittest}."),
        None => format!("The actions are read {fittest}, which fits best."),
    }
}

fn outcome(judged: &JudgedTable) -> String {
    path_outcome(&judged.world, &judged.verdict).replacen("It ", "The path ", 1)
}

fn with_mistakes(judged: &JudgedTable, signs: &[Sign]) -> TableCheck {
    let mut check = TableCheck::of_signs(signs);
    check.explanations.push(outcome(judged));
    check
}

fn without_mistakes(
    judged: &JudgedTable,
    suspect: &Suspect,
    fits: bool,
    style: Option<Style>,
    rival: Option<Rival>,
) -> TableCheck {
    let Suspect {
        world,
        table,
        origin,
    } = *suspect;
    let (start, mut verdict) = (table[world.start], judged.verdict.clone());
    // At a discount near 1, a learned policy can still dawdle for ever.
    let has_spread = origin.initial == 0.0 && origin.worth(start) > origin.scale / 4.0;
    let arrives = verdict.goal_chance > 0.5 && origin.has_learned(start);
    let is_at_goal = verdict.path.ending == Ending::Goal;
    let is_trapped = verdict.path.ending == Ending::Trap || verdict.path.meets_trap(world);
    let rival = rival.map(|it| (it.is_sure, it.sentence()));
    let (is_right, headline, why) = match style {
        _ if let Some((true, why)) = &rival => (Some(false), NO_FIT, Some(why.as_str())),
        // Other rewards can still teach the way.
        _ if !fits => ((!arrives).then_some(false), NO_FIT, Some(MISFIT)),
        _ if judged.arrangement != judged.fittest => (
            None,
            "The table is read in an order that fits it less well.",
            None,
        ),
        _ if !arrives && !has_spread => (None, TOO_LITTLE, Some(UNLEARNED)),
        _ if let Some((_, why)) = &rival => (
            None,
            "The values leave it open which world they were learned in.",
            Some(why.as_str()),
        ),
        Some(_) if is_trapped => (None, "The table's path leads into a trap.", Some(TRAPPED)),
        // Slips bring a robot to the goal in the end, whatever its table says.
        Some(_) if !is_at_goal && origin.worth(start) <= origin.scale / 4.0 => {
            (None, TOO_LITTLE, Some(UNLEARNED))
        }
        Some(_) => (
            Some(true),
            "The table looks like that of a correct learner.",
            None,
        ),
        None => (Some(true), "The values fit this world.", None),
    };
    let mut explanations = Vec::from_iter(why.map(str::to_owned));
    explanations.push(format!(
        "{} {}",
        outcome(judged),
        worth(&judged.exact, &verdict)
    ));
    explanations.extend(style.and_then(|it| it.sentence()));
    // To miss an action that was never tried is no fault of the learning.
    (verdict.mistakes).retain(|it| origin.is_learned(table[it.cell][it.better]));
    if !verdict.mistakes.is_empty() || judged.verdict.mistakes.is_empty() {
        explanations.extend(mistakes(&verdict));
    }
    explanations.extend(untried(&judged.world, table, origin).filter(|_| why.is_none()));
    TableCheck {
        explanations,
        ..TableCheck::saying(is_right, headline)
    }
}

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
