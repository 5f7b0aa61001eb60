//! The answer row, the open mazes, and ways to open more.

use yew::prelude::*;

use super::super::request::Request;
use super::super::shelf::{Entry, Shelf, samples};
use crate::web::browser::keep_focus;
use crate::web::widgets::{Button, Icon, Pages, select};
use crate::words::counted;

pub(crate) fn render(shelf: &Shelf, page: usize, ask: &Callback<Request>) -> Html {
    let list = List {
        row_length: shelf.row().count(),
        shelf,
        ask,
    };
    let items = list.row_length + shelf.drawings().count();
    let pages = Pages { page, items };
    let entries = shelf.row().chain(shelf.drawings()).enumerate();
    let on_page = entries.take(pages.range().end).skip(pages.range().start);
    let options = ["Samples…"]
        .into_iter()
        .chain(samples::NAMES)
        .chain(["All four"]);
    let open_sample = ask.reform(|option: usize| {
        let is_chosen = |index: &usize| index + 1 == option || option > samples::NAMES.len();
        let indices = (0..samples::NAMES.len()).filter(is_chosen);
        Request::Open(indices.map(samples::file).collect())
    });
    html! {
        <section class="card" aria-label="Open mazes">
            <div class="answer-row">
                <span class="muted">{"Answer row"}</span>
                <code data-testid="answers" tabindex="0">{shelf.answer_row()}</code>
                {Button::icon(Icon::Plus, "Add files to the row").class("quiet").test_id("add-files")
                    .choose_files(ask.reform(Request::Add))}
                {Button::icon(Icon::Copy, "Copy the answer row").class("quiet").enabled(!shelf.hides_answers)
                    .click(ask.reform(|()| Request::CopyAnswerRow))}
            </div>
            if items > 1 {
                <ul class="choices mazes" key={pages.range().start}>
                    {for on_page.map(|(place, entry)| list.item(place, entry))}
                </ul>
            }
            {pages.render(&ask.reform(Request::TurnPage))}
            <div class="row more">
                <span class="muted">{"Drop files, or"}</span>
                {Button::new("Paste").click(ask.reform(|()| Request::StartPasting))}
                {select("Open a sample", options.map(AttrValue::from).collect(), 0, open_sample)}
            </div>
        </section>
    }
}

struct List<'a> {
    row_length: usize,
    shelf: &'a Shelf,
    ask: &'a Callback<Request>,
}

impl List<'_> {
    fn item(&self, place: usize, entry: Entry) -> Html {
        let (spot, name) = (entry.spot(), entry.name());
        let id = format!("maze-{}-{}", spot.file, spot.index);
        let action = |button: Button, request: Request| {
            let send = self.ask.reform(move |()| {
                keep_focus();
                request.clone()
            });
            button.class("quiet").about(id.clone()).click(send)
        };
        let actions = match place < self.row_length {
            true if self.row_length == 1 => Vec::new(),
            true => vec![
                action(
                    Button::icon(Icon::Up, "Move up").enabled(place > 0),
                    Request::Shift(spot, -1),
                ),
                action(
                    Button::icon(Icon::Down, "Move down").enabled(place + 1 < self.row_length),
                    Request::Shift(spot, 1),
                ),
                action(
                    Button::icon(Icon::Close, "Remove from the row"),
                    Request::RemoveFromRow(spot),
                ),
            ],
            false => vec![
                action(
                    Button::icon(Icon::Plus, "Add to the row"),
                    Request::JoinRow(spot.file),
                ),
                action(
                    Button::icon(Icon::Delete, format!("Delete {}", entry.file.name)),
                    Request::DeleteDrawing(spot.file),
                ),
            ],
        };
        let coinless = entry
            .solved()
            .filter(|it| !it.has_coins && !self.shelf.hides_answers)
            .and_then(|it| it.route());
        let answer = match (entry.answer(), coinless) {
            (Some(_), Some(route)) => counted(route.moves(), "move"),
            _ => self.shelf.answer_word(entry),
        };
        html! {
            <li key={id.clone()} class={(place >= self.row_length).then_some("drawing")}>
                <button type="button" {id} aria-current={(self.shelf.chosen().map(Entry::spot) == Some(spot)).then_some("true")}
                    onclick={self.ask.reform(move |_| Request::Select(spot))}>
                    <span title={name.clone()}>{name}</span>
                    <b class={entry.has_failed().then_some("caution")}>{answer}</b>
                </button>
                <div class="actions">{for actions}</div>
            </li>
        }
    }
}
