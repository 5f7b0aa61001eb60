use super::blame::blame;
use super::numbers::Printed;
use super::own_route::own_route;
use super::sketch::Sketch;
use super::{judge_answers, suite, suite_files};
use crate::check::answer::Answer;
use crate::check::mistake::Mistake;
use crate::check::program::{Assignment, Evidence};
use crate::grid::Pos;
use crate::maze::Rules;
use crate::solve::solve;

fn right(sketch: &Sketch) -> u32 {
    sketch.best().unwrap().coins()
}

fn in_four_directions(sketch: &Sketch) -> Answer {
    Answer::of(solve(&sketch.maze(), Rules::FOUR).unwrap().as_ref())
}

#[test]
fn the_suite_tells_every_flaw_from_the_other_mistakes() {
    let mazes = suite::small();
    for &mistake in Mistake::ALL {
        for flaw in mistake.flaws() {
            // Of the answers that a flaw gives, the last is the furthest from right.
            let got = |it: &Sketch| {
                flaw.gives(&it.maze(), Rules::default())
                    .pop()
                    .map(|it| it.0)
            };
            let results = Vec::from_iter(mazes.iter().map(|it| (it, right(it), got(it))));
            let is_caught = results.iter().any(|it| it.2 != Some(Answer::Coins(it.1)));
            let named = blame(&results).map(|it| it.mistake);
            let expected = if mistake == Mistake::NoTieBreak {
                Mistake::MostCoins
            } else {
                mistake
            };
            assert!(is_caught && named == Some(expected), "{flaw:?}: {named:?}");
        }
    }
}

#[test]
fn one_stray_result_leaves_the_cause_unnamed() {
    let mazes = suite::small();
    let got = |it: &Sketch| Some(in_four_directions(it));
    let mut results = Vec::from_iter(mazes.iter().map(|it| (it, right(it), got(it))));
    assert!(blame(&results).is_some());
    results[10].2 = Some(Answer::Coins(500));
    assert_eq!(blame(&results), None);
}

#[test]
fn numbers_are_read_as_programs_print_them() {
    for (text, values) in [
        ("99,1076,1763", vec![Some(99), Some(1076), Some(1763)]),
        (
            "sum-43 = -1, 5->6",
            vec![Some(43), Some(-1), Some(5), Some(6)],
        ),
        (
            "(np.int64(7), 43.0) in 1.5e-05 s.",
            vec![Some(7), Some(43), None],
        ),
        ("None, inf; info 43.", vec![None, None, Some(43)]),
        ("\x1b[1;32m合計43\x1b[0m", vec![Some(43)]),
    ] {
        let read = Vec::from_iter(Printed::of_text(text).numbers.iter().map(|it| it.value));
        assert_eq!(read, values, "{text}");
    }
}

#[test]
fn a_printed_route_is_found_in_any_usual_form() {
    let sketch = Sketch::new("XS9G/1X1X");
    let route = [(1, 0), (2, 1), (3, 0)].map(|(x, y)| Pos::new(x, y));
    for output in [
        "From (0, 1) to (0, 3)\nPath: (0, 1) -> (1, 2) -> (0, 3)\nCollected 1 coin",
        "2 steps: [[3,0],[2,1],[1,0]]",
        "1,2 2,3 1,4",
        "[(np.int64(0), np.int64(1)), (1, 2), (0, 3)]",
        "XS9G\n1X1X\n\nX * 9 *\n1 X * X\nResult = 1",
    ] {
        assert_eq!(own_route(output, &sketch), route, "{output}");
    }
    assert_eq!(
        own_route("Start (0, 1), goal (0, 3)\nXS9G\n1X1X", &sketch),
        []
    );
}

#[test]
fn pasted_answers_are_judged_as_a_row_or_by_file_name() {
    let files = suite_files();
    let sums = Vec::from_iter(files.iter().map(|it| right(&Sketch::new(&it.text))));
    let row = Answer::row(sums.iter().copied().map(Answer::Coins));
    assert_eq!(judge_answers(&row).passed, Some(true));

    let line = |at: usize| format!("out/{}: {} coins in 0.02 s\n", files[at].name, sums[at]);
    let backwards = String::from_iter((0..files.len()).rev().map(line));
    assert_eq!(
        judge_answers(&format!("Run 1\n{backwards}")).passed,
        Some(true)
    );
    let short = judge_answers(&backwards.replace(&line(4), ""));
    assert!(short.passed.is_none() && short.explanations[0].contains("maze_05.txt"));
    assert_eq!(judge_answers("99,1076,1763").passed, None);

    let four_ways = |text| in_four_directions(&Sketch::new(text));
    let report = judge_answers(&Answer::row(files.iter().map(|it| four_ways(&it.text))));
    assert_eq!(report.mistake, Some("no-diagonals"));
    assert!(
        matches!(report.evidence, Evidence::Coins(it) if it.failing.as_ref().unwrap().maze.len() == 5)
    );
}

#[test]
fn the_assignment_is_guessed_from_the_source() {
    let source = include_str!("../../../../tests/programs/coins/levels.py");
    assert_eq!(Assignment::guess(source), Assignment::Coins);
    assert_eq!(
        Assignment::guess("print('Player has reached the prize')"),
        Assignment::Prize
    );
    assert_eq!(
        Assignment::guess("GAMMA, ALPHA = 0.9, 0.1"),
        Assignment::Robot
    );
}
