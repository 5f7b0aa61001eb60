//! The Solve view: it obeys requests, and lays out the board, the panels and the tools.

use yew::prelude::*;

use super::hand_in::hand_in;
use super::panels::problems::Problems;
use super::panels::rules::RulesPanel;
use super::panels::{list, result, symbols};
use super::paper::paper;
use super::request::{End, Request};
use super::scene::{self, Pane};
use super::shelf::saved::{self, Saved};
use super::shelf::{File, FileId, Shelf, Solver, Source, samples};
use super::tools::{Toolbox, download_text, text};
use crate::check::Puzzle;
use crate::grid::Pos;
use crate::maze::MazeError;
use crate::solve::Route;
use crate::web::board::{Board, Ground, Scene, Touch, Yoke};
use crate::web::browser::download;
use crate::web::browser::files::{MAX_FILES, OpenedFile, too_many};
use crate::web::saved::{Fields, Origin, STORAGE_REFUSED, Tab, Unreadable, Work};
use crate::web::views::{Handle, View, from_picture, set_mazes};
use crate::web::widgets::progress;
use crate::web::worker::solve::Solution;
use crate::words::counted;

/// Clipboards stall on more.
const MAX_COPIED_MOVES: u32 = 500_000;

pub(crate) struct SolveView {
    handle: Handle<Self>,
    pub(super) ask: Callback<Request>,
    pub(super) shelf: Shelf,
    pub(super) solver: Solver,
    pub(super) tools: Toolbox,
    /// The end that the user has asked to move.
    moving: Option<End>,
    /// The name of a picture that is being read, to be added to the row.
    adding: Option<String>,
    list_page: usize,
    /// Whether the last change to the row was a removal. Several in turn go back as one.
    is_removing: bool,
    /// Counts the times that another maze was asked for, each of which fits the board afresh.
    board_identity: u64,
    blank: Ground,
    yoke: Yoke,
}

impl SolveView {
    pub(crate) fn new(handle: Handle<Self>) -> Self {
        let ask = handle.on(Self::obey);
        let mut view = Self {
            shelf: Shelf::new(handle.storage()),
            solver: Solver::new(handle.runtime()),
            tools: Toolbox::new(&handle, &ask),
            handle,
            ask,
            moving: None,
            adding: None,
            list_page: 0,
            is_removing: false,
            board_identity: 0,
            blank: scene::blank(),
            yoke: Yoke::default(),
        };
        let damaged = view.shelf.load_drawings();
        view.warn_of_damaged(damaged);
        view.shelf.open(vec![samples::file(samples::FIRST)]);
        view
    }

    fn obey(&mut self, request: Request) {
        match request {
            Request::Open(files) => self.open(files),
            Request::Add(Ok(files)) => self.add(files),
            Request::Add(Err(refusal)) => self.handle.tell(refusal.message),
            Request::StartPasting => {
                self.open(vec![OpenedFile::from_text("Pasted text", "").into()]);
                self.tools.set_up(text::NAME, &Fields::default());
            }
            Request::GoBack => self.handle.go_back(),
            Request::Retry => Solver::retry(&mut self.shelf),
            Request::Select(spot) => {
                self.shelf.select(spot);
                self.note_other_maze();
            }
            Request::TurnPage(page) => self.list_page = page,
            Request::Shift(spot, by) => self.shelf.shift(spot, by),
            Request::RemoveFromRow(spot) => {
                if !self.is_removing {
                    self.set_aside(None);
                }
                self.shelf.remove_from_row(spot);
                self.note_other_maze();
                self.is_removing = true;
            }
            Request::JoinRow(file) => {
                self.shelf.add_drawing(file);
                self.is_removing = false;
            }
            Request::DeleteDrawing(file) => {
                self.set_aside(Some(file));
                self.shelf.delete_drawing(file);
                self.note_other_maze();
            }
            Request::KeepCopy(file) => self.set_aside(Some(file)),
            Request::ReplaceInTool(change) => {
                self.handle.set_aside(&self.work());
                change.emit(());
            }
            Request::SetSettings(settings) => self.shelf.set_settings(settings),
            Request::ResetRules => {
                self.set_aside(None);
                self.shelf.reset_rules();
            }
            Request::SetChoices(file, choices) => self.shelf.set_choices(file, choices),
            Request::MoveEnd(end) => self.moving = (self.moving != Some(end)).then_some(end),
            Request::EditText(spot, place) => {
                self.obey(Request::Select(spot));
                self.tools.set_up(text::NAME, &text::caret_at(place));
            }
            Request::SetText(file, text) => self.shelf.set_text(file, &text),
            Request::Paint(file, text) => self.shelf.paint(file, &text),
            Request::UseTool(name, fields) => self.tools.set_up(name, &fields),
            Request::ToggleTool(name) => self.tools.toggle(name),
            Request::HideAnswers(hides) => self.shelf.hides_answers = hides,
            Request::SetMethod(algorithm) => self.shelf.method = algorithm,
            Request::CopyAnswerRow => self.handle.copy("the answer row", self.shelf.answer_row()),
            Request::CopyHandIn => self.copy_hand_in(),
            Request::DownloadHandIn => download::save("hand-in.txt", &hand_in(&self.shelf)),
        }
    }

