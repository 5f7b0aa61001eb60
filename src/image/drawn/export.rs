//! The PNG that the page saves. Its colours are known, so its route, ends and digits can be told
//! from its walls.

use std::collections::BTreeMap;

use super::digits::{self, Figure};
use super::inks::spread;
use super::patches::patches;
use super::theme::{GOAL, THEMES, TINT, Theme, blend, is_like};
use crate::grid::{Grid, Pos};
use crate::image::pixels::{Colour, Pixels};
use crate::image::scan::{Scan, Sighting, Sightings};

// In pixels a cell, as the board draws.
const DIGITS_FROM_SCALE: u32 = 14;
const SOLID_WALLS_FROM_SCALE: u32 = 9;

const WITHOUT_DIGITS: &str = "The picture was saved too small to show coins, so only its walls \
                              and ends were read. If the maze has coins, open its text instead.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Wall,
    Floor,
    Seam,
}

struct Board<'a> {
    pixels: &'a Pixels,
    theme: &'a Theme,
    grounds: Vec<(Colour, Ground)>,
    scale: u32,
}

/// The lettered shape on an end, which is never drawn smaller than 10 pixels in radius.
struct Badge {
    letter: u8,
    centre: [f32; 2],
}

/// `None` for any other picture.
pub(crate) fn read(pixels: &Pixels) -> Option<Scan> {
    let board = Board::of(pixels)?;
    let scale = board.scale;
    let (width, height) = (pixels.width() / scale, pixels.height() / scale);
    let mut symbols = Grid::filled(width, height, b'.');
    // By row and column, which is reading order.
    let mut seen = BTreeMap::new();
    for pos in symbols.positions() {
        symbols[pos] = if board.is_wall(pos) { b'#' } else { b'.' };
    }
    let badges = board.badges();
    for badge in &badges {
        symbols[badge.cell(&board)] = badge.letter;
    }
    let floor = symbols.positions().filter(|&it| symbols[it] == b'.');
    let figures = floor.filter(|_| scale >= DIGITS_FROM_SCALE);
    let figures = figures.map(|pos| Figure::at(pixels, board.theme, scale, pos));
    let figures: Vec<Figure> = figures.collect();
    let has_digits = figures.iter().filter(|it| it.has_ink()).count() * 2 > figures.len();
    if has_digits {
        let walls = symbols.values_mut().iter_mut().filter(|it| **it == b'#');
        walls.for_each(|it| *it = b'X');
        for (pos, symbol, sighting) in digits::read(&figures) {
            symbols[pos] = symbol;
            seen.insert((pos.y, pos.x), sighting);
        }
    }
    for badge in &badges {
        let hidden = |&it: &Pos| badge.hides(it, &board, has_digits && symbols[it] != b'X');
        let around = badge
            .surroundings(&board)
            .filter(|&it| symbols.contains(it));
        for pos in around.filter(hidden) {
            if !matches!(symbols[pos], b'S' | b'G' | b'X' | b'#') || badge.may_have_moved(&board) {
                seen.insert((pos.y, pos.x), Sighting::default());
            }
        }
    }
    let lines = |cells| (0..=cells).map(|it| (it * scale) as f32).collect();
    let uncertain = seen.into_iter().map(|((y, x), it)| (Pos::new(x, y), it));
    Some(Scan {
        symbols,
        sightings: Sightings::Drawing {
            columns: lines(width),
            rows: lines(height),
            uncertain: uncertain.collect(),
            has_rooms: false,
            picture: 0,
        },
        cut_off: Vec::new(),
        notes: Vec::from_iter((scale < DIGITS_FROM_SCALE).then(|| WITHOUT_DIGITS.to_owned())),
    })
}

impl<'a> Board<'a> {
    fn of(pixels: &'a Pixels) -> Option<Self> {
        let (width, height) = (pixels.width(), pixels.height());
        // A line in the wall's colour runs round it.
        let is_outlined = |theme: &&Theme| {
            let edge = spread(&(0..width), 32).flat_map(|x| [(x, 0), (x, height - 1)]);
            let edge: Vec<Colour> = edge.map(|(x, y)| pixels.colour(x, y)).collect();
            edge.iter().filter(|&&it| is_like(it, theme.wall)).count() * 4 > edge.len() * 3
        };
        let theme = THEMES.iter().find(is_outlined)?;
        let mut board = Self {
            pixels,
            theme,
            grounds: vec![
                (theme.wall, Ground::Wall),
                (theme.floor, Ground::Floor),
                (theme.seam, Ground::Seam),
                (blend(theme.floor, TINT, 0.4), Ground::Floor),
                (blend(theme.floor, theme.wall, 0.6), Ground::Wall),
            ],
            scale: 0,
        };
        let mut edges = Board::edges(width, height, |x, y| board.ground(x, y));
        edges.extend(Board::edges(height, width, |y, x| board.ground(x, y)));
        let fits = |scale: &u32| {
            let on_lines = edges.iter().filter(|&it| it % scale == 0).count();
            width % scale == 0 && height % scale == 0 && on_lines * 10 > edges.len() * 8
        };
        board.scale = (2..=96).rev().find(fits)?;
        if board.scale >= SOLID_WALLS_FROM_SCALE {
            board.grounds.pop();
        }
        Some(board)
    }

