use super::printing::{FORMS, printed};
use super::students::Student;
use super::*;
use crate::random::Random;

struct Case {
    student: Student,
    path: Option<Vec<usize>>,
    text: String,
    check: TableCheck,
}

/// A student's table in some form, order and rounding, and the verdict on it.
fn case(seed: u64, mistake: Option<RobotMistake>) -> Case {
    let (student, random) = (Student::new(seed, mistake), &mut Random::new(!seed));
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
        text,
    }
}
