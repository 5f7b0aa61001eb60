//! Generated mazes as other courses would write them, whole and damaged.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::*;
use crate::maze::generate::{Style, generate};

/// No two of them are a known format's wall and floor.
const SYMBOLS: [&str; 36] = [
    "*",
    "+",
    "=",
    "-",
    "_",
    "$",
    "&",
    "!",
    "?",
    "^",
    "~",
    "<",
    "/",
    ":",
    "a",
    "c",
    "k",
    "m",
    "z",
    "K",
    "M",
    "Z",
    "D",
    "7",
    "▓",
    "░",
    "·",
    "□",
    "●",
    "★",
    "🧱",
    "⬛",
    "⬜",
    "🧀",
    "❤️",
    "👨‍👩‍👧",
];
const ABOVE: [&str; 5] = [
    "",
    "Maze number one\n",
    "Can you check this?\n\n```\n",
    "{w} {h}\n",
    "Size {w}x{h}\n\n",
];
const BELOW: [&str; 4] = ["", "```\n", "\nI get 35.\n", "Good luck, everyone!\n"];
const BREAKS: [&str; 6] = [
    "Page 1 of 2\nDepartment of Computing\nAlgorithms, assignment 3",
    "\n\x0c",
    "2",
    "\n- 2 -\n",
    "Technical University\nFaculty of Computing\n2024/2025\n\x0cHomework 3",
    "1/2\n\n12/03/2024, 14:22 Assignment\nhttps://example.org/view.php?id=1234",
];

#[derive(Clone, Debug)]
struct Written {
    /// As a coin maze.
    clean: String,
    rows: String,
    /// The characters that are cells of its format.
    cells: String,
    above: String,
    below: &'static str,
}

impl Written {
    fn with(&self, rows: &str) -> String {
        format!("{}{rows}{}", self.above, self.below)
    }

    /// Two arbitrary symbols do not say which is the start.
    fn is_clean(&self, maze: &str) -> bool {
        maze.replace('G', "S") == self.clean.replace('G', "S")
    }

    /// Whether no maze in `text` has a result but the clean one.
    fn is_clean_or_refused(&self, text: &str) -> bool {
        let mut mazes = outcomes(text).into_iter().flatten();
        mazes.all(|it| self.is_clean(&it) || !it.contains('S') || !it.contains('G'))
    }
}

prop_compose! {
    fn coin_mazes()(
        (width, height) in (3..9_u32, 3..9_u32),
        style in select(&[Style::Backtracker, Style::Prim, Style::Kruskal, Style::Wilson, Style::Braided][..]),
        (seed, is_square, is_walled) in any::<(u64, bool, bool)>(),
    ) -> String {
        let height = if is_square { width } else { height };
        let text = generate(2 * width + 1, 2 * height + 1, style, seed).unwrap().to_text();
        let wall = "X".repeat(2 * width as usize + 3);
        if is_walled { format!("{wall}\n{}\n{wall}\n", rows(&text, "\n", |_, row| format!("X{row}X"))) } else { text }
    }
}

prop_compose! {
    /// In a random alphabet or, with the chance `known_odds`, in a known one.
    fn written(known_odds: f64)(
        coins in coin_mazes(),
        symbols in subsequence(&SYMBOLS[..], 4).prop_shuffle(),
        known in proptest::option::weighted(known_odds, select(&[None, Some(["#", ".", "S", "E"]), Some(["H", "F", "S", "G"])][..])),
        between in select(&["", "", " ", ",", ", ", ";", "\t"][..]),
        (above, below) in (select(&ABOVE[..]), select(&BELOW[..])),
    ) -> Written {
        let plain = coins.replace(|it: char| it.is_ascii_digit(), "0");
        let (clean, rows, cells) = match known {
            Some(None) => (coins.clone(), separated(&coins, between), "0123456789XSGxsg".to_owned()),
            Some(Some(known)) => (plain.clone(), spelled(&plain, known, between), "# .SAGEBFHsagebfh".to_owned()),
            None => (plain.clone(), spelled(&plain, symbols[..].try_into().unwrap(), between), symbols.concat()),
        };
        let (width, height) = (coins.find('\n').unwrap().to_string(), coins.lines().count().to_string());
        Written { clean, rows, cells, above: above.replace("{w}", &width).replace("{h}", &height), below }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_maze_in_any_alphabet_gives_the_clean_result(maze in written(0.05)) {
        let text = maze.with(&maze.rows);
        let found = outcomes(&text);
        prop_assert!(matches!(&found[..], [Ok(only)] if maze.is_clean(only)), "{:?} gave {:?}", text, found);
    }

    #[test]
    fn a_page_break_at_any_row_gives_the_clean_result_or_an_error(maze in written(0.6), row in any::<Index>(), page in select(&BREAKS[..])) {
        let text = maze.with(&interrupted(&maze.rows, 1 + row.index(maze.rows.lines().count() - 1), page));
        prop_assert!(maze.is_clean_or_refused(&text), "{:?} gave {:?}", text, outcomes(&text));
    }

    #[test]
    fn one_damaged_character_gives_the_clean_result_or_an_error(
        maze in written(0.6),
        is_json in any::<bool>(),
        place in any::<Index>(),
        damage in proptest::option::weighted(0.9, prop_oneof![9 => proptest::char::range(' ', '~'), 1 => Just('\n')]),
        is_inserted in any::<bool>(),
    ) {
        let json = format!("[{}]\n", rows(&maze.rows, ",", |_, row| format!("\"{row}\"")));
        let mut characters: Vec<char> = if is_json { &json } else { &maze.rows }.chars().collect();
        let at = place.index(characters.len() - 1);
        let damage = damage.filter(|&it| !maze.cells.contains(it));
        characters.splice(at..at + usize::from(!is_inserted || damage.is_none()), damage);
        let text = maze.with(&String::from_iter(characters));
        prop_assert!(maze.is_clean_or_refused(&text), "{:?} gave {:?}", text, outcomes(&text));
    }
}
