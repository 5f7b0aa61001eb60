use std::rc::Rc;

use super::*;
use crate::maze::{Maze, Rules};
use crate::random::Random;
use crate::report::route::write_result;
use crate::solve::samples::{coins_on, course, random_problems, shortest_routes};
use crate::solve::solve;

const ROUTE_7: &str =
    "(2, 2), (2, 3), (2, 4), (2, 5), (1, 6), (0, 5), (0, 4), (0, 3), (0, 2), (0, 1), (0, 0)";

/// The verdicts on `text` with the 7x7 (33), 11x11 (99) and 31x31 (1076) open, and the first on show.
fn checked(text: &str) -> Result<Vec<(Option<usize>, Verdict)>, String> {
    let puzzle = |size| Puzzle {
        maze: Rc::new(course(size)),
        rules: Rules::default(),
    };
    let row = [(7, 33), (11, 99), (31, 1076)].map(|(size, sum)| RowMaze {
        name: format!("maze_{size}x{size}.txt"),
        answer: Answer::Coins(sum),
        puzzle: Some(puzzle(size)),
    });
    let marks = mark(text, &puzzle(7), &row).map_err(|it| it.message)?;
    let Marks::Own(verdicts) = marks else {
        panic!("{text} is no class list");
    };
    Ok(verdicts
        .into_iter()
        .map(|it| (it.place, it.verdict))
        .collect())
}

/// Each verdict as its maze's size and a mark.
fn marks(text: &str) -> String {
    let mark = |(place, verdict): (Option<usize>, Verdict)| {
        let size = [7, 11, 31][place.unwrap_or(0)];
        format!("{size}{}", if verdict.correct { '+' } else { '-' })
    };
    let verdicts = checked(text).unwrap_or_else(|it| panic!("{text}: {it}"));
    Vec::from_iter(verdicts.into_iter().map(mark)).join(" ")
}

#[test]
fn a_sum_is_found_among_other_numbers_and_the_reading_is_named() {
    for text in [
        "sum = #",
        "Answer: #",
        "answer #",
        "Result = #.0",
        "Maze file: Sum: #",
        "Collected # coins",
        "Collected # coins in 10 steps.",
        "10 steps # coins",
        "steps 10 coins # time 0.2",
        "coins # steps 10",
        "# coins · 10 moves",
        "The minimum number of coins on the shortest path is #.",
        "Total steps: 10\nTotal coins: #\nTime: 12 ms",
        "total_coins=#, total_steps=10",
        "{'moves': 10, 'coins': #}",
        "Coins: np.int64(#)",
        "\x1b[32mCoins: \x1b[1m#\x1b[0m",
        "Sum: 6+1+3+4+4+7+3+0+5 = #",
        "6 + 1 + 3 = #",
        "Start: (2, 2)\nGoal: (0, 0)\nNodes explored: 25\nCoins: #",
        "Searching from (2,2) to (0,0)...\n#\nElapsed: 0.003s",
        "maze_7x7.txt: #",
        "Loaded a 7 x 7 maze\nScore: 5\nCoins: #\n\nProcess finished with exit code 0",
        "Soļu skaits: 10\nSavāktās monētas: #",
        "G503746\n0XXXXX4\n3XS6138\n3XXXXXX\n1X19736\n5XXXXX8\n3375042\n#",
        "*******\nCoins: #\n*******",
    ] {
        for (sum, correct) in [("33", true), ("47", false)] {
            let text = text.replace('#', sum);
            let verdicts = checked(&text).unwrap_or_else(|it| panic!("{text}: {it}"));
            let [(None, verdict)] = &verdicts[..] else {
                panic!("{text}: {verdicts:?}");
            };
            assert_eq!(verdict.correct, correct, "{text}");
            let reading = format!("read as the coin sum {sum}");
            assert!(verdict.summary.contains(&reading), "{text}: {verdict:?}");
        }
    }
    assert_eq!(marks("6+1+3+4+4+7+3+0+5"), "7+");
    assert_eq!(marks("31x31: 1,076 coins"), "31+");
    assert_explains(&checked("sum = 1076").unwrap()[0].1, "for maze_31x31.txt");
}

