//! Where the parts of the Solve view go, and its problems.

use yew::prelude::*;

use super::shelf::{Entry, Role, Status};
use super::{SolveView, dock, list, result, rules, scene, tools};
use crate::web::board::{Board, Drag};
use crate::web::widgets::{Button, Problem, errors, progress};
use crate::web::worker::solve::Solution;
use crate::words::counted;

/// More would push everything else off the screen. The list of mazes marks them all.
const MAX_PROBLEMS: usize = 20;

pub(super) fn render(view: &SolveView) -> Html {
    let cancel = view.handle.act(|view| view.shelf.stop("Cancelled."));
    let acts_on_board = matches!(
        view.tools.active,
        Some(tools::Tool::Why | tools::Tool::Watch)
    );
    html! {
        <div class="split">
            <div class="stage">
                <div class="boards">{boards(view)}</div>
                if let Some((_, running)) = &view.running { {progress(running, cancel)} }
                {dock::render(view)}
            </div>
            <div class="side">
                {errors(problems(view))}
                {result::render(view)}
                {list::render(view)}
                {rules::render(view)}
                <div class={classes!("toolbox", acts_on_board.then_some("on-board"))}>{tools::folds(view)}</div>
            </div>
        </div>
    }
}

fn boards(view: &SolveView) -> Html {
    let drag = view
        .tools
        .editor()
        .filter(|it| it.paints())
        .map_or(Drag::Pan, |_| Drag::Paint);
    let picking = drag == Drag::Paint
        || view.end_to_place().is_some()
        || view.tools.active == Some(tools::Tool::Why);
    let board = |(pane, test_id): (scene::Pane, &'static str)| {
        html! {
            <figure>
                <Board scene={pane.scene} label={pane.label} identity={view.board_identity} follow={pane.follow}
                    {drag} {picking} {test_id} on_touch={view.handle.on(SolveView::touch)} />
                if let Some(caption) = pane.caption { <figcaption>{caption}</figcaption> }
            </figure>
        }
    };
    scene::panes(view)
        .into_iter()
        .zip(["board", "second-board"])
        .map(board)
        .collect()
}

fn problems(view: &SolveView) -> Vec<Problem> {
    let wanted = view.shelf.wanted_file().map(|file| file.id);
    let is_relevant = |it: &Entry| it.file.role == Role::Opened || Some(it.file.id) == wanted;
    let mut problems: Vec<Problem> = view
        .shelf
        .entries()
        .filter(is_relevant)
        .filter_map(|it| problem(view, it))
        .collect();
    if problems.len() > MAX_PROBLEMS {
        let more = counted(problems.len() - MAX_PROBLEMS, "more maze");
        problems.truncate(MAX_PROBLEMS);
        problems.push(Problem::new(format!(
            "The list below marks {more} with a problem."
        )));
    }
    if view.shelf.has_earlier() && view.running.is_none() && !problems.is_empty() {
        let back = view.handle.act(|view| {
            view.shelf.return_to_earlier();
            view.note_other_maze();
        });
        let back = Button::new("Go back to them").click(back);
        problems.push(Problem::new("The mazes that were open before are still here.").with(back));
    }
    problems
}

fn problem(view: &SolveView, entry: Entry) -> Option<Problem> {
    let (id, index, name) = (entry.file.id, entry.index, entry.name());
    if let Status::Stopped(reason) = &entry.file.status {
        let retry = Button::new("Try again").click(view.handle.act(|view| view.shelf.retry()));
        return Some(Problem::new(reason).about(&name).with(retry));
    }
    let is_being_edited = view.tools.edits_text_of(id);
    match entry.outcome()? {
        Err(_) if is_being_edited && entry.file.bytes().is_some_and(|it| it.is_empty()) => None,
        Err(refusal) => {
            let place = refusal.place.map(|it| (it.line, it.column));
            let mend = view
                .handle
                .act(move |view| view.edit_text(id, index, place));
            let label = if is_being_edited {
                "Go to the place"
            } else {
                "Mend the text"
            };
            let can_mend = entry.file.bytes().is_some() && place.is_some();
            let actions = html! { if can_mend { {Button::new(label).click(mend)} } };
            Some(Problem::refused(&name, refusal).with(actions))
        }
        Ok(solved) => match &solved.solution {
            Solution::MissingEnd(missing) if view.shelf.is_shown(entry) => Some(
                Problem::new(format!(
                    "{missing} Click the board to place what is missing."
                ))
                .about(&name),
            ),
            Solution::MissingEnd(missing) => {
                let show = Button::new("Show it")
                    .click(view.handle.act(move |view| view.select(id, index)));
                Some(Problem::new(missing).about(&name).with(show))
            }
            Solution::Declined(reason) => Some(Problem::new(reason).about(&name)),
            _ => None,
        },
    }
}
