//! Whether two blocks of rows are one maze.

use super::block::Block;
use crate::maze::read::lines::line::{Line, MAX_PAGE_BREAK};
use crate::maze::read::lines::symbols::{Key, Set};

/// "Page" in the languages whose courses are known to set these mazes, and their neighbours.
const PAGE_WORDS: [&str; 9] = [
    "page", "seite", "página", "pagina", "lapa", "lpp", "стр", "strona", "页",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Apart,
    /// Any text between them is skipped.
    One,
    /// They are one maze, but the text between them may stand for rows, so the user must say.
    Doubt,
}

pub(super) struct Pair<'a> {
    pub(super) upper: &'a Block<'a>,
    pub(super) lower: &'a Block<'a>,
    /// The maze after `lower`.
    pub(super) next: Option<&'a Block<'a>>,
    pub(super) key: &'a Key,
}

pub(super) struct Rule {
    /// What the two are, with an example in which `/` ends a line.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "the tests hold each rule to its example")
    )]
    pub(super) example: [&'static str; 2],
    pub(super) verdict: Verdict,
    applies: fn(&Pair) -> bool,
}

const fn rule(
    verdict: Verdict,
    name: &'static str,
    example: &'static str,
    applies: fn(&Pair) -> bool,
) -> Rule {
    Rule {
        example: [name, example],
        verdict,
        applies,
    }
}

use Verdict::{Apart, Doubt, One};

/// The first rule that applies decides.
pub(super) const RULES: &[Rule] = &[
    rule(One, "rows that touch", "S1X/2XG/#.#/#.#", |it| {
        it.between().is_empty()
            && (it.gap() == 0
                || it.upper.has_blank_rows_above(it.lower.span.start) && !it.both(Block::has_start))
            && (it.line_up() || it.both(Block::is_maze))
    }),
    rule(
        Apart,
        "the top of the next maze, under a whole one",
        "S1X/2X3/45G/Next/X1X/Page 2/S1X/2XG",
        |it| {
            let is_its_top = |next: &Block| {
                let is_lacking = it.upper.is_square() && next.is_square_with(it.lower.count());
                let is_next = next.span.start == it.lower.span.end;
                let is_parted = !it.between().is_empty() || !it.line_up();
                (is_next && next.lines[next.span.start].gap < it.gap())
                    || (next.lines_up(it.lower.model) && (is_lacking || (is_next && is_parted)))
            };
            it.upper.has_both_ends() && it.next.is_some_and(is_its_top)
        },
    ),
    // Two rows are too few for a maze of their own, and one fault changes a width by two at most.
    rule(
        One,
        "halves that damage has made unlike",
        "S12X/3X45//1X3/XG5",
        |it| {
            let (upper, lower) = (it.upper, it.lower);
            let is_close = upper.width().abs_diff(lower.width()) <= 2 || it.both(Block::has_an_end);
            let are_halves = match upper.shares_an_alphabet(lower.model) {
                true => {
                    !it.both(Block::has_start)
                        && (upper.count().min(lower.count()) <= 2
                            || (it.complete_each_other() && is_close))
                }
                false => {
                    !it.both(Block::has_both_ends)
                        && upper.model.cells == lower.model.cells
                        && (upper.count().min(lower.count()) <= 2 || it.gap() <= upper.spacing())
                }
            };
            !it.line_up() && it.between().is_empty() && it.both(Block::is_maze) && are_halves
        },
    ),
    rule(
        Apart,
        "unlike in width or symbols",
        "S1/XG//S12/3XG",
        |it| !it.line_up(),
    ),
    rule(
        One,
        "no further apart than their rows",
        "S1X//2X3///4X5///X6G",
        |it| it.between().is_empty() && it.gap() <= it.upper.spacing().max(it.lower.spacing()),
    ),
    rule(Apart, "each has a start and a goal", "S1G//S2G", |it| {
        it.both(Block::has_both_ends)
    }),
    rule(
        Apart,
        "each has a start, and text parts them",
        "S1/XG/Next/S1/X2",
        |it| it.both(Block::has_start) && !it.between().is_empty(),
    ),
    rule(Apart, "each is square", "S1X/2X3/45G//12X/3X4/56G", |it| {
        it.both(Block::is_square) && (!it.complete_each_other() || !it.between().is_empty())
    }),
    rule(
        Apart,
        "each has its own outer wall",
        "#####/#S.G#/#####/Next/#####",
        |it| {
            let may_be_thick = it.between().is_empty() && it.complete_each_other();
            it.is_wall(it.upper.span.end - 1)
                && it.is_wall(it.lower.span.start)
                && !may_be_thick
                && !(it.make_a_square() && it.either(Block::has_an_end))
        },
    ),
    rule(
        Apart,
        "a number beside a square maze",
        "S1X2X/2X3X4/X5X6X/1X2X3/4X5XG//20261",
        |it| {
            it.number()
                .is_some_and(|maze| maze.is_square() && maze.has_both_ends())
        },
    ),
    // An answer has at most four digits, and may fit a small maze by chance.
    rule(
        Apart,
        "a short number under words",
        "S1X2/2XG3/Answer:/1076",
        |it| {
            let is_short = it.either(|it| it.marked == 0 && it.count() <= 2 && it.width() <= 4);
            is_short && it.between().iter().any(Line::is_text) && !it.has_page_mark()
        },
    ),
    rule(
        Doubt,
        "a number, or a row without walls",
        "S1X2X/2X3XG//20261",
        |it| {
            let is_vouched_for =
                it.make_a_square() && (it.between().is_empty() || it.has_page_mark());
            it.number()
                .is_some_and(|maze| maze.width() > 4 || it.has_page_mark())
                && !is_vouched_for
                && it.between().len() <= MAX_PAGE_BREAK
        },
    ),
    rule(One, "only empty lines between", "S1X/2X3//4X5/X6G", |it| {
        it.between().is_empty()
    }),
    rule(Doubt, "rows left out", "S1X/2X3/.../4X5/X6G", |it| {
        it.between().len() <= 2
            && it
                .between()
                .iter()
                .any(|line| line.text.contains("...") || line.text.contains('…'))
    }),
    rule(
        One,
        "a square maze with text inside",
        "S1X2/2X34/Department/4X56/X6G7",
        |it| it.make_a_square(),
    ),
    rule(
        Apart,
        "a row that is quoted, or far off",
        "S1X2G/2X3X4/It begins/1X2XG",
        |it| {
            let is_lone = !it.both(Block::is_maze);
            let is_far =
                it.between().len() > MAX_PAGE_BREAK && (is_lone || it.either(Block::has_both_ends));
            is_far
                || (it.both(Block::has_goal)
                    && (it.either(Block::is_square) || is_lone)
                    && !it.has_page_mark())
        },
    ),
    rule(One, "a page break", "S1X/2X3/Page 1 of 2/4X5/X6G", |it| {
        it.has_page_mark() && !it.either(|it| it.is_square() && it.has_both_ends())
    }),
    rule(
        Apart,
        "open grids without ends",
        "010/000/011/000/Next/000/110/000",
        |it| !it.either(Block::has_an_end) && !it.is_wall(it.upper.span.start),
    ),
    rule(Doubt, "other text inside", "S1X/2X3/Remark/4X5/X6G", |_| {
        true
    }),
];

