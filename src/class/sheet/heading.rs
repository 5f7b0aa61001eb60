//! The row of titles: where it is, and what each title says.

use super::cell::{Given, Place, is_list};
use super::separator::is_answer;
use super::table::{SheetRow, Table};

/// Titles are looked for among this many rows with text.
const SEARCHED_ROWS: usize = 12;

const NAME: &str = "name names student students first last surname firstname lastname forename \
    given family full pupil learner participant nom prénom nombre apellido apellidos nome vorname \
    nachname naam ad adı soyad soyadı isim öğrenci имя фамилия фио студент 姓名 氏名 이름";
const ID: &str = "id studentid userid sid username login matriculation matrikelnummer matricule \
    numara numarası 学号 学籍番号 학번";
const MAIL: &str = "email mail";
const NUMBER: &str = "no nr num number";
const GROUP: &str = "group team grup gruppe groupe grupo";
const ANSWER: &str =
    "answer answers maze mazes coins coin sum sums row response result q question try";
/// A column of right answers, which must never be taken for a student's.
const KEY: &str = "correct expected key right";
const OTHER: &str = "timestamp time date submitted modified comment comments note notes remark \
    remarks feedback mark marks grade score points section class folder algorithm complexity moves \
    steps length status late attempt mistake mistakes institution department year";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Title {
    Name,
    Id,
    Mail,
    /// A count of rows, or an id.
    Number,
    Group,
    Answer,
    /// Known to be none of these.
    Other,
    Unknown,
}

impl Title {
    pub(super) fn of(text: &str) -> Self {
        let text = text.to_lowercase();
        let words = || {
            text.split(|it: char| !it.is_alphabetic())
                .filter(|it| !it.is_empty())
        };
        let has = |list: &str| words().any(|word| list.split(' ').any(|it| it == word));
        // A form's titles are whole questions, which mention all sorts of things.
        let is_question = words().count() > 4;
        match () {
            () if is_question && has("coins coin answer answers row") => Self::Answer,
            () if has(MAIL) => Self::Mail,
            () if has(GROUP) => Self::Group,
            () if has(OTHER) || has(KEY) => Self::Other,
            () if has(ANSWER) || size_in(&text).is_some() || is_answer(&text) => Self::Answer,
            () if has(ID) || (has(NUMBER) && has(NAME)) => Self::Id,
            () if has(NAME) => Self::Name,
            () if has(NUMBER) || text == "#" => Self::Number,
            () => Self::Unknown,
        }
    }
}

/// The `31x31` in a title.
pub(super) fn size_in(title: &str) -> Option<(u32, u32)> {
    let title = title.replace(" x ", "x").replace(" × ", "x");
    title
        .match_indices(['x', 'X', '×', '*'])
        .find_map(|(at, sign)| {
            let is_other = |it: char| !it.is_ascii_digit();
            let width = title[..at].rsplit(is_other).next()?.parse().ok()?;
            Some((
                width,
                title[at + sign.len()..]
                    .split(is_other)
                    .next()?
                    .parse()
                    .ok()?,
            ))
        })
}

/// The number in a title that has just one.
pub(super) fn number_in(title: &str) -> Option<u32> {
    let mut numbers = title
        .split(|it: char| !it.is_ascii_digit())
        .filter(|it| !it.is_empty());
    numbers
        .next()?
        .parse()
        .ok()
        .filter(|_| numbers.next().is_none())
}

/// Whether `titles` differ only in a rising number or letter, as `Q1`, `Q2` and `Part A`, `Part B` do.
pub(super) fn is_series(titles: &[&str]) -> bool {
    let stem = |title: &str| {
        let words = title.split(|it: char| !it.is_alphabetic());
        Vec::from_iter(
            words
                .filter(|it| it.chars().count() > 1)
                .map(str::to_lowercase),
        )
    };
    let is_next = |a: &str, b: &str| stem(a) == stem(b) && (a.len(), a) <= (b.len(), b);
    titles.windows(2).all(|it| is_next(it[0], it[1]))
}

