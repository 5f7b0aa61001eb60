//! A maze that can be played: walls, floor and where the player starts.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Layout, Maze, Rules, WALL};
use crate::words::grouped;

/// The whole board is written out after every turn, which sets the limit.
pub(crate) const MAX_BOARD_CELLS: usize = 128 * 128;

const BUILT_IN: &str = "\
XXXXXXXXXX
X....X...X
X.XX.X.X.X
X.X....X.X
X...X.XX.X
XX.XO....X
X..X.XXX.X
X.XX...X.X
X.X..X.X.X
X...XX...X
XXXXXXXXXX";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardError {
    #[error(
        "Play takes mazes of up to {} cells, such as 128 x 128.",
        grouped(MAX_BOARD_CELLS)
    )]
    TooLarge,
    #[error("The maze has no O or S to start from. Place a start in Solve, then send it here.")]
    NoStart,
    #[error("The player at {0} is walled in, so there is nowhere to put the prize.")]
    WalledIn(Pos),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// Without coins or ends.
    walls: Rc<Maze>,
    start: Pos,
    /// In reading order, and never empty.
    prize_places: Vec<Pos>,
}

impl Board {
    pub(crate) fn built_in() -> Self {
        Self::from_text(BUILT_IN).expect("the built-in board is valid")
    }

    /// The board with the walls and start of `maze`. Its coins, goals and prize are cleared.
    /// A maze of only walls and floor starts at the open cell nearest its centre.
    pub(crate) fn new(maze: &Maze) -> Result<Self, BoardError> {
        let start = maze.start().or_else(|| centre(maze));
        let start = start.ok_or(BoardError::NoStart)?;
        Self::from_blocks(maze.blocks(), WALL, maze.block_of(start))
    }

    /// Reads exactly what [`Self::text`] writes without a prize.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let width = text.lines().next()?.len();
        let is_row =
            |line: &str| line.len() == width && line.bytes().all(|it| b"X.O".contains(&it));
        let symbols = text
            .lines()
            .all(is_row)
            .then(|| text.lines().flat_map(str::bytes).collect())?;
        let symbols = Grid::from_values(width as u32, text.lines().count() as u32, symbols);
        let start = symbols.positions().find(|&pos| symbols[pos] == b'O')?;
        Self::from_blocks(&symbols, b'X', start).ok()
    }

    fn from_blocks(blocks: &Grid<u8>, wall: u8, start: Pos) -> Result<Self, BoardError> {
        if blocks.values().len() > MAX_BOARD_CELLS {
            return Err(BoardError::TooLarge);
        }
        let cleared = blocks
            .values()
            .iter()
            .map(|&it| if it == wall { WALL } else { 0 });
        let cleared = Grid::from_values(blocks.width(), blocks.height(), cleared.collect());
        let mut board = Self {
            walls: Rc::new(Maze::new(cleared, Layout::Blocks).or(Err(BoardError::TooLarge))?),
            start,
            prize_places: Vec::new(),
        };
        let moves = board.moves_from(start);
        board.prize_places = moves
            .positions()
            .filter(|&pos| moves[pos] > Some(0))
            .collect();
        match board.prize_places.is_empty() {
            true => Err(BoardError::WalledIn(start)),
            false => Ok(board),
        }
    }

    pub(crate) fn walls(&self) -> &Rc<Maze> {
        &self.walls
    }

    pub(crate) fn start(&self) -> Pos {
        self.start
    }

    pub(super) fn prize_places(&self) -> &[Pos] {
        &self.prize_places
    }

    pub(super) fn step(&self, from: Pos, direction: Direction) -> Option<Pos> {
        self.walls.step(from, direction, Rules::FOUR)
    }

    /// The fewest moves from `origin` to each cell that it is connected to.
    pub(super) fn moves_from(&self, origin: Pos) -> Grid<Option<u32>> {
        let mut moves = Grid::filled(self.walls.width(), self.walls.height(), None);
        moves[origin] = Some(0);
        let mut queue = VecDeque::from([(origin, 0)]);
        while let Some((from, count)) = queue.pop_front() {
            for (_, to) in self.walls.neighbours(from, Rules::FOUR) {
                if moves[to].is_none() {
                    moves[to] = Some(count + 1);
                    queue.push_back((to, count + 1));
                }
            }
        }
        moves
    }

    /// One line of `X . O P` for each row.
    pub(crate) fn text(&self, player: Pos, prize: Option<Pos>) -> String {
        let mut text = String::new();
        for pos in self.walls.blocks().positions() {
            if pos.x == 0 && pos.y > 0 {
                text.push('\n');
            }
            text.push(match pos {
                _ if pos == player => 'O',
                _ if Some(pos) == prize => 'P',
                _ if self.walls.is_open(pos) => '.',
                _ => 'X',
            });
        }
        text
    }
}

/// Of equally near cells, the first in reading order: (4,5) on the assignment's 10 x 11 board.
fn centre(maze: &Maze) -> Option<Pos> {
    let (width, height) = (maze.width(), maze.height());
    let off_centre = |at: u32, side: u32| u64::from((2 * at + 1).abs_diff(side)).pow(2);
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
    let open = cells.filter(|&pos| maze.is_open(pos) && !maze.is_goal(pos));
    let nearest = open.min_by_key(|pos| off_centre(pos.x, width) + off_centre(pos.y, height));
    nearest.filter(|_| !maze.has_coins())
}
