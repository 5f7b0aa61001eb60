//! The shelf as fields, for links and storage.

use std::collections::BTreeMap;

use super::drawings::another_name;
use super::file::{Drawing, DrawingState, Entry, File, FileId, NOT_KEPT, Source, Spot};
use super::row::AnswerRow;
use super::settings::Settings;
use super::solver::MAX_MAZES;
use super::state::Shelf;
use crate::maze::MAX_CELLS;
use crate::solve::Algorithm;
use crate::web::browser::files::{Content, MAX_FILES};
use crate::web::saved::{Fields, Origin, Unreadable, Work};
use crate::web::worker::solve::PlacedEnds;
use crate::words::{Choice, grouped};

fn write_display(shelf: &Shelf, fields: &mut Fields) {
    fields.put_flag("hidden", shelf.hides_answers);
    let method = Some(shelf.method).filter(|&it| it != Algorithm::Auto);
    fields.put_some("method", method.map(Choice::name));
}

/// The row, and the chosen drawing. `copied` is a drawing that is about to be deleted or cleared,
/// and must come back as it is now.
pub(crate) fn work(shelf: &Shelf, copied: Option<FileId>, mut fields: Fields) -> Work {
    if let Some(own) = shelf.own_settings {
        own.write(Settings::OWN, &mut fields);
    }
    shelf.settings.write(Settings::IN_FORCE, &mut fields);
    write_display(shelf, &mut fields);
    let mut files = shelf.row.files();
    let is_arranged = shelf.row.is_arranged();
    if is_arranged {
        let places: BTreeMap<FileId, usize> = files.iter().copied().zip(0..).collect();
        let word = |spot: &Spot| format!("{}.{}", places[&spot.file], spot.index);
        let words: Vec<String> = shelf.row.spots().iter().map(word).collect();
        fields.put("row", words.join(" "));
    }
    let chosen = shelf
        .wanted
        .map(|it| it.file)
        .filter(|&id| Some(id) != copied);
    files.extend(
        chosen
            .into_iter()
            .chain(copied)
            .filter(|&id| !shelf.row.has(id)),
    );
    let too_large = shelf.too_large();
    for file in files.iter().filter_map(|id| shelf.files.get(id)) {
        let is_too_large = too_large.contains(&file.id);
        file.write(&mut fields, is_too_large.then_some(NOT_KEPT));
        fields.put_some("held", is_too_large.then_some(file.id));
        fields.put_flag("given", file.is_given);
        fields.put_flag("linked", file.is_linked);
        if let Some(Drawing { key, state, .. }) = &file.drawing {
            fields.put(
                if shelf.row.has(file.id) {
                    "typed"
                } else {
                    "drawing"
                },
                key,
            );
            fields.put_flag(
                "listed",
                *state == DrawingState::Stored && copied != Some(file.id),
            );
        }
        let dealt = shelf.row.dealt(file.id);
        fields.put_some("mazes", (is_arranged && dealt > 1).then_some(dealt));
        fields.put_some(
            "shown",
            shelf
                .wanted
                .filter(|it| it.file == file.id)
                .map(|it| it.index),
        );
    }
    let is_blank = |file: &File| file.bytes().is_some_and(|it| it.is_empty());
    let is_own = |entry: Entry| !entry.file.is_given && !is_blank(entry.file);
    Work {
        title: title(shelf, copied),
        is_own: copied.is_some() || shelf.row().any(is_own),
        fields,
    }
}

fn title(shelf: &Shelf, copied: Option<FileId>) -> String {
    let files = shelf.row.files();
    let name = |id: &FileId| shelf.files.get(id).map_or("", |it| &it.name);
    let first = files.first().map_or("", name);
    let row = match files.len() {
        0 | 1 => first.to_owned(),
        all => format!("{first} and {} more", grouped(all - 1)),
    };
    let is_moved = files.iter().any(|id| !shelf.files[id].ends.is_empty());
    let marks = shelf
        .settings
        .labels()
        .chain(is_moved.then_some("Ends placed"));
    let row = marks.fold(row, |row, mark| format!("{row}; {}", mark.to_lowercase()));
    let drawing = copied.or(shelf.wanted.map(|it| it.file));
    match drawing.filter(|&id| !shelf.row.has(id)) {
        Some(drawing) => format!("{}, beside {row}", name(&drawing)),
        None => row,
    }
}

