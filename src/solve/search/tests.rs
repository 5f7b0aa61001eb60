use super::*;
use crate::grid::{Direction, Pos};
use crate::maze::{Maze, Rules};
use crate::solve::Route;
use crate::solve::samples::{coins_on, course, field, random_problems};
use crate::words::Choice;

fn search(algorithm: Algorithm, objective: Objective, heuristic: Heuristic) -> Search {
    Search {
        algorithm,
        objective,
        heuristic,
    }
}

fn plain(algorithm: Algorithm) -> Search {
    Search {
        algorithm,
        ..Search::default()
    }
}

fn every_search(objective: Objective) -> impl Iterator<Item = Search> {
    Algorithm::ALL.iter().flat_map(move |&algorithm| {
        let count = if algorithm.uses_heuristic() {
            Heuristic::ALL.len()
        } else {
            1
        };
        Heuristic::ALL[..count]
            .iter()
            .map(move |&it| search(algorithm, objective, it))
    })
}

/// Each objective as one weight a move, worked out apart from `Objective::rank`.
fn weight(maze: &Maze, objective: Objective, way: Direction, to: Pos) -> u64 {
    let coins = u64::from(maze.coins(to));
    match objective {
        Objective::FewestCoins => 1_000_000 + coins,
        Objective::MostCoins => 1_000_000 - coins,
        Objective::Cheapest => 1_000_000 * coins + 1,
        Objective::Distance if way.is_diagonal() => 1_414_213_562_373,
        Objective::Distance => 1_000_000_000_000,
    }
}

fn oracle(maze: &Maze, rules: Rules, objective: Objective) -> Option<u64> {
    let next = |&pos: &Pos| {
        let moves = maze.neighbours(pos, rules);
        moves.map(|(way, to)| (to, weight(maze, objective, way, to)))
    };
    let found = pathfinding::prelude::dijkstra(&maze.start()?, next, |&pos| maze.is_goal(pos));
    found.map(|(_, weight)| weight)
}

/// The weight of a route, which must be legal.
fn weigh(maze: &Maze, rules: Rules, objective: Objective, route: &Route) -> u64 {
    let positions: Vec<Pos> = route.positions().collect();
    assert_eq!(Some(positions[0]), maze.start());
    assert!(maze.is_goal(positions[positions.len() - 1]));
    assert_eq!(route.coins(), coins_on(maze, &positions));
    let step = |(from, way)| weight(maze, objective, way, maze.step(from, way, rules).unwrap());
    route.positions().zip(route.directions()).map(step).sum()
}

#[test]
fn every_route_is_legal_and_every_guarantee_holds() {
    for (maze, rules) in random_problems(700, 12) {
        for &objective in Objective::ALL {
            let best = oracle(&maze, rules, objective);
            let auto = search(Algorithm::Auto, objective, Heuristic::Auto);
            let reference = auto.run(&maze, rules).unwrap().route;
            for search in every_search(objective) {
                let case = || format!("{search:?}, {rules}\n{}", maze.to_text());
                let route = search.run(&maze, rules).unwrap().route;
                let found = route.as_ref().map(|it| weigh(&maze, rules, objective, it));
                assert_eq!(found.is_some(), best.is_some(), "{}", case());
                assert!(
                    found == best || !search.guarantee(&maze, rules).best,
                    "{}",
                    case()
                );
                let cost = |route: &Option<Route>| route.as_ref().map(|it| objective.cost(it));
                assert_eq!(
                    cost(&route) == cost(&reference),
                    found == best,
                    "{}",
                    case()
                );
            }
        }
    }
}

#[test]
fn jump_points_give_the_shortest_distance_on_larger_mazes() {
    let jps = search(Algorithm::Jps, Objective::Distance, Heuristic::Auto);
    for (maze, rules) in random_problems(2500, 36) {
        let route = jps.run(&maze, rules).unwrap().route;
        let found = route.map(|it| weigh(&maze, rules, Objective::Distance, &it));
        let best = oracle(&maze, rules, Objective::Distance);
        assert_eq!(found, best, "{rules}\n{}", maze.to_text());
    }
}

#[test]
fn the_searches_that_break_ties_promise_and_give_the_assignments_answer() {
    use Algorithm::*;
    let (maze, rules) = (course(31), Rules::default());
    for &algorithm in Algorithm::ALL {
        let promised = plain(algorithm).guarantee(&maze, rules).best;
        assert_eq!(promised, ![Jps, Greedy, Dfs].contains(&algorithm));
        let route = plain(algorithm).run(&maze, rules).unwrap().route.unwrap();
        assert!(!promised || (route.moves(), route.coins()) == (227, 1076));
    }
}

