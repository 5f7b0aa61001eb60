//! Every algorithm on the same maze, in one table.

use yew::prelude::*;

use super::super::request::Request;
use super::super::shelf::Shelf;
use super::status::{findings, status};
use super::tool::Tool;
use super::watch;
use crate::solve::{Algorithm, Heuristic, Search};
use crate::web::runtime::Errand;
use crate::web::saved::{Fields, Origin, Unreadable};
use crate::web::views::Handle;
use crate::web::widgets::{Button, choose, row};
use crate::web::worker::study::{self, Comparison};
use crate::words::{Choice, grouped};

const COLUMNS: [&str; 6] = ["Algorithm", "Moves", "Coins", "Visited", "Time", "Best"];

pub(super) struct Compare {
    handle: Handle<Self>,
    ask: Callback<Request>,
    errand: Errand<study::Compare>,
    heuristic: Heuristic,
}

impl Tool for Compare {
    fn new(handle: Handle<Self>, ask: Callback<Request>) -> Self {
        Self {
            errand: Errand::new(handle.runtime()),
            handle,
            ask,
            heuristic: Heuristic::default(),
        }
    }

    fn name(&self) -> &'static str {
        "compare"
    }

    fn title(&self) -> Option<&'static str> {
        Some("Compare algorithms")
    }

    fn settle(&mut self, shelf: &Shelf) {
        self.errand
            .want(shelf.settled().map(|shown| study::Compare {
                puzzle: shown.puzzle(),
                search: Search {
                    algorithm: Algorithm::Auto,
                    objective: shown.solved.objective,
                    heuristic: self.heuristic,
                },
            }));
    }

    fn panel(&self, _: &Shelf) -> Html {
        let heuristic = self.heuristic;
        let side_by_side = self.ask.reform(move |()| watch::side_by_side(heuristic));
        html! {
            <>
                {status(&self.errand, &self.handle, |it| &mut it.errand)}
                if let Some(rows) = findings(&self.errand) {
                    <div class="scrolls" tabindex="0" role="group" aria-label="Comparison">
                        <table data-testid="comparison">
                            <thead><tr>{for COLUMNS.map(|title| html! { <th scope="col">{title}</th> })}</tr></thead>
                            <tbody>{for rows.iter().map(table_row)}</tbody>
                        </table>
                    </div>
                }
                {choose("Heuristic", heuristic, self.handle.on(|it, chosen| it.heuristic = chosen))}
                {row(vec![Button::new("Watch two side by side").click(side_by_side)])}
            </>
        }
    }

    fn tells_answer(&self) -> bool {
        true
    }

    fn leave(&mut self) {
        self.errand.rest();
    }

    fn write_link(&self, fields: &mut Fields) {
        fields.put("heuristic", self.heuristic.name());
    }

    fn read(&mut self, fields: &Fields, _: Origin) -> Result<(), Unreadable> {
        self.heuristic = fields.choice("heuristic")?.unwrap_or_default();
        Ok(())
    }
}

fn table_row(it: &Comparison) -> Html {
    let cell = |number: Option<u32>| html! { <td>{number.map_or("–".to_owned(), grouped)}</td> };
    let time = match it.microseconds {
        0 => "<1 µs".to_owned(),
        short @ ..10_000 => format!("{} µs", grouped(short)),
        long => format!("{} ms", grouped(long / 1000)),
    };
    let (verdict, mood) = match it.is_best {
        Some(true) => ("Yes", "good"),
        Some(false) => ("No", "caution"),
        None => ("No route", "muted"),
    };
    html! {
        <tr>
            <th scope="row">{it.algorithm.label()}</th>
            {cell(it.moves)}
            {cell(it.coins)}
            {cell(it.visited)}
            <td>{time}</td>
            <td class={mood}>{verdict}</td>
        </tr>
    }
}
