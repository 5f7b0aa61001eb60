//! What a terminal would show of a program's output.

use std::borrow::Cow;

use crate::maze::read::decode_text;
use crate::refusal::Refusal;

/// A saved console as text. Its colour codes would otherwise make it a binary file.
pub(crate) fn decode_console(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    match str::from_utf8(bytes) {
        Ok(text) if text.contains("\x1b[") => Ok(Cow::Borrowed(text)),
        _ => Ok(decode_text(bytes)?),
    }
}

/// `line` without its codes for colour, the cursor and clearing the screen.
pub(super) fn visible(line: &str) -> String {
    let (mut shown, mut rest) = (String::new(), line);
    while let Some(next) = rest.chars().next() {
        let length = code_length(rest);
        if length.is_none() && (next == '\t' || !next.is_control()) && next != '\u{feff}' {
            shown.push(next);
        }
        rest = &rest[length.unwrap_or(next.len_utf8())..];
    }
    shown
}

/// The bytes of the code at the start of `text`. A console that does not know codes shows the
/// escape as an arrow or not at all, and so does a paste from it.
fn code_length(text: &str) -> Option<usize> {
    if text.starts_with("\x1bc") {
        return Some(2);
    }
    let escaped = text.strip_prefix(['\x1b', '←', '␛']);
    let body = escaped.unwrap_or(text).strip_prefix('[')?;
    let last = body.trim_start_matches(|it: char| it.is_ascii_digit() || ";?".contains(it));
    let is_code = match escaped {
        Some(_) => last.starts_with(|it: char| it.is_ascii_alphabetic()),
        None => last.starts_with('m') && last.len() < body.len(),
    };
    is_code.then(|| text.len() - last.len() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_go_and_lists_stay() {
        for (line, shown) in [
            ("\x1b[2J\x1b[HX\x1b[1;32mO\x1b[0mX\r", "XOX"),
            ("\x1bc\x1b[?25lX←[31mP[0m", "XP"),
            ("[[0, 1], [X]] [m] ←[", "[[0, 1], [X]] [m] ←["),
        ] {
            assert_eq!(visible(line), shown);
        }
    }
}
