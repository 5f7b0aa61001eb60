//! A text as measured lines.

use std::collections::BTreeMap;

use super::alphabet::Alphabet;
use super::line::Line;
use super::repairs::Repairs;
use super::split::Cuts;
use super::symbols::{BLANKED, Key, PLAIN};
use crate::maze::model::MAX_CELLS;
use crate::maze::read::error::{ReadError, Source};

/// Bounds the memory that a text of very short lines can take.
const MAX_LINES: usize = 1_000_000;

/// How to read the lines of a text.
pub(crate) struct Spelling {
    pub(crate) key: Key,
    /// The likeliest first.
    pub(crate) alphabets: Vec<Alphabet>,
    /// Whether brackets, quote marks and bullets are cells, and not markup.
    pub(crate) is_verbatim: bool,
}

pub(crate) struct Sheet<'a> {
    /// The file's text, for the places of errors.
    pub(crate) source: Source<'a>,
    /// The same with its markup blanked out.
    pub(crate) text: &'a str,
    pub(crate) key: &'a Key,
    pub(crate) alphabets: &'a [Alphabet],
    pub(crate) lines: Vec<Line<'a>>,
}

impl<'a> Sheet<'a> {
    /// `chosen` says of some line numbers whether they are rows. Those that are not are left out.
    pub(crate) fn new(
        source: &'a str,
        text: &'a str,
        spelling: &'a Spelling,
        chosen: &BTreeMap<u32, bool>,
    ) -> Result<Self, ReadError> {
        let Spelling {
            key,
            alphabets,
            is_verbatim,
        } = spelling;
        let breaks = |from, to| {
            source.as_bytes()[from..to]
                .iter()
                .filter(|&&it| it == b'\n')
                .count() as u32
        };
        let mut lines = Vec::new();
        let (mut number, mut counted, mut cells) = (1, 0, 0);
        let (mut gap, mut gap_width) = (0, u32::MAX);
        for cut in Cuts::new(text, *is_verbatim) {
            let whole = &text[cut.span.clone()];
            let written = whole.trim_start_matches(char::from(BLANKED));
            let (offset, has_markup) = (
                cut.span.end - written.len(),
                source.get(cut.span.clone()) != Some(whole),
            );
            let written = written.trim_end_matches(char::from(BLANKED));
            number += breaks(counted, offset);
            counted = offset;
            let code = cut.is_code.then(|| Line {
                text: written,
                ..Line::default()
            });
            let Some(line) = Line::of(written, key, alphabets).or(code) else {
                gap += 1;
                gap_width = gap_width.min(PLAIN.symbols(written).count() as u32);
                continue;
            };
            if chosen.get(&number) != Some(&false) {
                lines.push(Line {
                    offset,
                    number,
                    last_number: number + breaks(offset, offset + written.trim_ascii_end().len()),
                    gap,
                    gap_width,
                    is_code: cut.is_code,
                    is_included: !cut.is_code && chosen.contains_key(&number),
                    repairs: line.repairs | cut.repairs | Repairs::MARKUP.only_if(has_markup),
                    ..line
                });
            }
            (gap, gap_width) = (0, u32::MAX);
            // This spares reading the rest of the file. The exact count is checked later.
            cells += u64::from(line.cells.count.saturating_sub(1)) * u64::from(!line.has_strays);
            if cells > MAX_CELLS {
                return Err(ReadError::too_many_cells());
            }
            if lines.len() > MAX_LINES {
                return Err(ReadError::new(
                    "The text has more than 1,000,000 lines, the most that can be searched for mazes.",
                ));
            }
        }
        Ok(Self {
            source: Source::new(source),
            text,
            key,
            alphabets,
            lines,
        })
    }

    /// The text with the rows that mail has wrapped joined again, if it has any: three times or
    /// more, the same full lines and then the same shorter one.
    pub(crate) fn unwrapped(&self) -> Option<String> {
        let width = |line: &Line| line.columns();
        let mut rows = Vec::new();
        let mut rest = &self.lines[..];
        while let [first, ..] = rest {
            let full = rest
                .iter()
                .take_while(|it| width(it) == width(first))
                .count();
            let has_tail = rest
                .get(full)
                .is_some_and(|it| width(it) < width(first) && !it.is_prose);
            let row;
            (row, rest) = rest.split_at(full + usize::from(has_tail && !first.is_text()));
            rows.push(row);
        }
        let is_alike = |a: &&[Line], b: &&[Line]| a.iter().map(width).eq(b.iter().map(width));
        let runs = rows
            .chunk_by(is_alike)
            .filter(|run| run.len() >= 3 && run[0].first().map(width) > run[0].last().map(width));
        let mut bytes = None;
        for pair in runs.flatten().flat_map(|row| row.windows(2)) {
            let bytes = bytes.get_or_insert_with(|| self.text.as_bytes().to_vec());
            let indent = pair[1]
                .text
                .bytes()
                .take(pair[0].left as usize)
                .take_while(|&it| it == b' ');
            bytes[pair[0].end()..pair[1].offset + indent.count()].fill(BLANKED);
            if pair[0].cells.are_separated && !pair[0].is_delimited && !pair[0].text.ends_with(' ')
            {
                *bytes.get_mut(pair[0].end())? = b' ';
            }
        }
        String::from_utf8(bytes?).ok()
    }
}
