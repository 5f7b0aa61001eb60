//! What a cell says: one answer, or a whole row of them.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::check::Answer;
use crate::words::counted;

/// How teachers write that nothing was handed in.
const ABSENT: [&str; 16] = [
    "", "-", "--", "---", "–", "—", "?", "??", "n/a", "#n/a", "na", "absent", "missing", "excused",
    "sick", "x",
];

/// Words that stand around an answer without changing it.
const PADDING: [&str; 6] = ["coins", "coin", "answer", "answers", "total", "and"];

/// One maze of the answer row, as far as a sheet can tell it from the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) name: String,
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Place {
    /// No route collects more.
    pub(super) fn ceiling(&self) -> u32 {
        self.width.saturating_mul(self.height).saturating_mul(9)
    }
}

/// What a student gave for one maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Given {
    Absent,
    /// With the text as it stood.
    Unreadable(String),
    Answer(Answer),
}

impl Given {
    /// `ceiling` decides whether `99.000` has three decimals.
    pub(super) fn read(text: &str, ceiling: u32) -> Self {
        let plain = plain(text);
        match word(&plain, ceiling) {
            Some(given) => given,
            None if split(&plain, true).iter().all(|it| ABSENT.contains(it)) => Self::Absent,
            None => Self::Unreadable(text.to_owned()),
        }
    }

    pub(crate) fn answer(&self) -> Option<Answer> {
        match self {
            Self::Answer(answer) => Some(*answer),
            Self::Absent | Self::Unreadable(_) => None,
        }
    }
}

/// Whether `text` holds several answers and little else.
pub(crate) fn is_list(text: &str) -> bool {
    let plain = plain(text);
    let items = split(&plain, true);
    let known = || items.iter().filter_map(|it| word(it, u32::MAX));
    word(&plain, u32::MAX).is_none()
        && items.len() > 1
        && known().any(|it| it != Given::Absent)
        && 2 * known().count() > items.len()
}

/// The answers in a cell such as `99,1076,1763`, one for each of `places`.
///
/// # Errors
/// If it cannot be told which answer is for which maze.
pub(super) fn read_row(text: &str, places: &[Place]) -> Result<Vec<Given>, String> {
    let plain = plain(text);
    let ceiling = |index: usize| places.get(index).map_or(0, Place::ceiling);
    let fits = |(index, item): (usize, &&str)| match word(item, ceiling(index)) {
        Some(Given::Answer(Answer::Coins(sum))) => sum <= ceiling(index) || !item.contains(','),
        given => given.is_some() || !item.contains(','),
    };
    // A comma without a space may group thousands, if the sums that this gives are possible.
    let mut items = split(&plain, false);
    if !items.iter().enumerate().all(fits) {
        items = split(&plain, true);
    }
    let read = |(index, item): (usize, &&str)| Given::read(item, ceiling(index));
    let mut row: Vec<Given> = items.iter().enumerate().map(read).collect();
    let is_unreadable = |it: &Given| matches!(it, Given::Unreadable(_));
    let is_cut_number = |it: &&str| it.len() == 3 && it.starts_with('0');
    let unclear = || {
        Err(format!(
            "Cannot tell which answer is for which maze in “{text}”."
        ))
    };
    if let Some((answers, [remark, ..])) = row.split_at_checked(places.len())
        && is_unreadable(remark)
        && !answers.iter().any(is_unreadable)
    {
        row.truncate(places.len());
    }
    while row.len() > places.len() && row.last() == Some(&Given::Absent) {
        row.pop();
    }
    if row.iter().all(|it| it.answer().is_none()) && row.iter().any(is_unreadable) {
        return match text.contains(char::is_numeric) && places.len() > 1 {
            true => unclear(),
            false => Ok(vec![Given::Unreadable(text.to_owned()); places.len()]),
        };
    }
    if row.len() != places.len() && row.iter().any(is_unreadable) {
        return unclear();
    }
    if row.len() > places.len() {
        return Err(too_many(row.len(), places.len()));
    }
    if items.iter().skip(1).any(is_cut_number) {
        return unclear();
    }
    row.resize(places.len(), Given::Absent);
    Ok(row)
}

