//! What must hold for any maze and any bytes.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::super::{Format, decode_text, read_in_layers, read_with_doubts};
use super::*;
use crate::maze::Maze;
use crate::words::Choice;

type Cells = Vec<Vec<char>>;

/// Rectangles of the cells in `symbols`.
fn rectangles(
    sides: std::ops::Range<usize>,
    symbols: &'static str,
) -> impl Strategy<Value = Cells> {
    (sides.clone(), sides).prop_flat_map(move |(width, height)| {
        let cell = select(symbols.chars().collect::<Vec<_>>());
        proptest::collection::vec(proptest::collection::vec(cell, width), height)
    })
}

/// Coin mazes with a start, a goal and a wall. Some are nearly all digits, or all walls.
fn mazes(sides: std::ops::Range<usize>) -> impl Strategy<Value = Cells> {
    let symbols = select(
        &[
            "0123456789XXXXXX",
            "0123456789",
            "01",
            "XXXX3",
            "0123456789XXXXG",
        ][..],
    );
    let cells = symbols.prop_flat_map(move |symbols| rectangles(sides.clone(), symbols));
    let roomy = cells.prop_filter("too small", |it| it.len() * it[0].len() >= 3);
    (roomy, any::<[Index; 3]>()).prop_map(|(mut cells, picks)| {
        let width = cells[0].len();
        let mut free: Vec<usize> = (0..width * cells.len()).collect();
        for (pick, symbol) in picks.into_iter().zip(['S', 'G', 'X']) {
            let at = free.swap_remove(pick.index(free.len()));
            cells[at / width][at % width] = symbol;
        }
        cells
    })
}

fn clean(cells: &Cells) -> String {
    cells
        .iter()
        .map(|row| String::from_iter(row) + "\n")
        .collect()
}

/// One choice of each kind of spelling.
#[derive(Clone, Debug)]
struct Spelling {
    wall: char,
    is_lower_case: bool,
    around_cell: &'static str,
    separator: &'static str,
    /// What opens and closes each row, and the whole list.
    brackets: [&'static str; 4],
    margin: &'static str,
    row_end: &'static str,
    above: &'static str,
    below: &'static str,
    line_end: &'static str,
    encoding: u8,
}

prop_compose! {
    fn spellings()(
        (wall, is_lower_case) in (select(&['X', 'X', 'Х', 'Χ', '×', 'Ｘ'][..]), any::<bool>()),
        (around_cell, separator) in select(&[
            ("", ""), ("", ""), ("", ""), ("$", ""), ("\u{200b}", ""), ("", " "), ("", ","), ("", "; "),
            ("", "\t"), ("", "\u{a0}"), ("$", " "), ("\"", ","), ("'", ", "),
        ][..]),
        brackets in select(&[
            [""; 4], [""; 4], ["[", "],", "maze = [\n", "]\n"], ["{", "},", "char[][] m = {\n", "};\n"],
            ["\"", "\",", "[\n", "]\n"],
        ][..]),
        margin in select(&["", "", "    ", "\t", "> "][..]),
        row_end in select(&["\n", "\n", "  \n", "\n\n", "\n \n\n"][..]),
        above in select(&["", "Maze 1\n", "Can you check this?\n\n```\n", "{w} {h}\n", "Size {w}x{h}\n=====\n"][..]),
        below in select(&["", "```\n", "\nI get 35.\n", "-----\n"][..]),
        (line_end, encoding) in (select(&["\n", "\r\n", "\r"][..]), 0..5_u8),
    ) -> Spelling {
        // Quote marks do not nest.
        let brackets = if brackets[0] == "\"" && matches!(around_cell, "\"" | "'") { [""; 4] } else { brackets };
        Spelling { wall, is_lower_case, around_cell, separator, brackets, margin, row_end, above, below, line_end, encoding }
    }
}

impl Spelling {
    fn write(&self, maze: &Cells, width: usize) -> Vec<u8> {
        let [open_row, close_row, open, close] = self.brackets;
        let size = self
            .above
            .replace("{w}", &width.to_string())
            .replace("{h}", &maze.len().to_string());
        // Above two separated cells, a size line fits as a row.
        let mut text = if width <= 2 && self.above.starts_with('{') {
            String::new()
        } else {
            size
        };
        text += open;
        for row in maze {
            let row = String::from_iter(row).replace('X', &self.wall.to_string());
            let row = if self.is_lower_case {
                row.to_lowercase()
            } else {
                row
            };
            let row = cells(&row, self.around_cell, self.separator);
            text += &format!("{}{open_row}{row}{close_row}{}", self.margin, self.row_end);
        }
        let text = (text + close + self.below).replace('\n', self.line_end);
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into(),
            _ => text.into(),
        }
    }
}

