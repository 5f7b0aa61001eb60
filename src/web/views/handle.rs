//! How controls reach a view or one of its parts, and how those reach the app.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use yew::Callback;

use super::view::{SentMaze, View};
use crate::web::browser::clipboard;
use crate::web::browser::files::OpenedFile;
use crate::web::runtime::{Clock, Runtime, Transport};
use crate::web::saved::{Keeper, STORAGE_REFUSED, Storage, Tab, Work};

/// What a view tells the app.
pub(crate) enum Signal {
    Changed,
    /// Show this sentence for a moment.
    Tell(String),
    /// Show this sentence until it is dismissed.
    Warn(String),
    /// Open this maze in Play or Learn, and go there.
    Send(Tab, SentMaze),
    /// Open these files in any view, and go there.
    Open(Tab, Vec<OpenedFile>),
    GoBack,
}

/// The browser, or a test's stand-in for it.
#[derive(Clone)]
pub(crate) struct Services {
    pub(crate) transport: Rc<dyn Transport>,
    pub(crate) clock: Rc<dyn Clock>,
    pub(crate) storage: Rc<Storage>,
}

/// What the handles of one view and of its parts share.
pub(super) struct Home {
    services: Services,
    pub(super) app: Callback<Signal>,
    pub(super) keeper: RefCell<Keeper>,
    view: OnceCell<Weak<RefCell<dyn View>>>,
    /// Changes that were asked for in the middle of another.
    queue: RefCell<VecDeque<Box<dyn FnOnce()>>>,
    is_changing: Cell<bool>,
}

impl Home {
    /// Makes `change` and those that it leads to, and lets the view settle.
    pub(super) fn change<T>(&self, change: impl FnOnce() -> T) -> T {
        self.is_changing.set(true);
        let result = change();
        let next = || self.queue.borrow_mut().pop_front();
        loop {
            std::iter::from_fn(next).for_each(|change| change());
            if let Some(view) = self.view.get().and_then(Weak::upgrade) {
                view.borrow_mut().settle();
            }
            if self.queue.borrow().is_empty() {
                self.is_changing.set(false);
                return result;
            }
        }
    }

    fn post(&self, change: Box<dyn FnOnce()>) {
        if self.is_changing.get() {
            return self.queue.borrow_mut().push_back(change);
        }
        self.change(change);
        self.app.emit(Signal::Changed);
    }

    pub(super) fn set_aside(&self, work: &Work) {
        if !self.keeper.borrow_mut().set_aside(work) {
            self.app.emit(Signal::Warn(STORAGE_REFUSED.to_owned()));
        }
    }
}

/// The way to change a `T`, which is a view or a part of one.
pub(crate) struct Handle<T> {
    target: Weak<RefCell<T>>,
    home: Rc<Home>,
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        Self {
            target: self.target.clone(),
            home: self.home.clone(),
        }
    }
}

impl<V: View + 'static> Handle<V> {
    /// Makes a view that holds its own handle. The handle works once `make` has returned.
    pub(super) fn create(
        tab: Tab,
        services: Services,
        app: Callback<Signal>,
        make: impl FnOnce(Self) -> V,
    ) -> (Rc<RefCell<V>>, Rc<Home>) {
        let home = Rc::new(Home {
            keeper: RefCell::new(Keeper::new(tab, services.storage.clone())),
            services,
            app,
            view: OnceCell::new(),
            queue: RefCell::default(),
            is_changing: Cell::new(false),
        });
        let view = with_handle(home.clone(), make);
        home.view.get_or_init(|| Rc::<RefCell<V>>::downgrade(&view));
        (view, home)
    }
}

fn with_handle<T>(home: Rc<Home>, make: impl FnOnce(Handle<T>) -> T) -> Rc<RefCell<T>> {
    Rc::new_cyclic(|target| {
        let target = target.clone();
        RefCell::new(make(Handle { target, home }))
    })
}

impl<T: 'static> Handle<T> {
    /// Makes a part of the view that owns its state, and has a handle of its own.
    pub(crate) fn child<Part>(&self, make: impl FnOnce(Handle<Part>) -> Part) -> Rc<RefCell<Part>> {
        with_handle(self.home.clone(), make)
    }

    /// A callback that changes the target. Called during another change, it waits for its turn.
    pub(crate) fn on<In: 'static>(&self, change: impl Fn(&mut T, In) + 'static) -> Callback<In> {
        self.on_shared(Rc::new(change))
    }

    /// As [`Self::on`], for a button.
    pub(crate) fn act(&self, change: impl Fn(&mut T) + 'static) -> Callback<()> {
        self.on(move |target, ()| change(target))
    }

    fn on_shared<In: 'static>(&self, change: SharedChange<T, In>) -> Callback<In> {
        let handle = self.clone();
        Callback::from(move |value| {
            let (change, target) = (change.clone(), handle.target.clone());
            handle.home.post(Box::new(move || {
                if let Some(target) = target.upgrade() {
                    change(&mut target.borrow_mut(), value);
                }
            }));
        })
    }

    /// For an `Errand` or a `Player`.
    pub(crate) fn runtime(&self) -> Runtime {
        let Services {
            transport, clock, ..
        } = self.home.services.clone();
        let wake = self.act(|_| {});
        Runtime {
            transport,
            clock,
            wake,
        }
    }

    pub(crate) fn storage(&self) -> Rc<Storage> {
        self.home.services.storage.clone()
    }

    /// Puts work that is about to be replaced on the list of recent work, and offers the way back.
    pub(crate) fn set_aside(&self, work: &Work) {
        self.home.set_aside(work);
    }

    /// For when all of the view's stored work has been removed.
    pub(crate) fn begin_afresh(&self, work: &Work) {
        self.home.keeper.borrow_mut().begin_afresh(work);
    }

    pub(crate) fn can_go_back(&self) -> bool {
        self.home.keeper.borrow().way_back().is_some()
    }

    pub(crate) fn go_back(&self) {
        self.home.app.emit(Signal::GoBack);
    }

    pub(crate) fn tell(&self, message: impl Into<String>) {
        self.home.app.emit(Signal::Tell(message.into()));
    }

    pub(crate) fn warn(&self, message: impl Into<String>) {
        self.home.app.emit(Signal::Warn(message.into()));
    }

    pub(crate) fn send(&self, tab: Tab, sent: SentMaze) {
        self.home.app.emit(Signal::Send(tab, sent));
    }

    pub(crate) fn open_in(&self, tab: Tab, files: Vec<OpenedFile>) {
        self.home.app.emit(Signal::Open(tab, files));
    }

    pub(crate) fn opener_in(&self, tab: Tab) -> Callback<Vec<OpenedFile>> {
        self.home.app.reform(move |files| Signal::Open(tab, files))
    }

    /// Copies `text` and says so. `what` is like `the transcript`.
    pub(crate) fn copy(&self, what: &'static str, text: String) {
        let app = self.home.app.clone();
        clipboard::copy(text, move |is_copied| {
            app.emit(Signal::Tell(match is_copied {
                true => format!("Copied {what}."),
                false => format!("The browser refused to copy {what}."),
            }));
        });
    }
}

type SharedChange<T, In> = Rc<dyn Fn(&mut T, In)>;
