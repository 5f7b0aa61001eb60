//! The whole view, on a fake worker, clock and storage.

use std::cell::RefCell;
use std::rc::Rc;

use yew::Callback;

use super::LearnView;
use super::command::{Command, Display, Move};
use super::saved::{put_setup, read_session};
use super::session::{Mode, Session};
use crate::learn::{Action, Example, Field, Setup, Steering};
use crate::web::browser::files::OpenedFile;
use crate::web::runtime::fake::Fake;
use crate::web::runtime::{Failure, PlaybackCommand};
use crate::web::saved::{Fields, Origin, Query, Storage, Tab, Unreadable};
use crate::web::views::{Services, Slot};

const OWN_WORLD: &str = "maze-lab world 1\ncells\nS . G+5\n";

thread_local! {
    /// Those of the view that was made last.
    static COMMANDS: RefCell<Callback<Command>> = RefCell::default();
}

struct Page {
    fake: Fake,
    storage: Rc<Storage>,
    slot: Slot,
    commands: Callback<Command>,
}

impl Page {
    fn new() -> Self {
        Self::on(Storage::fake())
    }

    fn on(storage: Rc<Storage>) -> Self {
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

    fn settle(&self) {
        self.fake.settle(|| self.slot.change(|_| {}));
        self.slot.save();
    }

    fn send(&self, command: impl Into<Command>) {
        self.commands.emit(command.into());
        self.settle();
    }

    fn type_into(&self, field: Field, text: &str) {
        self.send(Command::Change(
            field.read(&self.session().setup, text).unwrap(),
        ));
    }

    fn drop_file(&self, text: &str) {
        let file = OpenedFile::from_text("file.txt", text);
        self.slot.change(|view| view.open_files(vec![file]));
        self.settle();
    }

    fn restore(&self, fields: &Fields) {
        self.slot
            .change(|view| view.open_fields(fields, Origin::Reload))
            .unwrap();
        self.settle();
    }

    fn open_link(&self, fields: Fields) -> Result<(), Unreadable> {
        self.slot.open_link(&Query::State(fields), false)
    }

    fn stored(&self) -> Fields {
        self.slot.view().work().fields
    }

    fn link(&self) -> Fields {
        self.slot.view().links().remove(0).unwrap()
    }

    fn session(&self) -> Session {
        read_session(&self.stored()).unwrap()
    }

    /// Asserts that going back undoes what `replace` does.
    #[track_caller]
    fn can_go_back_from(&self, replace: impl FnOnce()) {
        let before = self.stored();
        replace();
        assert_ne!(self.stored(), before);
        self.slot.go_back();
        assert_eq!(self.stored(), before);
        self.settle();
    }
}

/// These fields, and then the assignment's setup for whatever they leave unsaid.
fn assignment_with(extras: &[(&str, &str)]) -> Fields {
    let mut fields = Fields::default();
    fields.put("setup", "shown");
    extras
        .iter()
        .for_each(|(name, value)| fields.put(name, value));
    fields.put("world", Setup::default().world.to_file());
    fields
}

fn text(fields: &Fields, name: &'static str) -> Option<String> {
    fields.get(name).unwrap()
}

fn table(value: f64) -> String {
    format!("{value},0.5,0,0\n").repeat(16)
}

#[test]
fn the_default_run_plays_for_four_seconds() {
    let page = Page::new();
    page.send(Move::Playback(PlaybackCommand::Play));
    let after = |frames| {
        (0..frames).for_each(|_| page.fake.pass(200));
        page.session().step
    };
    assert_eq!([after(10), after(10), after(10)], [2_500, 5_000, 5_000]);
}

#[test]
fn a_crash_pauses_the_run_and_keeps_its_step() {
    let page = Page::new();
    page.send(Move::Playback(PlaybackCommand::Play));
    page.fake.pass(200);
    page.fake.fail(&Failure::OutOfMemory);
    page.fake.pass(200);
    assert_eq!((page.session().step, page.fake.threads_alive()), (250, 0));
    let answered = page.fake.jobs_answered();
    page.send(Command::Retry);
    assert_eq!(page.fake.jobs_answered(), answered + 1);
}

#[test]
fn a_refused_value_blocks_every_way_to_run_also_after_a_reload() {
    let first = Page::new();
    let refused = [("driving", "true"), ("refused", "rate"), ("typed", "1.5")];
    first.restore(&assignment_with(&refused));
    let page = Page::on(first.storage.reloaded());
    let before = page.stored();
    assert_eq!(text(&before, "typed").unwrap(), "1.5");
    for key in [" ", ".", "ArrowDown"] {
        page.slot.change(|view| view.key(key));
    }
    for command in [
        Move::Playback(PlaybackCommand::Seek(9)),
        Move::Start(Mode::Train),
        Move::Start(Mode::Trial { seed: 1, step: 0 }),
        Move::Finish,
        Move::NextSeed,
        Move::NextChange,
        Move::Steer(Action::Up),
    ] {
        page.send(command);
    }
    page.fake.pass(200);
    assert_eq!(page.stored(), before);
}

#[test]
fn steering_after_a_rewind_replaces_what_followed_and_can_be_taken_back() {
    let page = Page::new();
    [Action::Right; 3]
        .into_iter()
        .for_each(|it| page.send(Move::Steer(it)));
    page.send(Move::Playback(PlaybackCommand::Seek(1)));
    page.can_go_back_from(|| {
        page.send(Move::Steer(Action::Up));
        let expected = [(0, Action::Right), (1, Action::Up)];
        assert_eq!(
            page.session().steering,
            expected.map(|(step, action)| Steering { step, action })
        );
    });
}

#[test]
fn whatever_replaces_work_leaves_a_way_back() {
    let page = Page::new();
    page.drop_file(&table(1.25));
    page.send(Mode::Train);
    page.send(Move::Steer(Action::Down));
    page.send(Move::Finish);
    page.can_go_back_from(|| page.send(Command::Reset));
    page.can_go_back_from(|| page.type_into(Field::Slip, "0"));
    page.can_go_back_from(|| page.send(Command::Open(Setup::of_example(Example::Cliff))));
    page.can_go_back_from(|| page.drop_file(OWN_WORLD));
    page.can_go_back_from(|| page.drop_file("S1G"));
    page.can_go_back_from(|| page.drop_file(&table(2.75)));
    page.can_go_back_from(|| page.open_link(assignment_with(&[("seed", "7")])).unwrap());
}

#[test]
fn keystrokes_and_experiments_do_not_push_other_work_off_the_list() {
    let page = Page::new();
    page.drop_file(OWN_WORLD);
    page.send(Command::Open(Setup::default()));
    page.send(Move::Finish);
    let listed = || page.slot.keeper().others().len();
    let before = listed();
    for text in ["1", "12", "123", "1234"] {
        page.type_into(Field::Steps, text);
    }
    assert_eq!(listed(), before + 1);
    for seed in 10..40 {
        page.send(Move::Finish);
        page.type_into(Field::Seed, &seed.to_string());
    }
    let keeper = page.slot.keeper();
    assert!(
        keeper
            .others()
            .iter()
            .any(|it| it.title.starts_with("Your world (3 x 1)"))
    );
}

#[test]
fn a_saved_world_opens_with_its_settings_and_shelves_the_one_before() {
    let page = Page::new();
    page.drop_file(OWN_WORLD);
    let cliff = Setup::of_example(Example::Cliff);
    page.drop_file(&cliff.to_file());
    assert_eq!(page.session().setup, cliff);
    assert_eq!(page.slot.view().file().unwrap().1, cliff.to_file());
    assert_eq!(page.stored().groups("setup").len(), 2);
    page.drop_file(OWN_WORLD);
    assert_eq!(page.stored().groups("setup").len(), 1);
}

/// Stored work with a table, names, a shelved world, seeds, and steering both shown and pinned.
fn everything() -> Fields {
    let mut fields = assignment_with(&[
        ("step", "2"),
        ("steering", "0R1D"),
        ("runs", "3"),
        ("pinned-steering", "0D"),
        ("names", "Group 7"),
        ("table", "[1]"),
        ("typed-runs", "30"),
    ]);
    put_setup(&mut fields, "pinned", &Setup::default());
    put_setup(
        &mut fields,
        "shelved",
        &Setup::from_file(OWN_WORLD).unwrap(),
    );
    fields
}

#[test]
fn storage_keeps_everything_and_a_link_only_what_is_on_screen() {
    let first = Page::new();
    first.restore(&everything());
    let page = Page::on(first.storage.reloaded());
    let (stored, link) = (page.stored(), page.link());
    for name in ["step", "steering", "runs", "pinned-steering"] {
        assert_eq!(
            [text(&stored, name), text(&link, name)],
            [(); 2].map(|()| text(&everything(), name))
        );
    }
    for name in ["names", "table", "typed-runs"] {
        assert_eq!(
            [text(&stored, name), text(&link, name)],
            [text(&everything(), name), None]
        );
    }
    assert_eq!([stored, link].map(|it| it.groups("setup").len()), [3, 2]);
}

#[test]
fn a_link_cannot_set_what_is_for_storage_only_nor_clear_it() {
    let page = Page::new();
    page.restore(&assignment_with(&[("names", "Us"), ("table", "ours")]));
    let mut link = everything();
    link.put("refused", "rate");
    link.put("typed", "9");
    page.open_link(link).unwrap();
    let stored = page.stored();
    let kept = ["names", "table", "typed-runs", "typed"].map(|name| text(&stored, name));
    assert_eq!(kept, [Some("Us".into()), Some("ours".into()), None, None]);
    assert_eq!(stored.groups("setup").len(), 2);
}

#[test]
fn a_link_keeps_what_the_board_is_used_for() {
    let modes = [
        Mode::Drive,
        Mode::Sweeps(3),
        Mode::Table { rearranged: true },
    ];
    for mode in modes.into_iter().chain([Mode::Trial { seed: 9, step: 2 }]) {
        let (page, other) = (Page::new(), Page::new());
        page.drop_file(&table(1.25));
        page.send(Display::Cell(4));
        page.send(mode);
        other.open_link(page.link()).unwrap();
        assert_eq!((other.session().mode, other.link()), (mode, page.link()));
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause_and_changes_nothing() {
    let page = Page::new();
    let before = page.stored();
    let refusal = |name, value| {
        page.open_link(assignment_with(&[(name, value)]))
            .unwrap_err()
    };
    for (name, value) in [
        ("step", "5001"),
        ("cell", "12"),
        ("cell", "0"),
        ("steering", "5R5L"),
        ("steering", "5é"),
        ("steps", "0"),
        ("rate", "2"),
        ("algorithm", "magic"),
    ] {
        assert_eq!(refusal(name, value), Unreadable::Field(name));
    }
    let long = " ".repeat(250_001);
    for (name, value) in [
        ("runs", "1001"),
        ("sweeps", "400001"),
        ("table", &long),
        ("world", &long),
        ("steering", &long),
    ] {
        assert!(
            matches!(refusal(name, value), Unreadable::Beyond(_)),
            "{name}"
        );
    }
    assert_eq!(page.stored(), before);
}

#[test]
fn a_link_does_not_start_long_work_not_even_after_a_reload() {
    let first = Page::new();
    let long = [
        ("algorithm", "dyna-q"),
        ("steps", "1e9"),
        ("step", "1000000000"),
        ("runs", "1000"),
    ];
    first.open_link(assignment_with(&long)).unwrap();
    first.slot.save();
    for page in [Page::on(first.storage.reloaded()), first] {
        // The one thread is the run's, at its start.
        assert_eq!((page.session().step, page.fake.threads_started()), (0, 1));
    }
}
