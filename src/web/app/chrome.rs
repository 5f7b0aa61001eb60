//! The header and the banners.

use yew::prelude::*;

use super::annex::Neighbour;
use super::message::{Message, Way};
use crate::web::browser::{is_framed, stage};
use crate::web::saved::{Label, Tab};
use crate::web::views::Signal;
use crate::web::widgets::{Button, Icon, group};
use crate::words::Choice;

/// What went wrong with a link, a paste or sharing.
pub(super) enum Trouble {
    Sentence(String),
    TooLargeToShare,
}

pub(super) fn header(current: Tab, way_back: Option<&Label>, app: &Callback<Message>) -> Html {
    let tab = |&tab: &Tab| {
        let aria_current = (tab == current).then_some("page");
        let class = tab.is_in_annex().then_some("minor");
        html! { <a href={tab.fragment()} {class} aria-current={aria_current}>{tab.label()}</a> }
    };
    let listed = Tab::ALL.iter().filter(|&&tab| tab != Tab::Picture);
    let go_back = app.reform(move |()| Message::From(current, Signal::GoBack));
    html! {
        <header>
            <h1>
                <svg viewBox="0 0 32 32" aria-hidden="true">
                    <rect width="32" height="32" rx="7" />
                    <path d="M8 24V9h8v14h8V8" />
                </svg>
                <span>{"Maze Lab"}</span>
            </h1>
            <nav aria-label="Views">{for listed.map(tab)}</nav>
            if let Some(label) = way_back {
                <div class="way-back">
                    {Button::with(Icon::Undo, "Go back").class("quiet").test_id("go-back").about("way-back").click(go_back)}
                    <span id="way-back" class="muted" title={label.title.clone()}>{format!("to {}", label.title)}</span>
                </div>
            }
            <div class="row">
                {Button::with(Icon::Open, "Open…").test_id("open-files").choose_files(app.reform(Message::Opened))}
                {Button::with(Icon::Share, "Share").test_id("share").click(app.reform(|()| Message::Share(Way::Link)))}
                {stage_buttons(current, app)}
                {Button::icon(Icon::Help, "Rules and keys").click(app.reform(|()| Message::Help))}
            </div>
        </header>
    }
}

/// They are all that the stage keeps of the header.
fn stage_buttons(current: Tab, app: &Callback<Message>) -> Html {
    let button = |icon, label: &'static str, message: fn() -> Message| {
        Button::icon(icon, label)
            .class("quiet")
            .once()
            .click(app.reform(move |()| message()))
    };
    let buttons = match (stage::is_on(), is_framed()) {
        _ if current.is_in_annex() => Vec::new(),
        (_, true) => vec![button(Icon::Apart, "Open in its own tab", || {
            Message::Share(Way::OwnTab)
        })],
        (true, _) => vec![button(Icon::Close, "Leave the stage", || {
            Message::Stage(false)
        })],
        _ => vec![
            button(Icon::Stage, "Stage", || Message::Stage(true)),
            button(Icon::Embed, "Copy embed code", || {
                Message::Share(Way::EmbedCode)
            }),
        ],
    };
    group("stage-buttons", None, buttons)
}

pub(super) fn trouble(trouble: &Trouble, app: &Callback<Message>) -> Html {
    let dismiss = app.reform(|()| Message::DismissError);
    match trouble {
        Trouble::Sentence(sentence) => banner("error", sentence, Html::default(), dismiss),
        Trouble::TooLargeToShare => {
            let download = Button::with(Icon::Download, "Download the file");
            let download = download.click(app.reform(|()| Message::DownloadFile));
            let sentence = "This is too large for a link. Send the file instead.";
            banner("error", sentence, download, dismiss)
        }
    }
}

/// In place of a view of the annex, until that runs.
pub(super) fn waiting(tab: Tab, annex: Neighbour, app: &Callback<Message>) -> Html {
    let again = app.reform(|()| Message::Neighbour(Neighbour::Absent));
    html! {
        <div class="splash">
            if annex == Neighbour::Failed {
                <p role="alert" data-testid="error">
                    {format!("{} could not be loaded. Check the connection.", tab.label())}
                </p>
                {Button::new("Try again").click(again)}
            } else {
                <p role="status">{"Loading…"}</p>
            }
        </div>
    }
}

pub(super) fn notice(sentences: &[String], app: &Callback<Message>) -> Html {
    let dismiss = app.reform(|()| Message::DismissNotice);
    html! { if !sentences.is_empty() { {banner("notice", &sentences.join(" "), Html::default(), dismiss)} } }
}

fn banner(kind: &'static str, text: &str, action: Html, dismiss: Callback<()>) -> Html {
    html! {
        <div class={classes!("banner", kind)} role="alert" data-testid={kind}>
            <p>{text}</p>
            {action}
            {Button::icon(Icon::Close, "Dismiss").class("quiet").click(dismiss)}
        </div>
    }
}
