//! Which part of the board is in view, and how large.

use super::scene::Point;
use crate::grid::Pos;

/// From this many pixels a block, blocks are drawn one by one at a whole number of pixels.
pub(super) const SHARP_SCALE: f64 = 2.0;

const MAX_BLOCK_CSS_PIXELS: f64 = 200.0;

/// The screen that a board is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Screen {
    /// In device pixels, as are all screen lengths here.
    pub(super) size: Point,
    /// Device pixels in a CSS pixel.
    pub(super) ratio: f64,
}

/// What the user has done to the view. The default shows the whole board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera(Option<Aim>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    /// In blocks.
    centre: Point,
    /// Pixels a block, before rounding, so that small zoom steps add up.
    scale: f64,
}

/// The mapping between blocks and pixels for one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewport {
    pub(super) screen: Screen,
    /// The board's size in blocks.
    board: Point,
    /// Pixels a block.
    pub(super) scale: f64,
    /// The pixel of the board's top left corner.
    origin: Point,
    /// The same before rounding, which far out would move the board by many blocks.
    exact_origin: Point,
}

fn fitting_scale(screen: Screen, board: Point) -> f64 {
    let scale = (screen.size.0 / board.0).min(screen.size.1 / board.1);
    scale.clamp(f64::MIN_POSITIVE, MAX_BLOCK_CSS_PIXELS * screen.ratio)
}

/// Uneven block widths would beat against the maze's lattice.
fn rounded(scale: f64) -> f64 {
    if scale >= SHARP_SCALE {
        scale.floor()
    } else {
        scale
    }
}

impl Camera {
    pub(super) fn is_fitted(self) -> bool {
        self.0.is_none()
    }

    pub(super) fn viewport(self, screen: Screen, board: Point) -> Viewport {
        let fitting = fitting_scale(screen, board);
        let scale = rounded(self.0.map_or(fitting, |aim| aim.scale.max(fitting)));
        let centre = self.0.map_or((0.0, 0.0), |aim| aim.centre);
        // No edge comes further in than it is on the fitted board. So the board cannot be dragged
        // out of sight, yet zooming in on any of its points never has to move that point.
        let origin = |screen: f64, board: f64, centre: f64| {
            let margin = ((screen - board * rounded(fitting)) / 2.0).round();
            let growth = board * (scale - rounded(fitting));
            let aimed = screen / 2.0 - centre * scale;
            aimed.max(margin - growth).min(margin)
        };
        let exact_origin = (
            origin(screen.size.0, board.0, centre.0),
            origin(screen.size.1, board.1, centre.1),
        );
        Viewport {
            screen,
            board,
            scale,
            origin: (exact_origin.0.round(), exact_origin.1.round()),
            exact_origin,
        }
    }

    /// Zooms by `factor`, and moves the point that was under pixel `from` to pixel `to`.
    pub(super) fn adjust(&mut self, view: &Viewport, from: Point, to: Point, factor: f64) {
        let Viewport { screen, board, .. } = *view;
        let fitting = fitting_scale(screen, board);
        let scale = self.0.map_or(fitting, |aim| aim.scale.max(fitting)) * factor;
        let scale = scale.min(MAX_BLOCK_CSS_PIXELS * screen.ratio);
        let origin = view.exact_origin;
        let held = Viewport { origin, ..*view }.to_board(from);
        let centre = (
            held.0 + (screen.size.0 / 2.0 - to.0) / rounded(scale),
            held.1 + (screen.size.1 / 2.0 - to.1) / rounded(scale),
        );
        self.0 = (scale > fitting * 1.0001).then_some(Aim { centre, scale });
    }

    /// Pans just enough to bring `point` well into view.
    pub(super) fn reveal(&mut self, view: &Viewport, point: Point) {
        let at = view.to_screen(point);
        let inside = |at: f64, size: f64| at.clamp(size * 0.15, size * 0.85);
        let to = (
            inside(at.0, view.screen.size.0),
            inside(at.1, view.screen.size.1),
        );
        self.adjust(view, at, to, 1.0);
    }
}

impl Viewport {
    /// The size of a block as the user sees it.
    pub(super) fn css_scale(&self) -> f64 {
        self.scale / self.screen.ratio
    }

