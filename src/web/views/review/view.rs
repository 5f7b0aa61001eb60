//! The review: it has pictures read, obeys corrections, and hands the mazes on.

use std::rc::Rc;

use yew::prelude::*;

use super::batch::Batch;
use super::command::Command;
use super::earlier::Earlier;
use super::overlay::{self, Layers, Overlay};
use super::panel::Panel;
use super::photo::Photo;
use super::transcript::{Edit, Transcript};
use crate::grid::Pos;
use crate::image::Area;
use crate::maze::MazeError;
use crate::web::board::{Backdrop, Board, Drag, Scene, Touch, arrow};
use crate::web::browser::blur_focused;
use crate::web::browser::files::OpenedFile;
use crate::web::browser::theme::Ink;
use crate::web::runtime::{Errand, Standing};
use crate::web::saved::{Fields, Origin, Tab, Unreadable, Work};
use crate::web::views::{Handle, View};
use crate::web::widgets::{hint, progress};
use crate::web::worker::pictures::{Look, Worked};
use crate::words::{Choice, counted};

/// A shorter drag, in pixels, is a slip.
const MIN_BOX: f32 = 5.0;

pub(crate) struct ReviewView {
    handle: Handle<Self>,
    errand: Errand<Look>,
    /// Counts changes, after each of which the worker's reply would be out of date.
    ticket: u64,
    from: Tab,
    batch: Option<Batch>,
    earlier: Earlier,
    /// From opening or boxing pictures until they are read.
    is_arriving: bool,
    /// Whether the mazes then go on by themselves, if nothing is in question.
    may_go_on: bool,
    picture: usize,
    photo: Option<Rc<Photo>>,
    /// Counts the pictures that were put on show.
    board_identity: u64,
    cell: Option<Pos>,
    layers: Layers,
    is_boxing: bool,
    /// The corners of the box that is being dragged.
    dragged: Option<(Pos, Pos)>,
}

impl ReviewView {
    pub(crate) fn new(handle: Handle<Self>) -> Self {
        Self {
            errand: Errand::new(handle.runtime()),
            handle,
            ticket: 0,
            from: Tab::Solve,
            batch: None,
            earlier: Earlier::default(),
            is_arriving: false,
            may_go_on: false,
            picture: 0,
            photo: None,
            board_identity: 0,
            cell: None,
            layers: Layers::default(),
            is_boxing: false,
            dragged: None,
        }
    }

