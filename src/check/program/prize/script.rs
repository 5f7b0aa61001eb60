//! The keys to play, and which of a run's output is the reply to each.
//!
//! A script walks over every cell, so it wins wherever the prize is, even where that cannot be
//! known in advance.

use super::boards::{Reader, Shown, first_of_game};
use super::play::{Key, Move, Play, Source, WIN_MESSAGE};
use super::screen::{PLAYER, Screen};
use crate::check::program::run::Run;
use crate::grid::{Direction, Pos};

/// A letter that no game uses for a move, for help or to quit.
const BAD_KEY: Key = Key::Bad('Z');

/// What a game tries beside plain moves. One thing at a time keeps the blame clear.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trial {
    Moves,
    Walls,
    Enter,
    BadKey,
    EnterAfterBadKey,
    /// It ends there, because the player may fairly be in either of two cells.
    EnterAfterWall,
    EnterFirst,
}

/// The keys for `trial` on `board`. Each `variant` tours the board in another order.
pub(super) fn script(board: &Screen, trial: Trial, variant: usize) -> Vec<Key> {
    let mut ways = Direction::STRAIGHT;
    ways.rotate_left(variant % 4);
    let tour = board.tour(ways);
    let mut keys = Vec::from_iter((trial == Trial::EnterFirst).then_some(Key::Enter));
    let (mut here, mut heading) = (board.player().unwrap_or_default(), None);
    // The tour ends at the start, so a few more moves can show whether a late win ends the game.
    for (index, &way) in tour.iter().chain(tour.iter().take(4)).enumerate() {
        let is_wall = |&it: &Direction| board.step(here, it).is_none();
        let mut walls = ways.into_iter().filter(is_wall).map(Key::capital);
        let goes_on = heading == Some(way);
        match trial {
            Trial::Walls => keys.extend(walls.chain([Key::capital(way)])),
            Trial::Enter if goes_on => keys.push(Key::Enter),
            Trial::EnterAfterBadKey if goes_on => keys.extend([BAD_KEY, Key::Enter]),
            Trial::EnterAfterWall if goes_on && let Some(wall) = walls.next() => {
                keys.extend([wall, Key::Enter]);
                break;
            }
            _ => keys.push(Key::capital(way)),
        }
        if trial == Trial::BadKey && index % 3 == 0 {
            // Going back next tells a bad key that repeats the move from the next move itself.
            keys.extend([BAD_KEY, Key::capital(way.opposite()), Key::capital(way)]);
        }
        (here, heading) = (here.toward(way), Some(way));
    }
    keys
}

/// The game in `run`, which got `lead_in` answers before `keys`.
pub(super) fn play_of(run: &Run, reader: Reader, lead_in: usize, keys: &[Key]) -> Option<Play> {
    if run.asked.is_empty() {
        let mut shown = reader.read(&run.output);
        shown.words += &run.errors;
        return matched(shown, keys);
    }
    let asked = run.asked.iter().skip(lead_in).copied();
    let bounds = Vec::from_iter([0].into_iter().chain(asked).chain([run.output.len()]));
    let shown = |it: &[usize]| reader.read(run.output.get(it[0]..it[1]).unwrap_or_default());
    let mut replies = bounds.windows(2).map(shown);
    let opening = replies.next()?.opening()?.clone();
    let last = bounds.len().saturating_sub(3);
    let reply = |(index, (&key, mut shown)): (usize, (&Key, Shown))| {
        // Standard error has no order, so it is only taken as a refusal or as the last words.
        if key == BAD_KEY || index == last {
            let lines = run.errors.lines();
            let lines = lines.filter(|it| it.contains(WIN_MESSAGE) == (key != BAD_KEY));
            shown.words.extend(lines.map(|it| format!("{it}\n")));
        }
        Move { key, shown }
    };
    Some(Play {
        opening,
        moves: keys.iter().zip(replies).enumerate().map(reply).collect(),
        source: Source::Dialogue,
    })
}

/// Deals the boards out to the keys. A program may print a board twice, or none if nothing moved.
fn matched(Shown { boards, words }: Shown, keys: &[Key]) -> Option<Play> {
    let first = first_of_game(&boards)?;
    let (opening, mut rest) = (&boards[first], &boards[first + 1..]);
    let course = course(opening, keys)?;
    let (mut current, mut moves) = (opening, Vec::new());
    let mut is_won = false;
    for (index, (&key, stretch)) in keys.iter().zip(course.windows(2)).enumerate() {
        let (from, to) = (stretch[0], stretch[1]);
        let onward = course[index + 1..].iter().copied().find(|&it| it != from);
        let changed = rest.iter().position(|it| it != current);
        let leads_on = changed.is_some_and(|it| onward.is_some_and(|to| rest[it].at(to) == PLAYER));
        let wins_next = onward.is_some() && onward == opening.prize();
        let taken = match changed {
            _ if is_won => 1,
            Some(changed) if to != from && leads_on => changed + 1,
            Some(0) if to == from && (leads_on || !is_blamed(key, from, &rest[0])) => 0,
            _ => 1,
        };
        let (boards, later) = rest.split_at(taken.min(rest.len()));
        let has_run_out = rest.is_empty() && (is_won || !wins_next);
        let wins = !is_won && Some(to) == opening.prize();
        let shown = Shown {
            boards: boards.to_vec(),
            words: if wins { words.clone() } else { String::new() },
        };
        moves.push(Move { key, shown });
        (current, rest, is_won) = (boards.last().unwrap_or(current), later, is_won || wins);
        if has_run_out {
            break;
        }
    }
    Some(Play {
        opening: opening.clone(),
        moves,
        source: Source::Script,
    })
}

/// Whether `key`, which should do nothing, is the likely cause of `board`. Of several moves into
/// walls, it is the one that leads to where the player now is.
fn is_blamed(key: Key, from: Pos, board: &Screen) -> bool {
    let is_led_by = |way| board.at(from.toward(way)) == PLAYER;
    match key {
        Key::Go(way, _) => is_led_by(way) || !Direction::STRAIGHT.into_iter().any(is_led_by),
        _ => true,
    }
}

/// Where the player should be before the first key, and after each.
fn course(board: &Screen, keys: &[Key]) -> Option<Vec<Pos>> {
    let (mut here, mut heading) = (board.player()?, None);
    let mut course = vec![here];
    for key in keys {
        let way = key.way(heading);
        here = way.and_then(|it| board.step(here, it)).unwrap_or(here);
        heading = way.or(heading);
        course.push(here);
    }
    Some(course)
}
