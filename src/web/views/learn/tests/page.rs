//! The whole view, on a fake worker, clock and storage.

use std::cell::RefCell;
use std::rc::Rc;

use yew::Callback;

use crate::learn::{Field, Setup};
use crate::web::browser::files::OpenedFile;
use crate::web::runtime::fake::Fake;
use crate::web::saved::{Fields, Origin, Query, Storage, Tab, Unreadable};
use crate::web::views::learn::command::Command;
use crate::web::views::learn::saved::read_session;
use crate::web::views::learn::session::Session;
use crate::web::views::learn::view::LearnView;
use crate::web::views::{Services, Slot};

pub(super) const OWN_WORLD: &str = "maze-lab world 1\ncells\nS . G+5\n";

thread_local! {
    /// Those of the view that was made last.
    static COMMANDS: RefCell<Callback<Command>> = RefCell::default();
}

pub(super) struct Page {
    pub(super) fake: Fake,
    pub(super) storage: Rc<Storage>,
    pub(super) slot: Slot,
    commands: Callback<Command>,
}

impl Page {
    pub(super) fn new() -> Self {
        Self::on(Storage::fake())
    }

    pub(super) fn on(storage: Rc<Storage>) -> Self {
        let fake = Fake::default();
        let services = Services {
            transport: Rc::new(fake.clone()),
            clock: Rc::new(fake.clone()),
            storage: storage.clone(),
        };
        let slot = Slot::new(Tab::Learn, &services, Callback::noop(), |handle| {
            let view = LearnView::new(handle);
            COMMANDS.set(view.commands.clone());
            view
        });
        slot.show();
        Self {
            fake,
            storage,
            slot,
            commands: COMMANDS.take(),
        }
    }

    pub(super) fn settle(&self) {
        self.fake.settle(|| self.slot.change(|_| {}));
        self.slot.save();
    }

    pub(super) fn send(&self, command: impl Into<Command>) {
        self.commands.emit(command.into());
        self.settle();
    }

    pub(super) fn type_into(&self, field: Field, text: &str) {
        self.send(Command::Change(
            field.read(&self.session().setup, text).unwrap(),
        ));
    }

    pub(super) fn drop_file(&self, text: &str) {
        let file = OpenedFile::from_text("file.txt", text);
        self.slot.change(|view| view.open_files(vec![file]));
        self.settle();
    }

    pub(super) fn restore(&self, fields: &Fields) {
        self.slot
            .change(|view| view.open_fields(fields, Origin::Reload))
            .unwrap();
        self.settle();
    }

    pub(super) fn open_link(&self, fields: Fields) -> Result<(), Unreadable> {
        self.slot.open_link(&Query::State(fields), false)
    }

    pub(super) fn stored(&self) -> Fields {
        self.slot.view().work().fields
    }

    pub(super) fn link(&self) -> Fields {
        self.slot.view().links().remove(0).unwrap()
    }

    pub(super) fn session(&self) -> Session {
        read_session(&self.stored()).unwrap()
    }

    /// Asserts that going back undoes what `replace` does.
    #[track_caller]
    pub(super) fn can_go_back_from(&self, replace: impl FnOnce()) {
        let before = self.stored();
        replace();
        assert_ne!(self.stored(), before);
        self.slot.go_back();
        assert_eq!(self.stored(), before);
        self.settle();
    }
}

/// These fields, and then the assignment's setup for whatever they leave unsaid.
pub(super) fn assignment_with(extras: &[(&str, &str)]) -> Fields {
    let mut fields = Fields::default();
    fields.put("setup", "shown");
    extras
        .iter()
        .for_each(|(name, value)| fields.put(name, value));
    fields.put("world", Setup::default().world.to_file());
    fields
}

pub(super) fn text(fields: &Fields, name: &'static str) -> Option<String> {
    fields.get(name).unwrap()
}

pub(super) fn table(value: f64) -> String {
    format!("{value},0.5,0,0\n").repeat(16)
}