    fn transcript(&self) -> Option<&Transcript> {
        let batch = self.batch.as_ref()?;
        Some(&batch.transcripts[batch.transcript_of(self.picture)?])
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Transcript) -> T) -> Option<T> {
        let batch = self.batch.as_mut()?;
        let index = batch.transcript_of(self.picture)?;
        self.ticket += 1;
        batch.is_handed_over = false;
        Some(change(&mut batch.transcripts[index]))
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Show(picture) => self.show(picture),
            Command::SetLayers(layers) => self.layers = layers,
            Command::ToggleBox => (self.is_boxing, self.dragged) = (!self.is_boxing, None),
            Command::DropBox => self.read_again(None),
            Command::Edit(edit) => self.edit(edit),
            Command::Undo => {
                if let Some(Some(Edit::Correct(pos, _))) = self.change(Transcript::undo) {
                    self.select(Some(pos));
                }
            }
            Command::Step(by) => {
                let next = self
                    .transcript()
                    .and_then(|it| it.next_doubt(self.cell, by));
                self.select(next.or(self.cell));
            }
            Command::Retry => self.errand.retry(),
            Command::HandOver => {
                if let Some(batch) = &mut self.batch {
                    batch.is_handed_over = true;
                    self.handle.open_in(batch.target, batch.files());
                }
            }
            Command::Resume => {
                if let Some(batch) = self.earlier.take_unfinished() {
                    let picture = batch.in_question().unwrap_or(0);
                    self.may_go_on = false;
                    self.turn_to(batch, picture);
                }
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        let is_doubtful = |it: &Transcript| self.cell.is_some_and(|pos| it.doubtful.contains(&pos));
        let was_doubtful = self.transcript().is_some_and(is_doubtful);
        if let Some(cells @ 2..) = self.change(|it| it.edit(edit)) {
            let others = counted(cells - 1, "look-alike");
            self.handle.tell(format!("That also settled {others}."));
        }
        if was_doubtful {
            self.select(self.transcript().and_then(|it| it.next_doubt(None, 0)));
        }
    }

    fn show(&mut self, picture: usize) {
        (self.picture, self.photo, self.cell) = (picture, None, None);
        (self.is_boxing, self.dragged) = (false, None);
        self.board_identity += 1;
        let doubt = self.transcript().and_then(|it| {
            let is_here = |pos: &Pos| usize::from(it.scan.sighting(*pos).picture) == picture;
            it.next_doubt(None, 0)
                .into_iter()
                .chain(it.doubtful.iter().copied())
                .find(is_here)
        });
        self.cell = doubt;
    }

    /// Turns to the picture that shows the cell.
    fn select(&mut self, cell: Option<Pos>) {
        let seen = self
            .transcript()
            .zip(cell)
            .map(|(it, pos)| it.scan.sighting(pos));
        if let Some(other) = seen
            .map(|it| it.picture.into())
            .filter(|&it| it != self.picture)
        {
            self.show(other);
        }
        self.cell = cell;
    }

    fn read_again(&mut self, part: Option<Area>) {
        self.batch
            .iter_mut()
            .for_each(|it| it.set_part(self.picture, part));
        (self.is_boxing, self.cell, self.is_arriving) = (false, None, true);
        self.ticket += 1;
    }

    fn touch(&mut self, touch: Touch) {
        match touch {
            Touch::Press(at) => self.dragged = Some((at, at)),
            Touch::Stroke(at) => self.dragged.iter_mut().for_each(|it| it.1 = at),
            Touch::Release => {
                let part = self.dragged.take().map(between);
                if part.is_some_and(|it| it.width.min(it.height) >= MIN_BOX) {
                    self.read_again(part);
                }
            }
            Touch::Tap(at) => self.tap(at),
            Touch::Hover(_) | Touch::Swipe(_) => {}
        }
    }

    fn tap(&mut self, at: Pos) {
        let Some(transcript) = self.transcript() else {
            return;
        };
        let at = (f64::from(at.x) + 0.5, f64::from(at.y) + 0.5);
        let cell = overlay::cell_at(transcript, self.picture as u16, at);
        let judgement = transcript.judgement.as_ref();
        let missing = match judgement
            .filter(|_| transcript.doubtful.is_empty())
            .map(|it| &it.result)
        {
            Some(Ok(Worked::MissingEnd(MazeError::NoGoal))) => Some(b'G'),
            Some(Ok(Worked::MissingEnd(_))) if transcript.is_due => Some(b'G'),
            Some(Ok(Worked::MissingEnd(_))) => Some(b'S'),
            _ => None,
        };
        let fits = |&(pos, end): &(Pos, u8)| {
            transcript.options(pos).contains(&end)
                && !b"X#SG".contains(&transcript.scan.symbols[pos])
        };
        if let Some((pos, end)) = cell.zip(missing).filter(fits) {
            self.change(|it| it.edit(Edit::Correct(pos, end)));
        }
        self.cell = cell;
        // A focused board would take the key 0 for itself.
        blur_focused();
    }

    /// Brings back the reading that `file` was made from.
    fn recall(&mut self, file: &OpenedFile) {
        self.earlier.keep(self.batch.take());
        let (batch, picture) = self.earlier.take_source_of(file).unzip();
        self.batch = batch;
        self.batch.iter_mut().for_each(|it| it.target = self.from);
        self.show(picture.unwrap_or(0));
    }

    fn turn_to(&mut self, batch: Batch, picture: usize) {
        self.earlier.keep(self.batch.replace(batch));
        self.ticket += 1;
        self.show(picture);
    }

    fn board(&self, batch: &Batch) -> Option<Html> {
        let (picture, number) = (&batch.pictures[self.picture], self.picture as u16);
        let ((width, height), transcript) = (picture.size?, self.transcript());
        let overlay = Overlay {
            photo: self.photo.clone(),
            picture: number,
            layers: self.layers,
            scan: transcript.map(|it| (it.scan.clone(), it.doubtful.clone())),
        };
        let mut scene = Scene::over(Backdrop {
            size: (width.into(), height.into()),
            paint: Rc::new(move |context, sight, palette| overlay.paint(context, sight, palette)),
        });
        let routed = transcript.filter(|_| self.layers != Layers::Picture);
        scene
            .over
            .extend(routed.iter().flat_map(|it| overlay::route(it, number)));
        let part = self.dragged.map(between).or(picture.part);
        scene
            .over
            .extend(part.map(|it| overlay::frame(it, Ink::ORANGE)));
        let cell = transcript
            .zip(self.cell)
            .map(|(it, pos)| it.scan.sighting(pos).area);
        scene
            .over
            .extend(cell.map(|it| overlay::frame(it, Ink::VERMILION)));
        Some(html! {
            <Board {scene} label={format!("{}, with its reading over it.", picture.name)} test_id="picture"
                identity={self.board_identity} follow={cell.map(overlay::middle)}
                drag={if self.is_boxing { Drag::Paint } else { Drag::Pan }} on_touch={self.handle.on(Self::touch)} />
        })
    }
}

