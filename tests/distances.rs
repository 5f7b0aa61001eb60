//! `--objective distance` against the optimal lengths published with the Moving AI benchmark maps.

mod common;

use common::{corpus, run_in};

/// Checks every `stride`th scenario of `map`, of which there should be `count`.
fn check_scenarios(map: &str, stride: usize, count: usize) {
    let folder = corpus().join("movingai");
    let scenarios = std::fs::read_to_string(folder.join(format!("{map}.scen"))).unwrap();
    let rows: Vec<&str> = scenarios.lines().skip(1).step_by(stride).collect();
    assert_eq!(rows.len(), count);
    for row in rows {
        let [.., x, y, to_x, to_y, published] = row.split_whitespace().collect::<Vec<_>>()[..]
        else {
            panic!("{row} is not a scenario");
        };
        for algorithm in ["astar", "jps"] {
            let ends = format!("--start {x},{y} --goal {to_x},{to_y}");
            let arguments =
                format!("solve {map} {ends} --json --objective distance --algorithm {algorithm}");
            let ran = run_in(&folder, &arguments, "");
            let distance = ran.json()[0]["distance"].as_f64().expect(&ran.err);
            let error = distance - published.parse::<f64>().unwrap();
            assert!(
                error.abs() < 0.001,
                "{algorithm} gives {distance} for {row}"
            );
        }
    }
}

#[test]
#[cfg_attr(
    not(corpus),
    ignore = "needs the maze files that MAZE_LAB_CORPUS names"
)]
fn every_scenario_of_the_arena_matches() {
    check_scenarios("arena.map", 1, 160);
}

#[test]
#[cfg_attr(
    not(corpus),
    ignore = "needs the maze files that MAZE_LAB_CORPUS names"
)]
fn a_spread_of_scenarios_of_the_large_maze_matches() {
    check_scenarios("maze512-32-9.map", 200, 41);
}
