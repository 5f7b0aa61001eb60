//! A chart on a canvas, with the values under the pointer written below it.

use gloo::events::EventListener;
use gloo::utils::window;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use yew::prelude::*;

use crate::report::chart::{Chart, Curve, Look};
use crate::report::learning::brief;
use crate::web::browser::theme::{self, Ink, Palette};
use crate::web::browser::{SizeWatch, download};
use crate::words::grouped;

const CURVES: [Ink; 4] = [Ink("--blue"), Ink::VERMILION, Ink::GREEN, Ink::PURPLE];

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) chart: Chart,
}

pub(crate) enum Message {
    /// The pointer is this far from the canvas's left edge, or has left it.
    Pointer(Option<f64>),
    Resized,
    ThemeChanged,
}

#[derive(Default)]
pub(crate) struct Plot {
    canvas: NodeRef,
    palette: Palette,
    /// Where the first and last steps were drawn.
    edges: [f64; 2],
    /// How far along the steps the pointer is, from 0 to 1.
    pointer: Option<f64>,
    is_drawn: bool,
    watches: Option<(SizeWatch, Vec<EventListener>)>,
}

impl Component for Plot {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let [left, right] = self.edges;
        match message {
            Message::Pointer(x) => {
                self.pointer = x.map(|x| ((x - left) / (right - left)).clamp(0.0, 1.0))
            }
            Message::Resized => self.is_drawn = false,
            Message::ThemeChanged => {
                // At once, because a page that is being printed does not wait.
                (self.palette, self.is_drawn) = (Palette::default(), false);
                Component::rendered(self, context, false);
            }
        }
        true
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.is_drawn = false;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (chart, link) = (&context.props().chart, context.link());
        let pointed = self.pointer.map_or(u32::MAX, |share| {
            (share * f64::from(chart.steps)).round() as u32
        });
        let point = link.callback(|it: PointerEvent| Message::Pointer(Some(it.offset_x().into())));
        let [left, right] = self.edges;
        let cursor = chart.curves[0]
            .at(pointed)
            .filter(|_| self.pointer.is_some());
        let place = |step: u32| left + (right - left) * f64::from(step) / f64::from(chart.steps);
        let cursor = cursor.map(|it| format!("left:{}px", place(it.step) as i32));
        let label = format!(
            "Chart over {} steps. {}",
            grouped(chart.steps),
            readout(chart, u32::MAX)
        );
        html! {
            <>
                <div class="plot">
                    <canvas ref={&self.canvas} data-testid="q-chart" role="img" aria-label={label}
                        onpointerdown={point.clone()} onpointermove={point}
                        onpointerleave={link.batch_callback(|it: PointerEvent| {
                            (it.pointer_type() != "touch").then_some(Message::Pointer(None))
                        })} />
                    if let Some(style) = cursor { <div class="plot-cursor" {style} /> }
                </div>
                <p class="readout" data-testid="chart-readout">{readout(chart, pointed)}</p>
            </>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>() else {
            return;
        };
        self.watches.get_or_insert_with(|| {
            let restyle = context.link().callback(|()| Message::ThemeChanged);
            let resized = context.link().callback(|()| Message::Resized);
            (SizeWatch::new(&canvas, resized), theme::on_change(restyle))
        });
        if std::mem::replace(&mut self.is_drawn, true) {
            return;
        }
        let (bounds, scale) = (
            canvas.get_bounding_client_rect(),
            window().device_pixel_ratio(),
        );
        canvas.set_width((bounds.width() * scale).round() as u32);
        canvas.set_height((bounds.height() * scale).round() as u32);
        let mut rgb = |ink| self.palette.rgb(ink).0;
        // On a projector the chart's text and lines grow with it.
        let magnification = (bounds.width().min(bounds.height()) / 480.0).clamp(1.0, 1.5);
        let look = Look {
            scale: scale * magnification,
            text_scale: 1.0,
            background: rgb(Ink("--panel")),
            text: rgb(Ink::MUTED),
            grid: rgb(Ink("--line")),
            curves: CURVES.map(rgb),
        };
        let edges = draw(&context.props().chart, canvas, &look).unwrap_or_default();
        self.edges = edges.map(|edge| edge * magnification);
    }
}

fn draw(chart: &Chart, canvas: HtmlCanvasElement, look: &Look) -> Option<[f64; 2]> {
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    // plotters leaves joins mitred, which adds false spikes to a jagged curve.
    context.set_line_join("round");
    chart.draw(&mut CanvasBackend::with_canvas_object(canvas)?, look)
}

pub(super) fn save_png(name: &str, chart: &Chart) {
    let canvas = download::new_canvas(Look::PAPER_SIZE.0, Look::PAPER_SIZE.1);
    if draw(chart, canvas.clone(), &Look::PAPER).is_some() {
        download::save_png(name, &canvas);
    }
}

/// The curves' values at `step`, or as far as they go.
fn readout(chart: &Chart, step: u32) -> String {
    let Some(shown) = chart.curves[0].at(step) else {
        return "Nothing to plot yet.".to_owned();
    };
    let value = |curve: &Curve| {
        let name = curve.name.rsplit(' ').next()?;
        Some(format!("{name} {}", brief(curve.at(step)?.value)))
    };
    let values: Vec<String> = chart.curves.iter().filter_map(value).collect();
    format!("Step {}: {}.", grouped(shown.step), values.join(", "))
}
