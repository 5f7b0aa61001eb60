use super::printing::{FORMS, printed};
use super::students::Student;
use super::*;
use crate::learn::Values;
use crate::learn::tests::sketch;
use crate::random::Random;

const TABLE: [Values; 2] = [[1.5, -2.0, 3.0, 0.004], [5.0, 6.0, 7.0, 9.0]];

fn read(text: &str) -> Result<Vec<Values>, String> {
    let reading = read_table(text, &sketch("", "S G")).map_err(|it| it.message)?;
    let order = reading.named.unwrap_or(Order::USUAL);
    Ok(reading.table.iter().map(|&row| order.undo(row)).collect())
}

#[test]
fn a_table_is_read_however_a_program_printed_it() {
    for text in [
        "1.5,-2,3,0.004\n5,6,7,9\n",
        "state,left,right,up,down\r\n1,1.5,-2,3,4e-3\r\n2,5,6,7,9",
        "state,up,right,down,left\n0,3,-2,0.004,1.5\n1,7,6,9,5",
        "1,5;-2;3;0,004\n5;6;7;9",
        "     0    1    2    3\n0  1.5 -2.0  3.0  0.004\n1  5.0  6.0  7.0  9.0",
        "[[1.5, -2, 3, 0.004], [5, 6, 7, 9]]",
        "[[ 1.5e+00 -2.0e+00\n   3.0e+00  4.0e-03]\n [ 5.  6.  7.  9.]]",
        "array([[[1.5, -2. , 3. , 0.004],\n [5., 6., 7., 9.]]], dtype=float32)",
        "Q table after 5000 steps:\n[[1.5 -2 3 0.004]\n [5 6 7 9]]",
        "[[np.float64(1.5), np.float64(-2.0), 3, 0.004], [5, 6, 7, 9]]",
        "[1.5, -2, 3, 0.004, 5, 6, 7, 9]",
        "[[0, 0, 0, 0], [1.5, -2, 3, 0.004], [5, 6, 7, 9]]",
        "[[1.5, 5], [-2, 6], [3, 7], [0.004, 9]]",
        "{2: array([5., 6., 7., 9.]), 1: array([1.5, -2., 3., 0.004])}",
        "{0: {1: 1.5, 2: -2, 3: 3, 4: 0.004}, 1: {1: 5, 2: 6, 3: 7, 4: 9}}",
        r#"{"1": {"up": 3, "down": 0.004, "left": 1.5, "right": -2},
            "2": {"up": 7, "down": 9, "left": 5, "right": 6}}"#,
        r#"{"seed":1,"path":[1,2],"q":[[1.5,-2,3,0.004],[5,6,7,9]],"exact_q":[[0,0,0,0]]}"#,
        "State 1: [1.5 -2 3 0.004]\nState 2: [5 6 7 9]",
        "Cell 1 (trap -10): 1.5 -2 3 0.004\nCell 2 [goal]: 5 6 7 9",
        "Cell 1: a1=1.5 a2=-2 a3=3 a4=0.004\nCell 2 (goal +20): a1=5 a2=6 a3=7 a4=9",
        "1,1,1.5\n1,2,-2\n1,3,3\n1,4,0.004\n2,1,5\n2,2,6\n2,3,7\n2,4,9",
    ] {
        assert_eq!(read(text), Ok(TABLE.to_vec()), "{text}");
    }
}

#[test]
fn what_is_not_a_table_is_refused_with_the_cause() {
    for (text, expected) in [
        ("", "no numbers"),
        ("left,right", "no numbers"),
        ("9,2,3,4", "needs 2 rows of 4 values"),
        ("9,2,3,4\n1,2,3\n1,2,3,4\n1,2,3,4", "Line 2 has 3 numbers"),
        ("[[9 2 3 4]\n ...\n [1 2 3 4]]", "Line 2: The dots"),
        ("9,2,3,4\n1,inf,3,4", "Line 2: \"inf\" is not a usable"),
        ("9,nan,nan,4\nnan,nan,nan,4", "Most of the table"),
        ("9,2,3,4\n1,2.2.2,3,4", "Line 2: \"2.2.2\" is not a number"),
        ("1,9,2,3,4\n7,9,2,3,4", "Line 2 does not begin with"),
        ("1,9,2,3,4\n1,9,2,3,4", "Line 2 repeats"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

/// A reader that looked ahead from each of these would take hours.
#[test]
fn the_longest_run_of_any_filler_is_read() {
    for filler in [" ", "\"", "'", "\n", ",", "[]", "a "] {
        let gap = filler.repeat(1_900_000 / filler.len());
        assert_eq!(
            read(&format!("{gap}[1.5 -2 3 0.004] [5 6 7 9]")),
            Ok(TABLE.to_vec())
        );
    }
}

#[test]
fn a_table_that_is_cut_or_spliced_anywhere_gets_a_verdict_or_a_reason() {
    let (world, exact) = assignment();
    let (table, random) = (Student::new(1, None).train(), &mut Random::new(1));
    let splices = [
        "",
        "[",
        "}",
        ":",
        "\n",
        "'",
        "(",
        "-1e300 ",
        " 99999999999 ",
        "up ",
        "<é",
        "nan ",
    ];
    for round in 0..300 {
        let mut text = printed(&table, round % FORMS, Order::USUAL, 2, random);
        let from = random.below(text.len() as u32) as usize;
        let to = text
            .len()
            .min(from + random.pick(&[0, 1, 9, 200, 9999]).unwrap());
        text.replace_range(from..to, random.pick(&splices).unwrap());
        let said = match check_table(&text, &world, &exact, Choices::default()) {
            Ok(check) => check.headline,
            Err(reason) => reason,
        };
        assert!(said.ends_with('.'), "{text}");
    }
}
