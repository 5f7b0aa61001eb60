//! A whole scene as a picture file.

use std::fmt::{self, Write};

use super::axes::ticks;
use super::camera::{Camera, Screen, Viewport};
use super::figures;
use super::painter::{BASELINE, DASH, FONT, Painter};
use super::scene::{Mark, Point, Scene};
use crate::grid::Grid;
use crate::maze::WALL;
use crate::web::browser::download;
use crate::web::browser::theme::{Ink, Palette};
use crate::web::picture::Mask;
use crate::words::grouped;

/// Within what every browser allows a canvas.
const MAX_PNG_SIDE: f64 = 4096.0;

/// An SVG names every wall, so viewers stall beyond this.
const MAX_SVG_BLOCKS: usize = 512 * 512;

/// Up to this many blocks an SVG is scaled to show digits.
const MAX_SVG_BLOCKS_WITH_DIGITS: usize = 128 * 128;

fn whole(scene: &Scene, scale: f64) -> Viewport {
    let board = scene.size();
    let size = ((board.0 * scale).ceil(), (board.1 * scale).ceil());
    Camera::default().viewport(Screen { size, ratio: 1.0 }, board)
}

pub(crate) fn save_png(name: &str, scene: &Scene) {
    let longest = scene.size().0.max(scene.size().1);
    let scale = (1200.0 / longest)
        .clamp(24.0, 96.0)
        .min(MAX_PNG_SIDE / longest);
    let view = whole(scene, if scale >= 2.0 { scale.floor() } else { scale });
    let canvas = download::new_canvas(view.screen.size.0 as u32, view.screen.size.1 as u32);
    if Painter::default().paint(&canvas, scene, &view).is_ok() {
        download::save_png(name, &canvas);
    }
}

pub(crate) fn save_svg(name: &str, scene: &Scene) -> Result<(), String> {
    if scene.ground.maze.blocks().values().len() > MAX_SVG_BLOCKS {
        let most = grouped(MAX_SVG_BLOCKS);
        return Err(format!(
            "An SVG can hold up to {most} cells. Save this maze as PNG instead."
        ));
    }
    let mut svg = String::new();
    write_svg(&mut svg, scene, false).map_err(|it| it.to_string())?;
    download::save(name, svg.as_bytes());
    Ok(())
}

/// An SVG with a grid and axes to work on, unless the cells would be too small for a pencil.
pub(crate) fn for_paper(scene: &Scene) -> Option<String> {
    let (mut svg, cells) = (String::new(), scene.ground.maze.blocks().values().len());
    (cells <= MAX_SVG_BLOCKS_WITH_DIGITS).then(|| write_svg(&mut svg, scene, true).ok())??;
    Some(svg)
}

fn write_svg(svg: &mut String, scene: &Scene, is_for_paper: bool) -> fmt::Result {
    let palette = &mut Palette::default();
    let blocks = scene.ground.maze.blocks();
    let has_digits = blocks.values().len() <= MAX_SVG_BLOCKS_WITH_DIGITS;
    let view = whole(scene, if has_digits { 32.0 } else { 10.0 });
    let (width, height) = view.screen.size;
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="{FONT}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    let (floor, wall) = (palette.rgb(Ink::FLOOR), palette.rgb(Ink::WALL));
    writeln!(
        svg,
        r#"<rect width="{width}" height="{height}" fill="{floor}" stroke="{wall}"/>"#
    )?;
    let walls = (blocks, WALL, Ink::WALL, 1.0);
    let tints = scene
        .tints
        .iter()
        .map(|it| (&it.mask.blocks, Mask::MEMBER, it.ink, it.opacity));
    for (blocks, member, ink, opacity) in std::iter::once(walls).chain(tints) {
        let (colour, scale, runs) = (palette.rgb(ink), view.scale, runs(blocks, member));
        writeln!(
            svg,
            r#"<path transform="scale({scale})" shape-rendering="crispEdges" fill="{colour}" opacity="{opacity}" d="{runs}"/>"#
        )?;
    }
    let ruling = is_for_paper.then(|| ruling(scene, &view));
    for mark in ruling
        .into_iter()
        .flatten()
        .chain(figures::marks(scene, &view))
    {
        write_mark(svg, &mark, &view, palette)?;
    }
    writeln!(svg, "</svg>")
}

/// The lines between floor blocks, and the axes' numbers, which stand outside the picture's box.
fn ruling(scene: &Scene, view: &Viewport) -> Vec<Mark> {
    let line = |(from, to)| Mark::line(vec![from, to], 0.02, Ink("--control-line"));
    let mut marks: Vec<Mark> = figures::seams(scene, view).into_iter().map(line).collect();
    let longest = scene.size().0.max(scene.size().1);
    let size = longest / 60.0;
    // As on a screen of about a page's width.
    let page = whole(scene, (700.0 / longest).floor().clamp(1.0, 200.0));
    let offsets = [(0.0, -size), (-1.3 * size, 0.0)];
    for (ticks, (dx, dy)) in ticks(&scene.ground.maze, &page).into_iter().zip(offsets) {
        marks.extend(ticks.into_iter().map(|(number, (x, y))| Mark::Text {
            at: (x / page.scale + dx, y / page.scale + dy),
            text: number.to_string(),
            size,
            bold: false,
            ink: Ink::MUTED,
        }));
    }
    marks
}

/// A path with one rectangle for each run of `member` in a row.
fn runs(blocks: &Grid<u8>, member: u8) -> String {
    let mut path = String::new();
    for y in 0..blocks.height() {
        let mut x = 0;
        for run in blocks.row(y).chunk_by(u8::eq) {
            if run[0] == member {
                let _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    path
}

fn write_mark(
    svg: &mut String,
    mark: &Mark,
    view: &Viewport,
    palette: &mut Palette,
) -> fmt::Result {
    let tenths = |length: f64| (length * view.scale * 10.0).round() / 10.0;
    let list = |points: &[Point]| -> String {
        points
            .iter()
            .map(|&(x, y)| format!("{},{} ", tenths(x), tenths(y)))
            .collect()
    };
    match mark {
        Mark::Line {
            points,
            width,
            dashed,
            ink,
        } => {
            let [dash, gap] = DASH.map(|length| tenths(length * width * f64::from(*dashed)));
            let (points, colour, width) = (list(points), palette.rgb(*ink), tenths(*width));
            writeln!(
                svg,
                r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dash} {gap}"/>"#
            )
        }
        Mark::Area {
            corners,
            opacity,
            ink,
        } => {
            let (points, colour) = (list(corners), palette.rgb(*ink));
            writeln!(
                svg,
                r#"<polygon points="{points}" fill="{colour}" opacity="{opacity}"/>"#
            )
        }
        Mark::Disc { at, radius, ink } => {
            let (x, y, radius, colour) = (
                tenths(at.0),
                tenths(at.1),
                tenths(*radius),
                palette.rgb(*ink),
            );
            writeln!(
                svg,
                r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#
            )
        }
        Mark::Text {
            at,
            text,
            size,
            bold,
            ink,
        } => {
            let (x, y, size) = (tenths(at.0), tenths(at.1 + size * BASELINE), tenths(*size));
            let (weight, colour) = (if *bold { 700 } else { 400 }, palette.rgb(*ink));
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            writeln!(
                svg,
                r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" fill="{colour}">{text}</text>"#
            )
        }
    }
}
