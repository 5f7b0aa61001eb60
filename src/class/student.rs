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
        let name = without_bullet(&one_line(name)).to_owned();
        let id = one_line(id).replace([' ', '(', ')'], "");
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

    pub(super) fn has_name(&self) -> bool {
        !self.name.is_empty()
    }

    /// Whether two rows of a sheet are about one student.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.identity() == other.identity() && self.identity_by_name() == other.identity_by_name()
    }

    /// The id if there is one, and otherwise the name, in the form that its spellings share.
    pub(super) fn identity(&self) -> String {
        identity(if self.has_id() { &self.id } else { &self.name })
    }

    /// How a course platform may write the student in a file's name. See [`spellings_of`].
    pub(crate) fn spellings(&self) -> Vec<String> {
        let login = self.id.split('@').next().unwrap_or_default();
        let login = Some(plain_words(login).concat()).filter(|it| !it.is_empty());
        run_together(&self.name_words()).chain(login).collect()
    }

    pub(super) fn name_words(&self) -> Vec<String> {
        plain_words(&self.name)
    }

    /// The name in forms that `Joerg O Neil` and `O'Neil, Jörg` share.
    pub(super) fn loose_names(&self) -> Vec<String> {
        let short = |it: &String| it.replace("ae", "a").replace("oe", "o").replace("ue", "u");
        run_together(&Vec::from_iter(self.name_words().iter().map(short))).collect()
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

/// `words` without spaces, beginning with each in turn.
fn run_together(words: &[String]) -> impl Iterator<Item = String> {
    (0..words.len().min(MAX_WORDS))
        .map(|first| [&words[first..], &words[..first]].concat().concat())
}

/// `Ana Ruiz` for `1. Ana Ruiz`, `1 Ana Ruiz` or `• Ana Ruiz`, since a list's numbers change.
fn without_bullet(name: &str) -> &str {
    let after_number = name.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = after_number.trim_start_matches([' ', '.', ')', '-', '–', '*', '•']);
    let digits = name.len() - after_number.len();
    let is_bullet = match &after_number[..after_number.len() - rest.len()] {
        "" => false,
        " " => rest.contains(' '),
        sign => digits > 0 || sign.ends_with(' '),
    };
    match is_bullet && digits <= 3 && rest.starts_with(char::is_alphabetic) {
        true => rest,
        false => name,
    }
}

/// In lower case, and without the accents and apostrophes that keyboards and platforms drop.
fn plain(text: &str) -> String {
    let is_dropped = |it: char| ('\u{300}'..='\u{36f}').contains(&it) || "'’‘ʼ`".contains(it);
    // Taken apart, the acute accent that stands in for an apostrophe would leave a space.
    let text: String = text.replace('´', "").nfkd().collect();
    let text = text.to_lowercase().replace(is_dropped, "");
    let letters = [
        ('ß', "ss"),
        ('æ', "ae"),
        ('œ', "oe"),
        ('ø', "o"),
        ('ł', "l"),
        ('đ', "d"),
        ('ı', "i"),
    ];
    let replaced = |text: String, (letter, plain)| text.replace(letter, plain);
    letters.into_iter().fold(text, replaced).nfc().collect()
}

fn plain_words(text: &str) -> Vec<String> {
    let text = plain(text);
    let words = text.split(|it: char| !it.is_alphanumeric() && !is_combining_mark(it));
    words
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Case, accents, spacing, commas, hyphens and the order of words differ from sheet to sheet, and
/// spreadsheets drop an id's leading zeros. With a digit or in an address, hyphens and the order
/// stay: `Team 1 seat 2` is not `Team 2 seat 1`.
fn identity(text: &str) -> String {
    let text = plain(text);
    let is_name = !text.contains(|it: char| it.is_ascii_digit() || it == '@');
    let is_break = |it: char| matches!(it, ' ' | ',') || is_name && matches!(it, '-' | '‐' | '–');
    let mut words: Vec<&str> = text.split(is_break).filter(|it| !it.is_empty()).collect();
    if is_name {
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
