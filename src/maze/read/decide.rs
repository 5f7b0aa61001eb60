//! Tries the ways to read a text in turn: in the known alphabets, in one that is worked out from
//! the grid, and with wrapped rows joined.

use std::collections::BTreeMap;

use super::choices::Choices;
use super::contest::{Contest, MIN_CELLS, whole_cells};
use super::error::{ReadError, Source};
use super::formats::Format;
use super::infer::symbols::{Guess, is_usual_end};
use super::infer::{ends, walls};
use super::legend::Role;
use super::lines::markup;
use super::lines::sheet::{Sheet, Spelling};
use super::pass::Pass;
use super::reading::{Reading, Readings, workings_mut};
use super::spelling::spelling;
use crate::maze::model::WALL;

/// No spelling takes more bytes for a cell, so mazes with fewer cells leave much text unexplained.
const MAX_BYTES_PER_CELL: usize = 8;

type Roles = BTreeMap<char, Role>;

#[derive(Clone, Copy)]
struct Text<'a> {
    source: &'a str,
    /// With its markup blanked out.
    text: &'a str,
    choices: &'a Choices,
}

/// One result for each maze in `source`, and at least one.
pub(super) fn read(source: &str, choices: &Choices) -> Readings {
    let text = &markup::blank_out(source);
    let text = Text {
        source,
        text,
        choices,
    };
    let readings = text.read();
    if are_scraps(&readings)
        && let Some(error) = unreadable_drawing(source)
    {
        return vec![Err(error)];
    }
    if readings.is_empty() {
        return vec![Err(no_maze(source))];
    }
    let is_damaged = readings.iter().any(Result::is_err);
    let unwrapped = is_damaged.then(|| text.read_unwrapped());
    unwrapped.flatten().unwrap_or(readings)
}

/// Whether there are few cells, and no grid with both ends among them.
fn are_scraps(readings: &Readings) -> bool {
    let is_whole = |Reading { maze, .. }: &Reading| {
        maze.ends().is_ok() && maze.width().min(maze.height()) >= 2
    };
    let cells: usize = readings.iter().flatten().map(Reading::cells).sum();
    cells < MIN_CELLS && !readings.iter().flatten().any(is_whole)
}

/// Drawings of which only scraps would be read.
fn unreadable_drawing(text: &str) -> Option<ReadError> {
    const BRACKETS: &str = "walls made of two brackets cannot be read. Replace each pair with ##.";
    const BARS: &str =
        "a maze drawn in _ and | cannot be read. Draw it in +---+, or with # for a wall.";
    let signs = [
        ("[][][][][]", BRACKETS),
        ("()()()()()", BRACKETS),
        ("{}{}{}{}{}", BRACKETS),
        ("_ _\n|", BARS),
        ("_ _ \n|", BARS),
        ("___\n|", BARS),
        ("___ \n|", BARS),
    ];
    let error = |&(sign, cause)| Some(Source::new(text).error_at(text.find::<&str>(sign)?, cause));
    signs.iter().find_map(error)
}

fn no_maze(text: &str) -> ReadError {
    ReadError::new(if text.trim_ascii().is_empty() {
        "The file is empty."
    } else if text.starts_with("version ") && text.contains(".map") {
        "This is a Moving AI scenario file, which lists starts and goals. Open its .map file."
    } else {
        "No maze was found in the text. A coin maze has one row on each line, with X for a wall, \
         0 to 9 for coins, S for the start and G for the goal."
    })
}

