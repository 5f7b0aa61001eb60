//! The header and the banner.

use web_sys::HtmlInputElement;
use yew::html::Scope;
use yew::prelude::*;

use super::{App, Banner, Message, inputs};
use crate::web::browser::files;
use crate::web::saved::Tab;
use crate::web::widgets::{Button, Icon};
use crate::words::Choice;

pub(super) fn header(current: Tab, app: &Scope<App>) -> Html {
    let tab = |&tab: &Tab| {
        let aria_current = (tab == current).then_some("page");
        html! { <a href={tab.fragment()} aria-current={aria_current}>{tab.label()}</a> }
    };
    let opener = app.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        inputs::open(
            input
                .files()
                .as_ref()
                .map(files::chosen)
                .unwrap_or_default(),
            &opener,
        );
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <header>
            <h1>
                <svg viewBox="0 0 32 32" aria-hidden="true">
                    <rect width="32" height="32" rx="7" />
                    <path d="M8 24V9h8v14h8V8" />
                </svg>
                <span>{"Maze Lab"}</span>
            </h1>
            <nav aria-label="Views">{for Tab::ALL.iter().map(tab)}</nav>
            <div class="row">
                <label class="button" title="Open files">
                    {Icon::Open.render()}<span>{"Open…"}</span>
                    <input class="unseen" type="file" multiple=true data-testid="open-files" {onchange} />
                </label>
                {Button::with(Icon::Share, "Share").test_id("share").click(app.callback(|()| Message::Share))}
                {Button::icon(Icon::Help, "Keys and help").click(app.callback(|()| Message::Help))}
            </div>
        </header>
    }
}

pub(super) fn banner(banner: &Banner, app: &Scope<App>) -> Html {
    let (test_id, message) = match banner {
        Banner::Error(message) => ("error", message.as_str()),
        Banner::Notice(message) => ("notice", message.as_str()),
        Banner::TooLargeToShare => (
            "error",
            "This is too large for a link. Send the file instead.",
        ),
    };
    html! {
        <div class={classes!("banner", test_id)} role="alert" data-testid={test_id}>
            <p>{message}</p>
            if matches!(banner, Banner::TooLargeToShare) {
                {Button::with(Icon::Download, "Download the file").click(app.callback(|()| Message::DownloadFile))}
            }
            {Button::icon(Icon::Close, "Dismiss").class("quiet").click(app.callback(|()| Message::Dismiss))}
        </div>
    }
}
