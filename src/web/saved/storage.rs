//! The places where work can be kept.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The key that says when the teacher last had everything forgotten.
pub(crate) const FORGOTTEN: &str = "forgotten";

/// Texts by key.
pub(crate) trait Area {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether there was room. If not, the old value stays.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    /// The keys that begin with `start`.
    fn keys(&self, start: &str) -> Vec<String>;
}

pub(crate) struct Storage {
    /// Outlasts the tab, and every tab sees it.
    pub(crate) shared: Rc<dyn Area>,
    /// Outlasts a reload.
    pub(crate) tab: Rc<dyn Area>,
    /// For when the browser refuses both.
    pub(super) memory: Rc<dyn Area>,
    fresh_stamp: fn() -> u64,
    last_stamp: Cell<u64>,
}

impl Storage {
    /// The low bits of a stamp, which are random. The others count milliseconds since 1970.
    pub(crate) const RANDOM_BITS: u32 = 20;

    pub(crate) fn new(shared: Rc<dyn Area>, tab: Rc<dyn Area>, fresh_stamp: fn() -> u64) -> Self {
        Self {
            shared,
            tab,
            memory: Rc::new(Memory::default()),
            fresh_stamp,
            last_stamp: Cell::default(),
        }
    }

    /// One that lasts only as long as the page.
    pub(crate) fn passing(fresh_stamp: fn() -> u64) -> Self {
        let [shared, tab] = [(); 2].map(|()| Rc::new(Memory::default()));
        Self::new(shared, tab, fresh_stamp)
    }

    /// A number that no tab has used, and that is higher than those before it.
    pub(crate) fn stamp(&self) -> u64 {
        let next = |last: u64| (self.fresh_stamp)().max(last + 1);
        self.last_stamp.update(next);
        self.last_stamp.get()
    }

    pub(crate) fn forgotten_at(&self) -> Option<String> {
        self.shared.get(FORGOTTEN)
    }

    /// Removes Teach's work from what outlasts the tab, and tells every tab to do the same.
    pub(crate) fn forget_teaching(&self) {
        remove_teaching(&*self.shared);
        self.shared.set(FORGOTTEN, &self.stamp().to_string());
    }

    /// Removes this tab's own copies of Teach's work.
    pub(crate) fn forget_teaching_here(&self) {
        remove_teaching(&*self.tab);
        remove_teaching(&*self.memory);
        self.forgotten_at()
            .inspect(|it| _ = self.tab.set(FORGOTTEN, it));
    }

    /// Does so if it was asked for since this tab last did, whichever view is on show.
    pub(super) fn follow_forgetting(&self) {
        if self
            .forgotten_at()
            .is_some_and(|it| Some(it) != self.tab.get(FORGOTTEN))
        {
            self.forget_teaching_here();
        }
    }

    /// Moves a value that cannot be read out of the way. A newer release may be able to read it.
    pub(crate) fn set_aside_unreadable(&self, name: &str, value: &str) {
        self.shared.set(&format!("unreadable/{name}"), value);
    }
}

fn remove_teaching(area: &dyn Area) {
    let keys = area.keys("");
    let is_teaching = |key: &&String| key.split('/').any(|part| part == "teach");
    keys.iter()
        .filter(is_teaching)
        .for_each(|it| area.remove(it));
}

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Area for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, start: &str) -> Vec<String> {
        let values = self.0.borrow();
        let keys = values.keys().filter(|key| key.starts_with(start));
        keys.cloned().collect()
    }
}

#[cfg(test)]
impl Storage {
    /// The first tab of a new browser.
    pub(crate) fn fake() -> Rc<Self> {
        Self::faking(Rc::new(Memory::default()), Rc::new(Memory::default()))
    }

    pub(crate) fn other_tab(&self) -> Rc<Self> {
        Self::faking(self.shared.clone(), Rc::new(Memory::default()))
    }

    pub(crate) fn reloaded(&self) -> Rc<Self> {
        Self::faking(self.shared.clone(), self.tab.clone())
    }

    pub(crate) fn faking(shared: Rc<dyn Area>, tab: Rc<dyn Area>) -> Rc<Self> {
        use std::sync::atomic::{AtomicU64, Ordering};
        static TIME: AtomicU64 = AtomicU64::new(1000);
        Rc::new(Self::new(shared, tab, || {
            TIME.fetch_add(1, Ordering::Relaxed)
        }))
    }
}
