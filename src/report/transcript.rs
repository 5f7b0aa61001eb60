//! A game as evidence: each input, and the board after it.

use std::fmt::Write;

use crate::game::{ENTER, Game};

pub(crate) fn transcript(game: &Game) -> String {
    last_turns(game, usize::MAX)
}

/// The transcript with at most `count` turns.
pub(crate) fn last_turns(game: &Game, count: usize) -> String {
    let skipped = game.turns().len().saturating_sub(count);
    let mut text = match skipped {
        0 => format!(
            "Prize game, seed {}\n\nStart\n{}\n",
            game.seed(),
            game.text(game.board().start())
        ),
        _ => "The copy and the download have the earlier turns too.\n".to_owned(),
    };
    for (number, turn) in (1..).zip(game.turns()).skip(skipped) {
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
    use crate::check::program::{is_transcript, judge_transcript};
    use crate::game::{Board, letter_of};
    use crate::random::Random;

    #[test]
    fn the_judge_accepts_any_game_and_finds_a_changed_key() {
        for seed in 0..40 {
            let (mut game, mut random) =
                (Game::new(Board::built_in().into(), seed), Random::new(seed));
            (0..30).for_each(|_| {
                game.play(random.pick(&['U', 'D', 'L', 'r', ENTER, 'x', '?']).unwrap())
            });
            while let Some(way) = game.hint() {
                game.play(letter_of(way));
            }
            let text = transcript(&game);
            let report = judge_transcript(&text);
            assert!(is_transcript(&text) && !is_transcript(&game.text(game.player())));
            assert_eq!(report.passed, Some(true), "{text}{report:?}");
            let turns = crate::words::counted(game.turns().len(), "turn");
            assert!(report.explanations[0].starts_with(&turns), "{report:?}");
            assert!(report.explanations[0].ends_with("a win."));
            let (before, last) = text.rsplit_once("input: ").unwrap();
            let changed = format!("{before}input: Z{}", &last[last.find('\n').unwrap()..]);
            assert_eq!(
                judge_transcript(&changed).mistake,
                Some("accepts-bad-input")
            );
        }
    }

    #[test]
    fn every_turn_shows_its_input_board_and_outcome() {
        let mut game = Game::new(Board::from_text("O.").unwrap().into(), 3);
        "\nr".chars().for_each(|input| game.play(input));
        let expected = "Prize game, seed 3\n\nStart\nOP\n\n\
            Turn 1, input: (Enter)\nOP\nThere is no previous direction to repeat.\n\n\
            Turn 2, input: r\n.O\nPlayer has reached the prize\n";
        assert_eq!(transcript(&game), expected);
        assert!(last_turns(&game, 1).contains("turns too.\n\nTurn 2, input: r\n"));
    }
}
