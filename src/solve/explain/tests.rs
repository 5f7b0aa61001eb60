use super::*;
use crate::solve::samples::{coins_on, course, field, random_problems, shortest_routes};
use crate::solve::{Search, solve};
use crate::words::Choice;

fn explained(maze: &Maze, rules: Rules) -> Explanation {
    explain(maze, rules, Objective::FewestCoins).unwrap()
}

fn figures(maze: &Maze, rules: Rules) -> Option<(u64, u32, u32, u32)> {
    let it = explained(maze, rules).rivals?;
    Some((
        it.count.exact()?,
        it.tally.moves,
        it.least_coins,
        it.most_coins,
    ))
}

#[test]
fn the_course_mazes_have_their_known_routes() {
    assert_eq!(figures(&course(7), Rules::default()), Some((1, 10, 33, 33)));
    assert_eq!(
        figures(&course(11), Rules::default()),
        Some((1, 28, 99, 99))
    );
    assert_eq!(
        figures(&course(31), Rules::default()),
        Some((2, 227, 1076, 1078))
    );
}

#[test]
#[cfg_attr(
    not(corpus),
    ignore = "needs the maze files that MAZE_LAB_CORPUS names"
)]
fn the_largest_course_maze_has_sixteen_routes() {
    let bytes = std::fs::read(concat!(env!("CORPUS"), "/course/maze_101x101.txt")).unwrap();
    let maze = crate::read(&bytes, None).remove(0).unwrap().maze;
    assert_eq!(
        figures(&maze, Rules::default()),
        Some((16, 369, 1763, 1770))
    );
}

#[test]
fn the_figures_and_the_overlay_match_a_list_of_all_shortest_routes() {
    for (maze, rules) in random_problems(600, 8) {
        let routes = shortest_routes(&maze, rules);
        let sums = routes.iter().map(|route| coins_on(&maze, route));
        let range = sums.clone().min().zip(sums.max());
        let expected = range
            .map(|(least, most)| (routes.len() as u64, routes[0].len() as u32 - 1, least, most));
        assert_eq!(
            figures(&maze, rules),
            expected,
            "{rules}\n{}",
            maze.to_text()
        );
        let mut overlay = Grid::filled(maze.width(), maze.height(), 0);
        routes.iter().flatten().for_each(|&pos| overlay[pos] = 1);
        assert_eq!(explained(&maze, rules).on_route, overlay);
    }
}

#[test]
fn the_best_at_a_cell_is_the_answer_if_it_were_the_goal() {
    for (maze, rules) in random_problems(100, 7) {
        let explanation = explained(&maze, rules);
        for pos in explanation.on_route.positions() {
            let mut moved = maze.clone();
            let route = moved
                .set_goal(pos)
                .ok()
                .and_then(|()| solve(&moved, rules).unwrap());
            let expected = route.map(|it| (it.moves(), it.coins() + maze.coins(pos)));
            assert_eq!(
                explanation.best[pos].map(|it| (it.moves, it.coins)),
                expected
            );
        }
        assert!(
            explanation
                .way_to(Pos::new(maze.width(), 0))
                .contains("cannot")
        );
    }
}

#[test]
fn an_open_square_has_a_central_binomial_number_of_routes() {
    let sentence = |moves| {
        let maze = field(moves + 1, moves + 1, Pos::new(0, 0), Pos::new(moves, moves));
        explained(&maze, Rules::FOUR).sentence()
    };
    assert_eq!(
        sentence(20),
        "There are 137,846,528,820 routes of 40 moves, each with 0 coins."
    );
    // 1200 choose 600 is 3.965 x 10^359.
    assert!(sentence(600).starts_with("There are about 4.0 x 10^359 routes"));
}

