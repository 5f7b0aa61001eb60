use super::*;
use crate::random::Random;

#[track_caller]
fn all_are(expected: Kind, texts: &[&str]) {
    for text in texts {
        assert_eq!(kind(text.as_bytes()), expected, "{text}");
    }
}

#[test]
fn a_world_is_known_by_its_first_line_in_any_encoding() {
    let text = "\u{feff}# Mine\r\nmaze-lab world 7\r\ncells\r\n-0.5 -0.5 G\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!([kind(text.as_bytes()), kind(&utf16)], [Kind::World; 2]);
}

#[test]
fn a_character_cut_by_the_end_of_the_head_changes_nothing() {
    for shift in ["", " ", "  "] {
        let text = format!("{shift}{}", "−1.5 −2.5 −3.5 −4.5\n".repeat(500));
        assert_eq!(kind(text.as_bytes()), Kind::Table);
        let text = format!("\u{feff}maze-lab world 1\n#{shift}{}", "−".repeat(2000));
        assert_eq!(kind(text.as_bytes()), Kind::World);
    }
}

#[test]
fn sums_and_answer_rows_are_numbers() {
    all_are(
        Kind::Number,
        &[
            "1076",
            " 101\r\n",
            "0",
            "99,1076,1763",
            "99, no-route, 1763\n",
            "99\n1076\n1763\n",
            "6+1+3=10",
        ],
    );
}

#[test]
fn a_table_is_known_however_it_was_printed() {
    all_are(
        Kind::Table,
        &[
            "state,left,right,up,down\n1,1.5,-2,3,4e-3\n2,5,6,7,9",
            "1,5;-2;3;0,004\n5;6;7;9",
            "Q table after 5000 steps:\n[[1.5 -2 3 0.004]\n [5 6 7 9]]",
            "State 1: [1.5 -2 3 0.004] best: up\nState 2: [5 6 7 9] best: down",
            "{1: {'up': np.float64(3.5), 'down': np.float64(0.25), 'left': 1, 'right': 2},
              2: {'up': 0, 'down': 0, 'left': 0, 'right': 0}}",
            "[\n[\n1.5,\n2.5,\n0,\n0\n],\n[\n0,\n0,\n0,\n0\n]\n]",
            &"Cell 1: a1=7.81 a2=8.20 a3=7.98 a4=9.38\n".repeat(2),
            "-13 -12 -14 -113\n-12 -11 -13 -112",
            &("Another episode is over\n".repeat(20) + &"1.5 -inf 2.5 3.5\n".repeat(16)),
        ],
    );
}

#[test]
fn everything_else_is_left_to_the_maze_reader() {
    all_are(
        Kind::Maze,
        &[
            "",
            "error",
            "S9G",
            "0,1,0,0",
            "0110\n0010\n",
            "123\n456\n78\n",
            "010011010100101010010",
            "-1 0 0 -1\n-1 -1 0 0",
            "Exercise 2.1, part 1.5\n0,1,0,0\n0,0,0,1\n1,1,0,0",
            "0.8 0.1 0.1\nS,1,2,3\n4,X,5,6\n7,8,9,G",
            "It slips with 0.1 or 0.1, and pays -10.\n#1.2#\n#S.G#",
            "version 1\n0 a.map 9 9 1 1 2 2 1.41\n0 a.map 9 9 1 1 3 3 2.83",
            "\u{89}PNG",
        ],
    );
}

#[test]
fn a_maze_of_digits_is_a_maze_under_any_spelling() {
    let mut random = Random::new(1);
    for _ in 0..2_000 {
        let digits = random.pick(&[2, 10]).unwrap();
        let separator = random.pick(&["", ",", ", ", " ", "\t", ";"]).unwrap();
        let endings: &[&str] = match separator {
            "" => &[""],
            _ => &["", ".", ".0", ".000000e+00"],
        };
        let ending = random.pick(endings).unwrap();
        let [open, close] = random.pick(&[["", ""], ["[", "],"], ["", ";"]]).unwrap();
        let (width, height) = (2 + random.below(20), 2 + random.below(20));
        let mut text = String::new();
        for _ in 0..height {
            let cell = |_| format!("{}{ending}", random.below(digits));
            let cells: Vec<_> = (0..width).map(cell).collect();
            text += &format!("{open}{}{close}\n", cells.join(separator));
        }
        assert_eq!(kind(text.as_bytes()), Kind::Maze, "{text}");
    }
}
