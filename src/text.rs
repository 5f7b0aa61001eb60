//! Bytes to text, for every reader.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;

/// How much of a file is looked at to tell what it is.
const SAMPLE_BYTES: usize = 4096;

const IMAGE: &str = "an image";
const SIGNATURES: [(&[u8], &str); 15] = [
    (b"\x89PNG", IMAGE),
    (b"\xff\xd8\xff", IMAGE),
    (b"GIF87a", IMAGE),
    (b"GIF89a", IMAGE),
    (b"II*\0", IMAGE),
    (b"MM\0*", IMAGE),
    (b"<svg", IMAGE),
    (b"%PDF-", "a PDF"),
    (b"\xd0\xcf\x11\xe0", "an office file (Word or Excel)"),
    (b"{\\rtf", "an office file (rich text)"),
    (b"PK\x03\x04", "a zip archive"),
    (b"PK\x05\x06", "a zip archive"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"7z\xbc\xaf", "a 7z archive"),
    (b"Rar!\x1a", "a RAR archive"),
];

/// What a file is instead of text, such as "an image".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This is {0}, not plain text.")]
pub(crate) struct NotText(&'static str);

impl NotText {
    pub(crate) fn is_image(self) -> bool {
        self.0 == IMAGE
    }
}

pub(crate) struct Decoded<'a> {
    /// With `\n` line ends and no byte-order mark. Decoding it again changes nothing.
    pub(crate) text: Cow<'a, str>,
    pub(crate) note: Option<&'static str>,
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded<'_>, NotText> {
    refuse_other_kinds(bytes)?;
    let (text, note) = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if is_utf16(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if is_utf16(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => (Cow::Borrowed(text), None),
            Err(_) => code_page(bytes),
        },
    };
    let text = match text {
        Cow::Borrowed(text) if is_tidy(trim(text)) => Cow::Borrowed(trim(text)),
        text => Cow::Owned(tidy(trim(&text))),
    };
    refuse_other_kinds(text.as_bytes())?;
    let is_noise = |&it: &char| {
        let is_control = matches!(it, '\0'..='\x08' | '\x0e'..='\x1f');
        is_control || matches!(it, '\u{e000}'..='\u{f8ff}' | REPLACEMENT_CHARACTER)
    };
    let sample = || text.chars().take(SAMPLE_BYTES);
    if sample().filter(is_noise).count() > 2 + sample().count() / 32 {
        return Err(NotText("a binary file"));
    }
    Ok(Decoded { text, note })
}

fn refuse_other_kinds(bytes: &[u8]) -> Result<(), NotText> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let holds = |word: &[u8]| sample.windows(word.len()).any(|it| it == word);
    let is_at = |at: usize, word: &[u8]| sample.get(at..at + word.len()) == Some(word);
    let office_parts: [&[u8]; 5] = [b"[Content_Types]", b"_rels/", b"xl/", b"word/", b"oasis"];
    let kind = if is_at(0, b"PK\x03\x04") && office_parts.into_iter().any(holds) {
        Some("an office file (a document or spreadsheet)")
    } else if (is_at(0, b"BM") && is_at(6, b"\0\0\0\0"))
        || (is_at(0, b"RIFF") && is_at(8, b"WEBP"))
        || [b"ftyphei", b"ftypavi", b"ftypmif"]
            .iter()
            .any(|it| is_at(4, *it))
        || (is_at(0, b"<?xml") && holds(b"<svg"))
    {
        Some(IMAGE)
    } else {
        let known = SIGNATURES.iter().find(|(start, _)| is_at(0, start));
        known.map(|&(_, kind)| kind)
    };
    kind.map_or(Ok(()), |kind| Err(NotText(kind)))
}

