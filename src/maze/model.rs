//! A maze: walls, coins, a start and goals.

use serde::{Deserialize, Serialize};

use super::rules::{Moves, Rules};
use crate::grid::{Direction, Grid, Pos};
use crate::refusal::Refusal;

/// The most cells that a maze, or all the mazes of one file, may have.
pub(crate) const MAX_CELLS: u64 = 8192 * 8192;

/// The block value of a wall. The values below it are passages with that many coins.
pub(crate) const WALL: u8 = 10;

/// What a position holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Impassable, as is everything outside the maze.
    Wall,
    /// A passage with 0 to 9 coins.
    Passage(u8),
}

/// Why a maze cannot be made, changed or solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MazeError {
    /// The maze has no cells, or more than 8,192 x 8,192.
    #[error("A maze needs at least one cell and at most 8,192 x 8,192.")]
    Size,
    /// A start or goal was asked for outside the maze.
    #[error("{0} is outside the maze, whose bottom right cell is {1}.")]
    Outside(Pos, Pos),
    /// A start or goal was asked for on a wall.
    #[error("{0} is a wall, so it cannot be the start or the goal.")]
    OnWall(Pos),
    /// There is neither a start nor a goal.
    #[error("The maze has no start and no goal.")]
    NoEnds,
    /// There is no start.
    #[error("The maze has no start.")]
    NoStart,
    /// There is no goal.
    #[error("The maze has no goal.")]
    NoGoal,
}

impl From<MazeError> for Refusal {
    fn from(error: MazeError) -> Self {
        Self::new(error)
    }
}

/// How positions map to blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Layout {
    /// Each position is one block.
    Blocks,
    /// A line-drawn maze. Room `(x, y)` is block `(2x + 1, 2y + 1)`, the blocks between rooms are
    /// walls or gaps, and there is a post at every corner, so no move is diagonal.
    Rooms,
}

/// A rectangle of walls and passages, with at most one start and any number of goals.
///
/// The ends always lie on passages and hold no coins. In a line-drawn maze, sizes and positions
/// count rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
// Only for the trip between page and worker: deserialising checks none of the above.
#[cfg_attr(feature = "worker", derive(Serialize, Deserialize))]
pub struct Maze {
    #[cfg_attr(feature = "worker", serde(with = "crate::grid::as_buffer"))]
    pub(super) blocks: Grid<u8>,
    layout: Layout,
    pub(super) start: Option<Pos>,
    /// In reading order, without repeats.
    pub(super) goals: Vec<Pos>,
}

impl Maze {
    /// A maze without ends. Each block is a number of coins or [`WALL`].
    pub(crate) fn new(blocks: Grid<u8>, layout: Layout) -> Result<Self, MazeError> {
        let (width, height) = (blocks.width(), blocks.height());
        let fits = match layout {
            Layout::Blocks => width > 0 && height > 0,
            Layout::Rooms => width >= 3 && height >= 3 && width % 2 == 1 && height % 2 == 1,
        };
        if !fits || blocks.values().len() as u64 > MAX_CELLS {
            return Err(MazeError::Size);
        }
        debug_assert!(blocks.values().iter().all(|&block| block <= WALL));
        Ok(Self {
            blocks,
            layout,
            start: None,
            goals: Vec::new(),
        })
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.blocks.width() / self.stride()
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.blocks.height() / self.stride()
    }

