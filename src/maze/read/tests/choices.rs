//! What the user says about a file.

use super::super::{Format, Role};
use super::*;

fn chosen(text: &str, choices: &str) -> Result<Reading, ReadError> {
    let mut readings = read_with(text.as_bytes(), &choices.parse().unwrap());
    assert_eq!(readings.len(), 1);
    readings.remove(0)
}

fn cells_of(text: &str, choices: &str) -> String {
    chosen(text, choices)
        .unwrap()
        .maze
        .to_text()
        .trim()
        .replace('\n', "/")
}

#[test]
fn choices_have_a_stable_text_form() {
    let text =
        "format=hash;swap;floor=U+20;wall=U+3B;start==;goal=🧀;include=3;exclude=7-9;exclude=12";
    let choices: Choices = text.parse().unwrap();
    assert_eq!((choices.format, choices.swap), (Some(Format::Hash), true));
    assert_eq!(
        (choices.roles[&';'], choices.roles[&'=']),
        (Role::Wall, Role::Start)
    );
    assert_eq!(
        Vec::from_iter(choices.lines.clone()),
        [(3, true), (7, false), (8, false), (9, false), (12, false)]
    );
    assert_eq!(choices.to_string(), text);
    assert_eq!(Choices::default().to_string(), "");
    for bad in [
        "wall=ab",
        "roof=#",
        "format=png",
        "exclude=0",
        "include=1-4294967295",
        "goal=U+D800",
        "x",
    ] {
        assert!(bad.parse::<Choices>().is_err(), "{bad}");
    }
}

#[test]
fn a_role_changes_one_symbol_and_keeps_the_format() {
    let coins = chosen("S?2\n3X4\n56G", "floor=?;wall=4;floor=3").unwrap();
    assert_eq!(
        (coins.format, &*coins.maze.to_text()),
        (Format::Coin, "S02\n3XX\n56G\n")
    );
    let matrix = chosen("S,1\n0,G", "floor=1;wall=0").unwrap();
    assert_eq!(
        (matrix.format, &*matrix.maze.to_text()),
        (Format::Matrix, "S0\nXG\n")
    );
    assert_eq!(cells_of("ab\ncd", "start=a;wall=b;floor=c;goal=d"), "SX/0G");
    let stars = "*****\n*a..*\n*~*.*\n*b..*\n*****";
    assert_eq!(cells_of(stars, "wall=~"), "XXXXX/XS00X/XXX0X/XG00X/XXXXX");
    assert_eq!(
        cells_of(stars, "floor=~;start=b;goal=a"),
        "XXXXX/XG00X/X0X0X/XS00X/XXXXX"
    );
    let rooms = "+-+-+\n|S ~|\n+ + +\n|  G|\n+-+-+";
    assert_eq!(cells_of(rooms, "floor=~"), "XXXXX/XS00X/X0X0X/X00GX/XXXXX");
}

#[test]
fn the_swap_exchanges_wall_and_floor_but_for_chosen_roles() {
    assert_eq!(cells_of("S10\n01G", "swap"), "S0X/X0G");
    assert_eq!(
        cells_of("0100\n0110\n0010\n0010", "swap"),
        "XSXX/X00X/XX0X/XXGX"
    );
    assert_eq!(cells_of("S,1,?\n0,1,G", "swap;wall=?"), "S0X/X0G");
    let swapped = chosen("S,1\n0,G", "swap").unwrap();
    assert_eq!(
        swapped.workings().legend.symbols[&'0'].role,
        Some(Role::Wall)
    );
}

#[test]
fn lines_can_be_included_and_excluded() {
    let text = "Maze\nS1X2X\n2X3XG\n\n20261\nThanks";
    let error = only(text).unwrap_err();
    assert_eq!(error.workings.unwrap().rows, [2..=3, 5..=5]);
    assert_eq!(cells_of(text, "exclude=5"), "S1X2X/2X3XG");
    assert_eq!(cells_of(text, "include=5"), "S1X2X/2X3XG/20261");
    let phone = format!("{SEVEN}\n2026122");
    assert_eq!(only(&phone).unwrap().workings().rows, [1..=7]);
    assert_eq!(chosen(&phone, "include=9").unwrap().maze.height(), 8);
    assert_eq!(
        cells_of("S1X\n2X3\nRemark\n4X5\nX6G", "exclude=3"),
        "S1X/2X3/4X5/X6G"
    );
    assert_eq!(
        chosen(text, "include=1;exclude=5").unwrap_err().place(),
        Some((1, 1))
    );
}

#[test]
fn an_error_tells_the_whole_legend() {
    let legend = only("S?2\n3X2\n22G").unwrap_err().workings.unwrap().legend;
    assert_eq!(
        (legend.symbols[&'?'].role, legend.symbols[&'2'].count),
        (None, 4)
    );
}
