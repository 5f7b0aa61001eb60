//! The formats that count rooms, each with the same maze.

use super::*;

const BLOCKS: &str = "XXXXXXX\nXG00X0X\nXXX0X0X\nX0000SX\nXXXXXXX\n";
const DRAWN: &str = "+---+---+---+\n| G     |   |\n+---+   +   +\n|         S |\n+---+---+---+\n";
const BOXED: &str = "┌───────┬───┐\n│ G     │   │\n├───╴   ╵   │\n│         S │\n└───────────┘\n";
const HEX: &str = "D3B\nD46\n\n2,1\n0,0\n";
const PYAMAZE: &str = "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\
                       \"(2, 2)\",1,1,1,0\n\"(1, 3)\",0,0,0,1\n\"(2, 3)\",0,1,1,0\n";

#[test]
fn each_spelling_of_rooms_gives_the_same_maze() {
    let texts = [DRAWN, BOXED, HEX, PYAMAZE];
    assert_all_read_as(&[BLOCKS], texts);
    assert_all_read_as(
        &[BLOCKS],
        texts.map(|it| format!("My maze\n\n{it}\nThanks").replace('\n', "\r\n")),
    );
    assert_all_read_as(
        &[SEVEN, BLOCKS, SEVEN],
        texts.map(|it| format!("{SEVEN}\n{it}\n{SEVEN}")),
    );
    assert_all_read_as(
        &[BLOCKS],
        [
            format!("{HEX}WNW\n"),
            HEX.to_lowercase(),
            PYAMAZE.to_lowercase(),
            PYAMAZE.replace("  cell  ,E,W,N,S", r#""  cell  ","E","W","N","S""#),
            PYAMAZE.replace("\",", "\";"),
            BOXED.replace('─', "═").replace('│', "║").replace('┌', "╭"),
            DRAWN.replace('S', "@").replace('G', "*"),
            interrupted(DRAWN, 2, "Page 1 of 2\nComputing"),
            interrupted(BOXED, 3, "Page 1 of 2\nComputing"),
        ],
    );
}

#[test]
fn a_drawing_may_have_its_ends_in_the_outer_wall() {
    let open = "+   +---+\n|       |\n+---+   +\n|\n+---+---+";
    let marked = "+ S +---+\n|       |\n+---+   +\n|       E\n+---+---+";
    assert_all_read_as(&["X0XXX\nXS00X\nXXX0X\nX00G0\nXXXXX\n"], [open, marked]);
}

#[test]
fn damage_to_rooms_is_an_error() {
    assert_all_refused([
        (
            HEX.replace("D46", "D56"),
            "Line 1, column 2: this room is open to the south",
        ),
        (HEX.replace("D46", "D4"), "Line 2"),
        (HEX.replace("2,1", "3,1"), "outside"),
        (
            PYAMAZE.replace("\"(2, 2)\",1,1,1,0\n", ""),
            "no room (2, 2)",
        ),
        (PYAMAZE.replace("1,1,1,0", "1,1,0,0"), "Line 4, column 1"),
        (PYAMAZE.replace("1,1,1,0", "1,1,1"), "Line 5, column 1"),
        (
            PYAMAZE[..PYAMAZE.find("\"(1, 3").unwrap()].to_owned(),
            "Rooms may be missing",
        ),
        (BOXED.replace("│ G     │", "│ G   │ │"), "Line 2, column 7"),
        (BOXED.replace("│ G     │", "│ G    │"), "Line 2, column 8"),
    ]);
}
