//! The other formats, each against the blocks that it should give.

use super::super::Format;
use super::*;
use crate::grid::Pos;
use crate::words::Choice;

const BLOCKS: &str = "XXXXX\n00S0X\nX0X0X\nX0G00\nXXXXX\n";
const HASH: &str = "#####\n  A #\n# # #\n# B  \n#####\n";
const ROOMS: &str = "+---+---+---+\n| S     |   |\n+---+   +   +\n|         G |\n+---+---+---+\n";
const ROOM_BLOCKS: &str = "XXXXXXX\nXS00X0X\nXXX0X0X\nX0000GX\nXXXXXXX\n";

fn translated(symbols: [&str; 4]) -> String {
    spelled(BLOCKS, symbols, "")
}

#[test]
fn each_format_is_recognised_and_can_be_chosen() {
    let map = translated(["@", ".", "G", "S"]);
    let unmarked = BLOCKS.replace(['S', 'G'], "0");
    let cases = [
        (Format::Coin, BLOCKS.to_owned(), BLOCKS),
        (Format::Prize, translated(["X", ".", "O", "P"]), BLOCKS),
        (Format::Hash, HASH.to_owned(), BLOCKS),
        (Format::Pacman, translated(["%", " ", "P", "."]), BLOCKS),
        (
            Format::Matrix,
            separated(&translated(["1", "0", "S", "G"]), ","),
            BLOCKS,
        ),
        (Format::Lines, ROOMS.to_owned(), ROOM_BLOCKS),
        (
            Format::MovingAi,
            format!("type octile\nheight 5\nwidth 5\nmap\n{map}"),
            &unmarked,
        ),
        (Format::FrozenLake, translated(["H", "F", "S", "G"]), BLOCKS),
    ];
    assert_eq!(cases.each_ref().map(|it| it.0), Format::ALL[..8]);
    for (format, text, blocks) in &cases {
        let reading = only(text).unwrap();
        assert_eq!(
            (reading.format, &*reading.maze.to_text()),
            (*format, *blocks)
        );
        assert_eq!(
            read(text.as_bytes(), Some(*format))[0]
                .as_ref()
                .unwrap()
                .maze,
            reading.maze
        );
        let spellings = [
            format!("Maze 1\n{text}Good luck"),
            format!("```\n{text}```"),
            rows(text, "\n", |_, row| format!("    {row}")),
            rows(text, "\n", |_, row| format!("> {row}")),
            format!(
                "m = [\n{}\n]",
                rows(text, ",\n", |_, row| format!("  \"{row}\""))
            ),
            double_spaced(text),
            text.to_lowercase().replace('\n', " \r\n"),
        ];
        assert_all_read_as(&[blocks], spellings);
        if *format != Format::MovingAi {
            assert_all_read_as(&[blocks, blocks], [format!("{text}\n{text}")]);
            assert_all_read_as(&[SEVEN, blocks], [format!("{SEVEN}\n{text}")]);
        }
    }
}

#[test]
fn hash_mazes_may_be_spaced_out_or_listed() {
    let dotted = translated(["#", ".", "S", "E"]);
    let listed = rows(HASH, ",\n", |_, row| format!("[{}]", cells(row, "'", ", ")));
    let texts = [
        separated(HASH, " "),
        separated(&dotted, " "),
        separated(&dotted, ","),
        format!("[{listed}]"),
        format!("[{}]", listed.replace(',', "")),
        format!("5 5\n{HASH}"),
        format!("# Maze 1\n{HASH}"),
        HASH.replace('#', "█"),
        dotted,
    ];
    assert_all_read_as(&[BLOCKS], texts);
    assert_all_read_as(&["XSX\n000\nXGX\n"], ["#A#\n   \n#B#"]);
}

