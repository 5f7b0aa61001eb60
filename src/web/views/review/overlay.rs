//! The reading over its picture. Lengths are the picture's pixels.

use std::rc::Rc;

use strum::{EnumMessage, IntoStaticStr, VariantArray};
use web_sys::CanvasRenderingContext2d as Context;

use super::photo::Photo;
use super::transcript::Transcript;
use crate::grid::Pos;
use crate::image::{Area, Scan, Sightings};
use crate::web::board::{Mark, Point, Sight};
use crate::web::browser::theme::{Ink, Palette};
use crate::web::worker::pictures::Worked;

// In CSS pixels.
const TINTED_FROM: f64 = 1.5;
const WRITTEN_FROM: f64 = 7.0;
const LABELLED_FROM: f64 = 18.0;
const MIN_RING_RADIUS: f64 = 6.0;

/// More would hide the picture, and take long to draw.
const MAX_RINGS: usize = 3000;

#[derive(Clone, Copy, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
pub(super) enum Layers {
    #[strum(message = "Picture")]
    Picture,
    #[default]
    #[strum(message = "Both")]
    Both,
    #[strum(message = "Reading")]
    Reading,
}

pub(super) struct Overlay {
    pub(super) photo: Option<Rc<Photo>>,
    pub(super) picture: u16,
    pub(super) layers: Layers,
    /// With its doubtful cells.
    pub(super) scan: Option<(Rc<Scan>, Rc<[Pos]>)>,
}

pub(super) fn middle(area: Area) -> Point {
    (
        f64::from(area.x + area.width / 2.0),
        f64::from(area.y + area.height / 2.0),
    )
}

pub(super) fn frame(area: Area, ink: Ink) -> Mark {
    let (left, top) = (f64::from(area.x), f64::from(area.y));
    let (right, bottom) = (left + f64::from(area.width), top + f64::from(area.height));
    let corners = [
        (left, top),
        (right, top),
        (right, bottom),
        (left, bottom),
        (left, top),
    ];
    Mark::line(corners.to_vec(), 0.0, ink)
}

/// The stretches of the route that `picture` shows.
pub(super) fn route(transcript: &Transcript, picture: u16) -> Vec<Mark> {
    let judgement = transcript.judgement.as_ref().filter(|_| !transcript.is_due);
    let Some(Ok(Worked::Found { route, .. })) = judgement.map(|it| &it.result) else {
        return Vec::new();
    };
    let seen: Vec<_> = route
        .iter()
        .map(|&it| transcript.scan.sighting(it))
        .collect();
    let stretches = seen.chunk_by(|a, b| a.picture == b.picture);
    let stretches = stretches.filter(|it| it[0].picture == picture);
    stretches
        .map(|it| {
            Mark::line(
                it.iter().map(|it| middle(it.area)).collect(),
                0.0,
                Ink::ACCENT,
            )
        })
        .collect()
}

/// The cells of `picture` that reach into the rectangle from `first` to `last`.
fn cells_in(scan: &Scan, picture: u16, first: Point, last: Point) -> Vec<Pos> {
    match &scan.sightings {
        Sightings::Text(all) => {
            let is_in = |&pos: &Pos| {
                let Area {
                    x,
                    y,
                    width,
                    height,
                } = all[pos].area;
                all[pos].picture == picture
                    && (f64::from(x) <= last.0 && f64::from(x + width) >= first.0)
                    && (f64::from(y) <= last.1 && f64::from(y + height) >= first.1)
            };
            all.positions().filter(is_in).collect()
        }
        Sightings::Drawing { columns, rows, .. } => {
            let span = |lines: &[f32], first: f64, last: f64| {
                let before = |at: f64| lines.partition_point(|&it| f64::from(it) <= at);
                before(first).saturating_sub(1) as u32..before(last).min(lines.len() - 1) as u32
            };
            let xs = span(columns, first.0, last.0);
            let row = |y| xs.clone().map(move |x| Pos::new(x, y));
            span(rows, first.1, last.1).flat_map(row).collect()
        }
    }
}

/// The cell that a click at `at` means. Thin walls are hard to hit, so the nearest middle wins.
pub(super) fn cell_at(transcript: &Transcript, picture: u16, at: Point) -> Option<Pos> {
    let scan = &transcript.scan;
    let hit = *cells_in(scan, picture, at, at).first()?;
    if !transcript.has_rooms() {
        return Some(hit);
    }
    let distance = |pos: &Pos| {
        let (x, y) = middle(scan.sighting(*pos).area);
        ((x - at.0).abs() + (y - at.1).abs()) as u32
    };
    let around = |at: u32| at.saturating_sub(1)..=at + 1;
    let near = around(hit.y).flat_map(|y| around(hit.x).map(move |x| Pos::new(x, y)));
    let near = near.filter(|&it| scan.symbols.contains(it) && it.x % 2 + it.y % 2 > 0);
    near.min_by_key(distance)
}

