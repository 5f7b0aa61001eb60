//! Play, pause, step and scrub.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, Icon};
use crate::web::runtime::PlaybackCommand;
use crate::words::grouped;

/// A position in something that has steps 0 to `last`.
pub(crate) struct Playback {
    pub(crate) step: u64,
    pub(crate) last: u64,
    pub(crate) is_playing: bool,
}

impl Playback {
    pub(crate) fn render(self, command: Callback<PlaybackCommand>) -> Html {
        let Self {
            step,
            last,
            is_playing,
        } = self;
        let seek = |icon, label: &'static str, to: u64| {
            let button = Button::icon(icon, label).enabled(to != step);
            button.click(command.reform(move |()| PlaybackCommand::Seek(to)))
        };
        let (icon, label, toggle) = match is_playing {
            true => (Icon::Pause, "Pause", PlaybackCommand::Pause),
            false => (Icon::Play, "Play", PlaybackCommand::Play),
        };
        let oninput = command.reform(|event: InputEvent| {
            PlaybackCommand::Seek(
                event
                    .target_unchecked_into::<HtmlInputElement>()
                    .value_as_number() as u64,
            )
        });
        let place = format!("{} of {}", grouped(step), grouped(last));
        html! {
            <div class="playback" role="group" aria-label="Playback">
                {seek(Icon::First, "Go to the first step", 0)}
                {seek(Icon::Back, "Step back", step.saturating_sub(1))}
                {Button::icon(icon, label).primary().click(command.reform(move |()| toggle))}
                {seek(Icon::Forward, "Step forward", (step + 1).min(last))}
                {seek(Icon::Last, "Go to the last step", last)}
                // A new maximum needs a new element, or the old one would clamp the value.
                <input key={last} type="range" aria-label="Step" aria-valuetext={place.clone()}
                    min="0" max={last.to_string()} value={step.to_string()} {oninput} />
                <span class="muted">{place}</span>
            </div>
        }
    }
}
