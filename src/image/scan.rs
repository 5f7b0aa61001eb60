//! What was read from one picture, or from several that were joined.

use serde::{Deserialize, Serialize};

use super::pixels::Area;
use crate::grid::{Grid, Pos};

/// A cell with less confidence than this is doubtful.
pub(crate) const SURE: u8 = 90;

/// How one cell was seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sighting {
    /// From 0 to 100.
    pub(crate) confidence: u8,
    /// Every other symbol that it could be, the likeliest first, and then zeros. A doubtful cell
    /// with none, or with no zero, could be anything.
    pub(crate) rivals: [u8; 4],
    /// Cells that look so alike that one correction holds for all share a number other than 0.
    pub(crate) look: u32,
    /// Which of the pictures shows it best, counted from 0 in the order given.
    pub(crate) picture: u16,
    /// Where that picture shows it.
    pub(crate) area: Area,
}

impl Sighting {
    pub(crate) fn is_doubtful(&self) -> bool {
        self.confidence < SURE
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// How the cells were seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Sightings {
    /// One for each symbol of a text.
    Text(Grid<Sighting>),
    /// A drawing may have millions of cells, so it lists only those that are less than certain.
    Drawing {
        /// Where each column begins, and where the last ends.
        columns: Vec<f32>,
        rows: Vec<f32>,
        /// In reading order.
        uncertain: Vec<(Pos, Sighting)>,
        /// Whether the cells are rooms and the walls between them.
        has_rooms: bool,
        picture: u16,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scan {
    /// ASCII, as the maze's text file would have it: the text reader gives it its meaning.
    #[serde(with = "crate::grid::as_buffer")]
    pub(crate) symbols: Grid<u8>,
    pub(crate) sightings: Sightings,
    /// Where the maze seems to go on beyond the picture or its window. It is then not solved.
    pub(crate) cut_off: Vec<Side>,
    /// A sentence for each assumption.
    pub(crate) notes: Vec<String>,
}

impl Scan {
    pub(crate) fn sighting(&self, pos: Pos) -> Sighting {
        match &self.sightings {
            Sightings::Text(all) => all[pos],
            Sightings::Drawing {
                columns,
                rows,
                uncertain,
                picture,
                ..
            } => {
                let found = uncertain.binary_search_by_key(&(pos.y, pos.x), |it| (it.0.y, it.0.x));
                let certain = Sighting {
                    confidence: 100,
                    ..Sighting::default()
                };
                let (x, y) = (pos.x as usize, pos.y as usize);
                Sighting {
                    picture: *picture,
                    area: Area {
                        x: columns[x],
                        y: rows[y],
                        width: columns[x + 1] - columns[x],
                        height: rows[y + 1] - rows[y],
                    },
                    ..found.map_or(certain, |index| uncertain[index].1)
                }
            }
        }
    }

    /// The doubtful cells, in reading order.
    pub(crate) fn doubtful(&self) -> Vec<Pos> {
        match &self.sightings {
            Sightings::Text(all) => (all.positions().filter(|&it| all[it].is_doubtful())).collect(),
            Sightings::Drawing { uncertain, .. } => {
                let doubtful = uncertain.iter().filter(|it| it.1.is_doubtful());
                doubtful.map(|it| it.0).collect()
            }
        }
    }
}
