//! One view's short list of recent work.
//!
//! Each piece has two keys of its own, so that tabs never write over each other: a small label,
//! which is all that listing reads, and the packed work.

use std::cmp::Reverse;
use std::rc::Rc;

use super::address::Tab;
use super::fields::Fields;
use super::storage::{Area, Storage};
use crate::words::Choice;

/// Counted apart, so that trying samples, seeds and links never pushes out the user's own work.
const MAX_OWN: usize = 20;
const MAX_SLIGHT: usize = 4;

/// What is known of a piece of work without unpacking it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) id: u64,
    pub(crate) title: String,
    /// The stamp of its last change.
    pub(super) stamp: u64,
    pub(crate) digest: u64,
    pub(super) is_own: bool,
    /// Whether it is still just as a link, or the first visit, showed it.
    pub(super) is_untouched: bool,
    /// The id of the work that it replaced.
    pub(super) replaced: Option<u64>,
}

impl Label {
    /// Of its last change, in milliseconds since 1970.
    pub(crate) fn time(&self) -> u64 {
        self.stamp >> Storage::RANDOM_BITS
    }

    fn is_slight(&self) -> bool {
        !self.is_own || self.is_untouched
    }

    pub(super) fn pack(&self) -> String {
        let mut fields = Fields::default();
        fields.put("id", self.id);
        fields.put("title", &self.title);
        fields.put("stamp", self.stamp);
        fields.put("digest", self.digest);
        fields.put_flag("own", self.is_own);
        fields.put_flag("untouched", self.is_untouched);
        fields.put_some("replaced", self.replaced);
        fields.pack()
    }

    pub(super) fn unpack(packed: &str) -> Option<Self> {
        let fields = Fields::unpack(packed).ok()?;
        Some(Self {
            id: fields.get("id").ok()??,
            title: fields.get("title").ok()??,
            stamp: fields.get("stamp").ok()??,
            digest: fields.get("digest").ok()??,
            is_own: fields.has("own"),
            is_untouched: fields.has("untouched"),
            replaced: fields.get("replaced").ok()?,
        })
    }
}

/// The part of the list that is in one area.
pub(super) struct Recent {
    pub(super) view: Tab,
    pub(super) area: Rc<dyn Area>,
}

impl Recent {
    /// The latest first.
    pub(super) fn labels(&self) -> Vec<Label> {
        let folder = format!("work/{}/", self.view.name());
        let id = |key: &String| key.strip_prefix(&folder)?.parse().ok();
        let keys = self.area.keys(&folder);
        let label = |id| self.label(id).unwrap_or_else(|| unlabelled(id));
        let mut labels: Vec<Label> = keys.iter().filter_map(id).map(label).collect();
        latest_first(&mut labels);
        labels
    }

    pub(super) fn label(&self, id: u64) -> Option<Label> {
        Label::unpack(&self.area.get(&self.key("label", id))?).filter(|label| label.id == id)
    }

    pub(super) fn packed(&self, id: u64) -> Option<String> {
        self.area.get(&self.key("work", id))
    }

    /// Returns whether there was room. Only slight work is given up to make some.
    pub(super) fn put(&self, label: &Label, packed: &str) -> bool {
        let set = |kind, value: &str| self.area.set(&self.key(kind, label.id), value);
        let write = || set("work", packed) && set("label", &label.pack());
        let is_put = write() || {
            self.trim(label, 0);
            write()
        };
        if is_put {
            self.trim(label, MAX_SLIGHT);
        }
        is_put
    }

    pub(super) fn remove(&self, id: u64) {
        self.area.remove(&self.key("label", id));
        self.area.remove(&self.key("work", id));
    }

    /// Drops the oldest of the work beside `latest`, and copies.
    fn trim(&self, latest: &Label, most_slight: usize) {
        let mut kept: Vec<Label> = Vec::new();
        for label in self.labels().into_iter().filter(|it| it.id != latest.id) {
            let alike = kept.iter().filter(|it| it.is_slight() == label.is_slight());
            let most = if label.is_slight() {
                most_slight
            } else {
                MAX_OWN
            };
            if alike.count() < most && kept.iter().all(|it| it.digest != label.digest) {
                kept.push(label);
            } else {
                self.remove(label.id);
            }
        }
    }

    fn key(&self, kind: &str, id: u64) -> String {
        format!("{kind}/{}/{id}", self.view.name())
    }
}

pub(super) fn latest_first(labels: &mut [Label]) {
    labels.sort_unstable_by_key(|label| Reverse(label.stamp));
}

/// For work whose label is damaged, or which an older release stored without one.
pub(super) fn unlabelled(id: u64) -> Label {
    Label {
        id,
        title: "Earlier work".to_owned(),
        stamp: id,
        digest: id,
        is_own: true,
        ..Label::default()
    }
}
