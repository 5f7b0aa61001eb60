//! The prize game: a player walks a maze, one input a turn, to a prize placed at random.
//!
//! A game is a board, a seed and a list of inputs. Undo, links and the transcript follow from that.

mod board;
#[cfg(test)]
mod tests;
mod turn;

use std::rc::Rc;

pub(crate) use board::{Board, MAX_BOARD_CELLS};
pub(crate) use turn::{ENTER, Effect, Turn, letter_of};

use crate::grid::{Direction, Grid, Pos};
use crate::random::Random;

#[derive(Clone, Debug)]
pub(crate) struct Game {
    board: Rc<Board>,
    seed: u64,
    prize: Pos,
    moves_to_prize: Grid<Option<u32>>,
    turns: Vec<Turn>,
}

impl Game {
    /// Places the prize, with equal chance, on any cell that the player can walk to.
    pub(crate) fn new(board: Rc<Board>, seed: u64) -> Self {
        let prize = Random::new(seed).pick(board.prize_places());
        let prize = prize.expect("a board has a place for the prize");
        Self {
            moves_to_prize: board.moves_from(prize),
            board,
            seed,
            prize,
            turns: Vec::new(),
        }
    }

    /// Takes one turn, unless the game is over. `input` is a typed character or [`ENTER`].
    pub(crate) fn play(&mut self, input: char) {
        if self.is_won() {
            return;
        }
        let previous = self.turns.last().and_then(|turn| turn.heading);
        let from = self.player();
        let asked = turn::read(input, previous);
        let to = asked.ok().and_then(|way| self.board.step(from, way));
        let effect = match (asked, to) {
            (Err(refusal), _) => refusal,
            (Ok(way), None) => Effect::Blocked(way),
            (Ok(_), Some(to)) if to == self.prize => Effect::Won,
            (Ok(way), Some(_)) => Effect::Moved(way),
        };
        self.turns.push(Turn {
            input,
            effect,
            player: to.unwrap_or(from),
            heading: asked.ok().or(previous),
        });
    }

    pub(crate) fn undo(&mut self) {
        self.turns.pop();
    }

    pub(crate) fn board(&self) -> &Rc<Board> {
        &self.board
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn prize(&self) -> Pos {
        self.prize
    }

    pub(crate) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub(crate) fn player(&self) -> Pos {
        self.turns
            .last()
            .map_or(self.board.start(), |turn| turn.player)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.player() == self.prize
    }

    /// The turns in which the player moved.
    pub(crate) fn moves(&self) -> usize {
        let moved = |turn: &&Turn| matches!(turn.effect, Effect::Moved(_) | Effect::Won);
        self.turns.iter().filter(moved).count()
    }

    /// The fewest moves to the prize from `pos`, where the player is or has been.
    pub(crate) fn fewest_moves_from(&self, pos: Pos) -> u32 {
        self.moves_to_prize[pos].unwrap_or(0)
    }

    /// A first move of a shortest way to the prize.
    pub(crate) fn hint(&self) -> Option<Direction> {
        let (player, remaining) = (self.player(), self.fewest_moves_from(self.player()));
        let is_closer = |to| self.fewest_moves_from(to) < remaining;
        Direction::STRAIGHT
            .into_iter()
            .find(|&way| self.board.step(player, way).is_some_and(is_closer))
    }

    /// The board as `X . O P` text, with the player at `player`.
    pub(crate) fn text(&self, player: Pos) -> String {
        self.board.text(player, Some(self.prize))
    }
}