    fn ground(&self, x: u32, y: u32) -> Option<Ground> {
        let colour = self.pixels.colour(x, y);
        let found = self.grounds.iter().find(|it| is_like(it.0, colour));
        found.map(|it| it.1)
    }

    /// Where along some lines one cell gives way to the next.
    fn edges(length: u32, lines: u32, ground: impl Fn(u32, u32) -> Option<Ground>) -> Vec<u32> {
        let mut edges = Vec::new();
        for line in spread(&(0..lines), 128) {
            let grounds: Vec<_> = (1..length - 1).map(|at| ground(at, line)).collect();
            let is_edge = |pair: &[Option<Ground>]| match *pair {
                [Some(Ground::Seam), Some(Ground::Floor)] => false,
                [Some(before), Some(after)] => before != after,
                _ => false,
            };
            let pairs = (2..).zip(grounds.windows(2));
            edges.extend(pairs.filter(|it| is_edge(it.1)).map(|it| it.0));
        }
        edges
    }

    /// The route and the badges reach over walls, but no wall's colour shows on the floor.
    fn is_wall(&self, pos: Pos) -> bool {
        let inner = |cell: u32, size: u32| {
            let span = (cell * self.scale).max(1)..((cell + 1) * self.scale).min(size - 1);
            span.step_by(self.scale.div_ceil(12) as usize)
        };
        inner(pos.y, self.pixels.height()).any(|y| {
            inner(pos.x, self.pixels.width()).any(|x| self.ground(x, y) == Some(Ground::Wall))
        })
    }

    fn badges(&self) -> Vec<Badge> {
        let letter = |&[red, green, blue, _]: &[u8; 4]| match [red, green, blue] {
            colour if is_like(colour, self.theme.start) => b'S',
            colour if is_like(colour, GOAL) => b'G',
            _ => 0,
        };
        let (width, height) = (self.pixels.width(), self.pixels.height());
        let letters = (0..height).flat_map(|y| self.pixels.row(y)).map(letter);
        let letters = Grid::from_values(width, height, letters.collect());
        let mut badges = Vec::new();
        for letter in [b'G', b'S'] {
            let is_badge = |it| it == letter;
            patches(&letters, is_badge, |patch| {
                let is_whole = patch.bounds.iter().all(|it| it.len() >= 12);
                let centre = patch.bounds.map(|it| (it.start + it.end) as f32 / 2.0);
                badges.extend(is_whole.then_some(Badge { letter, centre }));
            });
        }
        badges
    }
}

impl Badge {
    /// A badge is kept this far from the picture's edge.
    const INSET: f32 = 12.0;

    /// How far it is from the nearer edge along `axis`, and the cell at that edge.
    fn edge(&self, board: &Board, axis: usize) -> (f32, u32) {
        let size = [board.pixels.width(), board.pixels.height()][axis];
        match self.centre[axis] {
            at if at * 2.0 <= size as f32 => (at, 0),
            at => (size as f32 - at, size / board.scale - 1),
        }
    }

    fn cell(&self, board: &Board) -> Pos {
        let [x, y] = [0, 1].map(|axis| match self.edge(board, axis) {
            (distance, cell) if distance < Self::INSET + 0.75 => cell,
            _ => self.centre[axis] as u32 / board.scale,
        });
        Pos::new(x, y)
    }

    /// Whether it could be that of more than one cell at the edge.
    fn may_have_moved(&self, board: &Board) -> bool {
        let is_at_edge = |axis| self.edge(board, axis).0 < Self::INSET + 0.75;
        1.5 * board.scale as f32 <= Self::INSET && (is_at_edge(0) || is_at_edge(1))
    }

    fn surroundings(&self, board: &Board) -> impl Iterator<Item = Pos> + use<> {
        let (Pos { x, y }, reach) = (self.cell(board), 1 + 28 / board.scale);
        let span = move |at: u32| at.saturating_sub(reach)..=at + reach;
        span(y).flat_map(move |y| span(x).map(move |x| Pos::new(x, y)))
    }

    /// Whether it covers all of a cell or, where that matters, any of its digit.
    fn hides(&self, pos: Pos, board: &Board, has_digit: bool) -> bool {
        let scale = board.scale as f32;
        let spare = if has_digit {
            -0.2 * scale
        } else {
            0.5 * scale - 2.0
        };
        let [dx, dy] = [(pos.x, self.centre[0]), (pos.y, self.centre[1])]
            .map(|(cell, at)| (((cell as f32 + 0.5) * scale - at).abs() + spare).max(0.0));
        let radius = if scale < 23.0 {
            11.5
        } else {
            (0.4 * scale).max(10.0)
        };
        match self.letter {
            b'S' => dx.max(dy) < 0.92 * radius,
            _ => dx + dy < 1.22 * radius,
        }
    }
}
