//! Which of two symbols is the wall.

use super::routes::are_ends_joined;
use crate::grid::{Direction, Grid, Pos};
use crate::maze::model::{Maze, WALL};

/// The blocks around the edge, in reading order.
pub(super) fn border(maze: &Maze) -> impl Iterator<Item = Pos> {
    let (width, height) = (maze.blocks().width(), maze.blocks().height());
    (0..height).flat_map(move |y| {
        let step = if y == 0 || y + 1 == height {
            1
        } else {
            width.max(2) - 1
        };
        (0..width)
            .step_by(step as usize)
            .map(move |x| Pos::new(x, y))
    })
}

fn is_end(maze: &Maze, pos: Pos) -> bool {
    maze.start() == Some(pos) || maze.is_goal(pos)
}

/// Exchanges wall and floor. The ends stay open.
pub(crate) fn swap(maze: &Maze) -> Maze {
    let blocks = maze.blocks();
    let swapped = |pos| {
        if blocks[pos] == WALL || is_end(maze, pos) {
            0
        } else {
            WALL
        }
    };
    let mut maze = maze.clone();
    maze.blocks = Grid::from_values(
        blocks.width(),
        blocks.height(),
        blocks.positions().map(swapped).collect(),
    );
    maze
}

/// Whether `block` makes a wall all round, with openings for two ends, each up to two cells wide.
pub(crate) fn is_ringed_by(maze: &Maze, block: u8) -> bool {
    let others = border(maze).filter(|&pos| maze.blocks()[pos] != block && !is_end(maze, pos));
    maze.width().min(maze.height()) >= 4
        && others.take(5).count() <= if maze.width() < 9 { 2 } else { 4 }
}

/// Whether a maze that was read with a guess for the wall has wall and floor the wrong way round.
/// `habit` says so if the two symbols are usually used in one way.
pub(crate) fn is_inverted(maze: &Maze, habit: Option<bool>) -> bool {
    if let Some(room) = rooms_block(maze) {
        return room == WALL;
    }
    let [floor, walls] = [0, WALL].map(|block| largest_share(maze, block));
    // In a small grid, the obstacles of an open field are often one patch.
    let enough = if maze.width().min(maze.height()) < 7 {
        1.0
    } else {
        0.9
    };
    // Obstacles in an open field leave a border of floor too, but unlike floor they are scattered.
    let looks_inverted = match (is_ringed_by(maze, WALL), is_ringed_by(maze, 0)) {
        (true, _) if floor > 0.4 && (habit != Some(true) || floor > enough) => false,
        (_, true) if walls > 0.4 && (habit != Some(false) || walls > enough) => true,
        _ if (walls - floor).abs() > 0.4 => walls > floor,
        _ => habit.unwrap_or(walls > floor),
    };
    if habit == Some(looks_inverted) {
        return looks_inverted;
    }
    let swapped = swap(maze);
    let [likely, other] = if looks_inverted {
        [&swapped, maze]
    } else {
        [maze, &swapped]
    };
    // The walls of a walled maze join its ends too, so that proves nothing there.
    looks_inverted
        != (!is_walled_maze(likely) && !are_ends_joined(likely) && are_ends_joined(other))
}

/// Corridors take half of what a wall encloses. Obstacles in a field take less than two fifths.
fn is_walled_maze(maze: &Maze) -> bool {
    let blocks = maze.blocks();
    let floor = blocks
        .positions()
        .filter(|&pos| blocks[pos] != WALL && !is_end(maze, pos));
    is_ringed_by(maze, WALL)
        && 5 * (floor.count() as u32 + 1) >= 2 * (maze.width() - 2) * (maze.height() - 2)
}

/// Most mazes are rooms at every other position, with posts diagonally between them. If the ends
/// both stand where one block always does, and the posts are all the other, that block is floor.
fn rooms_block(maze: &Maze) -> Option<u8> {
    let (start, goals) = maze.ends().ok()?;
    let parity = |pos: Pos| (pos.x % 2, pos.y % 2);
    let only_block = |class| {
        let mut all = maze
            .blocks()
            .positions()
            .filter(|&pos| parity(pos) == class && !is_end(maze, pos));
        let first = maze.blocks()[all.next()?];
        all.all(|pos| maze.blocks()[pos] == first).then_some(first)
    };
    let room = only_block(parity(start))?;
    let post = only_block(parity(Pos::new(start.x + 1, start.y + 1)))?;
    (parity(goals[0]) == parity(start) && room != post).then_some(room)
}

/// How much of the cells that hold `block` the largest connected patch has.
fn largest_share(maze: &Maze, block: u8) -> f32 {
    let blocks = maze.blocks();
    let is_left = blocks
        .positions()
        .map(|pos| blocks[pos] == block || is_end(maze, pos));
    let mut is_left = Grid::from_values(blocks.width(), blocks.height(), is_left.collect());
    let (mut largest, mut total) = (0_u32, 0);
    let mut stack = Vec::new();
    for seed in blocks.positions() {
        let before = total;
        stack.push(seed);
        while let Some(pos) = stack.pop() {
            if is_left.contains(pos) && std::mem::take(&mut is_left[pos]) {
                total += 1;
                stack.extend(Direction::STRAIGHT.map(|way| pos.toward(way)));
            }
        }
        largest = largest.max(total - before);
    }
    largest as f32 / total.max(1) as f32
}