    fn open(&mut self, files: Vec<File>) {
        self.set_aside(None);
        self.shelf.open(files);
        self.list_page = 0;
        self.note_other_maze();
    }

    fn add(&mut self, files: Vec<OpenedFile>) {
        if let Some(picture) = files.iter().find(|it| it.is_picture()) {
            self.adding = Some(picture.name.clone());
            return self.handle.open_in(Tab::Picture, files);
        }
        self.is_removing = false;
        match self.shelf.files_in_row() + files.len() {
            all if all > MAX_FILES => self.handle.tell(too_many(all).message),
            _ => self.shelf.add(files.into_iter().map(File::from).collect()),
        }
    }

    /// What the tools hold stays on screen, so it does not make this work the user's own.
    fn set_aside(&mut self, copied: Option<FileId>) {
        self.handle.set_aside(&self.shelf_work(copied));
        self.is_removing = false;
    }

    fn shelf_work(&self, copied: Option<FileId>) -> Work {
        saved::work(&self.shelf, copied, self.tools.to_storage())
    }

    fn note_other_maze(&mut self) {
        self.board_identity += 1;
        self.moving = None;
        self.tools.note_other_maze();
    }

    fn warn_of_damaged(&self, drawings: usize) {
        if drawings > 0 {
            let (count, verb) = (
                counted(drawings, "stored drawing"),
                if drawings == 1 { "is" } else { "are" },
            );
            self.handle.warn(format!(
                "{count} {verb} cut off or damaged, and cannot be listed."
            ));
        }
    }

    fn copy_hand_in(&self) {
        let routes = self.shelf.in_use().filter_map(|it| it.solved()?.route());
        if routes.map(Route::moves).fold(0, u32::saturating_add) > MAX_COPIED_MOVES {
            return self
                .handle
                .tell("The routes are too long for the clipboard. Use Download.");
        }
        let text = String::from_utf8_lossy(&hand_in(&self.shelf)).into();
        self.handle.copy("the hand-in text", text);
    }

    fn can_move_ends(&self) -> bool {
        self.shelf.shown().is_some() && !self.tools.ask_active(|it| it.sets_ends())
    }

    /// The end that a click on the board would place.
    fn end_to_place(&self) -> Option<End> {
        let missing = match &self.shelf.chosen()?.solved()?.solution {
            Solution::MissingEnd(MazeError::NoGoal) => Some(End::Goal),
            Solution::MissingEnd(_) => Some(End::Start),
            _ => None,
        };
        self.moving.or(missing).filter(|_| self.can_move_ends())
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        match (touch, self.end_to_place()) {
            (Touch::Tap(block), Some(end)) => self.place(end, block),
            _ => self.tools.change_active(|tool| tool.touch(touch)),
        }
    }

    fn place(&mut self, end: End, block: Pos) {
        let Some(shown) = self.shelf.shown() else {
            return;
        };
        let maze = &shown.solved.maze;
        let pos = maze.position_of(block);
        if !maze.is_open(pos) {
            return self.handle.tell(MazeError::OnWall(pos).to_string());
        }
        // A quick second click may come before the worker has answered the first.
        let placed = self.shelf.chosen().and_then(|it| it.placed_ends()?.start);
        let is_second = self.moving.is_none() && maze.goals().is_empty() && placed.is_some();
        let is_start = end == End::Start && !is_second;
        match is_start {
            true if maze.is_goal(pos) => self
                .handle
                .tell("The goal is there. Choose another cell for the start."),
            false if placed.or(maze.start()) == Some(pos) => {
                self.handle
                    .tell("The start is there. Choose another cell for the goal.");
            }
            _ => {
                self.moving = None;
                self.shelf.place(shown.spot, |ends| match is_start {
                    true => ends.start = Some(pos),
                    false => ends.goal = Some(pos),
                });
            }
        }
    }

    fn boards(&self) -> Html {
        let has_failed = self.shelf.chosen().is_some_and(|it| it.has_failed());
        let panes = match self.shelf.picture() {
            None => vec![Pane::new(
                Scene::new(self.blank.clone()),
                "No maze yet.".to_owned(),
            )],
            Some(earlier) if has_failed => vec![Pane::earlier(earlier)],
            Some(shown) if self.shelf.hides_answers => {
                self.tools.panes(&self.shelf, Pane::withheld(shown))
            }
            Some(shown) => self.tools.panes(&self.shelf, Pane::solved(shown)),
        };
        let is_placing = self.end_to_place().is_some();
        let board = |(pane, test_id): (Pane, &'static str)| {
            html! {
                <figure>
                    <Board scene={pane.scene} label={pane.label} identity={self.board_identity} follow={pane.follow}
                        drag={pane.drag} picking={pane.picking || is_placing} {test_id} yoke={self.yoke.clone()}
                        on_touch={self.handle.on(Self::touch)} />
                    if let Some(caption) = pane.caption { <figcaption>{caption}</figcaption> }
                </figure>
            }
        };
        let is_outdated = self.shelf.settled().is_none();
        html! {
            <div class={classes!("boards", is_outdated.then_some("outdated"))}>
                {for panes.into_iter().zip(["board", "second-board"]).map(board)}
            </div>
        }
    }

