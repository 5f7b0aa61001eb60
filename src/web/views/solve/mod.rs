//! The Solve view: open mazes, their best routes, and tools for studying them.

mod dock;
mod drawings;
mod hand_in;
mod layout;
mod list;
mod result;
mod rules;
mod samples;
mod scene;
mod shelf;
mod text;
mod tools;

use std::rc::Rc;

use yew::Html;

use self::shelf::{File, Role, Scope, Shelf, Source, Ticket};
use self::tools::{Tool, Tools};
use super::{Handle, View};
use crate::grid::Pos;
use crate::maze::{Maze, MazeError};
use crate::web::board::Touch;
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::browser::worker::{Failure, Worker};
use crate::web::saved::{Fields, Origin, Unreadable, Work};
use crate::web::worker::Progress;
use crate::web::worker::solve::{Outcome, Solution};

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Start,
    Goal,
}

pub(crate) struct SolveView {
    handle: Handle<Self>,
    shelf: Shelf,
    worker: Worker,
    /// The file that the worker has, and how far it has come.
    running: Option<(Ticket, Progress)>,
    tools: Tools,
    shows_rules: bool,
    /// The end that the user has asked to move.
    moving: Option<End>,
    pointed_block: Option<Pos>,
    /// Counts the times that another maze was asked for, each of which fits the board afresh.
    board_identity: u64,
}

impl SolveView {
    pub(crate) fn new(handle: Handle<Self>) -> Self {
        let on_progress = handle.on(|view: &mut Self, latest| {
            if let Some((_, progress)) = &mut view.running {
                *progress = latest;
            }
        });
        let mut shelf = Shelf::default();
        drawings::load()
            .into_iter()
            .for_each(|drawing| _ = shelf.add(drawing));
        shelf.open(vec![samples::file(samples::FIRST)]);
        Self {
            tools: Tools::new(&handle),
            handle,
            shelf,
            worker: Worker::new(on_progress),
            running: None,
            shows_rules: false,
            moving: None,
            pointed_block: None,
            board_identity: 0,
        }
    }

    fn open(&mut self, files: Vec<File>) {
        self.shelf.open(files);
        self.note_opening();
    }

    fn note_opening(&mut self) {
        let typed = self
            .shelf
            .files()
            .iter()
            .filter(|file| file.typed_key.is_some());
        typed.for_each(drawings::save);
        self.note_other_maze();
    }

    fn select(&mut self, file: shelf::FileId, index: usize) {
        self.shelf.select(file, index);
        self.note_other_maze();
    }

    fn note_other_maze(&mut self) {
        self.board_identity += 1;
        (self.moving, self.pointed_block) = (None, None);
        self.tools.note_other_maze();
    }

    /// Sends the next due file to the worker, unless it has that one already.
    fn solve_due(&mut self) {
        while let Some((ticket, file)) = self.shelf.due() {
            if self
                .running
                .as_ref()
                .is_some_and(|(running, _)| *running == ticket)
            {
                return;
            }
            match self.shelf.job(file) {
                Err(reason) => self.shelf.receive(ticket, vec![Err(reason.into())]),
                Ok(job) => {
                    let blob = match &file.source {
                        Source::File(Content::Large(blob)) => Some(blob),
                        _ => None,
                    };
                    let done = self
                        .handle
                        .on(move |view, reply| view.receive(ticket, reply));
                    self.running = Some((ticket, Progress::starting()));
                    return self.worker.ask_with(&job, blob, done);
                }
            }
        }
        if self.running.take().is_some() {
            self.worker.cancel();
        }
    }

    fn receive(&mut self, ticket: Ticket, reply: Result<Vec<Outcome>, Failure>) {
        self.running = None;
        match reply {
            Ok(outcomes) => self.shelf.receive(ticket, outcomes),
            Err(failure @ (Failure::Unloaded | Failure::Outdated)) => {
                self.shelf.stop(&failure.to_string())
            }
            Err(failure) => self.shelf.fail(ticket, &failure.to_string()),
        }
    }

