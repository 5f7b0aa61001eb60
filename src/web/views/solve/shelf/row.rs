//! Which mazes make the answer row, and in which order.

use std::collections::{BTreeMap, BTreeSet};

use super::file::{FileId, Spot};

#[derive(Clone, Debug, Default)]
pub(super) struct AnswerRow {
    spots: Vec<Spot>,
    /// For each file in the row, how many of its mazes have been given a place. One that the user
    /// then removed is not given another.
    dealt: BTreeMap<FileId, usize>,
}

impl AnswerRow {
    /// A row as the user arranged it. `None` unless each spot is new, and among those dealt.
    pub(super) fn arranged(spots: Vec<Spot>, dealt: BTreeMap<FileId, usize>) -> Option<Self> {
        let mut seen = BTreeSet::new();
        let is_dealt = |spot: &Spot| dealt.get(&spot.file).is_some_and(|&it| spot.index < it);
        let is_sound = spots.iter().all(|it| is_dealt(it) && seen.insert(*it));
        let row = Self { spots, dealt };
        (is_sound && row.files().len() == row.dealt.len()).then_some(row)
    }

    /// The same row, with the file numbered `n` as `ids[n]`.
    pub(super) fn renumbered(&self, ids: &[FileId]) -> Option<Self> {
        let id = |place: FileId| ids.get(usize::try_from(place).ok()?).copied();
        let spot = |it: &Spot| {
            Some(Spot {
                file: id(it.file)?,
                ..*it
            })
        };
        let dealt = |(&place, &count)| Some((id(place)?, count));
        Some(Self {
            spots: self.spots.iter().map(spot).collect::<Option<_>>()?,
            dealt: self.dealt.iter().map(dealt).collect::<Option<_>>()?,
        })
    }

    pub(super) fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub(super) fn has(&self, file: FileId) -> bool {
        self.dealt.contains_key(&file)
    }

    pub(super) fn dealt(&self, file: FileId) -> usize {
        self.dealt.get(&file).copied().unwrap_or(0)
    }

    /// In the order of their first mazes.
    pub(super) fn files(&self) -> Vec<FileId> {
        let mut seen = BTreeSet::new();
        let files = self.spots.iter().map(|spot| spot.file);
        files.filter(|&file| seen.insert(file)).collect()
    }

    /// Whether it is anything but all the mazes of one file after another.
    pub(super) fn is_arranged(&self) -> bool {
        let whole = |file| (0..self.dealt(file)).map(move |index| Spot { file, index });
        let plain = self.files().into_iter().flat_map(whole);
        !plain.eq(self.spots.iter().copied())
    }

    /// Makes room for a file that has `count` mazes. If that is a new number, which of them the user
    /// had moved or removed cannot be told, so all of them stand where its first did.
    pub(super) fn deal(&mut self, file: FileId, count: usize) {
        let dealt = self.dealt.insert(file, count);
        if dealt == Some(count) {
            return;
        }
        let first = dealt.and_then(|_| self.spots.iter().position(|it| it.file == file));
        if first.is_some() {
            self.spots.retain(|it| it.file != file);
        }
        let at = first.unwrap_or(self.spots.len());
        self.spots
            .splice(at..at, (0..count).map(|index| Spot { file, index }));
    }

    pub(super) fn remove(&mut self, spot: Spot) {
        self.spots.retain(|&it| it != spot);
        if self.spots.iter().all(|it| it.file != spot.file) {
            self.dealt.remove(&spot.file);
        }
    }

    /// Swaps a maze with the one before or after it.
    pub(super) fn shift(&mut self, spot: Spot, by: isize) {
        let from = self.spots.iter().position(|&it| it == spot);
        let to = from.and_then(|from| from.checked_add_signed(by));
        if let Some((from, to)) = from.zip(to.filter(|&to| to < self.spots.len())) {
            self.spots.swap(from, to);
        }
    }
}
