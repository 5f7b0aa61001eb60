//! Draws mazes as other programs do.

use crate::grid::{Grid, Pos};
use crate::image::pixels::{Colour, Pixels};
use crate::maze::WALL;
use crate::maze::generate::{Style, generate};
use crate::random::Random;

pub(super) const WHITE: Colour = [255; 3];
pub(super) const BLACK: Colour = [0; 3];

pub(super) struct Canvas(Grid<[f32; 3]>);

impl Canvas {
    pub(super) fn new(width: f32, height: f32, colour: Colour) -> Self {
        let [width, height] = [width, height].map(|it| it.round() as u32);
        Self(Grid::filled(width, height, colour.map(f32::from)))
    }

    /// Paints each pixel by the share of it that `cover` gives, from 16 points.
    pub(super) fn paint(&mut self, colour: Colour, cover: impl Fn(f32, f32) -> f32) {
        for pos in self.0.positions() {
            let point = |at: u32, step: u32| at as f32 + (step as f32 + 0.5) / 4.0;
            let points = (0..16).map(|it| cover(point(pos.x, it % 4), point(pos.y, it / 4)));
            self.blend(pos, colour, points.sum::<f32>() / 16.0);
        }
    }

    pub(super) fn fill(&mut self, [left, top, right, bottom]: [f32; 4], colour: Colour) {
        let cover = |at: u32, from: f32, to: f32| to.min(at as f32 + 1.0) - from.max(at as f32);
        for y in top as u32..(bottom.ceil() as u32).min(self.0.height()) {
            for x in left as u32..(right.ceil() as u32).min(self.0.width()) {
                let share = cover(x, left, right) * cover(y, top, bottom);
                self.blend(Pos::new(x, y), colour, share);
            }
        }
    }

    fn blend(&mut self, pos: Pos, colour: Colour, share: f32) {
        for (own, new) in self.0[pos].iter_mut().zip(colour) {
            *own += (f32::from(new) - *own) * share;
        }
    }

    /// The walls of `blocks` between these lines, as whole strokes in both directions.
    pub(super) fn walls(&mut self, blocks: &Grid<u8>, [xs, ys]: &[Vec<f32>; 2], colour: Colour) {
        let mut cover = Grid::filled(self.0.width(), self.0.height(), 0.0);
        let share = |at: u32, from: f32, to: f32| to.min(at as f32 + 1.0) - from.max(at as f32);
        for pos in blocks.positions().filter(|&it| blocks[it] == WALL) {
            let (x, y) = (pos.x as usize, pos.y as usize);
            for row in ys[y] as u32..(ys[y + 1].ceil() as u32).min(cover.height()) {
                for column in xs[x] as u32..(xs[x + 1].ceil() as u32).min(cover.width()) {
                    cover[Pos::new(column, row)] +=
                        share(column, xs[x], xs[x + 1]) * share(row, ys[y], ys[y + 1]);
                }
            }
        }
        cover
            .positions()
            .for_each(|it| self.blend(it, colour, cover[it]));
    }

    pub(super) fn pixels(&self) -> Pixels {
        let rgba = |it: &[f32; 3]| [it[0], it[1], it[2], 255.0].map(|it| it.round() as u8);
        let rgba = self.0.values().iter().flat_map(rgba).collect();
        Pixels::new(self.0.width(), self.0.height(), rgba).unwrap()
    }
}

/// A maze of `columns` by `rows` rooms as blocks, closed all round.
pub(super) fn rooms(columns: u32, rows: u32, random: &mut Random) -> Grid<u8> {
    use Style::{Backtracker, Braided, Division, Kruskal, Prim, Wilson};
    let style = random.pick(&[Backtracker, Prim, Kruskal, Wilson, Division, Braided]);
    let (width, height) = (2 * columns + 1, 2 * rows + 1);
    let maze = generate(width - 2, height - 2, style.unwrap(), random.bits()).unwrap();
    let mut blocks = Grid::filled(width, height, WALL);
    for pos in maze.blocks().positions().filter(|&it| maze.is_open(it)) {
        let is_post = pos.x % 2 == 1 && pos.y % 2 == 1;
        blocks[Pos::new(pos.x + 1, pos.y + 1)] = if is_post { WALL } else { 0 };
    }
    blocks
}

/// Where `count` blocks begin, and the last ends, if walls and rooms take turns.
pub(super) fn lines(count: u32, start: f32, wall: f32, room: f32) -> Vec<f32> {
    let line = |it: u32| start + it.div_ceil(2) as f32 * wall + (it / 2) as f32 * room;
    (0..=count).map(line).collect()
}

#[cfg(feature = "cli")]
pub(super) fn through_jpeg(pixels: &Pixels, quality: u8) -> Pixels {
    use ::image::{RgbImage, codecs::jpeg::JpegEncoder};
    let (width, height) = (pixels.width(), pixels.height());
    let picture = RgbImage::from_fn(width, height, |x, y| pixels.colour(x, y).into());
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, quality);
    encoder.encode_image(&picture).unwrap();
    let decoded = ::image::load_from_memory(&file).unwrap();
    Pixels::new(width, height, decoded.into_rgba8().into_raw()).unwrap()
}

#[cfg(not(feature = "cli"))]
pub(super) fn through_jpeg(pixels: &Pixels, _quality: u8) -> Pixels {
    pixels.clone()
}
