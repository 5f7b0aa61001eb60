//! Keeps a view's work, so that nothing is stored over its only copy.
//!
//! The tab has its own copy of the work on show, for a reload. Once the user has changed that
//! work, it is also on the shared list of recent work, whose latest entry a new tab starts from.

use std::rc::Rc;

use super::address::Tab;
use super::fields::{Fields, Unreadable};
use super::recent::{Label, Recent, latest_first, unlabelled};
use super::storage::Storage;
use crate::words::Choice;

pub(crate) const STORAGE_REFUSED: &str = "The browser's storage is full or turned off, so this \
    work may be gone once the tab closes. Use Share, download what you need, or remove some recent work.";

/// All that a view holds at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Work {
    /// A few words to know it by in the list of recent work.
    pub(crate) title: String,
    /// False for what a click would make again, such as a sample or a game without a turn.
    pub(crate) is_own: bool,
    pub(crate) fields: Fields,
}

/// Where the fields that a view opens come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Anyone may have made them, so the fields that are only for storage are ignored.
    Link,
    /// This tab showed them before it was reloaded.
    Reload,
    /// The list of recent work.
    Recent,
}

pub(crate) struct Keeper {
    view: Tab,
    storage: Rc<Storage>,
    /// In the shared area, the tab's, and memory.
    lists: [Recent; 3],
    /// The work on show, as last saved.
    current: Label,
    is_in_tab: bool,
    /// The other work, the latest first.
    others: Vec<Label>,
}

impl Keeper {
    pub(crate) fn new(view: Tab, storage: Rc<Storage>) -> Self {
        let areas = [&storage.shared, &storage.tab, &storage.memory];
        Self {
            view,
            lists: areas.map(Rc::clone).map(|area| Recent { view, area }),
            current: Label {
                id: storage.stamp(),
                ..Label::default()
            },
            storage,
            is_in_tab: false,
            others: Vec::new(),
        }
    }

    pub(crate) fn current(&self) -> &Label {
        &self.current
    }

    /// Whether the work on show is stored, and is more than a click would make again.
    pub(crate) fn holds_own_work(&self) -> bool {
        self.current.is_own && !self.current.is_untouched
    }

    pub(crate) fn others(&self) -> &[Label] {
        &self.others
    }

    /// The work that the work on show replaced or, if that is gone, the latest other.
    pub(crate) fn way_back(&self) -> Option<&Label> {
        let replaced = self.current.replaced?;
        let listed = self.others.iter().find(|label| label.id == replaced);
        listed.or(self.others.first())
    }

    /// The packed work to begin with, if there is any.
    pub(crate) fn start(&mut self) -> Option<(String, Origin)> {
        self.take_over_unlisted();
        self.refresh();
        if let Some(packed) = self.storage.tab.get(self.view.name()) {
            let label = self.storage.tab.get(&self.label_key());
            let label = label.and_then(|it| Label::unpack(&it));
            // The first release kept no label, and may have listed this very work.
            let is_same = |it: &&Label| self.packed(it.id).as_ref() == Some(&packed);
            let listed = || self.others.iter().find(is_same).cloned();
            self.current = label
                .or_else(listed)
                .unwrap_or_else(|| unlabelled(self.current.id));
            // `static/boot.js` empties it to start afresh.
            return (!packed.is_empty()).then_some((packed, Origin::Reload));
        }
        let latest = self.others.iter().find(|it| !it.is_untouched)?.clone();
        let packed = self.packed(latest.id)?;
        self.current = latest;
        Some((packed, Origin::Recent))
    }

    /// Storage format 1 began with one shared key for each view.
    fn take_over_unlisted(&self) {
        let (shared, key) = (&self.storage.shared, self.view.name());
        let Some(packed) = shared.get(key) else {
            return;
        };
        let mut label = unlabelled(self.storage.stamp());
        label.digest = Fields::unpack(&packed).map_or(label.digest, |it| it.digest());
        // There may not be room for both.
        shared.remove(key);
        if !self.lists[0].put(&label, &packed) {
            self.lists[0].remove(label.id);
            shared.set(key, &packed);
            self.lists[2].put(&label, &packed);
        }
    }

    /// Moves what [`Self::start`] gave out of the way, because it cannot be opened.
    pub(crate) fn give_up(&mut self, packed: &str) {
        if self.packed(self.current.id).is_some_and(|it| it == packed) {
            self.forget(self.current.id);
        }
        self.storage.set_aside_unreadable(self.view.name(), packed);
    }

    /// Begins new work that is only looked at so far: a link's, or that of a first visit.
    pub(crate) fn visit(&mut self, work: &Work) {
        self.begin(self.current.replaced);
        (self.current.digest, self.current.is_untouched) = (work.fields.digest(), true);
        self.refresh();
    }

    /// As [`Self::visit`], with no way back.
    pub(crate) fn begin_afresh(&mut self, work: &Work) {
        self.current.replaced = None;
        self.visit(work);
    }

