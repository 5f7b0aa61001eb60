//! Texts that must give the same maze as the clean file.

use super::*;

const ABOVE: [&str; 46] = [
    "2024-01-15",
    "ID 20231234",
    "Maze 1",
    "Maze 2:",
    "MAZE",
    "maze_7x7.txt",
    "Maze 7x7",
    "Maze (7 x 7)",
    "# Maze 1",
    "## 7x7",
    "7",
    "7 7",
    "7,7",
    "7x7",
    "7X7",
    "7×7",
    "7 x 7",
    "7x7:",
    "(7x7)",
    "[7x7]",
    "**7x7**",
    "1) 7x7",
    "1.",
    "#1",
    "Ex 1",
    "Q1",
    "n = 7",
    "Test 1",
    "Example",
    "Size: 7",
    "rows=7 cols=7",
    "-------",
    "=======",
    "#######",
    "*******",
    ".......",
    "+-----+",
    "```",
    "```text",
    "sep=;",
    "Лабиринт 1",
    "迷宫一",
    "Start: (2, 2)",
    "2\n7 7",
    "7 7\n2 2\n0 0",
    "X - wall\nS - start\nG - goal\n0-9 - coins",
];

const BELOW: [&str; 13] = [
    "6+1+3+4+4+7+3+0+5=33",
    "I get 35.",
    "Answer: 33",
    "\n33",
    "\n1076",
    "99,1076,1763",
    "\n99,1076",
    "\n99\n1076\n1763",
    "-------",
    "```",
    "Thanks!",
    "\nX = wall, S = start, G = goal",
    "\n6+1+3+4+4+7+3+0+5 = 33",
];

#[test]
fn titles_sizes_rules_and_prose_are_skipped() {
    for maze in [
        SEVEN.to_owned(),
        separated(SEVEN, " "),
        separated(SEVEN, ","),
        double_spaced(SEVEN),
    ] {
        let titled = ABOVE
            .iter()
            .flat_map(|it| [format!("{it}\n{maze}"), format!("{it}\n\n{maze}")]);
        assert_all_read_as(&[SEVEN], titled);
        assert_all_read_as(&[SEVEN], BELOW.map(|it| format!("{maze}{it}\n")));
    }
    assert_noted(
        format!("Maze\n\n7 7\n{SEVEN}Bye"),
        "lines 1 to 3 and line 11",
    );
}

#[test]
fn a_small_maze_keeps_its_title_apart() {
    let maze = "S12\n3X4\n56G\n";
    let titles = [
        "Maze 1",
        "Maze 3x3",
        "Maze",
        "3 3",
        "3",
        "```txt",
        "---",
        "Map",
        "Maze (3x3)",
        "(3x3)",
        "Year 2024",
    ];
    assert_all_read_as(&[maze], titles.map(|it| format!("{it}\n{maze}")));
    assert_all_read_as(
        &[maze],
        titles.map(|it| format!("{it}\n{}", separated(maze, " "))),
    );
}

#[test]
fn a_line_that_fits_is_a_row() {
    for maze in [
        "3X3\nS12\n45G\n",
        "123\nS12\n45G\n678\n",
        "11\nSX\n1G\n",
        "0123456\nS12X45G\n",
    ] {
        let texts = [
            format!("Maze 1\n{maze}"),
            double_spaced(maze),
            separated(maze, " "),
            maze.to_lowercase(),
        ];
        assert_all_read_as(&[maze], texts);
    }
    assert_noted("3x3\nS12\n3X4\n56G", "Line 1 fits as a row");
    assert_noted("0123456\nS12X45G", "Line 1 fits as a row");
}

#[test]
fn column_numbers_over_a_square_maze_are_a_heading() {
    let spreadsheet = format!("0,1,2,3,4,5,6\n{}", separated(SEVEN, ","));
    assert_all_read_as(&[SEVEN], [format!("0123456\n{SEVEN}"), spreadsheet]);
}

