//! What kind of thing a file is, for every view and the command.

mod programs;

pub(crate) use self::programs::{
    check_program_size, is_hand_in, main_file, may_hold_python, python_in, python_lines,
};
use crate::learn::World;
use crate::maze::read::decode_text;

/// Only this much of a file is looked at, so thousands can be sorted without a pause.
const HEAD_BYTES: usize = 4096;

/// More digits than any sum of coins has. A longer run is a maze that lost its line breaks.
const MAX_SUM_DIGITS: usize = 10;

/// The smallest table has two cells of four values.
const MIN_TABLE_NUMBERS: usize = 8;

/// So many values make a row of a table, even if each has a label.
const ROW_VALUES: usize = 4;

/// So many values make a table, whatever else the program prints around it.
const SURE_VALUES: usize = 16;

/// What programs print between the values of a table.
const TABLE_WORDS: [&str; 7] = [
    "left",
    "right",
    "up",
    "down",
    "array",
    "np.float32",
    "np.float64",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A world file, of any version.
    World,
    /// A Q table.
    Table,
    /// A bare sum or a row of answers, such as `1076` or `99,1076,1763`.
    Number,
    /// Anything else. The maze reader says what is wrong with it.
    Maze,
}

/// What `bytes` hold, going by their beginning.
pub(crate) fn kind(bytes: &[u8]) -> Kind {
    let Ok(text) = decode_text(head(bytes)) else {
        return Kind::Maze;
    };
    if World::is_file(&text) {
        Kind::World
    } else if bytes.len() <= HEAD_BYTES && is_answer(&text) {
        Kind::Number
    } else if is_table(&text) {
        Kind::Table
    } else {
        Kind::Maze
    }
}

/// Half a character at the end would make UTF-8 pass for another encoding.
fn head(bytes: &[u8]) -> &[u8] {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    match str::from_utf8(head) {
        Err(error) if error.error_len().is_none() => &head[..error.valid_up_to()],
        _ => head,
    }
}

fn is_answer(text: &str) -> bool {
    let text = text.trim();
    let parts = text.split([',', ';', '+', '=', ' ', '\t', '\n']);
    let parts: Vec<&str> = parts.filter(|it| !it.is_empty()).collect();
    let is_sum = |it: &&str| it.len() <= MAX_SUM_DIGITS && it.bytes().all(|it| it.is_ascii_digit());
    let is_entry = |it: &&str| is_sum(it) || ["no-route", "error"].contains(it);
    let is_binary = parts.concat().bytes().all(|it| b"01".contains(&it));
    let could_be_a_maze = match text.contains('\n') {
        // One sum to a line differs from rows of coins only by its ragged edge.
        true => {
            is_binary
                || parts.len() != text.lines().filter(|it| !it.trim().is_empty()).count()
                || parts.iter().filter(|it| it.len() == parts[0].len()).count() * 2 > parts.len()
        }
        false => is_binary && parts.len() > 1 && parts.iter().all(|it| it.len() == 1),
    };
    parts.iter().any(is_sum) && parts.iter().all(is_entry) && !could_be_a_maze
}

/// What a line is made of.
#[derive(Default)]
struct Tally {
    numbers: usize,
    /// Those of the numbers that no maze has in a cell: fractions, and negatives other than -1.
    values: usize,
    words: usize,
    /// Those of the words that are a wall, start or goal, or the map of a Moving AI scenario.
    of_mazes: usize,
}

impl Tally {
    fn of(line: &str, has_decimal_commas: bool) -> Self {
        let is_in_word = |it: char| {
            it.is_alphanumeric() || "+-−._#%".contains(it) || it == ',' && has_decimal_commas
        };
        let mut tally = Self::default();
        for word in line.split(|it| !is_in_word(it)) {
            let is_among = |words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(word));
            match word.replace(',', ".").replace('−', "-").parse::<f64>() {
                Ok(number) => {
                    let is_two_cells = word.len() == 3 && word.contains(',');
                    let is_value = number.is_finite() && number.fract() != 0.0 || number < -1.0;
                    tally.numbers += 1;
                    tally.values += usize::from(is_value && !is_two_cells);
                }
                Err(_) if word.is_empty() || is_among(&TABLE_WORDS) => {}
                Err(_) => {
                    tally.words += 1;
                    let is_cell = is_among(&["X", "S", "G", "#"]);
                    tally.of_mazes += usize::from(is_cell || word.ends_with(".map"));
                }
            }
        }
        tally
    }
}

/// Many lines are mostly numbers, and some of those could not be cells. So prose with figures in
/// it is no table, and nor is a maze of digits, however they are written.
fn is_table(text: &str) -> bool {
    // Most mazes are settled here, without a look at their words.
    if !text.contains(['.', '-', '−', ';', '\t']) {
        return false;
    }
    let has_decimal_commas = text.contains([';', '\t']) && !text.contains(['.', '[', '{']);
    let lines = text.lines().map(|it| Tally::of(it, has_decimal_commas));
    let (rows, others): (Vec<_>, Vec<_>) = lines
        .filter(|it| it.numbers + it.words > 0)
        .partition(|it| it.numbers > it.words || it.values >= ROW_VALUES);
    let total = |count: fn(&Tally) -> usize| rows.iter().map(count).sum::<usize>();
    (rows.len() > others.len() || total(|it| it.values) >= SURE_VALUES)
        && total(|it| it.numbers) >= MIN_TABLE_NUMBERS
        && total(|it| it.values) >= 2
        && total(|it| it.of_mazes) == 0
}

#[cfg(test)]
mod tests;
