//! Finds the row of a board in a line, among spaces, quotes, borders, numbers and prompts.

use super::screen::{FLOOR, PLAYER, PRIZE, WALL};

/// What may stand between and around cells.
const SPACERS: &str = " \t,'\"[](){}|│┃║+:";

/// How the rows of one output are printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Form {
    pub(super) width: usize,
    /// The characters from one cell to the next.
    stride: usize,
}

pub(super) struct Line {
    characters: Vec<char>,
    /// The columns of the longest stretch of cells.
    cells: Vec<usize>,
}

fn symbol(character: char) -> Option<u8> {
    match character {
        'X' | '#' | '█' => Some(WALL),
        '.' | '·' => Some(FLOOR),
        'O' => Some(PLAYER),
        'P' => Some(PRIZE),
        _ => None,
    }
}

impl Line {
    pub(super) fn new(text: &str) -> Self {
        let characters: Vec<char> = text.chars().collect();
        let (mut longest, mut stretch) = (Vec::new(), Vec::new());
        for (column, &character) in characters.iter().enumerate() {
            if symbol(character).is_some() {
                stretch.push(column);
            } else if !SPACERS.contains(character) {
                longest = std::cmp::max_by_key(std::mem::take(&mut stretch), longest, Vec::len);
            }
        }
        Self {
            cells: std::cmp::max_by_key(stretch, longest, Vec::len),
            characters,
        }
    }

    fn symbol_at(&self, column: usize) -> Option<u8> {
        symbol(*self.characters.get(column)?)
    }

    /// The form that this line has, if it could be a row.
    pub(super) fn form(&self) -> Option<Form> {
        let has_wall = self
            .cells
            .iter()
            .any(|&it| self.symbol_at(it) == Some(WALL));
        match self.cells[..] {
            [_, .., before, last] if has_wall => Some(Form {
                width: self.cells.len(),
                stride: last - before,
            }),
            _ => None,
        }
    }

    /// Whether it may stand between two rows: it is blank, a rule, or the numbers of the columns.
    pub(super) fn is_filler(&self) -> bool {
        self.cells.is_empty() && !self.characters.iter().any(|it| it.is_alphabetic())
    }

    /// The row, and the words on either side of it.
    pub(super) fn row(&self, form: Form) -> Option<(Vec<u8>, String)> {
        let columns = self.plain(form).or_else(|| self.with_strangers(form))?;
        let cell = |&column: &usize| match (self.symbol_at(column), self.characters[column]) {
            (Some(symbol), _) => symbol,
            (None, other) if other.is_ascii_graphic() || other == ' ' => other as u8,
            (None, _) => b'?',
        };
        let (first, last) = (columns[0], columns[form.width - 1]);
        let words = self.characters[..first].iter().chain(&[' ']);
        let words = words.chain(&self.characters[last + 1..]).collect();
        Some((columns.iter().map(cell).collect(), words))
    }

    /// A prompt next to the row may lend it cells: the dots of `Your move...`, the P of `Press`.
    fn plain(&self, Form { width, stride }: Form) -> Option<Vec<usize>> {
        let extra = self.cells.len().checked_sub(width)?;
        let (first, last) = (self.cells[0], self.cells[self.cells.len() - 1]);
        let has_words = |side: &[char]| side.iter().any(|it| it.is_alphanumeric());
        let is_trailed = self
            .characters
            .get(last + 1)
            .is_some_and(|it| it.is_alphabetic());
        let row = match () {
            () if extra == 0 => &self.cells[..],
            () if is_trailed => &self.cells[..width],
            () if has_words(&self.characters[..first]) => &self.cells[extra..],
            () if has_words(&self.characters[last + 1..]) => &self.cells[..width],
            () => return None,
        };
        // Cells are evenly spaced, unless the player or the prize is set off by brackets.
        let is_even = row[width - 1] - row[0] >= stride * (width - 1);
        let is_dots = row.iter().all(|&it| self.symbol_at(it) == Some(FLOOR));
        let is_sentence = is_dots && self.characters.iter().any(|it| it.is_alphabetic());
        (is_even && !is_sentence).then(|| row.to_vec())
    }

    /// A row between two walls that has other symbols too, such as blanks or a trail of stars.
    fn with_strangers(&self, Form { width, stride }: Form) -> Option<Vec<usize>> {
        let is_wall = |&column: &usize| self.symbol_at(column) == Some(WALL);
        let first = (0..self.characters.len()).find(is_wall)?;
        let last = (0..self.characters.len()).rfind(is_wall)?;
        let columns = Vec::from_iter((first..=last).step_by(stride));
        let is_word = self.characters[first..last]
            .iter()
            .any(|&it| it.is_lowercase() && it != 'o');
        (last - first == stride * (width - 1) && !is_word).then_some(columns)
    }
}
