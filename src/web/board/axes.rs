//! The numbers of the columns and rows, along the top and the left of what is in view.

use super::camera::Viewport;
use super::scene::{Point, centre};
use crate::grid::Pos;
use crate::maze::Maze;

/// The room that a digit needs, in CSS pixels.
const DIGIT_WIDTH: f64 = 8.0;

/// For the columns and then the rows: each number, with the point on the edge where it belongs, in
/// CSS pixels. They go up in the smallest round step that leaves them room.
pub(super) fn ticks(maze: &Maze, view: &Viewport) -> [Vec<(u32, Point)>; 2] {
    let (first, last) = view.visible();
    let (first, last) = (maze.position_of(first), maze.position_of(last));
    let pixel = |it| view.to_screen(centre(maze.block_of(Pos::new(it, it))));
    let (size, ratio) = (view.screen.size, view.screen.ratio);
    let pitch = (pixel(1).0 - pixel(0).0) / ratio;
    let room = DIGIT_WIDTH * f64::from(digits(last.x.max(last.y)) + 1);
    let mut steps = (0..8).flat_map(|power| [1, 2, 5].map(|it| it * 10_u32.pow(power)));
    let step = steps
        .find(|&it| f64::from(it) * pitch >= room)
        .unwrap_or(u32::MAX);
    let corner = view.to_screen((0.0, 0.0));
    let along = |is_rows: bool| {
        let (from, to) = if is_rows {
            (first.y, last.y)
        } else {
            (first.x, last.x)
        };
        let tick = |number| {
            let (x, y) = match is_rows {
                true => (corner.0.max(0.0), pixel(number).1),
                false => (pixel(number).0, corner.1.max(0.0)),
            };
            let is_in_view = (0.0..=size.0).contains(&x) && (0.0..=size.1).contains(&y);
            is_in_view.then_some((number, (x / ratio, y / ratio)))
        };
        let numbers = (from..=to).filter(|it| it % step == 0);
        numbers.filter_map(tick).collect()
    };
    [along(false), along(true)]
}

pub(super) fn digits(number: u32) -> u32 {
    number.max(1).ilog10() + 1
}

/// The ticks as elements, which `static/board.css` sets beside their points.
pub(super) fn markup(maze: &Maze, view: &Viewport) -> String {
    let mut markup = String::new();
    for (class, ticks) in ["x", "y"].into_iter().zip(ticks(maze, view)) {
        for (number, (x, y)) in ticks {
            let (x, y) = (x as u32, y as u32);
            markup +=
                &format!(r#"<span class="{class}" style="left:{x}px;top:{y}px">{number}</span>"#);
        }
    }
    markup
}

#[cfg(test)]
mod tests {
    use super::super::camera::{Camera, Screen};
    use super::*;
    use crate::grid::Grid;
    use crate::maze::Layout;

    #[test]
    fn each_number_stands_by_its_own_position_at_any_zoom() {
        let (size, ratio) = ((1600.0, 1200.0), 2.0);
        for (side, layout) in [
            (7, Layout::Blocks),
            (2001, Layout::Blocks),
            (33, Layout::Rooms),
        ] {
            let maze = Maze::new(Grid::filled(side, side, 0), layout).unwrap();
            let mut camera = Camera::default();
            for _ in 0..10 {
                let view = camera.viewport(Screen { size, ratio }, (side.into(), side.into()));
                for (axis, ticks) in ticks(&maze, &view).into_iter().enumerate() {
                    assert!((1..=50).contains(&ticks.len()));
                    for (number, (x, y)) in ticks {
                        let pos = maze.position_of(view.nearest_block((x * ratio, y * ratio)));
                        assert_eq!([pos.x, pos.y][axis], number);
                    }
                }
                camera.adjust(&view, (700.0, 500.0), (700.0, 500.0), 2.3);
            }
        }
    }
}
