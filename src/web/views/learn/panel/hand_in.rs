//! The section "Hand in": the result as text, pictures and CSV.

use yew::prelude::*;

use super::super::plot::save_png;
use super::settings::input;
use super::{LearnView, hint, row, stack};
use crate::report::learning::hand_in;
use crate::web::browser::download;
use crate::web::widgets::{Button, Icon};
use crate::words::counted;

pub(super) fn render(view: &LearnView) -> Html {
    let is_ready = view.at_rest().is_some();
    let file =
        |label: &'static str, is_ready| Button::with(Icon::Download, label).enabled(is_ready);
    let has_chart = is_ready || view.plots_runs();
    let on_names = view.handle.on(|view, names| view.session.names = names);
    stack(vec![
        input(
            "Names, for the first line",
            "text",
            view.session.names.clone(),
            None,
            on_names,
        ),
        row(vec![
            view.button(
                Button::with(Icon::Copy, "Copy text").enabled(is_ready),
                |view| {
                    view.handle.copy("the hand-in text", text(view));
                },
            ),
            view.button(file("Text", is_ready), |view| {
                download::save("q-learning.txt", text(view).as_bytes())
            }),
            view.button(file("History CSV", is_ready), |view| view.wants_csv = true),
            view.button(file("Chart SVG", has_chart), |view| {
                download::save("q-chart.svg", view.chart().to_svg().as_bytes());
            }),
            view.button(file("Chart PNG", has_chart), |view| {
                save_png("q-chart.png", &view.chart())
            }),
        ]),
        hint(match is_ready {
            true => "The text has the settings, the path, the verdict and the whole table.",
            false => "Train first.",
        }),
    ])
}

fn text(view: &LearnView) -> String {
    let session = &view.session;
    let mut text = match session.names.trim() {
        "" => String::new(),
        names => format!("{names}\n\n"),
    };
    if let Some(it) = view.trained() {
        text += &hand_in(&session.setup, &it.exact, &it.run, &it.verdict);
        let steered = session
            .steering
            .partition_point(|turn| turn.step < it.run.steps_done);
        if steered > 0 {
            text += &format!(
                "\nThe robot was steered for {}.\n",
                counted(steered, "step")
            );
        }
    }
    text
}
