//! The Play view: the prize game on a canvas and as text.

mod panel;
mod session;

use std::rc::Rc;

use yew::prelude::*;

use self::session::Session;
use super::{Handle, View};
use crate::game::{Board, ENTER, MAX_BOARD_CELLS, letter_of};
use crate::maze::Maze;
use crate::refusal::Refusal;
use crate::web::board::arrow;
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::browser::fresh_seed;
use crate::web::browser::worker::{Failure, Worker};
use crate::web::saved::{Fields, Unreadable};
use crate::web::worker::solve::{Input, Open, Outcome};
use crate::words::grouped;

pub(crate) struct PlayView {
    handle: Handle<Self>,
    worker: Worker,
    session: Session,
    /// The maze that could not be played, and why.
    refused: Option<(String, Refusal)>,
    notes: Vec<String>,
    /// The seed as typed, while that differs from the game's.
    typed_seed: Option<String>,
    shows_setup: bool,
    shows_transcript: bool,
}

impl PlayView {
    pub(crate) fn new(handle: Handle<Self>) -> Self {
        Self {
            handle,
            worker: Worker::new(Callback::noop()),
            session: Session::built_in(fresh_seed()),
            refused: None,
            notes: Vec::new(),
            typed_seed: None,
            shows_setup: false,
            shows_transcript: false,
        }
    }

    fn start(&mut self, session: Session) {
        self.session = session;
        (self.refused, self.typed_seed) = (None, None);
        self.notes.clear();
    }

    fn new_game(&mut self, seed: u64) {
        self.session.restart(seed);
        (self.refused, self.typed_seed) = (None, None);
    }

    fn refuse(&mut self, name: &str, refusal: impl Into<Refusal>) {
        self.refused = Some((name.to_owned(), refusal.into()));
    }

    fn receive(&mut self, name: &str, has_others: bool, reply: Result<Vec<Outcome>, Failure>) {
        let outcomes = reply.unwrap_or_else(|failure| vec![Err(failure.to_string().into())]);
        let has_others = has_others || outcomes.len() > 1;
        match outcomes.into_iter().next() {
            Some(Ok(solved)) => {
                self.open_maze(name, solved.maze.clone());
                if self.refused.is_none() {
                    self.notes.clone_from(&solved.notes);
                    self.notes.extend(
                        has_others.then(|| "Play takes one maze, so this is the first.".to_owned()),
                    );
                }
            }
            Some(Err(refusal)) => self.refuse(name, refusal),
            None => {}
        }
    }
}

impl View for PlayView {
    fn open_files(&mut self, files: Vec<OpenedFile>) {
        let has_others = files.len() > 1;
        let Some(OpenedFile { name, content }) = files.into_iter().next() else {
            return;
        };
        match content {
            Content::Bytes(bytes) => {
                let done = self
                    .handle
                    .on(move |view, reply| view.receive(&name, has_others, reply));
                self.worker
                    .ask(&Open::new(Input::Bytes(bytes.to_vec())), done);
            }
            Content::Large(_) => {
                let most = grouped(MAX_BOARD_CELLS);
                self.refuse(
                    &name,
                    format!("The file is too large. Play takes mazes of up to {most} cells."),
                );
            }
            Content::Refused(reason) => self.refuse(&name, reason),
        }
    }

    fn open_maze(&mut self, name: &str, maze: Rc<Maze>) {
        // The seed stays, so that one seed and one file always give one prize.
        match Board::new(&maze) {
            Ok(board) => self.start(Session::new(
                Some(name.to_owned()),
                board,
                self.session.game.seed(),
            )),
            Err(error) => self.refuse(name, error.to_string()),
        }
    }

    fn open_seed(&mut self, seed: u64) {
        self.start(Session::built_in(seed));
    }

    fn open_link(&mut self, fields: &Fields) -> Result<(), Unreadable> {
        self.start(Session::from_fields(fields)?);
        Ok(())
    }

    fn keep(&self) -> Fields {
        self.session.to_fields()
    }

    fn file(&self) -> Option<(String, String)> {
        let game = &self.session.game;
        Some(("MAZE.TXT".to_owned(), game.text(game.player()) + "\n"))
    }

    fn key(&mut self, key: &str) -> bool {
        let mut characters = key.chars();
        match (key, arrow(key), characters.next(), characters.next()) {
            // These would scroll the page.
            (" " | "PageUp" | "PageDown" | "Home" | "End", ..) => {}
            ("Enter", ..) => self.session.play(ENTER),
            ("Backspace", ..) => self.session.undo(),
            (_, Some(way), ..) => self.session.play(letter_of(way)),
            (_, _, Some(character), None) => self.session.play(character),
            _ => return false,
        }
        true
    }

    fn render(&self) -> Html {
        panel::render(self)
    }
}
