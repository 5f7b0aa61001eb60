//! The section "Hand in": the result as text, pictures and CSV.

use yew::prelude::*;

use super::super::plot::save_png;
use super::LearnView;
use super::settings::input;
use crate::report::learning::hand_in;
use crate::web::browser::download;
use crate::web::widgets::{Button, Icon, hint, paragraph, row, stack};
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
        other_plot(view),
    ])
}

/// Exploring changes what is exported, which should not go unnoticed.
fn other_plot(view: &LearnView) -> Html {
    let (session, usual) = (&view.session, view.session.setup.usual_cell());
    if session.watched == usual && !session.plots_score && !view.plots_runs() {
        return Html::default();
    }
    let subject = match session.plots_score {
        true => "the score".to_owned(),
        false => format!("cell {}", session.watched + 1),
    };
    let runs = if view.plots_runs() {
        " over many seeds"
    } else {
        ""
    };
    let back = Button::new(format!("Back to cell {} of this run", usual + 1));
    let back = view.button(back, |view| {
        view.session.watch(view.session.setup.usual_cell());
        view.session.plots_runs = false;
    });
    let warning = format!("The exports follow the chart, which now shows {subject}{runs}.");
    stack(vec![
        paragraph(Some("caution"), warning.into()),
        row(vec![back]),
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
