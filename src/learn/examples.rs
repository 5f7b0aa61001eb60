//! The assignment's world and those of the textbooks.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::world::{Plan, Terrain, Tile, World};
use crate::words::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Example {
    #[strum(message = "The assignment")]
    Assignment,
    #[strum(message = "Russell and Norvig's 4x3")]
    RussellNorvig,
    #[strum(serialize = "frozen-lake-4x4", message = "Frozen lake 4x4")]
    FrozenLake4,
    #[strum(serialize = "frozen-lake-8x8", message = "Frozen lake 8x8")]
    FrozenLake8,
    #[strum(message = "Cliff walking")]
    Cliff,
    #[strum(message = "Windy gridworld")]
    Windy,
}

/// A cell's known value, to the digits that are usually quoted.
pub(crate) struct Published {
    pub(crate) cell: usize,
    pub(crate) value: &'static str,
}

impl Example {
    pub(crate) fn world(self) -> World {
        let lake = |width, map| {
            let mut plan = drawn(width, map, [0.0, 1.0, 0.0], 1.0);
            plan.freeze();
            plan
        };
        let plan = match self {
            Self::Assignment => Plan {
                slip: 0.1,
                ..drawn(4, "S... ..T. ...G .T..", [0.0, 20.0, -10.0], 0.9)
            },
            Self::RussellNorvig => Plan {
                slip: 0.1,
                traps_end: true,
                ..drawn(4, "...G .X.T S...", [-0.04, 1.0, -1.0], 1.0)
            },
            Self::FrozenLake4 => lake(4, "S... .T.T ...T T..G"),
            Self::FrozenLake8 => lake(
                8,
                "S....... ........ ...T.... .....T.. ...T.... .TT...T. .T..T.T. ...T...G",
            ),
            Self::Cliff => {
                let map = "............ ............ ............ SCCCCCCCCCCG";
                drawn(12, map, [-1.0, -1.0, -100.0], 1.0)
            }
            Self::Windy => {
                let mut plan = Plan::open(10, 7, -1.0, 1.0);
                plan.wind = vec![0, 0, 0, 1, 1, 1, 2, 2, 1, 0];
                plan.start = 30;
                plan.tiles[37].terrain = Terrain::Goal;
                plan
            }
        };
        plan.try_into().expect("every example is a valid world")
    }

    /// The example whose map `world` has, whatever its slip, discount and endings.
    pub(crate) fn behind(world: &World) -> Option<Self> {
        Self::ALL.iter().copied().find(|example| {
            let own = example.world();
            own.tiles == world.tiles && own.start == world.start && own.wind == world.wind
        })
    }

    /// Where the world and its known values come from, as a sentence's end.
    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::Assignment => "the assignment",
            Self::RussellNorvig => "Russell and Norvig, 4th edition",
            Self::FrozenLake4 => {
                "Gymnasium's FrozenLake, which publishes no values; this one is a reference value at \
                 γ = 0.99. Gymnasium's limit of 100 steps lowers the best success from 82% to 74%"
            }
            Self::FrozenLake8 => {
                "Gymnasium's FrozenLake, which publishes no values; this one is a reference value at \
                 γ = 0.99"
            }
            Self::Cliff => "Sutton and Barto, example 6.6",
            Self::Windy => "Sutton and Barto, example 6.5",
        }
    }

    pub(crate) fn published(self) -> Vec<Published> {
        let values: &[_] = match self {
            Self::Assignment => &[],
            Self::RussellNorvig => &[
                (0, "0.852"),
                (1, "0.908"),
                (2, "0.958"),
                (4, "0.802"),
                (6, "0.700"),
                (8, "0.745"),
                (9, "0.695"),
                (10, "0.651"),
                (11, "0.428"),
            ],
            Self::FrozenLake4 => &[(0, "0.542026")],
            Self::FrozenLake8 => &[(0, "0.414640")],
            Self::Cliff => &[(36, "-13")],
            Self::Windy => &[(30, "-15")],
        };
        let published = |&(cell, value)| Published { cell, value };
        values.iter().map(published).collect()
    }
}

/// A plan from one letter a cell, with the rewards of floor, goals, and traps or cliffs.
fn drawn(width: u32, map: &str, [floor, goal, hazard]: [f64; 3], discount: f64) -> Plan {
    let letters = || map.bytes().filter(|&letter| letter != b' ');
    let tile = |letter| match letter {
        b'X' => Tile::new(Terrain::Wall, 0.0),
        b'G' => Tile::new(Terrain::Goal, goal),
        b'T' => Tile::new(Terrain::Trap, hazard),
        b'C' => Tile::new(Terrain::Cliff, hazard),
        _ => Tile::new(Terrain::Floor, floor),
    };
    Plan {
        tiles: letters().map(tile).collect(),
        start: letters().position(|letter| letter == b'S').unwrap_or(0),
        ..Plan::open(width, 0, floor, discount)
    }
}
