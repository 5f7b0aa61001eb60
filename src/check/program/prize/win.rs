//! Judges what a game does once the player has reached the prize.

use std::collections::BTreeSet;

use super::fault::{Fault, Wrong};
use super::mismatch::Attempt;
use super::play::{Move, Play, Source, WIN_MESSAGE, words};
use super::screen::{PLAYER, Screen};
use super::tally::Tally;

/// This many further turns like any other are no farewell.
const IDLE_TURNS: usize = 3;

const MAX_QUOTED: usize = 100;

/// The move at `index` wins. The `ordinary` words are those that come with any move.
pub(super) fn judge_win(
    play: &Play,
    index: usize,
    attempt: &Attempt,
    ordinary: &BTreeSet<&str>,
    tally: &mut Tally,
) -> Result<(), Wrong> {
    let (turn, later) = (&play.moves[index], &play.moves[index + 1..]);
    let is_new = |text: &str| words(text).any(|it| !ordinary.contains(it));
    let is_idle = |Move { shown, .. }: &&Move| match shown.boards.last() {
        Some(board) => board.prize().is_none(),
        None => !shown.words.is_empty() && !is_new(&shown.words),
    };
    let idle = later.iter().take_while(is_idle).count();
    if idle >= IDLE_TURNS || moves_on(play, later, attempt) {
        let sentence = format!(
            "The player reaches the prize at {}, and is asked for further moves.",
            attempt.to
        );
        return Err(Wrong::new(
            Fault::DoesNotEnd,
            "The game goes on after the win.",
            sentence,
        ));
    }

    // The message may follow a last question, such as "Press Enter".
    let ending = play.moves[index..].iter().take(2);
    let message = ending
        .flat_map(|it| it.shown.words.lines())
        .find(|it| it.contains(WIN_MESSAGE));
    let mut lines = turn.shown.words.lines().filter(|it| is_new(it));
    let said = match play.source {
        Source::Script => lines.next_back(),
        _ => lines.next(),
    };
    match (message, said) {
        (Some(line), _) if play.source == Source::Dialogue && line.trim() != WIN_MESSAGE => {
            tally.remark(format!(
                "The winning line has more in it than “{WIN_MESSAGE}”, which is all that the \
                 assignment asks for."
            ));
        }
        (Some(_), _) => {}
        // The paste may stop just before the message.
        (None, None) if play.source == Source::Transcript && later.is_empty() => return Ok(()),
        (None, said) => {
            let quote = |it: &str| {
                format!(
                    "“{}”",
                    String::from_iter(it.trim().chars().take(MAX_QUOTED))
                )
            };
            let said = said.map_or("nothing".to_owned(), quote);
            let sentence =
                format!("On reaching the prize it should say “{WIN_MESSAGE}”, but it says {said}.");
            return Err(Wrong::new(
                Fault::WrongMessage,
                "The winning message is wrong.",
                sentence,
            ));
        }
    }
    tally.wins += 1;
    Ok(())
}

/// Whether the player walks on in the `later` moves, other than in a new game.
fn moves_on(play: &Play, later: &[Move], win: &Attempt) -> bool {
    let is_new_game = |it: &Screen| it.prize().is_some() && it.player() == play.opening.player();
    let boards = later.iter().flat_map(|it| &it.shown.boards);
    let mut players = boards
        .take_while(|it| !is_new_game(it))
        .flat_map(|it| it.all(PLAYER));
    players.any(|it| it != win.to && it != win.from)
}
