//! What only the crate can see: line-drawn mazes, several goals, the reachable area and progress.
//! `tests/solving.rs` holds the published answers and the property tests of the public solver.

use pathfinding::prelude::{bfs_reach, dijkstra, dijkstra_all};

use super::terrain::TALL;
use super::*;
use crate::grid::Direction;
use crate::maze::generate::{Style, generate};
use crate::maze::{Layout, WALL};
use crate::random::Random;
use crate::words::Choice;

/// Random blocks, with walls anywhere or nowhere: in rooms, on posts and in the border.
fn scatter(random: &mut Random, width: u32, height: u32, layout: Layout) -> Option<Maze> {
    let walls = random.below(50);
    let mut blocks = Grid::filled(width, height, 0);
    for block in blocks.values_mut() {
        let is_wall = random.below(100) < walls;
        *block = if is_wall {
            WALL
        } else {
            random.below(10) as u8
        };
    }
    let mut maze = Maze::new(blocks, layout).unwrap();
    let positions = maze.blocks().positions();
    let open: Vec<Pos> = positions.filter(|&pos| maze.is_open(pos)).collect();
    maze.set_start(random.pick(&open)?).unwrap();
    let goals = (0..random.pick(&[1, 1, 2, 5, 40])?).filter_map(|_| random.pick(&open));
    maze.set_goals(goals.collect()).unwrap();
    Some(maze)
}

fn assorted_mazes() -> impl Iterator<Item = Maze> {
    let sizes = [(3, 3), (9, 7), (33, 17), (67, 35), (3, TALL + 1), (9, 301)];
    let mut random = Random::new(4);
    (0..360).filter_map(move |case| {
        let (width, height) = sizes[case % sizes.len()];
        let layout = random.pick(&[Layout::Blocks, Layout::Rooms])?;
        scatter(&mut random, width, height, layout)
    })
}

#[test]
fn the_route_is_legal_and_as_good_as_dijkstra_finds_to_any_goal() {
    let mut outcomes = [0; 2];
    for maze in assorted_mazes() {
        for rules in Rules::DISTINCT {
            let start = maze.start().unwrap();
            let cost = |to| 1 << 32 | u64::from(maze.coins(to));
            let moves = |&from: &Pos| maze.neighbours(from, rules).map(|(_, to)| (to, cost(to)));
            let best = dijkstra(&start, moves, |&pos| maze.is_goal(pos));
            let route = solve(&maze, rules).unwrap();
            assert_eq!(
                route.as_ref().map(|route| (route.moves(), route.coins())),
                best.map(|(_, cost)| ((cost >> 32) as u32, cost as u32)),
                "{rules}\n{}",
                maze.to_text()
            );
            outcomes[usize::from(route.is_some())] += 1;
            let Some(route) = route else { continue };
            let step = |from, way| maze.step(from, way, rules);
            assert!(maze.is_goal(route.directions().try_fold(start, step).unwrap()));
            assert_eq!(route, Route::walk(&maze, start, route.directions()));
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn the_reachable_area_is_what_legal_moves_reach_with_the_gaps_between() {
    for maze in assorted_mazes() {
        for rules in Rules::DISTINCT {
            let start = maze.start().unwrap();
            let mut expected = Grid::filled(maze.blocks().width(), maze.blocks().height(), 0);
            let moves = |&from: &Pos| maze.neighbours(from, rules).map(|(_, to)| to);
            for pos in bfs_reach(start, moves) {
                expected[maze.block_of(pos)] = 1;
                for (way, _) in maze.neighbours(pos, rules) {
                    expected[maze.block_of(pos).toward(way)] = 1;
                }
            }
            let area = reachable(&maze, rules, start);
            assert!(area == expected, "{rules}\n{}", maze.to_text());
        }
    }
}

#[test]
fn both_floods_label_the_same_mazes_by_depth_and_give_the_same_route() {
    let styles = Style::ALL.iter();
    let generated = styles.map(|&style| generate(131, 67, style, 1).unwrap());
    let mut compared = 0;
    for maze in assorted_mazes().chain(generated) {
        for rules in Rules::DISTINCT {
            let terrain = Terrain::of(&maze, rules);
            let fresh = || Flood::new(terrain.blocks(), terrain.rules());
            if !fresh().strips.is_tiled() {
                continue;
            }
            let start = maze.start().unwrap();
            // Between two rooms lies a gap.
            let length = if maze.layout() == Layout::Rooms { 2 } else { 1 };
            let moves = |&from: &Pos| maze.neighbours(from, rules).map(|(_, to)| (to, length));
            let mut depths = dijkstra_all(&start, moves);
            depths.insert(start, (start, 0));
            let routes = [Ground::Corridors, Ground::Fields { longest: None }].map(|ground| {
                let (mut flood, source) = (fresh(), terrain.block_of(start));
                flood.run(ground, [source].into_iter(), None, &mut |_| {});
                for pos in maze.blocks().positions().filter(|&pos| maze.contains(pos)) {
                    let expected = depths.get(&pos).map(|&(_, depth)| depth as usize % 3);
                    let label = flood.label(terrain.block_of(pos));
                    assert_eq!(label, expected, "{ground:?}, {rules}, {pos}");
                }
                search(&maze, &terrain, ground, fresh(), &mut |_| {})
            });
            assert_eq!(routes[0], routes[1], "{rules}\n{}", maze.to_text());
            // The scout's bound, and the tightest that is true.
            let fewest = routes[0].clone().unwrap().map(|it| it.moves() * length);
            let scouted = scout::some_length(&maze, rules);
            assert!(scouted.is_none() || fewest.is_some() && scouted >= fewest);
            for longest in [scouted, fewest] {
                let ground = Ground::Fields { longest };
                let route = search(&maze, &terrain, ground, fresh(), &mut |_| {});
                assert_eq!(route, routes[0], "{rules}\n{}", maze.to_text());
            }
            compared += 1;
        }
    }
    assert!(compared > 400, "{compared}");
}

#[test]
fn nothing_is_reachable_from_a_wall() {
    let area = reachable(&Maze::sketch("SXG"), Rules::default(), Pos::new(1, 0));
    assert_eq!(area.values(), [0, 0, 0]);
}

#[test]
fn the_nearest_goal_wins_and_then_the_cheapest() {
    let steps = |rows| {
        let route = solve(&Maze::sketch(rows), Rules::default()).unwrap();
        route.unwrap().directions().collect::<Vec<_>>()
    };
    assert_eq!(steps("G9S00G"), [Direction::Left; 2]);
    assert_eq!(steps("G9S1G"), [Direction::Right; 2]);
    assert_eq!(steps("G1S9G"), [Direction::Left; 2]);
}

#[test]
fn progress_comes_about_once_in_a_million_cells() {
    // One for each engine: open ground, and a single corridor. Every cell is on a shortest route.
    for (width, height) in [(1800, 1800), (1800 * 1800, 1)] {
        let mut maze = Maze::new(Grid::filled(width, height, 1), Layout::Blocks).unwrap();
        maze.set_start(Pos::new(0, 0)).unwrap();
        maze.set_goal(Pos::new(width - 1, height - 1)).unwrap();
        let mut millions = Vec::new();
        let mut note = |cells| millions.push(cells / 1_000_000);
        let route = solve_with_progress(&maze, Rules::FOUR, &mut note).unwrap();
        assert_eq!(route.unwrap().moves(), width + height - 2);
        assert_eq!(millions, [1, 2, 3]);
    }
}
