//! Shapes that show a maze's cells to be other than they seem.

use super::walls::is_ringed_by;
use crate::grid::{Grid, Pos};
use crate::maze::model::{Layout, Maze, WALL};

/// The fewest digits of a student or phone number.
const MIN_NUMBER: u32 = 7;

/// Whether a maze is one row or column with walls in it, and so many cells that it was a grid:
/// 16 or more that make one, or 49 or more, of which some may be lost.
pub(crate) fn is_flattened(maze: &Maze) -> bool {
    let blocks = maze.blocks();
    let count = blocks.values().len();
    let makes_a_grid = || count >= 16 && (3..=count.isqrt()).any(|it| count.is_multiple_of(it));
    blocks.width().min(blocks.height()) == 1
        && (count >= 49 || makes_a_grid())
        && blocks.values().contains(&WALL)
}

/// The one row length that makes a maze of `blocks`: open rooms at every other position, and posts
/// diagonally between them.
pub(crate) fn lattice_width(blocks: &[u8]) -> Option<u32> {
    let has_rooms_at = |width: usize, parity: usize| {
        blocks.chunks(width).enumerate().all(|(y, row)| {
            let mut corners = row.iter().skip(y % 2).step_by(2);
            corners.all(|&it| (it == WALL) == (y % 2 != parity))
        })
    };
    let mut widths = (5..=blocks.len() / 5).step_by(2).filter(|&width| {
        blocks.len().is_multiple_of(width) && (has_rooms_at(width, 0) || has_rooms_at(width, 1))
    });
    let width = widths.next()?;
    widths.next().is_none().then_some(width as u32)
}

/// The outer rows that are only digits, if the maze is square without one and most rows have walls.
pub(crate) fn spare_rows(maze: &Maze) -> Vec<u32> {
    let side = maze.width();
    if side < MIN_NUMBER || maze.height() != side + 1 || !maze.has_coins() {
        return Vec::new();
    }
    let has_wall = |y: &u32| maze.blocks().row(*y).contains(&WALL);
    let is_walled = 2 * (0..=side).filter(has_wall).count() as u32 > side + 1;
    let ends = || maze.goals().iter().copied().chain(maze.start());
    let is_spare = |y: &u32| is_walled && !has_wall(y) && ends().all(|it| it.y != *y);
    [0, side].into_iter().filter(is_spare).collect()
}

/// A walled maze whose cells are each two columns wide, as in `██`, with one column for each.
pub(crate) fn undoubled(maze: &Maze) -> Option<Maze> {
    let (blocks, width, height) = (maze.blocks(), maze.width(), maze.height());
    let pairs = || blocks.values().chunks(2);
    let is_doubled = maze.layout() == Layout::Blocks
        && width >= 10
        && width.is_multiple_of(2)
        && pairs().all(|it| it[0] == it[1]);
    // With its rows doubled too, it is a maze with wide corridors.
    if !is_doubled || (0..height / 2).all(|y| blocks.row(2 * y) == blocks.row(2 * y + 1)) {
        return None;
    }
    let halve = |pos: &Pos| Pos::new(pos.x / 2, pos.y);
    let mut half = maze.clone();
    half.blocks = Grid::from_values(width / 2, height, pairs().map(|it| it[0]).collect());
    half.start = maze.start.as_ref().map(halve);
    half.goals = maze.goals.iter().map(halve).collect();
    half.goals.dedup();
    is_ringed_by(&half, WALL).then_some(half)
}
