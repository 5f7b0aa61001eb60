//! One open file, and what is known of its mazes.

use std::rc::Rc;

use super::settings::Settings;
use crate::check::Answer;
use crate::grid::Pos;
use crate::maze::Rules;
use crate::maze::read::{Choices, Format, Workings};
use crate::refusal::Refusal;
use crate::report::route::numbered_name;
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::saved::{Fields, Unreadable};
use crate::web::worker::solve::{Attempt, Order, PlacedEnds, Recipe, Solution, Solved, Supply};
use crate::words::Choice;

pub(crate) type FileId = u64;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(Content),
    Generated(Recipe),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// The attempts, if any, are from before the last change.
    Due,
    Done,
    /// Cancelled or failed, for this reason. It can be tried again.
    Stopped(String),
}

/// What a file has once it is typed or painted. It then exists nowhere else, so it is stored by
/// itself, and only the user removes it.
#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub(super) key: u64,
    /// What storage held under the key when this tab last looked.
    pub(super) seen: Option<String>,
    pub(super) state: DrawingState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DrawingState {
    Stored,
    Changed,
    /// Storage had no room for the last change.
    Refused,
}

#[derive(Clone, Debug)]
pub(crate) struct File {
    pub(crate) id: FileId,
    pub(crate) name: String,
    pub(crate) source: Source,
    pub(crate) choices: Choices,
    /// In place of the format's, for a drawing made from a maze in another format.
    pub(crate) usual_rules: Option<Rules>,
    pub(crate) ends: Vec<PlacedEnds>,
    pub(crate) status: Status,
    /// Whether it came with the app, from a seed or in a link, so that a click makes it again.
    pub(super) is_given: bool,
    /// Whether it came in a link, whose settings stay in force for as long as it is in the row.
    pub(super) is_linked: bool,
    pub(super) drawing: Option<Drawing>,
    pub(super) attempts: Vec<Attempt>,
    /// The answers of mazes that were solved but not kept, to spare memory.
    pub(super) released: Vec<Answer>,
}

/// One of a file's mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub(crate) file: FileId,
    pub(crate) index: usize,
}

/// A [`Spot`], looked up.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) file: &'a File,
    pub(crate) index: usize,
}

impl From<OpenedFile> for File {
    fn from(file: OpenedFile) -> Self {
        Self::new(file.name, Source::File(file.content))
    }
}

impl Drawing {
    pub(super) fn new(key: u64) -> Self {
        Self {
            key,
            seen: None,
            state: DrawingState::Changed,
        }
    }
}

impl File {
    /// It gets its id as it is put on the shelf.
    pub(crate) fn new(name: String, source: Source) -> Self {
        Self {
            id: 0,
            name,
            is_given: matches!(source, Source::Generated(_)),
            source,
            choices: Choices::default(),
            usual_rules: None,
            ends: Vec::new(),
            status: Status::Due,
            is_linked: false,
            drawing: None,
            attempts: Vec::new(),
            released: Vec::new(),
        }
    }

    pub(crate) fn is_drawing(&self) -> bool {
        self.drawing.is_some()
    }

    /// Whether strokes may change it. Typed text may hold more than one maze's cells.
    pub(crate) fn is_painted(&self) -> bool {
        self.is_drawing() && self.choices.format == Some(Format::Coin) && self.count() == 1
    }

    pub(crate) fn bytes(&self) -> Option<&Rc<[u8]>> {
        match &self.source {
            Source::File(Content::Bytes(bytes)) => Some(bytes),
            _ => None,
        }
    }

