//! Buttons.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Icon;
use crate::refusal::Refusal;
use crate::web::browser::files::{self, OpenedFile};

/// A button under construction. [`Button::click`] finishes it.
#[derive(Default)]
pub(crate) struct Button {
    label: AttrValue,
    icon: Option<Icon>,
    hides_label: bool,
    is_disabled: bool,
    is_once: bool,
    pressed: Option<bool>,
    class: Option<&'static str>,
    test_id: Option<&'static str>,
    about: Option<AttrValue>,
}

impl Button {
    pub(crate) fn new(label: impl Into<AttrValue>) -> Self {
        Self {
            label: label.into(),
            ..Self::default()
        }
    }

    pub(crate) fn with(icon: Icon, label: impl Into<AttrValue>) -> Self {
        Self {
            icon: Some(icon),
            ..Self::new(label)
        }
    }

    /// Only the icon shows; the label is its tooltip and its name.
    pub(crate) fn icon(icon: Icon, label: impl Into<AttrValue>) -> Self {
        Self {
            hides_label: true,
            ..Self::with(icon, label)
        }
    }

    /// The one obvious action.
    pub(crate) fn primary(self) -> Self {
        self.class("primary")
    }

    pub(crate) fn class(mut self, class: &'static str) -> Self {
        self.class = Some(class);
        self
    }

    /// A disabled button keeps the focus, so that a keyboard user does not lose their place.
    pub(crate) fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_disabled = !is_enabled;
        self
    }

    /// Ignores the second click of a double click, which was meant for what stood here before.
    pub(crate) fn once(mut self) -> Self {
        self.is_once = true;
        self
    }

    pub(crate) fn pressed(mut self, is_pressed: bool) -> Self {
        self.pressed = Some(is_pressed);
        self
    }

    pub(crate) fn test_id(mut self, id: &'static str) -> Self {
        self.test_id = Some(id);
        self
    }

    /// The id of the element that says what the button acts on.
    pub(crate) fn about(mut self, id: impl Into<AttrValue>) -> Self {
        self.about = Some(id.into());
        self
    }

    /// Finishes it as a button that lets the user choose files.
    pub(crate) fn choose_files(self, chosen: Callback<Result<Vec<OpenedFile>, Refusal>>) -> Html {
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let handed = input.files().as_ref().map(files::chosen);
            files::open(handed.unwrap_or_default(), chosen.clone());
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
        };
        html! {
            <label class={classes!("button", self.class, self.hides_label.then_some("square"))} title={self.label.clone()}>
                {self.icon.map(Icon::render).unwrap_or_default()}
                <span class={self.hides_label.then_some("unseen")}>{self.label}</span>
                <input class="unseen" type="file" multiple=true data-testid={self.test_id} {onchange} />
            </label>
        }
    }

    pub(crate) fn click(self, action: Callback<()>) -> Html {
        let name = self.hides_label.then(|| self.label.clone());
        let onclick = move |event: MouseEvent| {
            if !self.is_once || event.detail() < 2 {
                action.emit(());
            }
        };
        html! {
            <button type="button"
                class={classes!("button", self.class, self.hides_label.then_some("square"))}
                aria-label={name.clone()} title={name} aria-describedby={self.about}
                aria-disabled={self.is_disabled.then_some("true")}
                aria-pressed={self.pressed.map(|it| it.to_string())}
                data-testid={self.test_id}
                onclick={(!self.is_disabled).then(|| Callback::from(onclick))}>
                {self.icon.map(Icon::render).unwrap_or_default()}
                if !self.hides_label { <span>{self.label}</span> }
            </button>
        }
    }
}
