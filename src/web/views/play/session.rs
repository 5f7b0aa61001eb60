//! A game with what the page adds to it: a name, a hint and a picture.

use std::rc::Rc;

use crate::game::{Board, Effect, Game};
use crate::grid::Direction;
use crate::web::board::{Badge, Ground, Mark, Point, Scene, Shape, centre};
use crate::web::browser::theme::Ink;
use crate::web::saved::{Fields, Unreadable};
use crate::words::counted;

/// Only this many of the latest moves are drawn behind the player.
const FOOTPRINTS: usize = 500;

/// Nearly an hour of a key held down. A short link could otherwise ask for millions.
const MAX_TURNS: usize = 100_000;

#[derive(Clone)]
pub(super) struct Session {
    /// `None` for the built-in board.
    pub(super) name: Option<String>,
    pub(super) game: Game,
    ground: Ground,
    shows_hint: bool,
}

impl Session {
    pub(super) fn new(name: Option<String>, board: Board, seed: u64) -> Self {
        Self {
            name,
            ground: Ground::new(board.walls().clone()),
            game: Game::new(Rc::new(board), seed),
            shows_hint: false,
        }
    }

    pub(super) fn built_in(seed: u64) -> Self {
        Self::new(None, Board::built_in(), seed)
    }

    pub(super) fn restart(&mut self, seed: u64) {
        self.game = Game::new(self.game.board().clone(), seed);
        self.shows_hint = false;
    }

    pub(super) fn play(&mut self, input: char) {
        if self.game.turns().len() < MAX_TURNS {
            self.game.play(input);
        }
        self.shows_hint = false;
    }

    pub(super) fn undo(&mut self) {
        self.game.undo();
        self.shows_hint = false;
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.shows_hint = true;
    }

    fn hint(&self) -> Option<Direction> {
        self.game.hint().filter(|_| self.shows_hint)
    }

    /// The sentence to show, and the style class that goes with it.
    pub(super) fn status(&self) -> (String, &'static str) {
        if let Some(way) = self.hint() {
            let remaining = counted(self.game.fewest_moves_from(self.game.player()), "move");
            return (
                format!("Hint: go {}. The prize is {remaining} away.", way.word()),
                "",
            );
        }
        let Some(turn) = self.game.turns().last() else {
            return (
                "Reach the prize with U, D, L, R or the arrows.".to_owned(),
                "",
            );
        };
        let class = match turn.effect {
            Effect::Moved(_) => "",
            Effect::Won => "won",
            Effect::Blocked(_) | Effect::NothingToRepeat | Effect::Refused => "stopped",
        };
        (turn.to_string(), class)
    }

    pub(super) fn scene(&self) -> Scene {
        let game = &self.game;
        let (player, prize) = (centre(game.player()), centre(game.prize()));
        let mut scene = Scene::new(self.ground.clone());
        let visited = game
            .turns()
            .iter()
            .rev()
            .map(|turn| turn.player)
            .chain([game.board().start()]);
        scene.under.push(Mark::line(
            visited.take(FOOTPRINTS).map(centre).collect(),
            0.1,
            Ink::SKY,
        ));
        if let Some(Effect::Blocked(way)) = game.turns().last().map(|turn| turn.effect) {
            let edge = [-0.36, 0.36].map(|across| beside(player, way, 0.48, across));
            scene
                .over
                .push(Mark::line(edge.to_vec(), 0.12, Ink::VERMILION));
        }
        if let Some(way) = self.hint() {
            let chevron = [(0.55, -0.2), (0.75, 0.0), (0.55, 0.2)];
            let points = chevron.map(|(ahead, across)| beside(player, way, ahead, across));
            scene
                .over
                .push(Mark::line(points.to_vec(), 0.1, Ink::GREEN));
        }
        let badge = |at, shape, letter, ink| Badge {
            at,
            shape,
            letter,
            ink,
        };
        if !game.is_won() {
            scene
                .badges
                .push(badge(prize, Shape::Diamond, 'P', Ink::ORANGE));
        }
        let ink = if game.is_won() {
            Ink::ORANGE
        } else {
            Ink::ACCENT
        };
        scene.badges.push(badge(player, Shape::Round, 'O', ink));
        scene
    }

    pub(super) fn to_fields(&self) -> Fields {
        let (board, mut fields) = (self.game.board(), Fields::default());
        fields.put_some("name", self.name.as_ref());
        fields.put("board", board.text(board.start(), None));
        fields.put("seed", self.game.seed());
        fields.put(
            "inputs",
            self.game
                .turns()
                .iter()
                .map(|turn| turn.input)
                .collect::<String>(),
        );
        fields
    }

    pub(super) fn from_fields(fields: &Fields) -> Result<Self, Unreadable> {
        let board = fields
            .convert("board", Board::from_text)?
            .ok_or(Unreadable::Field("board"))?;
        let seed = fields.get("seed")?.ok_or(Unreadable::Field("seed"))?;
        let mut session = Self::new(fields.line("name")?, board, seed);
        let inputs: String = fields.get("inputs")?.unwrap_or_default();
        if inputs.chars().count() > MAX_TURNS {
            return Err(Unreadable::Beyond("100,000 turns"));
        }
        inputs.chars().for_each(|input| session.play(input));
        Ok(session)
    }
}

/// The point `ahead` of `origin` in `direction`, and `across` to its side.
fn beside(origin: Point, direction: Direction, ahead: f64, across: f64) -> Point {
    let (dx, dy) = direction.offset();
    let (dx, dy) = (f64::from(dx), f64::from(dy));
    (
        origin.0 + dx * ahead + dy * across,
        origin.1 + dy * ahead + dx * across,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_comes_back_from_its_fields() {
        let mut session = Session::built_in(7);
        "Rr\nx u".chars().for_each(|input| session.play(input));
        let restored = Session::from_fields(&session.to_fields()).unwrap();
        assert_eq!(restored.game.turns(), session.game.turns());
        assert_eq!(restored.game.prize(), session.game.prize());
    }

    #[test]
    fn a_hint_lasts_until_the_next_turn() {
        let mut session = Session::built_in(7);
        session.ask_for_hint();
        assert!(session.status().0.starts_with("Hint: go "));
        session.play('U');
        assert_eq!(
            session.status(),
            (
                "Blocked by a wall: cannot go up from (4,5).".to_owned(),
                "stopped"
            )
        );
    }
}
