//! Chooses among the ways to read a text: in a known alphabet, in one that is worked out from the
//! grid, and with wrapped rows joined.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::choices::Choices;
use super::error::ReadError;
use super::formats::Format;
use super::infer::symbols::{Guess, is_usual_end};
use super::infer::{ends, walls};
use super::legend::{Role, SWAP_ADVICE, Workings};
use super::lines::alphabet::Alphabet;
use super::lines::markup;
use super::lines::sheet::{Sheet, Spelling};
use super::lines::symbols::{ANY_FLOOR, ANY_GOAL, ANY_START, ANY_WALL, PLAIN, Set, fold};
use super::pass::{Pass, Readings, alphabets};
use super::reading::{Reading, workings_of};
use crate::maze::model::{Layout, WALL};

/// In a smaller grid than 3 x 4, nothing is common or rare enough to overrule a known format.
const MIN_CELLS: usize = 12;

#[derive(Clone, Copy)]
struct Text<'a> {
    source: &'a str,
    /// With its markup blanked out.
    text: &'a str,
    choices: &'a Choices,
}

/// One result for each maze in `source`, and at least one.
pub(super) fn read(source: &str, choices: &Choices) -> Readings {
    let text = Text {
        source,
        text: &markup::blank_out(source),
        choices,
    };
    let mut readings = text.read();
    if readings.iter().any(Result::is_err)
        && let Some(unwrapped) = text.unwrapped()
        && let Ok(joined) = (Text {
            text: &unwrapped,
            ..text
        })
        .read()
        .into_iter()
        .collect::<Result<Vec<_>, _>>()
        && !joined.is_empty()
    {
        let note = "Wrapped rows were joined again.".to_owned();
        readings = joined.into_iter().map(Ok).collect();
        readings
            .iter_mut()
            .flatten()
            .for_each(|it| it.notes.push(note.clone()));
    }
    if readings.is_empty() {
        readings.push(Err(no_maze(source)));
    }
    readings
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
        let Choices { format, roles, .. } = self.choices;
        let mut known = Readings::new();
        if *format != Some(Format::Custom) {
            known = self.pass(*format, &spelling(*format, &BTreeMap::new()));
        }
        let cells = whole_cells(&known);
        // No row has more than eight bytes for each cell, unless most of the text is something else.
        let is_settled =
            8 * cells > self.text.len() || known.iter().flatten().any(|it| it.workings().is_signed);
        if format.is_none_or(|it| it == Format::Custom && known.is_empty())
            && (!is_settled || format.is_some())
            && let Some(inferred) = self.inferred(&known, cells)
        {
            return inferred;
        }
        if !roles.is_empty() {
            // The user's roles change the legend of a format, and do not choose another one.
            let format = format.or(known.iter().flatten().map(|it| it.format).next());
            known = self.pass(format, &spelling(format, &self.roles_before_swap()));
        }
        for reading in known.iter_mut().flatten() {
            self.finish(reading, false);
        }
        known
    }

    fn pass(self, format: Option<Format>, spelling: &Spelling) -> Readings {
        match Sheet::new(self.source, self.text, spelling, &self.choices.lines) {
            Ok(sheet) => Pass {
                sheet,
                format,
                choices: self.choices,
            }
            .read(),
            Err(error) => vec![Err(error)],
        }
    }

    fn unwrapped(self) -> Option<String> {
        let spelling = spelling(None, &BTreeMap::new());
        Sheet::new(self.source, self.text, &spelling, &self.choices.lines)
            .ok()?
            .unwrapped()
    }

    fn roles_before_swap(self) -> BTreeMap<char, Role> {
        let undone = |(&symbol, &role): (&char, &Role)| {
            (
                symbol,
                if self.choices.swap {
                    role.swapped()
                } else {
                    role
                },
            )
        };
        self.choices.roles.iter().map(undone).collect()
    }

    /// Swaps wall and floor if the user or `is_inverted` asks for it, and finishes the reading.
    fn finish(self, reading: &mut Reading, is_inverted: bool) {
        if is_inverted != self.choices.swap && reading.maze.layout() == Layout::Blocks {
            reading.swap();
        }
        let is_binary = |it: &Workings| {
            it.legend
                .symbols
                .keys()
                .all(|it| !"Xx23456789".contains(*it))
        };
        let is_chosen = self.choices.swap || !self.choices.roles.is_empty();
        let may_be_inverted = !is_chosen && matches!(reading.format, Format::Matrix | Format::Coin);
        if let Some(workings) = &mut reading.workings {
            let (legend, has_ones) = (&workings.legend, workings.legend.symbols.contains_key(&'1'));
            if legend.is_inferred {
                reading.notes.insert(
                    0,
                    format!(
                        "The symbols were worked out from the grid: {}.",
                        legend.sentence()
                    ),
                );
            } else if is_chosen {
                reading
                    .notes
                    .retain(|it| !it.starts_with("This was read as"));
                reading
                    .notes
                    .insert(0, format!("The legend was changed: {}.", legend.sentence()));
            } else if may_be_inverted
                && has_ones
                && is_binary(workings)
                && walls::is_ringed_by(&reading.maze, 0)
            {
                workings.legend.suggests_swap = true;
                reading.notes.push(SWAP_ADVICE.to_owned());
            }
        }
        reading.finish();
    }

    /// The mazes in an alphabet of their own, if that is a better reading than `known`, whose
    /// whole mazes have `known_cells` cells.
    fn inferred(self, known: &Readings, known_cells: usize) -> Option<Readings> {
        let chosen = self.roles_before_swap();
        let Some(guess) = Guess::of(self.text, &chosen) else {
            let has = |role| chosen.values().any(|&it| it == role);
            let is_enough = has(Role::Wall) && has(Role::Floor) && !known.iter().any(Result::is_ok);
            let mut readings = is_enough.then(|| {
                self.pass(
                    Some(Format::Custom),
                    &spelling(Some(Format::Custom), &chosen),
                )
            })?;
            readings
                .iter_mut()
                .flatten()
                .for_each(|it| self.finish(it, false));
            return Some(readings).filter(|it| whole_cells(it) > 0);
        };
        let mut own = Spelling {
            is_verbatim: guess.is_verbatim,
            ..spelling(Some(Format::Custom), &guess.roles)
        };
        guess
            .separators
            .iter()
            .for_each(|&it| own.key.set(it, b','));
        let mut readings = self.pass(Some(Format::Custom), &own);

        let is_open_to_choice = guess.floor != ' '
            && !chosen.contains_key(&guess.wall)
            && !chosen.contains_key(&guess.floor);
        let is_plain_end = |it: char| is_usual_end(it) || chosen.contains_key(&it);
        let are_ends_plain = guess.ends().all(is_plain_end);
        for result in &mut readings {
            workings_of(result)
                .into_iter()
                .for_each(|it| it.legend.is_inferred = true);
            let Ok(reading) = result else { continue };
            let is_marked = reading.maze.ends().is_ok();
            self.finish(
                reading,
                is_open_to_choice && walls::is_inverted(&reading.maze, guess.habit()),
            );
            // With one opening, a start and a typo look just like a start and a goal.
            let is_ambiguous = is_marked
                && walls::is_ringed_by(&reading.maze, WALL)
                && ends::openings(&reading.maze).len() == 1;
            if !are_ends_plain && (is_ambiguous || reading.maze.ends().is_err()) {
                let mut roles = guess.roles.clone();
                roles.retain(|&symbol, &mut role| role < Role::Start || is_plain_end(symbol));
                let own = Spelling {
                    key: spelling(Some(Format::Custom), &roles).key,
                    ..own
                };
                let readings = self.pass(Some(Format::Custom), &own);
                return (!is_known(&guess) && known_cells == 0).then_some(readings);
            }
        }

        let cells = whole_cells(&readings);
        let is_better = if self.choices.format.is_some() {
            true
        } else if known_cells > 0 {
            // A few of its rows may spell a small maze in a known alphabet.
            let rows = |it: &mut Workings| it.rows.clone();
            let ours: Vec<_> = readings
                .iter_mut()
                .filter_map(workings_of)
                .flat_map(rows)
                .collect();
            let theirs: Vec<_> = known
                .iter()
                .flatten()
                .flat_map(|it| it.workings().rows.clone())
                .collect();
            let height = |spans: &[RangeInclusive<u32>]| spans.iter().cloned().flatten().count();
            let is_inside = |span: &RangeInclusive<u32>| {
                ours.get(ours.partition_point(|it| it.end() < span.start()))
                    .is_some_and(|it| it.start() <= span.start())
            };
            theirs.iter().all(is_inside)
                && (cells > known_cells || height(&ours) > 2 * height(&theirs))
        } else if is_known(&guess) {
            cells > 0 && guess.ends().next().is_some() && !is_typo(&guess, cells)
        } else {
            let is_lost = |it: &Result<_, ReadError>| {
                it.as_ref()
                    .is_err_and(|it| it.workings.as_ref().is_none_or(|it| !it.is_signed))
            };
            cells >= MIN_CELLS
                || (cells == 0 || known.is_empty())
                    && (known.iter().all(is_lost) && !readings.is_empty())
        };
        is_better.then_some(readings)
    }
}

