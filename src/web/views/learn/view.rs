//! The session, its training and the sections, and the ways in which other work takes their place.

use yew::prelude::*;

use super::card::{card, problems};
use super::command::{Command, Display, Move};
use super::context::{Bulletin, Context};
use super::saved::{MAX_LINKED_WORK, check_link, put_session, read_session};
use super::section::Event;
use super::sections::Sections;
use super::session::{Mode, Session};
use super::stage::Stage;
use super::title::title;
use super::training::Training;
use crate::learn::{Action, Setup};
use crate::refusal::Refusal;
use crate::web::board::{Touch, arrow};
use crate::web::browser::download;
use crate::web::browser::files::OpenedFile;
use crate::web::runtime::{Errand, PlaybackCommand};
use crate::web::saved::{Fields, Origin, Tab, Unreadable, Work};
use crate::web::views::{Handle, SentMaze, View, from_picture};
use crate::web::widgets::{Problem, errors};
use crate::web::worker::learn::{OpenFile, Opened};
use crate::words::grouped;

pub(crate) struct LearnView {
    handle: Handle<Self>,
    pub(super) commands: Callback<Command>,
    session: Session,
    training: Training,
    sections: Sections,
    stage: Stage,
    reader: Errand<OpenFile>,
    /// The file that is with the worker.
    opening: Option<OpenFile>,
    refused: Option<Refused>,
    notes: Vec<String>,
    /// The name of the file that the notes are about.
    source: String,
    /// Whether the change under way has set the work aside already.
    has_set_aside: bool,
}

/// A file that could not be opened. It is forgotten once the user turns to other input.
struct Refused {
    name: String,
    refusal: Refusal,
}

impl LearnView {
    pub(crate) fn new(handle: Handle<Self>) -> Self {
        let (session, commands) = (Session::new(Setup::default()), handle.on(Self::obey));
        Self {
            training: Training::new(handle.runtime()),
            sections: Sections::new(&handle, &commands),
            stage: Stage::new(session.world()),
            reader: Errand::new(handle.runtime()),
            opening: None,
            refused: None,
            notes: Vec::new(),
            source: String::new(),
            has_set_aside: false,
            session,
            commands,
            handle,
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Open(setup) => self.open(&setup),
            Command::Change(setup) if setup == self.session.setup => {}
            Command::Change(setup) => {
                self.keep_run(self.sections.lose_by(&setup));
                self.training.stop();
                self.session.change(setup);
                self.refused = None;
            }
            Command::SetAside => {
                self.handle.set_aside(&self.work());
                self.has_set_aside = true;
            }
            Command::Reset => {
                self.keep_run(false);
                self.training.stop();
                self.session.reset();
            }
            Command::Run(command) => self.run(command),
            Command::Show(display) => self.show(display),
            Command::Retry => {
                self.training.retry();
                self.sections.react(&Event::Retry, &self.session);
            }
        }
    }

    fn run(&mut self, command: Move) {
        match command {
            Move::Playback(PlaybackCommand::Pause) => {}
            _ if self.sections.are_blocking(&self.session) => return,
            Move::NextSeed => self.keep_run(false),
            Move::Steer(_) if self.session.is_steered_ahead() => self.keep_run(true),
            _ => {}
        }
        self.training.obey(&mut self.session, command);
    }

    fn show(&mut self, display: Display) {
        let session = &mut self.session;
        match display {
            Display::Mode(mode) => {
                self.training.stop();
                session.mode = mode;
                self.refused = None;
            }
            Display::Layer(layer) => session.layer = layer,
            Display::Pace(pace) => session.pace = pace,
            Display::Cell(cell) => session.watch(cell),
            Display::PlotsScore(is_on) => session.plots_score = is_on,
            Display::PlotsRuns(is_on) => session.plots_runs = is_on,
        }
    }

