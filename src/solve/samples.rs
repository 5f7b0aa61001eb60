//! Mazes for the tests of searching, explaining and checking.

use crate::grid::{Grid, Pos};
use crate::maze::{Layout, Maze, Rules, WALL};
use crate::random::Random;

/// The course's maze with this many cells a side.
pub(crate) fn course(side: u32) -> Maze {
    let text = match side {
        7 => include_str!("../../static/samples/maze_7x7.txt"),
        11 => include_str!("../../static/samples/maze_11x11.txt"),
        _ => include_str!("../../static/samples/maze_31x31.txt"),
    };
    Maze::sketch(&text.trim().replace('\n', "/"))
}

/// A maze without walls or coins, to be crossed from `start` to `goal`.
pub(crate) fn field(width: u32, height: u32, start: Pos, goal: Pos) -> Maze {
    let mut maze = Maze::new(Grid::filled(width, height, 0), Layout::Blocks).unwrap();
    maze.set_start(start).unwrap();
    maze.set_goal(goal).unwrap();
    maze
}

/// `count` seeded mazes of up to `side` cells a side, each under every rule set. Some are
/// line-drawn, have no coins, no route or many goals, or start on a goal.
pub(crate) fn random_problems(count: u64, side: u32) -> impl Iterator<Item = (Maze, Rules)> {
    (0..count).flat_map(move |seed| {
        let maze = random_maze(&mut Random::new(seed), side);
        Rules::DISTINCT.map(|rules| (maze.clone(), rules))
    })
}

fn random_maze(random: &mut Random, side: u32) -> Maze {
    let (width, height) = (1 + random.below(side), 1 + random.below(side));
    let (layout, mut blocks) = match random.below(6) {
        0 => (
            Layout::Rooms,
            Grid::filled(2 * width + 1, 2 * height + 1, 0),
        ),
        _ => (Layout::Blocks, Grid::filled(width, height, 0)),
    };
    let (walls, coins) = (random.below(45), random.pick(&[1, 2, 10]).unwrap());
    let goals = random.pick(&[1, 1, 1, 1, 1, 2, 3, 20]).unwrap();
    let place = |_| Pos::new(random.below(width), random.below(height));
    let ends: Vec<Pos> = (0..=goals).map(place).collect();
    for pos in blocks.positions() {
        let is_wall = match (layout, pos.x % 2 + pos.y % 2) {
            (Layout::Blocks, _) => random.below(100) < walls && !ends.contains(&pos),
            (Layout::Rooms, 1) => random.below(100) < walls,
            (Layout::Rooms, odd) => odd == 0,
        };
        let on_edge = pos.x == 0 || pos.y == 0 || pos.x == 2 * width || pos.y == 2 * height;
        blocks[pos] = match layout {
            _ if is_wall => WALL,
            Layout::Rooms => WALL * u8::from(on_edge),
            Layout::Blocks => random.below(coins) as u8,
        };
    }
    let mut maze = Maze::new(blocks, layout).unwrap();
    maze.set_start(ends[0]).unwrap();
    maze.set_goals(ends[1..].to_vec()).unwrap();
    maze
}

/// Every route with the fewest moves, listed by the `pathfinding` crate.
pub(crate) fn shortest_routes(maze: &Maze, rules: Rules) -> Vec<Vec<Pos>> {
    // Goals lead nowhere, so that no route passes through one.
    let next = |&pos: &Pos| {
        let moves = maze.neighbours(pos, rules).map(|(_, to)| (to, 1));
        moves.filter(move |_| !maze.is_goal(pos))
    };
    let start = maze.start().unwrap();
    let found =
        pathfinding::prelude::astar_bag_collect(&start, next, |_| 0, |&it| maze.is_goal(it));
    found.map(|(routes, _)| routes).unwrap_or_default()
}

pub(crate) fn coins_on(maze: &Maze, route: &[Pos]) -> u32 {
    route.iter().map(|&pos| maze.coins(pos)).sum()
}