#[test]
fn a_size_line_is_never_trusted() {
    assert_all_read_as(
        &[SEVEN],
        ["99999 99999", "9x9", "8 7"].map(|it| format!("{it}\n{SEVEN}")),
    );
    assert_noted(
        format!("Maze 7x9\n{SEVEN}"),
        "Line 1 says 7 x 9, but the maze is 7 x 7",
    );
}

#[test]
fn encodings_and_line_ends_are_undone() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let legacy = |title: &[u8], wall: u8| {
        let maze = SEVEN.bytes().map(|it| if it == b'X' { wall } else { it });
        title.iter().copied().chain(maze).collect::<Vec<u8>>()
    };
    let full_width = SEVEN
        .chars()
        .map(|it| match it {
            '\n' => it,
            _ => char::from_u32(u32::from(it) + 0xfee0).unwrap(),
        })
        .collect::<String>();
    let mut files = vec![
        legacy(b"\xcb\xe0\xe1\xe8\xf0\xe8\xed\xf2\n", 0xd5),
        legacy(b"\xcb\xe0\xe1\xe8\xf0\xe8\xed\xf2\n", b'X'),
        legacy(b"Gr\xf6\xdfe: 7\xd77\n\xa0", 0xd7),
        format!("\u{feff}{SEVEN}")
            .chars()
            .flat_map(|it| u32::from(it).to_le_bytes())
            .collect(),
    ];
    for text in [
        SEVEN,
        &format!("\u{feff}{SEVEN}"),
        &SEVEN.replace('X', "Χ"),
        &full_width,
    ] {
        files.extend([
            text.into(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ]);
    }
    for end in [
        "\r",
        "\r\n",
        "\r\r\n",
        "\n\r",
        "\u{2028}",
        "\u{85}",
        "  \\\n",
        "\u{200b}\u{a0}\n",
    ] {
        files.push(SEVEN.replace('\n', end).into());
    }
    files.extend([format!("{SEVEN}\x1a").into(), format!("ï»¿{SEVEN}").into()]);
    files.push(SEVEN.replace('X', "𝑋").replace('7', "𝟕").into());
    assert_all_read_as(&[SEVEN], files);
}

#[test]
fn margins_and_tables_are_undone() {
    let each = |spell: fn(usize, &str) -> String| rows(SEVEN, "\n", spell);
    let table = each(|_, row| format!("| {} |", cells(row, "", " | ")));
    let grid_rule = "+---".repeat(7) + "+\n";
    let numbered = each(|y, row| format!("{y},{}", cells(row, "", ",")));
    assert_all_read_as(
        &[SEVEN],
        [
            each(|_, row| format!("> {row}")),
            each(|_, row| format!("> > {row}\n> >")),
            each(|_, row| format!("- {row}")),
            each(|y, row| format!("Row {y}: {row}")),
            each(|_, row| format!("`{row}`")),
            each(|_, row| format!("“{row}”")),
            each(|_, row| format!("{row};;;")),
            each(|_, row| format!("|{row}|")),
            each(|y, row| format!("{}{row}", " ".repeat(y))),
            each(|y, row| format!("{} {row}", y + 1)),
            each(|y, row| format!("{}. {row}", y + 8)),
            each(|y, row| format!("{y}: {}", cells(row, "", " "))),
            each(|_, row| cells(row, "\"", ",")),
            each(|_, row| format!(",{},,", cells(row, "", ", "))),
            each(|_, row| format!("{}\t\t", cells(row, "", "\t"))),
            format!("```{}```", SEVEN.trim()),
            format!("\"{}\"", SEVEN.trim()),
            SEVEN.replace('\n', " "),
            SEVEN.trim().replace('\n', "/"),
            table.replacen('\n', &format!("\n{}|\n", "|:-:".repeat(7)), 1),
            format!("{}|\n{}|\n{table}", "|   ".repeat(7), "|---".repeat(7)),
            format!(
                "| A | B | C | D | E | F | G |\n{}|\n{table}",
                "|---".repeat(7)
            ),
            format!(
                "{grid_rule}{}\n{grid_rule}",
                table.replace('\n', &format!("\n{grid_rule}"))
            ),
            format!("A,B,C,D,E,F,G\n{}", separated(SEVEN, ",")),
            format!("c1,c2,c3,c4,c5,c6,c7\n{}", separated(SEVEN, ",")),
            format!("Maze 1;;;;;;\n;;;;;;\n{}", separated(SEVEN, ";")),
            format!(",0,1,2,3,4,5,6\n{numbered}"),
            format!("y,0,1,2,3,4,5,6\n{numbered}"),
            format!(",A,B,C,D,E,F,G\n{numbered}"),
            format!("   0  1  2  3  4  5  6\n{}", numbered.replace(',', "  ")),
        ],
    );
    let header = "0,1,2,3,4,5,6,7,8,9,10\n";
    let numbered = rows(ELEVEN, "\n", |y, row| {
        format!("{y},{}", cells(row, "", ","))
    });
    let texts = [
        format!("{header}{}", separated(ELEVEN, ",")),
        format!(",{header}{numbered}"),
        numbered,
    ];
    assert_all_read_as(&[ELEVEN], texts);
}

