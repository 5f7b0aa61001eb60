//! The answer row, the open mazes, and ways to open more.

use gloo::utils::window;
use yew::prelude::*;

use super::shelf::{Entry, FileId, Role};
use super::{SolveView, drawings, samples};
use crate::web::widgets::{Button, Icon, select};

pub(super) fn render(view: &SolveView) -> Html {
    let (handle, shelf) = (&view.handle, &view.shelf);
    let listed: Vec<Entry> = shelf
        .entries()
        .filter(|it| it.file.role != Role::Earlier)
        .collect();
    let copy = handle.act(|view| view.handle.copy("the answer row", view.shelf.answer_row()));
    let options = ["Samples…"]
        .into_iter()
        .chain(samples::NAMES)
        .chain(["All four"])
        .map(AttrValue::from)
        .collect();
    let open_sample = handle.on(|view, option: usize| {
        let indices = 0..samples::NAMES.len();
        let is_chosen = |index: &usize| index + 1 == option || option > samples::NAMES.len();
        view.open(indices.filter(is_chosen).map(samples::file).collect());
    });
    html! {
        <section class="card" aria-label="Open mazes">
            <div class="answer-row">
                <span class="muted">{"Answer row"}</span>
                <code data-testid="answers" tabindex="0">{shelf.answer_row()}</code>
                {Button::icon(Icon::Copy, "Copy the answer row").class("quiet").click(copy)}
            </div>
            if listed.len() > 1 { <ul class="choices mazes">{for listed.into_iter().map(|it| item(view, it))}</ul> }
            <div class="row more">
                <span class="muted">{"Drop files anywhere, or"}</span>
                {Button::new("Paste").click(handle.act(SolveView::start_pasting))}
                {select("Open a sample", options, 0, open_sample)}
            </div>
        </section>
    }
}

fn item(view: &SolveView, entry: Entry) -> Html {
    let (id, index, name) = (entry.file.id, entry.index, entry.name());
    let is_shown = view.shelf.is_shown(entry);
    let choose = view.handle.act(move |view| view.select(id, index));
    let can_show = entry.solved().is_some() || entry.is_released();
    html! {
        <li>
            <button type="button" aria-current={is_shown.then_some("true")} disabled={!can_show}
                onclick={choose.reform(|_| ())}>
                <span>{name.clone()}</span>
                <b>{entry.answer().map_or("…".to_owned(), |it| it.to_string())}</b>
            </button>
            if entry.file.is_drawing() {
                {Button::icon(Icon::Close, format!("Delete {name}")).class("quiet")
                    .click(view.handle.act(move |view| view.delete_drawing(id)))}
            }
        </li>
    }
}

impl SolveView {
    fn delete_drawing(&mut self, id: FileId) {
        let Some(file) = self.shelf.file(id) else {
            return;
        };
        let question = format!("Delete “{}”? This cannot be undone.", file.name);
        if window().confirm_with_message(&question).unwrap_or(false) {
            drawings::remove(file);
            self.shelf.close(id);
            self.note_other_maze();
        }
    }
}
