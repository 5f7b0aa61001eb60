//! What pointers and keys do on a board: move the camera, or touch its blocks.

use super::camera::{Camera, Viewport};
use super::scene::{Point, centre};
use crate::grid::{Direction, Pos};

// In CSS pixels.
const TAP_SLACK: f64 = 6.0;
const MIN_SWIPE: f64 = 24.0;
const KEY_PAN: f64 = 80.0;

pub(super) const ZOOM_STEP: f64 = 1.6;

/// What dragging with one pointer does. Two pointers, or another mouse button, always pan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Drag {
    #[default]
    Pan,
    Paint,
    Swipe,
}

/// Something the user did to the board's blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Touch {
    /// The pointer or the keyboard's cursor is over this block, or over none.
    Hover(Option<Pos>),
    Tap(Pos),
    /// A stroke begins. Only with [`Drag::Paint`], as are the next two.
    Press(Pos),
    Stroke(Pos),
    Release,
    Swipe(Direction),
}

#[derive(Default)]
pub(super) struct Gestures {
    pub(super) camera: Camera,
    /// The block that the keyboard points at.
    pub(super) cursor: Option<Pos>,
    pointers: Vec<(i32, Point)>,
    press: Option<Press>,
    hovered: Option<Pos>,
}

struct Press {
    drag: Drag,
    from: Point,
    has_moved: bool,
    /// A finger paints only once it moves or lifts, because it may be the first of a pinch.
    is_painting: bool,
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

fn midpoint(a: Point, b: Point) -> Point {
    (a.0.midpoint(b.0), a.1.midpoint(b.1))
}

impl Gestures {
    pub(super) fn down(
        &mut self,
        id: i32,
        at: Point,
        drag: Drag,
        is_finger: bool,
        view: &Viewport,
    ) -> Vec<Touch> {
        self.cursor = None;
        self.pointers.retain(|(other, _)| *other != id);
        self.pointers.push((id, at));
        if self.pointers.len() > 1 {
            return self.end_press();
        }
        let block = view
            .block_at(at)
            .filter(|_| drag == Drag::Paint && !is_finger);
        self.press = Some(Press {
            drag,
            from: at,
            has_moved: false,
            is_painting: block.is_some(),
        });
        block.map(Touch::Press).into_iter().collect()
    }

    pub(super) fn moved(&mut self, id: i32, at: Point, view: &Viewport) -> Vec<Touch> {
        let Some(index) = self.pointers.iter().position(|(other, _)| *other == id) else {
            return self.hover(view.block_at(at));
        };
        let before = std::mem::replace(&mut self.pointers[index].1, at);
        if let [first, second] = self.pointers[..] {
            let other = if index == 0 { second.1 } else { first.1 };
            let factor = distance(at, other).max(1.0) / distance(before, other).max(1.0);
            self.camera
                .adjust(view, midpoint(before, other), midpoint(at, other), factor);
            return Vec::new();
        }
        let mut touches = Vec::new();
        if let Some(press) = &mut self.press {
            press.has_moved |= distance(press.from, at) > TAP_SLACK * view.screen.ratio;
            match press.drag {
                Drag::Pan => self.camera.adjust(view, before, at, 1.0),
                Drag::Paint if press.is_painting => {
                    touches.extend(view.block_at(at).map(Touch::Stroke))
                }
                Drag::Paint if press.has_moved => {
                    touches.extend(
                        view.block_at(press.from)
                            .or(view.block_at(at))
                            .map(Touch::Press),
                    );
                    press.is_painting = !touches.is_empty();
                    touches.extend(view.block_at(at).map(Touch::Stroke));
                }
                Drag::Paint | Drag::Swipe => {}
            }
        }
        touches
    }

    pub(super) fn up(&mut self, id: i32, at: Point, view: &Viewport) -> Vec<Touch> {
        let mut touches = Vec::new();
        if let Some(press) = self.press.as_ref().filter(|it| !it.is_painting) {
            let (dx, dy) = (at.0 - press.from.0, at.1 - press.from.1);
            match (
                press.drag,
                view.block_at(press.from).filter(|_| !press.has_moved),
            ) {
                (Drag::Paint, Some(block)) => touches.extend([Touch::Press(block), Touch::Release]),
                (_, Some(block)) => touches.push(Touch::Tap(block)),
                (Drag::Swipe, None)
                    if distance(press.from, at) >= MIN_SWIPE * view.screen.ratio =>
                {
                    touches.push(Touch::Swipe(match dx.abs() > dy.abs() {
                        true if dx < 0.0 => Direction::Left,
                        true => Direction::Right,
                        false if dy < 0.0 => Direction::Up,
                        false => Direction::Down,
                    }));
                }
                _ => {}
            }
        }
        touches.extend(self.cancel(id));
        touches
    }

    pub(super) fn cancel(&mut self, id: i32) -> Vec<Touch> {
        self.pointers.retain(|(other, _)| *other != id);
        self.end_press()
    }

    fn end_press(&mut self) -> Vec<Touch> {
        let stroke = self.press.take().filter(|press| press.is_painting);
        stroke.map(|_| Touch::Release).into_iter().collect()
    }