fn between((from, to): (Pos, Pos)) -> Area {
    let pixel = |Pos { x, y }| Area {
        x: x as f32,
        y: y as f32,
        width: 1.0,
        height: 1.0,
    };
    pixel(from).union(pixel(to))
}

impl View for ReviewView {
    fn come_from(&mut self, tab: Tab) {
        self.from = tab;
    }

    fn open_files(&mut self, files: Vec<OpenedFile>) {
        self.ticket += 1;
        self.errand.retry();
        if !files.iter().any(OpenedFile::is_picture) {
            self.is_arriving = false;
            return files.iter().take(1).for_each(|it| self.recall(it));
        }
        // The clipboard holds one screenshot at a time, so the next may go on with the last.
        let is_here = self.from == Tab::Picture;
        let unfinished = |it: &mut Batch| is_here && (it.parts() > 0 || !it.is_read());
        let mut batch = self.batch.take_if(unfinished).unwrap_or_else(|| {
            Batch::new(match &self.batch {
                Some(last) if is_here => last.target,
                _ if self.from.is_in_annex() => Tab::Solve,
                _ => self.from,
            })
        });
        let first = batch.pictures.len();
        batch.add(files);
        (self.is_arriving, self.may_go_on) = (true, true);
        self.turn_to(batch, first);
    }

    /// Pictures are too large for storage and links. The mazes that they become are kept.
    fn open_fields(&mut self, _: &Fields, _: Origin) -> Result<(), Unreadable> {
        Ok(())
    }

    fn work(&self) -> Work {
        Work {
            title: Tab::Picture.label().to_owned(),
            is_own: false,
            fields: Fields::default(),
        }
    }

