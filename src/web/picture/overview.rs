//! Ever smaller copies of a set of blocks, for drawing it zoomed out.

use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Grid, as_buffer};
use crate::maze::{Layout, Maze, Rules};

/// Halving stops once a level is this small.
const SMALLEST_SIDE: u32 = 16;

/// Level `k` says, from 0 to 255, how much of each square of 2ᵏ by 2ᵏ blocks is in the set.
///
/// Averaging whole squares cancels a maze's two-block lattice, which sampling would turn into moiré.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Overview {
    /// Levels 1 and up.
    levels: Vec<Level>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Level(#[serde(with = "as_buffer")] Grid<u8>);

impl Overview {
    /// The overview of the blocks whose value is `member`.
    pub(crate) fn of(blocks: &Grid<u8>, member: u8) -> Self {
        let first = halve(blocks, |block| if block == member { 255 } else { 0 });
        let next = |Level(grid): &Level| {
            let is_large = grid.width().max(grid.height()) > SMALLEST_SIDE;
            is_large.then(|| Level(halve(grid, |share| share)))
        };
        let levels = std::iter::successors(Some(Level(first)), next).collect();
        Self { levels }
    }

    pub(crate) fn top_level(&self) -> u32 {
        self.levels.len() as u32
    }

    /// `level` runs from 1 to [`Self::top_level`].
    pub(crate) fn level(&self, level: u32) -> &Grid<u8> {
        &self.levels[level as usize - 1].0
    }
}

/// An odd last row or column stands in for its missing partner.
fn halve(grid: &Grid<u8>, share: impl Fn(u8) -> u8) -> Grid<u8> {
    let (width, height) = (grid.width().div_ceil(2), grid.height().div_ceil(2));
    let pair = |&[left, right]: &[u8; 2]| u16::from(share(left)) + u16::from(share(right));
    let mean = |(above, below)| ((pair(above) + pair(below) + 2) / 4) as u8;
    let mut values = Vec::with_capacity(width as usize * height as usize);
    for y in 0..height {
        let (above, above_rest) = grid.row(2 * y).as_chunks();
        let (below, below_rest) = grid.row((2 * y + 1).min(grid.height() - 1)).as_chunks();
        values.extend(above.iter().zip(below).map(mean));
        if let (&[above], &[below]) = (above_rest, below_rest) {
            values.push(share(above).midpoint(share(below)));
        }
    }
    Grid::from_values(width, height, values)
}

/// A set of a maze's blocks, to be shown as a tint.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mask {
    #[serde(with = "as_buffer")]
    pub(crate) blocks: Grid<u8>,
    pub(crate) overview: Overview,
}

impl Mask {
    /// The value of the blocks in the set.
    pub(crate) const MEMBER: u8 = 1;

    pub(crate) fn new(blocks: Grid<u8>) -> Self {
        let overview = Overview::of(&blocks, Self::MEMBER);
        Self { blocks, overview }
    }

    /// The positions whose value is `member`. In a line-drawn maze, the gaps between them too.
    pub(crate) fn of_positions(maze: &Maze, values: &Grid<u8>, member: u8) -> Self {
        if maze.layout() == Layout::Blocks {
            let members = values.values().iter().map(|&it| u8::from(it == member));
            return Self::new(Grid::from_values(
                values.width(),
                values.height(),
                members.collect(),
            ));
        }
        let mut blocks = Grid::filled(maze.blocks().width(), maze.blocks().height(), 0);
        for room in values.positions().filter(|&room| values[room] == member) {
            blocks[maze.block_of(room)] = Self::MEMBER;
            for way in [Direction::Right, Direction::Down] {
                if maze
                    .step(room, way, Rules::FOUR)
                    .is_some_and(|it| values[it] == member)
                {
                    blocks[maze.block_of(room).toward(way)] = Self::MEMBER;
                }
            }
        }
        Self::new(blocks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stripes_average_to_an_even_grey_at_every_level() {
        let stripes = Grid::from_values(100, 70, (0..7000).map(|i| (i % 2) as u8).collect());
        let overview = Overview::of(&stripes, 1);
        assert_eq!(overview.top_level(), 3);
        for level in 1..=3 {
            assert!(overview.level(level).values().iter().all(|&it| it == 128));
        }
    }

    #[test]
    fn odd_edges_keep_their_own_share() {
        let corner = Grid::from_values(3, 3, vec![0, 0, 1, 0, 0, 1, 1, 1, 1]);
        assert_eq!(
            Overview::of(&corner, 1).level(1).values(),
            [0, 255, 255, 255]
        );
    }
}
