//! What was read from one picture, or from several that were joined.

use std::collections::BTreeSet;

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

    /// The pictures that show it, in order.
    pub(crate) fn pictures(&self) -> Vec<u16> {
        match &self.sightings {
            Sightings::Text(all) => {
                let pictures = BTreeSet::from_iter(all.values().iter().map(|it| it.picture));
                pictures.into_iter().collect()
            }
            Sightings::Drawing { picture, .. } => vec![*picture],
        }
    }

    /// The rectangle around the cells that `picture` shows.
    pub(crate) fn area_in(&self, picture: u16) -> Option<Area> {
        let last = Pos::new(self.symbols.width() - 1, self.symbols.height() - 1);
        let corners = [Pos::new(0, 0), last].map(|it| self.sighting(it));
        let sightings = match &self.sightings {
            Sightings::Text(all) => all.values(),
            Sightings::Drawing { .. } => &corners,
        };
        let shown = sightings.iter().filter(|it| it.picture == picture);
        shown.map(|it| it.area).reduce(Area::union)
    }

    pub(super) fn shift(&mut self, right: f32, down: f32) {
        match &mut self.sightings {
            Sightings::Text(all) => {
                for Sighting { area, .. } in all.values_mut() {
                    (area.x, area.y) = (area.x + right, area.y + down);
                }
            }
            Sightings::Drawing { columns, rows, .. } => {
                columns.iter_mut().for_each(|it| *it += right);
                rows.iter_mut().for_each(|it| *it += down);
            }
        }
    }

    /// Takes the user's word for a cell. Its look-alikes follow: the doubtful ones, or all if the
    /// cell itself was read with confidence. Returns how many cells that makes.
    pub(crate) fn correct(&mut self, pos: Pos, symbol: u8) -> usize {
        let (seen, before) = (self.sighting(pos), self.symbols[pos]);
        // A drawing's start moves, because the picture does not say what was under it.
        let is_drawing = matches!(self.sightings, Sightings::Drawing { .. });
        let floor = if self.symbols.values().contains(&b'#') {
            b'.'
        } else {
            b'0'
        };
        let mut sightings: Vec<(Pos, &mut Sighting)> = match &mut self.sightings {
            Sightings::Text(all) => all.positions().zip(all.values_mut()).collect(),
            Sightings::Drawing { uncertain, .. } => {
                uncertain.iter_mut().map(|it| (it.0, &mut it.1)).collect()
            }
        };
        // A maze has one start, so an end has no look-alikes.
        let spreads = seen.look != 0 && (symbol == before || !b"SG".contains(&symbol));
        sightings.retain(|(at, it)| {
            let is_alike = spreads && it.look == seen.look && self.symbols[*at] == before;
            *at == pos || is_alike && (it.is_doubtful() || !seen.is_doubtful())
        });
        if symbol == b'S' && is_drawing {
            let starts = self
                .symbols
                .values_mut()
                .iter_mut()
                .filter(|it| **it == b'S');
            starts.for_each(|it| *it = floor);
        }
        self.symbols[pos] = symbol;
        for (at, sighting) in &mut sightings {
            self.symbols[*at] = symbol;
            (sighting.confidence, sighting.rivals) = (100, [0; 4]);
        }
        sightings.len().max(1)
    }
}
