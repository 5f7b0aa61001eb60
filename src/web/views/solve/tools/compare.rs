//! Every algorithm on the same maze, in one table.

use yew::prelude::*;

use super::super::SolveView;
use super::Tool;
use crate::solve::Algorithm;
use crate::web::widgets::{Button, row};
use crate::web::worker::study::{Comparison, Findings};
use crate::words::{Choice, grouped};

const COLUMNS: [&str; 6] = ["Algorithm", "Moves", "Coins", "Visited", "Time", "Best"];

impl SolveView {
    pub(super) fn compare_panel(&self) -> Html {
        let side_by_side = self.handle.act(|view| {
            let watch = &mut view.tools.watch;
            let other = if watch.algorithm == Algorithm::Astar {
                Algorithm::Bfs
            } else {
                Algorithm::Astar
            };
            watch.rival.get_or_insert(other);
            view.toggle_tool(Tool::Watch);
        });
        html! {
            <>
                {self.inquiry_status()}
                if let Some(Findings::Compare(rows)) = self.tools.findings() {
                    <div class="scrolls" tabindex="0" role="group" aria-label="Comparison">
                        <table data-testid="comparison">
                            <thead><tr>{for COLUMNS.map(|title| html! { <th scope="col">{title}</th> })}</tr></thead>
                            <tbody>{for rows.iter().map(table_row)}</tbody>
                        </table>
                    </div>
                }
                {self.heuristic_menu()}
                {row(vec![Button::new("Watch two side by side").click(side_by_side)])}
            </>
        }
    }
}

fn table_row(it: &Comparison) -> Html {
    let cell = |number: Option<u32>| html! { <td>{number.map_or("–".to_owned(), grouped)}</td> };
    let time = match it.microseconds {
        0 => "<1 µs".to_owned(),
        short @ ..10_000 => format!("{} µs", grouped(short)),
        long => format!("{} ms", grouped(long / 1000)),
    };
    html! {
        <tr>
            <th scope="row">{it.algorithm.label()}</th>
            {cell(it.moves_and_coins.map(|(moves, _)| moves))}
            {cell(it.moves_and_coins.map(|(_, coins)| coins))}
            {cell(it.visited)}
            <td>{time}</td>
            <td class={if it.is_best { "good" } else { "caution" }}>{if it.is_best { "Yes" } else { "No" }}</td>
        </tr>
    }
}
