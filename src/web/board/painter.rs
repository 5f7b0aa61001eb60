//! Draws a scene on a canvas.

use std::f64::consts::TAU;

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

use super::camera::Viewport;
use super::figures;
use super::scene::{Mark, Point, Scene, Sight};
use super::tiles::{self, Tile};
use crate::web::browser::download::new_canvas;
use crate::web::browser::theme::{Ink, Palette};

pub(super) const FONT: &str = "system-ui, sans-serif";

/// Text is placed by its baseline, this far below its centre, which centres digits and capitals.
pub(super) const BASELINE: f64 = 0.355;

/// A dash and the gap after it, in line widths.
pub(super) const DASH: [f64; 2] = [1.4, 2.2];

/// Tiles kept beyond those in view, so that panning back is free.
const SPARE_TILES: usize = 48;

/// Keeps the tiles and colours of the last frames. Make a new one when the theme changes.
#[derive(Default)]
pub(super) struct Painter {
    palette: Palette,
    tiled: Option<Scene>,
    /// Least recently drawn first.
    tiles: Vec<(Tile, HtmlCanvasElement)>,
}

fn context_of(canvas: &HtmlCanvasElement) -> Result<Context, JsValue> {
    Ok(canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into())
}

impl Painter {
    pub(super) fn paint(
        &mut self,
        canvas: &HtmlCanvasElement,
        scene: &Scene,
        view: &Viewport,
    ) -> Result<(), JsValue> {
        let context = context_of(canvas)?;
        context.clear_rect(0.0, 0.0, view.screen.size.0, view.screen.size.1);
        if let Some(backdrop) = &scene.backdrop {
            let ((left, top), (first, last)) = (view.to_screen((0.0, 0.0)), view.visible());
            let sight = Sight {
                first: (first.x.into(), first.y.into()),
                last: ((last.x + 1).into(), (last.y + 1).into()),
                scale: view.css_scale(),
            };
            context.save();
            context.set_transform(view.scale, 0.0, 0.0, view.scale, left, top)?;
            (backdrop.paint)(&context, sight, &mut self.palette);
            context.restore();
        } else {
            self.paint_tiles(&context, scene, view)?;
            self.paint_seams(&context, scene, view);
        }
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        let mut pen = Pen::default();
        let marks = figures::marks(scene, view);
        marks
            .iter()
            .try_for_each(|mark| pen.draw(&context, mark, view, &mut self.palette))
    }

    fn paint_tiles(
        &mut self,
        context: &Context,
        scene: &Scene,
        view: &Viewport,
    ) -> Result<(), JsValue> {
        if !self
            .tiled
            .as_ref()
            .is_some_and(|it| it.shares_tiles_with(scene))
        {
            self.tiles.clear();
            self.tiled = Some(scene.clone());
        }
        let visible = tiles::visible(scene, view);
        let board = scene.size();
        for &tile in &visible {
            let image = match self.tiles.iter().position(|(it, _)| *it == tile) {
                Some(index) => self.tiles.remove(index).1,
                None => self.render(tile, scene)?,
            };
            let blocks = f64::from(1_u32 << tile.level);
            let edge = |x: u32, y: u32| {
                let x = (f64::from(tile.corner.x + x) * blocks).min(board.0);
                let y = (f64::from(tile.corner.y + y) * blocks).min(board.1);
                let (x, y) = view.to_screen((x, y));
                (x.round(), y.round())
            };
            let ((left, top), (right, bottom)) = (edge(0, 0), edge(image.width(), image.height()));
            let (width, height) = ((right - left).max(1.0), (bottom - top).max(1.0));
            context.set_image_smoothing_enabled(tile.level > 0);
            context.draw_image_with_html_canvas_element_and_dw_and_dh(
                &image, left, top, width, height,
            )?;
            self.tiles.push((tile, image));
        }
        let surplus = self.tiles.len().saturating_sub(visible.len() + SPARE_TILES);
        self.tiles.drain(..surplus);
        Ok(())
    }

