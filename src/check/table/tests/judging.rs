use super::printing::{FORMS, printed};
use super::students::Student;
use super::*;
use crate::check::table::moves::Twist;
use crate::learn::tests::trained;
use crate::learn::{Action, Setup, Values};
use crate::random::Random;
use crate::words::Choice;

struct Case {
    student: Student,
    path: Option<Vec<usize>>,

    check: TableCheck,
}

/// A student's table in some form, order and rounding, and the verdict on it.
fn case(seed: u64, mistake: Option<RobotMistake>) -> Case {
    case_of(seed, Student::new(seed, mistake))
}

fn case_of(seed: u64, student: Student) -> Case {
    let random = &mut Random::new(!seed);
    let table = student.train();
    let order = Order::all()
        .nth(random.below(48) as usize)
        .unwrap_or(Order::USUAL);
    let places = random.pick(&[2, 2, 3, 4, 8]).unwrap();
    let text = printed(&table, seed as usize % FORMS, order, places, random);
    Case {
        path: student.path(&table),
        check: checked(&text),
        student,
    }
}
const TABLES: usize = 200;

#[test]
fn correct_learners_are_not_accused_and_give_their_true_path() {
    let (mut working, mut accused, mut astray, mut close) = (0, Vec::new(), Vec::new(), 0);
    let mut seeds = 0;
    while working < TABLES {
        let Case {
            student,
            path,
            check,
        } = case(seeds, None);
        accused.extend((check.is_right == Some(false)).then_some(seeds));
        if let Some(path) = path {
            working += 1;
            astray.extend((path != check.path).then_some(seeds));
            let world = check.table.unwrap().world;
            let is_close = (world.discount - student.discount).abs() < 0.051;
            close += usize::from(is_close && world.traps_end == student.traps_end);
        }
        seeds += 1;
    }
    assert!(accused.len() * 100 <= seeds as usize, "{accused:?}");
    assert!(astray.len() * 100 <= TABLES, "{astray:?}");
    assert!(close * 10 >= TABLES * 8, "{close}");
}

/// How many of the students with `mistake` whose robot finds the goal have it named.
fn named(mistake: RobotMistake) -> usize {
    let seeds = (0..).filter(|&seed| Student::new(seed, Some(mistake)).visits_goal());
    let is_named = |&seed: &u64| case(seed, Some(mistake)).check.mistakes == [mistake];
    seeds.take(TABLES).filter(is_named).count()
}

#[test]
fn broken_learners_are_named() {
    use RobotMistake::*;
    let counts = [NoSlip, NoReset, CellsOffByOne, NoLookAhead].map(named);
    assert!(
        counts.iter().all(|&it| it * 100 >= 95 * TABLES),
        "{counts:?}"
    );
}

#[test]
fn learners_in_a_wrongly_built_world_seldom_pass_or_get_a_name() {
    const EACH: usize = 50;
    for twist in Twist::ALL {
        let checks = Vec::from_iter((0..EACH as u64).map(|seed| {
            let mut student = Student::new(seed, None);
            student.twist = Some(twist);
            case_of(seed, student).check
        }));
        let count = |is: fn(&&TableCheck) -> bool| checks.iter().filter(is).count();
        let passed = count(|it| it.is_right == Some(true));
        let failed = count(|it| it.is_right == Some(false));
        let named = count(|it| !it.mistakes.is_empty());
        let is_good = passed * 3 <= EACH && failed * 8 >= EACH && named * 10 <= EACH;
        assert!(is_good, "{twist:?}: {passed} {failed} {named}");
    }
}

fn learned() -> Vec<Values> {
    trained(&Setup::default()).table()
}

fn csv(rows: impl IntoIterator<Item = Values>) -> String {
    rows.into_iter().map(|it| format!("{it:?}\n")).collect()
}

#[test]
fn every_arrangement_is_recognised() {
    let table = learned();
    for (order, layout) in Order::all().zip(Layout::ALL.iter().copied().cycle()) {
        let value = |at: usize| match layout {
            Layout::Rows => table[at / 4][order.0[at % 4]],
            Layout::Columns => table[at / 4 % 4 * 4 + at / 16][order.0[at % 4]],
            Layout::Grids => table[at % 16][order.0[at / 16]],
        };
        let rows = (0..16).map(|row| [0, 1, 2, 3].map(|it| value(4 * row + it)));
        let judged = checked(&csv(rows)).table.unwrap();
        assert_eq!(judged.arrangement, Arrangement { order, layout });
        assert_eq!(judged.table, table);
    }
}

#[test]
fn the_user_has_the_last_word_on_the_order_and_is_told_of_a_better_one() {
    let (world, exact) = assignment();
    let choices = Choices {
        order: "RLUD".parse().ok(),
        layout: None,
    };
    let check = check_table(&csv(learned()), &world, &exact, choices).unwrap();
    assert_eq!((check.path, check.mistakes), (vec![0, 0], vec![]));
    assert_ne!(check.is_right, Some(true));
    assert!(check.notes[0].contains("better with its actions in the order left, right, up, down"));
}

#[test]
fn the_tables_of_other_worlds_are_read_as_they_are() {
    for &example in Example::ALL {
        let setup = Setup::of_example(example);
        let exact = Solution::of(&setup.world).unwrap();
        let text = csv(exact
            .table
            .iter()
            .map(|&[left, right, up, down]| [up, right, down, left]));
        let check = check_table(&text, &setup.world, &exact, Choices::default()).unwrap();
        assert_eq!(check.is_right, Some(true), "{example:?} {}", check.headline);
        assert_eq!(check.table.unwrap().table, exact.table, "{example:?}");
    }
}

#[test]
fn an_action_that_was_never_tried_is_not_held_against_the_table() {
    let (_, exact) = assignment();
    let mut table = exact.table;
    (table[2][Action::Right], table[15][Action::Up]) = (0.0, 1.0);
    let said = checked(&csv(table)).explanations.concat();
    assert!(
        said.contains("Cell 16 chooses") && !said.contains("Cell 3 chooses"),
        "{said}"
    );
    assert!(said.contains("Nothing is learned yet in 1 of"), "{said}");
}

#[test]
fn what_no_learner_gives_is_not_called_correct() {
    let blank = checked(&csv([[0.0; 4]; 16]));
    assert_eq!((blank.is_right, blank.mistakes), (None, vec![]));
    let shared = checked(&csv([[1.5, 2.5, 0.5, 3.25]; 16]));
    assert_eq!((shared.is_right, shared.mistakes), (Some(false), vec![]));
    assert!(shared.explanations[0].contains("one row sixteen times"));
    let mut random = Random::new(1);
    let is_misjudged = |_: &u32| {
        let row = |_| [(); 4].map(|()| f64::from(random.below(3000)) / 100.0 - 10.0);
        let check = checked(&csv((0..16).map(row)));
        check.is_right == Some(true) || !check.mistakes.is_empty()
    };
    assert!((0..50).filter(is_misjudged).count() <= 2);
}

#[test]
fn the_numbers_that_were_read_read_the_same() {
    for seed in 0..2 * FORMS as u64 {
        let first = case(seed, None).check;
        let (world, exact) = assignment();
        let choices = first.table.as_ref().unwrap().arrangement.into();
        let again = check_table(&first.numbers, &world, &exact, choices).unwrap();
        assert_eq!((again.path, again.numbers), (first.path, first.numbers));
    }
}