/// Whether the byte at `high` of each pair is the high one of UTF-16, which is zero for ASCII.
fn is_utf16(bytes: &[u8], high: usize) -> bool {
    let pairs = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>().0;
    let ascii = |high: usize| {
        let is_ascii = move |pair: &&[u8; 2]| pair[high] == 0 && pair[1 - high] != 0;
        pairs.iter().filter(is_ascii).count()
    };
    // Greek, Cyrillic and full-width text has few zeros, but its own high bytes.
    let is_script = |pair: &&[u8; 2]| matches!(pair[high], 3 | 4 | 0xff);
    let likely = ascii(high) + pairs.iter().filter(is_script).count();
    ascii(high) > 4 * ascii(1 - high) && 2 * likely > pairs.len()
}

type Text<'a> = (Cow<'a, str>, Option<&'static str>);

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Text<'_> {
    let (pairs, rest) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(|it| it.unwrap_or(REPLACEMENT_CHARACTER))
        // A tool that knew nothing of UTF-16 may have added a line end.
        .chain(rest.iter().map(|&byte| char::from(byte)));
    (text.collect(), Some("The file was read as UTF-16."))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Text<'_> {
    let character = |&four| char::from_u32(unit(four)).unwrap_or(REPLACEMENT_CHARACTER);
    let text = bytes.as_chunks().0.iter().map(character);
    (text.collect(), Some("The file was read as UTF-32."))
}

/// Reads Windows-1251 or Windows-1252. Other code pages differ from these in prose, not in mazes:
/// the Greek page has its chi where the Western one has its multiplication sign.
fn code_page(bytes: &[u8]) -> Text<'_> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let count = |wanted: &[u8]| bytes.iter().filter(|it| wanted.contains(it)).count();
    let (cyrillic_x, western_x) = (count(&[0xd5, 0xf5]), count(&[0xd7]));
    let is_word = |three: &[u8]| three.iter().all(|&it| it >= 0xe0);
    let is_cyrillic = cyrillic_x > western_x || (western_x == 0 && bytes.windows(3).any(is_word));
    let character = |&byte: &u8| match (byte, is_cyrillic) {
        (0x85, _) => '…',
        (0x91 | 0x82, _) => '‘',
        (0x92, _) => '’',
        (0x93 | 0x84, _) => '“',
        (0x94, _) => '”',
        (0x95, _) => '•',
        (0x96 | 0x97, _) => '–',
        (0x80..=0x9f, _) => '¤',
        (0xb8, true) => 'ё',
        (0xbd, true) => 'Ѕ',
        (0xbe, true) => 'ѕ',
        (0xc0.., true) => char::from_u32(0x350 + u32::from(byte)).unwrap_or('¤'),
        _ => char::from(byte),
    };
    let note = if is_cyrillic {
        "The file is not UTF-8, and was read as Windows-1251 (Cyrillic)."
    } else {
        "The file is not UTF-8, and was read as Windows-1252 (Western)."
    };
    (bytes.iter().map(character).collect(), Some(note))
}

/// Drops byte-order marks, also one that was decoded wrongly before, and end-of-file padding.
fn trim(mut text: &str) -> &str {
    while let Some(rest) = text.strip_prefix('\u{feff}').or(text.strip_prefix("ï»¿")) {
        text = rest;
    }
    text.trim_end_matches(['\0', '\x1a'])
}

const OTHER_LINE_ENDS: [char; 6] = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

fn is_tidy(text: &str) -> bool {
    !text.contains(|it| it == '\0' || OTHER_LINE_ENDS.contains(&it))
}

/// Unifies line ends, and replaces zeros, which could pass for UTF-16 if the text is read again.
fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut returns = 0;
    for character in text.chars() {
        if character == '\r' {
            returns += 1;
            continue;
        }
        // Converting to CRLF twice leaves several returns before one line feed.
        if returns > 0 && character != '\n' {
            tidied.extend((0..returns).map(|_| '\n'));
        }
        returns = 0;
        tidied.push(match character {
            '\0' => REPLACEMENT_CHARACTER,
            _ if OTHER_LINE_ENDS.contains(&character) => '\n',
            _ => character,
        });
    }
    tidied.extend((0..returns).map(|_| '\n'));
    tidied
}
