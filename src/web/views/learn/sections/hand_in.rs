//! The section "Hand in": the result as text, pictures and CSV.

use yew::prelude::*;

use crate::report::learning::{hand_in, survey_csv, survey_text};
use crate::web::browser::download;
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::learn::command::{Display, Move};
use crate::web::views::learn::context::Context;
use crate::web::views::learn::plot::save_png;
use crate::web::views::learn::section::{Section, Source, Ties};
use crate::web::views::learn::session::Session;
use crate::web::widgets::{Button, Icon, TextField, hint, paragraph, row, stack};
use crate::words::counted;

pub(super) struct HandIn {
    ties: Ties<Self>,
    names: String,
}

impl HandIn {
    pub(super) fn new(ties: Ties<Self>) -> Self {
        Self {
            ties,
            names: String::new(),
        }
    }

    /// The run, if it is at rest, and the many seeds, if the chart shows them.
    fn text(&self, context: &Context) -> String {
        let Session {
            setup,
            steering,
            watched,
            ..
        } = context.session;
        let names = Some(self.names.trim()).filter(|it| !it.is_empty());
        let (run, seeds) = (context.at_rest(), context.plotted_seeds());
        let last_step = run
            .filter(|_| seeds.is_none())
            .map_or(u32::MAX, |it| it.run.steps_done);
        let steered = steering.partition_point(|turn| turn.step < last_step);
        let parts = [
            names.map(|names| format!("{names}\n")),
            run.map(|it| hand_in(setup, &it.exact, &it.run, &it.verdict)),
            seeds.map(|it| survey_text(setup, &it.exact, *watched, &it.summary)),
            (steered > 0)
                .then(|| format!("The robot was steered for {}.\n", counted(steered, "step"))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn exports(&self, context: &Context, is_ready: bool) -> Html {
        let file = |label: &'static str| Button::with(Icon::Download, label).enabled(is_ready);
        let text = AttrValue::from(self.text(context));
        let (handle, copied) = (self.ties.handle.clone(), text.clone());
        let copy = move |()| handle.copy("the hand-in text", copied.to_string());
        let csv = match context.plotted_seeds() {
            Some(seeds) => {
                let (cell, summary) = (context.session.watched, seeds.summary.clone());
                Callback::from(move |()| {
                    download::save("q-seeds.csv", survey_csv(cell, &summary).as_bytes())
                })
            }
            None => context.on(|()| Move::SaveCsv),
        };
        let (svg, png) = (context.chart(), context.chart());
        row(vec![
            Button::with(Icon::Copy, "Copy text")
                .enabled(is_ready)
                .click(copy.into()),
            file("Text")
                .click((move |()| download::save("q-learning.txt", text.as_bytes())).into()),
            file("History CSV").click(csv),
            file("Chart SVG")
                .click((move |()| download::save("q-chart.svg", svg.to_svg().as_bytes())).into()),
            file("Chart PNG").click((move |()| save_png("q-chart.png", &png)).into()),
        ])
    }
}

impl Section for HandIn {
    fn title(&self) -> &'static str {
        "Hand in"
    }

    fn body(&self, context: &Context) -> Html {
        let (has_run, has_seeds) = (
            context.at_rest().is_some(),
            context.plotted_seeds().is_some(),
        );
        let on_input = self.ties.handle.on(|section, names| section.names = names);
        stack(vec![
            html! { <TextField label="Names, for the first line" value={self.names.clone()} {on_input} /> },
            self.exports(context, has_run || has_seeds),
            hint(match (has_run, has_seeds) {
                (true, _) => {
                    "The text has the settings, the path, the verdict and the whole table."
                }
                (false, true) => "The text has the settings and the figures over the seeds.",
                (false, false) => "Train first.",
            }),
            other_plot(context),
        ])
    }

    fn keep(&self, _: &Session, fields: &mut Fields) {
        fields.put("names", &self.names);
    }

    fn open(&mut self, source: &Source) -> Result<bool, Unreadable> {
        self.names = source.belongings().get("names")?.unwrap_or_default();
        Ok(false)
    }

    fn left_out_of_links(&self) -> Option<&'static str> {
        (!self.names.is_empty()).then_some("The link leaves out your names.")
    }
}

/// Exploring changes what is exported, which should not go unnoticed.
fn other_plot(context: &Context) -> Html {
    let (session, has_seeds) = (context.session, context.plotted_seeds().is_some());
    let usual = session.setup.usual_cell();
    if session.watched == usual && !session.plots_score && !has_seeds {
        return Html::default();
    }
    let subject = match session.plots_score {
        true => "the score".to_owned(),
        false => format!("cell {}", session.watched + 1),
    };
    let runs = if has_seeds { " over many seeds" } else { "" };
    let commands = context.commands.clone();
    let back = Callback::from(move |()| {
        commands.emit(Display::Cell(usual).into());
        commands.emit(Display::PlotsRuns(false).into());
    });
    let warning = format!("The exports follow the chart, which now shows {subject}{runs}.");
    stack(vec![
        paragraph(Some("caution"), warning.into()),
        row(vec![
            Button::new(format!("Back to cell {} of this run", usual + 1)).click(back),
        ]),
    ])
}
