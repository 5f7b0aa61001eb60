//! Walls, floor and tints as pixels, a tile at a time.

use super::camera::{SHARP_SCALE, Viewport};
use super::scene::Scene;
use crate::grid::{Grid, Pos};
use crate::maze::WALL;
use crate::web::browser::theme::{Ink, Palette, Rgb};
use crate::web::picture::{Mask, Overview, Trail};

/// Texels along a tile's side.
const SIDE: u32 = 256;

/// Longer routes are part of the tiles while zoomed out, when a line would have too many bends.
const MAX_STEPS_AS_LINE: usize = 4000;

/// Below this many CSS pixels a block, the board counts as zoomed out.
const CLOSE_SCALE: f64 = 9.0;

/// Walls too thin to tell apart are faded, so that the route and tints stand out among them.
const FADED_WALL_OPACITY: f64 = 0.6;

/// A square of texels, each of 2^level by 2^level blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    pub(super) level: u32,
    /// The first texel.
    pub(super) corner: Pos,
    with_trail: bool,
    is_faded: bool,
}

pub(super) fn trail_is_tiled(trail: &Trail, view: &Viewport) -> bool {
    trail.len() > MAX_STEPS_AS_LINE && view.css_scale() < CLOSE_SCALE
}

/// The tiles in view. A texel is never smaller than a pixel, so none is skipped.
pub(super) fn visible(scene: &Scene, view: &Viewport) -> Vec<Tile> {
    let top = scene.ground.walls.top_level();
    let covers_a_pixel = |level: &u32| view.scale * f64::from(1_u32 << level) >= 1.0;
    let level = match view.scale >= SHARP_SCALE {
        true => 0,
        false => (1..top).find(covers_a_pixel).unwrap_or(top),
    };
    let with_trail = scene
        .trail
        .as_ref()
        .is_some_and(|it| trail_is_tiled(it, view));
    let is_faded = view.css_scale() < SHARP_SCALE || with_trail;
    let (first, last) = view.visible();
    let span = |first: u32, last: u32| (first >> level) / SIDE..=(last >> level) / SIDE;
    let tile = move |x, y| Tile {
        level,
        corner: Pos::new(x * SIDE, y * SIDE),
        with_trail,
        is_faded,
    };
    span(first.y, last.y)
        .flat_map(|y| span(first.x, last.x).map(move |x| tile(x, y)))
        .collect()
}

impl Tile {
    /// The tile's texels as RGBA. Tiles at the board's right and bottom edges are smaller.
    pub(super) fn render(self, scene: &Scene, palette: &mut Palette) -> Grid<[u8; 4]> {
        let (blocks, walls) = (scene.ground.maze.blocks(), &scene.ground.walls);
        let source = self.source(blocks, walls);
        let width = (source.width() - self.corner.x).min(SIDE);
        let height = (source.height() - self.corner.y).min(SIDE);
        let mut texels = Grid::filled(width, height, opaque(palette.rgb(Ink::FLOOR)));
        let opacity = if self.is_faded {
            FADED_WALL_OPACITY
        } else {
            1.0
        };
        self.blend(&mut texels, source, WALL, palette.rgb(Ink::WALL), opacity);
        for tint in &scene.tints {
            let source = self.source(&tint.mask.blocks, &tint.mask.overview);
            self.blend(
                &mut texels,
                source,
                Mask::MEMBER,
                palette.rgb(tint.ink),
                tint.opacity,
            );
        }
        if let Some(trail) = scene.trail.as_ref().filter(|_| self.with_trail) {
            self.plot(&mut texels, trail, palette.rgb(Ink::ACCENT));
        }
        texels
    }

    fn source<'a>(self, blocks: &'a Grid<u8>, overview: &'a Overview) -> &'a Grid<u8> {
        if self.level == 0 {
            blocks
        } else {
            overview.level(self.level)
        }
    }

    fn blend(
        self,
        texels: &mut Grid<[u8; 4]>,
        source: &Grid<u8>,
        member: u8,
        ink: Rgb,
        opacity: f64,
    ) {
        let weights: [u32; 256] = std::array::from_fn(|value| {
            let share = match self.level {
                0 => f64::from(value == usize::from(member)),
                _ => value as f64 / 255.0,
            };
            (share * opacity * 256.0) as u32
        });
        // Red and blue are mixed in one multiplication, green and alpha in another.
        const LANES: u32 = 0x00ff_00ff;
        let ink = u32::from_le_bytes(opaque(ink));
        let width = texels.width() as usize;
        for (y, row) in (self.corner.y..).zip(texels.values_mut().chunks_mut(width)) {
            let values = &source.row(y)[self.corner.x as usize..];
            for x in 0..width {
                let (weight, under) = (weights[usize::from(values[x])], u32::from_le_bytes(row[x]));
                let even = (under & LANES) * (256 - weight) + (ink & LANES) * weight;
                let odd = (under >> 8 & LANES) * (256 - weight) + (ink >> 8 & LANES) * weight;
                row[x] = (even >> 8 & LANES | odd & !LANES).to_le_bytes();
            }
        }
    }

    fn plot(self, texels: &mut Grid<[u8; 4]>, trail: &Trail, ink: Rgb) {
        let Self { level, corner, .. } = self;
        let block =
            |offset: u32| Pos::new((corner.x + offset) << level, (corner.y + offset) << level);
        for stretch in trail.near(block(0), block(SIDE)) {
            stretch.for_each(|pos| {
                let x = (pos.x >> level).wrapping_sub(corner.x);
                let texel = Pos::new(x, (pos.y >> level).wrapping_sub(corner.y));
                if texels.contains(texel) {
                    texels[texel] = opaque(ink);
                }
            });
        }
    }
}

fn opaque(Rgb([red, green, blue]): Rgb) -> [u8; 4] {
    [red, green, blue, 255]
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::super::camera::{Camera, Screen};
    use super::super::scene::Ground;
    use super::*;
    use crate::maze::{Layout, Maze};

    const SCREEN: Screen = Screen {
        size: (600.0, 600.0),
        ratio: 1.0,
    };

    #[test]
    fn walls_and_floor_get_their_exact_colours() {
        let scene = Scene::new(Ground::new(Rc::new(Maze::sketch("SX/1G"))));
        let (floor, wall) = (Rgb([250, 251, 252]), Rgb([10, 20, 30]));
        let mut palette = Palette::fixed(&[(Ink::FLOOR, floor), (Ink::WALL, wall)]);
        let tiles = visible(&scene, &Camera::default().viewport(SCREEN, scene.size()));
        let texels = tiles[0].render(&scene, &mut palette);
        assert_eq!(texels.values(), [floor, wall, floor, floor].map(opaque));
    }

    #[test]
    fn a_large_maze_needs_no_more_tiles_than_cover_the_screen() {
        let maze = Maze::new(Grid::filled(3000, 3000, 0), Layout::Blocks).unwrap();
        let scene = Scene::new(Ground::new(Rc::new(maze)));
        let mut camera = Camera::default();
        for _ in 0..12 {
            let view = camera.viewport(SCREEN, scene.size());
            assert!((1..=16).contains(&visible(&scene, &view).len()));
            camera.adjust(&view, view.middle(), view.middle(), 1.7);
        }
    }
}
