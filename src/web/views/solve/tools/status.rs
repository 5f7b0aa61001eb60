//! A tool's question to the worker, while it has no findings to show.

use yew::prelude::*;

use crate::refusal::Refusal;
use crate::web::runtime::{Errand, Standing};
use crate::web::views::Handle;
use crate::web::widgets::{Button, progress, row};
use crate::web::worker::Job;

/// What the worker found, once it has.
pub(super) fn findings<J, Found>(errand: &Errand<J>) -> Option<&Found>
where
    J: Job<Reply = Result<Found, Refusal>> + Clone + PartialEq,
{
    errand.reply()?.as_ref().ok()
}

/// Progress, or why there are no findings. `of_tool` leads from the tool to `errand`.
pub(super) fn status<T: 'static, J, Found>(
    errand: &Errand<J>,
    handle: &Handle<T>,
    of_tool: fn(&mut T) -> &mut Errand<J>,
) -> Html
where
    J: Job<Reply = Result<Found, Refusal>> + Clone + PartialEq + 'static,
{
    let reason =
        |text: String| html! { <p class="declined" role="alert" data-testid="declined">{text}</p> };
    match errand.standing() {
        Standing::Working(so_far) => progress(so_far, handle.act(move |it| of_tool(it).cancel())),
        Standing::Done(Err(refusal)) => reason(refusal.to_string()),
        Standing::Stopped(failure) => row(vec![
            reason(failure.to_string()),
            Button::new("Try again").click(handle.act(move |it| of_tool(it).retry())),
        ]),
        Standing::Idle | Standing::Done(Ok(_)) => Html::default(),
    }
}
