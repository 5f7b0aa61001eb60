//! How controls, timers and the worker reach a view.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::View;
use crate::maze::Maze;
use crate::web::browser::clipboard;
use crate::web::saved::Tab;

/// What a view tells the app.
pub(crate) enum Signal {
    Changed,
    /// Show this sentence for a moment.
    Tell(String),
    /// Open this named maze in another view, and go there.
    Send(Tab, String, Rc<Maze>),
}

type SharedChange<V, T> = Rc<dyn Fn(&mut V, T)>;

pub(crate) struct Handle<V> {
    view: Weak<RefCell<V>>,
    app: Callback<Signal>,
}

impl<V> Clone for Handle<V> {
    fn clone(&self) -> Self {
        Self {
            view: self.view.clone(),
            app: self.app.clone(),
        }
    }
}

impl<V: View + 'static> Handle<V> {
    /// Makes a view that holds its own handle. The handle works once `make` has returned.
    pub(crate) fn create(app: Callback<Signal>, make: fn(Self) -> V) -> Rc<RefCell<V>> {
        Rc::new_cyclic(|view| {
            let view = view.clone();
            RefCell::new(make(Self { view, app }))
        })
    }

    /// A callback that changes the view.
    pub(crate) fn on<T: 'static>(&self, change: impl Fn(&mut V, T) + 'static) -> Callback<T> {
        self.on_shared(Rc::new(change))
    }

    /// As [`Self::on`], for a button.
    pub(crate) fn act(&self, change: impl Fn(&mut V) + 'static) -> Callback<()> {
        self.on(move |view, ()| change(view))
    }

    /// Not generic over the closure, which keeps the download small.
    fn on_shared<T: 'static>(&self, change: SharedChange<V, T>) -> Callback<T> {
        let handle = self.clone();
        Callback::from(move |value| {
            let change = change.clone();
            handle.update(Box::new(move |view| change(view, value)));
        })
    }

    fn update(&self, change: Box<dyn FnOnce(&mut V)>) {
        let Some(shared) = self.view.upgrade() else {
            return;
        };
        let Ok(mut view) = shared.try_borrow_mut() else {
            // The view itself caused this event, and is still in the middle of that change.
            let handle = self.clone();
            return spawn_local(async move { handle.update(change) });
        };
        change(&mut view);
        view.settle();
        drop(view);
        self.app.emit(Signal::Changed);
    }

    pub(crate) fn tell(&self, message: impl Into<String>) {
        self.app.emit(Signal::Tell(message.into()));
    }

    pub(crate) fn send(&self, tab: Tab, name: &str, maze: Rc<Maze>) {
        self.app.emit(Signal::Send(tab, name.to_owned(), maze));
    }

    /// Copies `text` and says so. `what` is like `the transcript`.
    pub(crate) fn copy(&self, what: &'static str, text: String) {
        let app = self.app.clone();
        clipboard::copy(text, move |is_copied| {
            app.emit(Signal::Tell(match is_copied {
                true => format!("Copied {what}."),
                false => format!("The browser refused to copy {what}."),
            }));
        });
    }
}
