use super::*;
use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Corners, Layout, Maze, Moves, Rules, WALL};
use crate::random::Random;
use crate::solve::samples::{coins_on, course, random_problems, shortest_routes};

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
