use super::*;
use crate::solve::samples::{coins_on, course, field, random_problems, shortest_routes};
use crate::solve::solve;

fn figures(maze: &Maze, rules: Rules) -> Option<(u64, u32, u32, u32)> {
    let it = explain(maze, rules).unwrap().shortest?;
    Some((it.count.exact()?, it.moves, it.least_coins, it.most_coins))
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
fn the_largest_course_maze_has_sixteen_routes() {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/corpus");
    let corpus = std::env::var("MAZE_LAB_CORPUS").unwrap_or(beside.to_owned());
    let Ok(bytes) = std::fs::read(format!("{corpus}/course/maze_101x101.txt")) else {
        let message =
            format!("skipped the count of routes in the 101x101: no corpus at {corpus}\n");
        return std::io::Write::write_all(&mut std::io::stderr(), message.as_bytes()).unwrap();
    };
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
        assert_eq!(explain(&maze, rules).unwrap().on_route, overlay);
    }
}

#[test]
fn the_best_at_a_cell_is_the_answer_if_it_were_the_goal() {
    for (maze, rules) in random_problems(100, 7) {
        let explanation = explain(&maze, rules).unwrap();
        for pos in explanation.on_route.positions() {
            let mut moved = maze.clone();
            let route = moved
                .set_goal(pos)
                .ok()
                .and_then(|()| solve(&moved, rules).unwrap());
            let expected = route.map(|it| (it.moves(), it.coins() + maze.coins(pos)));
            assert_eq!(explanation.best_at(pos), expected);
        }
        assert_eq!(explanation.best_at(Pos::new(maze.width(), 0)), None);
    }
}

#[test]
fn an_open_square_has_a_central_binomial_number_of_routes() {
    let sentence = |moves| {
        let maze = field(moves + 1, moves + 1, Pos::new(0, 0), Pos::new(moves, moves));
        explain(&maze, Rules::FOUR).unwrap().sentence()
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
    let sentence = |maze: Maze| explain(&maze, Rules::default()).unwrap().sentence();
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
    let refusal = explain(&maze, Rules::default()).unwrap_err().to_string();
    assert!(refusal.contains("(2,048 x 2,048)"), "{refusal}");
}