    /// What `pos` holds.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        if !self.contains(pos) {
            return Cell::Wall;
        }
        match self.blocks[self.block_of(pos)] {
            WALL => Cell::Wall,
            coins => Cell::Passage(coins),
        }
    }

    /// Where routes begin, if the maze says.
    pub fn start(&self) -> Option<Pos> {
        self.start
    }

    /// Where routes may end, in reading order.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// Moves the start to the passage at `pos`, which loses its coins.
    pub fn set_start(&mut self, pos: Pos) -> Result<(), MazeError> {
        self.clear_for_end(pos)?;
        self.start = Some(pos);
        Ok(())
    }

    /// Makes the passage at `pos` the only goal. It loses its coins.
    pub fn set_goal(&mut self, pos: Pos) -> Result<(), MazeError> {
        self.set_goals(vec![pos])
    }

    pub(crate) fn set_goals(&mut self, mut goals: Vec<Pos>) -> Result<(), MazeError> {
        for &goal in &goals {
            self.clear_for_end(goal)?;
        }
        goals.sort_unstable_by_key(|goal| (goal.y, goal.x));
        goals.dedup();
        self.goals = goals;
        Ok(())
    }

    fn clear_for_end(&mut self, pos: Pos) -> Result<(), MazeError> {
        if !self.contains(pos) {
            let last = Pos::new(self.width() - 1, self.height() - 1);
            return Err(MazeError::Outside(pos, last));
        }
        if !self.is_open(pos) {
            return Err(MazeError::OnWall(pos));
        }
        let block = self.block_of(pos);
        self.blocks[block] = 0;
        Ok(())
    }

    /// The start and at least one goal, or which of them is missing.
    pub(crate) fn ends(&self) -> Result<(Pos, &[Pos]), MazeError> {
        match (self.start, self.goals.as_slice()) {
            (None, []) => Err(MazeError::NoEnds),
            (None, _) => Err(MazeError::NoStart),
            (_, []) => Err(MazeError::NoGoal),
            (Some(start), goals) => Ok((start, goals)),
        }
    }

    pub(crate) fn is_goal(&self, pos: Pos) -> bool {
        self.goals
            .binary_search_by_key(&(pos.y, pos.x), |goal| (goal.y, goal.x))
            .is_ok()
    }

    #[inline]
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        match self.layout {
            Layout::Blocks => self.blocks.contains(pos),
            Layout::Rooms => pos.x < self.blocks.width() / 2 && pos.y < self.blocks.height() / 2,
        }
    }

    #[inline]
    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self.cell(pos) != Cell::Wall
    }

    /// The coins at `pos`; a wall has none.
    #[inline]
    pub(crate) fn coins(&self, pos: Pos) -> u32 {
        match self.cell(pos) {
            Cell::Passage(coins) => u32::from(coins),
            Cell::Wall => 0,
        }
    }

    /// Where a move from `from` ends, if `rules` allow it. This is the definition of a legal move.
    #[inline]
    pub(crate) fn step(&self, from: Pos, direction: Direction, rules: Rules) -> Option<Pos> {
        let to = from.toward(direction);
        let passable = || match (self.layout, direction.is_diagonal()) {
            (Layout::Blocks, false) => true,
            (Layout::Blocks, true) => {
                let beside = self.is_open(Pos::new(to.x, from.y));
                let across = self.is_open(Pos::new(from.x, to.y));
                rules.moves == Moves::Eight && rules.corners.allow(beside, across)
            }
            (Layout::Rooms, false) => self.blocks[self.block_of(from).toward(direction)] != WALL,
            (Layout::Rooms, true) => false,
        };
        (self.is_open(to) && passable()).then_some(to)
    }

    /// Every legal move from `from`, with where it ends.
    #[inline]
    pub(crate) fn neighbours(
        &self,
        from: Pos,
        rules: Rules,
    ) -> impl Iterator<Item = (Direction, Pos)> {
        let legal = move |&way| Some((way, self.step(from, way, rules)?));
        rules.directions().iter().filter_map(legal)
    }

    /// Whether any cell holds a coin.
    pub(crate) fn has_coins(&self) -> bool {
        self.blocks.values().iter().any(|&it| it != 0 && it != WALL)
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    /// The maze as drawn: one byte a block, coins or [`WALL`].
    pub(crate) fn blocks(&self) -> &Grid<u8> {
        &self.blocks
    }

    /// The block that shows `pos`.
    #[inline]
    pub(crate) fn block_of(&self, pos: Pos) -> Pos {
        match self.layout {
            Layout::Blocks => pos,
            Layout::Rooms => Pos::new(2 * pos.x + 1, 2 * pos.y + 1),
        }
    }

    /// The position that `block` shows, or is next to.
    pub(crate) fn position_of(&self, block: Pos) -> Pos {
        let (x, y) = (block.x / self.stride(), block.y / self.stride());
        Pos::new(x.min(self.width() - 1), y.min(self.height() - 1))
    }

    /// The blocks from one position to the next.
    fn stride(&self) -> u32 {
        match self.layout {
            Layout::Blocks => 1,
            Layout::Rooms => 2,
        }
    }

    /// The same maze with every block a position of its own.
    pub(crate) fn to_blocks(&self) -> Self {
        Self {
            blocks: self.blocks.clone(),
            layout: Layout::Blocks,
            start: self.start.map(|start| self.block_of(start)),
            goals: self.goals.iter().map(|&goal| self.block_of(goal)).collect(),
        }
    }

    /// The coin maze whose rows `/` separates, made without the reader.
    pub(crate) fn sketch(rows: &str) -> Self {
        let cells = rows.replace('/', "").into_bytes();
        let height = rows.split('/').count();
        let cells = Grid::from_values((cells.len() / height) as u32, height as u32, cells);
        let block = |&cell: &u8| match cell {
            b'X' => WALL,
            b'S' | b'G' => 0,
            digit => digit - b'0',
        };
        let blocks = cells.values().iter().map(block).collect();
        let blocks = Grid::from_values(cells.width(), cells.height(), blocks);
        let marked = |mark| {
            cells
                .positions()
                .filter(|&pos| cells[pos] == mark)
                .collect::<Vec<_>>()
        };
        let mut maze = Self::new(blocks, Layout::Blocks).unwrap();
        maze.start = marked(b'S').pop();
        maze.goals = marked(b'G');
        maze
    }
}
