//! The shelf itself, and the changes to its row, its settings and its choice.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::drawings;
use super::file::{DrawingState, Entry, File, FileId, NOT_KEPT, Source, Spot, Status};
use super::row::AnswerRow;
use super::settings::Settings;
use crate::check::{Answer, Puzzle};
use crate::maze::read::Choices;
use crate::solve::Algorithm;
use crate::web::browser::files::Content;
use crate::web::saved::Storage;
use crate::web::worker::solve::{PlacedEnds, Solved};

/// Browsers give a site about 5 MB of storage.
const MAX_KEPT_BYTES: usize = 2_000_000;

/// How many replaced rows' files are held for going back, although too large for storage.
const HELD_ROWS: usize = 4;

/// A maze that can be drawn.
#[derive(Clone)]
pub(crate) struct Shown {
    pub(crate) spot: Spot,
    pub(crate) name: String,
    pub(crate) solved: Rc<Solved>,
}

impl Shown {
    pub(crate) fn of(entry: Entry) -> Option<Self> {
        Some(Self {
            solved: entry.solved()?.clone(),
            spot: entry.spot(),
            name: entry.name(),
        })
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle {
            maze: self.solved.maze.clone(),
            rules: self.solved.rules,
        }
    }
}

pub(crate) struct Shelf {
    pub(super) storage: Rc<Storage>,
    /// The files of the row, and every drawing.
    pub(super) files: BTreeMap<FileId, File>,
    pub(super) row: AnswerRow,
    pub(super) settings: Settings,
    /// While a link's settings are in force: the user's own, for drawings and the next mazes.
    pub(super) own_settings: Option<Settings>,
    /// The maze that the user chose. Without a choice it is the first of the row that can be read.
    pub(super) wanted: Option<Spot>,
    pub(super) held: VecDeque<BTreeMap<FileId, Source>>,
    /// Whether routes, sums and totals are kept off the screen.
    pub(crate) hides_answers: bool,
    /// The algorithm that the user wants the hand-in text to describe.
    pub(crate) method: Algorithm,
    last_shown: Option<Shown>,
}

impl Shelf {
    pub(crate) fn new(storage: Rc<Storage>) -> Self {
        Self {
            storage,
            files: BTreeMap::new(),
            row: AnswerRow::default(),
            settings: Settings::default(),
            own_settings: None,
            wanted: None,
            held: VecDeque::new(),
            hides_answers: false,
            method: Algorithm::Auto,
            last_shown: None,
        }
    }

    /// Those of the chosen maze.
    pub(crate) fn settings(&self) -> Settings {
        self.chosen()
            .map_or(self.settings, |it| self.settings_of(it.file.id))
    }

    /// A link's settings reach only the row.
    pub(crate) fn settings_of(&self, file: FileId) -> Settings {
        self.own_settings
            .filter(|_| !self.row.has(file))
            .unwrap_or(self.settings)
    }

