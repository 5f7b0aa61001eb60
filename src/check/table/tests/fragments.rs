use super::*;

#[test]
fn a_path_is_read_however_it_was_printed() {
    for text in [
        "1 2 3 4 8 12",
        "1-2-3-4-8-12",
        "Best path: 1 -> 2 -> 3 -> 4 -> 8 -> 12 (5 moves)",
        "1 → 2 → 3 → 4 → 8 → 12",
        "Episode 500 done\nPath: [0, 1, 2, 3, 7, 11]\nReward: 20",
        "Path from 1 to 12:\n[1, 2, 3, 4, 8, 12]",
        "[np.int64(0), np.int64(1), np.int64(2), np.int64(3), np.int64(7), np.int64(11)]",
        "[(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3)]",
        "(1,1) (2,1) (3,1) (4,1) (4,2) (4,3)",
        "S1, S2, S3, S4, S8, S12",
        "1\n2\n3\n4\n8\n12\n",
        "Route: right, right, right, down, down",
    ] {
        let check = checked(text);
        assert_eq!(check.path, [0, 1, 2, 3, 7, 11], "{text}");
        assert_eq!(check.is_right, Some(true), "{text}");
        assert_eq!(checked(&check.numbers).path, check.path);
    }
}

#[test]
fn a_wrong_path_is_told_where_it_goes_wrong() {
    for (text, expected) in [
        ("1 2 3 7 11 12", "the trap in cell 7"),
        ("1 2 3 4 12", "from cell 4 to cell 12"),
        ("1 2 3 4 8", "ends in cell 8"),
        ("[0, 4, 8, 12]", "one cell off"),
    ] {
        let check = checked(text);
        assert_eq!(check.is_right, Some(false), "{text}");
        assert!(check.headline.contains(expected), "{}", check.headline);
    }
}

#[test]
fn the_four_values_of_cell_nine_are_held_against_the_exact_ones() {
    use RobotMistake::*;
    for (text, is_right, mistakes, expected) in [
        ("10.5 12.1 10.0 9.4", Some(true), vec![], "10.54, 12.08"),
        (
            "Q(9,1) = 10.5\nQ(9,2) = 12.1\nQ(9,3) = 10.0\nQ(9,4) = 9.4",
            Some(true),
            vec![],
            "within 0.07",
        ),
        (
            "up: 10.0, down: 9.4, left: 10.5, right: 12.1",
            Some(true),
            vec![],
            "within 0.07",
        ),
        ("Q(9): [8.3 9.7 8.0 6.7]", Some(true), vec![], "within 0.0"),
        ("0.212 1.56 0.512 0.017", None, vec![], "need be no error"),
        (
            "14.58 16.2 13.122 13.122",
            Some(false),
            vec![NoSlip],
            "by 0.9",
        ),
        ("14.3 148.5 4.7 23.0", Some(false), vec![NoReset], "148.5"),
        (
            "Path: 1 5 9 10 11 12\nQ9 = [10.5, 12.1, 10.0, 9.4]",
            Some(true),
            vec![],
            "within 0.07",
        ),
    ] {
        let check = checked(text);
        let said = check.headline + &check.explanations.concat();
        assert_eq!(
            (check.is_right, check.mistakes),
            (is_right, mistakes),
            "{text}"
        );
        assert!(said.contains(expected), "{text}: {said}");
    }
}

#[test]
fn a_damaged_table_is_not_taken_for_its_last_row_or_its_path() {
    let (world, exact) = assignment();
    let text = "1.5 2.5 3.5 4.5\n".repeat(15) + "Path: 1 2 3 4 8 12";
    let error = check_table(&text, &world, &exact, Choices::default()).unwrap_err();
    assert!(error.contains("needs 16 rows"), "{error}");
}

#[test]
fn the_values_of_another_cell_are_not_taken_for_those_of_cell_nine() {
    let (world, exact) = assignment();
    let row = |cell| {
        let tag = if cell == 7 { " (lava -10)" } else { "" };
        format!("Cell {cell}{tag}: a1=1.5 a2=2.5 a3=3.5 a4=4.5\n")
    };
    for text in [row(16), (1..=16).map(row).collect()] {
        let check = check_table(&text, &world, &exact, Choices::default());
        assert!(check.is_err(), "{check:?}");
    }
}
