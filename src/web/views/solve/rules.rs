//! The rules, the objective, the format and the ends: everything that decides the answer.

use yew::prelude::*;

use super::shelf::{Settings, Shown};
use super::{End, SolveView};
use crate::maze::Moves;
use crate::maze::read::Format;
use crate::solve::Objective;
use crate::web::widgets::{Button, choose, fold, row, select};
use crate::words::Choice;

pub(super) fn render(view: &SolveView) -> Html {
    let shown = view.shelf.shown();
    let mut summary = shown
        .map(|it| it.solved.rules.to_string())
        .unwrap_or_default();
    if let Some(format) = shown
        .map(|it| it.solved.format)
        .filter(|&it| it != Format::Coin)
    {
        summary = format!("{}, {summary}", format.label());
    }
    let objective = view.shelf.settings().objective;
    if objective != Objective::default() {
        summary = format!("{summary}; {}", objective.label().to_ascii_lowercase());
    }
    let body = view.shows_rules.then(|| body(view, shown));
    fold(
        "Rules",
        summary,
        body,
        view.handle.act(|view| view.shows_rules ^= true),
    )
}

fn body(view: &SolveView, shown: Option<&Shown>) -> Html {
    let (handle, settings) = (&view.handle, view.shelf.settings());
    let format = shown.map_or(Format::Coin, |it| it.solved.format);
    let usual = view
        .shelf
        .shown_file()
        .and_then(|it| it.usual_rules)
        .unwrap_or(format.rules());
    let change = |settings| move |view: &mut SolveView| view.shelf.set_settings(settings);
    let moves = handle.on(move |view, moves| change(Settings { moves, ..settings })(view));
    let corners = handle.on(move |view, corners| {
        change(Settings {
            corners,
            ..settings
        })(view)
    });
    let objective = handle.on(move |view, objective| {
        change(Settings {
            objective,
            ..settings
        })(view)
    });
    let move_end = |label: &'static str, end| {
        let toggle =
            handle.act(move |view| view.moving = (view.moving != Some(end)).then_some(end));
        Button::new(label)
            .pressed(view.moving == Some(end))
            .enabled(view.tools.editor().is_none())
            .click(toggle)
    };
    html! {
        <>
            {optional("Moves", "As the format", Some(usual.moves), settings.moves, moves)}
            if settings.moves.unwrap_or(usual.moves) == Moves::Eight {
                {optional("Diagonals", "As the format", Some(usual.corners), settings.corners, corners)}
            }
            {choose("Best route", settings.objective, objective)}
            {format_menu(view)}
            {row(vec![
                move_end("Move the start", End::Start),
                move_end("Move the goal", End::Goal),
            ])}
        </>
    }
}

/// For the file last chosen, which may be one that could not be read as the format recognised.
fn format_menu(view: &SolveView) -> Html {
    let Some(file) = view.shelf.wanted_file().filter(|file| !file.is_drawing()) else {
        return Html::default();
    };
    let id = file.id;
    let read_as = file
        .entries()
        .find_map(|entry| Some(entry.solved()?.format));
    let chosen = view.handle.on(move |view, format| {
        view.shelf
            .change(id, |file| (file.format, file.ends) = (format, Vec::new()));
    });
    optional(
        "File format",
        "Recognised",
        read_as.filter(|_| file.format.is_none()),
        file.format,
        chosen,
    )
}

/// A menu whose first option leaves the choice to the file, and says what that gives.
fn optional<T: Choice>(
    label: &'static str,
    automatic: &str,
    gives: Option<T>,
    selected: Option<T>,
    chosen: Callback<Option<T>>,
) -> Html {
    let first = gives.map_or(automatic.to_owned(), |it| {
        format!("{automatic}: {}", it.label())
    });
    let options = std::iter::once(first.into()).chain(T::ALL.iter().map(|it| it.label().into()));
    let selected = T::ALL
        .iter()
        .position(|&it| Some(it) == selected)
        .map_or(0, |index| index + 1);
    let option = |index: usize| T::ALL.get(index.wrapping_sub(1)).copied();
    select(label, options.collect(), selected, chosen.reform(option))
}
