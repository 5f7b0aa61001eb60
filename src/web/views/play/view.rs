//! The game on show, and the ways in which another takes its place.

use yew::prelude::*;

use super::panel::{Command, Panel};
use super::session::Session;
use crate::game::{Board, ENTER, MAX_BOARD_CELLS, letter_of};
use crate::refusal::Refusal;
use crate::web::board::arrow;
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::browser::{download, fresh_seed};
use crate::web::runtime::Errand;
use crate::web::saved::{Fields, Origin, Tab, Unreadable, Work};
use crate::web::views::{Handle, SentMaze, View, from_picture};
use crate::web::widgets::Problem;
use crate::web::worker::open::{FirstMaze, ReadMaze};
use crate::words::{counted, grouped};

pub(crate) struct PlayView {
    handle: Handle<Self>,
    session: Session,
    reader: Errand<ReadMaze>,
    opening: Option<Opening>,
    /// The maze that could not be played, and why.
    refused: Option<(String, Refusal)>,
    notes: Vec<String>,
    typing: Option<Typing>,
}

/// A file that is with the worker.
struct Opening {
    name: String,
    job: ReadMaze,
    has_others: bool,
}

/// A seed that is being typed.
struct Typing {
    text: String,
    /// The game that comes back while the text is no seed, or is its seed.
    before: Session,
    is_set_aside: bool,
}

impl PlayView {
    pub(crate) fn new(handle: Handle<Self>) -> Self {
        Self {
            reader: Errand::new(handle.runtime()),
            handle,
            session: Session::built_in(fresh_seed()),
            opening: None,
            refused: None,
            notes: Vec::new(),
            typing: None,
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Play(input) => self.play(input),
            Command::Undo => self.undo(),
            Command::Hint => self.session.ask_for_hint(),
            Command::NewGame => {
                self.keep_turns();
                self.session.restart(fresh_seed());
                (self.refused, self.typing) = (None, None);
            }
            Command::TypeSeed(text) => self.type_seed(text),
            Command::ConfirmSeed => {
                _ = self
                    .typing
                    .take_if(|it| it.text.trim().parse::<u64>().is_ok())
            }
            Command::UseBuiltInBoard => self.replace(Session::built_in(self.session.game.seed())),
            Command::SaveBoard => self.save_file(),
            Command::Copy(transcript) => self.handle.copy("the transcript", transcript),
            Command::Tell(sentence) => self.handle.tell(sentence),
        }
    }

    fn play(&mut self, input: char) {
        self.typing = None;
        self.session.play(input);
    }

    /// Before the first turn, what there is to undo is the start of this game.
    fn undo(&mut self) {
        self.typing = None;
        match self.session.game.turns() {
            [] => self.handle.go_back(),
            _ => self.session.undo(),
        }
    }

    /// Without a turn there is nothing to lose, and the way back still leads to the last real game.
    fn keep_turns(&self) {
        if !self.session.game.turns().is_empty() {
            self.handle.set_aside(&self.work());
        }
    }

    fn type_seed(&mut self, text: String) {
        let mut typing = self.typing.take().unwrap_or_else(|| Typing {
            text: String::new(),
            before: self.session.clone(),
            is_set_aside: false,
        });
        self.session = typing.before.clone();
        let seed = text.trim().parse().ok();
        if let Some(seed) = seed.filter(|&seed| seed != self.session.game.seed()) {
            if !std::mem::replace(&mut typing.is_set_aside, true) {
                self.keep_turns();
            }
            self.session.restart(seed);
        }
        self.typing = Some(Typing { text, ..typing });
    }

    fn replace(&mut self, session: Session) {
        let work = self.work();
        if work.is_own || !self.handle.can_go_back() {
            self.handle.set_aside(&work);
        }
        self.start(session);
    }

    fn start(&mut self, session: Session) {
        self.session = session;
        (self.opening, self.refused, self.typing) = (None, None, None);
        self.notes.clear();
    }

