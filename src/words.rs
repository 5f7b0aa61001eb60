//! Numbers and names as they appear in sentences and on the command line.

use std::fmt::Display;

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

/// `text` as the nearest `f64`.
#[cfg(not(all(target_arch = "wasm32", feature = "web")))]
pub(crate) fn parse_decimal(text: &str) -> Option<f64> {
    text.parse().ok()
}

/// `text` as the nearest `f64`. JavaScript rounds exactly as Rust does, and Rust's parser would
/// add 13 kB to the download.
#[cfg(all(target_arch = "wasm32", feature = "web"))]
pub(crate) fn parse_decimal(text: &str) -> Option<f64> {
    let unsigned = text
        .strip_prefix(['+', '-'])
        .unwrap_or(text)
        .to_ascii_lowercase();
    let is_plain = unsigned
        .bytes()
        .all(|it| it.is_ascii_digit() || b".e+-".contains(&it));
    match unsigned.as_str() {
        "nan" => Some(f64::NAN),
        "inf" | "infinity" if text.starts_with('-') => Some(f64::NEG_INFINITY),
        "inf" | "infinity" => Some(f64::INFINITY),
        _ if text.is_empty() || !is_plain => None,
        _ => Some(wasm_bindgen::JsValue::from(text).unchecked_into_f64()).filter(|it| !it.is_nan()),
    }
}

/// One of a fixed set of options, offered alike by the command, the page and links.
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