#[test]
fn no_route_is_read_in_many_words() {
    for text in [
        "No path",
        "No path found!",
        "Maze file: No way out",
        "Path not found",
        "The goal is unreachable",
        "Coins: None",
        "Result: -1",
    ] {
        let verdict = check_output(&Maze::sketch("SXG"), Rules::default(), "", text);
        assert!(verdict.unwrap().correct, "{text}");
        assert_eq!(marks(text), "7-", "{text}");
    }
}

#[test]
fn each_result_goes_to_the_maze_that_it_is_about() {
    for (text, expected) in [
        ("Answers: 33,99,1078", "7+ 11+ 31-"),
        ("Solving...\n[33, 98, 1076]\nDone in 0.1 s", "7+ 11- 31+"),
        ("Coins: 33\nCoins: 99\nCoins: 1078", "7+ 11+ 31-"),
        ("Maze 1: 33\nMaze 2: 99\nMaze 3: 1076", "7+ 11+ 31+"),
        ("maze_31x31.txt: 1078\nmaze_11x11.txt: 99", "31- 11+"),
        ("=== 31x31 ===\nSum: 1076\n=== 7x7 ===\nSum: 3", "31+ 7-"),
        (
            "maze_11x11: 28 steps, coins = 99\nTime: O(n^2 log n), space: O(n^2)\n\
             maze_31x31: 227 steps, coins = 1078\nTime: O(n^2 log n), space: O(n^2)",
            "11+ 31-",
        ),
    ] {
        assert_eq!(marks(text), expected, "{text}");
    }
    let verdicts = checked("11x11: 99\n101x101: 1763").unwrap();
    let summary = &verdicts[0].1.summary;
    assert!(summary.contains("1763 on line 2, open the 101x101"));
}

#[test]
fn our_own_hand_in_is_right() {
    let mut text = b"Answers: 33,99,1076\n\n".to_vec();
    for size in [7, 11, 31] {
        let (maze, rules) = (course(size), Rules::default());
        let (name, route) = (format!("maze_{size}x{size}.txt"), solve(&maze, rules));
        write_result(&mut text, &name, &maze, rules, route.unwrap().as_ref()).unwrap();
    }
    let text = String::from_utf8(text).unwrap();
    assert_eq!(marks(&text), "7+ 7+ 11+ 11+ 31+ 31+");
    let alone = check_output(&course(11), Rules::default(), "", &text).unwrap();
    assert!(alone.correct, "{alone:?}");
}

#[test]
fn a_listed_route_is_checked_beside_its_sum() {
    let pairs = || ROUTE_7.trim_matches(['(', ')']).split("), (").enumerate();
    let lines = |form: &str| -> String {
        let line = |(step, pair)| form.replace('N', &format!("{step}")).replace('@', pair);
        pairs().map(line).collect()
    };
    for route in [
        format!("Path: [{ROUTE_7}]\n"),
        format!("[{ROUTE_7}]\n"),
        format!("Path:\n{}", lines("@\n")),
        lines("Step N: @\n"),
        lines("Step N: (@), coins so far: N\n"),
        lines("Go to (@)\n"),
        "Directions: R R R UR UL L L L L L\n".to_owned(),
    ] {
        assert_eq!(marks(&format!("{route}Collected 33 coins")), "7+ 7+");
        assert_eq!(marks(&format!("Sum: 34\n{route}")), "7- 7+");
        let wrong = route.replace("2, 4", "3, 4").replace("UR", "R");
        assert_eq!(marks(&format!("{wrong}33")), "7- 7+");
    }
    assert_eq!(marks(&lines("Step N: @\n")), "7+");
    let both = format!("Path: {ROUTE_7}\nSum: 34");
    let verdict = check_output(&course(7), Rules::default(), "", &both).unwrap();
    assert!(!verdict.correct && verdict.summary.starts_with("Not correct"));
}

