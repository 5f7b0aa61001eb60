//! Text to lines that may be rows. Mostly these are the lines of the file, but a list from a
//! program gives one for each of its rows, however it is laid out.

use std::ops::Range;

use super::repairs::Repairs;
use super::symbols::fold;
use super::syntax::{
    ROW_BREAKS, declaration, holds_row, is_comment, is_fence, is_quote, is_run_together, margin,
    opens_with_list, preamble,
};

/// A piece of the text that may be a row.
pub(crate) struct Cut {
    pub(crate) span: Range<usize>,
    /// Code or markup around a maze, such as `maze =`.
    pub(crate) is_code: bool,
    pub(crate) repairs: Repairs,
}

/// What is left of the file's current line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Finished,
    List,
    /// Inside a string, whose rows `\n` escapes separate and which stops at this offset.
    Quoted(usize),
    /// Inside rows that were run together, which stop at this offset.
    RunTogether(usize),
}

/// The last part of a list that was passed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Other,
    Key,
    Opener,
    /// The bracket of a list in a list, whose cells are one row even if they fill many lines.
    RowOpener,
    Quoted,
    Closer,
}

pub(crate) struct Cuts<'a> {
    text: &'a str,
    at: usize,
    line_end: usize,
    state: State,
    last: Part,
    depth: u32,
    /// The mark that will close a string of several lines.
    open_quote: Option<&'static str>,
    margin: Repairs,
    /// Whether to leave each line whole, as its symbols only look like markup.
    is_verbatim: bool,
}

impl<'a> Cuts<'a> {
    pub(crate) fn new(text: &'a str, is_verbatim: bool) -> Self {
        Self {
            text,
            at: 0,
            line_end: 0,
            state: State::Finished,
            last: Part::Other,
            depth: 0,
            open_quote: None,
            margin: Repairs::NONE,
            is_verbatim,
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..self.line_end]
    }

    fn find_line_end(&mut self, from: usize) {
        let length = self.text[from..].find('\n');
        self.line_end = length.map_or(self.text.len(), |length| from + length);
    }

    /// The next `length` bytes as a line.
    fn cut(&mut self, length: usize, repairs: Repairs) -> Cut {
        let span = self.at..self.at + length;
        self.at = span.end;
        Cut {
            span,
            is_code: false,
            repairs: repairs | self.margin,
        }
    }

    fn cut_code(&mut self, length: usize) -> Cut {
        Cut {
            is_code: true,
            ..self.cut(length, Repairs::NONE)
        }
    }

    /// Like `cut`, but rows that were run together come one at a time.
    fn cut_rows(&mut self, length: usize, repairs: Repairs) -> Option<Cut> {
        if is_run_together(&self.text[self.at..][..length]) {
            self.state = State::RunTogether(self.at + length);
            return None;
        }
        Some(self.cut(length, repairs))
    }

    fn finish_line(&mut self) {
        (self.state, self.at) = (State::Finished, self.line_end + 1);
    }

    fn begin_line(&mut self) -> Option<Cut> {
        self.find_line_end(self.at);
        if self.is_verbatim {
            let line = self.cut(self.rest().len(), Repairs::NONE);
            self.finish_line();
            return Some(line);
        }
        let margin = margin(self.rest());
        self.margin = Repairs::MARGIN.only_if(margin > 0);
        self.at += margin;
        self.state = State::List;
        let line = self.rest();
        let code = line.trim_ascii_start();
        if is_fence(code) {
            self.open_quote = None;
            return Some(self.cut_code(line.len()));
        }
        if let Some(length) = self.open_quote.and_then(|quote| line.find(quote)) {
            let row = self.cut(length, Repairs::LIST);
            self.at += self.open_quote.take().map_or(0, str::len);
            return Some(row);
        }
        if let Some(length) = declaration(code) {
            self.at = self.line_end - code.len();
            return self.pass_preamble(length);
        }
        let is_in_list = self.depth > 0
            && !code.is_empty()
            && self.open_quote.is_none()
            && (self.last == Part::RowOpener || is_comment(code) || code.contains([']', '}']));
        let adds_a_string = self.last == Part::Quoted && code.starts_with("+ \"");
        if is_in_list || adds_a_string || opens_with_list(code) {
            return None;
        }
        let row = self.cut_rows(line.trim_end_matches('\\').len(), Repairs::NONE)?;
        self.finish_line();
        Some(row)
    }

    /// Passes the code in front of a bracket or quote. A declaration parts two mazes, but a call
    /// or an assignment that wraps each row does not.
    fn pass_preamble(&mut self, length: usize) -> Option<Cut> {
        let code = &self.rest()[..length];
        let wraps_row =
            code.starts_with("new") || code.contains("+=") || !code.contains([' ', '=']);
        let sets_row = self.text[self.at + length..].starts_with(['"', '\''])
            && code.contains(']')
            && !code.contains("[]");
        let line = self.cut_code(length);
        (!wraps_row && !sets_row).then(|| {
            self.last = Part::Other;
            line
        })
    }