/// The row, or with `is_whole_row` false the chosen maze. `None` if the page does not hold one of
/// the files.
pub(crate) fn link(shelf: &Shelf, is_whole_row: bool, mut fields: Fields) -> Option<Fields> {
    let entries: Vec<Entry> = match is_whole_row {
        true => shelf.row().collect(),
        false => vec![shelf.chosen().filter(|it| it.solved().is_some())?],
    };
    if entries.len() > MAX_FILES {
        return None;
    }
    let settings = shelf.settings_of(entries.first()?.file.id);
    settings.write(Settings::IN_FORCE, &mut fields);
    write_display(shelf, &mut fields);
    for entry in entries {
        linked(entry)?.write(&mut fields, None);
        fields.put_some("shown", (shelf.wanted == Some(entry.spot())).then_some(0));
    }
    Some(fields)
}

/// A maze as a file of its own. Whatever else its file holds is not on screen, and could be about
/// anyone: a name above the maze, or a class list that was pasted beside its field.
fn linked(entry: Entry) -> Option<File> {
    let file = entry.file;
    let attempt = file.attempts.get(entry.index);
    let has_words = file
        .bytes()
        .is_some_and(|it| it.iter().any(|it| b" \t,;:".contains(it)));
    let bare = attempt.and_then(|it| it.bare.as_ref());
    let source = match (bare, entry.attempt(), &file.source) {
        (.., Source::File(Content::Large(_))) => return None,
        (Some(bare), ..) => Source::File(Content::Bytes(bare.text.as_bytes().into())),
        (_, Some(Err(refusal)), _) if has_words || file.count() > 1 => {
            Source::File(Content::Refused(refusal.message.clone()))
        }
        (_, None, _) if file.count() > 1 || entry.index > 0 => return None,
        (.., source) => source.clone(),
    };
    let mut alone = File::new(entry.name(), source);
    alone.choices = bare.map_or(&file.choices, |it| &it.choices).clone();
    alone.usual_rules = file.usual_rules;
    alone
        .ends
        .extend(entry.placed_ends().map(|&it| PlacedEnds { index: 0, ..it }));
    Some(alone)
}

/// Fields that have been read and checked, so that opening them cannot fail.
pub(crate) struct Saved {
    origin: Origin,
    settings: Settings,
    own_settings: Option<Settings>,
    hides_answers: bool,
    method: Algorithm,
    files: Vec<SavedFile>,
    /// With each file's place in `files` as its id.
    arranged: Option<AnswerRow>,
}

struct SavedFile {
    file: File,
    is_in_row: bool,
    /// Whether the drawing was in storage by itself too. If it is not there now, it was deleted.
    was_listed: bool,
    /// Stored beside an opening that failed, by a release that had no list of recent work.
    is_earlier: bool,
    shown: Option<usize>,
    mazes: usize,
}

impl SavedFile {
    fn read(fields: &Fields, origin: Origin) -> Result<Self, Unreadable> {
        let mut file = File::read(fields)?;
        let none = Fields::default();
        let stored = if origin == Origin::Link {
            &none
        } else {
            fields
        };
        file.id = stored.get("held")?.unwrap_or(0);
        file.is_linked = origin == Origin::Link || stored.has("linked");
        file.is_given |= origin == Origin::Link || stored.has("given");
        let key = stored.get("drawing")?.or(stored.get("typed")?);
        file.drawing = key.filter(|_| file.bytes().is_some()).map(Drawing::new);
        Ok(Self {
            file,
            is_in_row: !stored.has("drawing"),
            was_listed: stored.has("listed"),
            is_earlier: stored.has("earlier"),
            shown: fields.get("shown")?,
            mazes: fields.get("mazes")?.unwrap_or(1),
        })
    }

    fn generated_cells(&self) -> u64 {
        match self.file.source {
            // The worker refuses a larger one at once.
            Source::Generated(it) => MAX_CELLS.min(u64::from(it.width) * u64::from(it.height)),
            Source::File(_) => 0,
        }
    }
}

