//! Turns everything above the tiles into marks, for the blocks in view.

use super::camera::Viewport;
use super::scene::{Badge, Mark, Point, Scene, Shape, centre, square};
use super::tiles::trail_is_tiled;
use crate::grid::{Grid, Pos};
use crate::maze::WALL;
use crate::web::browser::theme::Ink;
use crate::web::picture::Trail;

// In CSS pixels.
const DIGITS_FROM_SCALE: f64 = 14.0;
const LABELS_FROM_SCALE: f64 = 28.0;
const MIN_LINE_WIDTH: f64 = 2.0;
const MIN_TEXT_SIZE: f64 = 7.5;
const COARSE_TEXT_SIZE: f64 = 9.0;
const MIN_BADGE_RADIUS: f64 = 10.0;

/// A larger maze has thin walls in its PNG too, where the route must leave them readable.
const MAX_SIDE_FOR_WIDE_ROUTE: f64 = 400.0;

/// More goals than this in view would hide the maze, and take long to draw.
const MAX_GOAL_BADGES: usize = 2000;

/// The marks to draw, in order, with their least sizes applied.
pub(super) fn marks(scene: &Scene, view: &Viewport) -> Vec<Mark> {
    let scale = view.css_scale();
    let shows_digits = scene.digits && scale >= DIGITS_FROM_SCALE;
    let shows_labels = scene.labels.is_some() && scale >= LABELS_FROM_SCALE;
    let mut marks = scene.under.clone();
    let trail = scene
        .trail
        .as_deref()
        .filter(|it| !trail_is_tiled(it, view));
    if let Some(trail) = trail {
        let (first, last) = view.visible();
        let width = if shows_digits || shows_labels {
            0.3 - 0.12 * roominess(view)
        } else if scene.size().0.max(scene.size().1) <= MAX_SIDE_FOR_WIDE_ROUTE {
            // Among thin walls it must fill its corridor to stand out.
            (6.0 / scale).clamp(0.6, 1.0)
        } else {
            0.6
        };
        let line = |points| Mark::line(points, width, Ink::ACCENT);
        marks.extend(
            trail
                .near(first, last)
                .map(|it| line(it.map(centre).collect())),
        );
    }
    if shows_digits || shows_labels {
        add_digits(&mut marks, scene, view, trail, shows_labels);
    }
    marks.extend_from_slice(&scene.over);
    let is_tiny = |it: &Mark| matches!(it, Mark::Text { size, .. } if size * scale < MIN_TEXT_SIZE);
    if scene.over.iter().any(is_tiny) {
        marks.extend(scene.coarse.iter().cloned().map(|mut mark| {
            if let Mark::Text { size, .. } = &mut mark {
                *size = size.min(COARSE_TEXT_SIZE / scale);
            }
            mark
        }));
    }
    for badge in end_badges(scene, view).iter().chain(&scene.badges) {
        let at = view.inset(badge.at, MIN_BADGE_RADIUS * 1.2);
        add_badge(&mut marks, &Badge { at, ..*badge }, scale);
    }
    marks.retain_mut(|mark| match mark {
        Mark::Line { width, .. } => {
            *width = width.max(MIN_LINE_WIDTH / scale);
            true
        }
        _ => !is_tiny(mark),
    });
    marks
}

/// The faint lines between floor blocks, as pairs of ends. There are none while blocks are small.
pub(super) fn seams(scene: &Scene, view: &Viewport) -> Vec<(Point, Point)> {
    let mut seams = Vec::new();
    if view.css_scale() >= DIGITS_FROM_SCALE {
        let blocks = scene.ground.maze.blocks();
        let is_floor = |x, y| blocks.get(Pos::new(x, y)).is_some_and(|&it| it != WALL);
        for Pos { x, y } in blocks_in(view).filter(|it| is_floor(it.x, it.y)) {
            let (right, bottom) = (f64::from(x + 1), f64::from(y + 1));
            if is_floor(x + 1, y) {
                seams.push(((right, bottom - 1.0), (right, bottom)));
            }
            if is_floor(x, y + 1) {
                seams.push(((right - 1.0, bottom), (right, bottom)));
            }
        }
    }
    seams
}

fn blocks_in(view: &Viewport) -> impl Iterator<Item = Pos> {
    let (first, last) = view.visible();
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos::new(x, y)))
}

/// From 0 for blocks that barely hold a digit to 1 for large ones, whose figures can be lighter.
fn roominess(view: &Viewport) -> f64 {
    ((view.css_scale() - 20.0) / 30.0).clamp(0.0, 1.0)
}