    /// The end that a click on the board would place.
    fn end_to_place(&self) -> Option<End> {
        let missing = match &self.shelf.shown()?.solved.solution {
            Solution::MissingEnd(MazeError::NoGoal) => Some(End::Goal),
            Solution::MissingEnd(_) => Some(End::Start),
            _ => None,
        };
        self.moving
            .or(missing)
            .filter(|_| self.tools.editor().is_none())
    }

    fn touch(&mut self, touch: Touch) {
        match (touch, self.end_to_place()) {
            (Touch::Hover(block), _) => self.pointed_block = block,
            (Touch::Tap(block), Some(end)) => self.place(end, block),
            (Touch::Tap(block), None) => self.pointed_block = Some(block),
            _ => self.paint(touch),
        }
    }

    fn place(&mut self, end: End, block: Pos) {
        let Some(maze) = self.shown_maze() else {
            return;
        };
        let pos = maze.position_of(block);
        if !maze.is_open(pos) {
            return self.handle.tell(MazeError::OnWall(pos).to_string());
        }
        // A quick second click may come before the worker has answered the first.
        let is_second = self.moving.is_none() && maze.goals().is_empty();
        self.moving = None;
        self.shelf.place(|ends| match end {
            End::Start if !(is_second && ends.start.is_some()) => ends.start = Some(pos),
            _ => ends.goal = Some(pos),
        });
    }

    fn shown_maze(&self) -> Option<Rc<Maze>> {
        self.shelf.shown().map(|shown| shown.solved.maze.clone())
    }

    /// A name for a download that is made from the maze on show.
    fn file_name(&self, ending: &str) -> String {
        let name = self.shelf.shown().map_or("maze", |shown| &shown.name);
        let stem = name.replace(".txt", "").replace(
            |it: char| it.is_ascii() && !it.is_ascii_alphanumeric() && it != '-',
            "_",
        );
        format!("{stem}.{ending}")
    }

    fn fields(&self, scope: Scope) -> Option<Fields> {
        self.shelf.to_fields(scope, self.tools.to_fields())
    }
}

impl View for SolveView {
    fn open_files(&mut self, files: Vec<OpenedFile>) {
        self.open(files.into_iter().map(File::from).collect());
    }

    fn open_fields(&mut self, fields: &Fields, _: Origin) -> Result<(), Unreadable> {
        let saved_tools = tools::Saved::read(fields)?;
        self.shelf.open_fields(fields, drawings::new_key)?;
        self.note_opening();
        self.tools.restore(saved_tools);
        Ok(())
    }

    fn work(&self) -> Work {
        let fields = self.fields(Scope::Everything).unwrap_or_default();
        Work {
            title: "Mazes".to_owned(),
            is_own: true,
            fields,
        }
    }

    fn links(&self) -> Vec<Option<Fields>> {
        let is_in_row = self
            .shelf
            .shown_file()
            .is_none_or(|file| file.role == Role::Opened);
        let on_show = self.shelf.shown().and_then(|_| self.fields(Scope::OnShow));
        let row = is_in_row.then(|| self.fields(Scope::Row));
        row.into_iter().chain([on_show]).collect()
    }

    fn file(&self) -> Option<(String, String)> {
        Some((self.file_name("txt"), self.shown_maze()?.to_text()))
    }

    fn key(&mut self, key: &str) -> bool {
        match self.tools.active {
            Some(Tool::Watch) => self.watch_key(key),
            Some(Tool::Draw) => self.draw_key(key),
            _ => false,
        }
    }

    fn settle(&mut self) {
        self.solve_due();
        self.settle_tools();
    }

    fn leave(&mut self) {
        self.tools.pause();
    }

    fn render(&self, _: Html) -> Html {
        layout::render(self)
    }
}