    fn render(&mut self, tile: Tile, scene: &Scene) -> Result<HtmlCanvasElement, JsValue> {
        let texels = tile.render(scene, &mut self.palette);
        let canvas = new_canvas(texels.width(), texels.height());
        let bytes = Clamped(texels.values().as_flattened());
        let image = ImageData::new_with_u8_clamped_array(bytes, texels.width())?;
        context_of(&canvas)?.put_image_data(&image, 0.0, 0.0)?;
        Ok(canvas)
    }

    /// Also outlines the board, whose floor would otherwise run into the page.
    fn paint_seams(&mut self, context: &Context, scene: &Scene, view: &Viewport) {
        let thickness = view.screen.ratio.floor().max(1.0);
        context.set_fill_style_str(&self.palette.rgb(Ink::SEAM).to_string());
        for (from, to) in figures::seams(scene, view) {
            let ((left, top), (right, bottom)) = (view.to_screen(from), view.to_screen(to));
            context.fill_rect(
                left,
                top,
                (right - left).max(thickness),
                (bottom - top).max(thickness),
            );
        }
        let ((left, top), (right, bottom)) =
            (view.to_screen((0.0, 0.0)), view.to_screen(scene.size()));
        let inset = thickness / 2.0;
        context.set_stroke_style_str(&self.palette.rgb(Ink::WALL).to_string());
        context.set_line_width(thickness);
        context.stroke_rect(
            left + inset,
            top + inset,
            right - left - thickness,
            bottom - top - thickness,
        );
    }
}

/// Remembers the canvas's colour and font, because setting either costs more than drawing a digit.
#[derive(Default)]
struct Pen {
    fill: Option<Ink>,
    font: Option<(f64, bool)>,
}

impl Pen {
    fn draw(
        &mut self,
        context: &Context,
        mark: &Mark,
        view: &Viewport,
        palette: &mut Palette,
    ) -> Result<(), JsValue> {
        let (Mark::Line { ink, .. }
        | Mark::Area { ink, .. }
        | Mark::Disc { ink, .. }
        | Mark::Text { ink, .. }) = *mark;
        if self.fill.replace(ink) != Some(ink) {
            let colour = palette.rgb(ink).to_string();
            context.set_fill_style_str(&colour);
            context.set_stroke_style_str(&colour);
        }
        let trace = |points: &[Point]| {
            context.begin_path();
            for (x, y) in points.iter().map(|&point| view.to_screen(point)) {
                context.line_to(x, y);
            }
        };
        match mark {
            Mark::Line {
                points,
                width,
                dashed,
                ..
            } => {
                let width = width * view.scale;
                context.save();
                if *dashed {
                    let [dash, gap] = DASH.map(|length| JsValue::from(length * width));
                    context.set_line_dash(&js_sys::Array::of2(&dash, &gap))?;
                }
                context.set_line_width(width);
                trace(points);
                context.stroke();
                context.restore();
            }
            Mark::Area {
                corners, opacity, ..
            } => {
                context.set_global_alpha(*opacity);
                trace(corners);
                context.fill();
                context.set_global_alpha(1.0);
            }
            Mark::Disc { at, radius, .. } => {
                let (x, y) = view.to_screen(*at);
                context.begin_path();
                context.arc(x, y, radius * view.scale, 0.0, TAU)?;
                context.fill();
            }
            Mark::Text {
                at,
                text,
                size,
                bold,
                ..
            } => {
                let size = (size * view.scale).round();
                if self.font.replace((size, *bold)) != Some((size, *bold)) {
                    let weight = if *bold { 700 } else { 400 };
                    context.set_font(&format!("{weight} {}px {FONT}", size as u32));
                }
                let (x, y) = view.to_screen(*at);
                context.fill_text(text, x, (y + size * BASELINE).round())?;
            }
        }
        Ok(())
    }
}
