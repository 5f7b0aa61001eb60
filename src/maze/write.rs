//! A maze as the text of a coin-maze file.

use super::{Maze, WALL};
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
}
