//! The glyphs of a block's lines, before it is known which of them are the maze.

use super::ink::share;
use super::network::Chances;
use super::strip::Strip;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    /// Its middle.
    pub(super) x: f32,
    /// Counted from the left. In proportional text a column is all that lies between two gutters.
    pub(super) column: usize,
    pub(super) chances: Chances,
}

impl Glyph {
    pub(super) fn at(strip: &Strip, x: f32, column: usize) -> Self {
        let chances = Chances::of_patch(&strip.patch(x));
        Self { x, column, chances }
    }

    pub(super) fn is_wall(&self) -> bool {
        self.chances.of_any(b"X#") > 0.7
    }
}

pub(super) struct Table {
    /// One for each line.
    pub(super) rows: Vec<Vec<Glyph>>,
    pub(super) columns: usize,
    /// From one column to the next, if they are evenly spaced. Only then are blanks glyphs.
    pub(super) pitch: Option<f32>,
}

impl Table {
    /// Whether walls stand beside blanks more often than beside any other floor.
    pub(super) fn has_blank_floor(&self) -> bool {
        let pairs = self.rows.iter().flat_map(|row| row.windows(2));
        let after_walls = pairs.filter(|it| it[0].is_wall() && !it[1].is_wall());
        share(after_walls.map(|it| it[1].chances.of(b' ') > 0.5)) > 0.7
    }
}