impl Overlay {
    pub(super) fn paint(&self, context: &Context, sight: Sight, palette: &mut Palette) {
        // What is transparent was read on white, unless all else is light.
        context.set_fill_style_str("#bbb");
        let (first, last) = (sight.first, sight.last);
        context.fill_rect(first.0, first.1, last.0 - first.0, last.1 - first.1);
        context.set_image_smoothing_enabled(sight.scale < 2.0);
        self.photo.iter().for_each(|it| it.draw(context));
        let Some((scan, doubtful)) = &self.scan else {
            return;
        };
        let whole = scan.area_in(self.picture).unwrap_or_default();
        let cell = f64::from(whole.width) / f64::from(scan.symbols.width()) * sight.scale;
        if self.layers != Layers::Picture && cell >= TINTED_FROM {
            let cells = cells_in(scan, self.picture, first, last);
            self.paint_cells(context, scan, &cells, cell, palette);
        }
        context.set_global_alpha(1.0);
        context.set_stroke_style_str(&palette.rgb(Ink::VERMILION).to_string());
        context.set_line_width(2.0 / sight.scale);
        let seen = doubtful.iter().map(|&it| scan.sighting(it));
        for it in seen.filter(|it| it.picture == self.picture).take(MAX_RINGS) {
            let ((x, y), size) = (middle(it.area), it.area.width.max(it.area.height));
            let radius = (0.6 * f64::from(size)).max(MIN_RING_RADIUS / sight.scale);
            context.begin_path();
            let _ = context.arc(x, y, radius, 0.0, std::f64::consts::TAU);
            context.stroke();
        }
    }

    /// `size` is a cell's width on screen.
    fn paint_cells(
        &self,
        context: &Context,
        scan: &Scan,
        cells: &[Pos],
        size: f64,
        palette: &mut Palette,
    ) {
        let mut dip = |ink, opacity| {
            context.set_fill_style_str(&palette.rgb(ink).to_string());
            context.set_global_alpha(opacity);
        };
        // One path, so that neighbours leave no seams.
        let fill = |wanted: &dyn Fn(u8) -> bool, part: &dyn Fn(Area) -> Area| {
            context.begin_path();
            for &pos in cells.iter().filter(|&&it| wanted(scan.symbols[it])) {
                let Area {
                    x,
                    y,
                    width,
                    height,
                } = part(scan.sighting(pos).area);
                context.rect(x.into(), y.into(), width.into(), height.into());
            }
            context.fill();
        };
        let write = |wanted: &dyn Fn(u8) -> bool, part: &dyn Fn(Area) -> Area| {
            let mut font = 0.0;
            for &pos in cells.iter().filter(|&&it| wanted(scan.symbols[it])) {
                let area = part(scan.sighting(pos).area);
                let wanted = f64::from((area.width * 1.4).min(area.height * 0.85));
                if (wanted - font).abs() > 0.1 * wanted {
                    font = wanted;
                    context.set_font(&format!("600 {font:.2}px system-ui, sans-serif"));
                }
                let ((x, y), symbol) = (middle(area), char::from(scan.symbols[pos]));
                let _ = context.fill_text(symbol.encode_utf8(&mut [0; 4]), x, y + 0.355 * font);
            }
        };
        let is_wall = |it| b"X#%".contains(&it);
        let is_written = |it| !is_wall(it) && !b". ".contains(&it);
        let is_whole = self.layers == Layers::Reading;
        context.set_text_align("center");
        if is_whole {
            dip(Ink::FLOOR, 1.0);
            fill(&|_| true, &|it| it);
            dip(Ink::WALL, 1.0);
        } else {
            dip(Ink::SKY, 0.4);
        }
        fill(&is_wall, &|it| it);
        for (ends, ink) in [(b"SO", Ink::GREEN), (b"GP", Ink::ORANGE)] {
            dip(ink, if is_whole { 1.0 } else { 0.55 });
            fill(&|it| ends.contains(&it), &|it| it);
        }
        if is_whole && size >= WRITTEN_FROM {
            dip(Ink::TEXT, 1.0);
            write(&is_written, &|it| it);
        } else if size >= LABELLED_FROM {
            let corner = |it: Area| {
                let side = (it.width * 0.5).min(it.height * 0.36);
                Area {
                    x: it.x + it.width - side * 0.8,
                    y: it.y + it.height - side,
                    width: side * 0.8,
                    height: side,
                }
            };
            dip(Ink::ACCENT, 1.0);
            fill(&is_written, &corner);
            dip(Ink::ON_ACCENT, 1.0);
            write(&is_written, &corner);
        }
    }
}