    fn left_out_of_links(&self) -> Vec<&'static str> {
        vec!["It holds no picture: open the maze in Solve, and share it there."]
    }

    fn save_file(&mut self) {}

    fn key(&mut self, key: &str) -> bool {
        let chosen = self.transcript().zip(self.cell);
        let correct = |symbol| Some(Command::Edit(Edit::Correct(self.cell?, symbol)));
        let command = match (key, arrow(key), chosen) {
            ("Escape", ..) if self.is_boxing => Some(Command::ToggleBox),
            ("Undo" | "Backspace", ..) => Some(Command::Undo),
            ("[", ..) => Some(Command::Step(-1)),
            ("]", ..) => Some(Command::Step(1)),
            ("Enter", _, Some((it, pos))) => correct(it.scan.symbols[pos]),
            (_, Some(way), Some((it, pos))) => {
                let next = Some(pos.toward(way)).filter(|&next| it.scan.symbols.contains(next));
                self.select(next.or(self.cell));
                return true;
            }
            (_, _, Some((it, pos))) => it.symbol_for(key, pos).and_then(correct),
            _ => None,
        };
        command.inspect(|&it| self.obey(it)).is_some()
    }

    fn settle(&mut self) {
        let Some(batch) = &mut self.batch else {
            return self.errand.want(None);
        };
        loop {
            let ticket = self.ticket;
            self.errand
                .want(batch.step().map(|step| Look { ticket, step }));
            let is_done = matches!(self.errand.standing(), Standing::Done(_));
            let Some((_, Ok(seen))) = is_done.then(|| self.errand.take()).flatten() else {
                break;
            };
            batch.receive(seen);
            self.ticket += 1;
        }
        if let Some(whole) = self.may_go_on.then(|| batch.split_off_whole()).flatten() {
            self.turn_to(whole, 0);
            return self.settle();
        }
        if batch.step().is_none() && std::mem::take(&mut self.is_arriving) {
            match (batch.in_question(), std::mem::take(&mut self.may_go_on)) {
                (None, true) => return self.obey(Command::HandOver),
                (Some(picture), true)
                    if batch.transcript_of(picture) != batch.transcript_of(self.picture) =>
                {
                    self.show(picture)
                }
                _ => {}
            }
            self.select(self.transcript().and_then(|it| it.next_doubt(None, 0)));
            // The file chooser may still have the focus, and would take Enter.
            blur_focused();
        }
        // Only once the worker has found its size within the limit.
        let picture = self.batch.as_ref().map(|it| &it.pictures[self.picture]);
        let file = picture.and_then(|it| it.size.and(it.file.as_ref()));
        if let Some(file) = file.filter(|_| self.photo.is_none() && !self.may_go_on) {
            self.photo = Photo::new(file, self.handle.act(|_| {})).map(Rc::new);
        }
    }

    fn leave(&mut self) {
        self.may_go_on = false;
        // A worker never gives back the memory that a large picture took.
        let sizes = self
            .batch
            .iter()
            .flat_map(|it| &it.pictures)
            .filter_map(|it| it.size);
        if sizes
            .into_iter()
            .any(|(width, height)| width * height > 1 << 24)
        {
            self.errand.rest();
        }
    }

    fn render(&self, _recent: Html) -> Html {
        let Some(batch) = &self.batch else {
            return html! {
                <div class="splash">
                    <p>{"Drop, choose or paste a picture of a maze to see how it is read."}</p>
                    {hint("Mazes are kept, but their pictures only until the page is closed or reloaded.")}
                    <a class="button" href={self.from.fragment()}>{"Back to the maze"}</a>
                </div>
            };
        };
        let standing = self.errand.standing();
        let panel = Panel {
            batch,
            picture: self.picture,
            cell: self.cell,
            address: self.photo.as_ref().map(|it| it.address.as_str()),
            failure: match standing {
                Standing::Stopped(failure) => Some(failure.to_string()),
                _ => None,
            },
            can_resume: self.earlier.has_unfinished(),
            command: self.handle.on(Self::obey),
        };
        let board = self.board(batch).filter(|_| self.photo.is_some());
        html! {
            <div class="split">
                <div class="stage">
                    if let Some(board) = board { {board}{panel.dock(self.layers, self.is_boxing)} }
                    if let Standing::Working(so_far) = standing {
                        {progress(so_far, self.handle.act(|view| view.errand.cancel()))}
                    }
                </div>
                {panel.side()}
            </div>
        }
    }
}
