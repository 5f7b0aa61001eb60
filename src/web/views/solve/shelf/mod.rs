//! The open files, the rules chosen for them, and which maze is on show.
//!
//! Files are the state; solutions follow from them. A change marks a file as due, and the view
//! sends due files to the worker one at a time.

mod file;
mod saved;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub(super) use file::{Entry, File, FileId, Role, Source, Status};
pub(super) use saved::Scope;

use crate::maze::{Corners, MAX_CELLS, Moves};
use crate::solve::Objective;
use crate::web::browser::files::Content;
use crate::web::worker::solve::{Input, Open, Outcome, PlacedEnds, Solved};

/// Past this many cells in all, only the answers of further files are kept.
const MAX_HELD_CELLS: usize = 2 * MAX_CELLS as usize;

/// What the user has chosen for every file. `None` leaves a rule to the file's format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Settings {
    pub(super) moves: Option<Moves>,
    pub(super) corners: Option<Corners>,
    pub(super) objective: Objective,
}

#[derive(Clone)]
pub(super) struct Shown {
    pub(super) file: FileId,
    pub(super) index: usize,
    pub(super) name: String,
    pub(super) solved: Rc<Solved>,
}

/// A file in one particular state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ticket(FileId, u32);

#[derive(Default)]
pub(super) struct Shelf {
    files: Vec<File>,
    last_id: FileId,
    settings: Settings,
    /// The maze that the user chose. Until it can be read, the previous one stays on show.
    wanted: Option<(FileId, usize)>,
    shown: Option<Shown>,
}

impl Shelf {
    pub(super) fn settings(&self) -> Settings {
        self.settings
    }

    pub(super) fn shown(&self) -> Option<&Shown> {
        self.shown.as_ref()
    }

    pub(super) fn files(&self) -> &[File] {
        &self.files
    }

    pub(super) fn file(&self, id: FileId) -> Option<&File> {
        self.files.iter().find(|file| file.id == id)
    }

    pub(super) fn shown_file(&self) -> Option<&File> {
        self.file(self.shown()?.file)
    }

    pub(super) fn is_shown(&self, entry: Entry) -> bool {
        self.shown()
            .is_some_and(|it| (it.file, it.index) == (entry.file.id, entry.index))
    }

    /// The file that the user chose last, whether or not it can be read.
    pub(super) fn wanted_file(&self) -> Option<&File> {
        let first = || self.files.iter().find(|file| file.role == Role::Opened);
        self.wanted.and_then(|(id, _)| self.file(id)).or_else(first)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.files.iter().flat_map(File::entries)
    }

    /// The mazes of the answer row.
    pub(super) fn row(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries()
            .filter(|entry| entry.file.role == Role::Opened)
    }

    pub(super) fn answer_row(&self) -> String {
        let word = |entry: Entry| entry.answer().map_or("…".to_owned(), |it| it.to_string());
        self.row().map(word).collect::<Vec<_>>().join(",")
    }

    /// Whether the maze on show is what its file gives now.
    pub(super) fn shown_is_current(&self) -> bool {
        let is_shown = |solved| {
            self.shown()
                .is_some_and(|it| Rc::ptr_eq(&it.solved, solved))
        };
        self.entries().filter_map(Entry::solved).any(is_shown)
    }

    /// Opens `files` in place of those opened before. Drawings stay.
    pub(super) fn open(&mut self, files: Vec<File>) -> FileId {
        for file in &mut self.files {
            let typed = file
                .typed_key
                .filter(|_| file.outcomes.iter().any(Result::is_ok));
            file.role = typed
                .filter(|_| !file.is_drawing())
                .map_or(file.role, Role::Drawing);
        }
        if self.has_earlier() {
            self.files.retain(|file| file.role != Role::Opened);
        }
        self.recast(Role::Opened, Role::Earlier);
        let first = self.last_id + 1;
        let kept = std::mem::take(&mut self.files);
        files.into_iter().for_each(|file| _ = self.add(file));
        self.files.extend(kept);
        self.wanted = None;
        first
    }

    pub(super) fn has_earlier(&self) -> bool {
        self.files.iter().any(|file| file.role == Role::Earlier)
    }

    /// Undoes an opening in which nothing could be read.
    pub(super) fn return_to_earlier(&mut self) {
        self.files.retain(|file| file.role != Role::Opened);
        self.recast(Role::Earlier, Role::Opened);
        self.wanted = self.shown().map(|shown| (shown.file, shown.index));
    }

    fn recast(&mut self, from: Role, to: Role) {
        self.files
            .iter_mut()
            .filter(|file| file.role == from)
            .for_each(|file| file.role = to);
    }

    pub(super) fn add(&mut self, mut file: File) -> FileId {
        self.last_id += 1;
        file.id = self.last_id;
        self.files.push(file);
        self.last_id
    }

    pub(super) fn close(&mut self, id: FileId) {
        self.files.retain(|file| file.id != id);
        self.wanted.take_if(|(wanted, _)| *wanted == id);
        self.shown.take_if(|shown| shown.file == id);
        self.refresh_shown();
    }

    pub(super) fn select(&mut self, id: FileId, index: usize) {
        self.wanted = Some((id, index));
        if self.file(id).is_some_and(|file| !file.released.is_empty()) {
            self.change(id, |_| {});
        }
        self.refresh_shown();
    }

