use super::*;
use crate::grid::{Direction, Grid};
use crate::maze::{Corners, Layout, Maze, Moves, Rules, WALL};
use crate::random::Random;
use crate::solve::samples::{coins_on, course, field, random_problems, shortest_routes};

fn verdict(maze: &Maze, sum: u32) -> Verdict {
    check_sum(maze, Rules::default(), Claim::Coins(sum)).unwrap()
}

fn sentences(verdict: &Verdict) -> Vec<&str> {
    verdict
        .explanations
        .iter()
        .map(|it| it.sentence.as_str())
        .collect()
}

#[track_caller]
fn assert_explains(verdict: &Verdict, words: &str) {
    let found = sentences(verdict).iter().any(|it| it.contains(words));
    assert!(
        found && !verdict.correct,
        "{words}: {:?}",
        sentences(verdict)
    );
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
fn mistakes_are_relative_to_the_rules_in_force() {
    let wrong = check_sum(&course(31), Rules::FOUR, Claim::Coins(1076)).unwrap();
    assert_eq!(wrong.expected, Some(1616));
    assert_explains(&wrong, "cut any corner");
    let maze = Maze::sketch("SXG/X4X");
    assert_explains(
        &check_sum(&maze, Rules::default(), Claim::NoRoute).unwrap(),
        "leaves no route",
    );
    assert!(
        check_sum(&maze, Rules::FOUR, Claim::NoRoute)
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
            let verdict = check_sum(&maze, rules, Claim::Coins(sum)).unwrap();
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

#[test]
fn exactly_the_best_routes_are_accepted() {
    for (maze, rules) in random_problems(300, 6) {
        let routes = shortest_routes(&maze, rules);
        let least = routes.iter().map(|it| coins_on(&maze, it)).min();
        for route in routes.iter().filter(|route| route.len() > 1).take(20) {
            let word = |step: &[Pos]| Direction::between(step[0], step[1]).unwrap().word();
            let words: Vec<_> = route.windows(2).map(word).collect();
            let verdict = check_route(&maze, rules, &words.join(" ")).unwrap();
            assert_eq!(verdict.correct, Some(coins_on(&maze, route)) == least);
            assert_eq!(verdict.explanations.len(), usize::from(!verdict.correct));
            let listed: String = route.iter().map(Pos::to_string).collect();
            assert!(!verdict.correct || check_route(&maze, rules, &listed).unwrap().correct);
        }
    }
}

#[test]
fn both_of_two_equal_routes_are_accepted() {
    for text in ["(0,0) (1,0) (2,0)", "(0,0) (1,1) (2,0)", "RR", "DR UR"] {
        assert!(
            check_route(&Maze::sketch("S5G/X5X"), Rules::default(), text)
                .unwrap()
                .correct
        );
    }
}

#[test]
fn a_route_is_read_in_any_notation_and_the_reading_is_named() {
    let maze = Maze::sketch("XS12XX/XXXX4G");
    for (text, reading) in [
        ("(1,0) -> (2,0) -> (3,0) -> (4,1) -> (5,1)", "x,y from 0."),
        (
            "Route (x,y from 0): (1,0) (2,0) (3,0) (4,1) (5,1)",
            "x,y from 0.",
        ),
        ("1,0-2,0-3,0-4,1-5,1", "x,y from 0."),
        (
            "1. (1,0)\r\n2. (2,0)\r\n3. (3,0)\r\n4. (4,1)\r\nStep 5: (5,1).",
            "x,y from 0.",
        ),
        (
            "path = [[0, 1], [0, 2], [0, 3], [1, 4], [1, 5]]",
            "row,column from 0.",
        ),
        ("2 1\n3 1\n4 1\n5 2\n6 2", "x,y from 1."),
        ("1,2; 1,3; 1,4; 2,5; 2,6", "row,column from 1."),
        (
            "(5,1) (4,1) (3,0) (2,0) (1,0)",
            "x,y from 0, from the goal back to the start.",
        ),
        (
            "(2,0) (3,0) (4,1) (5,1)",
            "x,y from 0, with the start left out.",
        ),
        (
            "(1,0) (2,0) (3,0) (4,1)",
            "x,y from 0, with the goal left out.",
        ),
        (
            "S → (x=2, y=0) → (x=3, y=0) → (x=4, y=1) → G",
            "x,y from 0, with the start and the goal left out.",
        ),
        ("R R DR R", "directions from the start."),
        ("rr,rd,r", "directions from the start."),
        ("E->E->SE->E", "directions from the start."),
        (
            "['Right', 'right', 'down-right', 'RIGHT']",
            "directions from the start.",
        ),
        ("east east SouthEast east", "directions from the start."),
        ("→→↘→", "directions from the start."),
    ] {
        let verdict = check_route(&maze, Rules::default(), text).unwrap();
        assert!(verdict.correct, "{text}: {}", verdict.summary);
        assert!(
            verdict.summary.ends_with(reading),
            "{text}: {}",
            verdict.summary
        );
        assert_eq!(Submission::parse(text, 3), Ok(Submission::Route), "{text}");
    }
    let apart = check_route(&Maze::sketch("S1/XG"), Rules::FOUR, "RD").unwrap();
    assert!(apart.correct && apart.summary.contains("a move of its own"));
}

#[test]
fn the_first_bad_step_is_named_and_marked() {
    let eight = |corners| Rules::new(Moves::Eight, corners);
    let (cut, never) = (eight(Corners::Cut), eight(Corners::Never));
    for (rows, rules, text, words, at) in [
        (
            "S0XG/0000",
            cut,
            "R R R",
            "Step 2, from (1,0) to (2,0), is illegal: it goes into a wall.",
            (1, 0),
        ),
        (
            "S11G",
            cut,
            "R U",
            "to (1,-1), is illegal: it leaves the maze",
            (1, 0),
        ),
        ("S11G", cut, "(0,0) (1,0) (3,0)", "jumps", (1, 0)),
        (
            "S11G",
            cut,
            "(0,0) (1,0) (1,0) (2,0) (3,0)",
            "stays",
            (1, 0),
        ),
        (
            "S11G",
            cut,
            "(1,1) (1,2) (1,4)",
            "from (1,2) to (1,4)",
            (1, 0),
        ),
        ("S11G", cut, "R", "ends at (1,0)", (1, 0)),
        (
            "S111G",
            cut,
            "(2,0) (3,0) (4,0)",
            "begins at (2,0), but the start is (0,0)",
            (0, 0),
        ),
        ("S1/XG", never, "(0,0) (1,1)", "cuts the corner", (0, 0)),
        ("S1/XG", Rules::FOUR, "(0,0) (1,1)", "4 directions", (0, 0)),
        (
            "SX/XG",
            eight(Corners::NoSqueeze),
            "(0,0) (1,1)",
            "squeezes",
            (0, 0),
        ),
        (
            "S11G",
            cut,
            "R L R R R",
            "at least 5 moves instead of 3",
            (1, 0),
        ),
        (
            "S1G1",
            cut,
            "R R R",
            "at least 4 moves instead of 2",
            (2, 0),
        ),
        (
            "S09G/XX1X",
            cut,
            "RRR",
            "at least 9 coins instead of 1",
            (1, 0),
        ),
    ] {
        let verdict = check_route(&Maze::sketch(rows), rules, text).unwrap();
        let first = &verdict.explanations[0];
        assert!(
            !verdict.correct && first.sentence.contains(words),
            "{text}: {}",
            first.sentence
        );
        assert_eq!(first.at, Some(Pos::new(at.0, at.1)), "{text}");
    }
}

#[test]
fn a_line_between_rooms_is_a_wall() {
    let mut blocks = Grid::filled(5, 3, WALL);
    (blocks[Pos::new(1, 1)], blocks[Pos::new(3, 1)]) = (0, 0);
    let mut maze = Maze::new(blocks, Layout::Rooms).unwrap();
    maze.set_start(Pos::new(0, 0)).unwrap();
    maze.set_goal(Pos::new(1, 0)).unwrap();
    assert_explains(
        &check_route(&maze, Rules::FOUR, "R").unwrap(),
        "through a wall",
    );
}

#[test]
fn unreadable_text_is_refused_with_its_place() {
    for (text, refusal) in [
        (
            "R R\nR sideways",
            "Line 2, column 3: \"sideways\" is neither",
        ),
        (
            "(0,0) (1,0,5) (2,0)",
            "Line 1, column 12: \"5\" has no partner",
        ),
        ("0,0 1,0 2", "Line 1, column 9: \"2\" has no partner"),
        (
            "(0,0) (1.5,0)",
            "Line 1, column 8: \"1.5\" is not a whole number",
        ),
        ("(0,0) (-1,0)", "Line 1, column 8: \"-1\" is negative"),
        (
            "(0,0) (99999999999,0)",
            "Line 1, column 8: \"99999999999\" is too large",
        ),
        ("→ (0,0) ? (1,0)", "Line 1, column 9: \"?\" is not part"),
        (" ,\n", "The route has no positions"),
    ] {
        let error = check_route(&course(7), Rules::default(), text)
            .unwrap_err()
            .to_string();
        assert!(error.starts_with(refusal), "{text}: {error}");
    }
}

#[test]
fn any_text_gets_a_verdict_or_a_refusal() {
    let pieces = [
        "0",
        "1",
        "4294967295",
        ",",
        " ",
        "-",
        "(",
        ")",
        ":",
        ".",
        "\n",
        "R",
        "u",
        "é",
        "→",
        "path",
        "=",
    ];
    let (mut random, maze) = (Random::new(1), Maze::sketch("S5G/X5X"));
    let mut verdicts = 0;
    for _ in 0..20_000 {
        let length = random.below(9);
        let text: String = (0..length).map(|_| random.pick(&pieces).unwrap()).collect();
        let _ = Submission::parse(&text, 2);
        if let Ok(verdict) = check_route(&maze, Rules::default(), &text) {
            assert_eq!(verdict.correct, verdict.explanations.is_empty(), "{text}");
            verdicts += 1;
        }
    }
    assert!(verdicts > 1000);
}

#[test]
fn sums_rows_and_routes_are_told_apart() {
    use Claim::*;
    let row = Submission::Row(vec![Coins(99), NoRoute, Coins(1763)]);
    for (text, open_mazes, expected) in [
        (" 1076\n", 3, Submission::Sum(Coins(1076))),
        ("1,076 coins", 1, Submission::Sum(Coins(1076))),
        ("No route.", 1, Submission::Sum(NoRoute)),
        ("99,no-route,1763", 3, row.clone()),
        ("99 -1 1763", 3, row.clone()),
        ("[99, None, 1763]", 3, row),
        ("1,0", 2, Submission::Row(vec![Coins(1), Coins(0)])),
        ("0,0 1,1 2,0", 1, Submission::Route),
    ] {
        assert_eq!(Submission::parse(text, open_mazes), Ok(expected), "{text}");
    }
    for (text, refusal) in [
        ("", "Give a coin sum"),
        ("99,107", "The row has 2 answers for 3 mazes."),
        ("33,99,1076,1763", "The row has 4 answers for 3 mazes."),
        ("99,1O76,1763", "Line 1, column 5: \"O\" is not a number."),
    ] {
        let error = Submission::parse(text, 3).unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{text}: {error}");
    }
}
