//! A view together with its place in the browser's storage.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::Callback;

use crate::web::browser::storage;
use crate::web::saved::{Fields, Tab, Unreadable};
use crate::web::views::{Handle, Signal, View};
use crate::words::Choice;

/// Clones share the one view.
#[derive(Clone)]
pub(super) struct Slot {
    pub(super) tab: Tab,
    view: Rc<RefCell<dyn View>>,
    /// What storage holds. `None` until the view is first shown.
    saved: Rc<RefCell<Option<Fields>>>,
}

impl Slot {
    pub(super) fn new<V: View + 'static>(
        tab: Tab,
        signals: Callback<Signal>,
        make: fn(Handle<V>) -> V,
    ) -> Self {
        Self {
            tab,
            view: Handle::<V>::create(signals, make),
            saved: Rc::default(),
        }
    }

    pub(super) fn view(&self) -> Ref<'_, dyn View> {
        self.view.borrow()
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut dyn View) -> T) -> T {
        let mut view = self.view.borrow_mut();
        let result = change(&mut *view);
        view.settle();
        result
    }

    pub(super) fn leave(&self) {
        self.view.borrow_mut().leave();
    }

    /// Gives the view its stored state, the first time only.
    pub(super) fn restore_once(&self) -> Result<(), Unreadable> {
        let mut saved = self.saved.borrow_mut();
        if saved.is_some() {
            return Ok(());
        }
        *saved = Some(Fields::default());
        let Some(packed) = storage::load(self.tab.name()) else {
            return Ok(());
        };
        let restore = |fields| self.view.borrow_mut().restore(&fields).map(|()| fields);
        match Fields::unpack(&packed).and_then(restore) {
            Ok(fields) => *saved = Some(fields),
            Err(cause) => {
                // A newer release may be able to read it.
                storage::save_shared(&format!("unreadable/{}", self.tab.name()), &packed);
                return Err(cause);
            }
        }
        Ok(())
    }

    /// Stores the view's state if it has changed. Returns false if storage refused it.
    pub(super) fn save(&self) -> bool {
        let Some(saved) = &mut *self.saved.borrow_mut() else {
            return true;
        };
        let fields = self.view.borrow().keep();
        if fields == *saved {
            return true;
        }
        *saved = fields;
        saved.can_be_packed() && storage::save(self.tab.name(), &saved.pack())
    }
}
