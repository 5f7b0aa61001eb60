//! A maze as text.

use super::model::{Layout, Maze, WALL};
use super::read::{Format, Stated, begins_like_a_ruler, spare_rows, undoubled};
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
        let is_straight = rules.moves == Moves::Four;
        let (format, text) = match self.layout() {
            Layout::Rooms => (Format::Lines, self.to_drawing()),
            Layout::Blocks if is_straight && !self.has_coins() => {
                let text = self.to_text().replace('X', "#");
                (Format::Hash, text.replace('0', "."))
            }
            Layout::Blocks => (Format::Coin, self.to_text()),
        };
        let stated = Stated {
            format,
            rows: self.height() as usize,
            rules: if is_straight { Rules::FOUR } else { rules },
            is_start_a_goal: self.start().is_some_and(|it| self.is_goal(it)),
        };
        // The reader guesses at missing ends, at one long row, at a row like a ruler or a number, at
        // doubled columns, and at where a narrow maze stops. Many goals make it doubt a # maze.
        let is_wide = self.width().min(self.height()) >= 2 + u32::from(is_among_others);
        let has_plain_ends = self.ends().is_ok()
            && !stated.is_start_a_goal
            && (format != Format::Hash || self.goals().len() <= 4);
        let is_misleading = begins_like_a_ruler(text.as_bytes())
            || !spare_rows(self).is_empty()
            || undoubled(self).is_some();
        match stated.rules == format.rules() && has_plain_ends && is_wide && !is_misleading {
            true => text,
            false => format!("{stated}\n{text}"),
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