/// The index of the row of titles. No row above it is a student's.
pub(super) fn find(table: &Table, places: &[Place]) -> Option<usize> {
    let filled = table
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| !row.is_blank());
    let mut found = None;
    for (index, row) in filled.take(SEARCHED_ROWS) {
        let below = &table.rows[index + 1..];
        let numbers: Vec<&String> = row.cells.iter().filter(|it| holds_answers(it)).collect();
        if !numbers.is_empty() {
            let is_titles = found.is_none() && are_titles(&numbers, row, below, places);
            return if is_titles { Some(index) } else { found };
        }
        // Only a fuller row replaces one, since a student without answers may follow the titles.
        let length = |row: &SheetRow| row.cells.iter().filter(|it| !it.is_empty()).count();
        let is_fuller = found.is_none_or(|it| length(row) > length(&table.rows[it]));
        if is_fuller && (has_known_title(row, below) || has_words_over_answers(row, below)) {
            found = Some(index);
        }
    }
    found
}

fn holds_answers(cell: &str) -> bool {
    is_answer(cell) || is_list(cell)
}

/// Whether `numbers` are sizes of the mazes, or count them.
fn are_titles(numbers: &[&String], row: &SheetRow, below: &[SheetRow], places: &[Place]) -> bool {
    let sorted = |mut numbers: Vec<u32>| {
        numbers.sort_unstable();
        numbers
    };
    let numbers = sorted(numbers.iter().map(|it| it.parse().unwrap_or(0)).collect());
    let is_count = numbers.iter().copied().eq(1..=places.len() as u32);
    let is_sizes = numbers == sorted(places.iter().map(|it| it.width).collect());
    let is_size = |number: &u32| places.iter().any(|it| it.width == *number);
    let is_some_sizes = numbers.iter().all(is_size) && numbers.is_sorted_by(|a, b| a < b);
    let is_unnamed = row.cells.iter().all(|it| it.is_empty() || is_answer(it));
    // A student may well answer 1,2,3.
    (is_sizes && places.len() > 1)
        || (is_some_sizes && has_known_title(row, below))
        || ((is_count || is_sizes)
            && (has_known_title(row, below) || (is_unnamed && places.len() > 1)))
}

fn has_known_title(row: &SheetRow, below: &[SheetRow]) -> bool {
    let is_title = |(column, cell): (usize, &String)| {
        let is_word = |word: &str| Title::of(word) != Title::Unknown && !is_answer(word);
        let mut words = cell.split([' ', '_']);
        // `Student` above other rows with `Student` is part of a name.
        matches!(
            Title::of(cell),
            Title::Name | Title::Id | Title::Mail | Title::Group
        ) && words.all(|it| is_word(it) || it.eq_ignore_ascii_case("address"))
            && below
                .iter()
                .take(SEARCHED_ROWS)
                .all(|it| it.cell(column) != cell || it.cells == row.cells)
    };
    row.cells.iter().enumerate().any(is_title)
}

/// Whether `row` has different words where the rows below have numbers, or nothing.
fn has_words_over_answers(row: &SheetRow, below: &[SheetRow]) -> bool {
    let is_word = |cell: &str| matches!(Given::read(cell, 0), Given::Unreadable(_));
    let rows = || {
        below
            .iter()
            .take(200)
            .filter(|it| !it.is_typed && !it.is_blank())
    };
    let (mut words, mut has_numbers) = (Vec::new(), false);
    for (column, cell) in row.cells.iter().enumerate() {
        let cells = || rows().map(|it| it.cell(column));
        let numbers = cells().filter(|it| holds_answers(it)).count();
        let others = cells()
            .filter(|it| is_word(it) && !holds_answers(it))
            .count();
        if rows().next().is_none() || 2 * numbers < others {
            continue;
        }
        // An unquoted comma pushes one row's number under an empty title.
        let is_pushed = cell.is_empty()
            && numbers == 1
            && rows().any(|it| it.cells.len() > row.cells.len() && holds_answers(it.cell(column)));
        if is_word(cell) && cells().all(|it| it != cell) {
            words.push(cell.as_str());
            has_numbers |= numbers > 0;
        } else if numbers > 0 && !is_pushed && column > 0 && rows().all(|it| it.cells != row.cells)
        {
            return false;
        }
    }
    words.dedup();
    match words[..] {
        // An excuse in place of an answer is seldom written like a title.
        [word] => {
            let is_like_title = !word.starts_with(|it: char| it.is_lowercase() || it.is_numeric())
                && word.split(' ').count() <= 2;
            has_numbers
                && row.cells.len() > 1
                && (is_like_title || Title::of(word) != Title::Unknown)
        }
        _ => words.len() > 1,
    }
}
