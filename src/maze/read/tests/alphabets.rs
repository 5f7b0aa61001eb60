//! Legends that are worked out from the grid, and ends that are only openings.

use super::super::{Format, Role};
use super::*;

const WALLED: &str = "XXXXXXX\nXS0000X\nXXXXX0X\nX000X0X\nX0XXX0X\nXG0000X\nXXXXXXX\n";
const OPENINGS: &str = "X0XXXXX\nX00000X\nXXXXX0X\nX000X0X\nX0XXX0X\nX000000\nXXXXXXX\n";

#[test]
fn any_four_symbols_make_a_maze() {
    let alphabets = [
        ["*", " ", "1", "2"],
        ["1", "0", "2", "3"],
        ["0", "1", "2", "9"],
        ["X", "O", "A", "B"],
        ["W", ".", "S", "G"],
        ["#", ".", "@", "$"],
        ["|", "_", "<", ">"],
        ["#", " ", "B", "E"],
        ["🧱", "⬜", "🐭", "🧀"],
        ["❤️", "👨‍👩‍👧", "👍🏽", "🇱🇻"],
    ];
    for alphabet in alphabets {
        let spaced = spelled(WALLED, alphabet, " ");
        let texts = [
            spelled(WALLED, alphabet, ""),
            format!("Maze 1\n7 7\n{spaced}Thanks"),
            spaced,
        ];
        assert_all_read_as(&[WALLED], texts);
    }
    let stars = spelled(WALLED, ["*", "-", "s", "t"], "");
    let listed = format!(
        "maze = [{}]",
        rows(&stars, ",\n", |_, row| format!(
            "[{}]",
            cells(row, "'", ", ")
        ))
    );
    assert_all_read_as(
        &[WALLED],
        [listed, separated(&stars, ":"), separated(&stars, ", ")],
    );
    assert_all_read_as(&[WALLED, WALLED], [format!("{stars}\n{stars}")]);
}

#[test]
fn the_legend_is_told() {
    let reading = only(spelled(WALLED, ["*", " ", "1", "2"], "")).unwrap();
    let legend = &reading.workings().legend;
    let table: Vec<_> = legend
        .symbols
        .iter()
        .map(|(&symbol, it)| (symbol, it.role.unwrap(), it.count))
        .collect();
    let expected = [
        (' ', Role::Floor, 15),
        ('*', Role::Wall, 32),
        ('1', Role::Start, 1),
        ('2', Role::Goal, 1),
    ];
    assert_eq!(
        (reading.format, legend.is_inferred, &table[..]),
        (Format::Custom, true, &expected[..])
    );
    let note = r#"The symbols were worked out from the grid: "*" is a wall, a space is floor, "1" is the start, "2" is the goal."#;
    assert_eq!(reading.notes, [note]);
}

#[test]
fn openings_in_the_outer_wall_are_ends() {
    let marked = OPENINGS
        .replacen("X0X", "XSX", 1)
        .replace("X000000", "X00000G");
    let alphabets = [["#", " "], ["1", "0"], ["X", "."], ["🌲", "·"]];
    let texts = alphabets.map(|[wall, floor]| spelled(OPENINGS, [wall, floor, "", ""], ""));
    assert_all_read_as(&[&marked], &texts);
    assert_noted(&texts[0], "(1,0) is the start and (6,5) the goal");
    let started = spelled(&marked.replace('G', "0"), ["x", " ", "S", ""], "");
    assert_all_read_as(&[&marked], [&started]);
    assert_noted(started, "(6,5), is the goal");
    let three = OPENINGS.replace("X0XXX0X", "00XXX0X");
    assert_all_read_as(&[&three], [spelled(&three, ["#", ".", "", ""], "")]);
}

#[test]
fn stripped_spaces_are_padded_where_the_outer_wall_shows_the_width() {
    let text = spelled(OPENINGS, ["#", " ", "", ""], "");
    let stripped = rows(&text, "\n", |_, row| row.trim_end().to_owned());
    assert_eq!(only(&stripped).unwrap().maze, only(&text).unwrap().maze);
    assert_noted(&stripped, "padded");
    assert_all_refused([
        (text.replace("#   # #", "#  # #"), "Line 4 has 6 columns"),
        (text.replace("#   # #", "#   #\n #"), "Line 4 has 5 columns"),
        (
            stripped.replacen("# #####", "# ###", 1),
            "Line 1 has 5 columns",
        ),
    ]);
}

