//! A world as a small text file. `docs/learning.md` describes the format.

use std::fmt::Write;

use super::{MAX_REWARD, MAX_SIDE, Plan, Terrain, Tile, World};
use crate::learn::fields::{number, quoted, shown};
use crate::words::counted;

const SIGNATURE: &str = "maze-lab world";
const VERSION: &str = "1";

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
        first.is_some_and(|(_, line)| line.starts_with(SIGNATURE))
    }

    pub(crate) fn to_file(&self) -> String {
        let mut text = format!(
            "{SIGNATURE} {VERSION}\ndiscount {}\nslip {}\ntraps-end {}\n",
            shown(self.discount),
            shown(self.slip),
            if self.traps_end { "yes" } else { "no" },
        );
        if self.wind.iter().any(|&push| push > 0) {
            let pushes: Vec<String> = self.wind.iter().map(u8::to_string).collect();
            let _ = writeln!(text, "wind {}", pushes.join(" "));
        }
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

    pub(crate) fn from_file(text: &str) -> Result<Self, String> {
        let mut lines = lines(text);
        let version = lines.next().and_then(|it| it.1.strip_prefix(SIGNATURE));
        match version.map(str::trim) {
            Some(VERSION) => {}
            Some(other) if other.parse::<u32>().is_ok() => {
                return Err(format!(
                    "This is a version {other} world file; this Maze Lab reads version {VERSION}."
                ));
            }
            _ => {
                return Err(format!(
                    "A world file begins with the line \"{SIGNATURE} {VERSION}\"."
                ));
            }
        }
        // A stand-in for the cells lets each setting be checked on its own line.
        let mut header = Self(Plan::open(1, 1, 0.0, 0.9));
        let mut wind = None;
        for (at, line) in lines.by_ref().take_while(|it| it.1 != "cells") {
            header = read_setting(&header, &mut wind, line)
                .map_err(|cause| format!("Line {at}: {cause}"))?;
        }
        let mut plan = header.0;
        read_cells(&mut plan, lines)?;
        plan.wind = wind.unwrap_or_else(|| vec![0; plan.width as usize]);
        Ok(plan.try_into()?)
    }
}

/// The lines that say something, with their numbers. `#` begins a comment.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let bare = lines.map(|line| line.split('#').next().unwrap_or(line).trim());
    (1..).zip(bare).filter(|(_, line)| !line.is_empty())
}

fn read_setting(world: &World, wind: &mut Option<Vec<u8>>, line: &str) -> Result<World, String> {
    let (key, value) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let mut plan = world.0.clone();
    match (key, value.trim()) {
        ("discount", value) => plan.discount = number(value),
        ("slip", value) => plan.slip = number(value),
        ("traps-end", value @ ("yes" | "no")) => plan.traps_end = value == "yes",
        ("traps-end", _) => return Err("After traps-end comes yes or no.".to_owned()),
        ("wind", value) => {
            let pushes: Result<_, _> = value.split_whitespace().map(str::parse).collect();
            *wind = Some(pushes.map_err(|_| "The wind is whole numbers from 0 to 255.")?);
        }
        _ => {
            return Err(format!(
                "Expected discount, slip, traps-end, wind or cells, but found {}.",
                quoted(key)
            ));
        }
    }
    Ok(plan.try_into()?)
}

fn read_cells<'a>(
    plan: &mut Plan,
    rows: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(), String> {
    let mut start = None;
    plan.tiles.clear();
    for (y, (at, row)) in rows.enumerate() {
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
