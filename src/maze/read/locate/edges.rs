//! Whether the line beside a maze is one of its rows.
//!
//! A wrong "row" costs the user an error that points to the line. A wrong "text" gives a wrong
//! answer. So a line is a row, perhaps a damaged one, unless it is recognisably something else.

use super::neighbour::{Neighbour, announces};
use crate::maze::read::lines::numbers::{Size, is_ruler, numbers_columns};
use crate::maze::read::lines::repairs::Repairs;

pub(super) struct Rule {
    /// What the line is, and an example, in which `/` ends a line and `@` is the 7x7 sample.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "the tests hold each rule to its example")
    )]
    pub(super) example: [&'static str; 2],
    pub(super) is_row: bool,
    pub(super) applies: fn(&Neighbour) -> bool,
}

const fn row(name: &'static str, example: &'static str, applies: fn(&Neighbour) -> bool) -> Rule {
    Rule {
        example: [name, example],
        is_row: true,
        applies,
    }
}

const fn text(name: &'static str, example: &'static str, applies: fn(&Neighbour) -> bool) -> Rule {
    Rule {
        is_row: false,
        ..row(name, example, applies)
    }
}

/// The first rule that applies decides. A line that none applies to is text.
pub(super) const RULES: &[Rule] = &[
    text("the next maze's size", "@4x4/S123/123G", |it| {
        let is_title =
            |next| !it.maze.lines_up(it.line) && it.size.is_some_and(|size| announces(size, next));
        !it.line.is_marked
            && it.rival.is_some_and(|next| {
                it.is_apart_from(next)
                    && next.lines[it.at + 1].gap <= it.gap
                    && !next.lines_up(it.line)
                    && is_title(next)
            })
    }),
    text("nearer to the next maze", "@/1234/S1234/1234G", |it| {
        it.rival.is_some_and(|next| {
            let off = next.width().abs_diff(it.line.cells.count);
            it.is_apart_from(next) && (next.lines[it.at + 1].gap, off) < (it.gap, it.off)
        })
    }),
    // A size is at most as long as "101 x 101", so a longer run of cells is more than that.
    text("a title with a size", "Maze 7x7/@", |it| {
        let written = |a: u32, b: u32| a.ilog10() + b.ilog10() + 3;
        it.is_words()
            && match it.size {
                Some(size @ (Size::Pair(a, b) | Size::Product(a, b))) => {
                    (it.longest <= written(a, b) || it.maze.is_drawn())
                        && (size == Size::Product(a, a) || announces(size, it.maze))
                }
                _ => false,
            }
    }),
    row("a row with a remark", "Maze: 12X4567/@", |it| {
        it.is_words() && it.is_near && it.holds_a_row
    }),
    // Digits after a word are usually a date or a student number, so the shape has to ask for a
    // row: one more makes the maze square, or it is oblong and a maze's number adds one or two.
    row(
        "a title run into a row of digits",
        "Maze 11234/S1X2/3X4G/5X6X",
        |it| {
            let (maze, run) = (it.maze, it.longest + u32::from(it.is_separated));
            let longest = || maze.width() + if names_a_maze(it.line.text) { 2 } else { 0 };
            let is_likely = || !maze.is_square() && maze.width() >= 5 && run <= longest();
            it.is_words()
                && it.is_near
                && run >= maze.width().max(4)
                && (maze.is_square_with(1) || is_likely())
        },
    ),
    row("a row with letters for cells", "@1abc567", |it| {
        let is_unlike_prose = match it.is_separated {
            true => {
                it.line.cells.are_separated
                    && (it.good + 1 == it.len
                        || it
                            .line
                            .text
                            .trim_ascii_start()
                            .chars()
                            .nth(1)
                            .is_none_or(|it| !it.is_alphabetic()))
            }
            false if it.maze.is_drawn() => it.off == 0 && 3 * it.good >= 2 * it.len,
            false => it.line.words == 1,
        };
        it.line.is_prose && it.is_near && it.off <= 1 && it.is_mostly_good() && is_unlike_prose
    }),
    text("words or code", "@Good luck", |it| it.is_words()),
    // Damage to a quote mark or bracket cuts a row into pieces that look like nothing.
    row(
        "an item of the rows' own list",
        "['1.', 'S1X2', '3X4G']",
        |it| {
            let edge = if it.is_above {
                it.maze.span.start
            } else {
                it.maze.span.end - 1
            };
            let edge = &it.maze.lines[edge];
            let is_listed = edge.repairs.has(Repairs::LIST) && it.line.repairs.has(Repairs::LIST);
            is_listed
                && edge.number == it.line.number
                && (it.gap == 0 || !it.line.is_two_numbers())
                && it.size.is_none_or(|size| !announces(size, it.maze))
        },
    ),
    text("a line across the page", "@-------", |it| {
        it.good == 0 && it.line.is_rule()
    }),
    text("column headings", "A B C D E F G/@", |it| {
        let label = |y: usize| it.maze.lines.get(it.at + 1 + y)?.label;
        let has_row_numbers =
            [0, 1].map(label) == [Some(0), Some(1)] || [0, 1].map(label) == [Some(1), Some(2)];
        let spans_row_numbers = has_row_numbers && it.len + 1 == it.maze.width();
        let is_heading = (spans_row_numbers || !it.is_fragment()) && numbers_columns(it.line.text);
        it.is_above && (is_heading || (it.good == 0 && is_ruler(it.line.text)))
    }),
    text(
        "a whole row further off, which is for the rules on joining",
        "@/1234567",
        |it| !it.is_near && it.is_fragment() && it.maze.lines_up(it.line),
    ),
    // In a maze of two rows, one stray symbol can make a row look like one of another format.
    row("as long as a row", "S1X/2XG/X.X", |it| {
        let is_alike =
            it.maze.count() <= 2 && !it.line.is_text() && it.line.cells == it.maze.model.cells;
        (it.is_fragment() && it.off == 0) || (it.is_near && is_alike)
    }),
    // Contests put the size first, and then the ends as two more pairs of numbers.
    text("the ends, under a size", "7 7/2 2/0 0/@", |it| {
        let pairs = it.maze.lines[..=it.at]
            .iter()
            .rev()
            .take(4)
            .take_while(|it| it.is_two_numbers());
        let mut sizes = pairs.skip(1).filter_map(|line| Size::given_by(line.text));
        it.is_above && it.off > 1 && sizes.any(|size| announces(size, it.maze))
    }),
    // What is left of a short row can spell the size: `2X` without its wall is `2`.
    row(
        "a row, one cell short, that spells the size",
        "2/S1/XG",
        |it| {
            let is_usual = it.is_separated && !it.line.is_product;
            is_the_size(it)
                && is_written_as_row(it)
                && it.is_near
                && it.len + 1 == it.maze.width()
                && !is_usual
        },
    ),
    text("the size", "7 7/@", is_the_size),
    text("another size", "8 9/@", |it| {
        let is_two_numbers = match it.size {
            Some(Size::Pair(..)) => it.line.words == 2 && it.line.cells.count != it.maze.width(),
            Some(Size::Product(a, b)) => a == b || has_own_sign(it),
            _ => false,
        };
        it.is_numbers()
            && is_two_numbers
            && ((it.is_above && it.off > 1 && !is_written_as_row(it))
                || (it.line.is_product && !it.is_near))
    }),
    text(
        "further off, and nearer to other rows",
        "@/123456/1234",
        |it| {
            let (beyond, below) = if it.is_above {
                (it.at.wrapping_sub(1), it.at)
            } else {
                (it.at + 1, it.at + 1)
            };
            let is_nearer = it.maze.lines.get(beyond).is_some_and(|line| {
                !line.is_text() && !it.maze.lines_up(it.line) && it.maze.lines[below].gap < it.gap
            });
            !it.is_near && it.maze.has_both_ends() && is_nearer
        },
    ),
    // An answer has at most four digits; more, and at least half a row, may be what is left of one.
    row("a long number further off", "@/337504", |it| {
        let is_one_piece =
            it.is_separated || it.line.words == 1 || (it.off == 0 && !it.line.is_delimited);
        let is_close = it.off <= 1 && is_one_piece && it.is_mostly_good();
        let is_long = it.is_fragment() && it.len > 4 && 2 * it.len >= it.maze.width();
        !it.is_near && it.is_numbers() && (is_close || is_long)
    }),
    text("a number further off", "@/1076", |it| {
        !it.is_near && it.is_numbers()
    }),
    row("most of a row further off", "@/1X3X5", |it| {
        let is_another_start = it.maze.has_start() && it.line.known.meets(it.maze.alphabet.starts);
        !it.is_near
            && it.is_mostly_good()
            && (it.off <= 1 || (2 * it.good >= it.maze.width() && !is_another_start))
    }),
    text("anything else further off", "@/X", |it| !it.is_near),
    // One fault changes the length by one, or one symbol. These are wrong by more in both.
    text("a sum or a date", "2024-01-15/@", |it| {
        it.is_numbers()
            && it.len - it.good >= 2
            && it.off > 1
            && !it.holds_a_row
            && it.line.has_strays
    }),
    text("a row of answers", "@99,1076,1763", |it| {
        let is_list = it.line.is_uneven && it.line.words >= 3 && it.line.is_delimited;
        it.is_numbers() && is_list && !it.is_separated && it.off > 0
    }),
    row("part of a row", "@33", |it| it.is_fragment()),
    row("about a row's length", "@???????", |it| {
        let is_title = it.line.text.trim_ascii_end().ends_with(':') && !it.is_mostly_good();
        let is_one_piece = if it.is_separated {
            it.good > 0 || (it.is_numbers() && it.line.is_uneven)
        } else {
            it.line.words == 1
        };
        (it.off <= 1 && it.good >= 2 && 2 * it.good >= it.len)
            || (it.off == 0 && is_one_piece && !is_title)
    }),
    // Titles such as "Q1" or "#12" have fewer than four cells.
    row("much of a row", "@1X3X5 ?? 12X", |it| {
        let cells = it.line.cells.count;
        let is_spaced_otherwise = it.maze.alphabet.fits(it.line.symbols)
            && cells >= 3
            && cells.abs_diff(it.maze.width()) <= 1;
        is_spaced_otherwise || it.holds_a_row || (it.good >= 4 && it.is_mostly_good())
    }),
];

pub(super) fn rule_for(line: &Neighbour) -> Option<&'static Rule> {
    RULES.iter().find(|rule| (rule.applies)(line))
}

/// Whether `text` has a word that a maze's number follows.
fn names_a_maze(text: &str) -> bool {
    const WORDS: [&str; 7] = ["maze", "lab", "task", "test", "level", "map", "example"];
    let text = text.to_lowercase();
    WORDS.iter().any(|word| text.contains(word))
}

fn is_the_size(it: &Neighbour) -> bool {
    it.is_above && it.is_numbers() && it.size.is_some_and(|size| announces(size, it.maze))
}

/// The x of "7x7" sets it apart from rows that are written with X.
fn has_own_sign(it: &Neighbour) -> bool {
    let spellings = Repairs::LOWER_CASE | Repairs::LOOK_ALIKES;
    let rows = it.maze.rows.iter().take(64);
    it.line.repairs.has(spellings)
        && !rows
            .into_iter()
            .any(|&at| it.maze.lines[at].repairs.has(spellings))
}

fn is_written_as_row(it: &Neighbour) -> bool {
    it.is_fragment() && !has_own_sign(it)
}
