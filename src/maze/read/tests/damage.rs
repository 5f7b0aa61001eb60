//! Texts that must be refused, with the cause and the place.

use super::*;

fn with_row(maze: &str, at: usize, damage: impl Fn(&str) -> String) -> String {
    rows(maze, "\n", |y, row| {
        if y == at { damage(row) } else { row.to_owned() }
    }) + "\n"
}

const DAMAGE: [fn(&str) -> String; 15] = [
    |row| row[1..].to_owned(),
    |row| row[..4].to_owned(),
    |row| format!("{row}5"),
    |row| format!("{row}{row}"),
    |row| format!("{row}?"),
    |row| format!("{} {}", &row[..4], &row[4..]),
    |row| format!("{} {}", &row[..4], &row[5..]),
    |row| format!("{} {} {}", &row[..2], &row[3..6], &row[7..]),
    |row| format!("{},{}", &row[..4], &row[5..]),
    |row| format!("?{}?{}?", &row[1..4], &row[5..10]),
    |row| format!("abc{}", &row[3..]),
    |row| format!("{}oops{}", &row[..3], &row[7..]),
    |row| format!("{row}  <- look here"),
    |row| format!("Row: {row}"),
    |row| "?".repeat(row.len()),
];

#[test]
fn a_damaged_row_is_an_error_wherever_it_is() {
    let digits = ELEVEN
        .replace("G95X823X101", "19538234101")
        .replace("100X8", "10018")
        .replace("4X1X7", "GX1X7");
    let mut cases = Vec::new();
    for maze in [ELEVEN, &digits] {
        for (damage, y) in DAMAGE
            .iter()
            .flat_map(|it| [0, 1, 4, 9, 10].map(|y| (it, y)))
        {
            let text = with_row(maze, y, damage);
            cases.push((format!("Maze 1\n{text}Thanks"), format!("Line {}", y + 2)));
            cases.push((double_spaced(&text), format!("Line {}", 2 * y + 1)));
            cases.push((text, format!("Line {}", y + 1)));
        }
    }
    assert_all_refused(cases);
}

#[test]
fn a_damaged_maze_does_not_stop_the_others() {
    let mut cases = Vec::new();
    for damage in DAMAGE {
        for between in ["\n", "Next\n"] {
            cases.push((
                format!("{SEVEN}{between}{}", with_row(ELEVEN, 0, damage)),
                0,
            ));
            cases.push((
                format!("{}{between}{SEVEN}", with_row(ELEVEN, 10, damage)),
                1,
            ));
        }
    }
    let short = |y| double_spaced(&with_row(ELEVEN, y, |row| row[..10].to_owned()));
    cases.push((double_spaced(SEVEN) + &short(0), 0));
    cases.push((short(10) + &double_spaced(SEVEN), 1));
    // What is left of this last row spells the size of the next maze.
    cases.push((format!("S000\n000G\n7X7\n\n{SEVEN}"), 1));
    check_all(cases, |found, &good| {
        found.len() == 2 && found[good].as_deref() == Ok(SEVEN) && found[1 - good].is_err()
    });
}

/// Each of these once gave a maze that had lost or gained a row.
#[test]
fn damage_that_looks_like_something_else_is_an_error() {
    let texts = [
        "000\nS\t3\n0X0",
        "X 0 0\n3 3\nG 0 0\n0 S 0\n0 0 0",
        "0 0 0 0\n3 X 4\n0 0 0 0\n0 0 0 0\nS G 0 0",
        "0 0 0 0 S\nX 0 0 0 G\n0 0 0 0 0\n0   4 X 5",
        "0,0,0\n\n#,s,g\n\n0,0,0\n\n0,0,0",
        "G 0 0\nX O X\n0 0 0",
        "X00\n\n1X2\n\nSG",
        "6 6\n000 00\n\n000000\n\n0S0000\n\nX00G00",
        "XXX\n\nXXS\n\n3X3\n\nXXO\n\nXXX\n\nXXG",
    ];
    assert_all_refused(texts.map(|text| (text, "Line ")));
}

