//! What stands between the cells of a line.

use super::cell::{Given, is_list};

/// More lines than this add nothing to the vote.
const SAMPLE_LINES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Byte(u8),
    /// Lines such as `Student A: 99,1076`.
    Colon,
    /// Lines such as `Student A 99 1076`.
    Spaces,
}

impl Separator {
    /// A roster has no `places`, and a comma in it may be part of a name.
    pub(super) fn of(text: &str, places: usize) -> Self {
        let lines = text.lines().filter(|it| !it.trim().is_empty());
        let lines = lines.take(SAMPLE_LINES);
        let (typed, lines): (Vec<&str>, _) =
            lines.partition(|it| places > 0 && typed(it).is_some());
        let lines: Vec<String> = lines.into_iter().map(without_quoted).collect();
        let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|it| test(it)).count();
        // A line that is only a name says nothing of the others.
        let voters = match places {
            0 => lines.len(),
            _ => count(&|it| it.contains(['\t', ';', '|', ','])),
        };
        let wins = |test: &dyn Fn(&str) -> bool| count(test) > 0 && 2 * count(test) >= voters;
        let divides = |line: &str, separator: char| {
            let first = line.split_once(separator).map(|(first, _)| first);
            // In `A,99;1076` the semicolon is inside a cell.
            let is_given = |it: &str| is_answer(it) || it == "-";
            first.is_some_and(|it| !it.split(',').skip(1).any(is_given))
        };
        let is_in_table = |it: &str| it.trim_start().starts_with('|') || it.contains(" | ");
        if wins(&|it| it.contains('\t')) {
            Self::Byte(b'\t')
        } else if wins(&|it| divides(it, ';')) {
            Self::Byte(b';')
        } else if wins(&|it| is_in_table(it) && divides(it, '|')) {
            Self::Byte(b'|')
        } else if places == 0 {
            let has_id = |it: &str| it.contains(|it: char| it.is_ascii_digit() || it == '@');
            let is_cells = |it: &str| it.contains(',') && (has_id(it) || !it.contains(", "));
            Self::Byte(if wins(&is_cells) { b',' } else { b'\t' })
        } else if !typed.is_empty() && typed.len() > voters {
            Self::Colon
        } else if voters == 0 || is_spaced(&lines, places) {
            Self::Spaces
        } else {
            Self::Byte(b',')
        }
    }
}

/// Whether the commas are those of `Student A 99,1076,1763`, not of `Student 1,99,1076,1763`.
fn is_spaced(lines: &[String], places: usize) -> bool {
    let with_commas = || lines.iter().filter(|it| it.contains(','));
    let is_whole_row = |line: &&String| {
        let first = line.split(',').next().unwrap_or_default();
        let sum = first.rsplit_once(' ').map(|(_, sum)| sum);
        sum.is_some_and(is_answer) && line.matches(',').count() + 1 == places
    };
    let mut names: Vec<_> = with_commas()
        .filter_map(|it| it.split(',').next()?.rsplit_once(' '))
        .collect();
    names.dedup_by_key(|(name, _)| *name);
    2 * with_commas().filter(is_whole_row).count() > with_commas().count()
        && 2 * names.len() > with_commas().count()
        && with_commas().all(|it| it.matches(',').count() < places)
}

pub(crate) fn is_answer(text: &str) -> bool {
    Given::read(text, u32::MAX).answer().is_some()
}

/// The name and the answers of `Student A: 99,1076`.
pub(super) fn typed(line: &str) -> Option<(&str, &str)> {
    let (name, answers) = line.split_once(':').or_else(|| line.split_once(" = "))?;
    let is_digit = |it: char| it.is_ascii_digit();
    let may_be_time = name.ends_with(is_digit) && answers.starts_with(is_digit);
    let is_time =
        may_be_time && (name.contains(['/', '-', '.']) || !is_list(answers) && !is_answer(answers));
    let is_one_cell = !name.contains(['\t', ';', '|', '"'])
        && name.matches(',').count() <= 1
        && !name.split(',').skip(1).any(is_answer);
    (is_one_cell && !is_time && !answers.contains(['\t', '"'])).then_some((name, answers))
}

/// The name, and then each word from the first answer on.
pub(super) fn spaced(line: &str) -> Vec<String> {
    let line = line.replace(", ", ",").replace("no route", "no-route");
    let words: Vec<&str> = line
        .split_whitespace()
        .filter(|&it| it != "coins")
        .collect();
    let first = words.iter().position(|it| is_answer(it) || is_list(it));
    let (name, answers) = words.split_at(first.unwrap_or(words.len()));
    let name = name.join(" ").trim_end_matches([' ', '-', '–']).to_owned();
    std::iter::once(name)
        .chain(answers.iter().map(|&it| it.to_owned()))
        .collect()
}

fn without_quoted(line: &str) -> String {
    match line.matches('"').count() % 2 {
        0 => line.split('"').step_by(2).collect(),
        _ => line.to_owned(),
    }
}
