//! Which cells are the maze, and whether a wall runs round them.

use std::ops::Range;

use super::cells::{Cells, is_wall};
use super::patches::Bounds;
use super::regions::Region;
use crate::grid::Pos;
use crate::image::scan::Side;

pub(super) const SIDES: [Side; 4] = [Side::Top, Side::Bottom, Side::Left, Side::Right];

/// Some of a lattice's cells.
pub(super) struct Window<'a> {
    cells: &'a Cells,
    pub(super) bounds: Bounds,
}

/// The axis along which a side moves, and whether it is at that axis's start.
pub(super) fn axis_of(side: Side) -> (usize, bool) {
    match side {
        Side::Left => (0, true),
        Side::Right => (0, false),
        Side::Top => (1, true),
        Side::Bottom => (1, false),
    }
}

impl<'a> Window<'a> {
    /// The cells of `region` without the margin, and with a wall that lies just outside it.
    pub(super) fn around(cells: &'a Cells, region: &Region) -> Option<Self> {
        let bounds = [0, 1].map(|axis| covered(cells, axis, &region.bounds[axis]));
        let mut window = Self { cells, bounds };
        let step = 1 + i32::from(cells.has_rooms);
        for side in SIDES.into_iter().chain(SIDES) {
            if window.bounds.iter().any(|it| it.len() < 3) {
                return None;
            }
            let is_all = |depth, is_wall: bool| {
                let line = window.line(side, depth);
                line.is_some_and(|it| it.iter().all(|&it| it == is_wall))
            };
            // Floor that a wall encloses is a corridor, however long and straight.
            let is_enclosed = region.is_floor && window.is_wall(side, step - 2);
            let is_margin = |depth| {
                let is_like_first = match is_all(0, false) {
                    true => is_all(depth, false),
                    false => is_all(depth + step - 1, true),
                };
                is_like_first && !is_enclosed
            };
            let deepest = window.bounds[axis_of(side).0].len() as i32 - 3;
            let margin = (0..deepest).step_by(step as usize);
            let margin = margin.take_while(|&it| is_margin(it)).count() as i32 * step;
            // The first line that varies is the outer wall with an opening, or lies just inside it.
            let depths = [margin, margin - step, margin - 2 * step];
            let is_outer = |&depth: &i32| {
                let is_inner = depth == margin && window.is_closed(side, depth - step);
                window.is_wall(side, depth) && !(is_inner && window.gaps(side, depth) > 2)
            };
            if let Some(depth) = depths.into_iter().find(is_outer) {
                window.move_in(side, depth);
            }
        }
        (window.bounds.iter().all(|it| it.len() >= 5)).then_some(window)
    }

    fn move_in(&mut self, side: Side, depth: i32) {
        let (axis, is_start) = axis_of(side);
        let span = &mut self.bounds[axis];
        match is_start {
            true => span.start = span.start.wrapping_add_signed(depth),
            false => span.end = span.end.wrapping_add_signed(-depth),
        }
    }

    /// Which cells are wall in the line `depth` inside `side`. Posts are left out.
    fn line(&self, side: Side, depth: i32) -> Option<Vec<bool>> {
        let (axis, is_start) = axis_of(side);
        let level = match is_start {
            true => self.bounds[axis].start.checked_add_signed(depth)?,
            false => (self.bounds[axis].end - 1).checked_add_signed(-depth)?,
        };
        let places = self.bounds[1 - axis].clone();
        let places = places.filter(|it| !self.cells.has_rooms || it % 2 == 1);
        let pos = |at| [Pos::new(level, at), Pos::new(at, level)][axis];
        places
            .map(|at| self.cells.walls.get(pos(at)).copied().map(is_wall))
            .collect()
    }

    fn gaps(&self, side: Side, depth: i32) -> usize {
        let line = self.line(side, depth).unwrap_or_default();
        line.chunk_by(bool::eq).filter(|it| !it[0]).count()
    }

    fn is_closed(&self, side: Side, depth: i32) -> bool {
        self.line(side, depth).is_some() && self.gaps(side, depth) == 0
    }

    /// Whether the line is a wall with no more than a few openings.
    pub(super) fn is_wall(&self, side: Side, depth: i32) -> bool {
        self.line(side, depth).is_some_and(|line| {
            let open = line.iter().filter(|it| !**it).count();
            let most_gaps = (line.len() / 24).clamp(2, 4);
            open * 5 <= line.len() * 2 && self.gaps(side, depth) <= most_gaps
        })
    }

    /// Whether no wall touches the outer one, which may then be only a frame or a margin.
    pub(super) fn is_frame(&self) -> bool {
        let is_clear = |side| {
            let (axis, is_start) = axis_of(side);
            let (own, along) = (&self.bounds[axis], &self.bounds[1 - axis]);
            let level = if is_start { own.start + 1 } else { own.end - 2 };
            let pos = |at| [Pos::new(level, at), Pos::new(at, level)][axis];
            (along.start + 1..along.end - 1).all(|at| !is_wall(self.cells.walls[pos(at)]))
        };
        SIDES.into_iter().all(is_clear)
    }
}

/// The cells that lie in `span`. Rooms come with the walls on both their sides.
fn covered(cells: &Cells, axis: usize, span: &Range<u32>) -> Range<u32> {
    let lines = &cells.lines[axis];
    let is_covered = |&index: &usize| {
        let (start, end) = (lines[index], lines[index + 1]);
        let inside = end.min(span.end as f32) - start.max(span.start as f32);
        inside >= 0.45 * (end - start) && (!cells.has_rooms || index % 2 == 1)
    };
    let mut covered = (0..lines.len() - 1).filter(is_covered);
    let walls = u32::from(cells.has_rooms);
    match (covered.next(), covered.next_back()) {
        (Some(first), Some(last)) => first as u32 - walls..last as u32 + 1 + walls,
        _ => 0..0,
    }
}