#[test]
fn a_marked_grid_is_right_exactly_if_its_route_is_best() {
    let mut seen = [0, 0];
    for (maze, rules) in random_problems(300, 6) {
        let routes = shortest_routes(&maze, rules);
        let least = routes.iter().map(|it| coins_on(&maze, it)).min();
        let is_usable = maze.goals().len() == 1 && maze.blocks().width() == maze.width();
        for route in routes.iter().filter(|it| is_usable && it.len() > 2).take(5) {
            let mut text = String::from("Route:");
            for pos in maze.blocks().positions() {
                text.push(if pos.x == 0 { '\n' } else { ' ' });
                text.push(match pos {
                    _ if pos == route[0] => 'S',
                    _ if route.contains(&pos) => '*',
                    _ if maze.is_open(pos) => char::from(b'0' + maze.coins(pos) as u8),
                    _ => 'X',
                });
            }
            let verdict = check_output(&maze, rules, "", &text).unwrap();
            let is_best = Some(coins_on(&maze, route)) == least;
            assert_eq!(verdict.correct, is_best, "{text}");
            seen[usize::from(is_best)] += 1;
        }
    }
    assert!(seen.iter().all(|&it| it > 10), "{seen:?}");
}

#[test]
fn a_marked_grid_is_never_mirrored_and_keeps_its_corners() {
    let summary = |rows, text| {
        let verdict = check_output(&Maze::sketch(rows), Rules::default(), "", text);
        verdict.unwrap().summary
    };
    let mirrored = summary("S91/1X9/11G", "S*1\n1X*\n11G");
    assert!(mirrored.starts_with("Not correct: this route has 3 moves and 18 coins"));
    assert!(summary("S91/1X9/11G", "S91\n*X9\n**G").contains("has 4 moves and 3 coins"));
}

#[test]
fn what_is_ambiguous_or_missing_is_refused() {
    for (text, refusal) in [
        (
            "BFS coins: 33\nDFS coins: 47",
            "the coin sum 33 on line 1, and the coin sum 47 on line 2",
        ),
        (
            "Path: (0,0) (1,1) (2,2)\nPath: (0,0) (1,0) (2,2)",
            "a route on line 1, and another on line 2",
        ),
        ("Answers: 33,99", "Line 1: The row has 2 answers for 3"),
        ("maze_101x101: 1763", "open the 101x101 maze"),
        ("Moves: 10\nTime: 3 ms", "No coin sum and no route"),
        ("S*1\n1X*\n11G", "lines 1 to 3 matches no open maze"),
        (
            "G*****6\n0XXXXX4\n3XS**38\n3XXXXXX\n1X19736\n5XXXXX8\n3375042",
            "as far as (4,2)",
        ),
        (
            "Path: (2,2) (-1,2) (0,0)",
            "line 1 has a position that is not",
        ),
    ] {
        let error = checked(text).unwrap_err();
        assert!(error.contains(refusal), "{text}: {error}");
    }
    for text in ["33,99", "33,99,1076"] {
        let error = check_output(&course(7), Rules::default(), "", text).unwrap_err();
        assert!(error.message.contains("answers for 1 maze"));
    }
}

#[test]
fn any_output_gets_a_verdict_or_a_refusal() {
    let pieces: Vec<_> = "0|5|-1|2.5|99999999999999999999|,| |(|)|[|:|=|+|\n|\n|*|S*G|X5X|3x2|x|\
        coins |Step |path|no |İ|\x1b[|np.int64(|maze"
        .split('|')
        .collect();
    let (mut random, maze) = (Random::new(1), Maze::sketch("S5G/X5X"));
    let mut verdicts = 0;
    for _ in 0..10_000 {
        let length = random.below(12);
        let text: String = (0..length).map(|_| random.pick(&pieces).unwrap()).collect();
        verdicts += usize::from(check_output(&maze, Rules::default(), "", &text).is_ok());
    }
    assert!(verdicts > 300, "{verdicts}");
}