    /// Stores the work on show if it has changed. Returns false if the browser refused it.
    pub(crate) fn save(&mut self, work: &Work) -> bool {
        let digest = work.fields.digest();
        let has_changed = digest != self.current.digest;
        if !has_changed && self.is_in_tab {
            return true;
        }
        let packed = work.fields.pack();
        self.relabel(work, digest);
        let is_shared = has_changed && self.put(0, work, &packed);
        let (tab, key) = (&self.storage.tab, self.view.name());
        let is_in_tab = tab.set(key, &packed) && tab.set(&self.label_key(), &self.current.pack());
        if !is_in_tab {
            // An older value would hide the shared one.
            tab.remove(key);
        }
        self.is_in_tab = true;
        self.refresh();
        match has_changed {
            true => is_shared,
            false => is_in_tab || !self.current.is_untouched,
        }
    }

    /// Lists `work`, which was on show until now, and begins other work. Returns false if it will
    /// not outlast the tab although it should.
    pub(crate) fn set_aside(&mut self, work: &Work) -> bool {
        let digest = work.fields.digest();
        self.relabel(work, digest);
        let listed = self.lists[0].label(self.current.id);
        let mut is_safe = true;
        if listed.is_none_or(|it| {
            (it.digest, it.is_own, &it.title) != (digest, work.is_own, &work.title)
        }) {
            // Opening a link must not write to what outlasts the tab.
            let (first, packed) = (usize::from(self.current.is_untouched), work.fields.pack());
            let list = (first..self.lists.len()).find(|&list| self.put(list, work, &packed));
            is_safe = list == Some(0) || self.current.is_untouched;
        }
        self.begin(Some(self.current.id));
        self.refresh();
        is_safe
    }

    pub(crate) fn fetch(&self, id: u64) -> Result<Fields, Unreadable> {
        Fields::unpack(&self.packed(id).ok_or(Unreadable::Damaged)?)
    }

    /// Goes on with listed work, after the work on show was set aside. When `is_going_back`, its own
    /// way back stays, so that one can go back again.
    pub(crate) fn resume(&mut self, label: &Label, work: &Work, is_going_back: bool) {
        let is_listed = |id: &u64| self.others.iter().any(|it| it.id == *id);
        let earlier = label.replaced.filter(is_listed).filter(|_| is_going_back);
        self.current = Label {
            replaced: earlier.or(self.current.replaced),
            ..label.clone()
        };
        self.relabel(work, work.fields.digest());
        // It is the latest now, for a new tab too.
        self.current.stamp = self.storage.stamp();
        if !self.current.is_untouched {
            self.put(0, work, &work.fields.pack());
        }
        self.refresh();
    }

    pub(crate) fn forget(&mut self, id: u64) {
        let forgotten = self
            .others
            .iter()
            .find(|it| it.id == id)
            .map(|it| it.digest);
        for list in &self.lists {
            let is_copy = |it: &Label| it.id == id || Some(it.digest) == forgotten;
            let copies = list.labels().into_iter().filter(is_copy);
            copies.for_each(|label| list.remove(label.id));
        }
        self.current.replaced.take_if(|replaced| *replaced == id);
        self.refresh();
    }

    /// Reads the list again, which other tabs change too.
    pub(crate) fn refresh(&mut self) {
        self.storage.follow_forgetting();
        let mut labels: Vec<Label> = self.lists.iter().flat_map(Recent::labels).collect();
        latest_first(&mut labels);
        // Of copies, the one that leads back is the one to show.
        let replaced = labels
            .iter()
            .find(|it| Some(it.id) == self.current.replaced)
            .cloned();
        self.others.clear();
        for label in replaced.into_iter().chain(labels) {
            let is_copy = |it: &Label| it.id == label.id || it.digest == label.digest;
            if label.digest != self.current.digest && !self.others.iter().any(is_copy) {
                self.others.push(label);
            }
        }
        latest_first(&mut self.others);
    }

    fn begin(&mut self, replaced: Option<u64>) {
        let id = self.storage.stamp();
        self.current = Label {
            id,
            stamp: id,
            replaced,
            ..Label::default()
        };
        self.is_in_tab = false;
    }

    /// Makes the label describe `work`. If another tab has changed the same work, both versions stay.
    fn relabel(&mut self, work: &Work, digest: u64) {
        let listed = self.lists[0].label(self.current.id);
        let current = &mut self.current;
        if listed.is_some_and(|it| it.digest != current.digest && it.digest != digest) {
            current.id = self.storage.stamp();
        }
        if std::mem::replace(&mut current.digest, digest) != digest {
            (current.stamp, current.is_untouched) = (self.storage.stamp(), false);
        }
        (current.title, current.is_own) = (work.title.clone(), work.is_own);
    }

    fn put(&self, list: usize, work: &Work, packed: &str) -> bool {
        let is_put = work.fields.can_be_packed() && self.lists[list].put(&self.current, packed);
        if is_put {
            let outdated = self.lists[list + 1..].iter();
            outdated.for_each(|it| it.remove(self.current.id));
        }
        is_put
    }

    /// The area that lasts least has it only if the others had no room for the latest version.
    fn packed(&self, id: u64) -> Option<String> {
        self.lists.iter().rev().find_map(|list| list.packed(id))
    }

    fn label_key(&self) -> String {
        format!("label/{}", self.view.name())
    }
}