/// The cells of the mazes that have both ends. Only Pacman has goals all over; elsewhere a goal's
/// letter in every tenth cell is another alphabet's wall or floor.
fn whole_cells(readings: &Readings) -> usize {
    let cells = |it: &Reading| it.maze.blocks().values().len();
    let is_sane = |it: &Reading| {
        matches!(it.format, Format::Pacman | Format::Coin)
            || 10 * it.maze.goals().len() < cells(it).max(50)
    };
    readings
        .iter()
        .flatten()
        .filter(|it| it.maze.ends().is_ok() && is_sane(it))
        .map(cells)
        .sum()
}

fn coin_cells() -> Set {
    alphabets()[0].1.cells()
}

fn folded(symbols: impl IntoIterator<Item = char>) -> Set {
    symbols.into_iter().fold(Set::default(), |all, it| {
        all.with(Set::only(fold(it).unwrap_or(b'?')))
    })
}

/// Whether a known format has the guess's wall and floor, so that its errors are the true ones.
fn is_known(guess: &Guess) -> bool {
    let both = folded([guess.wall, guess.floor]);
    let has_both = |it: &Alphabet| both.is_within(it.walls.with(it.floors)) && both.meets(it.walls);
    both.len() == 2
        && (both.is_within(coin_cells()) || alphabets().iter().any(|it| has_both(&it.1)))
}

