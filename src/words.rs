//! Numbers and names as they appear in sentences and on the command line.

use std::fmt::Display;

use strum::{EnumMessage, VariantArray};

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, `1,200 moves`: for nouns whose plural adds an s.
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// `no-tie-break` as `No tie-break`.
pub(crate) fn mistake_label(id: &str) -> String {
    let words = id.replace('-', " ").replace("tie break", "tie-break");
    let mut letters = words.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// One of a fixed set of options, offered alike by the command, the page and links.
///
/// An enum becomes one by deriving strum's `EnumMessage`, `IntoStaticStr` and `VariantArray`. The
/// name is what strum serializes, and the label is the variant's `message`.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// Every option, in the order to offer them.
    const ALL: &'static [Self];

    /// The word for flags and links. It never changes.
    fn name(self) -> &'static str;

    /// The words for people.
    fn label(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }
}

impl<T> Choice for T
where
    T: Copy + PartialEq + VariantArray + EnumMessage + Into<&'static str>,
{
    const ALL: &'static [Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }

    fn label(self) -> &'static str {
        self.get_message().unwrap_or(self.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_english() {
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(1_234_567), "1,234,567");
        assert_eq!(counted(1, "move"), "1 move");
        assert_eq!(counted(1000, "move"), "1,000 moves");
    }
}