    pub(super) fn hover(&mut self, block: Option<Pos>) -> Vec<Touch> {
        let has_changed = std::mem::replace(&mut self.hovered, block) != block;
        has_changed
            .then_some(Touch::Hover(block))
            .into_iter()
            .collect()
    }

    pub(super) fn zoom(&mut self, view: &Viewport, factor: f64) {
        self.camera
            .adjust(view, view.middle(), view.middle(), factor);
    }

    /// Whether `key` is the board's. A game keeps the arrows and Enter for itself.
    pub(super) fn takes_key(key: &str, is_game: bool) -> bool {
        let points = arrow(key).is_some() || matches!(key, "Enter" | " ");
        matches!(key, "+" | "=" | "-" | "0") || (points && !is_game)
    }

    /// While `picking`, the arrows move a cursor instead of the camera.
    pub(super) fn key(
        &mut self,
        key: &str,
        shift: bool,
        drag: Drag,
        picking: bool,
        view: &Viewport,
    ) -> Vec<Touch> {
        match (key, arrow(key)) {
            ("+" | "=", _) => self.zoom(view, ZOOM_STEP),
            ("-", _) => self.zoom(view, 1.0 / ZOOM_STEP),
            ("0", _) => self.camera = Camera::default(),
            (_, Some(way)) if picking => {
                return self.move_cursor(way, shift && drag == Drag::Paint, view);
            }
            (_, Some(way)) => {
                let ((dx, dy), step) = (way.offset(), KEY_PAN * view.screen.ratio);
                let from = (f64::from(dx) * step, f64::from(dy) * step);
                self.camera.adjust(view, from, (0.0, 0.0), 1.0);
            }
            _ if picking => {
                return match (self.cursor, drag) {
                    (None, _) => self.move_cursor(Direction::Right, false, view),
                    (Some(block), Drag::Paint) => vec![Touch::Press(block), Touch::Release],
                    (Some(block), _) => vec![Touch::Tap(block)],
                };
            }
            _ => {}
        }
        Vec::new()
    }

    fn move_cursor(&mut self, way: Direction, paints: bool, view: &Viewport) -> Vec<Touch> {
        let on_board = |block: Pos| view.block_at(view.to_screen(centre(block)));
        let from = self.cursor.and_then(on_board);
        let to = match from {
            Some(from) => on_board(from.toward(way)).unwrap_or(from),
            None => view.visible().0,
        };
        self.cursor = Some(to);
        self.camera.reveal(view, centre(to));
        let mut touches = self.hover(Some(to));
        if let Some(from) = from.filter(|_| paints) {
            touches.extend([Touch::Press(from), Touch::Stroke(to), Touch::Release]);
        }
        touches
    }
}

/// The direction of an arrow key.
pub(crate) fn arrow(key: &str) -> Option<Direction> {
    let word = key.strip_prefix("Arrow")?;
    Direction::STRAIGHT
        .into_iter()
        .find(|way| way.word().eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::super::camera::Screen;
    use super::*;

    /// Ten blocks a side, of ten pixels each.
    fn view(gestures: &Gestures) -> Viewport {
        let (size, ratio) = ((100.0, 100.0), 1.0);
        gestures
            .camera
            .viewport(Screen { size, ratio }, (10.0, 10.0))
    }

    fn drag(drag: Drag, is_finger: bool, from: Point, to: Point) -> Vec<Touch> {
        let mut gestures = Gestures::default();
        let view = view(&gestures);
        let down = gestures.down(1, from, drag, is_finger, &view);
        [
            down,
            gestures.moved(1, to, &view),
            gestures.up(1, to, &view),
        ]
        .concat()
    }

    #[test]
    fn a_drag_pans_paints_or_swipes() {
        let (from, to) = ((15.0, 15.0), (55.0, 25.0));
        let stroke = [
            Touch::Press(Pos::new(1, 1)),
            Touch::Stroke(Pos::new(5, 2)),
            Touch::Release,
        ];
        assert_eq!(drag(Drag::Pan, false, from, to), []);
        assert_eq!(
            drag(Drag::Pan, false, from, (16.0, 16.0)),
            [Touch::Tap(Pos::new(1, 1))]
        );
        assert_eq!(drag(Drag::Paint, false, from, to), stroke);
        assert_eq!(drag(Drag::Paint, true, from, to), stroke);
        assert_eq!(
            drag(Drag::Swipe, true, from, to),
            [Touch::Swipe(Direction::Right)]
        );
    }

    #[test]
    fn a_pinch_zooms_and_paints_nothing() {
        let mut gestures = Gestures::default();
        let before = view(&gestures);
        let touches = [
            gestures.down(1, (40.0, 50.0), Drag::Paint, true, &before),
            gestures.down(2, (60.0, 50.0), Drag::Paint, true, &before),
            gestures.moved(2, (80.0, 50.0), &before),
            gestures.up(1, (40.0, 50.0), &before),
            gestures.up(2, (80.0, 50.0), &before),
        ];
        assert_eq!(touches.concat(), []);
        assert_eq!(view(&gestures).scale, 20.0);
    }
}