    /// A file has a place in the list even before, or without, any maze.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.count()).map(|index| Entry { file: self, index })
    }

    pub(super) fn count(&self) -> usize {
        self.attempts.len().max(self.released.len()).max(1)
    }

    pub(super) fn key(&self) -> Option<u64> {
        self.drawing.as_ref().map(|drawing| drawing.key)
    }

    pub(super) fn held_cells(&self) -> usize {
        let solved = self.attempts.iter().flat_map(|it| &it.result);
        solved.map(|it| it.maze.blocks().values().len()).sum()
    }

    /// What to ask of the worker, or why there is nothing to read.
    pub(super) fn order(&self, settings: Settings) -> Result<Order, Refusal> {
        Ok(Order {
            supply: match &self.source {
                Source::File(content) => Supply::Read(content.input()?),
                Source::Generated(recipe) => Supply::Generated(*recipe),
            },
            choices: self.choices.clone(),
            moves: settings.moves.or(self.usual_rules.map(|it| it.moves)),
            corners: settings.corners.or(self.usual_rules.map(|it| it.corners)),
            objective: settings.objective,
            ends: self.ends.clone(),
        })
    }

    /// Whether the two give the same mazes.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.order(Settings::default()) == other.order(Settings::default())
    }

    /// Writes the file, or with `left_out` that sentence in place of its content.
    pub(super) fn write(&self, fields: &mut Fields, left_out: Option<&str>) {
        fields.put("file", &self.name);
        match (left_out, &self.source) {
            (Some(reason), _) => fields.put("refused", reason),
            (_, Source::File(Content::Refused(reason))) => fields.put("refused", reason),
            (_, Source::File(Content::Bytes(bytes))) => fields.put_bytes("content", bytes.clone()),
            (_, Source::File(Content::Large(_))) => fields.put("refused", NOT_KEPT),
            (_, Source::Generated(it)) => {
                let style = it.style.name();
                let recipe = format!("{style} {} {} {}", it.width, it.height, it.seed);
                fields.put("generated", recipe);
            }
        }
        let mut choices = self.choices.clone();
        fields.put_some("format", choices.format.take().map(Choice::name));
        fields.put_some(
            "reading",
            Some(choices).filter(|it| *it != Choices::default()),
        );
        if let Some(usual) = self.usual_rules {
            fields.put("usual-moves", usual.moves.name());
            fields.put("usual-corners", usual.corners.name());
        }
        let word = |end: Option<Pos>| end.map_or("-".to_owned(), |it| format!("{},{}", it.x, it.y));
        let line = |it: &PlacedEnds| format!("{} {} {}\n", it.index, word(it.start), word(it.goal));
        if !self.ends.is_empty() {
            fields.put("ends", self.ends.iter().map(line).collect::<String>());
        }
    }

    pub(super) fn read(fields: &Fields) -> Result<Self, Unreadable> {
        let source = match (
            fields.bytes("content"),
            fields.convert("generated", recipe)?,
        ) {
            (Some(bytes), _) => Source::File(Content::Bytes(bytes.clone())),
            (None, Some(recipe)) => Source::Generated(recipe),
            (None, None) => {
                let reason = fields
                    .line("refused")?
                    .ok_or(Unreadable::Field("content"))?;
                Source::File(Content::Refused(reason))
            }
        };
        let mut file = Self::new(fields.line("file")?.unwrap_or_default(), source);
        file.choices = fields.get("reading")?.unwrap_or_default();
        file.choices.format = fields.choice("format")?;
        let usual = (fields.choice("usual-moves")?).zip(fields.choice("usual-corners")?);
        file.usual_rules = usual.map(|(moves, corners)| Rules::new(moves, corners));
        let ends = |text: &str| text.lines().take(MAX_ENDS).map(placed_ends).collect();
        file.ends = fields.convert("ends", ends)?.unwrap_or_default();
        Ok(file)
    }
}

pub(super) const NOT_KEPT: &str = "This file was too large to keep. Open it again.";

/// One line for each maze that a file can hold.
const MAX_ENDS: usize = 1000;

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

impl<'a> Entry<'a> {
    pub(crate) fn spot(self) -> Spot {
        Spot {
            file: self.file.id,
            index: self.index,
        }
    }

    pub(crate) fn name(self) -> String {
        numbered_name(&self.file.name, self.index, self.file.count())
    }

    pub(crate) fn attempt(self) -> Option<&'a Result<Rc<Solved>, Refusal>> {
        Some(&self.file.attempts.get(self.index)?.result)
    }

    pub(crate) fn workings(self) -> Option<&'a Workings> {
        self.file.attempts.get(self.index)?.workings.as_ref()
    }

    pub(crate) fn solved(self) -> Option<&'a Rc<Solved>> {
        self.attempt()?.as_ref().ok()
    }

    /// The rules that it has unless the user chooses others.
    pub(crate) fn usual_rules(self) -> Option<Rules> {
        self.file
            .usual_rules
            .or(self.solved().map(|it| it.usual_rules))
    }

    pub(crate) fn placed_ends(self) -> Option<&'a PlacedEnds> {
        self.file.ends.iter().find(|ends| ends.index == self.index)
    }

    /// `None` while it is being worked out.
    pub(crate) fn answer(self) -> Option<Answer> {
        let of_solved = |solved: &Rc<Solved>| match &solved.solution {
            Solution::Found { route, .. } => Answer::Coins(route.coins()),
            Solution::NoRoute { .. } => Answer::NoRoute,
            Solution::MissingEnd(_) | Solution::Declined(_) => Answer::Error,
        };
        let released = self.file.released.get(self.index).copied();
        let known = self.solved().map(of_solved).or(released);
        (self.file.status != Status::Due).then(|| known.unwrap_or(Answer::Error))
    }

    /// Whether the last try gave no maze.
    pub(crate) fn has_failed(self) -> bool {
        matches!(self.file.status, Status::Stopped(_)) || self.attempt().is_some_and(Result::is_err)
    }

    pub(crate) fn is_released(self) -> bool {
        !self.file.released.is_empty()
    }
}
