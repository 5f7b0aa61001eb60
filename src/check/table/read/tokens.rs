//! Text as tokens, with the numbers that name a cell or an action told apart from the values.

use crate::check::table::arrangement::Order;
use crate::learn::Action;

/// No key is longer than `((0, 1), (0, -1))` in quotes.
const MAX_KEY_TOKENS: usize = 12;

/// Words after which, or at the end of which, a number names something.
const KEY_WORDS: [&str; 5] = ["state", "cell", "action", "s", "a"];

/// Words that begin a remark on a cell, as in `Cell 7 (trap -10):`.
const TAG_WORDS: [&str; 7] = [
    "trap", "goal", "start", "reward", "terminal", "penalty", "pit",
];

/// A part of what says where a value belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key<'a> {
    Number(i64),
    Action(Action),
    /// Any other word in quotes, such as an action in another language.
    Name(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// Written without a point, so it may yet turn out to be a key.
    Whole(i64),
    Value(f64),
    /// Stands where a value might, but is none.
    Fault(&'a str),
    Key(Key<'a>),
    /// A line that names the four actions.
    Heading(Order),
    Word(&'a str),
    /// A bracket, `"` for either quote, `:` for a colon or an equals sign, or a line feed.
    Mark(char),
}

pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let has_compass = text.contains("'W'") || text.contains("\"W\"");
    let mut tokens = Vec::new();
    for line in text.lines() {
        let mut line = split(line, has_compass);
        drop_tags(&mut line);
        match heading(&line) {
            Some(order) => tokens.push(Token::Heading(order)),
            None => {
                mark_keys(&mut line);
                tokens.append(&mut line);
            }
        }
        tokens.push(Token::Mark('\n'));
    }
    tokens
}

pub(crate) fn action_named(word: &str) -> Option<Action> {
    const NAMES: [[&str; 4]; 4] = [
        ["left", "l", "west", "←"],
        ["right", "r", "east", "→"],
        ["up", "u", "north", "↑"],
        ["down", "d", "south", "↓"],
    ];
    // As in `Action.LEFT` or `q_left`.
    let word = word.trim_end_matches('.').rsplit(['.', '_']).next()?;
    let is_named = |&it: &Action| NAMES[it].iter().any(|it| it.eq_ignore_ascii_case(word));
    Action::ALL.into_iter().find(is_named)
}

fn split(mut rest: &str, has_compass: bool) -> Vec<Token<'_>> {
    let is_in_word = |it: char| it.is_alphanumeric() || "+-._".contains(it);
    let (mut tokens, mut is_wrapped) = (Vec::new(), false);
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|it| !is_in_word(it)).unwrap_or(rest.len());
        let word;
        (word, rest) = rest.split_at(length.max(first.len_utf8()));
        match first {
            // The brackets of `np.int64(3)` make no tuple.
            'n' if word.starts_with("np.") && rest.starts_with('(') => {
                (rest, is_wrapped) = (&rest[1..], true);
            }
            ')' if is_wrapped => is_wrapped = false,
            '(' | ')' | '[' | ']' | '{' | '}' => tokens.push(Token::Mark(first)),
            '"' | '\'' => tokens.push(Token::Mark('"')),
            ':' | '=' => tokens.push(Token::Mark(':')),
            // A colour code.
            '\x1b' => rest = rest.split_once('m').map_or("", |it| it.1),
            '<' => {
                // `<Action.LEFT: 0>` is its action; `<function <lambda> at 0x7f>` is nothing.
                let near = &rest[..rest.floor_char_boundary(40)];
                if let Some((inside, _)) = near.split_once('>') {
                    let action = inside.split(':').next().and_then(action_named);
                    tokens.extend(action.map(|it| Token::Key(Key::Action(it))));
                    rest = &rest[inside.len()..];
                }
            }
            ' ' | ',' => {}
            _ => tokens.extend(token(word, has_compass)),
        }
    }
    tokens
}

