//! Ordinary pastes that must give the clean maze, or an error that names the true cause.

use super::*;

const THIRTY_ONE: &str = include_str!("../../../../static/samples/maze_31x31.txt");
const OBLONG: &str = "S1X2X3X\n4X5X6X7\n8901234\nX5X6X7G\n";
/// A row below it would be a short cut.
const FORKED: &str = "X12345X\n6XXXXX7\nSXXXXXG\n";

#[test]
fn a_page_break_is_skipped_where_nothing_can_be_missing() {
    let breaks = [
        "Page 1 of 2\nDepartment of Computing\nAlgorithms, assignment 3",
        "\nComputing\n\x0cAlgorithms\nTask three",
    ];
    let texts = breaks
        .iter()
        .flat_map(|it| (1..31).map(|y| interrupted(THIRTY_ONE, y, it)));
    assert_all_read_as(&[THIRTY_ONE], texts);
    assert_all_read_as(&[OBLONG], [interrupted(OBLONG, 2, breaks[0])]);
    assert_noted(interrupted(ELEVEN, 4, breaks[0]), "on lines 5 to 7");
    assert_all_refused([
        (
            interrupted(OBLONG, 2, "Computing\nAlgorithms\nTask three"),
            "Lines 3 to 5 are not rows",
        ),
        (interrupted(ELEVEN, 4, "2"), "page number"),
    ]);
}

#[test]
fn a_maze_on_one_line_or_in_one_column_is_not_solved_as_it_stands() {
    let flat = |maze: &str| maze.replace('\n', "");
    let column = |maze: &str| cells(&flat(maze), "", "\n");
    assert_all_read_as(
        &[ELEVEN],
        [flat(ELEVEN), column(ELEVEN), cells(&flat(ELEVEN), "", "\t")],
    );
    assert_all_refused([
        (flat(OBLONG), "line breaks"),
        (column(OBLONG), "their own line"),
        (flat(ELEVEN)[..113].to_owned(), "line breaks"),
    ]);
    let wide = String::from_iter(THIRTY_ONE.split_inclusive('\n').take(9));
    assert_all_read_as(&[&wide], [flat(&wide)]);
    let in_library = read(flat(OBLONG).as_bytes(), None).remove(0).unwrap();
    assert!(in_library.maze.height() == 1 && in_library.notes.concat().contains("line breaks"));
    let corridor = "1X23S4567890123G4X5\n";
    assert_all_read_as(&[corridor], [corridor]);
    let longer = corridor.replace('S', "S0");
    assert_all_read_as(&[&longer], [format!("Maze 20x1\n{longer}")]);
}

#[test]
fn a_number_as_long_as_a_row_is_not_silently_one() {
    assert_all_read_as(
        &[ELEVEN],
        ["\n20261225001", "Student number:\n20261225001\nThanks"].map(|it| format!("{ELEVEN}{it}")),
    );
    assert_all_read_as(&[ELEVEN], [format!("20261225001\n\n{ELEVEN}")]);
    assert_all_refused([
        (format!("{ELEVEN}20261225001"), "Line 12 is only digits"),
        (format!("20261225001\n{ELEVEN}"), "Line 1 is only digits"),
        (format!("{FORKED}\n1111111"), "Line 5 stands apart"),
    ]);
    let tall = format!("{ELEVEN}20261225001\n");
    assert_all_read_as(&[&tall], [format!("Maze 11x12\n{tall}")]);
}

#[test]
fn a_number_is_a_row_with_a_note_if_routes_avoid_it_or_need_it() {
    assert_noted(
        format!("{OBLONG}\n2026122"),
        "could be a row or just a number",
    );
    let bridged = "S1XXX3G\n4X5X6X7\nXX9XX4X\n";
    assert_all_read_as(
        &[&format!("{bridged}1234567\n")],
        [format!("{bridged}\n1234567")],
    );
}

#[test]
fn a_row_that_has_run_into_other_text_is_not_dropped() {
    let digits_first = "22222\n2XXX2\nSXXXG\n1X1X1\n11111\n";
    let mut texts = Vec::new();
    for maze in [ELEVEN, digits_first, &separated(digits_first, ",")] {
        texts.extend(
            ["Maze 1", "Maze 5x5 ", "Task 2: ", "Maze"].map(|it| (format!("{it}{maze}"), "Line 1")),
        );
    }
    texts.push((
        r#"[["2","2","2"],["S","X","G"],["1.,"1","1"]]"#.to_owned(),
        "Line 1",
    ));
    assert_all_refused(texts);
}

