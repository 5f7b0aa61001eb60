//! Tells one person's answer from a class's, and splits a class's lines into names and answers.

use super::printout::is_label;
use super::submission::Submission;
use crate::refusal::Refusal;
use crate::words::grouped;

/// The most people in a class.
pub(super) const MAX_LINES: usize = 100_000;

/// A number this long in front of an answer is a student's, not a coordinate.
pub(super) const MIN_ID_DIGITS: usize = 4;

/// What one person handed in.
pub(super) struct HandIn<'t> {
    /// `None` if the whole text is this person's.
    pub(super) label: Option<String>,
    pub(super) text: &'t str,
}

/// The text as a class's if its lines have names, or if only its lines make sense. An answer row
/// has `places` places.
pub(super) fn hand_ins(text: &str, places: usize) -> Result<Vec<HandIn<'_>>, Refusal> {
    let lines = || {
        let numbered = (1..).zip(text.lines());
        numbered.filter(|(_, line)| !line.trim().is_empty())
    };
    let has_names = lines().any(|(_, line)| has_name(line, places));
    if !has_names {
        let is_readable = Submission::parse(text, places).is_ok_and(|it| it.is_readable(text));
        if is_readable || !lines().any(|(_, line)| is_numbers(line, places)) {
            return Ok(vec![HandIn { label: None, text }]);
        }
    }
    let is_heading = |&(number, line): &(usize, &str)| {
        number == 1
            && !line.contains(|it: char| it.is_ascii_digit() || it == ':')
            && named(line, places).is_none()
    };
    let people = || lines().filter(|it| !is_heading(it));
    let count = people().count();
    if count > MAX_LINES {
        let [limit, count] = [MAX_LINES, count].map(grouped);
        return Err(Refusal::new(format!(
            "At most {limit} lines can be marked at once; this list has {count}."
        )));
    }
    let hand_in = |(number, line)| {
        let anyhow = || {
            str::split_once(line, [':', '\t']).filter(|_| has_names && !is_numbers(line, places))
        };
        let (label, text) = match named(line, places).or_else(anyhow) {
            Some((name, answer)) => (name.trim().to_owned(), answer),
            None => (format!("Line {number}"), line),
        };
        let label = Some(label);
        HandIn { label, text }
    };
    Ok(people().map(hand_in).collect())
}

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