#[test]
fn lists_from_programs_are_unpacked() {
    let list = |[open, quote, comma, close]: [&str; 4], between: &str| {
        rows(SEVEN, between, |_, row| {
            format!("{open}{}{close}", cells(row, quote, comma))
        })
    };
    let strings = |open: &str, close: &str, between: &str| {
        rows(SEVEN, between, |_, row| format!("{open}{row}{close}"))
    };
    let (java, python) = (["{", "'", ",", "}"], ["[", "'", ", ", "]"]);
    assert_all_read_as(
        &[SEVEN],
        [
            format!("char[][] m = {{{}}};", list(java, ",")),
            format!(
                "static char m[7][7] = {{\n  {}\n}};",
                list(java, ", // a row\n  ")
            ),
            format!("var m = new char[,] {{\n{}\n}};", list(java, ",\n")),
            format!(
                "char[][] m = new char[][] {{\n{}}};",
                list(["new char[] {", "'", ", ", "}"], ",\n")
            ),
            format!("let m: [[char; 7]; 7] = [\n{},\n];", list(python, ",\n")),
            format!("let m = vec![{}];", list(["vec![", "'", ", ", "]"], ", ")),
            format!(
                "maze = [{}]\nstart = (2, 2)\ngoal = [0, 0]",
                list(python, ",  # a row\n        ")
            ),
            format!("maze = (\n{}\n)", list(["(", "'", ", ", ")"], ",\n")),
            format!("[{}]", list(["[", "'", " ", "]"], "\n ")),
            format!("array([{}], dtype='<U1')", list(python, ",\n       ")),
            format!("[{}]", list(["[", "", ", ", "]"], ", ")),
            format!(
                "[\n{}\n]",
                list(["  [\n    ", "\"", ",\n    ", "\n  ]"], ",\n")
            ),
            format!(
                "{{\"size\": 7, \"maze\": [{}], \"start\": [2, 2]}}",
                list(python, ",")
            ),
            format!("m = [{}];", list(["", "", " ", ""], "; ")),
            list(python, "\n"),
            format!("[{}]", strings("", "", ", ")),
            format!("[{}]", strings("\"", "\"", ", ")),
            format!("[{}]", strings("[\"", "\"]", ", ")),
            format!(
                "{{\n  \"maze\": [\n    {}\n  ]\n}}",
                strings("\"", "\"", ",\n    ")
            ),
            format!("String[] m = {{{}}};", strings("\"", "\"", ",\n")),
            format!(
                "char[][] m = {{\n{}\n}};",
                strings("\"", "\".toCharArray()", ",\n")
            ),
            format!(
                "m = [\n  # the top\n{}\n]",
                strings("  list('", "')", ",\n")
            ),
            format!("String m =\n{};", strings("\"", "\\n\"", " +\n")),
            format!("{{\"maze\": \"{}\"}}", strings("", "", "\\r\\n")),
            strings("rows.add(\"", "\");", "\n"),
            rows(SEVEN, "\n", |y, row| format!("m[{y}] = \"{row}\";")),
            format!("m = \"\"\"{}\"\"\".split()", SEVEN.trim()),
            format!("m = '''\\\n{SEVEN}'''"),
            format!("const m = `\n{SEVEN}`;"),
            format!("maze:\n{}", strings("  - \"", "\"", "\n")),
        ],
    );
}

