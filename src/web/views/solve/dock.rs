//! The strip under the board, for whatever is being done on it.

use yew::prelude::*;

use super::tools::Tool;
use super::{End, SolveView};

pub(super) fn render(view: &SolveView) -> Html {
    let content = match (view.tools.active, view.end_to_place()) {
        (Some(Tool::Text), _) => view.text_dock(),
        (_, Some(end)) => {
            let end = if end == End::Start { "start" } else { "goal" };
            Some(
                html! { <p class="prompt" role="status" data-testid="prompt">{format!("Click the cell for the {end}.")}</p> },
            )
        }
        (Some(Tool::Why), _) => Some(view.why_dock()),
        (Some(Tool::Watch), _) => view.watch_dock(),
        (Some(Tool::Draw), _) => view.draw_dock(),
        _ => None,
    };
    html! { if let Some(content) = content { <div class="dock">{content}</div> } }
}
