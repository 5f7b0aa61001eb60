//! Whether a text may be about other people, so that it can be kept out of links.

use super::lines::MIN_ID_DIGITS;
use super::submission::{is_walk, listed_answers};
use super::tokens::Scanner;

/// The only words of a heading that is sure to be no one's name.
const HEADING_WORDS: [&str; 9] = [
    "route", "path", "moves", "my", "x", "y", "row", "column", "from",
];

/// False only if `text` is empty or is plainly one person's sum, row or route, whatever mazes are
/// open. So `1076,99` counts as naming someone, since it could begin with a student's number.
/// The time is linear in the text.
pub(crate) fn names_people(text: &str) -> bool {
    let text = without_heading(text).trim();
    if text.contains([':', '=']) || text.lines().any(begins_with_name) {
        return true;
    }
    match listed_answers(text) {
        Some(answers) => text.contains('\n') && !is_walk(&answers),
        None => Scanner::read(text).is_err(),
    }
}

/// The text after a heading such as `Route (x,y from 0):`.
fn without_heading(text: &str) -> &str {
    let is_plain = |word: &str| {
        matches!(word, "" | "0" | "1")
            || HEADING_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it))
    };
    let is_heading = |heading: &str| {
        let mut words = heading.split(|it: char| !it.is_alphanumeric());
        heading.contains(char::is_alphabetic) && words.all(is_plain)
    };
    let split = text.split_once([':', '=']);
    split
        .filter(|(heading, _)| is_heading(heading))
        .map_or(text, |(_, rest)| rest)
}

/// Whether answers follow something that is not just a short answer.
fn begins_with_name(line: &str) -> bool {
    let line = line.trim();
    let has_id = line.bytes().take_while(u8::is_ascii_digit).count() >= MIN_ID_DIGITS;
    ['\t', ';', ',', ' '].into_iter().any(|separator| {
        line.split_once(separator).is_some_and(|(first, rest)| {
            let is_name = has_id || separator == '\t' || listed_answers(first).is_none();
            is_name && listed_answers(rest).is_some_and(|it| !it.is_empty())
        })
    })
}