#[test]
fn each_maze_of_a_text_is_found() {
    let (seven, eleven) = (double_spaced(SEVEN), double_spaced(ELEVEN));
    let list = |maze| format!("[{}]", rows(maze, ", ", |_, row| format!("'{row}'")));
    assert_all_read_as(
        &[SEVEN, ELEVEN],
        [
            format!("{SEVEN}\n{ELEVEN}"),
            format!("{seven}{eleven}"),
            format!("{SEVEN}\n{eleven}"),
            format!("7x7\n{SEVEN}11x11\n{ELEVEN}"),
            format!("7 7\n{SEVEN}11 11\n{ELEVEN}"),
            format!("7\n{SEVEN}\n11\n{ELEVEN}"),
            format!("7x7\n\n{seven}11x11\n\n{eleven}"),
            format!("#####\n{SEVEN}#####\n{ELEVEN}#####"),
            format!("a = {}\nb = {}", list(SEVEN), list(ELEVEN)),
            format!("[{}, {}]", list(SEVEN), list(ELEVEN)),
            format!(
                "Assignment 3\n\nX is a wall, \"S\" the start (see below).\nX\nS\nG\n\nExample:\n\n{seven}\
                 The answer is 6+1+3+4+4+7+3+0+5 = 33.\n\nSolve these sizes:\n7x7\n11x11\n31x31\n\n\
                 Maze 1\n\n{eleven}Hand in one row, such as\n\n99,1076,1763\n\nGood luck!"
            ),
        ],
    );
    let same_width = [
        format!("{SEVEN}\n{SEVEN}"),
        format!("{seven}\n{seven}"),
        format!("{SEVEN}Next\n{SEVEN}"),
    ];
    assert_all_read_as(&[SEVEN, SEVEN], same_width);
    let five = "S1234\n5XXX6\n7890G\n";
    assert_all_read_as(
        &[five, ELEVEN],
        [
            format!("{five}\n11x11\n{ELEVEN}"),
            format!("{five}\n11x11\n\n{ELEVEN}"),
        ],
    );
    let aimless = SEVEN.replace('G', "1");
    assert_all_read_as(&[SEVEN, &aimless], [format!("{SEVEN}\n{aimless}")]);
    let unstarted = SEVEN.replace('S', "1");
    assert_all_read_as(&[SEVEN, &unstarted], [format!("{SEVEN}\n{unstarted}")]);
}

#[test]
fn an_empty_line_inside_a_maze_does_not_end_it() {
    let with_gap = |gap| {
        rows(ELEVEN, "\n", |y, row| {
            format!("{}{row}", if y == gap { "\n" } else { "" })
        })
    };
    assert_all_read_as(&[ELEVEN], (1..11).map(with_gap));
    assert_noted(with_gap(8), "read as one maze");
}

#[test]
fn repairs_are_noted_and_a_clean_file_has_no_notes() {
    assert_noted(SEVEN.to_lowercase(), "Lower-case");
    assert_noted(SEVEN.replace('X', "Х"), "Look-alike");
    assert_noted(SEVEN.replace('X', "$X$"), "$");
    assert_noted(separated(SEVEN, ";"), "separators");
    assert_noted("G123S45G", "2 goals; the nearest wins");
    assert_eq!(only(SEVEN.replace('\n', "\r\n")).unwrap().notes, [""; 0]);
}