fn token(word: &str, has_compass: bool) -> Option<Token<'_>> {
    let point = || ["W", "E", "N", "S"].iter().position(|&it| it == word);
    let point = point().filter(|_| has_compass).map(|it| Action::ALL[it]);
    let stem = word.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_numbered = is_key_word(stem.trim_end_matches('_'));
    Some(if let Ok(whole) = word.parse() {
        Token::Whole(whole)
    } else if let Ok(value) = word.parse::<f64>() {
        match value >= 1e100 {
            true => Token::Fault(word),
            false => Token::Value(value),
        }
    } else if let Some(action) = point.or_else(|| action_named(word)) {
        Token::Key(Key::Action(action))
    } else if is_numbered && let Ok(number) = word[stem.len()..].parse() {
        Token::Key(Key::Number(number))
    } else if ["None", "null"].contains(&word) {
        Token::Value(f64::NAN)
    } else if word.starts_with("0x") {
        return None;
    } else if ["..", "...", "…"].contains(&word)
        || (word.trim_start_matches('-')).starts_with(|it: char| it.is_ascii_digit())
    {
        Token::Fault(word)
    } else if word.contains(char::is_alphabetic) {
        Token::Word(word)
    } else {
        return None;
    })
}

fn is_key_word(word: &str) -> bool {
    KEY_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Takes out each remark such as `(trap -10)` or `[goal]`, whose number is no key and no value.
fn drop_tags(line: &mut Vec<Token>) {
    use Token::{Mark, Value, Whole, Word};
    let is_tag = |word: &str| TAG_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
    let (mut kept, mut rest) = (Vec::new(), &line[..]);
    while let [first, others @ ..] = rest {
        rest = match rest {
            [Mark('(' | '['), Word(word), Mark(')' | ']'), after @ ..]
            | [
                Mark('(' | '['),
                Word(word),
                Whole(_) | Value(_),
                Mark(')' | ']'),
                after @ ..,
            ]
            | [
                Mark('(' | '['),
                Word(word),
                Mark(':') | Word(_),
                Whole(_) | Value(_),
                Mark(')' | ']'),
                after @ ..,
            ] if is_tag(word) => after,
            _ => {
                kept.push(*first);
                others
            }
        };
    }
    *line = kept;
}

/// The order that a line gives, if it has the four actions, and no numbers but theirs.
fn heading(line: &[Token]) -> Option<Order> {
    let (mut actions, mut numbers) = (Vec::new(), Vec::new());
    for token in line {
        match *token {
            Token::Key(Key::Action(action)) => actions.push(action),
            Token::Whole(number) => numbers.push(number),
            Token::Value(_) => return None,
            _ => {}
        }
    }
    Order::of(&actions).filter(|_| matches!(numbers[..], [] | [0, 1, 2, 3] | [1, 2, 3, 4]))
}

/// Finds the keys of `State 3`, `(0, 2)`, `3:`, `"0,2":` and `Q[3][1] =`.
fn mark_keys(line: &mut [Token]) {
    use Token::{Mark, Whole, Word};
    for at in 0..line.len() {
        let from = at.saturating_sub(MAX_KEY_TOKENS);
        let near = &mut line[from..=at];
        let length = match *near {
            [.., Word(word), Whole(_)]
            | [.., Word(word), Mark(':'), Whole(_)]
            | [.., Word(word), Mark('"'), Mark(':'), Whole(_)]
                if word.len() > 1 && is_key_word(word) =>
            {
                1
            }
            [.., Mark('('), Whole(_), Whole(_), Mark(')')] => 4,
            [.., Mark('"'), Word(name), Mark('"'), Mark(':')] => {
                near[near.len() - 3] = match is_key_word(name) {
                    true => continue,
                    false => Token::Key(Key::Name(name)),
                };
                continue;
            }
            [.., Whole(_), Mark(':')] => 2,
            [ref before @ .., Mark(':')] => enclosed(before) + 1,
            _ => continue,
        };
        let start = near.len() - length;
        for token in &mut near[start..] {
            *token = match *token {
                Whole(number) => Token::Key(Key::Number(number)),
                // The brackets of an index hold no row.
                Mark('[') => Mark('('),
                Mark(']') => Mark(')'),
                other => other,
            };
        }
    }
}

/// How many tokens at the end of `before` are in quotes or brackets that hold no value.
fn enclosed(before: &[Token]) -> usize {
    let (mut length, mut depth, mut is_quoted) = (0, 0, false);
    for (count, token) in (1..).zip(before.iter().rev()) {
        match token {
            Token::Mark(')' | ']') => depth += 1,
            Token::Mark('(' | '[') if depth > 0 => depth -= 1,
            Token::Mark('"') => is_quoted = !is_quoted,
            Token::Whole(_) | Token::Key(_) | Token::Word(_) if depth > 0 || is_quoted => {}
            _ => break,
        }
        if depth == 0 && !is_quoted {
            length = count;
        }
    }
    length
}
