//! What to make of a dropped or pasted file: a world, a Q table or a maze.

use super::LearnView;
use super::panel::Fold;
use super::session::Mode;
use crate::learn::{MAX_SIDE, Setup, World, read_table};
use crate::maze::read::decode_text;
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::browser::worker::Failure;
use crate::web::views::{SentMaze, View};
use crate::web::worker::solve::{Input, Open, Outcome};

pub(super) const WORLD_FILE: &str = "world.txt";

impl LearnView {
    pub(super) fn open_first(&mut self, files: Vec<OpenedFile>) {
        let has_others = files.len() > 1;
        let Some(OpenedFile { name, content }) = files.into_iter().next() else {
            return;
        };
        self.clear_messages();
        self.reader.cancel();
        let opened = match content {
            Content::Bytes(bytes) => self.open_bytes(&name, &bytes),
            Content::Large(_) => Err(format!(
                "The file is too large. Learn takes worlds and mazes of up to {MAX_SIDE} x \
                 {MAX_SIDE} cells, and their Q tables."
            )),
            Content::Refused(reason) => Err(reason),
        };
        if has_others {
            self.handle.tell(format!(
                "Learn takes one file at a time, so it took {name}."
            ));
        }
        self.refused = opened.err().map(|reason| (name, reason.into()));
    }

    fn open_bytes(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        // What is not text goes on to the maze reader, which says what it is.
        let text = decode_text(bytes).unwrap_or_default().into_owned();
        if World::is_file(&text) {
            self.open(Setup {
                seed: self.session.setup.seed,
                ..Setup::new(World::from_file(&text)?)
            });
        } else if read_table(&text, self.session.world()).is_ok() {
            self.check_table(text);
        } else {
            let name = name.to_owned();
            let done = self
                .handle
                .on(move |view, reply| view.receive_maze(&name, &text, reply));
            self.reader
                .ask(&Open::new(Input::Bytes(bytes.to_vec())), done);
        }
        Ok(())
    }

    /// `text` is no good table, so it is a maze, a bad maze or a bad table.
    fn receive_maze(&mut self, name: &str, text: &str, reply: Result<Vec<Outcome>, Failure>) {
        let count = |wanted: fn(&u8) -> bool| text.bytes().filter(wanted).count();
        let is_numbers = count(|it| b".,".contains(it)) > 3
            && count(u8::is_ascii_digit) > 8 * count(|it| b"X#".contains(it));
        match reply.map(|outcomes| outcomes.into_iter().next()) {
            Ok(Some(Ok(solved))) if !is_numbers || solved.maze.ends().is_ok() => {
                self.open_maze(SentMaze {
                    name: name.to_owned(),
                    maze: solved.maze.clone(),
                    format: solved.format,
                });
            }
            Ok(Some(Err(refusal))) if !is_numbers => {
                self.refused = Some((name.to_owned(), refusal))
            }
            Ok(_) => self.check_table(text.to_owned()),
            Err(failure) => self.refused = Some((name.to_owned(), failure.to_string().into())),
        }
    }

    pub(super) fn check_table(&mut self, text: String) {
        self.session.table = text;
        self.session.enter(Mode::Table { rearranged: false });
        self.unfold(Fold::Table);
    }

    /// After a link or a reload, shows the sections that explain what is on screen.
    pub(super) fn unfold_what_is_in_use(&mut self) {
        if self.compare_job().is_some() {
            self.unfold(Fold::Luck);
        }
        if matches!(self.session.mode, Mode::Table { .. }) {
            self.unfold(Fold::Table);
        }
        self.is_stepping = self.session.step < self.session.setup.settings.steps;
    }
}
