//! The list of keys.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::web::widgets::{Button, Icon};

/// Groups of keys, which are separated by spaces, and what they do.
const KEYS: [(&str, &[(&str, &str)]); 5] = [
    (
        "Anywhere",
        &[
            ("?", "Show this list"),
            (
                "Ctrl+V",
                "Open pasted text. Files can be dropped anywhere too",
            ),
        ],
    ),
    (
        "On a board, after clicking it or tabbing to it",
        &[
            ("+ - 0", "Zoom in, zoom out, show all"),
            (
                "← ↑ ↓ →",
                "Pan, or move the cursor when cells can be picked",
            ),
            ("Enter Space", "Pick or paint the cell at the cursor"),
            ("Shift+arrow", "Paint along the way"),
        ],
    ),
    (
        "Solve",
        &[
            ("Space", "Play or pause while watching"),
            (", .", "Step back or forward while watching"),
            ("Ctrl+Z Ctrl+Y", "Undo or redo while drawing"),
        ],
    ),
    (
        "Play",
        &[
            ("U D L R", "Up, down, left, right. So do arrows and swipes"),
            ("Enter", "Repeat the previous direction"),
            ("Backspace", "Undo a turn, or a new game"),
        ],
    ),
    (
        "Learn",
        &[
            ("Space", "Train or pause"),
            (", .", "Step back or forward"),
            ("← ↑ ↓ →", "Steer while driving the robot"),
            ("Ctrl+Z Ctrl+Y", "Undo or redo while editing"),
            ("Esc", "Return the board to the run"),
        ],
    ),
];

pub(super) fn open(dialog: &NodeRef) {
    if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
        let _ = dialog.show_modal();
    }
}

pub(super) fn dialog(node: &NodeRef) -> Html {
    let entry = |&(keys, action): &(&'static str, &'static str)| {
        let keys = keys.split(' ').map(|key| html! { <kbd>{key}</kbd> });
        html! { <><dt>{for keys}</dt><dd>{action}</dd></> }
    };
    let group = |&(title, entries): &(&'static str, &[_])| {
        html! { <><h3>{title}</h3><dl>{for entries.iter().map(entry)}</dl></> }
    };
    let closing = node.clone();
    let close = Callback::from(move |()| {
        closing
            .cast::<HtmlDialogElement>()
            .iter()
            .for_each(|it| it.close())
    });
    html! {
        <dialog class="help" ref={node} aria-labelledby="help-title">
            <div class="row spread">
                <h2 id="help-title">{"Keys"}</h2>
                {Button::icon(Icon::Close, "Close").class("quiet").click(close)}
            </div>
            {for KEYS.iter().map(group)}
            <p class="muted">{"Everything runs in this browser. No file or link is uploaded."}</p>
        </dialog>
    }
}
