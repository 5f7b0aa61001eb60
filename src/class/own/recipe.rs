//! From the secret, the sizes and a student to that student's mazes.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::super::sheet::Place;
use super::build::{Draft, GOAL, draft};
use super::probe::{ALL_PASSED, passed};
use crate::check::Answer;
use crate::grid::{Grid, Pos};
use crate::maze::{Layout, Maze};
use crate::random::Random;
use crate::refusal::Refusal;

pub(crate) const USUAL_SIZES: &str = "11,31,101";

const MIN_SIDE: u32 = 7;
const MAX_SIDE: u32 = 501;
const MAX_MAZES: usize = 10;

/// From this size on, a maze has room to catch every mistake.
pub(crate) const TELLING_SIDE: u32 = 21;

/// Drafts of a telling size pass long before this. Of smaller ones, the best is kept.
const MAX_DRAFTS: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    secret: String,
    /// Ascending, and all different.
    sides: Vec<u32>,
}

pub(crate) struct OwnMaze {
    pub(crate) maze: Maze,
    pub(crate) answer: Answer,
}

impl Recipe {
    /// `sizes` is like [`USUAL_SIZES`].
    ///
    /// # Errors
    /// If the secret is empty, or a size cannot be made.
    pub(crate) fn new(secret: &str, sizes: &str) -> Result<Self, Refusal> {
        let sides = Self::sides(sizes)?;
        let secret: String = secret.trim().nfc().collect();
        match secret.is_empty() {
            true => Err(Refusal::new(
                "The secret is empty. Choose a phrase of a few words.",
            )),
            false => Ok(Self { secret, sides }),
        }
    }

    pub(crate) fn sides(sizes: &str) -> Result<Vec<u32>, Refusal> {
        let side = |word: &str| {
            let square = word
                .split_once('x')
                .filter(|(width, height)| width == height);
            let side = square.map_or(word, |it| it.0).parse().ok();
            side.filter(|it: &u32| it % 2 == 1 && (MIN_SIDE..=MAX_SIDE).contains(it)).ok_or_else(|| {
                format!("A size is an odd number from {MIN_SIDE} to {MAX_SIDE}, and “{word}” is not.")
            })
        };
        let words = sizes.split([',', ';', ' ']).filter(|it| !it.is_empty());
        let mut sides = words.map(side).collect::<Result<Vec<u32>, _>>()?;
        sides.sort_unstable();
        if let Some(pair) = sides.windows(2).find(|it| it[0] == it[1]) {
            return Err(format!("Two mazes of size {} would have one file name.", pair[0]).into());
        }
        match sides.len() {
            1..=MAX_MAZES => Ok(sides),
            _ => Err(format!("Give from 1 to {MAX_MAZES} sizes, such as {USUAL_SIZES}.").into()),
        }
    }

    /// The mazes of the row, under the course's file names.
    pub(crate) fn places(&self) -> Vec<Place> {
        let place = |&side: &u32| Place {
            name: format!("maze_{side}x{side}.txt"),
            width: side,
            height: side,
        };
        self.sides.iter().map(place).collect()
    }

    /// Of all one student's mazes.
    pub(crate) fn cells(&self) -> usize {
        self.sides.iter().map(|&it| (it * it) as usize).sum()
    }

    pub(crate) fn warning(&self) -> Option<String> {
        (self.probed() < TELLING_SIDE).then(|| {
            format!(
                "Mazes this small let some mistakes pass. Add a size of {TELLING_SIDE} or more."
            )
        })
    }

    /// The size of the one maze that is drafted until it passes every probe.
    fn probed(&self) -> u32 {
        let telling = self.sides.iter().find(|&&it| it >= TELLING_SIDE);
        *telling.or(self.sides.last()).unwrap_or(&MIN_SIDE)
    }

    pub(crate) fn mazes(&self, identity: &str) -> impl Iterator<Item = OwnMaze> {
        (0..self.sides.len()).map(move |place| self.maze(identity, place))
    }

    pub(crate) fn maze(&self, identity: &str, place: usize) -> OwnMaze {
        let side = self.sides[place];
        let mut hash = Sha256::new();
        for part in [
            "maze-lab own mazes 1",
            &self.secret,
            identity,
            &side.to_string(),
        ] {
            hash.update((part.len() as u64).to_le_bytes());
            hash.update(part);
        }
        let seed = hash
            .finalize()
            .iter()
            .take(8)
            .fold(0, |seed, &byte| seed << 8 | u64::from(byte));
        let random = &mut Random::new(seed);
        let is_mirrored = random.below(2) == 1;
        let chosen = match side == self.probed() {
            true => best_draft(side, random),
            false => draft(side, random),
        };
        finish(&chosen, is_mirrored)
    }
}

fn best_draft(side: u32, random: &mut Random) -> Draft {
    let mut scored = || {
        let draft = draft(side, random);
        (passed(&draft), draft)
    };
    let mut best = scored();
    for _ in 1..MAX_DRAFTS {
        if best.0 == ALL_PASSED {
            break;
        }
        let next = scored();
        if next.0 > best.0 {
            best = next;
        }
    }
    best.1
}

/// Mirroring swaps rows and columns, so that not every route ends along the top.
fn finish(draft: &Draft, is_mirrored: bool) -> OwnMaze {
    let place = |it: Pos| {
        if is_mirrored {
            Pos::new(it.y, it.x)
        } else {
            it
        }
    };
    let cells = draft
        .cells
        .positions()
        .map(|it| draft.cells[place(it)])
        .collect();
    let cells = Grid::from_values(draft.cells.width(), draft.cells.height(), cells);
    let mut maze = Maze::new(cells, Layout::Blocks).expect("the size was checked");
    let ends = maze
        .set_start(place(draft.start))
        .and_then(|()| maze.set_goal(GOAL));
    ends.expect("both ends are rooms");
    let answer = Answer::Coins(draft.best.coins);
    OwnMaze { maze, answer }
}
