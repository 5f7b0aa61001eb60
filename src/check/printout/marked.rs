//! A maze that is printed with `*` on the cells of its route.

use crate::grid::{Direction, Grid, Pos};
use crate::maze::Maze;

const MARK: u8 = b'*';

/// How many steps the search for an order may take back. A real route needs next to none.
const MAX_DEAD_ENDS: usize = 100_000;

/// The cells of `line`, if it could be a row of a maze, spaced out or as a list.
pub(super) fn cells(line: &str) -> Option<Vec<u8>> {
    let cell = |it: char| match it {
        '0'..='9' | 'X' | 'S' | 'G' | '*' | '.' => Some(it as u8),
        '#' | '█' => Some(b'X'),
        _ => None,
    };
    let kept = line.chars().filter(|&it| !" \t,'\"[]|".contains(it));
    let cells: Vec<u8> = kept.map(cell).collect::<Option<_>>()?;
    Some(cells).filter(|it| !it.is_empty())
}

/// Whether `rows` hold part of a maze with a route on it, and not just a rule of stars.
pub(super) fn shows_a_route(rows: &[Vec<u8>]) -> bool {
    let is_mixed = |row: &Vec<u8>| row.contains(&MARK) && row.iter().any(|&it| it != MARK);
    rows.iter().any(is_mixed)
}

/// The first of `rows` as a grid, if they are `maze` apart from the marks.
pub(super) fn picture_of(maze: &Maze, rows: &[Vec<u8>]) -> Option<Grid<u8>> {
    let rows = rows.get(..maze.height() as usize)?;
    let agrees = |pos, symbol| match symbol {
        MARK => true,
        b'X' => !maze.is_open(pos),
        b'S' => maze.start() == Some(pos),
        b'G' => maze.is_goal(pos),
        b'.' => maze.is_open(pos),
        digit => maze.is_open(pos) && maze.coins(pos) == u32::from(digit - b'0'),
    };
    let is_row = |(y, row): (u32, &Vec<u8>)| {
        let mut cells = (0..).zip(row);
        row.len() == maze.width() as usize && cells.all(|(x, &it)| agrees(Pos::new(x, y), it))
    };
    // A rule of stars agrees with any row.
    let shows_cells = || rows.iter().flatten().any(|&it| it != MARK);
    ((0..).zip(rows).all(is_row) && shows_cells())
        .then(|| Grid::from_values(maze.width(), maze.height(), rows.concat()))
}

pub(super) fn has_marks(picture: &Grid<u8>) -> bool {
    picture.values().contains(&MARK)
}

/// A way from the start over every mark to a goal. All such ways have the same moves and coins.
///
/// # Errors
/// With the cell at which the longest attempt ends.
pub(super) fn thread(maze: &Maze, picture: &Grid<u8>) -> Result<Vec<Pos>, Pos> {
    let start = maze.start().ok_or(Pos::default())?;
    let mut is_free = Grid::filled(maze.width(), maze.height(), false);
    for pos in picture.positions() {
        is_free[pos] = picture[pos] == MARK && pos != start && !maze.is_goal(pos);
    }
    let marks = is_free.values().iter().filter(|&&it| it).count();
    // Straight steps come first, so that a route in four directions keeps its corners.
    let mut way = vec![(start, Direction::ALL.iter())];
    let (mut furthest, mut dead_ends) = ((0, start), 0);
    while dead_ends < MAX_DEAD_ENDS {
        let passed = way.len();
        let Some((from, untried)) = way.last_mut() else {
            break;
        };
        if passed > furthest.0 {
            furthest = (passed, *from);
        }
        let mut neighbours = untried.map(|&it| from.toward(it));
        match neighbours.find(|&to| match passed > marks {
            true => maze.is_goal(to),
            false => is_free.get(to) == Some(&true),
        }) {
            Some(goal) if passed > marks => {
                return Ok(way.into_iter().map(|it| it.0).chain([goal]).collect());
            }
            Some(to) => {
                is_free[to] = false;
                way.push((to, Direction::ALL.iter()));
            }
            None => {
                is_free[*from] = true;
                way.pop();
                dead_ends += 1;
            }
        }
    }
    Err(furthest.1)
}