    pub(super) fn middle(&self) -> Point {
        (self.screen.size.0 / 2.0, self.screen.size.1 / 2.0)
    }

    pub(super) fn to_screen(self, (x, y): Point) -> Point {
        (
            self.origin.0 + x * self.scale,
            self.origin.1 + y * self.scale,
        )
    }

    fn to_board(self, (x, y): Point) -> Point {
        (
            (x - self.origin.0) / self.scale,
            (y - self.origin.1) / self.scale,
        )
    }

    /// `point`, moved if need be so that a figure reaching `css_reach` from it is not cut off at
    /// the edge of the screen. A point outside the screen stays there.
    pub(super) fn inset(&self, point: Point, css_reach: f64) -> Point {
        let (reach, (x, y)) = (css_reach * self.screen.ratio, self.to_screen(point));
        let inside = |at: f64, size: f64| match (0.0..=size).contains(&at) {
            true => at.max(reach).min(size - reach),
            false => at,
        };
        self.to_board((inside(x, self.screen.size.0), inside(y, self.screen.size.1)))
    }

    pub(super) fn block_at(&self, pixel: Point) -> Option<Pos> {
        let (x, y) = self.to_board(pixel);
        let is_inside = (0.0..self.board.0).contains(&x) && (0.0..self.board.1).contains(&y);
        is_inside.then(|| Pos::new(x as u32, y as u32))
    }

    pub(super) fn nearest_block(&self, pixel: Point) -> Pos {
        let (x, y) = self.to_board(pixel);
        Pos::new(
            x.min(self.board.0 - 1.0) as u32,
            y.min(self.board.1 - 1.0) as u32,
        )
    }

    /// The first and the last block in view.
    pub(super) fn visible(&self) -> (Pos, Pos) {
        (
            self.nearest_block((0.0, 0.0)),
            self.nearest_block(self.screen.size),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Screen = Screen {
        size: (800.0, 600.0),
        ratio: 1.0,
    };

    #[test]
    fn a_fitted_board_is_centred_on_whole_pixels() {
        let view = Camera::default().viewport(SCREEN, (31.0, 31.0));
        assert_eq!((view.scale, view.origin), (19.0, (106.0, 6.0)));
        assert_eq!(view.visible(), (Pos::new(0, 0), Pos::new(30, 30)));
        assert_eq!(view.block_at((105.0, 300.0)), None);
    }

    #[test]
    fn zooming_holds_the_point_under_the_pointer_and_zooming_out_fits_again() {
        let (board, pointer) = ((8001.0, 8001.0), (300.0, 200.0));
        let mut camera = Camera::default();
        camera.adjust(&camera.viewport(SCREEN, board), pointer, pointer, 100.0);
        let before = camera.viewport(SCREEN, board).to_board(pointer);
        camera.adjust(&camera.viewport(SCREEN, board), pointer, pointer, 3.0);
        let after = camera.viewport(SCREEN, board).to_board(pointer);
        assert!((before.0 - after.0).abs() < 0.1 && (before.1 - after.1).abs() < 0.1);
        camera.adjust(&camera.viewport(SCREEN, board), pointer, pointer, 0.001);
        assert!(camera.is_fitted());
    }

    #[test]
    fn the_board_cannot_be_dragged_out_of_sight() {
        let board = (100.0, 100.0);
        let mut camera = Camera::default();
        camera.adjust(&camera.viewport(SCREEN, board), (0.0, 0.0), (1e6, 1e6), 4.0);
        assert_eq!(camera.viewport(SCREEN, board).origin, (100.0, 0.0));
    }

    #[test]
    fn every_notch_of_the_wheel_keeps_the_block_under_the_pointer() {
        for side in [31.0, 101.0, 2001.0, 8001.0] {
            for pointer in [(151.0, 57.0), (400.0, 300.0), (647.0, 547.0)] {
                let (board, mut camera) = ((side, side), Camera::default());
                let held = camera.viewport(SCREEN, board).to_board(pointer);
                for _ in 0..30 {
                    camera.adjust(&camera.viewport(SCREEN, board), pointer, pointer, 1.4);
                    let (x, y) = camera.viewport(SCREEN, board).to_screen(held);
                    assert!((x - pointer.0).abs() <= 0.51 && (y - pointer.1).abs() <= 0.51);
                }
            }
        }
    }
}
