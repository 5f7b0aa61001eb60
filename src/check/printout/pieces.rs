//! A line of output as words, numbers and positions.

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    /// In lower case.
    Word(String),
    Number(i64),
    /// The value of `6+1+3`.
    Terms(i64),
    /// `11x11`.
    Size(i64, i64),
    /// Two numbers in brackets.
    Position(i64, i64),
    /// A fraction, or a number too large to be a sum.
    Measure,
    Sign(char),
}

use Piece::*;

impl Piece {
    pub(super) fn is_any(&self, words: &[&str]) -> bool {
        matches!(self, Word(word) if words.contains(&word.as_str()))
    }
}

pub(super) fn mentions(pieces: &[Piece], words: &[&str]) -> bool {
    pieces.iter().any(|it| it.is_any(words))
}

pub(super) fn pieces(line: &str) -> Vec<Piece> {
    let line = line.to_lowercase();
    let (mut pieces, mut rest) = (Vec::new(), line.as_str());
    while let Some(next) = rest.chars().next() {
        let follows_space = next.is_whitespace() || next == '_';
        rest = rest.trim_start_matches(|it: char| it.is_whitespace() || it == '_');
        if rest.is_empty() {
            break;
        }
        let may_be_signed = match pieces.last() {
            Some(Word(_)) => follows_space,
            last => matches!(last, None | Some(Sign(_))),
        };
        let (piece, length) = first_piece(rest, may_be_signed);
        rest = &rest[length..];
        pieces.push(piece);
        while let Some((joined, count)) = join(&pieces) {
            pieces.truncate(pieces.len() - count);
            pieces.push(joined);
        }
    }
    pieces
}

fn first_piece(text: &str, may_be_signed: bool) -> (Piece, usize) {
    let end_of = |from: usize, wanted: fn(char) -> bool| {
        text.len() - text[from..].trim_start_matches(wanted).len()
    };
    let digits = |from| end_of(from, |it| it.is_ascii_digit());
    let sign = usize::from(may_be_signed && text.starts_with('-'));
    let mut end = digits(sign);
    if end == sign {
        let (next, end) = (text.chars().next(), end_of(0, char::is_alphabetic));
        let next = next.unwrap_or_default();
        return match end {
            0 => (Sign(next), next.len_utf8()),
            _ => (Word(text[..end].to_owned()), end),
        };
    }
    if text[end..].starts_with('.') && digits(end + 1) > end + 1 {
        let (whole, fraction) = (end, digits(end + 1));
        end = fraction;
        // A sum that was kept in a float.
        if &text[whole..end] == ".0" {
            return (text[..whole].parse().map_or(Measure, Number), end);
        }
    } else if text[end..].starts_with(',') && digits(end + 1) == end + 4 {
        // Only a noun after it tells `1,076` from a row.
        if text[end + 4..].starts_with(" coin") {
            end += 4;
        }
    }
    let number = text[..end].replace(',', "").parse::<i32>();
    (number.map_or(Measure, |it| Number(it.into())), end)
}

/// The piece that the last few make together, and how many they are.
fn join(pieces: &[Piece]) -> Option<(Piece, usize)> {
    let is_axis = |it: &Piece| it.is_any(&["x", "y", "r", "c", "row", "col", "column"]);
    Some(match pieces {
        [.., Number(sum) | Terms(sum), Sign('+'), Number(term)] => (Terms(sum + term), 3),
        [.., Number(wide), by, Number(high)] if by.is_any(&["x"]) || *by == Sign('×') => {
            (Size(*wide, *high), 3)
        }
        // numpy prints `np.int64(3)`.
        [.., np, Sign('.'), _, Number(_), Sign('('), value, Sign(')')] if np.is_any(&["np"]) => {
            (value.clone(), 7)
        }
        [.., Sign('(' | ','), axis, Sign('=' | ':')] if is_axis(axis) => {
            (pieces[pieces.len() - 3].clone(), 3)
        }
        [
            ..,
            Sign('(' | '['),
            Number(first),
            Sign(',' | ';'),
            Number(second),
            Sign(')' | ']'),
        ] => (Position(*first, *second), 5),
        _ => return None,
    })
}
