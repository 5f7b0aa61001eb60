//! A world, with or without its settings, as a small text file.
//! `docs/learning.md` describes the format.

use std::fmt::Write;

use super::fields::Field;
use super::numbers::{number, quoted, shown};
use super::setup::Setup;
use super::world::{MAX_REWARD, MAX_SIDE, Plan, Terrain, Tile, World};
use crate::words::{Choice, counted};

const SIGNATURE: &str = "maze-lab world";

/// The letter that comes before a cell's reward. Floor has none.
const LETTERS: [(char, Terrain); 4] = [
    ('X', Terrain::Wall),
    ('G', Terrain::Goal),
    ('T', Terrain::Trap),
    ('C', Terrain::Cliff),
];

impl World {
    /// Whether `text` claims to be a world file, of any version.
    pub(crate) fn is_file(text: &str) -> bool {
        let first = lines(text).next();
        first.is_some_and(|line| line.text.starts_with(SIGNATURE))
    }

    /// The world alone, in version 1.
    pub(crate) fn to_file(&self) -> String {
        self.written(1, "")
    }

    fn written(&self, version: u32, settings: &str) -> String {
        let mut text = format!(
            "{SIGNATURE} {version}\ndiscount {}\nslip {}\ntraps-end {}\n",
            shown(self.discount),
            shown(self.slip),
            if self.traps_end { "yes" } else { "no" },
        );
        if self.wind.iter().any(|&push| push > 0) {
            let pushes: Vec<String> = self.wind.iter().map(u8::to_string).collect();
            let _ = writeln!(text, "wind {}", pushes.join(" "));
        }
        text += settings;
        text += "cells\n";
        let words: Vec<String> = (0..self.tiles.len()).map(|cell| self.word(cell)).collect();
        let room = words.iter().map(String::len).max().unwrap_or(0);
        for row in words.chunks(self.width as usize) {
            let padded: String = row.iter().map(|word| format!("{word:room$} ")).collect();
            let _ = writeln!(text, "{}", padded.trim_end());
        }
        text
    }

    fn word(&self, cell: usize) -> String {
        let Tile { terrain, reward } = self.tiles[cell];
        let letter = LETTERS.iter().find(|it| it.1 == terrain).map(|it| it.0);
        let mut word: String = letter
            .or((cell == self.start).then_some('S'))
            .into_iter()
            .collect();
        if reward != 0.0 {
            let _ = write!(word, "{reward:+}");
        } else if word.is_empty() {
            word.push('.');
        }
        word
    }
}

impl Setup {
    /// The world and the learner's settings, in version 2. The seed is not part of it.
    pub(crate) fn to_file(&self) -> String {
        let (algorithm, explorer) = (self.settings.algorithm, self.settings.explorer);
        let mut settings = format!(
            "algorithm {}\nexplorer {}\n",
            algorithm.name(),
            explorer.name()
        );
        for field in Field::OF_LEARNER {
            let _ = writeln!(settings, "{} {}", field.name(), field.show(self));
        }
        self.world.written(2, &settings)
    }

    /// Reads a file of either version. Settings that it lacks are those of [`Setup::new`].
    pub(crate) fn from_file(text: &str) -> Result<Self, String> {
        let mut lines = lines(text);
        check_version(lines.next())?;
        let mut header = Header::default();
        for line in lines.by_ref().take_while(|it| it.text != "cells") {
            header.read(line).map_err(|cause| line.fault(cause))?;
        }
        let mut plan = header.rules;
        read_cells(&mut plan, lines)?;
        plan.wind = header.wind.unwrap_or_else(|| vec![0; plan.width as usize]);
        let mut setup = Self::new(plan.try_into()?);
        // The explorer decides what amounts of exploration are valid, so it comes first.
        for key in learner_keys() {
            if let Some(line) = header.learner.iter().find(|it| it.key() == key) {
                set(&mut setup, key, line.value()).map_err(|cause| line.fault(cause))?;
            }
        }
        Ok(setup)
    }
}

/// A line that says something, without its comment.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// What stands above the cells.
struct Header<'a> {
    /// One cell stands in for them all, so that each rule can be checked on its own line.
    rules: Plan,
    wind: Option<Vec<u8>>,
    /// The last line for each of the learner's settings, whose defaults depend on the cells.
    learner: Vec<Line<'a>>,
}

impl<'a> Line<'a> {
    fn key(self) -> &'a str {
        self.text.split([' ', '\t']).next().unwrap_or(self.text)
    }

    fn value(self) -> &'a str {
        self.text[self.key().len()..].trim()
    }

    fn fault(self, cause: String) -> String {
        format!("Line {}: {cause}", self.number)
    }
}

impl Default for Header<'_> {
    fn default() -> Self {
        Self {
            rules: Plan::open(1, 1, 0.0, 0.9),
            wind: None,
            learner: Vec::new(),
        }
    }
}