/// Whether a maze of `cells` cells is more likely a known format's with a fault than the guess's.
fn is_typo(guess: &Guess, cells: usize) -> bool {
    let (both, ends) = (folded([guess.wall, guess.floor]), folded(guess.ends()));
    let is_coin_maze = both.is_within(coin_cells());
    let has_coins = is_coin_maze && both != Set::of("01") && both != Set::of("X0");
    let has_a_coin_end = ends.meets(Set::of("SG"));
    let is_odd = !guess.ends().all(is_usual_end) || ends.meets(Set::of("OIL")) || ends.len() < 2;
    // Too few cells to tell what is common.
    cells < 25
        || (is_coin_maze && has_a_coin_end && (has_coins || is_odd))
        || (both.has(b'X')
            && is_coin_maze
            && ends.meets(Set::of("0123456789"))
            && (has_coins || has_a_coin_end))
}

/// The alphabets with that of `format` first, and a key that gives `roles` to their characters.
fn spelling(format: Option<Format>, roles: &BTreeMap<char, Role>) -> Spelling {
    let mut alphabets = match format {
        Some(Format::Custom) => vec![Alphabet::new(0, [""; 4])],
        _ => format
            .and_then(|it| it.spec().alphabet)
            .into_iter()
            .chain(alphabets().into_iter().map(|it| it.1))
            .collect(),
    };
    let mut key = PLAIN.clone();
    for (&character, &role) in roles {
        let first = &mut alphabets[0];
        let (symbol, set) = match role {
            Role::Wall => (ANY_WALL, &mut first.walls),
            Role::Floor => (ANY_FLOOR, &mut first.floors),
            Role::Start => (ANY_START, &mut first.starts),
            Role::Goal => (ANY_GOAL, &mut first.goals),
        };
        match character {
            // A space stays one, as it may also indent or separate.
            ' ' => *set = set.with(Set::only(b' ')),
            // A coin that is said to be floor keeps its value.
            '0'..='9' if role == Role::Floor && set.has(b'9') => {}
            _ => key.set(character, symbol),
        }
    }
    Spelling {
        key,
        alphabets,
        is_verbatim: false,
    }
}
