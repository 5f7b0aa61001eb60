//! Connected areas of a grid, found a row at a time so that memory follows only the width.

use std::ops::Range;

use crate::grid::Grid;

/// A rectangle of pixels or cells: its columns, then its rows.
pub(super) type Bounds = [Range<u32>; 2];

/// Values that touch, also at corners.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Patch {
    pub(super) bounds: Bounds,
    pub(super) area: u32,
    /// How many stretches of rows it has, which tells an intricate shape from a plain one.
    pub(super) runs: u32,
}

impl Patch {
    pub(super) fn absorb(&mut self, other: &Self) {
        for (own, other) in self.bounds.iter_mut().zip(&other.bounds) {
            *own = own.start.min(other.start)..own.end.max(other.end);
        }
        self.area += other.area;
        self.runs += other.runs;
    }
}

/// Calls `found` with each patch of the values that `is_member` accepts.
pub(super) fn patches(
    grid: &Grid<u8>,
    is_member: impl Fn(u8) -> bool,
    mut found: impl FnMut(Patch),
) {
    // The patches that reach the row above, then one for each run of this row, as a union-find.
    let (mut open, mut parents) = (Vec::<Patch>::new(), Vec::<usize>::new());
    let mut above: Vec<(Range<u32>, usize)> = Vec::new();
    for y in 0..grid.height() {
        let (older, mut runs, mut first) = (open.len(), Vec::new(), 0);
        for span in spans(grid.row(y), &is_member) {
            let own = open.len();
            open.push(Patch {
                bounds: [span.clone(), y..y + 1],
                area: span.end - span.start,
                runs: 1,
            });
            parents.push(own);
            while above.get(first).is_some_and(|it| it.0.end < span.start) {
                first += 1;
            }
            for (_, other) in above[first..]
                .iter()
                .take_while(|it| it.0.start <= span.end)
            {
                let (kept, joined) = (root(&mut parents, *other), root(&mut parents, own));
                if kept != joined {
                    parents[joined] = kept;
                    let joined = open[joined].clone();
                    open[kept].absorb(&joined);
                }
            }
            runs.push((span, own));
        }
        let (mut places, mut going_on) = (vec![None; open.len()], Vec::new());
        for (_, index) in &mut runs {
            let root = root(&mut parents, *index);
            *index = *places[root].get_or_insert_with(|| {
                going_on.push(open[root].clone());
                going_on.len() - 1
            });
        }
        let has_ended = |&it: &usize| parents[it] == it && places[it].is_none();
        (0..older)
            .filter(has_ended)
            .for_each(|it| found(open[it].clone()));
        (parents, open, above) = ((0..going_on.len()).collect(), going_on, runs);
    }
    open.into_iter().for_each(found);
}

fn spans(row: &[u8], is_member: &impl Fn(u8) -> bool) -> impl Iterator<Item = Range<u32>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + row[end..].iter().position(|&it| is_member(it))?;
        let length = row[start..].iter().position(|&it| !is_member(it));
        end = length.map_or(row.len(), |length| start + length);
        Some(start as u32..end as u32)
    })
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}