impl<'a> Header<'a> {
    fn read(&mut self, line: Line<'a>) -> Result<(), String> {
        match (line.key(), line.value()) {
            ("discount", value) => self.rules.discount = number(value),
            ("slip", value) => self.rules.slip = number(value),
            ("traps-end", value @ ("yes" | "no")) => self.rules.traps_end = value == "yes",
            ("traps-end", _) => return Err("After traps-end comes yes or no.".to_owned()),
            ("wind", value) => {
                let pushes: Result<_, _> = value.split_whitespace().map(str::parse).collect();
                self.wind = Some(pushes.map_err(|_| "The wind is whole numbers from 0 to 255.")?);
            }
            (key, _) if learner_keys().any(|it| it == key) => {
                self.learner.retain(|it| it.key() != key);
                self.learner.push(line);
            }
            (key, _) => {
                let keys: Vec<_> = learner_keys().collect();
                return Err(format!(
                    "Expected discount, slip, traps-end, wind, {} or cells, but found {}.",
                    keys.join(", "),
                    quoted(key)
                ));
            }
        }
        World::try_from(self.rules.clone())?;
        Ok(())
    }
}

fn learner_keys() -> impl Iterator<Item = &'static str> {
    let fields = Field::OF_LEARNER.map(Field::name);
    ["algorithm", "explorer"].into_iter().chain(fields)
}

fn set(setup: &mut Setup, key: &str, value: &str) -> Result<(), String> {
    match Field::OF_LEARNER.into_iter().find(|it| it.name() == key) {
        Some(field) => *setup = field.read(setup, value)?,
        None if key == "algorithm" => setup.settings.algorithm = chosen(key, value)?,
        None => setup.settings.explore_by(chosen(key, value)?),
    }
    Ok(())
}

fn chosen<T: Choice>(key: &str, name: &str) -> Result<T, String> {
    let names: Vec<_> = T::ALL.iter().map(|it| it.name()).collect();
    T::named(name).ok_or_else(|| format!("After {key} comes one of {}.", names.join(", ")))
}

fn check_version(first: Option<Line>) -> Result<(), String> {
    let version = first.and_then(|it| it.text.strip_prefix(SIGNATURE));
    match version.and_then(|it| it.trim().parse::<u32>().ok()) {
        Some(1 | 2) => Ok(()),
        Some(other) => Err(format!(
            "This is a version {other} world file; this Maze Lab reads versions 1 and 2."
        )),
        None => Err(format!(
            "A world file begins with the line \"{SIGNATURE} 2\"."
        )),
    }
}

/// `#` begins a comment.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let bare = lines.map(|line| line.split('#').next().unwrap_or(line).trim());
    let numbered = (1..).zip(bare).map(|(number, text)| Line { number, text });
    numbered.filter(|line| !line.text.is_empty())
}

fn read_cells<'a>(plan: &mut Plan, rows: impl Iterator<Item = Line<'a>>) -> Result<(), String> {
    let mut start = None;
    plan.tiles.clear();
    for (y, line) in rows.enumerate() {
        let (at, row) = (line.number, line.text);
        let width = row.split_whitespace().count();
        if width.max(y + 1) > MAX_SIDE as usize {
            return Err(format!(
                "Line {at}: A world has at most {MAX_SIDE} cells a side."
            ));
        } else if y == 0 {
            plan.width = width as u32;
        } else if width != plan.width as usize {
            let (has, first) = (counted(width, "cell"), plan.width);
            return Err(format!("Line {at} has {has}; the first row has {first}."));
        }
        for (column, word) in (1..).zip(row.split_whitespace()) {
            let fault = |cause: &str| format!("Line {at}, cell {column}: {} {cause}", quoted(word));
            if word.starts_with('S') && start.replace(plan.tiles.len()).is_some() {
                return Err(fault("is a second start."));
            }
            plan.tiles.push(read_tile(word).map_err(fault)?);
        }
    }
    if plan.tiles.is_empty() {
        return Err("The file needs a line \"cells\" with the rows below it.".to_owned());
    }
    plan.start = start.ok_or("The world has no start. Mark one cell with S.")?;
    Ok(())
}

fn read_tile(word: &str) -> Result<Tile, &'static str> {
    let lettered = |&(letter, terrain)| Some((terrain, word.strip_prefix(letter)?));
    let floor = (Terrain::Floor, word.strip_prefix('S').unwrap_or(word));
    let (terrain, reward) = LETTERS.iter().find_map(lettered).unwrap_or(floor);
    let reward = match reward {
        "" | "." => 0.0,
        reward => number(reward),
    };
    if reward.is_nan() {
        Err("is not a cell. Write a dot, a reward, or S, G, T, C or X with any reward after it.")
    } else if reward.abs() > MAX_REWARD {
        Err("pays too much. A reward is from -1,000,000 to 1,000,000.")
    } else {
        Ok(Tile::new(terrain, reward))
    }
}
