//! One reading of one region, and how much it is like a maze.

use super::cells::{Cells, HUES, is_wall};
use super::inks::Inks;
use super::outline::{SIDES, Window, axis_of};
use super::patches::patches;
use super::regions::Region;
use crate::image::scan::Side;

/// How much a reading looks like a maze, the least first. Most pictures can be read both ways
/// round, with the margin as a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    LightWallsInLightMargin,
    NoOuterWall,
    OnlyFramed,
    CutOff,
    DarkWallsInDarkMargin,
    CutOffOnOneSide,
    Walled,
}

pub(super) struct Candidate {
    pub(super) cells: Cells,
    pub(super) has_dark_walls: bool,
    pub(super) open_sides: Vec<Side>,
    pub(super) likeness: Likeness,
    /// The percentage of the floor that is in one piece.
    joined: u64,
    doubts: usize,
    /// How many coloured cells it has, up to the two that may be ends.
    marked: usize,
    /// Its area in pixels, counting only cells that differ from the next, so that margins add none.
    pub(super) weight: f32,
}

impl Candidate {
    /// `None` if the cells are no maze.
    pub(super) fn judge(cells: Cells, inks: &Inks, region: &Region) -> Option<Self> {
        let window = Window::around(&cells, region)?;
        let mut open_sides = SIDES.to_vec();
        open_sides.retain(|&side| !window.is_wall(side, 0));
        let (is_frame, bounds) = (window.is_frame(), window.bounds);
        let mut cells = cells.cropped(&bounds);
        if cells.has_rooms {
            let is_open = |side: &Side| open_sides.contains(side) || goes_on(&cells, inks, *side);
            open_sides = SIDES.into_iter().filter(is_open).collect();
        }
        let filled = clear_rooms(&mut cells);
        let walls = cells.walls.values();
        let doubts = cells.doubts();
        let (mut floor, mut largest) = (0, 0);
        let is_floor = |it| !is_wall(it);
        patches(&cells.walls, is_floor, |patch| {
            (floor, largest) = (floor + u64::from(patch.area), largest.max(patch.area));
        });
        let coloured = cells
            .hues
            .values()
            .iter()
            .filter(|&&it| (1..=HUES).contains(&it))
            .count();
        let joined = u64::from(largest) * 100 / floor.max(1);
        let inner = (cells.walls.width() - 2) as u64 * (cells.walls.height() - 2) as u64;
        let [wide, high] =
            (cells.lines.each_ref()).map(|it| (it[it.len() - 1] - it[0]) / (it.len() - 1) as f32);
        // Any shape fits a lattice of a few pixels, but only a maze changes at most of its lines.
        let stride = 1 + usize::from(cells.has_rooms);
        let rows = (stride as u32 - 1..cells.walls.height()).step_by(stride);
        let pairs = rows.flat_map(|y| cells.walls.row(y).windows(2));
        let changes = stride * pairs.filter(|it| is_wall(it[0]) != is_wall(it[1])).count();
        let weight = changes as f32 * wide * high;
        let picture = inks.pixels.width() as f32 * inks.pixels.height() as f32;
        // A letter or an icon can pass for a tiny maze.
        let is_substantial = changes >= 60 || open_sides.is_empty() && weight * 500.0 >= picture;
        let is_fine = !cells.has_rooms && wide.min(high) < 4.0;
        let likeness = match (open_sides.len(), region.has_dark_walls) {
            (4, true) if !cells.has_rooms && !is_fine && doubts * 100 <= walls.len() => {
                Likeness::NoOuterWall
            }
            (4, _) => return None,
            (1, _) => Likeness::CutOffOnOneSide,
            (2.., _) => Likeness::CutOff,
            _ if is_frame => Likeness::OnlyFramed,
            (_, true) if melts_into_margin(&cells, inks) => Likeness::DarkWallsInDarkMargin,
            (_, false) if melts_into_margin(&cells, inks) => Likeness::LightWallsInLightMargin,
            _ => Likeness::Walled,
        };
        let is_maze = doubts * 16 <= walls.len()
            && filled * 24 <= walls.len()
            && largest >= 7
            && is_substantial
            && coloured as u64 * 5 <= floor * 4
            && (likeness == Likeness::Walled || !is_fine || has_thin_walls(&cells))
            && changes as u64 * if is_fine { 4 } else { 12 } >= inner
            && joined >= if open_sides.is_empty() { 30 } else { 10 }
            && (inner / 5..inner).contains(&floor.min(inner - 1))
            && (0.3..3.4).contains(&(wide / high));
        is_maze.then_some(Self {
            cells,
            has_dark_walls: region.has_dark_walls,
            open_sides,
            likeness,
            joined,
            doubts,
            marked: coloured.min(2),
            weight,
        })
    }

