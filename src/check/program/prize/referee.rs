//! Follows a game turn by turn, and stops at the first that breaks a rule.

use std::collections::BTreeSet;

use super::evidence::WrongTurn;
use super::fault::{Fault, Wrong};
use super::mismatch::{Attempt, mismatch};
use super::play::{Key, Move, Play, Source, WIN_MESSAGE, words};
use super::screen::{PLAYER, PRIZE, Screen, WALL};
use super::tally::Tally;
use super::win::judge_win;
use crate::grid::{Direction, Pos};

/// Longer lists of keys are of no use for playing a game again.
const MAX_KEYS_LISTED: usize = 40;

/// Judges `play`. Returns the index of the move that wins, if one does.
pub(super) fn referee(play: &Play, tally: &mut Tally) -> Result<Option<usize>, Wrong> {
    check_opening(&play.opening)?;
    let mut game = Referee {
        play,
        tally,
        board: play.opening.clone(),
        heading: None,
        is_heading_sure: play.source != Source::Transcript,
        ordinary_words: BTreeSet::new(),
    };
    for (index, turn) in play.moves.iter().enumerate() {
        let attempt = game.attempt(turn);
        let is_won = game.judge(index, &attempt);
        if is_won.map_err(|wrong| game.placed(wrong, index, &attempt))? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

pub(super) fn check_opening(board: &Screen) -> Result<(), Wrong> {
    for (symbol, headline, name) in [
        (PLAYER, "The game begins with more than one player.", "O"),
        (PRIZE, "The game begins with more than one prize.", "P"),
    ] {
        let cells: Vec<Pos> = board.all(symbol).collect();
        if let [one, other, ..] = cells[..] {
            let sentence = format!("The first board has {name} at {one} and at {other}.");
            // Where no board comes before the first move, this is the first sight of a trail.
            let is_trail = symbol == PLAYER
                && Direction::between(one, other).is_some_and(|it| !it.is_diagonal());
            let fault = if is_trail {
                Fault::LeavesATrail
            } else {
                Fault::Other
            };
            return Err(Wrong::new(fault, headline, sentence).on_first_board(board, cells));
        }
    }
    Ok(())
}

struct Referee<'a> {
    play: &'a Play,
    tally: &'a mut Tally,
    /// As it should be now.
    board: Screen,
    heading: Option<Direction>,
    /// After a wall, programs may fairly differ on what Enter repeats.
    is_heading_sure: bool,
    /// The words that come with a move, and so are no refusal.
    ordinary_words: BTreeSet<&'a str>,
}

impl<'a> Referee<'a> {
    fn attempt(&self, turn: &'a Move) -> Attempt<'a> {
        let from = self.board.player().unwrap_or_default();
        let got = turn.shown.boards.last();
        let mut way = turn.key.way(self.heading);
        let mut to = way.and_then(|way| self.board.step(from, way));
        let is_lenient = self.play.source == Source::Transcript;
        if turn.key == Key::Unknown || (turn.key == Key::Enter && !self.is_heading_sure) {
            let is_won = turn.shown.words.contains(WIN_MESSAGE);
            let arrived = got.and_then(|got| got.all(PLAYER).find(|&it| it != from));
            to = arrived.or(self.board.prize().filter(|_| is_won));
            way = to.and_then(|to| Direction::between(from, to));
            to = to.filter(|&to| self.board.at(to) != WALL);
        } else if is_lenient && to.is_some() && is_small(turn.key) && !has_moved(turn, &self.board)
        {
            (way, to) = (None, None);
        }
        Attempt {
            key: turn.key,
            way,
            from,
            to: to.unwrap_or(from),
            got,
        }
    }

    /// Whether the move at `index` wins.
    fn judge(&mut self, index: usize, attempt: &Attempt) -> Result<bool, Wrong> {
        let (turn, later) = (&self.play.moves[index], &self.play.moves[index + 1..]);
        let &Attempt {
            key,
            way,
            from,
            to,
            got,
        } = attempt;
        let message = turn.shown.words.lines().find(|it| it.contains(WIN_MESSAGE));
        let expected = self.board.with_player(to);
        let is_elsewhere = |got: &Screen| got.all(PLAYER).any(|it| it != from && it != to);
        let next_board = later.iter().find_map(|it| it.shown.boards.first());
        let is_ignored = key == Key::Enter
            && message.is_none()
            && !has_moved(turn, &self.board)
            && next_board.is_some_and(|it| it.prize() == Some(to));
        let is_win = self.board.prize() == Some(to)
            && !is_ignored
            && (message.is_some() || !got.is_some_and(is_elsewhere));
        if is_win {
            judge_win(self.play, index, attempt, &self.ordinary_words, self.tally)?;
        } else if let Some(got) = got.filter(|&got| *got != expected) {
            return Err(mismatch(attempt, &self.board, got));
        } else if message.is_some() {
            let sentence = format!("It says “{WIN_MESSAGE}” while the player is at {to}.");
            return Err(Wrong::new(
                Fault::WrongMessage,
                "The win comes too early.",
                sentence,
            ));
        } else if got.is_none() && to != from {
            if later.is_empty() {
                return Ok(false);
            }
            let sentence = format!("{key} should move the player to {to}, but no board follows.");
            return Err(Wrong::new(
                Fault::WrongDirection,
                "The player does not move.",
                sentence,
            ));
        }

        let is_wall = |way| self.board.step(from, way).is_none();
        match (key, way) {
            // A paste may stop before the refusal.
            (Key::Bad(_), _) if later.is_empty() => {}
            (Key::Bad(_), _) => self.judge_refusal(turn)?,
            (Key::Go(..), None) => self.tally.remark(ONLY_CAPITALS),
            (Key::Go(..), Some(_)) if to == from => self.tally.was_blocked = true,
            (Key::Go(..), Some(way)) => self.tally.went[way as usize] = true,
            (Key::Enter, _) if to != from && self.heading.is_some_and(is_wall) => {
                self.tally.remark(REPEATS_LAST_MOVE);
            }
            (Key::Enter, _) => self.tally.repeated |= to != from && way == self.heading,
            (Key::Unknown, _) => {}
        }
        if to != from {
            self.ordinary_words.extend(words(&turn.shown.words));
        }
        self.is_heading_sure = match key {
            Key::Enter | Key::Bad(_) => self.is_heading_sure,
            _ => to != from && way.is_some_and(|it| !it.is_diagonal()),
        };
        (self.board, self.heading) = (expected, way.or(self.heading));
        self.tally.turns += 1;
        Ok(is_win)
    }

    fn judge_refusal(&mut self, turn: &Move) -> Result<(), Wrong> {
        let is_known = self.play.source != Source::Script && !self.ordinary_words.is_empty();
        let is_silent =
            is_known && words(&turn.shown.words).all(|it| self.ordinary_words.contains(it));
        if is_silent && !turn.shown.boards.is_empty() {
            let sentence = format!(
                "{} is taken as a turn, with no word that it is not valid.",
                turn.key
            );
            return Err(Wrong::new(
                Fault::AcceptsBadInput,
                "A bad key is not refused.",
                sentence,
            ));
        } else if is_silent {
            self.tally
                .remark("A bad key is only asked for again, with no message.");
        }
        self.tally.refused = true;
        Ok(())
    }

    /// `wrong` with the boards of the move at `index`, and the keys that led to it.
    fn placed(&self, mut wrong: Wrong, index: usize, attempt: &Attempt) -> Wrong {
        let expected = self.board.with_player(attempt.to);
        let title = match attempt.key {
            Key::Unknown => format!("Turn {}", index + 1),
            key => format!("Turn {}: {key}", index + 1),
        };
        let keys = self.play.moves[..=index]
            .iter()
            .map(|it| it.key.to_string());
        if self.play.source != Source::Transcript && (1..MAX_KEYS_LISTED).contains(&index) {
            wrong.sentence += &format!(" The keys so far were {}.", Vec::from_iter(keys).join(" "));
        }
        *wrong.turn = WrongTurn {
            title,
            before: self.board.to_string(),
            expected: expected.to_string(),
            got: attempt.got.map(Screen::to_string).unwrap_or_default(),
            differences: attempt
                .got
                .map(|it| expected.differences(it))
                .unwrap_or_default(),
        };
        wrong
    }
}

pub(super) const ONLY_CAPITALS: &str = "Directions are taken only as capital letters.";

const REPEATS_LAST_MOVE: &str = "After a move into a wall, Enter repeats the last direction that \
                                 moved the player, not the last one typed.";

fn is_small(key: Key) -> bool {
    matches!(key, Key::Go(_, letter) if letter.is_lowercase())
}

/// Whether anything came of `turn`, which was played on `board`.
fn has_moved(turn: &Move, board: &Screen) -> bool {
    turn.shown.words.contains(WIN_MESSAGE) || turn.shown.boards.last().is_some_and(|it| it != board)
}
