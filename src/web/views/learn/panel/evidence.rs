//! The sections that judge a table: "Did it work?", "Was it luck?" and "Check my table".

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::settings::input;
use super::{LearnView, Mode, list, path, table};
use crate::learn::{Algorithm, Judged, MAX_RUNS, Solution, World, worst_error};
use crate::report::learning::{
    brief, mistakes, path_outcome, percent, rearrangement, settings_line, survey, tries, worth,
};
use crate::web::widgets::{
    Button, Problem, checkbox, errors, group, hint, line, notes, paragraph, progress, row, stack,
};
use crate::words::counted;

pub(super) fn verdict_summary(view: &LearnView) -> String {
    let share = view
        .finished()
        .and_then(|it| it.exact.share(it.verdict.value?));
    share
        .map(|share| format!("{} of the best", percent(share)))
        .unwrap_or_default()
}

pub(super) fn verdict(view: &LearnView) -> Html {
    let Some(trained) = view.at_rest() else {
        return hint(
            "When training stops, this holds the learned table against the exact solution.",
        );
    };
    let mut parts = vec![
        paragraph(Some("lead"), worth(&trained.exact, &trained.verdict).into()),
        list(mistakes(&trained.verdict)),
        list(tries(&trained.exact, &trained.run)),
    ];
    if let Algorithm::Sarsa | Algorithm::ExpectedSarsa = view.session.setup.settings.algorithm {
        parts.push(hint(
            "SARSA learns what actions are worth to a robot that keeps exploring, so \
                 its values settle below the exact ones. That is no fault.",
        ));
    }
    group("stack", Some("verdict"), parts)
}

pub(super) fn luck_summary(view: &LearnView) -> String {
    match view.surveys() {
        [(_, summary), ..] if summary.runs > 1 => counted(summary.runs, "seed"),
        [_, _] => "a run is pinned".to_owned(),
        _ => String::new(),
    }
}

pub(super) fn luck(view: &LearnView) -> Html {
    let (handle, session) = (&view.handle, &view.session);
    let runs = view.typed_runs.trim().replace(',', "").parse().ok();
    let runs = runs.filter(|runs| (1..=MAX_RUNS).contains(runs));
    let problem = runs.is_none().then_some("Run from 1 to 1,000 seeds.");
    let can_run = view.unsolvable().is_none() && !session.has_bad_field();
    let run = handle.act(move |view| {
        (view.session.runs, view.session.plots_runs) = (runs.unwrap_or(0), true);
        view.retry();
    });
    let pin = match session.pinned {
        Some(_) => view.button(Button::new("Unpin"), |view| view.session.pinned = None),
        None => view.button(Button::new("Pin this run").enabled(can_run), |view| {
            view.session.pinned = Some(view.session.setup.clone());
        }),
    };
    let controls = vec![
        input(
            "Seeds",
            "numeric",
            view.typed_runs.clone(),
            problem,
            handle.on(|view, text| view.typed_runs = text),
        ),
        Button::new("Run seeds")
            .enabled(can_run && runs.is_some())
            .click(run),
        pin,
    ];
    let pinned = match &session.pinned {
        Some(pinned) if *pinned == session.setup => {
            "Pinned. Now change a setting to compare the two on the same seeds.".to_owned()
        }
        Some(pinned) => format!(
            "Pinned, and dotted in the chart: {}.",
            settings_line(pinned)
        ),
        None => "Train on many seeds to see what is typical. Pin the run to compare it \
                 with other settings."
            .to_owned(),
    };
    let cancel = handle.act(|view| match view.session.runs {
        0 => view.session.pinned = None,
        _ => view.session.runs = 0,
    });
    let under_way = view.progress.as_ref().filter(|_| view.comparing.is_busy());
    stack(vec![
        group("row runs", None, controls),
        hint(pinned),
        under_way.map(|it| progress(it, cancel)).unwrap_or_default(),
        html! { <div role="status" data-testid="survey">{survey_table(view)}</div> },
    ])
}

fn survey_table(view: &LearnView) -> Html {
    let (session, surveys) = (&view.session, view.surveys());
    let Some((_, first)) = surveys.first() else {
        return Html::default();
    };
    let mut rows = vec![vec![counted(first.runs, "seed")]];
    for ((exact, summary), heading) in surveys.iter().zip(["These settings", "Pinned"]) {
        rows[0].push(heading.to_owned());
        for (index, (name, figure)) in (1..).zip(survey(exact, session.watched, summary)) {
            rows.extend((rows.len() == index).then(|| vec![name]));
            rows[index].push(figure.replace(" (", "\n("));
        }
    }
    let mut parts = vec![table("Figures over the seeds", rows)];
    if session.runs > 0 {
        let toggle = view
            .handle
            .on(|view, plots_runs| view.session.plots_runs = plots_runs);
        parts.push(hint(
            "Figures are medians, with the range from 10% to 90% of the runs.",
        ));
        parts.push(checkbox("Plot all the seeds", session.plots_runs, toggle));
    }
    stack(parts)
}

pub(super) fn own_table(view: &LearnView) -> Html {
    let (session, world) = (&view.session, view.session.world());
    let oninput = view.handle.on(|view, event: InputEvent| {
        view.check_table(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    });
    let mut parts = Vec::new();
    match &view.table {
        Some((.., Ok((_, assumed)))) => parts.push(notes(assumed)),
        Some((.., Err(reason))) => parts.push(errors(vec![Problem::new(reason)])),
        None => parts.push(hint(format!(
            "Paste or drop CSV, JSON or a printed numpy array: {}, each with left, \
                 right, up and down.",
            counted(world.tiles.len(), "row"),
        ))),
    }
    if let Some((check, trained)) = view.table_check().zip(view.trained()) {
        let judged = |judged, rearranged| {
            let show = view
                .handle
                .act(move |view| view.session.enter(Mode::Table { rearranged }));
            let button = Button::new(if rearranged {
                "Show it read that way"
            } else {
                "Show it as given"
            });
            let button = button
                .pressed(session.mode == Mode::Table { rearranged })
                .click(show);
            let mut parts = judgement(world, &trained.exact, judged);
            parts.push(row(vec![button]));
            stack(parts)
        };
        if let Some((arrangement, other)) = &check.rearranged {
            parts.push(paragraph(Some("lead"), rearrangement(*arrangement).into()));
            parts.push(judged(other, true));
            parts.push(paragraph(Some("lead"), "As given:".into()));
        }
        parts.push(judged(&check.given, false));
    }
    html! {
        <>
            <label class="field">
                <span>{"Your Q table"}</span>
                <textarea rows="4" wrap="off" spellcheck="false" value={session.table.clone()} {oninput} />
            </label>
            <div role="status" data-testid="table-check">{stack(parts)}</div>
        </>
    }
}

fn judgement(world: &World, exact: &Solution, Judged { table, verdict }: &Judged) -> Vec<Html> {
    let errors = world
        .states()
        .map(|cell| (worst_error(table[cell], exact.table[cell]), cell));
    let (error, cell) = errors.fold(
        (0.0, world.start),
        |worst, it| if it.0 > worst.0 { it } else { worst },
    );
    let mut facts = mistakes(verdict);
    facts.push(format!(
        "The value furthest from its exact one is in cell {}, off by {}.",
        cell + 1,
        brief(error)
    ));
    vec![
        path(&verdict.path, "table-path"),
        line(path_outcome(world, &verdict.path) + " " + &worth(exact, verdict)),
        list(facts),
    ]
}
