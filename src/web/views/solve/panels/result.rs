//! The answer for the maze on show.

use yew::prelude::*;

use super::super::hand_in::methods;
use super::super::request::Request;
use super::super::shelf::{Departures, Shelf, Shown, Status};
use crate::maze::Maze;
use crate::report::route::terms;
use crate::solve::{Method, Objective, Route};
use crate::web::widgets::{Button, Icon, notes, paragraph, row, select_unlabelled};
use crate::web::worker::solve::Solution;
use crate::words::{counted, grouped};

/// Longer routes are cut short on screen. The hand-in text always has all of them.
const MAX_LISTED_CELLS: usize = 1000;

pub(crate) fn render(shelf: &Shelf, ask: &Callback<Request>) -> Html {
    let Some(chosen) = shelf.chosen() else {
        return Html::default();
    };
    let shown = shelf.shown();
    let is_due = chosen.file.status == Status::Due;
    let subject = match &shown {
        Some(Shown { name, solved, .. }) => {
            let [width, height] = [solved.maze.width(), solved.maze.height()].map(grouped);
            html! {
                <>
                    <p class="subject"><span data-testid="shown">{name}</span>
                        <span class="muted">{format!(" · {width} × {height}")}</span></p>
                    if shelf.hides_answers {
                        {paragraph(Some("headline withheld"), "The answer is hidden.".into())}
                    } else {
                        {headline(&solved.solution, solved.objective, solved.has_coins)}
                    }
                </>
            }
        }
        None => html! {
            <>
                <p class="subject">{chosen.name()}</p>
                <p class="headline"><b class="muted">{if is_due { "…" } else { "No answer" }}</b></p>
            </>
        },
    };
    html! {
        <>
            <div class={classes!("result", is_due.then_some("outdated"))} role="status">
                {subject}
                {switch(shelf.hides_answers, ask)}
                {departures(Departures::of(shelf), ask)}
            </div>
            if let Some(shown) = shown { {details(&shown, shelf, ask)} }
        </>
    }
}

fn switch(is_hidden: bool, ask: &Callback<Request>) -> Html {
    let button = match is_hidden {
        true => Button::with(Icon::Show, "Reveal").primary(),
        false => Button::icon(Icon::Hide, "Hide the answer").class("quiet"),
    };
    button
        .once()
        .click(ask.reform(move |()| Request::HideAnswers(!is_hidden)))
}

fn departures(departures: Departures, ask: &Callback<Request>) -> Html {
    html! {
        if !departures.phrases.is_empty() {
            <div class="departures" data-testid="unusual">
                <p>{for departures.phrases.into_iter().map(|it| html! { <><mark>{it}</mark>{" "}</> })}</p>
                if departures.can_be_reset { {Button::new("Reset").click(ask.reform(|()| Request::ResetRules))} }
            </div>
        }
    }
}

fn details(shown: &Shown, shelf: &Shelf, ask: &Callback<Request>) -> Html {
    let solved = &shown.solved;
    let (searches, chosen) = methods(shelf);
    let Method {
        idea, time, space, ..
    } = searches[chosen].method();
    let names = searches.iter().map(|it| it.method().name.into()).collect();
    let choose = ask.reform(move |index: usize| Request::SetMethod(searches[index].algorithm));
    let mut remarks = solved.notes.clone();
    if shelf.too_large().contains(&shown.spot.file) {
        remarks.push("This file is too large to keep: after a reload, open it again.".to_owned());
    }
    let button = |button: Button, request: Request| {
        let button = button.enabled(!shelf.is_solving());
        button.click(ask.reform(move |()| request.clone()))
    };
    html! {
        <section class="card" aria-label="Result">
            <dl class="summary">
                if let Some(route) = solved.route().filter(|_| !shelf.hides_answers) {
                    if solved.has_coins {
                        <dt>{"Sum"}</dt>
                        <dd class="long" tabindex="0" data-testid="sum">{sum(&solved.maze, route)}</dd>
                    }
                    <dt>{"Route"}</dt>
                    <dd class="long" tabindex="0" data-testid="route">{coordinates(route)}</dd>
                }
                <dt>{"Method"}</dt>
                <dd title={idea}>
                    {select_unlabelled("Method to hand in", names, chosen, choose)}
                    {format!("Time {time}, space {space}, for n cells.")}
                </dd>
            </dl>
            {notes(&remarks)}
            if !solved.notes.is_empty() && shelf.chosen().is_some_and(|it| it.file.bytes().is_some()) {
                {row(vec![button(Button::new("Show which lines were read").class("link"), Request::EditText(shown.spot, None))])}
            }
            if !shelf.hides_answers {
                {row(vec![
                    button(Button::with(Icon::Copy, "Copy hand-in text").primary(), Request::CopyHandIn),
                    button(Button::with(Icon::Download, "Download"), Request::DownloadHandIn),
                ])}
            }
        </section>
    }
}

fn headline(solution: &Solution, objective: Objective, has_coins: bool) -> Html {
    let figure = |test_id: &'static str, number: u32, noun: &str| {
        let plural = if number == 1 { "" } else { "s" };
        html! { <span><b data-testid={test_id}>{number}</b>{format!(" {noun}{plural}")}</span> }
    };
    match solution {
        Solution::Found { route, .. } => html! {
            <p class={classes!("headline", (!has_coins).then_some("coinless"))}>
                {figure("coins", route.coins(), "coin")}{" "}{figure("moves", route.moves(), "move")}
                if objective == Objective::Distance {
                    {" "}<span><b data-testid="distance">{format!("{:.3}", route.distance())}</b>{" long"}</span>
                }
            </p>
        },
        Solution::NoRoute { cells, .. } => html! {
            <>
                <p class="headline"><b data-testid="no-route">{"No route"}</b></p>
                <p>{format!("The start reaches {}, shaded on the board, but no goal.", counted(cells, "cell"))}</p>
            </>
        },
        Solution::MissingEnd(_) | Solution::Declined(_) => {
            html! { <p class="headline"><b>{"Not solved yet"}</b></p> }
        }
    }
}

pub(crate) fn sum(maze: &Maze, route: &Route) -> String {
    let listed: Vec<String> = terms(maze, route)
        .take(MAX_LISTED_CELLS)
        .map(|it| it.to_string())
        .collect();
    let rest = if route.moves() as usize > MAX_LISTED_CELLS + 1 {
        "+…"
    } else {
        ""
    };
    match listed.is_empty() {
        true => "0".to_owned(),
        false => format!("{}{rest}", listed.join("+")),
    }
}

fn coordinates(route: &Route) -> String {
    let mut text: String = route
        .positions()
        .take(MAX_LISTED_CELLS)
        .map(|pos| format!("{pos} "))
        .collect();
    if let Some(more @ 1..) = (route.moves() as usize + 1).checked_sub(MAX_LISTED_CELLS) {
        text += &format!("and {} more, all in the download", grouped(more));
    }
    text
}
