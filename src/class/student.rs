//! Who a student is. Their own mazes depend on [`Student::identity`], so it never changes.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// More than any name has.
const MAX_WORDS: usize = 8;

/// Either part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Student {
    name: String,
    id: String,
}

impl Student {
    /// A name that ends with one word in brackets gives an id, so what is displayed reads back.
    pub(crate) fn new(name: &str, id: &str) -> Self {
        let one_line = |text: &str| {
            let words = text.split(|it: char| it.is_whitespace() || it.is_control());
            Vec::from_iter(words.filter(|it| !it.is_empty())).join(" ")
        };
        let (name, id) = (one_line(name), one_line(id).replace([' ', '(', ')'], ""));
        let bracketed = name.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
        match bracketed.filter(|(_, word)| id.is_empty() && !word.contains([' ', '(', ')'])) {
            Some((name, id)) => Self {
                name: name.to_owned(),
                id: id.to_owned(),
            },
            None => Self { name, id },
        }
    }

    pub(crate) fn is_nobody(&self) -> bool {
        self.name.is_empty() && self.id.is_empty()
    }

    pub(super) fn has_id(&self) -> bool {
        !self.id.is_empty()
    }

    /// The id if there is one, and otherwise the name, in the form that its spellings share.
    pub(super) fn identity(&self) -> String {
        identity(if self.has_id() { &self.id } else { &self.name })
    }

    /// How a course platform may write the student in a file's name. See [`spellings_of`].
    pub(crate) fn spellings(&self) -> Vec<String> {
        let words = plain_words(&self.name);
        let from = |first: usize| [&words[first..], &words[..first]].concat().concat();
        let login = self.id.split('@').next().unwrap_or_default();
        let all = (0..words.len().min(MAX_WORDS))
            .map(from)
            .chain([plain_words(login).concat()]);
        all.filter(|it| !it.is_empty()).collect()
    }

    /// As [`Self::identity`], had there been no id.
    pub(super) fn identity_by_name(&self) -> String {
        identity(if self.name.is_empty() {
            &self.id
        } else {
            &self.name
        })
    }
}

/// A hand-in is a student's if one of these is among their [`Student::spellings`].
pub(crate) fn spellings_of(hand_in: &str) -> Vec<String> {
    let words = plain_words(hand_in);
    let is_id = |it: &&String| it.bytes().filter(u8::is_ascii_digit).count() >= 4;
    words
        .iter()
        .filter(is_id)
        .cloned()
        .chain([words.concat()])
        .collect()
}

/// In lower case, and without accents.
fn plain_words(text: &str) -> Vec<String> {
    let text: String = text.nfkd().filter(|&it| !is_combining_mark(it)).collect();
    let words = text
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty());
    words.map(str::to_lowercase).collect()
}

/// Case, spacing, commas and the order of words differ from sheet to sheet, and spreadsheets drop
/// an id's leading zeros. With a digit the order stays: `Team 1 seat 2` is not `Team 2 seat 1`.
fn identity(text: &str) -> String {
    let text = text.nfkc().collect::<String>().to_lowercase();
    let mut words: Vec<&str> = text.split([' ', ',']).filter(|it| !it.is_empty()).collect();
    if !text.contains(|it: char| it.is_ascii_digit()) {
        words.sort_unstable();
    }
    let text = words.join(" ");
    match text.bytes().all(|it| it.is_ascii_digit()) {
        true => format!("{:0>1}", text.trim_start_matches('0')),
        false => text,
    }
}

impl fmt::Display for Student {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.name.as_str(), self.id.as_str()) {
            (only, "") | ("", only) => f.write_str(only),
            (name, id) => write!(f, "{name} ({id})"),
        }
    }
}
