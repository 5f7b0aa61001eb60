//! Starts many games, to see where the prize goes.

use super::entrance::Entrance;
use super::placing::check_places;
use super::play::WIN_MESSAGE;
use super::screen::Screen;
use crate::check::program::report::Report;
use crate::check::program::run::{Halt, Progress, Runner};

/// A prize that can land on the player does so about once in 50 games.
const RUNS: usize = 150;
const MIN_RUNS: usize = 13;

/// After this long, no further games are started. It is more than a second, because many
/// programs in other languages take their seed from a clock that counts seconds.
const MAX_MILLIS: u32 = 1200;

/// The limit while waiting for such a clock.
const MAX_RUNS: usize = 2000;

#[derive(Default)]
pub(super) struct Openings {
    /// First boards. There is at least one once [`Self::watch`] has found no fault.
    pub(super) boards: Vec<Screen>,
    seeds: Vec<u32>,
    runs: usize,
    millis: u32,
}

impl Openings {
    /// Starts games until there have been `most`, or enough. Returns the report on a fault.
    pub(super) async fn watch(
        &mut self,
        most: usize,
        entrance: &Entrance,
        runner: &mut impl Runner,
    ) -> Result<Option<Report>, Halt> {
        while self.runs < most.min(MAX_RUNS) && !self.is_enough(entrance) {
            let (stage, done) = ("Watching the prize", self.runs);
            let of = most.min(RUNS).max(done);
            runner.progress(Progress { stage, done, of });
            self.runs += 1;
            let seed = self.runs as u32;
            let run = runner.run(&entrance.request(seed, &[])).await?;
            self.millis = self.millis.saturating_add(run.millis);
            let board = entrance.opening(&run);
            // A command that has shown its board may crash only because its input has ended.
            let is_own_fault =
                entrance.is_dialogue || (board.is_none() && entrance.lead_in.is_empty());
            let broke_off = Report::of_ending(&run.ending, "in some games, before the first key");
            if let Some(report) = broke_off.filter(|_| is_own_fault) {
                let output = run.output;
                return Ok(Some(Report { output, ..report }));
            }
            // The move that brings up the board may have won at once.
            let is_won = |it: &Screen| run.output.contains(WIN_MESSAGE) || it.prize().is_none();
            if let Some(board) = board.filter(|it| !(entrance.begins_with_a_move() && is_won(it))) {
                self.seeds.push(seed);
                self.boards.push(board);
            }
        }
        let Some(first) = self.boards.iter().find(|it| it.prize().is_some()) else {
            let why = "Its board shows no prize P, so a win cannot be judged.";
            return Ok(Some(Report::untested(why)));
        };
        Ok(check_places(&self.boards).err().map(|it| it.report(first)))
    }

    fn is_enough(&self, entrance: &Entrance) -> bool {
        let has_varied = || {
            let ends = self.boards.first().zip(self.boards.last());
            ends.is_some_and(|(first, last)| first.prize() != last.prize())
        };
        (self.runs >= MIN_RUNS && self.has_outlasted_the_clock())
            || (self.runs >= RUNS && (entrance.is_dialogue || has_varied()))
    }

    pub(super) fn has_outlasted_the_clock(&self) -> bool {
        self.millis >= MAX_MILLIS
    }

    pub(super) fn seeded(&self) -> impl Iterator<Item = (u32, &Screen)> + Clone {
        self.seeds.iter().copied().zip(&self.boards)
    }
}
