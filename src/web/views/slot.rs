//! A view together with its stored work: what the app holds of each.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use yew::Callback;

use super::handle::{Handle, Home, Services, Signal};
use super::view::View;
use crate::web::saved::{Fields, Keeper, Label, Origin, Query, STORAGE_REFUSED, Tab, Unreadable};
use crate::words::Choice;

/// Clones share the one view.
#[derive(Clone)]
pub(crate) struct Slot {
    pub(crate) tab: Tab,
    view: Rc<RefCell<dyn View>>,
    home: Rc<Home>,
    has_started: Rc<Cell<bool>>,
}

impl Slot {
    pub(crate) fn new<V: View + 'static>(
        tab: Tab,
        services: &Services,
        signals: Callback<Signal>,
        make: impl FnOnce(Handle<V>) -> V,
    ) -> Self {
        let (view, home) = Handle::create(tab, services.clone(), signals, make);
        Self {
            tab,
            view,
            home,
            has_started: Rc::default(),
        }
    }

    pub(crate) fn view(&self) -> Ref<'_, dyn View> {
        self.view.borrow()
    }

    pub(crate) fn keeper(&self) -> Ref<'_, Keeper> {
        self.home.keeper.borrow()
    }

    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut dyn View) -> T) -> T {
        self.home.change(|| change(&mut *self.view.borrow_mut()))
    }

    pub(crate) fn leave(&self) {
        if self.has_started.get() {
            self.change(|view| view.leave());
        }
    }

    /// Shows the view, the first time with its stored work. Returns whether it has no work that
    /// the user has seen.
    pub(crate) fn show(&self) -> bool {
        self.change(|view| !self.has_started.replace(true) && !self.restore(view))
    }

    /// `is_blank` is what [`Self::show`] has just returned.
    pub(crate) fn open_link(&self, query: &Query, is_blank: bool) -> Result<(), Unreadable> {
        self.change(|view| {
            let before = view.work();
            match query {
                // A link to what is already showing must not close what the link leaves out.
                Query::State(fields) if view.links().iter().flatten().any(|it| it == fields) => {}
                Query::State(fields) => view.open_fields(fields, Origin::Link)?,
                Query::Seed(seed) => view.open_seed(*seed),
            }
            let after = view.work();
            if after != before {
                if !is_blank {
                    self.home.set_aside(&before);
                }
                self.home.keeper.borrow_mut().visit(&after);
            }
            Ok(())
        })
    }

    /// Returns whether there was stored work to show.
    fn restore(&self, view: &mut dyn View) -> bool {
        let stored = self.home.keeper.borrow_mut().start();
        if let Some((packed, origin)) = stored {
            let opened = Fields::unpack(&packed).and_then(|it| view.open_fields(&it, origin));
            let Err(cause) = opened else {
                return true;
            };
            self.home.keeper.borrow_mut().give_up(&packed);
            let name = self.tab.label();
            self.warn(format!(
                "Your saved work in {name} {cause}, so it starts afresh."
            ));
        }
        self.home.keeper.borrow_mut().visit(&view.work());
        false
    }

    pub(crate) fn go_back(&self) {
        let label = self.keeper().way_back().cloned();
        label.inspect(|label| self.resume(label, true));
    }

    /// Shows the recent work with this id. Returns whether it is on the list.
    pub(crate) fn bring_back(&self, id: u64) -> bool {
        let label = self
            .keeper()
            .others()
            .iter()
            .find(|it| it.id == id)
            .cloned();
        label.inspect(|label| self.resume(label, false)).is_some()
    }

    fn resume(&self, label: &Label, is_going_back: bool) {
        let fields = self.keeper().fetch(label.id);
        let resumed = self.change(|view| {
            let fields = fields?;
            // First, so that whatever the view sets aside as it opens is not taken for this.
            let before = view.work();
            self.home.set_aside(&before);
            view.open_fields(&fields, Origin::Recent)?;
            let mut keeper = self.home.keeper.borrow_mut();
            keeper.resume(label, &view.work(), is_going_back);
            Ok::<_, Unreadable>(())
        });
        if let Err(cause) = resumed {
            self.warn(format!("The saved work “{}” {cause}.", label.title));
        }
    }

    pub(crate) fn forget(&self, id: u64) {
        self.home.keeper.borrow_mut().forget(id);
    }

    pub(crate) fn note_other_tab(&self) {
        if self.has_started.get() {
            self.home.keeper.borrow_mut().refresh();
        }
    }

    /// Stores the view's work if it has changed.
    pub(crate) fn save(&self) {
        if self.has_started.get() && !self.home.keeper.borrow_mut().save(&self.view().work()) {
            self.warn(STORAGE_REFUSED.to_owned());
        }
    }

    fn warn(&self, sentence: String) {
        self.home.app.emit(Signal::Warn(sentence));
    }
}
