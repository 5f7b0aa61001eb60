//! The numbers in a run's output, and ways to point at the same one in another run's.

use std::ops::Range;

use crate::check::program::report::Candidate;
use crate::check::program::run::Run;

/// What programs print in place of a number that they do not have.
const NO_NUMBER: [&str; 6] = ["none", "null", "nil", "inf", "infinity", "nan"];
#[rustfmt::skip]
const DENIALS: [&str; 12] = [
    "no path", "no route", "no-route", "no way", "no solution", "no valid", "not found",
    "unreachable", "not reach", "cannot", "can't", "impossible",
];
/// The characters that are shown either side of a candidate.
const CONTEXT: usize = 32;

/// Everything that a run put out, without colour codes.
pub(super) struct Printed {
    /// Each with a name that is the same from run to run.
    streams: Vec<(String, String)>,
    pub(super) numbers: Vec<Number>,
}

pub(super) struct Number {
    stream: usize,
    span: Range<usize>,
    /// `None` for a fraction, or a word such as `None`.
    pub(super) value: Option<i64>,
    /// The text from the last number to this one, and from this one to the next.
    gaps: [Range<usize>; 2],
}

/// A description of a number that may hold for other mazes too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    stream: String,
    anchor: Anchor,
    from_end: bool,
    /// Among the stream's numbers that have the anchor.
    index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Anchor {
    After(String),
    Before(String),
    EndsLine,
    StartsLine,
    Anywhere,
}

impl Printed {
    pub(super) fn of(run: &Run) -> Self {
        let files = run.written.iter().map(|it| (it.name.as_str(), &it.text));
        let others = [("<errors>", &run.errors), ("<captions>", &run.captions)];
        let all = [("", &run.output)].into_iter().chain(files).chain(others);
        // A name such as `out_11x11.txt` may follow the maze's size.
        let unnumbered = |name: &str| name.replace(|it: char| it.is_ascii_digit(), "");
        Self::new(
            all.map(|(name, text)| (unnumbered(name), without_colours(text)))
                .collect(),
        )
    }

    pub(super) fn of_text(text: &str) -> Self {
        Self::new(vec![(String::new(), without_colours(text))])
    }

    fn new(streams: Vec<(String, String)>) -> Self {
        let mut numbers = Vec::new();
        for (stream, (_, text)) in streams.iter().enumerate() {
            let found = scan(text);
            for (at, (span, value)) in found.iter().cloned().enumerate() {
                let from = at.checked_sub(1).map_or(0, |it| found[it].0.end);
                let to = found.get(at + 1).map_or(text.len(), |it| it.0.start);
                let gaps = [from..span.start, span.end..to];
                numbers.push(Number {
                    stream,
                    span,
                    value,
                    gaps,
                });
            }
        }
        Self { streams, numbers }
    }

    pub(super) fn has(&self, value: u32) -> bool {
        self.numbers.iter().any(|it| it.value == Some(value.into()))
    }

    pub(super) fn contains(&self, words: &str) -> bool {
        self.streams.iter().any(|(_, text)| text.contains(words))
    }

    /// The value of a number that may go on after a comma, as 1,076 does.
    pub(super) fn value_with_thousands(&self, number: &Number) -> Option<i64> {
        let rest = self.streams[number.stream].1[number.span.end..].strip_prefix(',');
        let digits = rest.and_then(|it| it.split(|it: char| !it.is_ascii_digit()).next());
        match (number.value?, digits.filter(|it| it.len() == 3)) {
            (thousands @ 1..100, Some(digits)) => {
                Some(1000 * thousands + digits.parse::<i64>().ok()?)
            }
            (value, _) => Some(value),
        }
    }

    /// Whether it says in words that there is no route.
    pub(super) fn denies(&self) -> bool {
        let mut texts = self.streams.iter().map(|(_, text)| text.to_lowercase());
        texts.any(|text| DENIALS.iter().any(|it| text.contains(it)))
    }

    pub(super) fn gap_before(&self, number: &Number) -> &str {
        &self.streams[number.stream].1[number.gaps[0].clone()]
    }

    fn gap_after(&self, number: &Number) -> &str {
        &self.streams[number.stream].1[number.gaps[1].clone()]
    }

    /// The last word before it and the signs after that, such as `coins =`.
    fn label(&self, number: &Number) -> &str {
        let line = self
            .gap_before(number)
            .trim_end()
            .lines()
            .next_back()
            .unwrap_or("");
        let to_word = line.trim_end_matches(|it: char| !it.is_alphabetic());
        line[to_word.trim_end_matches(char::is_alphabetic).len()..].trim()
    }

    /// The signs after it and the next word on its line, in the singular.
    fn unit(&self, number: &Number) -> &str {
        let line = self.gap_after(number).lines().next().unwrap_or("");
        let from_word = line.trim_start_matches(|it: char| !it.is_alphabetic());
        let rest = from_word.trim_start_matches(char::is_alphabetic);
        line[..line.len() - rest.len()].trim().trim_end_matches('s')
    }

    fn is_at(&self, number: &Number, stream: &str, anchor: &Anchor) -> bool {
        let (name, text) = &self.streams[number.stream];
        name == stream
            && match anchor {
                Anchor::After(label) => self.label(number) == label,
                Anchor::Before(unit) => self.unit(number) == unit,
                Anchor::EndsLine => {
                    number.gaps[1].end == text.len() || self.gap_after(number).contains('\n')
                }
                Anchor::StartsLine => {
                    number.gaps[0].start == 0 || self.gap_before(number).contains('\n')
                }
                Anchor::Anywhere => true,
            }
    }