    /// Before a run is cleared while its world stays. It then stands at step 0, so the next
    /// keystroke or stroke sets nothing aside. Unless it was steered it is easily made again, and
    /// must not push other work off the list.
    fn keep_run(&self, in_any_case: bool) {
        if !self.has_set_aside && (in_any_case || self.session.has_begun()) {
            let is_own = !self.session.steering.is_empty();
            self.handle.set_aside(&Work {
                is_own,
                ..self.work()
            });
        }
    }

    /// Starts afresh on the world and settings of `setup`. The seed stays.
    fn open(&mut self, setup: &Setup) {
        let work = self.work();
        if work.is_own || !self.handle.can_go_back() {
            self.handle.set_aside(&work);
        }
        self.start_afresh(setup.with_seed(self.session.setup.seed));
    }

    fn start_afresh(&mut self, setup: Setup) {
        let replaced = self.work().fields;
        // Only the view's own fields are read, so this cannot fail.
        let _ = self.take_up(Session::new(setup), &Fields::default(), Some(&replaced));
    }

    fn take_up(
        &mut self,
        session: Session,
        fields: &Fields,
        replaced: Option<&Fields>,
    ) -> Result<(), Unreadable> {
        let mut sections = Sections::new(&self.handle, &self.commands);
        sections.open(fields, &session, replaced)?;
        sections.unfold_as(&self.sections);
        self.training.take_up(&session);
        (self.session, self.sections) = (session, sections);
        (self.opening, self.refused) = (None, None);
        self.notes.clear();
        self.source.clear();
        Ok(())
    }

    fn receive(&mut self, name: String, opened: Result<Opened, Refusal>) {
        (self.opening, self.refused) = (None, None);
        match opened {
            Ok(Opened::World { setup, notes }) => {
                self.open(&setup);
                (self.notes, self.source) = (notes, name);
            }
            Ok(Opened::Table(text)) => self.sections.react(&Event::Table(text), &self.session),
            Err(refusal) => self.refused = Some(Refused { name, refusal }),
        }
    }

    fn touch(&mut self, touch: Touch) {
        let world = self.session.world();
        match touch {
            Touch::Hover(pos) => self.stage.hovered = pos.and_then(|pos| world.cell(pos)),
            Touch::Tap(pos) => world
                .cell(pos)
                .into_iter()
                .for_each(|it| self.session.watch(it)),
            Touch::Press(pos) | Touch::Stroke(pos) => {
                let begins_stroke = matches!(touch, Touch::Press(_));
                if let Some(cell) = world.cell(pos) {
                    self.sections.react(
                        &Event::Paint {
                            cell,
                            begins_stroke,
                        },
                        &self.session,
                    );
                }
            }
            Touch::Swipe(way) => Action::going(way)
                .into_iter()
                .for_each(|it| self.run(Move::Steer(it))),
            Touch::Release => {}
        }
    }

    /// Adds what links and storage both hold.
    fn share(&self, session: &Session, fields: &mut Fields) {
        put_session(fields, session);
        self.sections.share(session, fields);
    }
}

impl View for LearnView {
    fn open_files(&mut self, files: Vec<OpenedFile>) {
        let has_others = files.len() > 1;
        let Some(OpenedFile { name, content }) = files.into_iter().next() else {
            return;
        };
        if has_others {
            self.handle.tell(format!(
                "Learn takes one file at a time, so it took {name}."
            ));
        }
        match content.input() {
            Ok(input) => self.opening = Some(OpenFile { name, input }),
            Err(refusal) => self.receive(name, Err(refusal)),
        }
    }

    fn open_maze(&mut self, SentMaze { name, maze, format }: SentMaze) {
        let opened = Opened::of_maze(&name, &maze, format, Vec::new());
        self.receive(name, opened);
    }

    fn open_seed(&mut self, seed: u64) {
        self.start_afresh(Setup::default().with_seed(seed));
    }

