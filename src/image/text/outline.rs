//! What a maze's symbols alone say about where it ends.

use std::collections::BTreeMap;

use super::sets::Sets;
use crate::grid::{Direction, Grid, Pos};
use crate::image::scan::Side;

/// Arrays are indexed by `Side as usize`, which puts opposite sides next to each other.
pub(super) struct Outline {
    /// How many cells of each side are not wall.
    openings: [usize; 4],
    /// How many passages are parted from the rest and reach each side but not its opposite.
    stubs: [usize; 4],
    /// Whether some floor is parted from the rest and from every side.
    has_islands: bool,
    is_square: bool,
    has_ends: bool,
    /// Whether the floor is blank and no wall parts it from the paper around it.
    has_blank_edge: bool,
    /// Of the top and the bottom, the side that is farther from the only end.
    lacks_end: Option<Side>,
}

impl Outline {
    pub(super) fn of(symbols: &Grid<u8>) -> Self {
        let (width, height) = (symbols.width(), symbols.height());
        let is_floor = |pos: &Pos| symbols.get(*pos).is_some_and(|it| !b"X#".contains(it));
        let mut sets = Sets::new(symbols.values().len());
        for pos in symbols.positions().filter(is_floor) {
            for next in Direction::ALL
                .map(|it| pos.toward(it))
                .into_iter()
                .filter(is_floor)
            {
                sets.unite(symbols.index_of(pos), symbols.index_of(next));
            }
        }
        let mut openings = [0; 4];
        // The size of each connected part of the floor, and the sides that it reaches.
        let mut parts: BTreeMap<usize, (usize, [bool; 4])> = BTreeMap::new();
        for pos in symbols.positions().filter(is_floor) {
            let part = parts.entry(sets.root(symbols.index_of(pos))).or_default();
            part.0 += 1;
            let is_on = [
                pos.y == 0,
                pos.y == height - 1,
                pos.x == 0,
                pos.x == width - 1,
            ];
            for side in (0..4).filter(|&it| is_on[it]) {
                openings[side] += 1;
                part.1[side] = true;
            }
        }
        let mut parts: Vec<_> = parts.into_values().collect();
        parts.sort_unstable();
        parts.pop();
        let stubs = |side: usize| {
            parts
                .iter()
                .filter(|it| it.1[side] && !it.1[side ^ 1])
                .count()
        };
        let is_end = |pos: &Pos| b"SGEOP".contains(&symbols[*pos]);
        let ends: Vec<Pos> = symbols.positions().filter(is_end).collect();
        let has_blanks =
            symbols.values().iter().filter(|&&it| it == b' ').count() * 5 > symbols.values().len();
        Self {
            openings,
            stubs: std::array::from_fn(stubs),
            has_islands: parts.iter().any(|it| it.1 == [false; 4]),
            is_square: width == height,
            has_ends: ends.len() >= 2,
            has_blank_edge: has_blanks && openings.iter().filter(|&&it| it > 2).count() >= 2,
            lacks_end: match ends[..] {
                [end] if 2 * end.y < height => Some(Side::Bottom),
                [_] => Some(Side::Top),
                _ => None,
            },
        }
    }

    pub(super) fn has_blank_edge(&self) -> bool {
        self.has_blank_edge
    }

    /// Whether the left and right are walls, but for a way in and a way out.
    fn is_walled_across(&self, side: Side) -> bool {
        let first = (side as usize & 2) ^ 2;
        self.openings[first] + self.openings[first + 1] <= 2
    }

    /// Whether to trust that the maze ends on a side where the picture or its window does.
    pub(super) fn looks_whole(&self, side: Side) -> bool {
        if self.is_walled_across(side) {
            // An opening is a way in or out only if there is one other.
            let openings = self.openings[side as usize];
            openings == 0 || openings == 1 && self.openings.iter().sum::<usize>() == 2
        } else {
            self.is_square && self.has_ends && self.stubs[side as usize] == 0
        }
    }

    /// Whether the maze lacks something on a side, even if there is blank paper there. A cut
    /// takes away the outer wall, and parts passages that were joined beyond it.
    pub(super) fn looks_cut(&self, side: Side) -> bool {
        let index = side as usize;
        let is_wall_missing = self.is_walled_across(side) && self.openings[index] > 2;
        let is_torn = self.stubs[index] >= 3 && !self.has_islands;
        match side {
            // The other end may stand alone in a row that was not found.
            _ if self.has_blank_edge && self.lacks_end == Some(side) => true,
            _ if self.is_square => false,
            Side::Top | Side::Bottom => is_wall_missing || is_torn,
            Side::Left | Side::Right => is_wall_missing && self.openings[index ^ 1] <= 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(rows: &str) -> Outline {
        let height = rows.split('/').count() as u32;
        let symbols = rows.replace('/', "").into_bytes();
        Outline::of(&Grid::from_values(
            symbols.len() as u32 / height,
            height,
            symbols,
        ))
    }

    #[test]
    fn a_missing_outer_wall_is_a_cut_and_a_way_out_is_not() {
        let cut = outline("#######/#S....#/#.###.#/#....G#");
        assert!(cut.looks_cut(Side::Bottom) && !cut.looks_whole(Side::Bottom));
        assert!(!cut.looks_cut(Side::Top) && cut.looks_whole(Side::Top));
        assert!(outline("#.#####/#.....#/#####.#").looks_whole(Side::Bottom));
        assert!(!outline("#######/#S...G#/#####.#").looks_whole(Side::Bottom));
    }

    #[test]
    fn stubs_of_passages_show_where_a_maze_was_torn() {
        let torn = outline("S1234567G/1XXXXXXXX/2X4X5X6X7");
        assert!(torn.looks_cut(Side::Bottom) && !torn.looks_cut(Side::Top));
        assert!(!outline("S1234567G/1XX1X1X1X/2X4X5X6X7").looks_cut(Side::Bottom));
    }
}
