//! Tells one person's answer from a class's.

use super::printout::is_label;
use super::submission::{Submission, listed_answers};

/// A number this long in front of an answer is a student's, not a coordinate.
pub(super) const MIN_ID_DIGITS: usize = 4;

/// Whether the lines of `text` have names, or only its lines make sense. An answer row has
/// `places` places.
pub(super) fn is_class_list(text: &str, places: usize) -> bool {
    let is_readable = || Submission::parse(text, places).is_ok_and(|it| it.is_readable(text));
    text.lines().any(|line| has_name(line, places))
        || (text.lines().any(|line| is_numbers(line, places)) && !is_readable())
}

/// Whether most lines are a name and then cells or answers, whichever mazes those are for.
pub(super) fn is_sheet(text: &str) -> bool {
    let is_row = |line: &&str| {
        let line = line.replace('"', "");
        let is_named = |&(at, _): &(usize, &str)| {
            let name = &line[..at];
            let is_id = name.len() >= MIN_ID_DIGITS && name.bytes().all(|it| it.is_ascii_digit());
            is_id || (name.contains(char::is_alphabetic) && !is_label(name))
        };
        let has_answers = |(at, separator): (usize, &str)| {
            let answers = listed_answers(&line[at + 1..]).map_or(0, |it| it.len());
            answers > 1 || (separator == "\t" && line[at + 1..].contains('\t'))
        };
        line.match_indices([':', '\t', ';', ','])
            .take(MAX_NAME_CELLS)
            .filter(is_named)
            .any(has_answers)
    };
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let rows = lines().filter(is_row).count();
    2 * rows >= lines().count() && (rows > 1 || (rows == 1 && text.contains('\t')))
}

/// How many cells may stand before a row's answers.
const MAX_NAME_CELLS: usize = 8;

/// Whether `text` is a class's answers, and not a program's output with a few unknown labels.
pub(super) fn is_list(text: &str, places: usize) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let count = lines().count();
    let names = lines().filter(|line| has_name(line, places)).count();
    let has_heading = count > 2 && lines().take(1).all(|line| !line.contains(char::is_numeric));
    let mut answers = lines().skip(has_heading.into());
    let is_numbers_only = answers.all(|line| is_numbers(line, places));
    let is_sheet = lines().any(|line| line.contains('\t') && has_name(line, places));
    (names > 1 && 2 * names > count) || is_sheet || is_numbers_only
}

fn has_name(line: &str, places: usize) -> bool {
    named(line, places).is_some_and(|(name, _)| !is_label(name))
}

/// Splits `Group 3: 99,1076`, or a spreadsheet's row, into a name and a sum or row.
fn named(line: &str, places: usize) -> Option<(&str, &str)> {
    let split = |separator: char| {
        let (name, answer) = line.split_once(separator)?;
        let is_short_number =
            name.trim().len() < MIN_ID_DIGITS && name.trim().bytes().all(|it| it.is_ascii_digit());
        let is_name = match (separator, Submission::parse(answer, places).ok()?) {
            (_, Submission::Route) => false,
            (':', _) | ('\t', Submission::Row(_)) => true,
            _ => !is_short_number,
        };
        is_name.then_some((name, answer))
    };
    [':', '\t', ';', ',']
        .into_iter()
        .find_map(split)
        .filter(|_| !is_numbers(line, places))
}

fn is_numbers(text: &str, places: usize) -> bool {
    matches!(
        Submission::parse(text, places),
        Ok(Submission::Sum(_) | Submission::Row(_))
    )
}
