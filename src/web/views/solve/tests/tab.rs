//! A browser tab that shows Solve, and what a user does in it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use yew::Callback;

use super::super::request::Request;
use super::super::shelf::Spot;
use super::super::view::SolveView;
use crate::grid::Pos;
use crate::web::board::Touch;
use crate::web::browser::files::OpenedFile;
use crate::web::runtime::fake::Fake;
use crate::web::saved::{self, Fields, Query, Storage, Unreadable};
use crate::web::views::{Handle, Services, Signal, Slot};

pub(super) struct BrowserTab {
    pub(super) fake: Fake,
    pub(super) storage: Rc<Storage>,
    pub(super) slot: Slot,
    pub(super) warnings: Rc<RefCell<Vec<String>>>,
    handle: Handle<SolveView>,
}

/// `a=S1G b=S9G/X1X`: files by name, with `/` between rows and `|` between mazes.
pub(super) fn files(sketch: &str) -> Vec<OpenedFile> {
    let file = |word: &str| {
        let (name, rows) = word.split_once('=').unwrap();
        OpenedFile::from_text(name, &rows.replace('/', "\n").replace('|', "\n\n"))
    };
    sketch.split(' ').map(file).collect()
}

pub(super) fn fields(pairs: &[(&str, &str)]) -> Fields {
    let mut fields = Fields::default();
    for (name, value) in pairs {
        fields.put(name, value.replace('/', "\n"));
    }
    fields
}

impl BrowserTab {
    pub(super) fn first() -> Self {
        Self::new(Storage::fake())
    }

    pub(super) fn new(storage: Rc<Storage>) -> Self {
        let (fake, warnings) = (Fake::default(), Rc::<RefCell<Vec<String>>>::default());
        let services = Services {
            transport: Rc::new(fake.clone()),
            clock: Rc::new(fake.clone()),
            storage: storage.clone(),
        };
        let heard = warnings.clone();
        let signals = Callback::from(move |signal| {
            if let Signal::Warn(sentence) = signal {
                heard.borrow_mut().push(sentence);
            }
        });
        let handle = OnceCell::new();
        let make = |it: Handle<SolveView>| SolveView::new(handle.get_or_init(|| it).clone());
        let slot = Slot::new(saved::Tab::Solve, &services, signals, make);
        slot.show();
        let tab = Self {
            handle: handle.into_inner().unwrap(),
            fake,
            storage,
            slot,
            warnings,
        };
        tab.wait();
        tab
    }

    pub(super) fn beside(&self) -> Self {
        Self::new(self.storage.other_tab())
    }

    pub(super) fn reloaded(self) -> Self {
        Self::new(self.storage.reloaded())
    }

    /// Until the worker has answered and the work is saved.
    pub(super) fn wait(&self) {
        self.fake.settle(|| {});
        self.slot.save();
    }

    /// Looks at the view, or changes it without waiting.
    pub(super) fn with<T: 'static>(&self, visit: impl FnOnce(&mut SolveView) -> T + 'static) -> T {
        let (visit, result) = (RefCell::new(Some(visit)), Rc::new(RefCell::new(None)));
        let slot = result.clone();
        let run = move |view: &mut SolveView| _ = slot.replace(visit.take().map(|it| it(view)));
        self.handle.act(run).emit(());
        result.take().unwrap()
    }

    pub(super) fn ask(&self, request: Request) {
        self.with(|view| view.ask.emit(request));
        self.wait();
    }

    pub(super) fn open(&self, sketch: &str) {
        self.slot.change(|view| view.open_files(files(sketch)));
        self.wait();
    }

    pub(super) fn follow(&self, link: Fields) -> Result<(), Unreadable> {
        let opened = self.slot.open_link(&Query::State(link), false);
        self.wait();
        opened
    }

    pub(super) fn go_back(&self) {
        self.slot.go_back();
        self.wait();
    }

    pub(super) fn link(&self) -> Fields {
        self.slot.view().links().remove(0).unwrap()
    }

    /// Clicks a cell with the Wall brush.
    pub(super) fn paint(&self, x: u32, y: u32) {
        if !self.with(|view| view.tools.is_in_use("draw")) {
            self.ask(Request::ToggleTool("draw"));
        }
        self.with(move |view| view.touch(Touch::Press(Pos::new(x, y))));
        self.with(|view| view.touch(Touch::Release));
        self.wait();
    }

    pub(super) fn answers(&self) -> String {
        self.with(|view| view.shelf.answer_row())
    }

    pub(super) fn shown(&self) -> Option<String> {
        self.with(|view| view.shelf.shown().map(|it| it.name))
    }

    /// The place of a maze in the list, where the drawings follow the row.
    pub(super) fn spot(&self, place: usize) -> Spot {
        self.with(move |view| {
            let mut entries = view.shelf.row().chain(view.shelf.drawings());
            entries.nth(place).unwrap().spot()
        })
    }

    /// The texts of the listed drawings, sorted.
    pub(super) fn drawings(&self) -> Vec<String> {
        let mut texts: Vec<String> = self.with(|view| {
            let bytes = view.shelf.drawings().filter_map(|it| it.file.bytes());
            bytes
                .map(|it| String::from_utf8_lossy(it).trim().replace('\n', "/"))
                .collect()
        });
        texts.sort();
        texts
    }

    pub(super) fn recent(&self) -> Vec<String> {
        self.slot.note_other_tab();
        let keeper = self.slot.keeper();
        keeper.others().iter().map(|it| it.title.clone()).collect()
    }
}
