//! Turns the two awkward kinds of maze into ordinary grids of blocks, and results back again.

use std::borrow::Cow;

use super::strips::WIDTH;
use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Layout, Maze, Rules, WALL};

/// A maze narrower than a strip wastes the rest of each word. Above this height the waste
/// matters, and the maze is searched with its rows and columns swapped.
pub(super) const TALL: u32 = 256;

/// A maze as the search sees it.
pub(super) struct Terrain<'a> {
    maze: &'a Maze,
    blocks: Cow<'a, Grid<u8>>,
    rules: Rules,
    transposed: bool,
}

impl<'a> Terrain<'a> {
    pub(super) fn of(maze: &'a Maze, rules: Rules) -> Self {
        let (mut blocks, rules) = match maze.layout() {
            Layout::Blocks => (Cow::Borrowed(maze.blocks()), rules),
            Layout::Rooms => (Cow::Owned(rooms_and_gaps(maze.blocks())), Rules::FOUR),
        };
        let transposed = blocks.width() < WIDTH && blocks.height() > TALL;
        if transposed {
            blocks = Cow::Owned(transpose(&blocks));
        }
        Self {
            maze,
            blocks,
            rules,
            transposed,
        }
    }

    pub(super) fn blocks(&self) -> &Grid<u8> {
        &self.blocks
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// Where a position of the maze lies in [`Self::blocks`].
    pub(super) fn block_of(&self, pos: Pos) -> Pos {
        let block = self.maze.block_of(pos);
        if self.transposed { swap(block) } else { block }
    }

    /// Steps from block to block, as the maze's own moves.
    pub(super) fn steps_in_maze(&self, mut steps: Vec<u8>) -> Vec<u8> {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        const SWAPPED: [Direction; 8] =
            [Up, Down, Left, Right, UpLeft, DownRight, DownLeft, UpRight];

        if self.maze.layout() == Layout::Rooms {
            // A gap can only be crossed straight on, so the steps come in equal pairs.
            steps = steps.into_iter().step_by(2).collect();
        }
        if self.transposed {
            for step in &mut steps {
                *step = SWAPPED[usize::from(*step)] as u8;
            }
        }
        steps
    }

    /// A value for each of [`Self::blocks`], laid out as the maze's own blocks.
    pub(super) fn grid_in_maze(self, grid: Grid<u8>) -> Grid<u8> {
        drop(self.blocks);
        if self.transposed {
            transpose(&grid)
        } else {
            grid
        }
    }
}

/// The rooms of a line-drawn maze and the gaps that join two of them. All else becomes wall, so
/// that no route leaves by an opening in the border, and gaps hold no coins.
fn rooms_and_gaps(drawn: &Grid<u8>) -> Grid<u8> {
    let mut blocks = Grid::filled(drawn.width(), drawn.height(), WALL);
    for y in (1..drawn.height()).step_by(2) {
        for x in (1..drawn.width()).step_by(2) {
            let room = Pos::new(x, y);
            blocks[room] = drawn[room];
            for way in [Direction::Left, Direction::Up] {
                let gap = room.toward(way);
                let is_open = |pos| drawn.get(pos).is_some_and(|&block| block != WALL);
                if is_open(room) && is_open(gap) && is_open(gap.toward(way)) {
                    blocks[gap] = 0;
                }
            }
        }
    }
    blocks
}

fn swap(pos: Pos) -> Pos {
    Pos::new(pos.y, pos.x)
}

fn transpose(grid: &Grid<u8>) -> Grid<u8> {
    let mut swapped = Grid::filled(grid.height(), grid.width(), 0);
    for (pos, &value) in grid.positions().zip(grid.values()) {
        swapped[swap(pos)] = value;
    }
    swapped
}
