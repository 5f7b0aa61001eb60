//! Pieces that the stage and several sections show.

use yew::prelude::*;

use super::shown::Shown;
use crate::report::learning::{cell_numbers, story, update};
use crate::web::browser::reveal;
use crate::web::widgets::{line, paragraph};
use crate::words::grouped;

/// A longer path is set in small type, in a box that can scroll.
const SHORT_PATH: usize = 8;

/// On a narrow screen, the board is far above the controls that put it to a new use.
pub(super) fn reveal_board() {
    reveal(".world-pane");
}

/// The last step and its update, if single steps are being explained.
pub(super) fn step_words(run: Shown) -> Option<Vec<Html>> {
    let step = run
        .trained()?
        .run
        .last_step
        .filter(|_| run.explains_steps())?;
    let [symbols, numbers] = update(&run.session.setup, &step);
    Some(vec![
        line(format!(
            "Step {}. {}",
            grouped(run.steps_done()),
            story(&step)
        )),
        paragraph(Some("formula muted"), symbols.into()),
        paragraph(Some("formula"), numbers.into()),
    ])
}

pub(super) fn path(cells: &[usize], test_id: &'static str) -> Html {
    let is_long = cells.len() > SHORT_PATH;
    html! {
        <p class={classes!("path", is_long.then_some("long"))} tabindex={is_long.then_some("0")} data-testid={test_id}>
            {cell_numbers(cells, " → ")}
        </p>
    }
}

pub(super) fn list(sentences: Vec<String>) -> Html {
    html! { <ul class="findings">{for sentences.into_iter().map(|it| html! { <li>{it}</li> })}</ul> }
}

/// A table whose first row and first column are headings.
pub(super) fn table(label: &'static str, rows: Vec<Vec<String>>) -> Html {
    let row = |(y, cells): (usize, Vec<String>)| {
        let cell = |(x, text): (usize, String)| {
            let scope = [(y, "col"), (x, "row")]
                .into_iter()
                .find(|it| it.0 == 0)
                .map(|it| it.1);
            html! { <@{if scope.is_some() { "th" } else { "td" }} {scope}>{text}</@> }
        };
        html! { <tr>{for cells.into_iter().enumerate().map(cell)}</tr> }
    };
    html! {
        <div class="figures" role="group" aria-label={label} tabindex="0">
            <table><tbody>{for rows.into_iter().enumerate().map(row)}</tbody></table>
        </div>
    }
}
