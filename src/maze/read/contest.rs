//! Whether an inferred legend is a better reading than the known formats give. It must never turn
//! a damaged maze into another one.

use std::ops::RangeInclusive;

use super::error::ReadError;
use super::formats::Format;
use super::infer::symbols::{Guess, is_usual_end};
use super::lines::alphabet::Alphabet;
use super::lines::symbols::{DIGITS, Set, fold};
use super::reading::{Reading, Readings, workings};
use super::spelling::alphabets;

/// In a smaller grid than 3 x 4 nothing is common or rare. To overrule a format whose wall and
/// floor it has, a guess needs 5 x 5, or usual symbols throughout.
pub(super) const MIN_CELLS: usize = 12;
const MIN_CELLS_TO_OVERRULE: usize = 25;

pub(super) struct Contest<'a> {
    pub(super) guess: &'a Guess,
    pub(super) known: &'a Readings,
    pub(super) inferred: &'a Readings,
}

impl Contest<'_> {
    pub(super) fn is_won_by_guess(&self) -> bool {
        let cells = whole_cells(self.inferred);
        if self.inferred.is_empty() || self.known.is_empty() {
            self.known.is_empty()
        } else if whole_cells(self.known) > 0 {
            self.known_is_a_fragment()
        } else if self.has_known_wall_and_floor() {
            let has_ends = self.guess.ends().next().is_some();
            cells >= self.cells_to_overrule() && has_ends && !self.is_coin_maze_with_a_typo()
        } else {
            // Where neither gives a maze, the guess knows better what is wrong.
            let is_lost = |it| !workings(it).is_some_and(|it| it.is_signed) && it.is_err();
            cells >= MIN_CELLS || (cells == 0 && self.known.iter().all(is_lost))
        }
    }

    fn cells_to_overrule(&self) -> usize {
        let has_usual_ends = self.guess.ends().filter(|&it| is_usual_end(it)).count() == 2;
        let may_be_coins = is_in_coin_maze(folded([self.guess.wall, self.guess.floor]));
        match has_usual_ends && !may_be_coins && self.guess.habit().is_some() {
            true => MIN_CELLS,
            false => MIN_CELLS_TO_OVERRULE,
        }
    }

    /// Whether the known mazes are only a few of the inferred one's rows.
    fn known_is_a_fragment(&self) -> bool {
        let ours = rows(self.inferred);
        let theirs = rows(self.known.iter().filter(|it| it.is_ok()));
        let is_inside = |span: &RangeInclusive<u32>| {
            let next = ours.get(ours.partition_point(|it| it.end() < span.start()));
            next.is_some_and(|it| it.start() <= span.start())
        };
        let height = |spans: &[RangeInclusive<u32>]| spans.iter().cloned().flatten().count();
        let has_more_cells = whole_cells(self.inferred) > whole_cells(self.known);
        theirs.iter().all(is_inside) && (has_more_cells || height(&ours) > 2 * height(&theirs))
    }

    /// If so, that format's errors are the true ones.
    fn has_known_wall_and_floor(&self) -> bool {
        let both = folded([self.guess.wall, self.guess.floor]);
        let has_both =
            |it: &Alphabet| both.is_within(it.walls.with(it.floors)) && both.meets(it.walls);
        both.len() == 2 && (is_in_coin_maze(both) || alphabets().iter().any(has_both))
    }

    fn is_coin_maze_with_a_typo(&self) -> bool {
        let (both, ends) = (
            folded([self.guess.wall, self.guess.floor]),
            folded(self.guess.ends()),
        );
        let has_coins = both != Set::of("01") && both != Set::of("X0");
        let has_own_end = ends.meets(Set::of("SG"));
        // O, I and l are what people type for 0 and 1.
        let has_odd_end = !self.guess.ends().all(is_usual_end) || ends.meets(Set::of("OIL"));
        let takes_a_coin = both.has(b'X') && ends.meets(DIGITS) && (has_coins || has_own_end);
        is_in_coin_maze(both) && (takes_a_coin || (has_own_end && (has_coins || has_odd_end)))
    }
}

/// The cells of the mazes that have both ends. Only Pacman has goals all over; elsewhere a goal's
/// letter in every tenth cell is another alphabet's wall or floor.
pub(super) fn whole_cells(readings: &Readings) -> usize {
    let is_whole = |it: &&Reading| {
        let has_few_goals = 10 * it.maze.goals().len() < it.cells().max(50);
        let may_have_many = matches!(it.format, Format::Pacman | Format::Coin);
        it.maze.ends().is_ok() && (has_few_goals || may_have_many)
    };
    let whole = readings.iter().flatten().filter(is_whole);
    whole.map(Reading::cells).sum()
}

fn rows<'a>(
    results: impl IntoIterator<Item = &'a Result<Reading, ReadError>>,
) -> Vec<RangeInclusive<u32>> {
    let all = results.into_iter().filter_map(workings);
    all.flat_map(|it| it.rows.clone()).collect()
}

fn is_in_coin_maze(symbols: Set) -> bool {
    Format::Coin
        .spec()
        .alphabet
        .is_some_and(|it| it.fits(symbols))
}

fn folded(characters: impl IntoIterator<Item = char>) -> Set {
    let symbols = characters.into_iter().map(|it| fold(it).unwrap_or(b'?'));
    symbols.fold(Set::default(), |all, it| all.with(Set::only(it)))
}
