//! Splits what a game printed into boards and words.

use std::ops::Range;

use super::rows::{Form, Line};
use super::screen::{FLOOR, PLAYER, Screen, WALL};
use crate::check::console::visible;
use crate::grid::Grid;

const MIN_ROWS: usize = 3;

/// The assignment's 10 cells, each printed twice.
const DOUBLED_WIDTH: usize = 20;

/// How many forms of row are tried on one output.
const MAX_FORMS: usize = 8;

/// A stretch of output.
#[derive(Clone, Debug, Default)]
pub(super) struct Shown {
    pub(super) boards: Vec<Screen>,
    /// Every line that is not a row, and the words beside rows.
    pub(super) words: String,
}

/// Reads outputs in one form.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    form: Form,
}

impl Reader {
    /// The reader that finds the most board in `output`, if any finds a board.
    pub(super) fn fitting(output: &str) -> Option<Self> {
        let mut forms = Vec::new();
        for form in lines(output).filter_map(|it| Line::new(&it).form()) {
            if !forms.contains(&form) && forms.len() < MAX_FORMS {
                forms.push(form);
            }
        }
        let cells = |reader: &Self| {
            let boards = reader.read(output).boards;
            boards.iter().map(|it| it.0.values().len()).sum::<usize>()
        };
        let readers = forms.into_iter().rev().map(|form| Self { form });
        let scored = readers.map(|it| (cells(&it), it)).filter(|it| it.0 > 0);
        scored.max_by_key(|it| it.0).map(|it| it.1)
    }

    pub(super) fn read(self, output: &str) -> Shown {
        let mut shown = Shown::default();
        let mut rows = Vec::new();
        for text in lines(output) {
            let line = Line::new(&text);
            match line.row(self.form) {
                Some((row, words)) => {
                    rows.push(row);
                    if words.contains(char::is_alphabetic) {
                        shown.words += &(words + "\n");
                    }
                }
                None if line.is_filler() => {}
                None => {
                    shown.boards.extend(boards(&std::mem::take(&mut rows)));
                    shown.words += &(text + "\n");
                }
            }
        }
        shown.boards.extend(boards(&rows));
        shown
    }
}

impl Shown {
    /// The last board with a player. Many programs first print the maze without one.
    pub(super) fn opening(&self) -> Option<&Screen> {
        self.boards.iter().rfind(|it| it.player().is_some())
    }
}

/// Where the game begins among `boards`, when it is not known which came before the first key:
/// at the last one before the player moves. Earlier ones may show the maze as it was loaded.
pub(super) fn first_of_game(boards: &[Screen]) -> Option<usize> {
    let first = boards.iter().position(|it| it.player().is_some())?;
    let with_player = (first..boards.len()).filter(|&it| boards[it].player().is_some());
    let is_unmoved = |&it: &usize| boards[it].all(PLAYER).eq(boards[first].all(PLAYER));
    let last = with_player.take_while(is_unmoved).last()?;
    // Its repeats are the replies to keys that did nothing.
    let repeats = (first..=last)
        .rev()
        .take_while(|&it| boards[it] == boards[last]);
    repeats.last()
}

/// The lines as a terminal shows them, with each row of a list of rows on a line of its own.
fn lines(output: &str) -> impl Iterator<Item = String> {
    output.lines().flat_map(|line| {
        let mut line = visible(line).replace("\\n", "").replace("\\r", "");
        line = line.replace("], [", "]\n[").replace("],[", "]\n[");
        let is_row = |item: &str| Line::new(item).form().is_some();
        if line.split("', '").filter(|it| is_row(it)).count() >= MIN_ROWS {
            line = line.replace("', '", "\n");
        }
        Vec::from_iter(line.split('\n').map(str::to_owned))
    })
}

/// The boards in `rows`, which have no words between them.
fn boards(rows: &[Vec<u8>]) -> Vec<Screen> {
    if rows.len() < MIN_ROWS {
        return Vec::new();
    }
    let height = (MIN_ROWS..=rows.len() / 2).find(|&it| repeats(rows, it));
    let boards = rows.chunks_exact(height.unwrap_or(rows.len()));
    boards.map(board).collect()
}

/// `rows` in the usual symbols, with one for each cell.
fn board(rows: &[Vec<u8>]) -> Screen {
    let (mut cells, mut width) = (rows.concat(), rows[0].len());
    for (usual, others) in [(FLOOR, b" _-"), (PLAYER, b"0o@")] {
        if !cells.contains(&usual) {
            let stand_ins = cells.iter_mut().filter(|it| others.contains(it));
            stand_ins.for_each(|it| *it = usual);
        }
    }
    // Cells that are two characters wide look square.
    let is_one_cell = |pair: &[u8]| (pair[0] == WALL) == (pair[1] == WALL);
    if width == DOUBLED_WIDTH && rows.len() < width && cells.chunks(2).all(is_one_cell) {
        let cell = |pair: &[u8]| pair[usize::from(b". ".contains(&pair[0]) && pair[1] != b' ')];
        (cells, width) = (cells.chunks(2).map(cell).collect(), width / 2);
    }
    Screen(Grid::from_values(width as u32, rows.len() as u32, cells))
}

/// Whether the first `height` rows come again, but for a few cells.
fn repeats(rows: &[Vec<u8>], height: usize) -> bool {
    /// A player and a prize that each leave one cell and enter another.
    const MAX_CHANGES: usize = 4;
    let cells = |range: Range<usize>| rows[range].iter().flatten();
    let pairs = cells(0..height).zip(cells(height..2 * height));
    let is_alike = pairs
        .filter(|(one, other)| one != other)
        .nth(MAX_CHANGES)
        .is_none();
    // A single board may have two halves that are alike, but only one player.
    let has_two_players = || {
        cells(0..rows.len())
            .filter(|&&it| it == PLAYER)
            .nth(1)
            .is_some()
    };
    let mut tops = rows[0].iter().zip(&rows[height]);
    let has_same_top = tops.all(|(&one, &other)| (one == WALL) == (other == WALL));
    is_alike && has_same_top && (has_two_players() || height > 2 * MIN_ROWS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_begins_after_the_loaded_maze_even_if_the_prize_lands_where_it_was() {
        let boards = ["XOP", "X.P", "XOP", "XOP", "X.O"].map(|it| board(&[it.into()]));
        assert_eq!(first_of_game(&boards), Some(2));
    }

    #[test]
    fn boards_without_words_between_them_part_while_the_player_is_in_the_top_row() {
        let rows = ["XO..", "X.XX", "XXXP", "X.O.", "X.XX", "XXXP"].map(Vec::from);
        assert_eq!(boards(&rows).len(), 2);
    }
}