#[test]
fn zeros_and_ones_are_a_matrix_if_separated_or_unmarked() {
    assert_all_read_as(&["S1\n0G\n"], ["S1\n0G", "s1\n0g"]);
    assert_all_read_as(&["SX\n0G\n"], ["S 1\n0 G", "[['S',1],[0,'G']]", "S1\n0F"]);
    let floats = "1.000e+00 0.000e+00 1.000e+00\n0.000e+00 0.000e+00 1.000e+00";
    let unmarked = [
        "101\n001",
        "1E+00,0,1\n0,0E+00,1",
        "[[1 0 1]\n [0 0 1]]",
        "[[1. 0. 1.]\n [0. 0. 1.]]",
        floats,
        "2 3\n1 0 1\n0 0 1",
    ];
    assert_all_read_as(&["X0X\n00X\n"], unmarked);
    assert_noted("S1\n0G", "read as a coin maze");
    assert_noted("S 1\n0 G", "read as a 0/1 matrix");
    assert_noted("S 1 0\n0 2 1\n0 0 G", "Most cells are 0 or 1");
}

#[test]
fn a_prize_board_needs_no_prize_or_player() {
    for board in ["XXX\nXOX\nX.X", "XXX\nXPX\nX.X", "XXX\nX.X\nXXX"] {
        assert_eq!(only(board).unwrap().format, Format::Prize);
    }
}

#[test]
fn a_line_drawn_maze_counts_rooms() {
    let maze = only(ROOMS).unwrap().maze;
    assert_eq!((maze.width(), maze.height()), (3, 2));
    assert_eq!(
        (maze.start(), maze.goals()),
        (Some(Pos::new(0, 0)), &[Pos::new(2, 1)][..])
    );
    let narrow = "+-+-+-+\n|S  | |\n+-+ + +\n|    G|\n+-+-+-+";
    assert_all_read_as(
        &[ROOM_BLOCKS],
        [narrow, &ROOMS.replace('+', "o"), &format!("-----\n{ROOMS}")],
    );
}

#[test]
fn damage_is_an_error_in_every_format() {
    let map = |height| format!("type octile\nheight {height}\nwidth 3\nmap\n@@@\n...\n");
    assert_all_refused([
        (
            HASH.replace("# # #", "## #"),
            "Line 3 has 4 columns; the other rows have 5.",
        ),
        (HASH.replacen("#####", "####", 1), "Line 1 has 4 columns"),
        (HASH.replace("# # #", "# #  #"), "Line 3 has 6 columns"),
        (HASH.replacen("#####", "##?##", 1), "Line 1, column 3"),
        (HASH.replace("# # #", "# S #"), "two starts"),
        (
            "#####\n#S. #\n#..E#\n#####".to_owned(),
            "Line 2, column 4: a space",
        ),
        (
            "XXXX\nX0.X\nX.PX\nXXXX".to_owned(),
            "Did you mean the letter O?",
        ),
        ("SFF\nF?H\nFFG".to_owned(), "FrozenLake"),
        ("S,0,1\n0,?,1\n1,0,G".to_owned(), "0/1 matrix"),
        ("1,0,1\n0,0,1\n1,0,0\n1,0".to_owned(), "Line 4 has 2 cells"),
        (
            ROOMS.replace("S     |   ", "S    |    "),
            "Line 2, column 8",
        ),
        (ROOMS.replace("| S ", "| S7"), "Line 2, column 4"),
        (ROOMS.replacen("+---", "+-?-", 1), "Line 1, column 3"),
        (ROOMS.replacen("+---", "+--", 1), "Line 1 has 12 columns"),
        (ROOMS.replace("+---+   +", "+-- +   +"), "Line 3, column 4"),
        (ROOMS[14..].to_owned(), "Line 1"),
        (ROOMS[..56].to_owned(), "without the line of posts"),
        (map(3_u64), "the header says 3 x 3, but the map is 3 x 2"),
        (map(999_999_999_999), "but the map is 3 x 2"),
    ]);
    let error = read(SEVEN.as_bytes(), Some(Format::Prize))
        .remove(0)
        .unwrap_err();
    assert!(error.to_string().contains("prize board"), "{error}");
}