    fn receive(&mut self, opening: Opening, first: FirstMaze) {
        self.open_maze(SentMaze {
            name: opening.name,
            maze: first.maze,
            format: first.format,
        });
        if self.refused.is_none() {
            self.notes.extend(first.notes);
            if opening.has_others || first.has_others {
                let note = "Play takes one maze, so this is the first.";
                self.notes.push(note.to_owned());
            }
        }
    }
}

impl View for PlayView {
    fn open_files(&mut self, files: Vec<OpenedFile>) {
        let has_others = files.len() > 1;
        let Some(OpenedFile { name, content }) = files.into_iter().next() else {
            return;
        };
        let input = match content {
            Content::Large(_) => Err(Refusal::new(format!(
                "The file is too large. Play takes mazes of up to {} cells.",
                grouped(MAX_BOARD_CELLS)
            ))),
            _ => content.input(),
        };
        match input.map(ReadMaze) {
            Ok(job) => {
                self.opening = Some(Opening {
                    name,
                    job,
                    has_others,
                });
            }
            Err(refusal) => (self.opening, self.refused) = (None, Some((name, refusal))),
        }
    }

    fn open_maze(&mut self, SentMaze { name, maze, .. }: SentMaze) {
        // The seed stays, so that one seed and one file always give one prize.
        match Board::new(&maze) {
            Ok(board) => self.replace(Session::new(Some(name), board, self.session.game.seed())),
            Err(error) => self.refused = Some((name, Refusal::new(error))),
        }
    }

    fn open_seed(&mut self, seed: u64) {
        self.start(Session::built_in(seed));
    }

    fn open_fields(&mut self, fields: &Fields, _: Origin) -> Result<(), Unreadable> {
        self.start(Session::from_fields(fields)?);
        Ok(())
    }

    fn work(&self) -> Work {
        let (name, game) = (self.session.name.as_deref(), &self.session.game);
        let turns = counted(game.turns().len(), "turn");
        let progress = if game.is_won() { "won in " } else { "" };
        Work {
            title: format!(
                "{}: {progress}{turns} on seed {}",
                name.unwrap_or("Built-in board"),
                game.seed()
            ),
            is_own: name.is_some() || !game.turns().is_empty(),
            fields: self.session.to_fields(),
        }
    }

    fn save_file(&mut self) {
        let game = &self.session.game;
        // As the exam's file is: the player at the start, and the prize left to the program.
        let text = game.text(game.board().start()).replace('P', ".") + "\n";
        download::save("MAZE.TXT", text.as_bytes());
    }

    fn key(&mut self, key: &str) -> bool {
        let mut characters = key.chars();
        match (key, arrow(key), characters.next(), characters.next()) {
            // These would scroll the page.
            (" " | "PageUp" | "PageDown" | "Home" | "End", ..) => {}
            ("Enter", ..) => self.play(ENTER),
            ("Backspace" | "Undo", ..) => self.undo(),
            (_, Some(way), ..) => self.play(letter_of(way)),
            (_, _, Some(character), None) => self.play(character),
            _ => return false,
        }
        true
    }

    fn settle(&mut self) {
        self.reader
            .want(self.opening.as_ref().map(|it| it.job.clone()));
        let reply = self.reader.take();
        if let Some(((_, reply), opening)) = reply.and_then(|it| Some((it, self.opening.take()?))) {
            match reply.map_err(Refusal::new).flatten() {
                Ok(first) => self.receive(opening, first),
                Err(refusal) => self.refused = Some((opening.name, refusal)),
            }
        }
    }

    fn render(&self, recent: Html) -> Html {
        let problems = self.refused.iter();
        Panel {
            session: &self.session,
            problems: problems
                .map(|(name, it)| Problem::refused(name, it))
                .collect(),
            notes: &self.notes,
            source: from_picture::note(
                self.session.name.as_deref().unwrap_or_default(),
                None,
                self.handle.opener_in(Tab::Picture),
            ),
            typed_seed: self.typing.as_ref().map(|it| it.text.as_str()),
            can_go_back: self.handle.can_go_back(),
            command: self.handle.on(Self::obey),
        }
        .render(recent)
    }
}