impl<'a> Pair<'a> {
    pub(super) fn rule(&self) -> &'static Rule {
        let first = RULES.iter().find(|rule| (rule.applies)(self));
        first.unwrap_or(&RULES[RULES.len() - 1])
    }

    fn between(&self) -> &[Line<'a>] {
        &self.upper.lines[self.upper.span.end..self.lower.span.start]
    }

    fn gap(&self) -> u32 {
        self.lower.lines[self.lower.span.start].gap
    }

    fn both(&self, test: fn(&Block<'a>) -> bool) -> bool {
        test(self.upper) && test(self.lower)
    }

    fn either(&self, test: fn(&Block<'a>) -> bool) -> bool {
        test(self.upper) || test(self.lower)
    }

    fn line_up(&self) -> bool {
        self.upper.lines_up(self.lower.model)
    }

    fn make_a_square(&self) -> bool {
        self.upper.is_square_with(self.lower.count())
    }

    /// Whether they have ends, and neither has one that the other has.
    fn complete_each_other(&self) -> bool {
        self.either(Block::has_an_end)
            && !self.both(Block::has_start)
            && !self.both(Block::has_goal)
    }

    fn has_page_mark(&self) -> bool {
        let is_mark = |line: &Line| {
            let text = line.text.to_lowercase();
            PAGE_WORDS.iter().any(|word| text.contains(word))
                && text.contains(|it: char| it.is_ascii_digit())
        };
        self.between().len() <= MAX_PAGE_BREAK && self.between().iter().any(is_mark)
    }

    /// Whether a line is all wall, but for one opening, which in a long one may be two cells wide.
    fn is_wall(&self, at: usize) -> bool {
        let (line, walls) = (&self.upper.lines[at], self.upper.alphabet.walls);
        let walls = if self.upper.marked == 0 {
            Set::of("1")
        } else {
            walls
        };
        let count = walls.total(&line.count_symbols(self.key, 0, [0; 64]));
        let opening = if count >= 8 { 2 } else { 1 };
        count >= 3 && count + opening >= self.upper.cells_in(line, self.either(|it| it.is_compact))
    }

    /// If one is only a line or two of digits, and the other a maze with walls in most rows: that maze.
    fn number(&self) -> Option<&Block<'a>> {
        let is_number =
            |it: &Block| it.marked == 0 && it.count() <= 2 && !it.model.cells.are_separated;
        let sides = [(self.upper, self.lower), (self.lower, self.upper)];
        let found = sides
            .into_iter()
            .find(|(maze, it)| is_number(it) && 2 * maze.marked > maze.count());
        found.map(|(maze, _)| maze)
    }
}
