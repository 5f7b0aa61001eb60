//! What the user has said about how to read a file.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::formats::Format;
use super::legend::{Role, merged};
use super::lines::symbols::visible;
use crate::words::Choice;

/// The most lines that can be chosen, which bounds what a link can ask for.
const MAX_CHOSEN_LINES: usize = 10_000;

/// The default leaves everything to the reader.
///
/// Its text form is kept in links: `format=hash;swap;wall=*;floor=U+20;include=3;exclude=7-9`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choices {
    pub(crate) format: Option<Format>,
    /// These hold whether or not `swap` is set.
    pub(crate) roles: BTreeMap<char, Role>,
    /// Exchanges wall and floor for the symbols that are not in `roles`.
    pub(crate) swap: bool,
    /// For some lines of the decoded text, from 1, whether they are rows.
    pub(crate) lines: BTreeMap<u32, bool>,
}

impl Choices {
    pub(super) fn changes_legend(&self) -> bool {
        self.swap || !self.roles.is_empty()
    }

    /// The roles that become the chosen ones once the swap is made.
    pub(super) fn roles_before_swap(&self) -> BTreeMap<char, Role> {
        let mut roles = self.roles.clone();
        for role in roles.values_mut().filter(|_| self.swap) {
            *role = role.swapped();
        }
        roles
    }

    /// Gives `role` to each of `symbols`, none of which may have another.
    pub(crate) fn choose_role(&mut self, symbols: &str, role: Role) -> Result<(), String> {
        for symbol in visible(symbols) {
            if self.roles.insert(symbol, role).is_some_and(|it| it != role) {
                return Err(format!("\"{symbol}\" was given two roles."));
            }
        }
        Ok(())
    }

    /// Includes or excludes lines that are listed like `3,7-9`.
    pub(crate) fn choose_lines(&mut self, list: &str, are_rows: bool) -> Result<(), String> {
        for span in list.split(',') {
            let (first, last) = span.split_once('-').unwrap_or((span, span));
            let number = |it: &str| it.trim().parse::<u32>().ok().filter(|&it| it > 0);
            let ends = number(first).zip(number(last)).filter(|it| it.0 <= it.1);
            let (first, last) = ends.ok_or("Lines are numbers from 1, such as 3,7-9.")?;
            if self.lines.len() as u64 + u64::from(last - first) >= MAX_CHOSEN_LINES as u64 {
                return Err("At most 10,000 lines can be included or excluded.".to_owned());
            }
            self.lines.extend((first..=last).map(|it| (it, are_rows)));
        }
        Ok(())
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::from_iter(self.format.map(|it| format!("format={}", it.name())));
        parts.extend(self.swap.then(|| "swap".to_owned()));
        parts.extend(self.roles.iter().map(|(&symbol, role)| {
            match symbol == ';' || symbol.is_whitespace() || symbol.is_control() {
                true => format!("{}=U+{:X}", role.name(), u32::from(symbol)),
                false => format!("{}={symbol}", role.name()),
            }
        }));
        for (name, are_rows) in [("include", true), ("exclude", false)] {
            let lines = self.lines.iter().filter(|it| *it.1 == are_rows);
            parts.extend(
                merged(lines.map(|(&it, _)| it..=it))
                    .into_iter()
                    .map(|span| match span.into_inner() {
                        (first, last) if first == last => format!("{name}={first}"),
                        (first, last) => format!("{name}={first}-{last}"),
                    }),
            );
        }
        f.write_str(&parts.join(";"))
    }
}

impl FromStr for Choices {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut choices = Self::default();
        for part in text.split(';').filter(|it| !it.is_empty()) {
            let unknown = || "The choices for reading the file are damaged.".to_owned();
            match part.split_once('=') {
                None if part == "swap" => choices.swap = true,
                Some(("format", name)) => {
                    choices.format = Some(Format::named(name).ok_or_else(unknown)?)
                }
                Some((name @ ("include" | "exclude"), list)) => {
                    choices.choose_lines(list, name == "include")?
                }
                Some((role, written)) => {
                    let symbol = match written.strip_prefix("U+") {
                        Some(code) => u32::from_str_radix(code, 16).ok().and_then(char::from_u32),
                        None => written.parse().ok(),
                    };
                    choices
                        .roles
                        .extend([symbol.zip(Role::named(role)).ok_or_else(unknown)?]);
                }
                None => return Err(unknown()),
            }
        }
        Ok(choices)
    }
}
