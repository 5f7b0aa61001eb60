//! A maze as text.

use super::model::{Layout, Maze, WALL};
use super::read::{Format, Stated, read};
use super::rules::{Moves, Rules};
use crate::grid::Pos;

impl Maze {
    /// The maze as a coin-maze file, which reads back with the same cells. A line-drawn maze is
    /// written as blocks.
    pub fn to_text(&self) -> String {
        let blocks = self.blocks();
        let line_length = blocks.width() as usize + 1;
        let symbol = |&block: &u8| if block == WALL { b'X' } else { b'0' + block };
        let mut text = Vec::with_capacity(line_length * blocks.height() as usize);
        for y in 0..blocks.height() {
            text.extend(blocks.row(y).iter().map(symbol));
            text.push(b'\n');
        }
        let mut mark = |pos: Pos, letter: u8| {
            let block = self.block_of(pos);
            text[block.y as usize * line_length + block.x as usize] = letter;
        };
        self.goals().iter().for_each(|&goal| mark(goal, b'G'));
        self.start().into_iter().for_each(|start| mark(start, b'S'));
        String::from_utf8(text).expect("every symbol is ASCII")
    }

    /// Text that reads back with the same cells, ends and rules. It is only the rows where they
    /// say all that; otherwise a line above them states the format and the rules.
    pub(crate) fn to_saved_text(&self, rules: Rules, is_among_others: bool) -> String {
        let rules = if rules.moves == Moves::Four {
            Rules::FOUR
        } else {
            rules
        };
        let (format, rows) = match self.layout() {
            Layout::Rooms => (Format::Lines, self.to_drawing()),
            Layout::Blocks if rules == Rules::FOUR && !self.has_coins() => (
                Format::Hash,
                self.to_text().replace('X', "#").replace('0', "."),
            ),
            Layout::Blocks => (Format::Coin, self.to_text()),
        };
        // Among others, only a whole maze of some size is sure to be told from its neighbours.
        let is_enough = (!is_among_others
            || (self.ends().is_ok() && self.width().min(self.height()) >= 3))
            && rules == format.rules()
            && matches!(&read(rows.as_bytes(), None)[..], [Ok(it)] if it.maze == *self && it.rules == rules);
        let is_start_a_goal = self.start().is_some_and(|it| self.is_goal(it));
        match is_enough {
            true => rows,
            false => format!(
                "{}\n{rows}",
                Stated {
                    format,
                    rows: self.height() as usize,
                    rules,
                    is_start_a_goal
                }
            ),
        }
    }

    /// Rooms between `+---+` and `|`.
    fn to_drawing(&self) -> String {
        let mut drawing = String::new();
        for (y, row) in self.to_text().lines().enumerate() {
            for (x, block) in row.chars().enumerate() {
                drawing.push_str(match (x % 2, y % 2, block) {
                    (0, 0, _) => "+",
                    (0, _, 'X') => "|",
                    (0, _, _) => " ",
                    (_, _, 'X') => "---",
                    (_, _, 'S') => " S ",
                    (_, _, 'G') => " G ",
                    _ => "   ",
                });
            }
            drawing.push('\n');
        }
        drawing
    }
}
