//! Names what is wrong with a board that is not the one expected.

use super::fault::{Fault, Wrong};
use super::play::Key;
use super::screen::{FLOOR, PLAYER, Screen, WALL};
use crate::grid::{Direction, Pos};

/// One turn, as it should have gone and as it was shown.
pub(super) struct Attempt<'a> {
    pub(super) key: Key,
    /// The way that the key asks for, if any.
    pub(super) way: Option<Direction>,
    pub(super) from: Pos,
    /// Where the player should be afterwards.
    pub(super) to: Pos,
    pub(super) got: Option<&'a Screen>,
}

pub(super) fn mismatch(attempt: &Attempt, before: &Screen, got: &Screen) -> Wrong {
    let &Attempt {
        key, way, from, to, ..
    } = attempt;
    let wrong = Wrong::new;
    if (got.0.width(), got.0.height()) != (before.0.width(), before.0.height()) {
        let (rows, had) = (got.0.height(), before.0.height());
        let sentence = format!("It has {rows} rows that can be read, and had {had}.");
        return wrong(Fault::Other, "The board changes its size.", sentence);
    }
    let ahead = way.map(|way| from.toward(way));
    let is_blocked = ahead.is_some() && to == from;
    let stayed = Some(from).filter(|&it| got.at(it) == PLAYER);
    let now = got.all(PLAYER).find(|&it| it != from).or(stayed);
    let name = match key {
        Key::Unknown => "The key".to_owned(),
        key => key.to_string(),
    };
    match now {
        // A player who is drawn only on the floor vanishes inside a wall.
        _ if is_blocked
            && now != Some(from)
            && (now.is_none() || now == ahead || !got.0.contains(ahead.unwrap_or(from))) =>
        {
            let sentence =
                format!("{name} leads into a wall, so the player should stay at {from}.");
            wrong(
                Fault::WalksThroughWalls,
                "The player walks through walls.",
                sentence,
            )
        }
        None => {
            let sentence = format!("The board should have an O at {to}, and has none.");
            wrong(Fault::Other, "The player disappears.", sentence)
        }
        Some(now) if now != to && matches!(key, Key::Bad(_)) => {
            let sentence = format!("{name} is not a direction, but it moves the player to {now}.");
            wrong(
                Fault::AcceptsBadInput,
                "A bad key is not refused.",
                sentence,
            )
        }
        Some(now) if now != to && key == Key::Unknown && before.at(now) == WALL => {
            let sentence = format!("The player is at {now}, which is a wall.");
            wrong(
                Fault::WalksThroughWalls,
                "The player walks through walls.",
                sentence,
            )
        }
        Some(now) if now != to => {
            let should = match way {
                None => format!("has no direction to repeat, so the player should stay at {from}"),
                Some(_) if is_blocked => {
                    format!("leads into a wall, so the player should stay at {from}")
                }
                Some(way) => format!("should move the player {}, from {from} to {to}", way.word()),
            };
            let does = match now == from {
                true => "does not move".to_owned(),
                false => format!("goes to {now}"),
            };
            let headline = match key {
                Key::Enter if way.is_none() => "Enter moves the player before any direction.",
                Key::Enter => "Enter does not repeat the last direction.",
                _ if now == from => "The player does not move.",
                _ => "The player moves the wrong way.",
            };
            wrong(
                Fault::WrongDirection,
                headline,
                format!("{name} {should}, but the player {does}."),
            )
        }
        Some(_) if to != from && got.at(from) != FLOOR => {
            let symbol = char::from(got.at(from));
            let sentence =
                format!("The cell left behind, {from}, should become “.”, but shows “{symbol}”.");
            wrong(Fault::LeavesATrail, "The player leaves a trail.", sentence)
        }
        Some(_) => {
            let expected = before.with_player(to);
            let cell = expected.differences(got).first().copied().unwrap_or(to);
            let [was, is] = [&expected, got].map(|it| char::from(it.at(cell)));
            let sentence = format!("The cell {cell} should still show “{was}”, but shows “{is}”.");
            wrong(
                Fault::Other,
                "The board changes away from the player.",
                sentence,
            )
        }
    }
}