/// Whether a damaged maze was refused. Two kinds of damage leave a sound file, and get a note.
fn is_reported(found: &Result<Reading, ReadError>, damaged: &Cells) -> bool {
    let Ok(Reading {
        maze,
        format,
        notes,
        ..
    }) = found
    else {
        return true;
    };
    let says = |words| notes.iter().any(|note| note.contains(words));
    if maze.height() as usize == damaged.len() {
        // Without its only digit or wall, a grid can be a maze of another format.
        return *format != Format::Coin && says("This was read as");
    }
    let size = [maze.width(), maze.height()].map(|side| char::from_digit(side, 10).unwrap_or('?'));
    let mut numbers = damaged[0].iter().copied().filter(char::is_ascii_digit);
    // What is left of a first row like `312` can spell the size of the rest.
    damaged[0].len() <= 3 && numbers.all(|it| size.contains(&it)) && says("skipped")
}

/// Scraps of every syntax, so that random texts get past the first stages.
const SCRAPS: [&str; 44] = [
    "\n",
    "\n",
    "\n",
    "\r",
    " ",
    "\t",
    ",",
    ";",
    "|",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    "```",
    "“",
    "\\n",
    "\\",
    "= ",
    ": ",
    "> ",
    "- ",
    "$",
    "\u{200b}",
    "Х",
    "é",
    "S1X",
    "2XG",
    "0",
    "1",
    "7x7",
    "#",
    "%P.",
    "+---+",
    "| S |",
    "new",
    "//",
    ".",
    "\0",
    "height 1\nwidth 1\nmap\n",
    "1.0",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_maze_reads_back_under_any_mix_of_spellings(maze in mazes(1..13), spelling in spellings()) {
        let bytes = spelling.write(&maze, maze[0].len());
        prop_assert_eq!(outcomes(&bytes), [Ok(clean(&maze))], "{:?}", decode_text(&bytes));
    }

    #[test]
    fn a_lost_or_foreign_cell_is_an_error(
        mut maze in mazes(3..9),
        spelling in spellings(),
        (row, column) in any::<(Index, Index)>(),
        foreign in proptest::option::of(select(&['?', 'O', 'l', '#', '.', '-', '*', '%', 'é', 'F', '@', '+', '=', ':', '/'][..])),
    ) {
        let (width, y) = (maze[0].len(), row.index(maze.len()));
        match foreign {
            Some(symbol) => maze[y][column.index(width)] = symbol,
            None => drop(maze[y].remove(column.index(width))),
        }
        let bytes = spelling.write(&maze, width);
        let found = read(&bytes, None);
        prop_assert!(
            found.len() == 1 && is_reported(&found[0], &maze),
            "{:?} gave {:?}", decode_text(&bytes), outcomes(&bytes)
        );
    }

    #[test]
    fn damage_in_one_maze_of_a_text_gives_no_wrong_maze(
        mut mazes in proptest::collection::vec(mazes(4..8), 2..4),
        (which, row, column) in any::<(Index, Index, Index)>(),
        damage in select(&["", "?", "O", " ", "55", "."][..]),
        between in select(&["\n", "\n\n\n", "Next maze\n", "\n-----\n\n", "\nMaze {w}x{h}\n", "\n{w} {h}\n"][..]),
        (separator, row_end) in (select(&["", " ", ","][..]), select(&["\n", "\n\n"][..])),
    ) {
        let sound: Vec<String> = mazes.iter().map(clean).collect();
        let sizes: Vec<_> = mazes.iter().map(|it| [it[0].len(), it.len()].map(|it| it.to_string())).collect();
        let which = which.index(mazes.len());
        let (x, y) = (column.index(mazes[which][0].len()), row.index(mazes[which].len()));
        mazes[which][y].splice(x..=x, damage.chars());
        let mut text = String::new();
        for (maze, [width, height]) in mazes.iter().zip(&sizes) {
            text += &between.replace("{w}", width).replace("{h}", height);
            text += &(rows(&clean(maze), row_end, |_, row| cells(row, "", separator)) + row_end);
        }
        let found = outcomes(&text);
        prop_assert!(found.iter().any(Result::is_err), "{:?} gave {:?}", text, found);
        for maze in found.iter().flatten() {
            prop_assert!(sound.contains(maze), "{:?} gave {:?}", text, found);
        }
    }

    #[test]
    fn any_foreign_character_in_a_clean_maze_is_an_error(
        mut maze in mazes(3..7),
        (row, column) in any::<(Index, Index)>(),
        foreign in proptest::char::range('\0', '~').prop_filter("a cell", |it| !"0123456789XSGxsg\n\r\x0b\x0c".contains(*it)),
    ) {
        let (x, y) = (column.index(maze[0].len()), row.index(maze.len()));
        maze[y][x] = foreign;
        let text = clean(&maze);
        let found = read(text.as_bytes(), None);
        prop_assert!(
            found.iter().all(|it| is_reported(it, &maze)),
            "{:?} gave {:?}", text, outcomes(&text)
        );
    }

    #[test]
    fn the_fast_path_agrees_with_the_layers(
        maze in select(&["0123456789XXXX", "01", "0000000111111G", "X", "XXXXXXXX12345GS"][..]).prop_flat_map(|it| {
            prop_oneof![rectangles(1..5, it), rectangles(1..40, it)]
        }),
        line_end in select(&["\n", "\r\n"][..]),
        (mark, ends) in (select(&["", "\u{feff}"][..]), 0..3_usize),
        format in select(&[None, Some(Format::Coin)][..]),
    ) {
        let text = format!("{mark}{}{}", clean(&maze).trim_end(), "\n".repeat(ends));
        let bytes = &text.replace('\n', line_end).into_bytes();
        let parts = |found: Vec<Result<Reading, ReadError>>| {
            let part = |it: Reading| (it.workings().into_owned(), it.maze, it.format, it.notes, it.doubt);
            found.into_iter().map(|it| it.map(part)).collect::<Vec<_>>()
        };
        let choices = Choices { format, ..Choices::default() };
        let layered = read_in_layers(bytes, &choices);
        prop_assert_eq!(parts(read_with_doubts(bytes, &choices)), parts(layered.unwrap()));
    }

    #[test]
    fn any_maze_is_saved_and_read_back(
        maze in select(&["0123456789XXXXG", "01", "X", "0", "G"][..]).prop_flat_map(|it| rectangles(1..5, it)),
        has_start in any::<bool>(),
    ) {
        let mut rows = clean(&maze).trim_end().replace('\n', "/");
        if has_start {
            rows.replace_range(..1, "S");
        }
        let maze = Maze::sketch(&rows);
        let found = read(maze.to_text().as_bytes(), Some(Format::Coin));
        prop_assert!(matches!(&found[..], [Ok(only)] if only.maze == maze));
        if maze.ends().is_ok() {
            prop_assert_eq!(only(maze.to_text()).unwrap().maze, maze);
        }
    }

    #[test]
    fn any_bytes_give_results_that_match_their_decoded_text(
        bytes in prop_oneof![
            proptest::collection::vec(any::<u8>(), 0..40),
            proptest::collection::vec(select(&SCRAPS[..]), 0..40).prop_map(|it| it.concat().into_bytes()),
        ],
        format in proptest::option::of(select(Format::ALL)),
    ) {
        let found = read(&bytes, format);
        prop_assert!(!found.is_empty());
        if let Ok(text) = decode_text(&bytes) {
            let mazes = |found: Vec<Result<Reading, _>>| found.into_iter().map(|it| it.map(|it| it.maze)).collect::<Vec<_>>();
            for (line, column) in found.iter().filter_map(|it| it.as_ref().err()?.place()) {
                let line = text.split('\n').nth(line as usize - 1).unwrap();
                prop_assert!(column as usize <= line.chars().count() + 1);
            }
            prop_assert_eq!(mazes(found), mazes(read(text.as_bytes(), format)));
        }
    }
}