    fn next_in_list(&mut self) -> Option<Cut> {
        let is_filler = |it| matches!(fold(it), None | Some(b' ' | b'\t' | b',' | b';' | b'\\'));
        let mut rest = self.rest().trim_start_matches(is_filler);
        if self.last == Part::Quoted {
            rest = rest.strip_prefix('+').map_or(rest, str::trim_ascii_start);
        }
        self.at = self.line_end - rest.len();
        let follows_row = matches!(self.last, Part::Quoted | Part::Closer);
        let Some(first) = rest.chars().next() else {
            self.finish_line();
            return None;
        };
        if is_comment(rest)
            || (follows_row && rest.strip_prefix("# ").is_some_and(|it| !it.contains('#')))
        {
            self.finish_line();
            return None;
        }
        match first {
            '[' | '{' | '(' => {
                let is_argument = self.text[..self.at].ends_with('(') && first != '(';
                let is_inner = self.depth > 0 && self.last != Part::Key && !is_argument;
                self.last = if is_inner {
                    Part::RowOpener
                } else {
                    Part::Opener
                };
                (self.at, self.depth) = (self.at + 1, self.depth + 1);
                None
            }
            ']' | '}' | ')' => {
                let ends_maze = self.last == Part::Closer || (follows_row && first != ')');
                let gap = self.cut(0, Repairs::LIST);
                (self.at, self.depth) = (self.at + 1, self.depth.saturating_sub(1));
                self.last = if first == ')' && follows_row {
                    Part::Quoted
                } else {
                    Part::Closer
                };
                (ends_maze && first != ')').then_some(gap)
            }
            _ if is_quote(first) && holds_row(rest) => self.open_string(rest),
            _ => match preamble(rest) {
                Some(length) => self.pass_preamble(length),
                None => self.cut_cells(),
            },
        }
    }

    fn open_string(&mut self, rest: &str) -> Option<Cut> {
        let long_marks = ["\"\"\"", "'''", "```", "`"];
        let long_mark = long_marks.into_iter().find(|&it| rest.starts_with(it));
        self.at += long_mark.map_or_else(|| rest.ceil_char_boundary(1), str::len);
        let inside = self.rest();
        let length = inside.find(is_quote).unwrap_or(inside.len());
        let after = &inside[length + closing_quotes(&inside[length..])..];
        if after.starts_with(':') {
            let key = self.cut_code(inside.len() - after.len() + 1);
            self.last = Part::Key;
            return Some(key);
        }
        if length == inside.len() {
            self.open_quote = long_mark;
        }
        (self.state, self.last) = (State::Quoted(self.at + length), Part::Quoted);
        None
    }

    fn next_in_string(&mut self, end: usize) -> Option<Cut> {
        let inside = &self.text[self.at..end];
        if matches!(inside, "" | "\\") {
            self.at = end;
            self.at += closing_quotes(self.rest());
            self.state = State::List;
            return None;
        }
        let row = inside.split("\\n").next().unwrap_or(inside);
        let next = (self.at + row.len() + 2).min(end);
        let line = self.cut(row.strip_suffix("\\r").unwrap_or(row).len(), Repairs::LIST);
        self.at = next;
        Some(line)
    }

    /// Cuts the cells up to the next bracket.
    fn cut_cells(&mut self) -> Option<Cut> {
        let is_row = self.last == Part::RowOpener;
        let rest = if is_row {
            &self.text[self.at..]
        } else {
            self.rest()
        }
        .as_bytes();
        // MATLAB ends a row with a semicolon, where a spreadsheet would end a cell.
        let first_break = rest.iter().position(|it| b",;[]{}()\n".contains(it));
        let first_cells = &rest[..first_break.unwrap_or(0)];
        let has_own_separator = first_cells.trim_ascii_end().contains(&b' ')
            || first_break.is_some_and(|at| rest[at] == b',');
        let length = (1..rest.len()).find(|&at| match rest[at] {
            b'[' | b']' | b'{' | b'}' | b'(' | b')' => true,
            b';' => self.depth > 0 && has_own_separator,
            b',' => self.last == Part::Key,
            _ => rest[at..].starts_with(b"//"),
        });
        let length = length.unwrap_or(rest.len());
        if self.at + length > self.line_end {
            self.find_line_end(self.at + length);
        }
        self.last = Part::Other;
        self.cut_rows(length, Repairs::LIST.only_if(self.depth > 0))
    }

    fn next_run_together(&mut self, end: usize) -> Option<Cut> {
        let rest = self.text[self.at..end].trim_start_matches(ROW_BREAKS);
        self.at = end - rest.len();
        if rest.is_empty() {
            self.state = State::List;
            return None;
        }
        let length = rest.find(ROW_BREAKS).unwrap_or(rest.len());
        Some(self.cut(length, Repairs::RUN_TOGETHER))
    }
}

/// The length of the marks that close a string. No string is closed by more than three.
fn closing_quotes(rest: &str) -> usize {
    let marks = rest.chars().take(3).take_while(|&it| is_quote(it));
    marks.map(char::len_utf8).sum()
}

impl Iterator for Cuts<'_> {
    type Item = Cut;

    fn next(&mut self) -> Option<Cut> {
        loop {
            let line = match self.state {
                State::Finished if self.at >= self.text.len() => return None,
                State::Finished if self.text.as_bytes()[self.at] == b'\n' => {
                    let empty = self.cut(0, Repairs::NONE);
                    self.at += 1;
                    Some(empty)
                }
                State::Finished => self.begin_line(),
                State::List => self.next_in_list(),
                State::Quoted(end) => self.next_in_string(end),
                State::RunTogether(end) => self.next_run_together(end),
            };
            if line.is_some() {
                return line;
            }
        }
    }
}
