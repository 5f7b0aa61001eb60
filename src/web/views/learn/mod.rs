//! The Learn view: a robot learns a gridworld, beside the exact answer.
//!
//! The [`Session`] says what the user wants to see. After every change [`View::settle`] asks the
//! workers for whatever that still needs, and the panel draws the replies that match it.

mod errand;
mod figures;
mod jobs;
mod opening;
mod panel;
mod plot;
mod scene;
mod session;
mod shown;

use gloo::render::{AnimationFrame, request_animation_frame};
use yew::prelude::*;

use self::errand::Errand;
use self::panel::{Fold, reveal_board};
use self::session::{Mode, Session};
use super::{Handle, SentMaze, View};
use crate::learn::{Setup, Values, World, read_table};
use crate::refusal::Refusal;
use crate::web::board::{Ground, Touch, arrow};
use crate::web::browser::files::OpenedFile;
use crate::web::browser::theme::prefers_reduced_motion;
use crate::web::browser::worker::Worker;
use crate::web::browser::{fresh_seed, now};
use crate::web::saved::{Fields, Origin, Unreadable, Work};
use crate::web::widgets::PlaybackCommand;
use crate::web::worker::Progress;
use crate::web::worker::learn::{Compare, Inspect, Train};

type TableReading = Result<(Vec<Values>, Vec<String>), String>;

pub(crate) struct LearnView {
    handle: Handle<Self>,
    session: Session,
    training: Errand<Train>,
    comparing: Errand<Compare>,
    inspecting: Errand<Inspect>,
    /// Reads the mazes that are dropped here.
    reader: Worker,
    progress: Option<Progress>,
    frame: Option<AnimationFrame>,
    /// The walls to draw, with the world that they were made from.
    ground: (World, Ground),
    /// The user's table as read, with the text and the number of cells that it was read for.
    table: Option<(String, usize, TableReading)>,
    hovered: Option<usize>,
    open_folds: Vec<Fold>,
    /// The seeds to run, as typed.
    typed_runs: String,
    /// Whether the user has moved to a step by hand, and so wants it explained.
    is_stepping: bool,
    wants_csv: bool,
    /// The file that could not be opened, and why.
    refused: Option<(String, Refusal)>,
    notes: Vec<String>,
}

impl LearnView {
    pub(crate) fn new(handle: Handle<Self>) -> Self {
        let session = Session::default();
        Self {
            training: Errand::new(Callback::noop()),
            comparing: Errand::new(handle.on(|view, progress| view.progress = Some(progress))),
            inspecting: Errand::new(Callback::noop()),
            reader: Worker::new(Callback::noop()),
            progress: None,
            frame: None,
            ground: (session.world().clone(), scene::ground(session.world())),
            table: None,
            hovered: None,
            open_folds: Vec::new(),
            typed_runs: "100".to_owned(),
            is_stepping: false,
            wants_csv: false,
            refused: None,
            notes: Vec::new(),
            handle,
            session,
        }
    }

    fn open(&mut self, setup: Setup) {
        self.session.open(setup);
        self.clear_messages();
    }

    fn clear_messages(&mut self) {
        (self.refused, self.hovered, self.is_stepping) = (None, None, false);
        self.notes.clear();
    }

    fn unfold(&mut self, fold: Fold) {
        self.open_folds.retain(|&it| it != fold);
        self.open_folds.push(fold);
    }

    fn retry(&mut self) {
        self.training.failure = None;
        self.comparing.failure = None;
        self.inspecting.failure = None;
    }

    /// Plays from here, or goes straight to the end for those who prefer no motion.
    fn start(&mut self, mode: Mode) {
        self.retry();
        self.session.enter(mode);
        self.is_stepping = false;
        match prefers_reduced_motion() && self.session.position() < self.last_position() {
            true => self.session.seek(self.last_position()),
            false => self.session.play(now(), self.last_position()),
        }
    }

    fn finish(&mut self) {
        self.session.enter(Mode::Train);
        self.session.seek(self.last_position());
        self.is_stepping = false;
    }

    fn start_trial(&mut self) {
        self.start(Mode::Trial(fresh_seed(), 0));
        reveal_board();
    }

