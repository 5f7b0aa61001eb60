//! Positions, directions and a rectangle of values.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A position counted from the top left, which is `(0, 0)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pos {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Pos {
    /// The position in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The neighbour in `direction`. Above or left of the grid it wraps to a position that no
    /// grid contains.
    #[inline]
    pub(crate) fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(
            self.x.wrapping_add_signed(dx),
            self.y.wrapping_add_signed(dy),
        )
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// The way to a neighbour. `direction as u8` is its index in [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
    UpLeft,
    DownRight,
    UpRight,
    DownLeft,
}

impl Direction {
    /// Straight directions first, and each next to its opposite.
    pub(crate) const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::UpLeft,
        Self::DownRight,
        Self::UpRight,
        Self::DownLeft,
    ];
    pub(crate) const STRAIGHT: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    #[inline]
    pub(crate) const fn offset(self) -> (i32, i32) {
        const DX: [i32; 8] = [-1, 1, 0, 0, -1, 1, 1, -1];
        const DY: [i32; 8] = [0, 0, -1, 1, -1, 1, -1, 1];
        (DX[self as usize], DY[self as usize])
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    #[inline]
    pub(crate) const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// The direction that leads from `from` to `to`, if they are neighbours.
    pub(crate) fn between(from: Pos, to: Pos) -> Option<Self> {
        Self::ALL.into_iter().find(|&way| from.toward(way) == to)
    }

    /// The direction with this [`offset`](Self::offset), if there is one.
    #[inline]
    pub(crate) fn with_offset(offset: (i32, i32)) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.offset() == offset)
    }

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
            Self::UpLeft => "up-left",
            Self::DownRight => "down-right",
            Self::UpRight => "up-right",
            Self::DownLeft => "down-left",
        }
    }
}

/// A rectangle of values in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grid<T> {
    width: u32,
    height: u32,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn filled(width: u32, height: u32, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_values(width, height, vec![value; width as usize * height as usize])
    }

    /// # Panics
    /// If there are not `width * height` values.
    pub(crate) fn from_values(width: u32, height: u32, values: Vec<T>) -> Self {
        assert_eq!(values.len() as u64, u64::from(width) * u64::from(height));
        Self {
            width,
            height,
            values,
        }
    }

    pub(crate) fn width(&self) -> u32 {
        self.width
    }

    pub(crate) fn height(&self) -> u32 {
        self.height
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub(crate) fn row(&self, y: u32) -> &[T] {
        &self.values[self.index_of(Pos::new(0, y))..][..self.width as usize]
    }

    #[inline]
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    #[inline]
    pub(crate) fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self.values[self.index_of(pos)])
    }

    #[inline]
    pub(crate) fn index_of(&self, pos: Pos) -> usize {
        pos.y as usize * self.width as usize + pos.x as usize
    }

    #[inline]
    pub(crate) fn pos_of(&self, index: usize) -> Pos {
        Pos::new(index as u32 % self.width, index as u32 / self.width)
    }

    /// Every position, in reading order.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        debug_assert!(self.contains(pos));
        &self.values[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        debug_assert!(self.contains(pos));
        let index = self.index_of(pos);
        &mut self.values[index]
    }
}

/// For `#[serde(with)]`: sends a grid of bytes as one buffer instead of cell by cell.
pub(crate) mod as_buffer {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use serde_bytes::{ByteBuf, Bytes};

    use super::Grid;

    pub(crate) fn serialize<S: Serializer>(grid: &Grid<u8>, to: S) -> Result<S::Ok, S::Error> {
        (grid.width, grid.height, Bytes::new(&grid.values)).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Grid<u8>, D::Error> {
        let (width, height, values) = <(u32, u32, ByteBuf)>::deserialize(from)?;
        if values.len() as u64 != u64::from(width) * u64::from(height) {
            return Err(D::Error::custom("the grid's size does not match its cells"));
        }
        Ok(Grid::from_values(width, height, values.into_vec()))
    }
}