#[test]
fn a_guarantee_depends_on_the_rules_the_objective_and_the_coins() {
    use {Algorithm::*, Heuristic::*, Objective::*};
    let (coins, bare) = (Maze::sketch("S1/2G"), Maze::sketch("S0/0G"));
    let (eight, four) = (Rules::default(), Rules::FOUR);
    for (search, maze, rules, words) in [
        (
            search(Astar, FewestCoins, Manhattan),
            &coins,
            eight,
            "Manhattan heuristic overestimates",
        ),
        (
            search(Astar, FewestCoins, Manhattan),
            &coins,
            four,
            "Guaranteed",
        ),
        (
            search(Astar, MostCoins, Euclidean),
            &coins,
            eight,
            "counts 1.",
        ),
        (
            search(Astar, Distance, Euclidean),
            &coins,
            eight,
            "Guaranteed",
        ),
        (search(Astar, Distance, Octile), &coins, eight, "Guaranteed"),
        (
            search(Jps, Distance, Manhattan),
            &coins,
            eight,
            "counts √2.",
        ),
        (search(Jps, Distance, Octile), &coins, eight, "Guaranteed"),
        (plain(Jps), &coins, four, "knows nothing of coins"),
        (plain(Jps), &bare, four, "Guaranteed"),
        (plain(Jps), &bare, eight, "may not find the fewest moves"),
        (search(Bfs, Cheapest, Zero), &coins, eight, "a longer route"),
        (search(Bfs, Cheapest, Zero), &bare, eight, "Guaranteed"),
        (
            search(Bidirectional, Distance, Zero),
            &coins,
            eight,
            "not as √2",
        ),
        (
            search(Bidirectional, Distance, Zero),
            &coins,
            four,
            "Guaranteed",
        ),
    ] {
        let guarantee::Guarantee { best, sentence } = search.guarantee(maze, rules);
        assert!(sentence.contains(words), "{search:?}: {sentence}");
        assert_eq!(best, words == "Guaranteed");
    }
}

#[test]
fn an_estimate_saves_visits_and_jumping_saves_more() {
    let maze = field(60, 60, Pos::new(5, 30), Pos::new(55, 40));
    let visited = |algorithm| {
        let search = search(algorithm, Objective::Distance, Heuristic::Auto);
        search
            .run(&maze, Rules::default())
            .unwrap()
            .visited
            .unwrap()
    };
    assert!(visited(Algorithm::Dijkstra) > 2000);
    assert_eq!(
        (visited(Algorithm::Astar), visited(Algorithm::Jps)),
        (51, 3)
    );
}

#[test]
fn the_method_of_auto_is_the_one_that_runs() {
    let name = |objective| {
        search(Algorithm::Auto, objective, Heuristic::Auto)
            .method()
            .name
    };
    assert_eq!(
        name(Objective::FewestCoins),
        crate::solve::TUNED_METHOD.name
    );
    assert_eq!(name(Objective::MostCoins), bfs::METHOD.name);
    assert_eq!(name(Objective::Cheapest), dijkstra::METHOD.name);
}

#[test]
fn the_two_lengths_are_a_convergent_of_root_two() {
    assert_eq!(DIAGONAL * DIAGONAL - 2 * STRAIGHT * STRAIGHT, 1);
}

#[test]
fn each_step_of_a_recording_visits_one_cell_of_the_frontier() {
    let is_visited = |mark| mark == Mark::Visited as u8 || mark == Mark::GoalVisited as u8;
    for (maze, rules) in random_problems(120, 8) {
        for search in Algorithm::ALL[1..].iter().copied().map(plain) {
            let outcome = search.run(&maze, rules).unwrap();
            let recording = record(&maze, rules, search).unwrap();
            let last = recording.len() - 1;
            let route = Vec::from_iter(outcome.route.iter().flat_map(Route::positions));
            assert_eq!(recording.frame(last).way, route);
            assert_eq!(Some(recording.frame(last).visited), outcome.visited);
            assert_eq!(recording.frame(last), recording.frame(usize::MAX));
            for step in (1..last).rev() {
                let (before, frame) = (recording.frame(step - 1), recording.frame(step));
                let current = frame.current.unwrap();
                assert!(
                    before.marks[current] != Mark::Unseen as u8
                        && !is_visited(before.marks[current])
                );
                let visited = frame.marks.values().iter().filter(|&&it| is_visited(it));
                assert_eq!(visited.count(), step);
                assert!(maze.start() == Some(frame.way[0]) || maze.is_goal(frame.way[0]));
                assert_eq!(frame.way.last(), Some(&current));
                for pair in frame.way.windows(2) {
                    assert!(maze.neighbours(pair[0], rules).any(|(_, to)| to == pair[1]));
                }
            }
        }
    }
}