/// Digits on the route sit on beads, so the line never runs through them.
fn add_digits(
    marks: &mut Vec<Mark>,
    scene: &Scene,
    view: &Viewport,
    trail: Option<&Trail>,
    shows_labels: bool,
) {
    let (first, last) = view.visible();
    let local = |pos: Pos| Pos::new(pos.x.wrapping_sub(first.x), pos.y.wrapping_sub(first.y));
    let mut on_route = Grid::filled(local(last).x + 1, local(last).y + 1, false);
    for pos in trail.iter().flat_map(|it| it.near(first, last)).flatten() {
        if on_route.contains(local(pos)) {
            on_route[local(pos)] = true;
        }
    }
    let (size, radius) = (0.58 - 0.22 * roominess(view), 0.41 - 0.11 * roominess(view));
    let fine = (8.0 / view.css_scale()).max(0.2);
    let maze = &scene.ground.maze;
    let blocks = maze.blocks();
    // On anything but the bare floor, the quieter ink would be too faint.
    let is_bare = scene.tints.is_empty() && scene.under.is_empty();
    let plain_ink = if is_bare { Ink::MUTED } else { Ink::TEXT };
    // Like after like, because changing a canvas's font is slow.
    let mut texts: [Vec<Mark>; 2] = Default::default();
    let is_end = |block| {
        let pos = maze.position_of(block);
        blocks[block] == 0 && (maze.start() == Some(pos) || maze.is_goal(pos))
    };
    let is_position = |block| maze.block_of(maze.position_of(block)) == block;
    for block in blocks_in(view).filter(|&it| blocks[it] != WALL && is_position(it) && !is_end(it))
    {
        let (at, is_on_route) = (centre(block), on_route[local(block)]);
        let ink = if is_on_route {
            Ink::ON_ACCENT
        } else {
            plain_ink
        };
        let mut write = |(dx, dy): Point, text: String, size: f64, bold: bool| {
            texts[usize::from(bold)].push(Mark::Text {
                at: (at.0 + dx, at.1 + dy),
                size: size.min(1.4 / text.chars().count() as f64),
                text,
                bold,
                ink,
            });
        };
        let (coins, ink) = (char::from(b'0' + blocks[block]).into(), Ink::ACCENT);
        let Some(labels) = scene.labels.as_ref().filter(|_| shows_labels) else {
            marks.extend(is_on_route.then_some(Mark::Disc { at, radius, ink }));
            write((0.0, 0.0), coins, size, is_on_route);
            continue;
        };
        marks.extend(is_on_route.then(|| Mark::Area {
            corners: square(at, 0.44),
            opacity: 1.0,
            ink,
        }));
        if scene.digits {
            write((0.31, 0.3), coins, fine, false);
        }
        if let Some([number, above]) = labels(maze.position_of(block)) {
            write((0.0, 0.02), number, 0.36, true);
            write((0.0, -0.29), above, fine, false);
        }
    }
    marks.extend(texts.into_iter().flatten());
}

fn end_badges(scene: &Scene, view: &Viewport) -> Vec<Badge> {
    if !scene.ends {
        return Vec::new();
    }
    let maze = &scene.ground.maze;
    let (first, last) = view.visible();
    let badge = |block, shape, letter, ink| Badge {
        at: centre(block),
        shape,
        letter,
        ink,
    };
    let above = maze
        .goals()
        .partition_point(|&goal| maze.block_of(goal).y < first.y);
    let goals = maze.goals()[above..]
        .iter()
        .map(|&goal| maze.block_of(goal))
        .take_while(|block| block.y <= last.y)
        .filter(|block| (first.x..=last.x).contains(&block.x))
        .take(MAX_GOAL_BADGES)
        .map(|block| badge(block, Shape::Diamond, 'G', Ink::ORANGE));
    let start = maze
        .start()
        .map(|it| badge(maze.block_of(it), Shape::Square, 'S', Ink::GREEN));
    goals.chain(start).collect()
}

fn add_badge(marks: &mut Vec<Mark>, badge: &Badge, scale: f64) {
    let Badge {
        at,
        shape,
        letter,
        ink,
    } = *badge;
    let radius = (MIN_BADGE_RADIUS / scale).max(0.4);
    let figure = |radius: f64, ink| {
        let (x, y, reach) = (at.0, at.1, radius * 1.22);
        let corners = match shape {
            Shape::Round => return Mark::Disc { at, radius, ink },
            Shape::Square => square(at, radius * 0.92),
            Shape::Diamond => vec![
                (x, y - reach),
                (x + reach, y),
                (x, y + reach),
                (x - reach, y),
            ],
        };
        let opacity = 1.0;
        Mark::Area {
            corners,
            opacity,
            ink,
        }
    };
    // A badge larger than its block needs a rim to stand out from the walls around it.
    if radius > 0.45 {
        marks.push(figure(radius + 1.5 / scale, Ink::FLOOR));
    }
    marks.push(figure(radius, ink));
    marks.push(Mark::Text {
        at,
        text: letter.into(),
        size: radius * 1.25,
        bold: true,
        ink: if ink == Ink::ACCENT {
            Ink::ON_ACCENT
        } else {
            Ink::ON_BRIGHT
        },
    });
}
