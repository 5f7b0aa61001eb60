//! The role of each column.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::super::student::Student;
use super::table::SheetRow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// The name, or a part of it.
    Name,
    Id,
    /// The answer for the maze in this place of the row.
    Answer(usize),
    /// All the answers in one cell.
    Row,
    Ignore,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout {
    /// How many rows at the top are no students.
    pub(crate) heading_rows: usize,
    /// From the left. It may go on past the table, where empty cells were cut off.
    pub(crate) roles: Vec<Role>,
}

impl Layout {
    pub(crate) fn role(&self, column: usize) -> Role {
        self.roles.get(column).copied().unwrap_or(Role::Ignore)
    }

    /// Gives `column` a role. A column that had the same maze's answers takes this one's old role.
    pub(crate) fn assign(&mut self, column: usize, role: Role) {
        self.roles
            .resize(self.roles.len().max(column + 1), Role::Ignore);
        let old = self.roles[column];
        for other in &mut self.roles {
            *other = match (*other, role, old) {
                (Role::Answer(_), _, Role::Answer(_)) if *other == role => old,
                (Role::Answer(_) | Role::Id, ..) if *other == role => Role::Ignore,
                (Role::Answer(_), Role::Row, _) | (Role::Row, Role::Answer(_) | Role::Row, _) => {
                    Role::Ignore
                }
                _ => *other,
            };
        }
        self.roles[column] = role;
    }

    /// Whether the sheet has a column for the maze in `place`. Only those count towards a mark.
    pub(crate) fn asks_for(&self, place: usize) -> bool {
        self.roles.contains(&Role::Row) || self.roles.contains(&Role::Answer(place))
    }

    /// Why it cannot be used for `places` mazes.
    pub(crate) fn fault(&self, places: usize) -> Option<String> {
        let count = |role| self.columns(role).count();
        let beyond = |it: &Role| matches!(it, Role::Answer(place) if *place >= places);
        if let Some(role) = self.roles.iter().find(|it| beyond(it)) {
            Some(format!("There is no maze {role}."))
        } else if let Some(place) =
            (0..places).find(|&it| count(Role::Answer(it)) + count(Role::Row) > 1)
        {
            Some(format!(
                "Two columns hold the answers for maze {}.",
                place + 1
            ))
        } else {
            let is_asked = (0..places).any(|it| self.asks_for(it));
            (!is_asked).then(|| "No column holds answers.".to_owned())
        }
    }

    pub(super) fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&it| self.roles[it] == role)
    }

    pub(crate) fn student(&self, row: &SheetRow) -> Student {
        if row.is_typed {
            return Student::new(row.cell(0), "");
        }
        let joined = |role| Vec::from_iter(self.columns(role).map(|it| row.cell(it))).join(" ");
        Student::new(&joined(Role::Name), &joined(Role::Id))
    }
}

/// A column's name in a spreadsheet.
pub(crate) fn letter(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.into(),
        before => format!("{}{last}", letter(before - 1)),
    }
}

/// The word for `--columns` and for saved work.
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name => f.write_str("name"),
            Self::Id => f.write_str("id"),
            Self::Answer(place) => (place + 1).fmt(f),
            Self::Row => f.write_str("row"),
            Self::Ignore => f.write_str("ignore"),
        }
    }
}

impl FromStr for Role {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let named = [Self::Name, Self::Id, Self::Row, Self::Ignore];
        let place = word
            .trim()
            .parse::<usize>()
            .ok()
            .and_then(|it| it.checked_sub(1));
        let role = named.into_iter().find(|it| it.to_string() == word.trim());
        role.or(place.map(Self::Answer))
            .ok_or("expected name, id, row, ignore, or a maze's number from 1")
    }
}
