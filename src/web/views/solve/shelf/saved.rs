//! The shelf as fields, for links and storage.

use super::{File, Role, Settings, Shelf, Source, Status};
use crate::grid::Pos;
use crate::maze::Rules;
use crate::web::browser::files::Content;
use crate::web::saved::{Fields, Unreadable};
use crate::web::worker::solve::{PlacedEnds, Recipe};
use crate::words::Choice;

/// Browsers give a site about 5 MB of storage.
const MAX_KEPT_BYTES: usize = 2_000_000;

/// A short link could otherwise unpack to more empty files than the page can list.
const MAX_FILES: usize = 2000;

const NOT_KEPT: &str = "This file was too large to keep. Open it again.";

/// Which files to write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// For storage. A file that is too large leaves only its name.
    Everything,
    Row,
    OnShow,
}

impl Shelf {
    /// Returns `None` if a link would need a file that the page does not hold.
    pub(crate) fn to_fields(&self, scope: Scope, mut fields: Fields) -> Option<Fields> {
        let Settings {
            moves,
            corners,
            objective,
        } = self.settings;
        fields.put_some("moves", moves.map(Choice::name));
        fields.put_some("corners", corners.map(Choice::name));
        fields.put("objective", objective.name());
        let on_show = self.shown().map(|it| (it.file, it.index));
        let chosen = if scope == Scope::OnShow {
            on_show
        } else {
            self.wanted
        };
        let included = self.files.iter().filter(|file| match scope {
            Scope::Everything => {
                file.role != Role::Earlier || self.row().all(|it| it.file.status != Status::Due)
            }
            Scope::Row => file.role == Role::Opened,
            Scope::OnShow => on_show.is_some_and(|(id, _)| id == file.id),
        });
        for file in included {
            let is_kept = self.is_kept(file);
            if !is_kept && scope != Scope::Everything {
                return None;
            }
            file.write(&mut fields, is_kept, scope == Scope::Everything);
            fields.put_some("shown", chosen.filter(|it| it.0 == file.id).map(|it| it.1));
        }
        Some(fields)
    }

    /// Whether `file` fits in storage after those before it.
    pub(crate) fn is_kept(&self, file: &File) -> bool {
        let until = self
            .files
            .iter()
            .take_while(|it| it.id != file.id)
            .chain([file]);
        let bytes: usize = until.filter_map(File::bytes).map(|it| it.len()).sum();
        match file.source {
            Source::File(Content::Large(_)) => false,
            Source::File(Content::Bytes(_)) => file.is_drawing() || bytes <= MAX_KEPT_BYTES,
            _ => true,
        }
    }

    /// Opens the files in `fields`, as [`Shelf::open`] does. `spare_key` is for a drawing that
    /// another tab has changed meanwhile, so that both versions stay.
    pub(crate) fn open_fields(
        &mut self,
        fields: &Fields,
        spare_key: impl Fn() -> u64,
    ) -> Result<(), Unreadable> {
        let settings = Settings {
            moves: fields.choice("moves")?,
            corners: fields.choice("corners")?,
            objective: fields.choice("objective")?.unwrap_or_default(),
        };
        let read = |group: &Fields| Ok((File::read(group)?, group.get::<usize>("shown")?));
        let files: Vec<_> = fields
            .groups("file")
            .iter()
            .map(read)
            .collect::<Result<_, Unreadable>>()?;
        match files.len() {
            0 => return Err(Unreadable::Damaged),
            1..=MAX_FILES => {}
            _ => return Err(Unreadable::Oversized),
        }
        let chosen = files
            .iter()
            .zip(0..)
            .find_map(|((_, index), place)| Some((place, (*index)?)));
        let mut files: Vec<File> = files.into_iter().map(|(file, _)| file).collect();
        for file in files.iter_mut().filter(|file| file.is_drawing()) {
            self.files
                .retain(|it| it.role != file.role || it.source != file.source);
            if self.files.iter().any(|it| it.role == file.role) {
                file.role = Role::Drawing(spare_key());
            }
        }
        if files.iter().any(|file| file.role == Role::Earlier) {
            self.files.retain(File::is_drawing);
        }
        self.set_settings(settings);
        let first = self.open(files);
        let (place, index) = chosen.unwrap_or_default();
        self.wanted = Some((first + place, index));
        Ok(())
    }
}