#[test]
fn wrapped_rows_are_joined_or_named() {
    let wrap = |maze: &str, at: usize| {
        rows(maze, "\n", |_, row| {
            format!("{}\n{}", row[..at].trim_end(), &row[at..])
        })
    };
    let thrice = rows(THIRTY_ONE, "\n", |_, row| {
        format!("> {}\n> {}\n> {}", &row[..12], &row[12..24], &row[24..])
    });
    assert_all_read_as(
        &[THIRTY_ONE],
        [
            wrap(THIRTY_ONE, 24),
            wrap(&separated(THIRTY_ONE, " "), 40),
            thrice,
        ],
    );
    let uneven = rows(THIRTY_ONE, "\n", |y, row| {
        format!("{}\n{}", &row[..22 + y % 3], &row[22 + y % 3..])
    });
    assert!(
        outcomes(uneven)
            .iter()
            .all(|it| it.as_ref().is_err_and(|it| it.contains("wrapped")))
    );
}

#[test]
fn tags_and_comment_marks_are_taken_off() {
    let each = |open: &str, close: &str| rows(SEVEN, "", |_, row| format!("{open}{row}{close}"));
    let table = |between: &str| {
        let row = |_, row: &str| {
            format!(
                "<tr>{between}<td class=\"c\">{}</td>{between}</tr>",
                cells(row, "", &format!("</td>{between}<td>"))
            )
        };
        format!(
            "<table>{between}{}{between}</table>",
            rows(SEVEN, between, row)
        )
    };
    let texts = [
        each("", "<br>"),
        each("", "<BR />\n"),
        each("  <p>", "</p>\n"),
        each("<div><span style=\"color: red\">", "</span>&nbsp;</div>"),
        format!("<h1>Maze 1</h1><pre>{SEVEN}</pre>"),
        format!("<ul>\n{}</ul>", each("<li>", "</li>\n")),
        table(""),
        table("\n  "),
        each("// ", "\n"),
        each("# ", "\n"),
        each("#", "\n"),
        each("-- ", "\n"),
        each("% ", "\n"),
        format!("/*\n{} */\nint main() {{}}", each(" * ", "\n")),
    ];
    assert_all_read_as(&[SEVEN], texts);
    let walled = "XXXXX\nXS00X\nXXX0X\nXG00X\nXXXXX\n";
    let hash = spelled(walled, ["#", " ", "S", "G"], "");
    assert_all_read_as(
        &[walled],
        ["# ", "// ", "/// ", "% "].map(|mark| rows(&hash, "\n", |_, row| format!("{mark}{row}"))),
    );
    let blocks = spelled(walled, ["█", "·", "S", "G"], "");
    assert_all_read_as(
        &[walled],
        ["# ", "; ", "-- "].map(|mark| rows(&blocks, "\n", |_, row| format!("{mark}{row}"))),
    );
    let java = rows(SEVEN, "\n    + ", |_, row| format!("\"{row}\\n\""));
    assert_all_read_as(&[SEVEN], [format!("String maze = {java};")]);
    assert_eq!(
        only("<p>S12</p><p>3?4</p><p>56G</p>").unwrap_err().place(),
        Some((1, 15))
    );
}

#[test]
fn pacman_layouts_may_have_numbered_ghosts_and_a_long_wall() {
    let layout = "%%%%%\n%P 1%\n%2%o%\n%. G%\n%%%%%%";
    assert_all_read_as(
        &["XXXXX\nXS00X\nX0X0X\nXG00X\nXXXXX\n"],
        [layout, &layout.replace("%2%o%", "%2%o%%")],
    );
    assert_all_refused([(layout.replace("%2%o%", "%2%%o%"), "Line 3 has 6 columns")]);
}

#[test]
fn only_wrapped_rows_are_said_to_be_wrapped() {
    let short = |y, row: &str| row[..31 - usize::from(y % 10 == 3)].to_owned();
    let error = only(rows(THIRTY_ONE, "\n", short)).unwrap_err().to_string();
    assert_eq!(error, "Line 4 has 30 cells; other rows have 31.");
}

#[test]
fn a_student_number_after_a_name_is_no_row() {
    let tall = format!("{OBLONG}1X2X3X4\n");
    let titles = ["Student 20231234", "Name, 202312345"];
    assert_all_read_as(&[&tall], titles.map(|it| format!("{it}\n{tall}")));
    assert_all_refused([
        (format!("Maze 12023123\n{tall}"), "exclude it"),
        (format!("Student 20231234567\n{ELEVEN}"), "exclude it"),
    ]);
}