impl Text<'_> {
    fn read(self) -> Readings {
        let (format, roles) = (self.choices.format, self.choices.roles_before_swap());
        if format == Some(Format::Custom) {
            let inferred = self.read_inferred(&Vec::new(), &roles);
            return inferred.unwrap_or_else(|| self.read_as(format, &roles));
        }
        let known = self.read_as(format, &Roles::new());
        let is_signed = |it: &Reading| it.workings().is_signed;
        let is_settled = format.is_some()
            || MAX_BYTES_PER_CELL * whole_cells(&known) > self.text.len()
            || known.iter().flatten().any(is_signed);
        if !is_settled && let Some(inferred) = self.read_inferred(&known, &roles) {
            return inferred;
        }
        if roles.is_empty() {
            return known;
        }
        // The user's roles change the legend of a format, and do not choose another one.
        let recognised = known.iter().flatten().map(|it| it.format).next();
        let has = |role| roles.values().any(|&it| it == role);
        if !is_settled && recognised.is_none() && has(Role::Wall) && has(Role::Floor) {
            let custom = self.read_as(Some(Format::Custom), &roles);
            if custom.iter().all(Result::is_ok) && whole_cells(&custom) > 0 {
                return custom;
            }
        }
        self.read_as(format.or(recognised), &roles)
    }

    fn read_as(self, format: Option<Format>, roles: &Roles) -> Readings {
        let mut readings = self.pass(format, &spelling(format, roles));
        for reading in readings.iter_mut().flatten() {
            reading.settle_legend(self.choices.swap, self.choices.changes_legend());
        }
        readings
    }

    fn pass(self, format: Option<Format>, spelling: &Spelling) -> Readings {
        let choices = self.choices;
        match Sheet::new(self.source, self.text, spelling, &choices.lines) {
            Ok(sheet) => Pass {
                sheet,
                format,
                choices,
            }
            .read(),
            Err(error) => vec![Err(error)],
        }
    }

    /// The mazes in an alphabet of their own, if that is a better reading than `known`.
    fn read_inferred(self, known: &Readings, chosen: &Roles) -> Option<Readings> {
        let mut guess = Guess::of(self.text, chosen)?;
        let mut inferred = self.read_guess(&guess, chosen);
        // A symbol that is not usual for an end must complete the maze, and be the only way to.
        // Beside a start and one opening, it may as well be a typo.
        let is_sure = |symbol: char| is_usual_end(symbol) || chosen.contains_key(&symbol);
        let is_doubtful = |Reading { maze, .. }: &Reading| {
            let has_an_opening = walls::is_ringed_by(maze, WALL) && ends::openings(maze).len() == 1;
            maze.ends().is_err() || has_an_opening
        };
        if !guess.ends().all(is_sure) && inferred.iter().flatten().any(is_doubtful) {
            guess
                .roles
                .retain(|&it, role| *role < Role::Start || is_sure(it));
            inferred = self.read_guess(&guess, chosen);
        }
        let contest = Contest {
            guess: &guess,
            known,
            inferred: &inferred,
        };
        contest.is_won_by_guess().then_some(inferred)
    }

    fn read_guess(self, guess: &Guess, chosen: &Roles) -> Readings {
        let mut spelling = spelling(Some(Format::Custom), &guess.roles);
        spelling.is_verbatim = guess.is_verbatim;
        for &separator in &guess.separators {
            spelling.key.set(separator, b',');
        }
        let is_fixed = |symbol: &char| *symbol == ' ' || chosen.contains_key(symbol);
        let may_be_inverted = ![guess.wall, guess.floor].iter().any(is_fixed);
        let mut readings = self.pass(Some(Format::Custom), &spelling);
        for workings in readings.iter_mut().filter_map(workings_mut) {
            workings.legend.is_inferred = true;
        }
        for reading in readings.iter_mut().flatten() {
            let is_inverted = may_be_inverted && walls::is_inverted(&reading.maze, guess.habit());
            reading.settle_legend(is_inverted != self.choices.swap, false);
        }
        readings
    }

    /// The mazes, if joining wrapped rows leaves none of them damaged.
    fn read_unwrapped(self) -> Option<Readings> {
        let spelling = spelling(None, &Roles::new());
        let sheet = Sheet::new(self.source, self.text, &spelling, &self.choices.lines);
        let text = &sheet.ok()?.unwrapped()?;
        let mut readings = Text { text, ..self }.read();
        for reading in &mut readings {
            let notes = &mut reading.as_mut().ok()?.notes;
            notes.push("Wrapped rows were joined again.".to_owned());
        }
        Some(readings).filter(|it| !it.is_empty())
    }
}