    fn open_fields(&mut self, fields: &Fields, origin: Origin) -> Result<(), Unreadable> {
        if origin != Origin::Link {
            return self.take_up(read_session(fields)?, fields, None);
        }
        check_link(fields)?;
        let mut session = read_session(fields)?;
        let (step, setup) = (session.step, &session.setup);
        let is_too_long = setup.settings.work(step) > MAX_LINKED_WORK;
        if is_too_long {
            (session.step, session.mode) = (0, Mode::Train);
        }
        self.take_up(session, fields, Some(&self.work().fields))?;
        self.notes.extend(is_too_long.then(|| {
            format!(
                "The link shows step {}, which takes long to reach, so the run waits at its start.",
                grouped(step)
            )
        }));
        Ok(())
    }

    fn work(&self) -> Work {
        let mut fields = Fields::default();
        self.share(&self.session, &mut fields);
        self.sections.keep(&self.session, &mut fields);
        Work {
            title: title(&self.session, &fields),
            is_own: self.session.is_own() || self.sections.are_own(),
            fields,
        }
    }

    fn links(&self) -> Vec<Option<Fields>> {
        let (mut session, mut fields) = (self.session.clone(), Fields::default());
        self.sections.link(&session, &mut fields);
        if matches!(session.mode, Mode::Table { .. }) && !fields.has("table") {
            session.mode = Mode::Train;
        }
        self.share(&session, &mut fields);
        vec![Some(fields).filter(|it| check_link(it).is_ok())]
    }

    fn left_out_of_links(&self) -> Vec<&'static str> {
        self.sections.left_out_of_links()
    }

    fn save_file(&mut self) {
        download::save("world.txt", self.session.setup.to_file().as_bytes());
    }

    fn key(&mut self, key: &str) -> bool {
        let (position, mode) = (self.session.position().into(), self.session.mode);
        let is_running = self.training.shown(&self.session).is_running();
        match (key, arrow(key).and_then(Action::going), mode) {
            (_, Some(action), Mode::Drive) => self.run(Move::Steer(action)),
            ("Undo", _, Mode::Edit) => self.sections.react(&Event::Undo, &self.session),
            ("Redo", _, Mode::Edit) => self.sections.react(&Event::Redo, &self.session),
            ("Escape", ..) if mode != Mode::Train => self.show(Display::Mode(Mode::Train)),
            (.., Mode::Edit) => return false,
            _ => match PlaybackCommand::for_key(key, position, is_running) {
                Some(command) => self.run(Move::Playback(command)),
                None => return false,
            },
        }
        true
    }

    fn settle(&mut self) {
        self.has_set_aside = false;
        self.reader.want(self.opening.clone());
        if let Some((file, reply)) = self.reader.take() {
            self.receive(file.name, reply.map_err(Refusal::new).flatten());
        }
        let is_blocked = self.sections.settle(&self.session);
        if is_blocked && self.training.shown(&self.session).is_running() {
            self.run(Move::Playback(PlaybackCommand::Pause));
        }
        self.training.settle(&mut self.session);
        self.stage.follow(self.session.world());
    }

    fn leave(&mut self) {
        if self.training.shown(&self.session).is_playing {
            self.run(Move::Playback(PlaybackCommand::Pause));
        }
    }

    fn render(&self, recent: Html) -> Html {
        let (session, sections) = (&self.session, self.sections.borrow());
        let mut bulletin = Bulletin {
            failure: self.training.failure(),
            ..Bulletin::default()
        };
        sections
            .iter()
            .for_each(|it| it.announce(session, &mut bulletin));
        let context = Context {
            session,
            run: self.training.shown(session),
            bulletin,
            commands: &self.commands,
        };
        let staging = sections.iter().find_map(|it| it.staging(&context));
        let refused = self
            .refused
            .as_ref()
            .map(|it| Problem::refused(&it.name, &it.refusal));
        let toggle = self
            .handle
            .on(|view, index| view.sections.toggle(index, &view.session));
        html! {
            <div class="split">
                {self.stage.render(&context, staging, self.handle.on(Self::touch))}
                <div class="side">
                    {errors(problems(&context, refused))}
                    {card(&context, &self.notes)}
                    {from_picture::note(&self.source, None, self.handle.opener_in(Tab::Picture))}
                    {self.sections.render(&context, &toggle)}
                    {recent}
                </div>
            </div>
        }
    }
}