impl File {
    pub(crate) fn write(&self, fields: &mut Fields, with_content: bool, with_role: bool) {
        fields.put("file", &self.name);
        match &self.source {
            Source::File(Content::Bytes(bytes)) if with_content => {
                fields.put_bytes("content", bytes.clone())
            }
            Source::File(Content::Refused(reason)) => fields.put("refused", reason),
            Source::File(_) => fields.put("refused", NOT_KEPT),
            Source::Generated(Recipe {
                width,
                height,
                style,
                seed,
            }) => {
                fields.put(
                    "generated",
                    format_args!("{} {width} {height} {seed}", style.name()),
                );
            }
        }
        match self.role {
            _ if !with_role => {}
            Role::Opened => fields.put_some("typed", self.typed_key),
            Role::Earlier => fields.put("earlier", true),
            Role::Drawing(key) => fields.put("drawing", key),
        }
        fields.put_some("format", self.format.map(Choice::name));
        fields.put_some("usual-moves", self.usual_rules.map(|it| it.moves.name()));
        fields.put_some(
            "usual-corners",
            self.usual_rules.map(|it| it.corners.name()),
        );
        let word = |end: Option<Pos>| end.map_or("-".to_owned(), |it| format!("{},{}", it.x, it.y));
        let line = |it: &PlacedEnds| format!("{} {} {}\n", it.index, word(it.start), word(it.goal));
        if !self.ends.is_empty() {
            fields.put("ends", self.ends.iter().map(line).collect::<String>());
        }
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, Unreadable> {
        let source = match (
            fields.bytes("content"),
            fields.convert("generated", recipe)?,
        ) {
            (Some(bytes), _) => Source::File(Content::Bytes(bytes.clone())),
            (None, Some(recipe)) => Source::Generated(recipe),
            (None, None) => Source::File(Content::Refused(
                fields.get("refused")?.ok_or(Unreadable::Field("content"))?,
            )),
        };
        let mut file = Self::new(fields.get("file")?.unwrap_or_default(), source);
        let undrawn = if fields.bytes("earlier").is_some() {
            Role::Earlier
        } else {
            Role::Opened
        };
        file.role = fields.get("drawing")?.map_or(undrawn, Role::Drawing);
        file.typed_key = fields.get("typed")?;
        file.format = fields.choice("format")?;
        let usual = fields
            .choice("usual-moves")?
            .zip(fields.choice("usual-corners")?);
        file.usual_rules = usual.map(|(moves, corners)| Rules::new(moves, corners));
        file.ends = fields
            .convert("ends", |text| text.lines().map(placed_ends).collect())?
            .unwrap_or_default();
        Ok(file)
    }
}

fn recipe(text: &str) -> Option<Recipe> {
    let mut words = text.split(' ');
    Some(Recipe {
        style: Choice::named(words.next()?)?,
        width: words.next()?.parse().ok()?,
        height: words.next()?.parse().ok()?,
        seed: words.next()?.parse().ok()?,
    })
}

fn placed_ends(line: &str) -> Option<PlacedEnds> {
    let end = |word: &str| match word.split_once(',') {
        Some((x, y)) => Some(Some(Pos::new(x.parse().ok()?, y.parse().ok()?))),
        None => (word == "-").then_some(None),
    };
    let mut words = line.split(' ');
    Some(PlacedEnds {
        index: words.next()?.parse().ok()?,
        start: end(words.next()?)?,
        goal: end(words.next()?)?,
    })
}
