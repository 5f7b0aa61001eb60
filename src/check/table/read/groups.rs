//! Tokens as groups: the values that stand together, with the keys in front of them.

use std::mem::take;

use super::tokens::{Key, Token};
use crate::check::table::arrangement::Order;

/// No value needs more keys than `Q[row][column][(dy, dx)]` has, and a name.
const MAX_KEYS: usize = 5;

/// Beginnings of words that bring in a remark on a row, such as `best: down`.
const REMARKS: [&str; 6] = ["best", "max", "argmax", "policy", "greedy", "optimal"];

/// The values of one line, one innermost pair of brackets or one key.
#[derive(Clone, Debug, Default)]
pub(super) struct Group<'a> {
    pub(super) line: usize,
    pub(super) keys: Vec<Key<'a>>,
    pub(super) values: Vec<f64>,
    /// A word among them that is no value.
    pub(super) fault: Option<&'a str>,
    /// The heading since the group before.
    pub(super) heading: Option<Order>,
    /// Whether it is the first in its braces.
    pub(super) opens_dictionary: bool,
    /// Whether a title, or the end of nested brackets, parts it from the group before.
    pub(super) is_set_apart: bool,
    /// The word that its line begins with.
    pub(super) lead: &'a str,
}

#[derive(Default)]
struct Grouper<'a> {
    done: Vec<Group<'a>>,
    group: Group<'a>,
    line: usize,
    lead: &'a str,
    depth: usize,
    /// The greatest depth since it was last 0.
    deepest: usize,
    /// Whether the rest of the line, up to a bracket, is a remark.
    is_in_remark: bool,
    /// Whether the brackets hold only numbers, which may go on over several lines.
    is_in_list: bool,
    so_far: LineSoFar,
}

#[derive(Default)]
struct LineSoFar {
    keys: usize,
    values: usize,
    /// Those of the values that were written without a point.
    wholes: usize,
    words: usize,
}

pub(super) fn groups<'a>(tokens: &[Token<'a>]) -> Vec<Group<'a>> {
    let mut grouper = Grouper::default();
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            Token::Mark('\n') => grouper.end_line(at.checked_sub(1).map(|it| tokens[it])),
            Token::Mark(bracket @ ('[' | '{')) => grouper.open(bracket, &tokens[at + 1..]),
            Token::Mark(']' | '}') => grouper.close(),
            _ if grouper.is_in_remark => {}
            Token::Mark(_) => {}
            Token::Heading(order) => grouper.group.heading = Some(order),
            Token::Word(word) => grouper.word(word),
            Token::Key(Key::Name(name)) if is_remark(name) => grouper.is_in_remark = true,
            Token::Key(key) => grouper.key(key),
            Token::Value(value) => grouper.value(value),
            Token::Whole(whole) => {
                grouper.so_far.wholes += 1;
                grouper.value(whole as f64);
            }
            Token::Fault(word) => {
                grouper.value(f64::NAN);
                grouper.group.fault.get_or_insert(word);
            }
        }
    }
    grouper.end_group();
    grouper.done
}

fn is_remark(word: &str) -> bool {
    let begins = |it: &&str| (word.get(..it.len())).is_some_and(|own| own.eq_ignore_ascii_case(it));
    REMARKS.iter().any(begins)
}

impl<'a> Grouper<'a> {
    fn value(&mut self, value: f64) {
        if self.group.values.is_empty() {
            (self.group.line, self.group.lead) = (self.line + 1, self.lead);
        }
        self.so_far.values += 1;
        self.group.values.push(value);
    }

    fn key(&mut self, key: Key<'a>) {
        self.take_labels();
        self.end_group();
        if self.group.keys.len() == MAX_KEYS {
            self.group.keys.remove(0);
        }
        self.so_far.keys += 1;
        self.group.keys.push(key);
    }

    fn word(&mut self, word: &'a str) {
        let it = &mut self.so_far;
        if self.depth == 0 && it.keys + it.values + it.words == 0 {
            self.lead = word;
        }
        it.words += 1;
        self.is_in_remark = is_remark(word);
    }

    /// One or two whole numbers that begin a line label the key or bracket that follows.
    fn take_labels(&mut self) {
        let (it, count) = (&mut self.so_far, self.group.values.len());
        if count <= 2 && (it.keys, it.values, it.wholes) == (0, count, count) {
            let labels = self.group.values.drain(..);
            (self.group.keys).extend(labels.map(|it| Key::Number(it as i64)));
            (it.keys, it.values, it.wholes) = (count, 0, 0);
        }
    }

    fn end_group(&mut self) {
        if !self.group.values.is_empty() {
            self.done.push(take(&mut self.group));
        }
    }

    fn open(&mut self, bracket: char, ahead: &[Token]) {
        self.take_labels();
        self.end_group();
        self.group.opens_dictionary |= bracket == '{';
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        let is_plain = |it: &&Token| {
            use Token::{Fault, Mark, Value, Whole};
            matches!(it, Whole(_) | Value(_) | Fault(_) | Mark('\n' | '"'))
        };
        self.is_in_list = ahead.iter().find(|it| !is_plain(it)) == Some(&Token::Mark(']'));
        self.is_in_remark = false;
    }

    fn close(&mut self) {
        let is_row = self.group.values.len() >= 4;
        self.end_group();
        self.group.keys.clear();
        self.depth = self.depth.saturating_sub(1);
        self.is_in_list = false;
        self.is_in_remark = self.depth == 0 && is_row;
        if self.depth == 0 {
            self.group.is_set_apart |= take(&mut self.deepest) > 1;
        }
    }

    fn end_line(&mut self, last: Option<Token>) {
        self.line += 1;
        self.is_in_remark = false;
        if self.is_in_list {
            return;
        }
        self.end_group();
        let it = take(&mut self.so_far);
        // `State 1` on a line of its own is the key of what follows; a row of arrows is not.
        let is_action = |it: &&Key| matches!(it, Key::Action(_));
        let is_label = it.values == 0 && self.group.keys.iter().filter(is_action).count() < 2;
        let goes_on = matches!(last, Some(Token::Mark(':' | '{' | '[')));
        if !(is_label && it.keys < 4 || goes_on) {
            self.group.keys.clear();
        }
        if it.words > 0 && it.keys + it.values == 0 && self.depth == 0 {
            self.group.is_set_apart = true;
        }
        // The lines under such a label belong to it.
        let is_under_label = self.done.last().is_some_and(|it| it.values.len() == 1);
        if self.depth == 0 && self.group.keys.is_empty() && !(is_under_label && it.words == 0) {
            self.lead = "";
        }
    }
}
