//! Errors, notes and progress.

use yew::prelude::*;

use super::Button;
use crate::refusal::Refusal;
use crate::web::worker::Progress;

/// Something that went wrong, and what can be done about it.
#[derive(Default)]
pub(crate) struct Problem {
    /// What it happened to, such as a file's name.
    pub(crate) subject: Option<String>,
    pub(crate) message: String,
    pub(crate) excerpt: Option<String>,
    pub(crate) actions: Html,
}

impl Problem {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self {
            message: message.to_string(),
            ..Self::default()
        }
    }

    pub(crate) fn refused(name: &str, refusal: &Refusal) -> Self {
        Self {
            excerpt: refusal.excerpt.clone(),
            ..Self::new(&refusal.message).about(name)
        }
    }

    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.subject = Some(subject.to_owned());
        self
    }

    pub(crate) fn with(mut self, actions: Html) -> Self {
        self.actions = actions;
        self
    }

    fn render(self) -> Html {
        html! {
            <div>
                <p>
                    if let Some(subject) = self.subject { <strong>{subject}{": "}</strong> }
                    {self.message}
                </p>
                if let Some(excerpt) = self.excerpt { <pre tabindex="0">{excerpt}</pre> }
                <div class="row">{self.actions}</div>
            </div>
        }
    }
}

/// A view's problems in one box, or nothing if there are none.
pub(crate) fn errors(problems: Vec<Problem>) -> Html {
    html! {
        if !problems.is_empty() {
            <div class="error" role="alert" data-testid="error">{for problems.into_iter().map(Problem::render)}</div>
        }
    }
}

/// What was repaired or assumed, or nothing.
pub(crate) fn notes(notes: &[String]) -> Html {
    html! {
        if !notes.is_empty() {
            <ul class="notes" data-testid="notes" aria-label="Notes">
                {for notes.iter().map(|note| html! { <li>{note.clone()}</li> })}
            </ul>
        }
    }
}

/// A job under way. It fades in after a moment, so that quick jobs do not flicker.
pub(crate) fn progress(progress: &Progress, cancel: Callback<()>) -> Html {
    progress_until("Cancel", progress, cancel)
}

/// As [`progress`], with another word on its button.
pub(crate) fn progress_until(
    word: &'static str,
    progress: &Progress,
    cancel: Callback<()>,
) -> Html {
    let value = progress
        .share
        .map(|share| ((share * 100.0) as u32).to_string());
    html! {
        <div class="progress">
            <label><span>{progress.stage.clone()}</span><progress max="100" {value} /></label>
            {Button::new(word).click(cancel)}
        </div>
    }
}
