//! Judging what the assignment hands in, without the table: a path, and the four values of cell 9.

use super::mistake::{RobotMistake, Sign};
use super::path::{distance, read_path};
use super::result::TableCheck;
use super::style::DISCOUNTS;
use super::values::goal;
use crate::learn::figures::{brief, cell_numbers, q_name};
use crate::learn::{Action, Example, Setup, Solution, Terrain, Values, World, best, worst_error};
use crate::words::counted;

/// Values that are within this share of the goal's reward of the exact ones are good.
const CLOSE: f64 = 0.1;

const ONLY_A_PART: &str = "Most mistakes show only in the whole table.";

/// `None` if there is neither a path in `text` nor `values` that can be judged.
pub(crate) fn check_fragments(
    text: &str,
    values: Option<Values>,
    world: &World,
    exact: &Solution,
) -> Option<TableCheck> {
    let is_assignment = Example::behind(world) == Some(Example::Assignment);
    let path = read_path(text, world);
    // Four whole numbers beside a path are that path.
    let are_values = |it: &Values| path.is_none() || it.iter().any(|it| it.fract() != 0.0);
    let values = values.filter(|it| is_assignment && are_values(it));
    let of_path = path.map(|it| check_path(it, world, is_assignment));
    let mut check = match (of_path, values.map(|it| check_values(it, world, exact))) {
        (Some(path), Some(values)) => joined(path, values),
        (path, values) => path.or(values)?,
    };
    if check.mistakes.is_empty() {
        check.explanations.push(ONLY_A_PART.to_owned());
    }
    Some(check)
}

/// A mistake leads, and else the verdict on the path.
fn joined(path: TableCheck, values: TableCheck) -> TableCheck {
    let cells = path.path.clone();
    let (mut first, second) = match values.mistakes.is_empty() {
        true => (path, values),
        false => (values, path),
    };
    first.path = cells;
    first.numbers += &second.numbers;
    first.mistakes.extend(second.mistakes);
    first.notes.extend(second.notes);
    first.explanations.push(second.headline);
    first.explanations.extend(second.explanations);
    first
}

fn check_path(path: Vec<usize>, world: &World, is_assignment: bool) -> TableCheck {
    let (last, goal) = (path[path.len() - 1], goal(world));
    let is = |terrain, cell: usize| world.tiles[cell].terrain == terrain;
    let is_calm = world.wind.iter().all(|&it| it == 0);
    let is_move = |it: &&[usize]| {
        !is(Terrain::Wall, it[1]) && (distance(world, it[0], it[1]) <= 1 || !is_calm)
    };
    let hazard = path
        .iter()
        .find(|&&it| is(Terrain::Trap, it) || is(Terrain::Cliff, it));
    let (moves, fewest) = (path.len() - 1, distance(world, world.start, goal) as usize);
    let loops = path[..moves].contains(&last);
    let wrong = |headline| TableCheck::saying(Some(false), headline);
    let check = if let Some(jump) = path.windows(2).find(|it| !is_move(it)) {
        wrong(format!(
            "No move leads from cell {} to cell {}.",
            jump[0] + 1,
            jump[1] + 1
        ))
    } else if is_assignment && last == goal + 1 && !loops {
        TableCheck::of_signs(&[Sign {
            mistake: RobotMistake::CellsOffByOne,
            evidence: format!(
                "The path ends in cell {}, and the goal is cell {}.",
                last + 1,
                goal + 1
            ),
        }])
    } else if !is(Terrain::Goal, last) {
        wrong(format!(
            "The path ends in cell {}, which is not the goal.",
            last + 1
        ))
    } else if let Some(cell) = hazard {
        wrong(format!(
            "The path reaches the goal, but through the trap in cell {}.",
            cell + 1
        ))
    } else {
        let mut check = TableCheck::saying(
            Some(true),
            format!(
                "The path reaches the goal in {}, and meets no trap.",
                counted(moves, "move")
            ),
        );
        let detour = format!("Without slips, {fewest} moves are enough.");
        check
            .explanations
            .extend((is_assignment && moves > fewest).then_some(detour));
        check
    };
    TableCheck {
        numbers: format!("Path: {}\n", cell_numbers(&path, " ")),
        notes: vec!["The text is read as a path.".to_owned()],
        path,
        ..check
    }
}

fn check_values(values: Values, world: &World, exact: &Solution) -> TableCheck {
    let cell = Setup::default().usual_cell();
    let prize = world.tiles[goal(world)].reward;
    let names = format!(
        "{} to {}",
        q_name(cell, Action::Left),
        q_name(cell, Action::Down)
    );
    let list = |values: Values| values.map(brief).join(", ");
    let (top, bottom) = (best(values), -best(values.map(|it| -it)));
    // Without slips, these are the moves from the goal that each action leaves the robot.
    let is_unslipped = |discount: &&f64| {
        let without = [3, 2, 4, 4].map(|moves| prize * discount.powi(moves));
        let equal = values
            .iter()
            .zip(without)
            .filter(|it| (it.0 - it.1).abs() < 0.011);
        **discount < 0.99 && equal.count() >= 3
    };
    let check = if top > 1.5 * prize && bottom < 0.8 * top && top.fract() != 0.0 {
        TableCheck::of_signs(&[Sign {
            mistake: RobotMistake::NoReset,
            evidence: format!(
                "One value is {}, but an episode pays at most {}.",
                brief(top),
                brief(prize)
            ),
        }])
    } else if let Some(discount) = DISCOUNTS
        .iter()
        .find(is_unslipped)
        .filter(|_| world.slip > 0.0)
    {
        TableCheck::of_signs(&[Sign {
            mistake: RobotMistake::NoSlip,
            evidence: format!(
                "The values are just the goal's reward, discounted by {discount} for each move."
            ),
        }])
    } else {
        let error = |exact: &Solution| worst_error(values, exact.table[cell]);
        let is_close = |exact: &Solution| error(exact) <= CLOSE * prize;
        let styles = DISCOUNTS
            .into_iter()
            .flat_map(|it| [(it, false), (it, true)]);
        let solved = styles.filter_map(|style| {
            let world = world.edited(|plan| (plan.discount, plan.traps_end) = style);
            Some((style, Solution::of(&world.ok()?).ok()?))
        });
        let nearest = solved.min_by(|a, b| error(&a.1).total_cmp(&error(&b.1)));
        let own = ((world.discount, world.traps_end), exact.clone());
        // Small values are what little exploring leaves, so they say nothing of the discount.
        let other = nearest.filter(|it| !is_close(exact) && is_close(&it.1) && it.0.0 >= 0.8);
        let ((discount, traps_end), exact) = other.unwrap_or(own);
        let mut check = match is_close(&exact) {
            true => TableCheck::saying(
                Some(true),
                format!(
                    "The values are within {} of the exact ones.",
                    brief(error(&exact))
                ),
            ),
            false => TableCheck::saying(
                None,
                format!(
                    "The values are up to {} from the exact ones.",
                    brief(error(&exact))
                ),
            ),
        };
        let ending = if traps_end { "end" } else { "do not end" };
        check.explanations.push(format!(
            "With a discount of {discount}, and traps that {ending} the episode, the exact values are {}.",
            list(exact.table[cell])
        ));
        if !is_close(&exact) && top <= prize {
            check.explanations.push(format!(
                "That need be no error: the best path avoids cell {}, so its values lag unless the robot explores a great deal.",
                cell + 1
            ));
        }
        check
    };
    TableCheck {
        numbers: format!("{:?}\n", values),
        notes: vec![format!(
            "The four values are read as {names}: {}.",
            list(values)
        )],
        ..check
    }
}
