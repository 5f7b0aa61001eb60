//! A coin maze as its letters, which is the handy form for making and shrinking test mazes.

use std::ops::Range;

use crate::grid::{Grid, Pos};
use crate::maze::{Maze, Rules};
use crate::solve::{Route, solve};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sketch(pub(super) Grid<u8>);

impl Sketch {
    /// From rows that `/` or line feeds separate.
    pub(super) fn new(rows: &str) -> Self {
        let rows = Vec::from_iter(rows.trim().split(['/', '\n']));
        let (width, height) = (rows[0].len() as u32, rows.len() as u32);
        Self(Grid::from_values(width, height, rows.concat().into_bytes()))
    }

    pub(super) fn drawn(width: u32, height: u32, cell: impl FnMut(Pos) -> u8) -> Self {
        let cells = Grid::filled(width, height, ()).positions().map(cell);
        Self(Grid::from_values(width, height, cells.collect()))
    }

    pub(super) fn width(&self) -> u32 {
        self.0.width()
    }

    pub(super) fn height(&self) -> u32 {
        self.0.height()
    }

    pub(super) fn cells(&self) -> u32 {
        self.width() * self.height()
    }

    pub(super) fn longer_side(&self) -> u32 {
        self.width().max(self.height())
    }

    pub(super) fn is_thin(&self) -> bool {
        self.width().min(self.height()) == 1
    }

    /// Such as "3x2", the width first.
    pub(super) fn size(&self) -> String {
        format!("{}x{}", self.width(), self.height())
    }

    pub(super) fn rows(&self) -> Vec<String> {
        let row = |y| String::from_utf8_lossy(self.0.row(y)).into_owned();
        (0..self.height()).map(row).collect()
    }

    pub(super) fn text(&self) -> String {
        self.rows().join("\n")
    }

    pub(super) fn maze(&self) -> Maze {
        Maze::sketch(&self.rows().join("/"))
    }

    /// `None` also if an end is missing.
    pub(super) fn best(&self) -> Option<Route> {
        solve(&self.maze(), Rules::default()).ok()?
    }

    /// One of the eight mirror images and turns. The first four are the turns.
    pub(super) fn turned(&self, way: usize) -> Self {
        let (width, height) = (self.width(), self.height());
        match way {
            0 => self.clone(),
            4 => Self::drawn(height, width, |it| self.0[Pos::new(it.y, it.x)]),
            _ => Self::drawn(height, width, |it| {
                self.0[Pos::new(it.y, height - 1 - it.x)]
            })
            .turned(way - 1),
        }
    }

    /// Within walls of this size, `inset` cells from the top left or from the bottom right.
    pub(super) fn walled(&self, width: u32, height: u32, far: bool, inset: u32) -> Self {
        let offset = |spare: u32| if far { spare - inset } else { inset };
        let (left, top) = (offset(width - self.width()), offset(height - self.height()));
        Self::drawn(width, height, |it| {
            let own = Pos::new(it.x.wrapping_sub(left), it.y.wrapping_sub(top));
            self.0.get(own).copied().unwrap_or(b'X')
        })
    }

    pub(super) fn without(&self, columns: Range<u32>, rows: Range<u32>) -> Self {
        let past = |at, gap: &Range<u32>| {
            if at < gap.start {
                at
            } else {
                at + gap.len() as u32
            }
        };
        let (width, height) = (
            self.width() - columns.len() as u32,
            self.height() - rows.len() as u32,
        );
        Self::drawn(width, height, |it| {
            self.0[Pos::new(past(it.x, &columns), past(it.y, &rows))]
        })
    }

    /// Without the rows and columns of wall around it.
    pub(super) fn trimmed(&self) -> Self {
        let open = || self.0.positions().filter(|&it| self.0[it] != b'X');
        let span = |of: fn(Pos) -> u32| {
            (
                open().map(of).min().unwrap_or(0),
                open().map(of).max().unwrap_or(0),
            )
        };
        let ((left, right), (top, bottom)) = (span(|it| it.x), span(|it| it.y));
        Self::drawn(right - left + 1, bottom - top + 1, |it| {
            self.0[Pos::new(it.x + left, it.y + top)]
        })
    }

    pub(super) fn with(&self, pos: Pos, letter: u8) -> Self {
        let mut changed = self.clone();
        changed.0[pos] = letter;
        changed
    }

    /// Less for a maze that is simpler to look at.
    pub(super) fn weight(&self) -> (u32, usize, u32) {
        let letters = || self.0.values().iter();
        let coins = letters().filter_map(|&it| char::from(it).to_digit(10));
        (
            self.cells(),
            letters().filter(|&&it| it != b'X').count(),
            coins.sum(),
        )
    }
}
