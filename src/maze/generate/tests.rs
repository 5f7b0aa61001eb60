use crate::words::Choice;
use std::collections::BTreeMap;

use pathfinding::prelude::bfs_reach;

use super::*;
use crate::maze::Rules;
use crate::solve::solve;

fn every_small_maze(style: Style) -> impl Iterator<Item = Maze> {
    let sizes = (1..=9).flat_map(|width| (1..=9).map(move |height| (width, height)));
    let sizes = sizes
        .skip(1)
        .chain([(40, 31), (301, 4), (3, 300), (200, 1)]);
    sizes.flat_map(move |(width, height)| {
        (0..4).map(move |seed| {
            let maze = generate(width, height, style, seed).unwrap();
            assert_eq!((maze.width(), maze.height()), (width, height));
            maze
        })
    })
}

fn passages(maze: &Maze) -> impl Iterator<Item = Pos> {
    maze.blocks().positions().filter(|&pos| maze.is_open(pos))
}

fn exits(maze: &Maze, pos: Pos) -> usize {
    maze.neighbours(pos, Rules::FOUR).count()
}

#[test]
fn every_maze_has_its_size_and_a_route_under_all_rules() {
    for maze in Style::ALL.iter().flat_map(|&style| every_small_maze(style)) {
        for rules in Rules::DISTINCT {
            assert!(solve(&maze, rules).unwrap().is_some(), "{}", maze.to_text());
        }
    }
}

#[test]
fn perfect_styles_are_connected_and_have_no_loops() {
    use Style::*;
    let styles = [Backtracker, Prim, Kruskal, Wilson, Division];
    for maze in styles.into_iter().flat_map(every_small_maze) {
        let next = |&pos: &Pos| maze.neighbours(pos, Rules::FOUR).map(|(_, to)| to);
        let reached = bfs_reach(Pos::new(0, 0), next).count();
        let links = passages(&maze).map(|pos| exits(&maze, pos)).sum::<usize>() / 2;
        let cells = passages(&maze).count();
        assert_eq!((reached, links), (cells, cells - 1), "{}", maze.to_text());
    }
}

#[test]
fn a_braided_maze_has_no_dead_ends() {
    for maze in every_small_maze(Style::Braided).filter(|it| it.width().min(it.height()) > 2) {
        assert!(passages(&maze).all(|pos| exits(&maze, pos) > 1));
    }
}

#[test]
fn wilson_draws_each_of_the_fifteen_trees_on_six_rooms_equally_often() {
    let mut counts = BTreeMap::new();
    for seed in 0..15_000 {
        let maze = generate(5, 3, Style::Wilson, seed).unwrap();
        let shape: Vec<_> = passages(&maze).map(|pos| (pos.x, pos.y)).collect();
        *counts.entry(shape).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (900..1100).contains(count)));
}

#[test]
fn a_very_long_strip_is_generated_in_every_style() {
    for &style in Style::ALL {
        for (width, height) in [(100_000, 3), (1, 100_000)] {
            let maze = generate(width, height, style, 1).unwrap();
            assert!(solve(&maze, Rules::FOUR).unwrap().is_some());
        }
    }
}

#[test]
fn impossible_sizes_are_refused() {
    let refusal = |width, height| generate(width, height, Style::Open, 0).unwrap_err();
    assert_eq!(refusal(1, 1), GenerateError::TooSmall);
    assert_eq!(refusal(0, 9), GenerateError::TooSmall);
    assert_eq!(refusal(8193, 8192), GenerateError::TooLarge);
    assert_eq!(refusal(u32::MAX, u32::MAX), GenerateError::TooLarge);
}

#[test]
fn progress_rises_to_the_number_of_cells() {
    let mut reports = Vec::new();
    generate_with_progress(1600, 1600, Style::Prim, 0, &mut |done| reports.push(done)).unwrap();
    assert!(reports.len() > 2 && reports.is_sorted());
    assert_eq!(reports.last(), Some(&(1600 * 1600)));
}

#[test]
fn a_seed_always_gives_the_same_maze() {
    let pinned = [
        "S6196756/5XXXXXX6/931X7XX9/6X4X4XX3/8X5X561G",
        "S19X6756/XX5X6XXX/93179644/3X8XXXXX/5X56100G",
        "S26X1967/5XXX6XX5/6X931XX7/9XXX6XXX/4438556G",
        "S3179644/3XXX8XX5/561X0XX0/7X5X3XX1/4X4X2XXG",
        "S6196XX7/5X6X5XX6/9X3X1XX7/9XXXXXX6/4438556G",
        "S9675656/9XXXXXX3/17964XX4/3X8X5XX5/610X075G",
        "S314X422/XX3014XX/837886X1/X5X24723/5219X13G",
    ];
    for (&style, rows) in Style::ALL.iter().zip(pinned) {
        assert_eq!(generate(8, 5, style, 1), Ok(Maze::sketch(rows)));
    }
}
