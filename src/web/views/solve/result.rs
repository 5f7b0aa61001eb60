//! The answer for the maze on show.

use yew::prelude::*;

use super::SolveView;
use super::hand_in::hand_in;
use super::shelf::{Role, Shown};
use crate::maze::Maze;
use crate::maze::read::Format;
use crate::report::route::terms;
use crate::solve::{Method, Objective, Route, Search};
use crate::web::browser::download;
use crate::web::widgets::{Button, Icon, notes, row};
use crate::web::worker::solve::Solution;
use crate::words::{counted, grouped};

/// Longer routes are cut short on screen. The hand-in text always has all of them.
const MAX_LISTED_CELLS: usize = 1000;

/// Clipboards stall on more.
const MAX_COPIED_MOVES: u32 = 500_000;

pub(super) fn render(view: &SolveView) -> Html {
    let Some(shown) = view.shelf.shown() else {
        return Html::default();
    };
    let Shown { name, solved, .. } = shown;
    let (maze, objective) = (&solved.maze, solved.objective);
    let [width, height] = [maze.width(), maze.height()].map(grouped);
    let Method {
        name: algorithm,
        idea,
        time,
        space,
    } = Search::best_for(objective).method();
    let has_coins = solved.format == Format::Coin;
    let mut remarks = solved.notes.clone();
    if view
        .shelf
        .shown_file()
        .is_some_and(|file| !view.shelf.is_kept(file))
    {
        remarks.push("This file is too large to keep: after a reload, open it again.".to_owned());
    }
    let caveat = match view.shelf.shown_file().map(|file| file.role) {
        Some(Role::Earlier) if view.running.is_none() => " · opened earlier",
        _ if !view.shelf.shown_is_current() && view.running.is_none() => {
            " · before the last change"
        }
        _ => "",
    };
    html! {
        <>
            <div class="result" role="status">
                    <p class="subject"><span data-testid="shown">{name.clone()}</span>
                        <span class="muted">{format!(" · {width} × {height}{caveat}")}</span></p>
                    {headline(&solved.solution, objective, has_coins)}
            </div>
            <section class="card" aria-label="Result">
                <dl class="summary">
                    if let Some(route) = solved.route() {
                        if has_coins {
                            <dt>{"Sum"}</dt>
                            <dd class="long" tabindex="0" data-testid="sum">{sum(maze, route)}</dd>
                        }
                        <dt>{"Route"}</dt>
                        <dd class="long" tabindex="0" data-testid="route">{coordinates(route)}</dd>
                    }
                    <dt>{"Method"}</dt>
                    <dd title={idea}>{format!("{algorithm}. Time {time}, space {space}, for n cells.")}</dd>
                </dl>
                {notes(&remarks)}
                {hand_in_buttons(view)}
            </section>
        </>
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

fn sum(maze: &Maze, route: &Route) -> String {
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

fn hand_in_buttons(view: &SolveView) -> Html {
    let copy = view.handle.act(|view| {
        let moves: u32 = view
            .shelf
            .entries()
            .filter_map(|it| it.solved()?.route())
            .map(Route::moves)
            .sum();
        match moves > MAX_COPIED_MOVES {
            true => view
                .handle
                .tell("The routes are too long for the clipboard. Use Download."),
            false => view.handle.copy(
                "the hand-in text",
                String::from_utf8_lossy(&hand_in(&view.shelf)).into(),
            ),
        }
    });
    let save = view
        .handle
        .act(|view| download::save("hand-in.txt", &hand_in(&view.shelf)));
    let is_ready = view.running.is_none();
    row(vec![
        Button::with(Icon::Copy, "Copy hand-in text")
            .primary()
            .enabled(is_ready)
            .click(copy),
        Button::with(Icon::Download, "Download")
            .enabled(is_ready)
            .click(save),
    ])
}
