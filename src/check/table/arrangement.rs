//! The orders in which a program may have put its actions and its cells.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::learn::{Action, Values, World};

const LETTERS: [char; 4] = ['L', 'R', 'U', 'D'];

/// The action that each column holds. It displays as words, and is parsed from [`Self::letters`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Order(pub(crate) [Action; 4]);

/// What the rows of a table stand for.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Layout {
    #[strum(message = "Row by row")]
    Rows,
    /// As when a table is indexed `[x][y]`.
    #[strum(message = "Column by column")]
    Columns,
    /// As when it is indexed `[action][row][column]`.
    #[strum(message = "A grid for each action")]
    Grids,
}

/// How a program might have laid its table out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arrangement {
    pub(crate) order: Order,
    pub(crate) layout: Layout,
}

/// What the user says of the arrangement. The rest is judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choices {
    pub(crate) order: Option<Order>,
    pub(crate) layout: Option<Layout>,
}

impl From<Arrangement> for Choices {
    fn from(Arrangement { order, layout }: Arrangement) -> Self {
        Self {
            order: Some(order),
            layout: Some(layout),
        }
    }
}

impl Choices {
    pub(crate) fn over(self, judged: Arrangement) -> Arrangement {
        Arrangement {
            order: self.order.unwrap_or(judged.order),
            layout: self.layout.unwrap_or(judged.layout),
        }
    }
}

impl Order {
    pub(crate) const USUAL: Self = Self(Action::ALL);

    /// All 24, the usual one first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let nth = |code: usize| [6, 4, 2, 0].map(|shift| Action::ALL[code >> shift & 3]);
        (0..256).filter_map(move |code| Self::of(&nth(code)))
    }

    /// `actions` as an order, if each is there once.
    pub(crate) fn of(actions: &[Action]) -> Option<Self> {
        let has_each = Action::ALL.iter().all(|action| actions.contains(action));
        actions.try_into().ok().filter(|_| has_each).map(Self)
    }

    /// Such as `UDLR`.
    pub(crate) fn letters(self) -> String {
        self.0.iter().map(|&action| LETTERS[action]).collect()
    }

    /// The values of a row in this order, in the usual one.
    pub(super) fn undo(self, given: Values) -> Values {
        let mut values = given;
        for (action, value) in self.0.into_iter().zip(given) {
            values[action] = value;
        }
        values
    }
}

impl Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.map(Action::word).join(", "))
    }
}

impl FromStr for Order {
    type Err = &'static str;

    fn from_str(letters: &str) -> Result<Self, Self::Err> {
        let found = Self::all().find(|it| it.letters().eq_ignore_ascii_case(letters));
        found.ok_or("Give the letters L, R, U and D, each once, such as UDLR.")
    }
}

impl Layout {
    /// The rows of `table`, which is laid out this way, as one for each cell in reading order.
    pub(super) fn undo(self, world: &World, table: &[Values]) -> Vec<Values> {
        let (cells, flat) = (table.len(), table.as_flattened());
        let row = |cell| {
            let pos = world.pos(cell);
            match self {
                Self::Rows => table[cell],
                Self::Columns => table[(pos.x * world.height() + pos.y) as usize],
                Self::Grids => [0, 1, 2, 3].map(|grid| flat[grid * cells + cell]),
            }
        };
        (0..cells).map(row).collect()
    }
}

impl Arrangement {
    pub(crate) const USUAL: Self = Self {
        order: Order::USUAL,
        layout: Layout::Rows,
    };

    /// `table`, which is laid out this way, in the usual arrangement.
    pub(super) fn undo(self, world: &World, table: &[Values]) -> Vec<Values> {
        let rows = self.layout.undo(world, table).into_iter();
        rows.map(|row| self.order.undo(row)).collect()
    }
}

/// As in "The actions are read …".
impl Display for Arrangement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let layout = match self.layout {
            Layout::Rows => "",
            Layout::Columns => ", with the cells numbered down the columns",
            Layout::Grids => ", with a grid for each action",
        };
        write!(out, "in the order {}{layout}", self.order)
    }
}