    pub(crate) fn entry(&self, spot: Spot) -> Option<Entry<'_>> {
        let file = self.files.get(&spot.file)?;
        // Until a file has been read, how many mazes it has is not known.
        let is_read = !file.attempts.is_empty() || !file.released.is_empty();
        let index = if is_read {
            spot.index.min(file.count() - 1)
        } else {
            spot.index
        };
        Some(Entry { file, index })
    }

    /// The mazes of the answer row.
    pub(crate) fn row(&self) -> impl Iterator<Item = Entry<'_>> {
        self.row.spots().iter().filter_map(|&it| self.entry(it))
    }

    pub(crate) fn is_in_row(&self, file: FileId) -> bool {
        self.row.has(file)
    }

    /// The mazes of the drawings that are not in the row.
    pub(crate) fn drawings(&self) -> impl Iterator<Item = Entry<'_>> {
        let files = self.files.values().filter(|it| !self.row.has(it.id));
        files.flat_map(File::entries)
    }

    /// The row, and the chosen maze if that is not in it.
    pub(crate) fn in_use(&self) -> impl Iterator<Item = Entry<'_>> {
        let drawing = self.chosen().filter(|it| !self.row.has(it.file.id));
        self.row().chain(drawing)
    }

    pub(crate) fn answer_row(&self) -> String {
        let words = self.row().map(|entry| self.answer_word(entry));
        words.collect::<Vec<_>>().join(",")
    }

    pub(crate) fn answer_word(&self, entry: Entry) -> String {
        match entry.answer() {
            None => "…".to_owned(),
            Some(answer) if self.hides_answers && answer != Answer::Error => "?".to_owned(),
            Some(answer) => answer.to_string(),
        }
    }

    pub(crate) fn is_solving(&self) -> bool {
        self.files.values().any(|file| file.status == Status::Due)
    }

    /// The maze that the result is about, whether or not it can be read.
    pub(crate) fn chosen(&self) -> Option<Entry<'_>> {
        let usual = || self.row().find(|it| !it.has_failed()).or(self.row().next());
        self.wanted.and_then(|it| self.entry(it)).or_else(usual)
    }

    /// The chosen maze. While its file is due, this is from before the last change.
    pub(crate) fn shown(&self) -> Option<Shown> {
        Shown::of(self.chosen()?)
    }

    /// The chosen maze, if it is what its file gives now.
    pub(crate) fn settled(&self) -> Option<Shown> {
        Shown::of(self.chosen().filter(|it| it.file.status == Status::Done)?)
    }

    /// What the board shows: the chosen maze or, while there is none, the one before it.
    pub(crate) fn picture(&self) -> Option<&Shown> {
        self.last_shown.as_ref()
    }

    pub(super) fn refresh_picture(&mut self) {
        self.last_shown = self.shown().or(self.last_shown.take());
    }

    /// The files of the row that do not fit in storage after those before them.
    pub(crate) fn too_large(&self) -> Vec<FileId> {
        let mut room = MAX_KEPT_BYTES;
        let is_too_large = |id: &FileId| match &self.files[id].source {
            Source::File(Content::Large(_)) => true,
            Source::File(Content::Bytes(bytes)) if !self.files[id].is_drawing() => {
                let left = room.checked_sub(bytes.len());
                room = left.unwrap_or(room);
                left.is_none()
            }
            _ => false,
        };
        self.row.files().into_iter().filter(is_too_large).collect()
    }

    /// Opens `files` in place of the row. Drawings stay, and a link's settings go.
    pub(crate) fn open(&mut self, files: Vec<File>) {
        self.clear_row();
        self.drop_linked_settings();
        self.add(files);
    }

    fn drop_linked_settings(&mut self) {
        let has_linked = self.row().any(|entry| entry.file.is_linked);
        if let Some(own) = self.own_settings.take_if(|_| !has_linked) {
            self.settings = own;
            self.solve_again();
        }
    }

    pub(super) fn solve_again(&mut self) {
        let files = self.files.values_mut();
        files.for_each(|file| file.status = Status::Due);
    }

    pub(super) fn clear_row(&mut self) {
        let source = |id| (id, self.files[&id].source.clone());
        let held: BTreeMap<_, _> = self.too_large().into_iter().map(source).collect();
        if !held.is_empty() {
            self.held.push_front(held);
            self.held.truncate(HELD_ROWS);
        }
        (self.row, self.wanted) = (AnswerRow::default(), None);
        self.drop_unlisted();
    }

    /// Closes the files that have left the row, except drawings with something in them.
    fn drop_unlisted(&mut self) {
        let is_blank = |file: &File| file.bytes().is_none_or(|it| it.trim_ascii().is_empty());
        let goes =
            |id: &FileId, it: &mut File| !self.row.has(*id) && (!it.is_drawing() || is_blank(it));
        for (_, file) in self.files.extract_if(.., goes) {
            file.drawing
                .inspect(|it| _ = drawings::remove(&self.storage, it));
        }
    }

    /// Adds `files` to the end of the row. One that was too large to keep takes its old place.
    pub(crate) fn add(&mut self, files: Vec<File>) {
        let not_kept = Source::File(Content::Refused(NOT_KEPT.to_owned()));
        let missing = self.files.values().filter(|it| it.source == not_kept);
        let mut missing: Vec<FileId> = missing.map(|it| it.id).collect();
        for file in files {
            let is_same = |id: &mut FileId| self.files[id].name == file.name;
            let place = missing.extract_if(.., is_same).next();
            if let Some(id) = place {
                self.change(id, |it| it.source = file.source);
            } else {
                let id = self.put(file);
                self.join_row(id);
            }
        }
    }

    pub(crate) fn files_in_row(&self) -> usize {
        self.row.files().len()
    }

    pub(super) fn put(&mut self, mut file: File) -> FileId {
        if file.id == 0 {
            file.id = self.storage.stamp();
        }
        let id = file.id;
        self.files.insert(id, file);
        id
    }

    pub(super) fn join_row(&mut self, id: FileId) {
        if let Some(file) = self.files.get(&id) {
            self.row.deal(id, file.count());
        }
    }

    pub(crate) fn remove_from_row(&mut self, spot: Spot) {
        self.row.remove(spot);
        self.wanted.take_if(|wanted| *wanted == spot);
        self.drop_unlisted();
        self.note_move(spot.file);
        self.drop_linked_settings();
    }

    pub(crate) fn add_drawing(&mut self, id: FileId) {
        self.join_row(id);
        self.note_move(id);
    }

    /// A drawing that enters or leaves the row may come under other settings.
    fn note_move(&mut self, id: FileId) {
        if let Some(file) = self
            .files
            .get_mut(&id)
            .filter(|_| self.own_settings.is_some())
        {
            file.status = Status::Due;
        }
    }

    pub(crate) fn shift(&mut self, spot: Spot, by: isize) {
        self.wanted = self.chosen().map(Entry::spot);
        self.row.shift(spot, by);
    }

    pub(crate) fn select(&mut self, spot: Spot) {
        self.wanted = Some(spot);
    }

    /// Changes those of the chosen maze.
    pub(crate) fn set_settings(&mut self, settings: Settings) {
        let is_drawing = self.chosen().is_some_and(|it| !self.row.has(it.file.id));
        let own = self.own_settings.as_mut().filter(|_| is_drawing);
        if std::mem::replace(own.unwrap_or(&mut self.settings), settings) != settings {
            self.solve_again();
        }
    }

    /// Undoes whatever the user or a link has set in place of what the files say.
    pub(crate) fn reset_rules(&mut self) {
        (self.settings, self.own_settings) = (Settings::default(), None);
        self.solve_again();
        let moved = self.in_use().filter(|it| it.placed_ends().is_some());
        for id in moved.map(|it| it.file.id).collect::<Vec<_>>() {
            self.change(id, |file| file.ends.clear());
        }
    }

    pub(crate) fn change(&mut self, id: FileId, change: impl FnOnce(&mut File)) {
        if let Some(file) = self.files.get_mut(&id) {
            change(file);
            (file.status, file.is_given) = (Status::Due, false);
            if let Some(drawing) = &mut file.drawing {
                drawing.state = DrawingState::Changed;
            }
        }
    }

    /// Changes the ends that the user has placed in a maze.
    pub(crate) fn place(
        &mut self,
        Spot { file, index }: Spot,
        change: impl FnOnce(&mut PlacedEnds),
    ) {
        self.change(file, |file| {
            let known = file.ends.iter().position(|ends| ends.index == index);
            let mut ends = known.map(|it| file.ends.remove(it)).unwrap_or_default();
            change(&mut ends);
            file.ends.push(PlacedEnds { index, ..ends });
        });
    }

    /// Read another way, a file may have walls where the user placed its ends.
    pub(crate) fn set_choices(&mut self, id: FileId, choices: Choices) {
        self.change(id, |file| (file.choices, file.ends) = (choices, Vec::new()));
    }
}
