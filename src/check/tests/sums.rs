use super::super::mistake::Mistake;
use super::*;
use crate::grid::{Grid, Pos};
use crate::maze::{Layout, Maze, Rules};
use crate::random::Random;
use crate::solve::samples::{coins_on, course, field, random_problems, shortest_routes};

fn verdict(maze: &Maze, sum: u32) -> Verdict {
    check_sum(maze, Rules::default(), Answer::Coins(sum)).unwrap()
}

#[test]
fn the_31x31_maze_has_its_known_wrong_answers() {
    let maze = course(31);
    let right = verdict(&maze, 1076);
    assert!(right.correct && right.explanations.is_empty());
    assert_explains(&verdict(&maze, 1078), "No tie-break");
    assert_explains(&verdict(&maze, 1616), "no diagonals");
    assert_explains(&verdict(&maze, 227), "number of moves");
    for sum in [5, 1077] {
        let wrong = verdict(&maze, sum);
        assert_eq!((wrong.correct, wrong.expected), (false, Some(1076)));
        assert!(wrong.explanations.is_empty());
        assert!(
            wrong
                .summary
                .ends_with(&format!("None of the common mistakes gives {sum}."))
        );
    }
}

#[test]
fn each_mistake_explains_its_own_sum() {
    for (rows, sum, words) in [
        ("S88/898/88G", 24, "no diagonals"),
        ("S70/X00/X9G", 7, "no corner cutting"),
        ("0900/SX0X/X00G/XXXX", 9, "except between two walls"),
        ("X1X/S9G", 9, "Counting a diagonal as √2"),
        ("X9X/S1G/X5X", 9, "Most coins instead of fewest"),
        ("X9X/S1G/X5X", 5, "No tie-break"),
        ("S999G/0XXX0/01110", 3, "regardless of length"),
        ("S999G", 4, "number of moves"),
        ("S999G", 5, "with both ends"),
        ("S999G", 3, "between the ends"),
        ("SXG/1X1", 0, "not the same as collecting 0"),
        ("S89/888/98G", 25, "no diagonals, with no tie-break"),
        (
            "S888/8888/8888/888G",
            7,
            "no diagonals, and reporting the cells",
        ),
    ] {
        assert_explains(&verdict(&Maze::sketch(rows), sum), words);
    }
}

#[test]
fn every_mistake_is_found_by_its_id() {
    let cut = Rules::default();
    let cases = [
        ("S999G", cut, 4, "counts-moves"),
        ("SXG/1X1", cut, 0, "zero-for-no-route"),
        ("X9X/S1G/X5X", cut, 5, "no-tie-break"),
        ("X9X/S1G/X5X", cut, 9, "most-coins"),
        ("S88/898/88G", cut, 24, "no-diagonals"),
        ("S70/X00/X9G", cut, 7, "no-corner-cutting"),
        ("0900/SX0X/X00G/XXXX", cut, 9, "no-corner-cutting"),
        ("SXG/X4X", Rules::FOUR, 4, "cuts-corners"),
        ("X1X/S9G", cut, 9, "diagonal-costs-more"),
        ("S999G/0XXX0/01110", cut, 3, "coins-before-moves"),
        ("S999G/0XXX0/01110", cut, 3, "moves-plus-coins"),
        ("X9X/S7G/X1X", cut, 7, "missing-direction"),
        ("S999G2", cut, 2, "wraps-around"),
        ("X1X/S2G/XXX", cut, 2, "skips-edge"),
        ("S789G", cut, 17, "drops-a-coin"),
        (
            "3G2XX/293XX/X3368/X7XX4/596S7",
            cut,
            25,
            "overestimating-heuristic",
        ),
        ("X9X99/9SX9X/XX8XX/X7XXX/XGXXX", cut, 51, "sums-visited"),
        ("XXXXXX/XS111X/X9XX1X/X9G11X/XXXXXX", cut, 5, "not-shortest"),
    ];
    assert_eq!(cases.len(), Mistake::ALL.len());
    for (&mistake, (rows, rules, sum, id)) in Mistake::ALL.iter().zip(cases) {
        let verdict = check_sum(&Maze::sketch(rows), rules, Answer::Coins(sum)).unwrap();
        let found = verdict
            .explanations
            .iter()
            .any(|it| it.mistakes == [mistake]);
        assert!(found && mistake.entry().id == id, "{id}: {verdict:?}");
    }
}

#[test]
fn mistakes_are_relative_to_the_rules_in_force() {
    let wrong = check_sum(&course(31), Rules::FOUR, Answer::Coins(1076)).unwrap();
    assert_eq!(wrong.expected, Some(1616));
    assert_explains(&wrong, "cut any corner");
    let maze = Maze::sketch("SXG/X4X");
    assert_explains(
        &check_sum(&maze, Rules::default(), Answer::NoRoute).unwrap(),
        "leaves no route",
    );
    assert!(
        check_sum(&maze, Rules::FOUR, Answer::NoRoute)
            .unwrap()
            .correct
    );
}

#[test]
fn a_mistaken_route_comes_with_where_it_parts() {
    let finding = verdict(&Maze::sketch("XX9X/S01G"), 9)
        .explanations
        .remove(0);
    let route = [(0, 1), (1, 1), (2, 0), (3, 1)].map(|(x, y)| Pos::new(x, y));
    assert_eq!(
        (finding.route, finding.at),
        (route.to_vec(), Some(route[1]))
    );
}

#[test]
fn no_tie_break_explains_exactly_the_sums_of_equally_short_routes() {
    for (maze, rules) in random_problems(250, 7) {
        let routes = shortest_routes(&maze, rules);
        let sums: Vec<u32> = routes.iter().map(|it| coins_on(&maze, it)).collect();
        let least = sums.iter().min().copied();
        for sum in 0..sums.iter().max().unwrap_or(&0) + 3 {
            let verdict = check_sum(&maze, rules, Answer::Coins(sum)).unwrap();
            assert_eq!(verdict.correct, least == Some(sum));
            let tie = verdict
                .explanations
                .iter()
                .find(|it| it.sentence.starts_with("No tie-break"));
            assert_eq!(tie.is_some(), sums.contains(&sum) && !verdict.correct);
            assert!(tie.is_none_or(|it| routes.contains(&it.route) && coins_on(&maze, &it.route) == sum));
        }
    }
}

#[test]
fn a_hopeless_search_for_a_sum_gives_up_and_says_so() {
    let mut random = Random::new(1);
    let even = (0..150 * 150).map(|_| 2 * random.below(5) as u8).collect();
    let mut maze = Maze::new(Grid::from_values(150, 150, even), Layout::Blocks).unwrap();
    maze.set_start(Pos::new(0, 75)).unwrap();
    maze.set_goal(Pos::new(149, 75)).unwrap();
    assert_explains(&verdict(&maze, 600), "No tie-break");
    assert!(
        verdict(&maze, 601)
            .summary
            .contains("too many equally short routes")
    );
}

#[test]
fn a_maze_too_large_to_explain_is_still_judged() {
    let maze = field(2049, 2048, Pos::new(0, 0), Pos::new(2, 0));
    assert!(verdict(&maze, 0).correct);
    assert!(
        verdict(&maze, 9)
            .summary
            .contains("tried only on mazes of up to")
    );
    assert!(check_route(&maze, Rules::default(), "RR").unwrap().correct);
    let detour = check_route(&maze, Rules::default(), "D R R U").unwrap();
    assert!(!detour.correct && detour.summary.contains("found only in mazes of up to"));
}
