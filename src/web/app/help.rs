//! What each view is for, its rules, and the keys.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::web::saved::Tab;
use crate::web::widgets::{Button, Icon};
use crate::words::Choice;

/// The view's problem in one line, and then its rules.
pub(super) fn about(tab: Tab) -> [&'static str; 2] {
    match tab {
        Tab::Solve => [
            "From S to G in the fewest moves and, among those routes, with the fewest coins.",
            "X is a wall and a digit is that many coins. A move goes to any of the 8 neighbours and \
             counts 1. A diagonal needs only its destination to be open. The answer is the route's \
             coin sum. Drop your maze files, or screenshots of them, anywhere on the page.",
        ],
        Tab::Play => [
            "Steer the player O to the prize P with U, D, L and R.",
            "One key is one turn, and Enter repeats the previous direction. A move into a wall X \
             leaves the player in place. The prize is on a random cell that the player can reach.",
        ],
        Tab::Learn => [
            "A robot that slips learns its way to the goal by trial and error.",
            "In the assignment it starts in cell 1. The goal, 12, pays 20 and ends the episode; the \
             traps, 7 and 14, cost 10. An action (1 left, 2 right, 3 up, 4 down) goes as intended 8 \
             times in 10, and otherwise to one side. Q(9,2) is what going right from cell 9 is worth.",
        ],
        Tab::Test => [
            "Drop your Python program, and see the smallest case that it gets wrong.",
            "The program runs unchanged, cut off from the network. Whatever maze file it opens, it \
             gets the test maze. A mistake is named only if it explains every result.",
        ],
        Tab::Teach => [
            "Give each student their own mazes, and mark the class's answers and programs.",
            "Paste or drop the class's sheet, and check what each column was taken for. A roster and \
             a secret phrase give every student different mazes; marking then needs only the secret.",
        ],
        Tab::Picture => [
            "Check what was read from the picture.",
            "Cells in doubt are marked. The answer is unconfirmed while any of them could change it.",
        ],
    }
}

/// Groups of keys, which are separated by spaces, and what they do.
const KEYS: [(&str, &[(&str, &str)]); 7] = [
    (
        "Anywhere",
        &[
            ("?", "Show this help"),
            (
                "PageUp PageDown",
                "Step, as a clicker does. On the stage the arrows do too",
            ),
            ("Esc", "Leave the stage, or stop moving an end"),
            (
                "Ctrl+V",
                "Open pasted text or a picture. Files can be dropped anywhere too",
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
    ("Test", &[("Ctrl+Enter", "Test what is in the editor")]),
    (
        "The reading of a picture",
        &[
            ("0-9 X S G", "Correct the cell. Enter keeps it"),
            ("[ ]", "Previous or next doubtful cell"),
        ],
    ),
];

pub(super) fn open(dialog: &NodeRef) {
    if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
        let _ = dialog.show_modal();
    }
}

pub(super) fn dialog(node: &NodeRef, tab: Tab) -> Html {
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
                <h2 id="help-title">{format!("{}: rules and keys", tab.label())}</h2>
                {Button::icon(Icon::Close, "Close").class("quiet").click(close)}
            </div>
            <p>{about(tab).join(" ")}</p>
            {for KEYS.iter().map(group)}
            <p class="muted">{"Everything runs in this browser. No file or link is uploaded."}</p>
        </dialog>
    }
}
