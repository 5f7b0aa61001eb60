//! A game as evidence: each input, and the board after it.

use std::fmt::Write;

use crate::game::{ENTER, Game};

pub(crate) fn transcript(game: &Game) -> String {
    let start = game.board().start();
    let mut text = format!(
        "Prize game, seed {}\n\nStart\n{}\n",
        game.seed(),
        game.text(start)
    );
    for (number, turn) in (1..).zip(game.turns()) {
        let input = match turn.input {
            ENTER => "(Enter)".to_owned(),
            typed => typed.to_string(),
        };
        let board = game.text(turn.player);
        let _ = write!(text, "\nTurn {number}, input: {input}\n{board}\n{turn}\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Board;

    #[test]
    fn every_turn_shows_its_input_board_and_outcome() {
        let mut game = Game::new(Board::from_text("O.").unwrap().into(), 3);
        "\nr".chars().for_each(|input| game.play(input));
        let expected = "Prize game, seed 3\n\nStart\nOP\n\n\
            Turn 1, input: (Enter)\nOP\nThere is no previous direction to repeat.\n\n\
            Turn 2, input: r\n.O\nPlayer has reached the prize\n";
        assert_eq!(transcript(&game), expected);
    }
}