    fn command(&mut self, command: PlaybackCommand) {
        let last = self.last_position();
        match command {
            PlaybackCommand::Play => self.session.play(now(), last),
            PlaybackCommand::Pause => self.session.seek(self.shown_position()),
            PlaybackCommand::Seek(position) => self.session.seek(position.min(last.into()) as u32),
        }
        self.is_stepping = command != PlaybackCommand::Play;
    }

    fn touch(&mut self, touch: Touch) {
        let world = self.session.world();
        match touch {
            Touch::Hover(pos) => self.hovered = pos.and_then(|pos| world.cell(pos)),
            Touch::Tap(pos) => world
                .cell(pos)
                .into_iter()
                .for_each(|it| self.session.watch(it)),
            Touch::Press(pos) | Touch::Stroke(pos) => {
                if let Some(cell) = world.cell(pos) {
                    self.session.paint(cell, matches!(touch, Touch::Press(_)));
                }
            }
            Touch::Swipe(way) => self.session.steer(way as u8),
            Touch::Release => {}
        }
    }

    /// Brings what is worked out on the page up to date with the session.
    fn refresh(&mut self) {
        let (world, text) = (self.session.world(), &self.session.table);
        if self.ground.0 != *world {
            self.ground = (world.clone(), scene::ground(world));
            self.hovered = self.hovered.filter(|&cell| cell < world.tiles.len());
        }
        let cells = world.tiles.len();
        self.table.take_if(|it| (&it.0, it.1) != (text, cells));
        if self.table.is_none() && !text.trim().is_empty() {
            self.table = Some((text.clone(), cells, read_table(text, world)));
        }
    }
}

impl View for LearnView {
    fn open_files(&mut self, files: Vec<OpenedFile>) {
        self.open_first(files);
    }

    fn open_maze(&mut self, SentMaze { name, maze, .. }: SentMaze) {
        match World::from_maze(&maze) {
            Ok(world) => {
                self.open(Setup::new(world));
                self.notes.push(format!(
                    "{name} is now a world in which each move costs 1. The robot moves in 4 \
                     directions, and coins play no part."
                ));
            }
            Err(reason) => self.refused = Some((name.to_owned(), reason.into())),
        }
    }

    fn open_seed(&mut self, seed: u64) {
        self.open(Setup {
            seed,
            ..Setup::default()
        });
    }

    fn open_fields(&mut self, fields: &Fields, origin: Origin) -> Result<(), Unreadable> {
        let mut linked = Session::from_fields(fields)?;
        if origin != Origin::Link {
            self.session = linked;
            self.unfold_what_is_in_use();
            return Ok(());
        }
        if linked.table.is_empty() {
            linked.table = std::mem::take(&mut self.session.table);
        }
        self.session.replace(linked);
        self.clear_messages();
        self.unfold_what_is_in_use();
        Ok(())
    }

    fn work(&self) -> Work {
        Work {
            title: format!("Seed {}", self.session.setup.seed),
            is_own: true,
            fields: self.session.to_storage(),
        }
    }

    fn links(&self) -> Vec<Option<Fields>> {
        vec![Some(self.session.to_link())]
    }

    fn file(&self) -> Option<(String, String)> {
        Some((
            opening::WORLD_FILE.to_owned(),
            self.session.world().to_file(),
        ))
    }

    fn key(&mut self, key: &str) -> bool {
        let position = u64::from(self.session.position());
        match (key, arrow(key), &self.session.mode) {
            (_, Some(way), Mode::Drive) => self.session.steer(way as u8),
            ("Undo" | "Redo", _, Mode::Edit) => self.session.step_through_edits(key == "Redo"),
            ("Escape", _, mode) if *mode != Mode::Train => self.session.enter(Mode::Train),
            (.., Mode::Edit) => return false,
            _ => match PlaybackCommand::for_key(key, position, self.is_running()) {
                Some(command) => self.command(command),
                None => return false,
            },
        }
        true
    }

    fn settle(&mut self) {
        self.refresh();
        self.ask_workers();
        if self.session.is_playing() && self.frame.is_none() {
            let tick = self.handle.act(|view| {
                view.frame = None;
                view.session.tick(now(), view.last_position());
            });
            self.frame = Some(request_animation_frame(move |_| tick.emit(())));
        }
    }

    fn leave(&mut self) {
        if self.session.is_playing() {
            self.command(PlaybackCommand::Pause);
        }
    }

    fn render(&self, recent: Html) -> Html {
        panel::render(self, recent)
    }
}
