//! The section that lists a view's recent work.

use gloo::utils::window;
use js_sys::Date;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::web::saved::Label;
use crate::web::widgets::{Button, Icon, Section, hint};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) labels: Vec<Label>,
    pub(super) on_open: Callback<u64>,
    pub(super) on_forget: Callback<u64>,
}

#[component]
pub(super) fn RecentWork(props: &Props) -> Html {
    let item = |label: &Label| {
        let (id, on_forget) = (label.id, props.on_forget.clone());
        let question = format!("Remove “{}”? This cannot be undone.", label.title);
        let forget = Callback::from(move |()| {
            if window().confirm_with_message(&question).unwrap_or(false) {
                on_forget.emit(id);
            }
        });
        html! {
            <li key={id}>
                <button type="button" id={format!("recent-{id}")} title={label.title.clone()}
                    onclick={props.on_open.reform(move |_| id)}>
                    <span>{&label.title}</span>
                    <small class="muted">{when(label.time())}</small>
                </button>
                {Button::icon(Icon::Close, "Remove for good").class("quiet").about(format!("recent-{id}"))
                    .click(forget)}
            </li>
        }
    };
    let body = match props.labels.is_empty() {
        true => hint("Work that something else replaces is listed here. It stays in this browser."),
        false => html! {
            <ul class="choices recent" data-testid="recent">{for props.labels.iter().map(item)}</ul>
        },
    };
    html! { <Section title="Recent work">{body}</Section> }
}

/// The time of day for today, and the date before that.
fn when(milliseconds: u64) -> String {
    let date = Date::new(&JsValue::from(milliseconds as f64));
    match date.to_date_string() == Date::new_0().to_date_string() {
        true => format!("{:02}:{:02}", date.get_hours(), date.get_minutes()),
        false => date
            .to_locale_date_string("default", &JsValue::UNDEFINED)
            .into(),
    }
}