    pub(super) fn change(&mut self, id: FileId, change: impl FnOnce(&mut File)) {
        if let Some(file) = self.files.iter_mut().find(|file| file.id == id) {
            change(file);
            file.touch();
        }
    }

    pub(super) fn set_text(&mut self, id: FileId, text: &str) {
        self.change(id, |file| {
            file.source = Source::File(Content::Bytes(text.as_bytes().into()));
            file.ends.clear();
        });
    }

    /// Changes the ends that the user has placed in the maze on show.
    pub(super) fn place(&mut self, change: impl FnOnce(&mut PlacedEnds)) {
        let Some(&Shown { file, index, .. }) = self.shown() else {
            return;
        };
        self.change(file, |file| {
            let known = file.ends.iter().position(|ends| ends.index == index);
            let mut ends = known.map(|it| file.ends.remove(it)).unwrap_or_default();
            change(&mut ends);
            file.ends.push(PlacedEnds { index, ..ends });
        });
    }

    pub(super) fn set_settings(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.settings, settings) != settings {
            self.files.iter_mut().for_each(File::touch);
        }
    }

    /// The next file to solve: the wanted one first.
    pub(super) fn due(&self) -> Option<(Ticket, &File)> {
        let file = self
            .wanted_file()
            .into_iter()
            .chain(&self.files)
            .find(|it| it.status == Status::Due)?;
        Some((Ticket(file.id, file.revision), file))
    }

    /// The job for `file`, or why it has nothing to read.
    pub(super) fn job(&self, file: &File) -> Result<Open, String> {
        let input = match &file.source {
            Source::File(Content::Bytes(bytes)) => Input::Bytes(bytes.to_vec()),
            Source::File(Content::Large(_)) => Input::Attachment,
            Source::File(Content::Refused(reason)) => return Err(reason.clone()),
            Source::Generated(recipe) => Input::Generated(*recipe),
        };
        Ok(Open {
            input,
            format: file.format,
            moves: self.settings.moves.or(file.usual_rules.map(|it| it.moves)),
            corners: self
                .settings
                .corners
                .or(file.usual_rules.map(|it| it.corners)),
            objective: self.settings.objective,
            ends: file.ends.clone(),
        })
    }

    pub(super) fn receive(&mut self, ticket: Ticket, outcomes: Vec<Outcome>) {
        let Some(file) = self
            .files
            .iter_mut()
            .find(|it| Ticket(it.id, it.revision) == ticket)
        else {
            return;
        };
        (file.outcomes, file.released, file.status) = (outcomes, Vec::new(), Status::Done);
        self.refresh_shown();
        self.release_beyond(MAX_HELD_CELLS);
    }

    /// Gives up on every due file.
    pub(super) fn stop(&mut self, reason: &str) {
        self.stop_where(reason, |_| true);
    }

    /// Gives up on one file, and goes on with the others.
    pub(super) fn fail(&mut self, ticket: Ticket, reason: &str) {
        self.stop_where(reason, |file| Ticket(file.id, file.revision) == ticket);
    }

    fn stop_where(&mut self, reason: &str, chosen: impl Fn(&File) -> bool) {
        for file in self
            .files
            .iter_mut()
            .filter(|it| it.status == Status::Due && chosen(it))
        {
            (file.outcomes, file.released) = (Vec::new(), Vec::new());
            file.status = Status::Stopped(reason.to_owned());
        }
    }

    pub(super) fn retry(&mut self) {
        let stopped = self
            .files
            .iter_mut()
            .filter(|it| matches!(it.status, Status::Stopped(_)));
        stopped.for_each(File::touch);
    }

    fn refresh_shown(&mut self) {
        let chosen = self.wanted.and_then(|(id, index)| {
            let file = self.file(id)?;
            file.entries().nth(index.min(file.count() - 1))
        });
        let mut entry = chosen.filter(|entry| entry.solved().is_some());
        if entry.is_none() && (self.wanted.is_none() || self.shown.is_none()) {
            entry = self.row().find(|entry| entry.solved().is_some());
        }
        let on_show = |entry: &Entry| self.shown.is_none() || self.is_shown(*entry);
        let entry = entry.or_else(|| {
            self.entries()
                .filter(on_show)
                .find(|it| it.solved().is_some())
        });
        let Some((entry, solved)) = entry.and_then(|entry| Some((entry, entry.solved()?.clone())))
        else {
            return;
        };
        let (file, index, name) = (entry.file.id, entry.index, entry.name());
        let is_opened = entry.file.role == Role::Opened;
        if is_opened {
            self.wanted.get_or_insert((file, index));
        }
        self.shown = Some(Shown {
            file,
            index,
            name,
            solved,
        });
        if is_opened {
            self.files.retain(|it| it.role != Role::Earlier);
        }
    }

    /// Keeps only the answers of the largest files that are not on show, until the rest fit.
    fn release_beyond(&mut self, most_cells: usize) {
        let on_show = self.shown().map(|shown| shown.file);
        while self.files.iter().map(File::held_cells).sum::<usize>() > most_cells {
            let others = self
                .files
                .iter_mut()
                .filter(|it| Some(it.id) != on_show && it.status == Status::Done);
            let Some(file) = others
                .max_by_key(|it| it.held_cells())
                .filter(|it| it.held_cells() > 0)
            else {
                return;
            };
            file.released = file.entries().filter_map(Entry::answer).collect();
            file.outcomes.clear();
        }
    }
}