#[test]
fn a_recording_tells_each_step_with_its_numbers() {
    let story = |search| {
        let recording = record(&Maze::sketch("S9G/X1X"), Rules::default(), search).unwrap();
        Vec::from_iter((0..recording.len()).map(|step| recording.frame(step).sentence))
    };
    let expected = [
        "The frontier holds only the start, (0,0).",
        "Visit (0,0), 0 moves from the start with 0 coins: it adds 2 cells to the frontier.",
        "Visit (1,0), 1 move from the start with 9 coins: it adds 1 cell to the frontier.",
        "Visit (1,1), 1 move from the start with 1 coin: it adds nothing to the frontier and finds a better way to 1 cell.",
        "Visit (2,0), 2 moves from the start with 1 coin: it is the goal.",
        "The goal is reached after visiting 4 cells: the route has 2 moves and 1 coin.",
    ];
    assert_eq!(story(Search::default()), expected);
    let astar = search(Algorithm::Astar, Objective::Distance, Heuristic::Auto);
    assert!(story(astar)[2].contains("g + h = 1 + 1 = 2"));
    assert!(story(plain(Algorithm::Greedy))[1].contains("h = 2"));
    let dijkstra = search(Algorithm::Dijkstra, Objective::Distance, Heuristic::Auto);
    assert!(story(dijkstra)[3].contains("(1,1), the nearest on the frontier at distance 1.41"));
    assert!(story(plain(Algorithm::Bidirectional))[0].contains("another at the goal"));
}

#[test]
fn a_maze_without_ends_or_too_large_to_watch_is_declined() {
    let (rules, dfs) = (Rules::default(), plain(Algorithm::Dfs));
    let refusal = dfs.run(&Maze::sketch("S0"), rules).unwrap_err();
    assert_eq!(refusal.to_string(), "The maze has no goal.");
    let maze = |height| field(512, height, Pos::new(0, 0), Pos::new(511, 511));
    assert!(record(&maze(512), rules, dfs).is_ok());
    assert_eq!(
        record(&maze(513), rules, dfs).unwrap_err().to_string(),
        "A search can be watched on mazes of up to 262,144 cells (512 x 512); this one has 262,656."
    );
}

#[test]
fn the_head_of_the_queue_is_the_cell_that_is_visited_next() {
    for (maze, rules) in random_problems(40, 9) {
        let searches = Objective::ALL.iter().flat_map(|&it| every_search(it));
        for search in searches {
            let recording = record(&maze, rules, search).unwrap();
            for step in 0..recording.len() {
                let head = recording.queue(step, true).first().map(|it| it.0);
                let next = recording.frame(step + 1).current;
                assert_eq!(head, next, "{search:?}, step {step}\n{}", maze.to_text());
            }
        }
    }
}

#[test]
fn cells_and_the_queue_show_the_numbers_of_their_step() {
    let maze = Maze::sketch("S9G/X1X");
    let [bfs, astar] = [Algorithm::Bfs, Algorithm::Astar]
        .map(|it| record(&maze, Rules::default(), plain(it)).unwrap());
    let goal = |step| {
        bfs.numbers(&bfs.frame(step), Pos::new(2, 0), true)
            .map(|it| it.join(" "))
    };
    assert_eq!(
        [1, 2, 3].map(goal),
        [None, Some("2 Σ9".into()), Some("2 Σ1".into())]
    );
    let queue = astar.queue(1, true).into_iter();
    let queue = Vec::from_iter(queue.map(|(pos, it)| format!("{pos} {}", it.join(" "))));
    assert_eq!(queue, ["(1,1) 2 1+1 Σ1", "(1,0) 2 1+1 Σ9"]);
}

#[test]
fn the_last_open_step_is_before_a_cell_beside_the_goal_is_reached() {
    let maze = Maze::sketch("S1234G");
    for (algorithm, last) in [
        (Algorithm::Bfs, 3),
        (Algorithm::Bidirectional, 3),
        (Algorithm::Jps, 0),
    ] {
        let recording = record(&maze, Rules::default(), plain(algorithm)).unwrap();
        assert_eq!(recording.last_open_step(), last, "{algorithm:?}");
    }
}

#[test]
fn every_method_on_offer_for_handing_in_is_guaranteed() {
    let maze = crate::maze::read::read(b"S19\n23G\n", None)
        .remove(0)
        .unwrap()
        .maze;
    for &objective in Objective::ALL {
        let searches = Search::all_best_for(objective);
        assert!(searches.iter().any(|it| it.algorithm == Algorithm::Astar));
        for search in searches {
            assert!(search.guarantee(&maze, Rules::default()).best, "{search:?}");
        }
    }
}
