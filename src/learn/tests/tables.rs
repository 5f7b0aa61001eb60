use super::{sketch, trained};
use crate::learn::*;

const TABLE: [Values; 2] = [[1.5, -2.0, 3.0, 0.004], [5.0, 6.0, 7.0, 9.0]];

fn read(text: &str) -> Result<Vec<Values>, String> {
    read_table(text, &sketch("", "S G")).map(|it| it.table)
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
        ("9,2,3,4\n1,nan,3,4", "Line 2: \"nan\" is not a usable"),
        ("9,2,3,4\n1,2.2.2,3,4", "Line 2: \"2.2.2\" is not a number"),
        ("1,9,2,3,4\n7,9,2,3,4", "Line 2 does not begin with"),
        ("1,9,2,3,4\n1,9,2,3,4", "Line 2 repeats"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn cells_missing_from_a_dictionary_count_as_zero_and_say_so() {
    let reading = read_table("{1: [1.5, -2, 3, 0.004]}", &sketch("", "S G")).unwrap();
    assert_eq!(reading.table, [TABLE[0], [0.0; 4]]);
    assert_eq!(
        reading.notes,
        ["Values are missing for 1 cell, and count as 0."]
    );
}

#[test]
fn common_mix_ups_are_recognised() {
    let setup = Setup::default();
    let (world, table) = (&setup.world, trained(&setup).table());
    let exact = Solution::of(world).unwrap();
    for (actions, transposed) in [
        ([2, 3, 0, 1], false),
        ([0, 3, 1, 2], false),
        ([2, 1, 3, 0], false),
        ([0, 1, 2, 3], true),
        ([2, 3, 0, 1], true),
    ] {
        let actions = actions.map(|index: usize| Action::ALL[index]);
        let source = |row: usize| {
            if transposed {
                row % 4 * 4 + row / 4
            } else {
                row
            }
        };
        let theirs = (0..16).map(|row| actions.map(|action| table[source(row)][action]));
        let check = TableCheck::new(world, &exact, theirs.collect());
        let check::Rearranged {
            arrangement: found,
            judged,
        } = check.rearranged.unwrap();
        assert_eq!((found.actions, found.transposed), (actions, transposed));
        assert_eq!(judged.table, table);
    }
}

#[test]
fn a_table_in_the_right_order_is_not_second_guessed() {
    let exact = Solution::of(&Example::Assignment.world()).unwrap();
    for preset in [Preset::Default, Preset::Textbook] {
        let mut setup = preset.applied_to(&Setup::default());
        for seed in 0..100 {
            setup.seed = seed;
            let check = TableCheck::new(&setup.world, &exact, trained(&setup).table());
            assert_eq!(
                check.rearranged.map(|it| it.arrangement),
                None,
                "{preset:?} {seed}"
            );
        }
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
