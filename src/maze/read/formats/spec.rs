//! What a format has to say about itself, and what reading one gives.

use crate::maze::model::Maze;
use crate::maze::read::error::ReadError;
use crate::maze::read::legend::Legend;
use crate::maze::read::lines::alphabet::Alphabet;
use crate::maze::read::lines::line::Line;
use crate::maze::read::lines::repairs::Repairs;
use crate::maze::read::lines::sheet::Sheet;
use crate::maze::rules::Rules;

pub(crate) struct Spec {
    /// The format's name inside a sentence, and a clause on what its symbols mean.
    pub(crate) noun: &'static str,
    pub(crate) meaning: &'static str,
    pub(crate) rules: Rules,
    /// For a grid with one symbol for each cell.
    pub(crate) alphabet: Option<Alphabet>,
    /// Reads the maze that begins at a line, if the format's signature is there. It is asked about
    /// every line, so it must give up after a few, and before anything is guessed.
    pub(crate) signature: Option<fn(&Sheet, usize) -> Option<Signed>>,
    /// The repairs that need no note, as the format is always written so.
    pub(crate) usual: Repairs,
}

impl Spec {
    /// A format for 4 directions, which has yet to be given an alphabet or a signature.
    pub(super) const fn new(noun: &'static str, meaning: &'static str) -> Self {
        Self {
            noun,
            meaning,
            rules: Rules::FOUR,
            alphabet: None,
            signature: None,
            usual: Repairs::NONE,
        }
    }
}

/// A maze that was found by its signature.
pub(crate) struct Signed {
    /// How many lines it takes up, of which the first `header` are not rows.
    pub(crate) lines: usize,
    pub(crate) header: usize,
    pub(crate) parsed: Parsed,
}

pub(crate) struct Parsed {
    pub(crate) maze: Result<Maze, ReadError>,
    pub(crate) legend: Legend,
    pub(crate) repairs: Repairs,
}

impl Parsed {
    /// For a format whose walls are not symbols.
    pub(crate) fn without_legend(maze: Result<Maze, ReadError>) -> Self {
        Self {
            maze,
            legend: Legend::default(),
            repairs: Repairs::NONE,
        }
    }
}

/// The value that more than half of `rows` have, if there is one (Boyer and Moore's vote).
pub(crate) fn most<T: PartialEq + Default>(rows: &[Line], value: impl Fn(&Line) -> T) -> T {
    let vote = |(leader, lead): (T, usize), next: T| match lead {
        0 => (next, 1),
        _ if next == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    let (leader, lead) = rows.iter().map(&value).fold((T::default(), 0), vote);
    // A tie goes to the first row.
    rows.first().filter(|_| lead == 0).map_or(leader, value)
}
