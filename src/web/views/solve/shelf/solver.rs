//! Sends the shelf's due files to the worker, and files its replies.

use super::file::{Entry, File, FileId, Status};
use super::settings::Settings;
use super::state::Shelf;
use crate::maze::MAX_CELLS;
use crate::refusal::Refusal;
use crate::web::runtime::{Errand, Failure, Runtime, Standing};
use crate::web::worker::Progress;
use crate::web::worker::solve::{Attempt, Open};
use crate::words::grouped;

/// Past this many cells in all, only the answers of further files are kept.
const MAX_HELD_CELLS: usize = 2 * MAX_CELLS as usize;

/// Each file may hold a thousand mazes, and the page could not list millions.
pub(super) const MAX_MAZES: usize = 10_000;

/// Small files go to the worker together, because the page is drawn again after each reply.
const BATCH_FILES: usize = 100;
const BATCH_BYTES: usize = 64_000;

pub(crate) struct Solver {
    errand: Errand<Open>,
    /// The files of the wanted job.
    batch: Vec<FileId>,
    pub(crate) most_cells: usize,
}

impl Solver {
    pub(crate) fn new(runtime: Runtime) -> Self {
        Self {
            errand: Errand::new(runtime),
            batch: Vec::new(),
            most_cells: MAX_HELD_CELLS,
        }
    }

    pub(crate) fn progress(&self) -> Option<&Progress> {
        match self.errand.standing() {
            Standing::Working(progress) => Some(progress),
            _ => None,
        }
    }

    pub(crate) fn cancel(&mut self) {
        self.errand.cancel();
    }

    pub(crate) fn retry(shelf: &mut Shelf) {
        let files = shelf.files.values_mut();
        let stopped = files.filter(|it| matches!(it.status, Status::Stopped(_)));
        stopped.for_each(|file| file.status = Status::Due);
    }

    pub(crate) fn settle(&mut self, shelf: &mut Shelf) {
        match self.errand.take() {
            Some((job, Ok(replies))) => self.receive(shelf, &job, replies),
            Some((_, Err(failure))) => self.stop(shelf, &failure),
            None => {}
        }
        for file in shelf
            .files
            .values_mut()
            .filter(|it| it.status == Status::Due)
        {
            if let Err(refusal) = file.order(Settings::default()) {
                (file.attempts, file.status) = (vec![refusal.into()], Status::Done);
            }
        }
        let released = shelf.chosen().filter(|it| it.is_released());
        if let Some(file) = released
            .map(|it| it.file.id)
            .and_then(|it| shelf.files.get_mut(&it))
        {
            file.status = Status::Due;
        }
        shelf.refresh_picture();
        let batch = next_batch(shelf);
        let orders = batch
            .iter()
            .flat_map(|file| file.order(shelf.settings_of(file.id)));
        self.errand
            .want((!batch.is_empty()).then(|| Open(orders.collect())));
        self.batch = batch.iter().map(|file| file.id).collect();
    }

    fn receive(&self, shelf: &mut Shelf, job: &Open, replies: Vec<Vec<Attempt>>) {
        let mut mazes: usize = shelf.files.values().map(File::count).sum();
        for ((&id, order), mut attempts) in self.batch.iter().zip(&job.0).zip(replies) {
            let settings = shelf.settings_of(id);
            let is_unchanged = |it: &&mut File| it.order(settings).as_ref() == Ok(order);
            let Some(file) = shelf.files.get_mut(&id).filter(is_unchanged) else {
                continue;
            };
            mazes -= file.count();
            if attempts.len() > 1 && mazes + attempts.len() > MAX_MAZES {
                attempts = vec![Attempt::from(Refusal::new(format!(
                    "Its {} mazes would make more than the {} that the page lists at once.",
                    grouped(attempts.len()),
                    grouped(MAX_MAZES)
                )))];
            }
            mazes += attempts.len();
            (file.attempts, file.released, file.status) = (attempts, Vec::new(), Status::Done);
            if shelf.row.has(id) {
                shelf.join_row(id);
            }
        }
        self.release(shelf);
    }

    /// Gives up on the batch, or on every due file if the next would fare no better.
    fn stop(&self, shelf: &mut Shelf, failure: &Failure) {
        let is_batch_alone = matches!(failure, Failure::OutOfMemory | Failure::Crashed(_));
        for file in shelf.files.values_mut() {
            if file.status == Status::Due && (!is_batch_alone || self.batch.contains(&file.id)) {
                (file.attempts, file.released) = (Vec::new(), Vec::new());
                file.status = Status::Stopped(failure.to_string());
            }
        }
    }

    /// Keeps only the answers of the largest files that are not on show, until the rest fit.
    fn release(&self, shelf: &mut Shelf) {
        let on_show = shelf.chosen().map(|it| it.file.id);
        let mut held: usize = shelf.files.values().map(File::held_cells).sum();
        while held > self.most_cells {
            let is_spare = |it: &&mut File| Some(it.id) != on_show && it.status == Status::Done;
            let spare = shelf.files.values_mut().filter(is_spare);
            let largest = spare.max_by_key(|it| it.held_cells());
            let Some(file) = largest.filter(|it| it.held_cells() > 0) else {
                return;
            };
            held -= file.held_cells();
            file.released = file.entries().filter_map(Entry::answer).collect();
            file.attempts.clear();
        }
    }
}

/// The chosen file first, then the row, then the drawings.
fn next_batch(shelf: &Shelf) -> Vec<&File> {
    let entries = shelf
        .chosen()
        .into_iter()
        .chain(shelf.row())
        .chain(shelf.drawings());
    let (mut batch, mut bytes) = (Vec::<&File>::new(), 0);
    for file in entries
        .map(|it| it.file)
        .filter(|it| it.status == Status::Due)
    {
        if batch.iter().any(|it| it.id == file.id) {
            continue;
        }
        bytes += file.bytes().map_or(BATCH_BYTES + 1, |it| it.len());
        if !batch.is_empty() && (bytes > BATCH_BYTES || batch.len() == BATCH_FILES) {
            break;
        }
        batch.push(file);
    }
    batch
}