    /// Every description of number `at`, the likeliest to hold first.
    pub(super) fn spots(&self, at: usize) -> Vec<Spot> {
        let number = &self.numbers[at];
        let stream = &self.streams[number.stream].0;
        let mut anchors = [
            Anchor::After(self.label(number).to_owned()),
            Anchor::Before(self.unit(number).to_owned()),
            Anchor::EndsLine,
            Anchor::StartsLine,
            Anchor::Anywhere,
        ];
        anchors.sort_by_key(|it| !it.is_worded());
        let mut spots = Vec::new();
        for anchor in anchors
            .into_iter()
            .filter(|it| self.is_at(number, stream, it))
        {
            let count = |others: &[Number]| {
                others
                    .iter()
                    .filter(|it| self.is_at(it, stream, &anchor))
                    .count()
            };
            let mut ways = [
                (false, count(&self.numbers[..at])),
                (true, count(&self.numbers[at + 1..])),
            ];
            ways.sort_by_key(|&(_, index)| index);
            spots.extend(ways.map(|(from_end, index)| Spot {
                stream: stream.clone(),
                anchor: anchor.clone(),
                from_end,
                index,
            }));
        }
        spots
    }

    pub(super) fn at(&self, spot: &Spot) -> Option<&Number> {
        let mut alike = self
            .numbers
            .iter()
            .filter(|it| self.is_at(it, &spot.stream, &spot.anchor));
        match spot.from_end {
            true => alike.nth_back(spot.index),
            false => alike.nth(spot.index),
        }
    }

    /// Whether number `at` has a word or a line of its own, unlike those of a route or a maze.
    pub(super) fn stands_alone(&self, at: usize) -> bool {
        let number = &self.numbers[at];
        let is_word = |it: &str| {
            it.chars()
                .filter(|&it| it.is_alphabetic() && it != 'X')
                .count()
                > 1
        };
        let (before, after) = (self.gap_before(number), self.gap_after(number));
        let is_set_off = !before.ends_with(|it: char| it.is_alphabetic() || "([_^".contains(it))
            && !after.starts_with(['x', 'X', ')']);
        let has_line = before.ends_with('\n') && after.starts_with('\n');
        is_set_off && (has_line || is_word(self.label(number)) || is_word(self.unit(number)))
    }

    pub(super) fn candidate(&self, at: usize) -> Candidate {
        let Number { stream, span, .. } = &self.numbers[at];
        let text = &self.streams[*stream].1;
        let before = text[..span.start].rsplit('\n').next().unwrap_or("");
        let after = text[span.end..].lines().next().unwrap_or("");
        Candidate {
            key: (at + 1).to_string(),
            before: match before.char_indices().nth_back(CONTEXT) {
                Some((cut, _)) => format!("…{}", &before[cut..]),
                None => before.to_owned(),
            },
            number: text[span.clone()].to_owned(),
            after: match after.char_indices().nth(CONTEXT) {
                Some((cut, _)) => format!("{}…", &after[..cut]),
                None => after.to_owned(),
            },
        }
    }
}

impl Spot {
    pub(super) fn is_worded(&self) -> bool {
        self.anchor.is_worded()
    }
}

impl Anchor {
    fn is_worded(&self) -> bool {
        matches!(self, Self::After(it) | Self::Before(it) if it.contains(char::is_alphabetic))
    }
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or("");
    let rest = pieces.map(|it| {
        it.split_once(char::is_alphabetic)
            .map_or(it, |(_, rest)| rest)
    });
    [first].into_iter().chain(rest).collect()
}

fn scan(text: &str) -> Vec<(Range<usize>, Option<i64>)> {
    let bytes = text.as_bytes();
    let past = |from: usize, is: fn(&u8) -> bool| {
        from + bytes[from..].iter().take_while(|it| is(it)).count()
    };
    // The end of the digits after `sign` at `from`, if there are any.
    let digits_after = |from: usize, sign: &str| {
        let start = text[from..]
            .starts_with(sign)
            .then_some(from + sign.len())?;
        Some(past(start, u8::is_ascii_digit)).filter(|&end| end > start)
    };
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(byte) = bytes.get(at) {
        let mut start = at;
        if byte.is_ascii_alphabetic() {
            at = past(at, u8::is_ascii_alphabetic);
            let word = &text[start..at];
            if NO_NUMBER.iter().any(|it| it.eq_ignore_ascii_case(word)) {
                found.push((start..at, None));
            } else if ["int", "uint", "float"].contains(&word) {
                // numpy prints `np.int64(7)`.
                at = past(at, u8::is_ascii_digit);
            }
        } else if byte.is_ascii_digit() {
            at = past(at, u8::is_ascii_digit);
            at = digits_after(at, ".").unwrap_or(at);
            at = digits_after(at, "e-")
                .or(digits_after(at, "e+"))
                .unwrap_or(at);
            if let Some(before) = text[..start].strip_suffix('-')
                && !before.ends_with(|it: char| it.is_alphanumeric() || "-)]".contains(it))
            {
                start -= 1;
            }
            let value = text[start..at]
                .parse::<f64>()
                .ok()
                .filter(|it| it.fract() == 0.0);
            found.push((start..at, value.map(|it| it as i64)));
        } else {
            at += 1;
        }
    }
    found
}
