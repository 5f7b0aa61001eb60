//! Readings that others have replaced, for mazes and reviews that the user goes back to.

use super::batch::Batch;
use crate::web::browser::files::OpenedFile;
use crate::web::views::from_picture::split_mark;

const MAX_BATCHES: usize = 4;

#[derive(Default)]
pub(super) struct Earlier(Vec<Batch>);

impl Earlier {
    pub(super) fn keep(&mut self, batch: Option<Batch>) {
        self.0.extend(batch);
        self.0.drain(..self.0.len().saturating_sub(MAX_BATCHES));
    }

    /// The reading that `file` was made from, and the first picture of its maze.
    pub(super) fn take_source_of(&mut self, file: &OpenedFile) -> Option<(Batch, usize)> {
        let find = |is_wanted: &dyn Fn(&OpenedFile) -> bool| {
            (self.0.iter()).rposition(|batch| batch.files().iter().any(is_wanted))
        };
        // The mark at the end of the name changes with corrections.
        let (stem, _) = split_mark(&file.name);
        let found = find(&|it| it == file).or_else(|| find(&|it| split_mark(&it.name).0 == stem));
        let batch = self.0.remove(found?);
        let named = (batch.transcripts.iter()).find(|it| batch.name_of(it) == stem);
        let picture = named.map_or(0, |it| it.pictures[0].into());
        Some((batch, picture))
    }

    /// Whether there is a review that no view has the result of.
    pub(super) fn has_unfinished(&self) -> bool {
        self.0.iter().any(Batch::is_unfinished)
    }

    pub(super) fn take_unfinished(&mut self) -> Option<Batch> {
        let last = self.0.iter().rposition(Batch::is_unfinished)?;
        Some(self.0.remove(last))
    }
}
