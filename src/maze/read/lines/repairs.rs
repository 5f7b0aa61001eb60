//! The spellings that are undone to read rows, each with the note that says so.

use std::ops::{BitOr, BitOrAssign};

/// A set of repairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Repairs(u32);

macro_rules! repairs {
    ($($bit:literal $name:ident $note:literal)*) => {
        impl Repairs {
            $(pub(crate) const $name: Self = Self(1 << $bit);)*
            const NOTES: &[(Self, &str)] = &[$((Self::$name, $note)),*];
        }
    };
}

repairs! {
    0 LOWER_CASE "Lower-case letters were read as capitals."
    1 LOOK_ALIKES "Look-alike characters, such as a Cyrillic X, were read as the plain ones."
    2 INVISIBLE "Invisible characters were dropped, and special spaces read as plain ones."
    3 DOLLARS "The $ signs were dropped."
    4 LIST "The rows were taken out of a list or from between quote marks."
    5 QUOTES "Quote marks were dropped."
    6 SEPARATORS "The separators between cells were dropped."
    7 DECIMALS "Numbers like 1.0 were read as one digit."
    8 ROW_NUMBERS "The number in front of each row was dropped."
    9 RUN_TOGETHER "The rows were on one line, and were split where each ends."
    10 MARGIN "The reply marks or bullets in front of rows were dropped."
    11 PADDING "Spaces around the rows were dropped."
    12 GAPS "Empty lines between rows were skipped, and the rows read as one maze."
    13 OPEN_EDGE "Spaces at the end of a row were read as floor."
    14 STRIPPED "Rows that stop short of the outer wall were padded with floor, as their trailing spaces seem to have been stripped."
    15 SURPLUS "An outer wall that is longer than the other rows was cut to their length."
    16 MARKUP "HTML tags or comment marks were dropped."
}

impl Repairs {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    /// Whether it has any of `others`.
    pub(crate) fn has(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(crate) fn notes(self) -> impl Iterator<Item = String> {
        let made = self.without(Self::QUOTES.only_if(self.has(Self::LIST)));
        let notes = Self::NOTES.iter().filter(move |it| made.has(it.0));
        notes.map(|&(_, note)| note.to_owned())
    }
}

impl BitOr for Repairs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Repairs {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