pub(super) fn too_many(answers: usize, places: usize) -> String {
    format!(
        "Too many answers: {answers} for {}.",
        counted(places, "maze")
    )
}

/// `text` in lower case and plain digits, without brackets, quotes or padding.
fn plain(text: &str) -> String {
    let text = match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => text.nfkc().collect::<String>().to_lowercase(),
    };
    let mut text = text
        .replace("no route", "no-route")
        .replace("no path", "no-route");
    if text.contains(char::is_alphabetic) {
        let pieces = text.split_inclusive(|it: char| !it.is_alphabetic());
        let without_padding = |piece: &str| {
            let rest = piece.trim_start_matches(char::is_alphabetic);
            let is_padding = PADDING.contains(&&piece[..piece.len() - rest.len()]);
            if is_padding { rest } else { piece }.to_owned()
        };
        text = pieces.map(without_padding).collect();
    }
    let is_wrapping = |it: char| it.is_whitespace() || "[](){}\"'“”:=".contains(it);
    let text = text.trim_end_matches('.').trim_matches(is_wrapping);
    // `99/1076/1763` is a row, and a date has two short parts.
    let parts = || text.split('/').map(str::trim);
    let is_row = parts().count() > 2 && parts().filter(|it| it.len() < 3).count() < 2;
    match is_row && parts().all(|it| it.parse::<u32>().is_ok()) {
        true => text.replace('/', ";"),
        false => text.to_owned(),
    }
}

/// The items of a list. An empty one keeps its place.
fn split(plain: &str, at_every_comma: bool) -> Vec<&str> {
    let is_digit_at = |at: usize| plain.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let is_in_number = |at: usize| at > 0 && is_digit_at(at - 1) && is_digit_at(at + 1);
    let is_break = |&(at, it): &(usize, char)| match it {
        ';' | '|' | '、' => true,
        ',' => at_every_comma || !is_in_number(at),
        _ => false,
    };
    let (mut items, mut start) = (Vec::new(), 0);
    for (at, it) in plain
        .char_indices()
        .filter(is_break)
        .chain([(plain.len(), ';')])
    {
        let before = items.len();
        items.extend(plain[start..at].split_whitespace());
        if items.len() == before {
            items.push("");
        }
        start = at + it.len_utf8();
    }
    items
}

fn word(plain: &str, ceiling: u32) -> Option<Given> {
    match plain {
        "no-route" | "none" | "-1" => Some(Given::Answer(Answer::NoRoute)),
        _ if ABSENT.contains(&plain) => Some(Given::Absent),
        _ => number(plain, ceiling).map(|sum| Given::Answer(Answer::Coins(sum))),
    }
}

/// A whole number as any spreadsheet shows it: `1076`, `1,076`, `1.076,00` or `1076.0`.
fn number(plain: &str, ceiling: u32) -> Option<u32> {
    let is_digits = |it: &str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit());
    let whole = |text: &str| -> Option<u32> {
        let mut groups = text.split([',', '.', ' ', '\'', '’']);
        let first = groups.next().filter(|it| is_digits(it))?;
        let is_group = |it: &str| it.len() == 3 && first.len() <= 3 && is_digits(it);
        let add = |sum: u32, group: &str| {
            let group = Some(group).filter(|it| is_group(it))?.parse().ok()?;
            sum.checked_mul(1000)?.checked_add(group)
        };
        groups.try_fold(first.parse().ok()?, add)
    };
    let without_decimals = || {
        let (text, decimals) = plain.rsplit_once(['.', ','])?;
        whole(text).filter(|_| is_digits(decimals) && decimals.bytes().all(|it| it == b'0'))
    };
    match whole(plain) {
        Some(sum) if sum > ceiling => without_decimals().or(Some(sum)),
        sum => sum.or_else(without_decimals),
    }
}