#[test]
fn the_sentence_covers_one_route_several_and_none() {
    let sentence = |maze: Maze| explained(&maze, Rules::default()).sentence();
    assert_eq!(
        sentence(course(7)),
        "Only one route is as short as 10 moves, and it has 33 coins."
    );
    assert_eq!(
        sentence(course(31)),
        "There are 2 routes of 227 moves, with 1,076 to 1,078 coins."
    );
    assert_eq!(sentence(Maze::sketch("SXG")), "No route reaches the goal.");
}

#[test]
fn too_large_a_maze_is_declined() {
    let maze = field(2049, 2048, Pos::new(0, 0), Pos::new(1, 0));
    let refusal = explain(&maze, Rules::default(), Objective::Cheapest)
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("(2,048 x 2,048)"), "{refusal}");
}

/// Every route that visits no cell twice, from the end of `trail` to the first goal that it meets.
fn all_routes(maze: &Maze, rules: Rules, trail: &mut Vec<Pos>, routes: &mut Vec<Vec<Pos>>) {
    let last = trail[trail.len() - 1];
    if maze.is_goal(last) {
        return routes.push(trail.clone());
    }
    for (_, next) in maze.neighbours(last, rules) {
        if !trail.contains(&next) {
            trail.push(next);
            all_routes(maze, rules, trail, routes);
            trail.pop();
        }
    }
}

#[test]
fn under_every_objective_the_rivals_are_those_of_a_list_of_all_routes() {
    for (maze, rules) in random_problems(400, 3) {
        let mut routes = Vec::new();
        all_routes(&maze, rules, &mut vec![maze.start().unwrap()], &mut routes);
        for &objective in Objective::ALL {
            let step =
                |it: &[Pos]| f64::from(it[0].x.abs_diff(it[1].x) + it[0].y.abs_diff(it[1].y));
            let distance = |route: &[Pos]| route.windows(2).map(|it| step(it).sqrt()).sum::<f64>();
            let rank = |route: &Vec<Pos>| match objective {
                Objective::Cheapest => (coins_on(&maze, route), route.len()),
                Objective::Distance => (0, (distance(route) * 1e6).round() as usize),
                _ => (0, route.len()),
            };
            let best = routes.iter().map(rank).min();
            let rivals = Vec::from_iter(routes.iter().filter(|it| Some(rank(it)) == best));
            let mut overlay = Grid::filled(maze.width(), maze.height(), 0);
            rivals
                .iter()
                .copied()
                .flatten()
                .for_each(|&pos| overlay[pos] = 1);
            let explanation = explain(&maze, rules, objective).unwrap();
            assert_eq!(explanation.on_route, overlay);
            let count = explanation.rivals.and_then(|it| it.count.exact());
            assert_eq!(count.unwrap_or(0), rivals.len() as u64);

            let route = Search::best_for(objective).run(&maze, rules).unwrap().route;
            let way = |route: &crate::Route| explanation.best[route.positions().last()?];
            assert_eq!(
                route.as_ref().and_then(way).map(|it| (it.moves, it.coins)),
                route.map(|it| (it.moves(), it.coins()))
            );
        }
    }
}

#[test]
fn the_words_follow_the_objective() {
    let maze = Maze::sketch("S95G/X1XX/XXXX");
    let [fewest, most, _, distance] = Objective::ALL else {
        panic!("an objective has no words")
    };
    let way = |&objective| {
        explain(&maze, Rules::default(), objective)
            .unwrap()
            .way_to(Pos::new(2, 0))
    };
    assert_eq!(way(fewest), "Best from the start: 2 moves and 6 coins.");
    assert_eq!(way(most), "Best from the start: 2 moves and 14 coins.");
    assert_eq!(
        way(distance),
        "Best from the start: distance 2.00 and 14 coins."
    );
    let detour = Maze::sketch("S999G/0XXX0/01110");
    let cheapest = explain(&detour, Rules::FOUR, Objective::Cheapest).unwrap();
    assert_eq!(
        cheapest.sentence(),
        "The fewest is 3 coins, and only one such route is as short as 8 moves."
    );
    assert!(cheapest.legend().unwrap().contains("fewest coins, then"));
}
