//! Recognises the markup and code that people leave around rows.

use super::symbols::{CELL_LETTERS, PLAIN, QUOTE, Set, fold};

/// The longest code that is looked for in front of a list.
const MAX_PREAMBLE: usize = 200;

/// What stands between rows that share a line.
pub(super) const ROW_BREAKS: [char; 5] = [' ', ',', ';', '/', '\n'];

pub(super) fn is_quote(character: char) -> bool {
    fold(character) == Some(QUOTE)
}

/// The length of the reply marks, bullet or word "Row" that a line begins with.
pub(super) fn margin(line: &str) -> usize {
    let mut rest = line;
    while let Some(reply) = rest.trim_ascii_start().strip_prefix('>') {
        rest = reply;
    }
    let mut bullets = ["- ", "* ", "• ", "Row ", "row "].into_iter();
    let item = bullets.find_map(|bullet| rest.trim_ascii_start().strip_prefix(bullet));
    line.len() - item.unwrap_or(rest).len()
}

/// Whether the line opens or closes a Markdown code block, and has no row on it.
pub(super) fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    let is_name = |name: &str| name.bytes().all(|it| matches!(it, b'a'..=b'z' | b'+'));
    line.len() - language.len() >= 3 && is_name(language.trim_ascii())
}

pub(super) fn is_comment(code: &str) -> bool {
    let remark = code.strip_prefix('#').map(str::trim_ascii_start);
    code.starts_with("//") || code.starts_with("/*") || remark.is_some_and(starts_with_name)
}

/// Whether `code` begins with letters that are not a row's.
fn starts_with_name(code: &str) -> bool {
    let letters = code.bytes().take(8).take_while(u8::is_ascii_alphabetic);
    let cells = CELL_LETTERS.with(Set::of("PABE"));
    let mut unlike_cells = letters.filter(|it| !cells.has(it.to_ascii_uppercase()));
    unlike_cells.next().is_some() && code.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic)
}

/// Whether a line begins with a bracket or quote mark of a list, unlike `(7x7)`.
pub(super) fn opens_with_list(line: &str) -> bool {
    let mut characters = line
        .chars()
        .filter(|&it| !matches!(fold(it), None | Some(b' ')));
    match characters.next() {
        Some('(') => line.contains(',') || characters.next().is_none_or(opens_item),
        Some(first) => opens_item(first) || matches!(first, ']' | '}' | ')'),
        None => false,
    }
}

fn opens_item(character: char) -> bool {
    matches!(character, '[' | '{' | '(') || is_quote(character)
}

/// Whether the string that `code` begins with is a row, as opposed to the first cell of one.
pub(super) fn holds_row(code: &str) -> bool {
    let is_cell = |code: &str| {
        let mut symbols = PLAIN.symbols(code).map(|(_, symbol)| symbol == QUOTE);
        let quotes = [symbols.next(), symbols.next(), symbols.next()];
        matches!(
            quotes,
            [Some(true), Some(false), Some(true)] | [Some(true), Some(true), Some(false) | None]
        )
    };
    let mut quotes = code.match_indices(is_quote);
    let next_item = quotes.nth(1).map(|(at, mark)| &code[at + mark.len()..]);
    let next_item = next_item.and_then(|it| it.strip_prefix([',', ';', '\t']));
    !is_cell(code) && !next_item.is_some_and(|it| is_cell(it.trim_ascii_start()))
}

/// The length of the code before a list begins on a line: `char[][] maze = `, `np.array`.
pub(super) fn declaration(line: &str) -> Option<usize> {
    let bytes = &line.as_bytes()[..line.len().min(MAX_PREAMBLE)];
    if !bytes
        .first()
        .is_some_and(|it| it.is_ascii_alphabetic() || b"_$".contains(it))
    {
        return None;
    }
    let mark = bytes.iter().position(|it| b"=\"'`".contains(it));
    let value = mark.filter(|&at| bytes[at] == b'=');
    let length = match value {
        Some(equals) => equals + code_length(&line[equals..])?,
        None => preamble(line)?,
    };
    let mut list = line[length..].chars().filter(|&it| it != ' ');
    let (first, second) = (list.next()?, list.next());
    let is_nested = !is_quote(first) && second.is_none_or(opens_item);
    (is_nested || (value.is_some() && first != '(')).then_some(length)
}

/// The length of a name and whatever follows it up to a bracket or quote: `new int[3] `, `vec!`.
pub(super) fn preamble(code: &str) -> Option<usize> {
    starts_with_name(code.strip_prefix('.').unwrap_or(code)).then(|| code_length(code))?
}

fn code_length(code: &str) -> Option<usize> {
    let bytes = &code.as_bytes()[..code.len().min(MAX_PREAMBLE)];
    let mut at = 0;
    loop {
        let follows_name =
            at > 0 && (bytes[at - 1].is_ascii_alphanumeric() || bytes[at - 1] == b']');
        match *bytes.get(at)? {
            b'[' if follows_name && let Some(length) = subscript(&bytes[at..]) => at += length,
            b'[' | b'{' | b'(' | b'"' | b'\'' | b'`' => return Some(at),
            byte if byte.is_ascii_alphanumeric() || b" _.!<>&*=:+".contains(&byte) => at += 1,
            _ => return None,
        }
    }
}

/// The length of `[]`, `[,]`, `[7]` or `[ROWS]`.
fn subscript(code: &[u8]) -> Option<usize> {
    let close = code.iter().position(|&it| it == b']')?;
    let inside = &code[1..close];
    (inside == b"," || inside.iter().all(u8::is_ascii_alphanumeric)).then_some(close + 1)
}

/// Whether `text` is a whole coin maze on one line, such as `S12 3X4 56G` or `SXG/X4X`.
pub(super) fn is_run_together(text: &str) -> bool {
    if !text.contains(ROW_BREAKS) {
        return false;
    }
    let rows = || text.split(ROW_BREAKS).filter(|row| !row.is_empty());
    let width = rows().next().map_or(0, str::len);
    let is_cell = |it: u8| it.is_ascii_digit() || b"XSGxsg".contains(&it);
    // Fewer or shorter rows are as likely to be one row with a stray symbol, or large numbers.
    let fewest = if text.contains('/') { 2 } else { 3 };
    width >= fewest
        && rows().all(|row| row.len() == width && row.bytes().all(is_cell))
        && rows().count() >= fewest
        && text.contains(['S', 's'])
        && text.contains(['G', 'g'])
}
