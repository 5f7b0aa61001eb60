//! Checks where the prize is put, over the first boards of many games.

use super::fault::{Fault, Wrong};
use super::referee::check_opening;
use super::screen::{FLOOR, Screen, WALL};
use crate::words::grouped;

/// The first of `boards` whose prize is not on an empty cell that the player can reach.
pub(super) fn check_places(boards: &[Screen]) -> Result<(), Wrong> {
    let usual_start = boards.iter().find_map(Screen::player);
    let served = Screen::served();
    for board in boards {
        check_opening(board)?;
        let wrong = |fault, headline, sentence, cell| {
            Err(Wrong::new(fault, headline, sentence).on_first_board(board, vec![cell]))
        };
        let (Some(prize), Some(_)) = (board.prize(), board.player()) else {
            let start = board.player().or(usual_start).unwrap_or_default();
            if board.prize().is_none_or(|it| it == start) {
                let sentence = format!(
                    "In one game, the first board has only one of O and P. The prize must go on \
                     an empty cell, and the player's cell {start} is not one."
                );
                return wrong(
                    Fault::Other,
                    "The prize can land on the player.",
                    sentence,
                    start,
                );
            }
            continue;
        };
        // Another game on the same walls, or the file, shows what lies under this prize.
        let is_same_maze = |other: &&Screen| {
            let is_covered = |pos| {
                [board, other]
                    .iter()
                    .any(|it| ![WALL, FLOOR].contains(&it.at(pos)))
            };
            board.differences(other).into_iter().all(is_covered)
        };
        let mut same_maze = boards
            .iter()
            .chain([&served])
            .filter(|it| it.at(prize) == WALL)
            .filter(is_same_maze);
        if same_maze.next().is_some() {
            let sentence = format!("In one game the prize is at {prize}, which is a wall.");
            return wrong(
                Fault::PrizeOnAWall,
                "The prize can land on a wall.",
                sentence,
                prize,
            );
        } else if !board.can_reach(prize) {
            let sentence = format!("In one game the prize is at {prize}, and no way leads there.");
            return wrong(
                Fault::Other,
                "The prize can be out of reach.",
                sentence,
                prize,
            );
        }
    }
    Ok(())
}

/// The fault of `boards` that all have the prize in one place.
pub(super) fn fixed_prize(boards: &[Screen]) -> Option<Wrong> {
    let first = boards.first()?;
    let prize = first
        .prize()
        .filter(|&it| boards.iter().all(|board| board.prize() == Some(it)))?;
    let sentence = format!(
        "It is at {prize} in all of {} games.",
        grouped(boards.len())
    );
    let wrong = Wrong::new(
        Fault::PrizeNotRandom,
        "The prize is always in the same place.",
        sentence,
    );
    Some(wrong.on_first_board(first, vec![prize]))
}