#[test]
fn messages_name_the_cause() {
    let csv = separated(SEVEN, ",");
    assert_all_refused([
        ("S12\n3X\n45G", "Line 2 has 2 cells; the other rows have 3."),
        ("3X3\nS123\n456G", "Line 1 has 3 cells"),
        (
            "S12\n3?4\n56G",
            "Line 2, column 2: \"?\" is not a cell of a coin maze",
        ),
        ("S1O\n3X4\n56G", "Did you mean the digit 0?"),
        ("S12\n3é4\n56G", "\"é\" (U+00E9)"),
        ("S12\n3\x1b4\n56G", "the character U+001B"),
        (
            "S12\n3X4\nS5G",
            "two starts: at line 1, column 1 and at line 3, column 1",
        ),
        ("S 1 2\n3 10 4\n5 6 G", "Line 2, column 3: the cell \"10\""),
        (
            "S 12 25\n31 10 X\n15 16 G",
            "Line 1, column 3: the cell \"12\"",
        ),
        (
            "10,12,15\nS,1,2\n3,X,G",
            "Line 1, column 1: the cell \"10\"",
        ),
        ("\"10\",\"1\",\"2\"\n\"S\",\"X\",\"G\"", "the cell \"10\""),
        (
            "S,1,2\n3,,4\n5,6,G",
            "Line 2, column 1: the cell after this one is empty",
        ),
        ("S\t\t2\n3\t\tG", "empty"),
        (
            "[['S',1,2],[3,4],[5,6,'G']]",
            "The row at line 1, column 13 has 2 cells",
        ),
        ("[['S',1,2],[None,4,5],[5,6,'G']]", "None"),
        ("S1?G", "column 3"),
        ("", "empty"),
        (" \n\n\t\n", "empty"),
        ("Dear all,\nthe answer is\n33", "No maze was found"),
        (
            "version 1\n0\tmaps/a.map\t9\t9\t1\t1\t2\t2\t1.4",
            "scenario",
        ),
        (&format!("{SEVEN}33"), "Line 8 has 2 cells"),
        (&format!("{SEVEN}\n337504"), "Line 9 has 6 cells"),
        (&format!("{SEVEN}{ELEVEN}"), "Line 1 has 7 cells"),
        (&format!("{csv}3,3"), "Line 8 has 2 cells"),
        (&format!("0,1,2,3,4,5\n{csv}"), "Line 1 has 6 cells"),
        (&with_row(&csv, 0, |row| format!("{row},top row")), "Line 1"),
        (
            &with_row(SEVEN, 3, |_| "\n\n(two rows left out)\n".to_owned()),
            "Line 6 is not a row",
        ),
        (&with_row(SEVEN, 4, |_| "...".to_owned()), "Line 5"),
        (&with_row(SEVEN, 5, |_| "-------".to_owned()), "Line 6"),
        (&SEVEN.replace('X', "W"), "\"W\""),
    ]);
}

#[test]
fn other_kinds_of_file_are_named() {
    let noise: Vec<u8> = (0..500_u32).map(|it| (it * it / 7) as u8).collect();
    assert_all_refused::<&[u8], _>([
        (&b"\x89PNG\r\n\x1a\n\0\0"[..], "an image"),
        (b"\xff\xd8\xff\xe0", "an image"),
        (b"BM\x46\0\0\0\0\0\0\0\x36", "an image"),
        (b"RIFF\x10\0\0\0WEBPVP8", "an image"),
        (b"<?xml version=\"1.0\"?>\n<svg>", "an image"),
        (b"%PDF-1.7\nS12\n34G", "a PDF"),
        (b"PK\x03\x04\x14\0[Content_Types].xml", "an office file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "an office file"),
        (b"{\\rtf1\\ansi S12\\par 34G}", "an office file"),
        (b"PK\x03\x04\x14\0maze.txt", "a zip archive"),
        (&noise, "a binary file"),
    ]);
}

#[test]
fn the_excerpt_marks_the_place_in_characters() {
    let error = only("Title\r\nSХХ2\r\n3Х?4\r\n567G").unwrap_err();
    assert_eq!(error.place(), Some((3, 3)));
    assert_eq!(error.excerpt(), Some("2 | SХХ2\n3 | 3Х?4\n  |   ^"));

    let half = "1X".repeat(500);
    let error = only(format!("S{half}{half}\n{half}?{half}")).unwrap_err();
    let shown = &half[..32];
    let expected = format!("2 | …{shown}?{}…\n  | {:33}^", &shown[..31], "");
    assert_eq!(
        (error.place(), error.excerpt()),
        (Some((2, 1001)), Some(&*expected))
    );
}