    pub(super) fn area(&self) -> f32 {
        let lines = self.cells.lines.iter();
        lines.map(|it| it[it.len() - 1] - it[0]).product()
    }

    pub(super) fn frames(&self, other: &Self) -> bool {
        let surrounds =
            |(own, it): (&Vec<f32>, &Vec<f32>)| own[0] < it[0] && own.last() > it.last();
        self.likeness == Likeness::OnlyFramed
            && other.likeness > self.likeness
            && other.cells.walls.values().len() >= 49
            && self
                .cells
                .lines
                .iter()
                .zip(&other.cells.lines)
                .all(surrounds)
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let mut axes = self.cells.lines.iter().zip(&other.cells.lines);
        axes.all(|(own, it)| own.first() < it.last() && own.last() > it.first())
    }

    pub(super) fn merit(&self) -> impl Ord + use<> {
        let has_no_doubt = self.doubts == 0;
        let lines = &self.cells.lines[0];
        let has_wide_rooms = self.cells.has_rooms && lines[3] - lines[2] < lines[4] - lines[3];
        (
            self.joined,
            has_wide_rooms,
            self.marked,
            self.has_dark_walls,
            has_no_doubt,
        )
    }

    pub(super) fn is_beyond_doubt(&self) -> bool {
        (self.likeness, self.joined, self.doubts) == (Likeness::Walled, 100, 0)
            && self.has_dark_walls
    }
}

/// Makes every room floor, whatever is written in it. Returns how many were not blank.
fn clear_rooms(cells: &mut Cells) -> usize {
    let mut filled = 0;
    for pos in cells.walls.positions() {
        if cells.is_room(pos) {
            let value = std::mem::take(&mut cells.walls[pos]);
            filled += usize::from(value > 20);
        }
    }
    filled
}

/// Whether hardly any two by two cells are all wall.
fn has_thin_walls(Cells { walls, .. }: &Cells) -> bool {
    let squares =
        (1..walls.height()).flat_map(|y| walls.row(y - 1).windows(2).zip(walls.row(y).windows(2)));
    let solid = squares.filter(|(above, below)| above.iter().chain(*below).all(|&it| is_wall(it)));
    solid.count() * 25 <= walls.values().len()
}

/// Whether walls stick out of the last line of posts on `side`, as they do where a maze is cut.
fn goes_on(cells: &Cells, inks: &Inks, side: Side) -> bool {
    let (axis, is_start) = axis_of(side);
    let (own, along) = (&cells.lines[axis], &cells.lines[1 - axis]);
    let beyond = 1.5 + (own[3] - own[2]) / 2.0;
    let sizes = [inks.pixels.width(), inks.pixels.height()];
    let level = match is_start {
        true => (own[0] - beyond).max(0.5),
        false => (own[own.len() - 1] + beyond).min(sizes[axis] as f32 - 0.5),
    };
    if (own[0] - 0.4..own[own.len() - 1] + 0.4).contains(&level) {
        return false;
    }
    let is_wall = |span: &&[f32]| {
        let at = (span[0].midpoint(span[1]) as u32).min(sizes[1 - axis] - 1);
        let (x, y) = [(level as u32, at), (at, level as u32)][axis];
        inks.at(x, y).wall() > 0.5
    };
    let [posts, rooms] =
        [0, 1].map(|it| along.windows(2).skip(it).step_by(2).filter(is_wall).count());
    posts >= rooms + 2
}

/// Whether the wall's colour goes on outside the outer wall.
fn melts_into_margin(cells: &Cells, inks: &Inks) -> bool {
    let [xs, ys] = cells.lines.each_ref().map(|lines| {
        let (first, last) = (lines[0], lines[lines.len() - 1]);
        let reach = (lines[1] - first) * 0.5 + if cells.has_rooms { 3.0 } else { 0.0 };
        [first - reach, first.midpoint(last), last + reach]
    });
    let (width, height) = (inks.pixels.width() as f32, inks.pixels.height() as f32);
    let probes = (0..9)
        .filter(|&it| it != 4)
        .map(|it| (xs[it % 3], ys[it / 3]));
    let probes = probes.filter(|(x, y)| (0.0..width).contains(x) && (0.0..height).contains(y));
    let walls: Vec<f32> = probes
        .map(|(x, y)| inks.at(x as u32, y as u32).wall())
        .collect();
    walls.iter().filter(|&&it| it > 0.8).count() * 2 > walls.len()
}