#[test]
fn a_matrix_with_a_border_of_zeros_offers_the_swap() {
    let inverted = only(spelled(WALLED, ["0", "1", "S", "G"], ",")).unwrap();
    assert_eq!(
        inverted.maze.to_text(),
        spelled(WALLED, ["0", "X", "S", "G"], "")
    );
    assert!(inverted.workings().legend.suggests_swap);
    assert_noted(
        spelled(WALLED, ["0", "1", "S", "G"], ""),
        "0 may be the wall",
    );
    assert_eq!(
        only(spelled(WALLED, ["1", "0", "S", "G"], ","))
            .unwrap()
            .swap_advice(),
        None
    );
}

#[test]
fn a_typo_is_not_taken_for_a_legend() {
    let stars = spelled(WALLED, ["*", ".", "S", "E"], "");
    let one_opening = OPENINGS
        .replacen("X0X", "XSX", 1)
        .replace("X000X0X", "X0G0X0X");
    assert_all_refused([
        (ELEVEN.replace('G', "?"), "Line 1, column 1"),
        (
            WALLED.replace('0', "3").replace('G', "E"),
            "Line 6, column 2",
        ),
        (stars.replace("*...*", "*.?.*"), "Line 4, column 3"),
        (stars.replace("*...*", "*..*"), "Line 4 has 6 cells"),
        (
            spelled(&one_opening, ["#", " ", "S", "?"], ""),
            "Line 4, column 3",
        ),
        (
            spelled(&one_opening, ["*", ".", "S", "?"], ""),
            "Line 4, column 3",
        ),
    ]);
}

#[test]
fn padding_never_opens_a_closed_wall() {
    let text = spelled(WALLED, ["#", " ", "S", "G"], "");
    assert_all_refused([
        (text.replace("#   # #", "#   #"), "Line 4 has 5 columns"),
        (text.replace("#S    #", "#S"), "Line 2 has 2 columns"),
    ]);
}

#[test]
fn doubled_columns_are_one_cell() {
    let text = spelled(WALLED, ["██", "  ", "S ", "G "], "");
    assert_all_read_as(&[WALLED], [&text, &text.replace('█', "#")]);
    assert_noted(&text, "doubled");
    let open = spelled(OPENINGS, ["##", "  ", "", ""], "");
    let maze = only(&open).unwrap().maze.to_text();
    assert_all_read_as(&[&maze, &maze], [format!("{open}\n{open}")]);
    let chosen = read(text.as_bytes(), Some(Format::Hash)).remove(0);
    assert_eq!(chosen.unwrap().maze.width(), 14);
}

#[test]
fn drawings_that_cannot_be_read_are_named() {
    assert_all_read_as(&["S1X\n2XG\n"], ["______\n|S|1|X|\n|2|X|G|\n"]);
    assert_all_refused([
        (
            spelled(WALLED, ["[]", "  ", "S ", "G "], ""),
            "two brackets",
        ),
        (" _ _ _\n|  _  |\n| |_ _|\n|_ _ _|\n".to_owned(), "_ and |"),
    ]);
}

#[test]
fn the_floor_of_an_open_field_is_the_symbol_that_joins_its_ends() {
    let field = "S0XXXXX\n000XXXX\nXX0XX0X\nXX00XXX\n0XX0XXX\nXXX000X\nX0XXX0G\n";
    for alphabet in [["k", "m", "S", "G"], ["m", "k", "S", "G"]] {
        assert_all_read_as(&[field], [spelled(field, alphabet, "")]);
    }
}

#[test]
fn small_fields_follow_habit() {
    let alphabets = [
        ["#", "_", "S", "G"],
        ["X", "O", "S", "G"],
        ["X", ".", "S", "G"],
        ["W", ".", "S", "G"],
    ];
    for field in [
        "0000000\n0SXXXG0\n000X000\n0000000\n",
        "S00X\nXX00\n00XX\n000G\n",
    ] {
        assert_all_read_as(&[field], alphabets.map(|it| spelled(field, it, "")));
    }
}

#[test]
fn an_outer_row_of_spaces_is_floor_beside_an_open_edge() {
    let hash = |maze| spelled(maze, ["#", " ", "S", "G"], "");
    for field in ["S0XX0G\n00XX00\n000000\n", "000000\n00XX00\nS0XX0G\n"] {
        assert_all_read_as(&[field], [hash(field)]);
    }
    assert_all_read_as(&[WALLED], [format!("       \n{}       \n", hash(WALLED))]);
}

#[test]
fn a_ruler_and_a_dollar_sign_are_told_from_cells() {
    let hash = spelled(WALLED, ["#", ".", "S", "G"], "");
    assert_all_read_as(&[WALLED], [format!("0123456\n{hash}")]);
    let dollars = hash
        .replace('G', "$")
        .replace("....#\n#####.", "...$#\n#####.");
    assert_all_refused([(dollars, "A $ was not counted")]);
}