impl Saved {
    pub(crate) fn read(fields: &Fields, origin: Origin) -> Result<Self, Unreadable> {
        let groups = fields.groups("file");
        if origin == Origin::Link && groups.len() > MAX_FILES {
            return Err(Unreadable::Oversized);
        }
        let files = groups.iter().map(|it| SavedFile::read(it, origin));
        let mut files = files.collect::<Result<Vec<_>, _>>()?;
        files.retain(|it| it.is_in_row || it.file.is_drawing());
        if files.is_empty() {
            return Err(Unreadable::Damaged);
        }
        let generated: u64 = files.iter().map(SavedFile::generated_cells).sum();
        if origin == Origin::Link && generated > MAX_CELLS {
            return Err(Unreadable::Beyond("8,192 x 8,192 generated cells"));
        }
        let has_own = origin != Origin::Link && fields.has(Settings::OWN[2]);
        Ok(Self {
            origin,
            settings: Settings::read(Settings::IN_FORCE, fields)?,
            own_settings: has_own.then_some(Settings::read(Settings::OWN, fields)?),
            hides_answers: fields.has("hidden"),
            method: fields.choice("method")?.unwrap_or_default(),
            arranged: match origin {
                Origin::Link => None,
                _ => fields.convert("row", |text| read_row(text, &files))?,
            },
            files,
        })
    }

    /// Splits off the files that are marked as earlier, if any.
    pub(crate) fn take_earlier(&mut self) -> Option<Self> {
        let files: Vec<_> = self.files.extract_if(.., |it| it.is_earlier).collect();
        (!files.is_empty()).then_some(Self {
            files,
            arranged: None,
            ..*self
        })
    }

    /// Opens the files in place of the row. Returns how many stored drawings were damaged.
    pub(crate) fn open(self, shelf: &mut Shelf) -> usize {
        let own = shelf.own_settings.unwrap_or(shelf.settings);
        shelf.own_settings = if self.origin == Origin::Link {
            Some(own)
        } else {
            self.own_settings
        };
        shelf.clear_row();
        (shelf.settings, shelf.method) = (self.settings, self.method);
        // Going back before a class must not reveal anything.
        let stays_hidden = shelf.hides_answers && self.origin == Origin::Recent;
        shelf.hides_answers = self.hides_answers || stays_hidden;
        shelf.solve_again();
        let damaged = shelf.load_drawings();
        let mut ids = Vec::new();
        for saved in self.files {
            let (is_in_row, shown) = (saved.is_in_row, saved.shown);
            let Some(id) = put(shelf, saved, self.origin) else {
                continue;
            };
            if is_in_row {
                shelf.join_row(id);
                ids.push(id);
            }
            shelf.wanted = shelf.wanted.or(shown.map(|index| Spot { file: id, index }));
        }
        if let Some(row) = self.arranged.and_then(|it| it.renumbered(&ids)) {
            shelf.row = row;
        }
        damaged
    }
}

/// Puts a file on the shelf, or finds it there. `None` for a drawing that has been deleted.
fn put(shelf: &mut Shelf, saved: SavedFile, origin: Origin) -> Option<FileId> {
    let mut file = saved.file;
    match shelf.held.iter().find_map(|row| row.get(&file.id)) {
        Some(source) => file.source = source.clone(),
        None => file.id = 0,
    }
    let is_same = |it: &&File| it.key() == file.key() && !shelf.row.has(it.id);
    let listed = file.key().and_then(|_| shelf.files.values().find(is_same));
    match listed {
        // Recent work only points to a drawing, but a tab that reloads must find its own version.
        Some(it) if it.is_like(&file) || saved.was_listed && origin == Origin::Recent => {
            return Some(it.id);
        }
        Some(_) => {
            file.drawing = Some(Drawing::new(shelf.storage.stamp()));
            file.name = another_name(&file.name);
        }
        None if saved.was_listed && !saved.is_in_row => return None,
        None if saved.was_listed => file.drawing = None,
        None => {}
    }
    Some(shelf.put(file))
}

/// `0.1 0.2 1.0`: for each maze, its file's place and its own place in that file.
fn read_row(text: &str, files: &[SavedFile]) -> Option<AnswerRow> {
    let spot = |word: &str| {
        let (file, index) = word.split_once('.')?;
        Some(Spot {
            file: file.parse().ok()?,
            index: index.parse().ok()?,
        })
    };
    let spots = text
        .split(' ')
        .take(MAX_MAZES)
        .map(spot)
        .collect::<Option<_>>()?;
    let in_row = files.iter().filter(|it| it.is_in_row);
    AnswerRow::arranged(
        spots,
        (0..)
            .zip(in_row.map(|it| it.mazes.min(MAX_MAZES)))
            .collect(),
    )
}