    fn picture_note(&self) -> Html {
        match self
            .shelf
            .chosen()
            .map(|it| (&it.file.name, &it.file.source))
        {
            Some((name, Source::File(content))) => {
                from_picture::note(name, Some(content), self.handle.opener_in(Tab::Picture))
            }
            _ => Html::default(),
        }
    }

    /// The strip under the board, for whatever is being done on it.
    fn dock(&self) -> Option<Html> {
        let prompt = |end| {
            let end = if end == End::Start { "start" } else { "goal" };
            html! { <p class="prompt" role="status" data-testid="prompt">{format!("Click the cell for the {end}.")}</p> }
        };
        let of_tool = || self.tools.dock(&self.shelf);
        self.end_to_place().map(prompt).or_else(of_tool)
    }
}

impl View for SolveView {
    fn open_files(&mut self, files: Vec<OpenedFile>) {
        let is_awaited = |name: String| files.iter().any(|it| it.name.starts_with(&name));
        match self.adding.take().is_some_and(is_awaited) {
            true => self.add(files),
            false => self.open(files.into_iter().map(File::from).collect()),
        }
    }

    fn open_fields(&mut self, fields: &Fields, origin: Origin) -> Result<(), Unreadable> {
        let tools = Toolbox::new(&self.handle, &self.ask).read(fields, origin)?;
        let mut saved = Saved::read(fields, origin)?;
        if let Some(earlier) = saved.take_earlier() {
            earlier.open(&mut self.shelf);
            self.set_aside(None);
        }
        let damaged = saved.open(&mut self.shelf);
        self.warn_of_damaged(damaged);
        self.note_other_maze();
        (self.tools, self.list_page, self.is_removing) = (tools, 0, false);
        Ok(())
    }

    fn work(&self) -> Work {
        let mut work = self.shelf_work(None);
        work.is_own |= self.tools.hold_work();
        work
    }

    fn links(&self) -> Vec<Option<Fields>> {
        let link = |is_whole_row| saved::link(&self.shelf, is_whole_row, self.tools.to_link());
        let is_in_row = self
            .shelf
            .chosen()
            .is_none_or(|it| self.shelf.is_in_row(it.file.id));
        is_in_row
            .then(|| link(true))
            .into_iter()
            .chain([link(false)])
            .collect()
    }

    fn left_out_of_links(&self) -> Vec<&'static str> {
        self.tools
            .ask_active(|it| it.left_out_of_links())
            .into_iter()
            .collect()
    }

    fn save_file(&mut self) {
        self.obey(download_text());
    }

    fn key(&mut self, key: &str) -> bool {
        match key {
            "Escape" => self.moving.take().is_some(),
            _ => self.tools.change_active(|tool| tool.key(key)),
        }
    }

    fn paper(&self) -> String {
        paper(&self.shelf)
    }

    fn settle(&mut self) {
        self.solver.settle(&mut self.shelf);
        self.tools.change_active(|tool| tool.settle(&self.shelf));
        if !self.tools.ask_active(|it| it.is_mid_change()) && !self.shelf.store_drawings() {
            self.handle.warn(STORAGE_REFUSED);
        }
    }

    fn leave(&mut self) {
        self.tools.change_active(|tool| tool.pause());
        let (storage, is_own) = (self.handle.storage(), self.shelf_work(None).is_own);
        let named = |entry: super::shelf::Entry| {
            let solved = entry.solved().filter(|it| it.maze.ends().is_ok())?;
            let (maze, rules) = (solved.maze.clone(), solved.rules);
            Some((entry.name(), Puzzle { maze, rules }))
        };
        set_mazes::leave_row(&storage, self.shelf.row().map(named).collect(), is_own);
    }

    fn render(&self, recent: Html) -> Html {
        let (shelf, ask) = (&self.shelf, &self.ask);
        let problems = Problems {
            shelf,
            is_editing: self.tools.is_in_use(text::NAME),
            can_go_back: self.handle.can_go_back(),
            ask,
        };
        let rules = RulesPanel {
            shelf,
            moving: self.moving,
            can_move_ends: self.can_move_ends(),
            ask,
        };
        let cancel = self.handle.act(|view| view.solver.cancel());
        html! {
            <div class="split">
                <div class="stage">
                    {self.boards()}
                    if let Some(so_far) = self.solver.progress() { {progress(so_far, cancel)} }
                    if let Some(content) = self.dock() { <div class="dock">{content}</div> }
                </div>
                <div class="side">
                    {problems.render()}
                    {result::render(shelf, ask)}
                    {self.picture_note()}
                    <>{for shelf.chosen().map(|entry| symbols::render(entry, ask))}</>
                    {list::render(shelf, self.list_page, ask)}
                    {rules.render()}
                    {self.tools.render(shelf, ask)}
                    {recent}
                </div>
            </div>
        }
    }
}
